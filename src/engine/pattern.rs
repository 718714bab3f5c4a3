//! A queue as people write it: letters, or solution-finder's patterns such as `T,*p4` and `[^T]p2`.

use super::block::Kind;
use super::dealer::Random;
use super::notation::{is_separator, read_block};
use super::rules::Rules;
use super::setup::MAX_QUEUE;
use crate::sentence::Result;

/// Each part is a set of blocks, and how many of them are drawn.
#[derive(Clone, Default)]
pub struct Pattern(Vec<(Vec<Kind>, usize)>);

impl Pattern {
    pub fn read(text: &str, rules: &Rules) -> Result<Self> {
        let (mut parts, mut rest, mut length) = (Vec::new(), text, 0);
        while let Some(mark) = rest.chars().next() {
            rest = &rest[mark.len_utf8()..];
            let names = match mark {
                '*' => "^",
                '[' => {
                    let (names, after) = rest.split_once(']').ok_or_else(|| sentence!("error.pattern.bracket"))?;
                    rest = after;
                    names
                }
                _ if is_separator(mark) => continue,
                _ => {
                    parts.push((vec![read_block(mark, rules)?], 1));
                    length += 1;
                    continue;
                }
            };
            let mut named = Vec::new();
            for name in names.trim_start_matches('^').chars().filter(|&name| !is_separator(name)) {
                named.push(read_block(name, rules)?);
            }
            let set: Vec<Kind> =
                (0..rules.blocks.len() as Kind).filter(|kind| named.contains(kind) != names.starts_with('^')).collect();
            if named.len() > set.len() && !names.starts_with('^') {
                return Err(sentence!("error.pattern.twice"));
            }
            let mut count = 1;
            if let Some(after) = rest.strip_prefix('!') {
                (count, rest) = (set.len(), after);
            } else if let Some(digits) = rest.strip_prefix(['p', 'P']) {
                rest = digits.trim_start_matches(|digit: char| digit.is_ascii_digit());
                count = digits[..digits.len() - rest.len()].parse::<u32>().unwrap_or(0) as usize;
            }
            if !(1..=set.len()).contains(&count) {
                return Err(if set.is_empty() {
                    sentence!("error.pattern.empty")
                } else {
                    sentence!("error.pattern.count", set.len())
                });
            }
            parts.push((set, count));
            length += count;
        }
        if length > MAX_QUEUE { Err(sentence!("error.queue.long", MAX_QUEUE)) } else { Ok(Self(parts)) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many queues it stands for, or `u32::MAX` for any more.
    pub fn count(&self) -> u32 {
        let mut count = 1u32;
        self.queue(&mut |choices| {
            count = count.saturating_mul(choices as u32);
            0
        });
        count
    }

    pub fn deal(&self, seed: u64) -> Vec<Kind> {
        let mut random = Random::new(seed, u64::MAX - 1);
        self.queue(&mut |choices| random.below(choices))
    }

    /// Each number under `count` gives another queue.
    pub fn nth(&self, mut number: usize) -> Vec<Kind> {
        self.queue(&mut |choices| {
            let choice = number % choices;
            number /= choices;
            choice
        })
    }

    fn queue(&self, choose: &mut dyn FnMut(usize) -> usize) -> Vec<Kind> {
        let mut queue = Vec::new();
        for (set, count) in &self.0 {
            let mut left = set.clone();
            (0..*count).for_each(|_| queue.push(left.remove(choose(left.len()))));
        }
        queue
    }
}
