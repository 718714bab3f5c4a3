//! The randomizers that decide the order of blocks. Replays depend on their exact output, so it must never change.

use super::block::Kind;
use super::rules::{Dealing, MAX_BLOCKS, Rules};

/// A SplitMix64 generator.
pub struct Random(u64);

impl Random {
    /// Starts one of a seed's independent streams, so that any part of a sequence can be computed on its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Self(seed).next_u64() ^ Self(!stream).next_u64())
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next_u64() % bound as u64) as usize
    }
}

/// Returns the block at this index of a seed's sequence. `last` is the block before it.
pub fn deal(rules: &Rules, seed: u64, index: usize, last: Option<Kind>) -> Kind {
    let count = rules.blocks.len();
    match rules.dealing {
        Dealing::Uniform => Random::new(seed, index as u64).below(count) as Kind,
        Dealing::Memory => deal_with_memory(rules, Random::new(seed, index as u64), last),
        Dealing::Bag => {
            let bag = shuffled_bag(count, Random::new(seed, (index / count) as u64));
            bag[index % count]
        }
    }
}

/// Rolls a die that has a face for each block and one spare. On the spare face, or a repeat of the last block, rolls
/// once more and keeps that result.
fn deal_with_memory(rules: &Rules, mut random: Random, last: Option<Kind>) -> Kind {
    let count = rules.blocks.len();
    let code = |kind: Kind| rules.block(kind).code;
    let mut by_code: Vec<Kind> = (0..count as Kind).collect();
    by_code.sort_by_key(|&kind| code(kind));

    let first_throw = random.below(count + 1);
    if let Some(&kind) = by_code.get(first_throw)
        && Some(kind) != last
    {
        return kind;
    }
    let second_throw = random.below(count + 1) + last.map_or(0, code) as usize;
    by_code[second_throw % count]
}

/// Fills the first `count` places with one block of each kind, by a Fisher–Yates shuffle.
fn shuffled_bag(count: usize, mut random: Random) -> [Kind; MAX_BLOCKS] {
    let mut bag = [0; MAX_BLOCKS];
    for kind in 0..count {
        bag[kind] = kind as Kind;
        bag.swap(kind, random.below(kind + 1));
    }
    bag
}
