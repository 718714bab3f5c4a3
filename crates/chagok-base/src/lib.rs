//! Basics that Chagok's other crates share: JSON, named enums, translatable messages, time and the device.

#[macro_use]
pub mod named;
#[macro_use]
pub mod sentence;

pub mod appearance;
pub mod calendar;
pub mod clock;
pub mod device;
pub mod format;
pub mod game_id;
pub mod hash;
pub mod job;
pub mod json;
pub mod link;
pub mod name;
pub mod sorted_set;

/// A map with string keys, kept as a sorted list. Each instantiation of `BTreeMap` would add about two kilobytes to the
/// download.
pub type Map<V> = litemap::LiteMap<String, V>;
