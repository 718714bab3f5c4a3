//! Which block comes when. Replays depend on every number here, so none of it may ever change.

use super::block::Kind;
use super::rules::{Dealing, MAX_BLOCKS, Rules};

/// SplitMix64.
pub struct Random(u64);

impl Random {
    /// Streams of one seed are independent, so any part of a deal can be had without the parts before it.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Self(seed).next() ^ Self(!stream).next())
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }
}

/// FNV-1a. It turns the text of a seed into a number, and names things in storage.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}

pub fn deal(rules: &Rules, seed: u64, index: usize, last: Option<Kind>) -> Kind {
    let count = rules.blocks.len();
    match rules.dealing {
        Dealing::Uniform => Random::new(seed, index as u64).below(count) as Kind,
        Dealing::Memory => {
            let (mut random, mut order) = (Random::new(seed, index as u64), Vec::new());
            let code = |kind: Kind| rules.block(kind).code;
            (0..count as Kind)
                .for_each(|kind| order.insert(order.partition_point(|&other| code(other) <= code(kind)), kind));
            let first = order.get(random.below(count + 1)).copied().filter(|&kind| Some(kind) != last);
            first.unwrap_or(order[(random.below(count + 1) + last.map_or(0, code) as usize) % count])
        }
        Dealing::Bag => {
            let mut random = Random::new(seed, (index / count) as u64);
            let mut bag = [0; MAX_BLOCKS];
            for kind in 0..count {
                bag[kind] = kind as Kind;
                bag.swap(kind, random.below(kind + 1));
            }
            bag[index % count]
        }
    }
}
