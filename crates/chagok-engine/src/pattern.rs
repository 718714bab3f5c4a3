//! Parses block queues: plain letters, or solution-finder patterns such as `T,*p4` and `[^T]p2`.

use super::block::Kind;
use super::dealer::Random;
use super::notation::{is_separator, read_block};
use super::rules::Rules;
use super::setup::MAX_QUEUE;
use chagok_base::sentence::Result;

/// The random stream for patterns, distinct from those of the dealer and the starting board.
const STREAM: u64 = u64::MAX - 1;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// A set of possible queues: the union of its alternatives, which all have the same length.
#[derive(Clone, Default)]
pub struct Pattern {
    alternatives: Vec<Sequence>,
}

#[derive(Clone)]
struct Sequence {
    draws: Vec<Draw>,
}

/// A draw of `count` different blocks from a set, in any order.
#[derive(Clone)]
struct Draw {
    set: Vec<Kind>,
    count: usize,
}

impl Pattern {
    /// Parses a pattern. As in solution-finder, `;` or a line break separates alternatives. Plain letters always make a
    /// single queue.
    pub fn read(text: &str, rules: &Rules) -> Result<Self> {
        let lines: Vec<&str> = text.lines().map(|line| line.split('#').next().unwrap_or_default()).collect();
        let text = lines.join("\n").replace(QUOTES, "");
        if text.contains(['{', '}']) {
            return Err(sentence!("error.pattern.filter"));
        }
        if text.contains(['*', '[']) {
            let alternatives = read_sequences(text.split([';', '\n']), rules)?;
            if alternatives.iter().all(|sequence| sequence.length() == alternatives[0].length()) {
                return Ok(Self { alternatives });
            }
            // Lines of different lengths can only be one long pattern that was wrapped.
            if text.contains(';') {
                return Err(sentence!("error.pattern.lengths"));
            }
        }
        Ok(Self { alternatives: read_sequences([text.as_str()].into_iter(), rules)? })
    }

    pub fn is_empty(&self) -> bool {
        self.alternatives.is_empty()
    }

    /// Returns how many queues the pattern stands for, saturating at `u32::MAX`.
    pub fn count(&self) -> u32 {
        self.alternatives.iter().map(Sequence::count).fold(0, u32::saturating_add).max(1)
    }

    pub fn deal(&self, seed: u64) -> Vec<Kind> {
        let mut random = Random::new(seed, STREAM);
        let sequence = match &self.alternatives[..] {
            [] => return Vec::new(),
            [only] => only,
            several => &several[random.below(several.len())],
        };
        sequence.queue(&mut |choices| random.below(choices))
    }

    /// Returns one of the pattern's queues by its index, which must be below `count`.
    pub fn nth(&self, mut number: usize) -> Vec<Kind> {
        for sequence in &self.alternatives {
            match number.checked_sub(sequence.count() as usize) {
                Some(rest) => number = rest,
                None => return sequence.nth(number),
            }
        }
        Vec::new()
    }
}

fn read_sequences<'a>(texts: impl Iterator<Item = &'a str>, rules: &Rules) -> Result<Vec<Sequence>> {
    let mut sequences = texts.map(|text| Sequence::read(text, rules)).collect::<Result<Vec<_>>>()?;
    sequences.retain(|sequence| sequence.length() > 0);
    Ok(sequences)
}

impl Sequence {
    fn read(text: &str, rules: &Rules) -> Result<Self> {
        let mut draws = Vec::new();
        let mut rest = text;
        while let Some(mark) = rest.chars().next() {
            rest = &rest[mark.len_utf8()..];
            match mark {
                '*' => draws.push(read_draw(all_kinds(rules).collect(), &mut rest)?),
                '[' => {
                    let (names, after) = rest.split_once(']').ok_or_else(|| sentence!("error.pattern.bracket"))?;
                    rest = after;
                    draws.push(read_draw(read_set(names, rules)?, &mut rest)?);
                }
                _ if is_separator(mark) => {}
                _ => draws.push(Draw { set: vec![read_block(mark, rules)?], count: 1 }),
            }
        }
        let sequence = Self { draws };
        if sequence.length() > MAX_QUEUE { Err(sentence!("error.queue.long", MAX_QUEUE)) } else { Ok(sequence) }
    }

    fn length(&self) -> usize {
        self.draws.iter().map(|draw| draw.count).sum()
    }

    fn count(&self) -> u32 {
        let mut count = 1u32;
        for draw in &self.draws {
            for drawn in 0..draw.count {
                count = count.saturating_mul((draw.set.len() - drawn) as u32);
            }
        }
        count
    }

    fn nth(&self, mut number: usize) -> Vec<Kind> {
        self.queue(&mut |choices| {
            let choice = number % choices;
            number /= choices;
            choice
        })
    }

    /// Builds a queue. For each block, `choose` gets the number of blocks left in its set and returns an index.
    fn queue(&self, choose: &mut dyn FnMut(usize) -> usize) -> Vec<Kind> {
        let mut queue = Vec::new();
        for draw in &self.draws {
            let mut left = draw.set.clone();
            for _ in 0..draw.count {
                let index = choose(left.len());
                queue.push(left.remove(index));
            }
        }
        queue
    }
}

fn all_kinds(rules: &Rules) -> impl Iterator<Item = Kind> {
    0..rules.blocks.len() as Kind
}

/// Reads what stands between brackets: the blocks of the set or, after `^`, those that it leaves out.
fn read_set(names: &str, rules: &Rules) -> Result<Vec<Kind>> {
    let mut named = Vec::new();
    for name in names.trim_start_matches('^').chars() {
        if !is_separator(name) {
            named.push(read_block(name, rules)?);
        }
    }
    if names.starts_with('^') {
        return Ok(all_kinds(rules).filter(|kind| !named.contains(kind)).collect());
    }
    let set: Vec<Kind> = all_kinds(rules).filter(|kind| named.contains(kind)).collect();
    if named.len() > set.len() {
        return Err(sentence!("error.pattern.twice"));
    }
    Ok(set)
}

/// Consumes the suffix after a set: `!` draws the whole set, `p3` draws three blocks, and no suffix draws one.
fn read_draw(set: Vec<Kind>, rest: &mut &str) -> Result<Draw> {
    if set.is_empty() {
        return Err(sentence!("error.pattern.empty"));
    }
    let count = if let Some(after) = rest.strip_prefix('!') {
        *rest = after;
        set.len()
    } else if let Some(after) = rest.strip_prefix(['p', 'P']) {
        *rest = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &after[..after.len() - rest.len()];
        digits.parse::<u32>().unwrap_or(0) as usize
    } else {
        1
    };
    if !(1..=set.len()).contains(&count) {
        return Err(sentence!("error.pattern.count", set.len()));
    }
    Ok(Draw { set, count })
}
