//! The names that the app's code and its HTML use, read from their files.

use chagok_app::flow::panels::outlines;
use chagok_app::markup::commands::{LinkCommand, ScreenCommand, TableCommand};
use chagok_testing::support::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

pub type Names<'a> = BTreeSet<&'a str>;

pub static MARKUP: LazyLock<String> = LazyLock::new(|| game_files(".html"));
pub static FLAGS: LazyLock<Names> = LazyLock::new(|| in_code("Flag"));
pub static TEXTS: LazyLock<Names> = LazyLock::new(|| in_code("Text"));
pub static LISTS: LazyLock<Names> = LazyLock::new(|| in_code("List"));
pub static FIELDS: LazyLock<Names> = LazyLock::new(|| quoted_after(&MARKUP, &[" name=\""]));
pub static PANELS: LazyLock<Names> = LazyLock::new(|| outlines().map(|panel| panel.name.0).collect());
pub static COMMANDS: LazyLock<Names> = LazyLock::new(|| {
    SHARED_COMMANDS.iter().copied().chain(outlines().map(|panel| panel.commands)).flatten().copied().collect()
});

/// The commands that work in any panel.
pub const SHARED_COMMANDS: &[&[&str]] = &[ScreenCommand::NAMES, LinkCommand::NAMES, TableCommand::NAMES];

static CODE: LazyLock<String> = LazyLock::new(|| code_in("crates/chagok-app/src"));

/// Returns a folder's source without its comments.
pub fn code_in(folder: &str) -> String {
    let text = String::from_iter(project_files(folder).into_values());
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

pub fn game_files(ending: &str) -> String {
    project_files("www/game").into_iter().filter(|(path, _)| path.ends_with(ending)).map(|(_, text)| text).collect()
}

/// Returns the names that the app's code writes with this type, such as `Flag`.
pub fn in_code(kind: &str) -> Names<'static> {
    quoted_after(&CODE, &[&format!("{kind}(\"")])
}

/// Returns what stands in quotes after each of these.
pub fn quoted_after<'a>(text: &'a str, openings: &[&str]) -> Names<'a> {
    openings
        .iter()
        .flat_map(|opening| text.split(opening).skip(1))
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}
