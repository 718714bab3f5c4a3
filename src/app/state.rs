//! The element's `state`.

use super::{App, Stage};
use crate::engine::block::{Kind, ORIENTATIONS};
use crate::json::Value;
use crate::named::Named;

named! {
    pub enum Phase { Ready = "ready", Playing = "playing", Paused = "paused", Over = "over" }
}

impl App {
    pub(super) fn phase(&self) -> Phase {
        match &self.stage {
            Stage::Start | Stage::Countdown { .. } => Phase::Ready,
            Stage::Play(_) if self.is_demo() => Phase::Ready,
            _ if self.game().ending().is_some() => Phase::Over,
            _ if self.is_running() => Phase::Playing,
            _ => Phase::Paused,
        }
    }

    pub fn state(&self) -> Value {
        let game = self.game();
        let (rules, tally) = (game.rules(), game.progress().tally);
        let begun = matches!(self.stage, Stage::Play(_) | Stage::Watch(_));
        let name = |kind: Kind| Value::Text(rules.block(kind).name.into());
        let rows = if begun { game.board().clone() } else { game.setup.board() };
        let board: Vec<Value> = (rows.rows().iter().rev())
            .map(|row| Value::Text(row[..rules.columns as usize].iter().map(|&cell| rules.cell_name(cell)).collect()))
            .collect();
        let block = game.falling().filter(|_| begun).map(|falling| {
            let block = falling.block;
            let cells: Vec<Value> = rules.footprint(block).cells().map(|(x, y)| vec![x.into(), y.into()].into()).collect();
            object! { "name": name(block.kind), "orientation": ORIENTATIONS[usize::from(block.orientation)], "cells": cells }
        });
        let next: Vec<Value> = game.previews().into_iter().filter(|_| begun).map(name).collect();
        object! {
            "phase": self.phase().name(), "won": begun && game.won(), "rules": rules.name.as_str(),
            "mode": game.setup.mode.name(), "board": board, "block": block, "next": next,
            "hold": game.progress().hold.map(name), "score": tally.score, "lines": tally.lines, "level": tally.level,
            "fallMs": game.fall_ms(), "blocks": tally.blocks, "timeMs": game.now(),
        }
    }
}
