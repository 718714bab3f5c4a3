//! The element's `state`.

use super::diagram::written;
use crate::engine::block::{Kind, ORIENTATIONS};
use crate::engine::game::Game;
use crate::json::Value;
use crate::named::Named;

named! {
    pub enum Phase { Ready = "ready", Playing = "playing", Paused = "paused", Over = "over" }
}

impl Phase {
    pub fn of(game: &Game, is_running: bool) -> Self {
        match game.ending() {
            Some(_) => Self::Over,
            None if is_running => Self::Playing,
            None => Self::Paused,
        }
    }
}

/// A game that has not begun gives none of its blocks away.
pub fn of(game: &Game, rival: Option<&Game>, phase: Phase, begun: bool) -> Value {
    let (rules, tally) = (game.rules(), game.progress().tally);
    let name = |kind: Kind| Value::Text(rules.block(kind).name.into());
    let rows = if begun { game.board().clone() } else { game.setup.board() };
    let board = written(rows.rows(), rules);
    let block = game.falling().filter(|_| begun).map(|falling| {
        let block = falling.block;
        let cells: Vec<Value> = rules.footprint(block).cells().map(|(x, y)| vec![x.into(), y.into()].into()).collect();
        object! { "name": name(block.kind), "orientation": ORIENTATIONS[usize::from(block.orientation)], "cells": cells }
    });
    let next: Vec<Value> = game.previews().into_iter().filter(|_| begun).map(name).collect();
    let rival = rival.map(|rival| {
        let (tally, board) = (rival.progress().tally, written(rival.board().rows(), rules));
        object! { "board": board, "blocks": tally.blocks, "lines": tally.lines, "attack": tally.attack, "incoming": rival.incoming_rows() }
    });
    object! {
        "attack": tally.attack, "incoming": game.incoming_rows(), "rival": rival,
        "phase": phase.name(), "won": begun && game.won(), "rules": rules.name.as_str(),
        "mode": game.setup.mode.name(), "board": board, "block": block, "next": next,
        "hold": game.progress().hold.map(name), "score": tally.score, "lines": tally.lines, "level": tally.level,
        "fallMs": game.fall_ms(), "blocks": tally.blocks, "timeMs": game.now(),
    }
}
