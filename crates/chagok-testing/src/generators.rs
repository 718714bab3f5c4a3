//! proptest strategies for random games and corrupted data, and a runner with a fixed seed.

use crate::support::*;
use chagok_engine::handling::Handling;
use chagok_engine::replay::Run;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub fn rounds() -> u64 {
    number_from_env("CHAGOK_FUZZ_ROUNDS", 3000)
}

fn runner(cases: u64, seed: u64) -> TestRunner {
    TestRunner::new(Config {
        cases: cases as u32,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 3000,
        ..Config::default()
    })
}

/// Runs one case for every `cost` rounds, and shrinks a failure.
pub fn check<S: Strategy>(cost: u64, strategy: S, test: impl Fn(S::Value)) {
    let outcome = runner(rounds() / cost, number_from_env("CHAGOK_FUZZ_SEED", 0)).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn sample<S: Strategy>(strategy: S, seed: u64) -> S::Value {
    strategy.new_tree(&mut runner(1, seed)).unwrap().current()
}

fn handling() -> impl Strategy<Value = Handling> {
    (
        select(&[0, 50, 167][..]),
        select(&[0, 1, 33][..]),
        select(&[0, 5, 20][..]),
        select(&[0, 0, 40][..]),
        prop::bool::weighted(0.3),
    )
        .prop_map(|(delay_ms, rate_ms, soft_drop, cut_ms, acts_on_entry)| Handling {
            delay_ms,
            rate_ms,
            soft_drop,
            cut_ms,
            acts_on_entry,
        })
}

pub fn input() -> impl Strategy<Value = Input> {
    let repeating = select(&[Left, Right, Down][..]);
    prop_oneof![
        1 => Just(Input::ReleaseAll),
        1 => handling().prop_map(Input::Handling),
        1 => repeating.clone().prop_map(Input::Charge),
        7 => select(Action::ALL).prop_map(Input::Step),
        2 => select(Action::ALL).prop_map(Input::Nudge),
        8 => select(Action::ALL).prop_map(Input::Release),
        35 => repeating.prop_map(Input::Release),
        55 => select(Action::ALL).prop_map(Input::Press),
    ]
}

/// A random game's start and inputs, playable under any rule set.
#[derive(Clone, Debug)]
pub struct Script {
    /// Mode, seed, start level, gravity and handling.
    start: (Mode, u64, Index, bool, Handling),
    /// For each step: whether the bot first places a block (so that rows get cleared), a wait in ms, and an input.
    pub steps: Vec<(bool, u32, Input)>,
}

pub fn script(steps: usize) -> impl Strategy<Value = Script> {
    let start = (select(Mode::ALL), any::<u64>(), any::<Index>(), prop::bool::weighted(0.8), handling());
    let step = (prop::bool::weighted(0.25), select(&[0, 0, 1, 7, 40, 130, 2500][..]), input());
    (start, prop::collection::vec(step, steps / 2..=steps)).prop_map(|(start, steps)| Script { start, steps })
}

pub fn rule_set() -> impl Strategy<Value = &'static str> {
    select(&BUILT_IN[..])
}

impl Script {
    pub fn setup(&self, rules: Rc<Rules>) -> Setup {
        let (mode, seed, level, gravity, handling) = self.start;
        let level = 1 + level.index(rules.levels.highest_start as usize) as u32;
        Setup { level, gravity, handling, ..Setup::new(rules, mode, seed) }
    }

    pub fn run(&self, rules: Rc<Rules>, watch: &dyn Fn(&mut Run)) -> Run {
        let mut run = Run::new(self.setup(rules));
        for &(places, wait, input) in &self.steps {
            if let Some(plan) = places.then(|| chagok_bot::plan::plan_to_survive(run.game(), 0)).flatten() {
                plan.actions.into_iter().for_each(|action| _ = run.input(Input::Step(action)));
            }
            run.advance(run.game().now() + wait);
            run.input(input);
            watch(&mut run);
        }
        run
    }
}

/// Random edits to a byte string, each as `(kind, position, length, byte)`.
#[derive(Clone, Debug)]
pub struct ByteDamage(Vec<(u8, Index, usize, u8)>);

pub fn byte_damage() -> impl Strategy<Value = ByteDamage> {
    let byte = prop_oneof![select(&b"\0\x01\x7F\x80\xFF%9/\\\"{[,"[..]), any::<u8>()];
    prop::collection::vec((0..5u8, any::<Index>(), 0..12usize, byte), 1..=3).prop_map(ByteDamage)
}

impl ByteDamage {
    pub fn to(&self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for &(kind, place, length, byte) in &self.0 {
            let place = place.index(bytes.len() + 1);
            let end = bytes.len().min(place + length);
            match kind {
                0 => bytes.truncate(place),
                1 => drop(bytes.splice(place..place, bytes[place..end].repeat(usize::from(byte % 40)))),
                2 => drop(bytes.drain(place..end)),
                _ => drop(bytes.splice(place..bytes.len().min(place + 1), [byte])),
            }
        }
        bytes
    }
}

/// A random path into a JSON document, and an unexpected value to put there. The result is still valid JSON, so the
/// damage gets past the parser.
#[derive(Clone, Debug)]
pub struct JsonDamage(Vec<Index>, Json);

pub fn json_damage() -> impl Strategy<Value = JsonDamage> {
    let odd = r##"[null,true,0,1,-1,4,24,40,0.5,4294967295,-9000000000000000,9000000000000000,"","#","한\u0000","practice",[],[[]],{}]"##;
    let odd: Vec<Json> = serde_json::from_str(odd).unwrap();
    (prop::collection::vec(any::<Index>(), 1..8), select(odd)).prop_map(|(path, odd)| JsonDamage(path, odd))
}

impl JsonDamage {
    pub fn to(&self, json: &Json) -> Json {
        let mut damaged = json.clone();
        let mut place = &mut damaged;
        for step in &self.0 {
            let count = place.as_array().map(Vec::len).or(place.as_object().map(|entries| entries.len())).unwrap_or(0);
            place = match place {
                _ if count == 0 => break,
                Json::Array(items) => &mut items[step.index(count)],
                other => other.as_object_mut().unwrap().values_mut().nth(step.index(count)).unwrap(),
            };
        }
        *place = self.1.clone();
        damaged
    }
}

pub fn sample_run(seed: u64) -> Run {
    sample(script(80), seed).run(rules_number(seed as usize), &|_| {})
}

/// Returns a rule set by number, cycling through the built-in sets and then the pentomino example.
pub fn rules_number(number: usize) -> Rc<Rules> {
    rules(
        &BUILT_IN
            .get(number % (BUILT_IN.len() + 1))
            .map_or_else(|| project_file("www/rules/pentomino.json"), |&name| name.into()),
    )
}
