//! The tests of `chagok-app`. scripts/check leaves out the modules named `long`.

#![cfg(test)]

mod app;
mod attributes;
mod beginning;
mod by_link;
mod contests;
mod course;
mod daily;
mod disk;
mod drills;
mod earning;
mod erasing;
mod fabrics;
mod feel;
mod first_game;
mod formats;
mod handling;
mod harness;
mod keeping;
mod keys;
mod locales;
mod long;
mod manual;
mod meeting;
mod names;
mod own_row;
mod pasted;
mod pictures;
mod progress;
mod ranks;
mod reviewing;
mod rivals;
mod seats;
mod tables;
mod training;
mod truth;
mod two_players;
mod wire;
