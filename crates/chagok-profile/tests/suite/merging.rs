//! Copies of each stored document merge to the same result in any order, and lose nothing.

use chagok_base::json;
use chagok_profile::progress::{DayBest, EndedGame, Progress};
use chagok_profile::ranks::Ranks;
use chagok_profile::replica::Document;
use chagok_profile::settings_document::SettingsDocument;
use chagok_profile::table::Table;
use chagok_testing::generators::check;
use chagok_testing::support::*;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use std::fmt::Debug;

fn merged<T: Document>(first: &T, second: &T) -> T {
    let mut result = first.clone();
    result.merge(second.clone());
    result
}

fn check_laws<T: Document + Debug>(document: impl Strategy<Value = T>) {
    check(3, vec(document, 3), |copies| {
        let [a, b, c] = &copies[..] else { unreachable!() };
        assert_eq!(merged(a, b), merged(b, a), "commutative");
        assert_eq!(merged(&merged(a, b), c), merged(a, &merged(b, c)), "associative");
        assert_eq!(merged(a, a), *a, "idempotent");
        assert_eq!(merged(a, &T::default()), *a);
        let text = merged(a, b).write();
        assert_eq!(T::read(json::parse(&text).unwrap()).unwrap().write(), text);
    });
}

/// The ranges are small, so that copies often disagree about the same thing.
fn progress() -> impl Strategy<Value = Progress> {
    vec((0..13, 0..4u32, 0..4i64), 0..30).prop_map(|deeds| {
        let mut progress = Progress::default();
        for (deed, number, stat) in deeds {
            let (id, day) = (format!("id{stat}"), number.into());
            match deed {
                0 => progress.note_help(&id),
                1 => progress.note_solve(&id),
                2 => progress.note_learnt(&id),
                3 => progress.note_daily(DayBest { day, score: stat / 2, id }, "modern"),
                4 => progress.note_streak_day(day),
                5 => progress.excuse(day),
                6 => progress.note_latest_daily(day, stat),
                7 => progress.note_win(number, &id),
                8 => progress.raise_counted_wins(number, stat as u32),
                9 => progress.note_counted_win(&format!("old{stat}")),
                10 => progress.note_daily(DayBest { day, score: stat / 2, id }, "classic"),
                11 => progress.note_daily(DayBest { day, score: stat / 2, id }, "retro"),
                _ => progress.note_ended(EndedGame { date: day, id, score: stat, time_ms: number }),
            }
        }
        progress
    })
}

#[test]
fn progress_merges_in_any_order() {
    check_laws(progress());
}

#[test]
fn merged_progress_has_the_best_of_both() {
    check(3, (progress(), progress()), |(a, b)| {
        let both = merged(&a, &b);
        for (copy, number) in [&a, &b].into_iter().flat_map(|copy| (0..4).map(move |number| (copy, number))) {
            let id = format!("id{number}");
            let score = |progress: &Progress| progress.best_of(number.into()).map(|best| best.score);
            assert!(score(&both) >= score(copy) && both.wins_against(number) >= copy.wins_against(number));
            assert!(both.has_learnt(&id) >= copy.has_learnt(&id) && both.solve_of(&id) >= copy.solve_of(&id));
        }
    });
}

#[test]
fn settings_merge_in_any_order() {
    let name = || select(&["rate", "ghost", "name", "future", "wins.1"][..]);
    let setting = select(vec![json!(1), json!(2), json!(true), json!("3"), json!("4"), json!([1.5])]);
    let parts = (btree_map(name(), setting, 0..4), btree_map(name(), 0..4, 0..4), 0..4);
    check_laws(parts.prop_map(|(values, revisions, revision)| {
        let document = json!({ "version": 1, "revision": revision, "values": values, "revisions": revisions });
        SettingsDocument::read(value(&document)).unwrap()
    }));
}

#[test]
fn ranks_merge_in_any_order() {
    let entry = (0..16, select(&["Mina", "Sam"][..]), 0..2, 0..5, 0..3).prop_map(|(id, name, edits, stat, date)| {
        json!({ "id": format!("id{id}"), "name": name, "edits": edits, "score": stat, "lines": 0, "level": 1,
            "timeMs": stat, "date": date })
    });
    let list = (select(&["", "modern"][..]), 0..2, vec(entry, 0..16)).prop_map(|(title, round, entries)| {
        let history = Vec::from_iter(entries.iter().map(|entry| json!([entry["id"], entry["date"], entry["score"]])));
        json!({ "title": title, "round": round, "entries": entries, "history": history })
    });
    let lists = btree_map(select(&["modern/marathon", "modern/sprint", "modern/daily"][..]), list, 0..3);
    check_laws(lists.prop_map(|lists| Ranks::read(value(&json!({ "version": 1, "lists": lists }))).unwrap()));
}

#[test]
fn tables_merge_in_any_order_and_a_removal_always_wins() {
    let table =
        vec((select(["a", "b", "c", "d"].as_slice()), prop::option::weighted(0.8, 0..3_i64)), 0..6).prop_map(|steps| {
            let mut table = Table::default();
            for (code, date) in steps {
                match date {
                    Some(date) => table.add(code.into(), date),
                    None => table.remove(code),
                }
            }
            table
        });
    let merged = |first: &Table, second: &Table| {
        let mut result = first.clone();
        result.merge(second.clone());
        result
    };
    check(3, vec(table, 3), |copies| {
        let [a, b, c] = &copies[..] else { unreachable!() };
        let both = merged(a, b);
        assert_eq!(both, merged(b, a), "commutative");
        assert_eq!(merged(&both, c), merged(a, &merged(b, c)), "associative");
        assert_eq!(merged(a, a), *a, "idempotent");
        assert_eq!(Table::read(json::parse(&both.write()).unwrap()).unwrap(), both);
        for code in a.codes() {
            let is_removed = b.knows(&code) && !b.codes().contains(&code);
            assert_eq!(both.codes().contains(&code), !is_removed);
        }
    });
}
