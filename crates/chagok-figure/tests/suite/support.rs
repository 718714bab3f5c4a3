use chagok_base::sentence::Result;
use chagok_figure::diagram::{self, Diagram};
use chagok_figure::sandbox::{Sandbox, read_action};
use chagok_page::values::GivenAttributes;
use serde::Serialize;
use serde_json::Value as Json;

pub fn json(value: impl Serialize) -> Json {
    serde_json::to_value(value).unwrap()
}

pub fn given(pairs: &[(&str, &str)]) -> GivenAttributes {
    pairs.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect()
}

pub fn read(pairs: &[(&str, &str)]) -> Result<Diagram> {
    diagram::read(&given(pairs), None)
}

pub fn figure(pairs: &[(&str, &str)]) -> Sandbox {
    read(pairs).unwrap().sandbox.unwrap()
}

/// Returns the last step.
pub fn play(sandbox: &mut Sandbox, moves: &str) -> Json {
    json(moves.split(' ').map(|name| sandbox.act(read_action(name).unwrap())).collect::<Vec<_>>().last())
}
