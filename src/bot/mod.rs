//! Plays any rule set with real moves. It uses the engine only.

pub mod choice;
pub mod columns;
pub mod evaluation;
pub mod finesse;
pub mod placements;
pub mod plan;
pub mod review;
pub mod rival;
pub mod solver;
pub mod strategy;
pub mod thinker;

/// Inserts an item into a list kept best first, and drops what falls past `most`.
fn keep_best<T>(list: &mut Vec<(i32, T)>, worth: i32, item: T, most: usize) {
    let place = list.partition_point(|(other, _)| *other >= worth);
    if place < most {
        list.insert(place, (worth, item));
        list.truncate(most);
    }
}
