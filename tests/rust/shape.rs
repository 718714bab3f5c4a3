//! The rules of docs/architecture.md about who may use whom.

use super::support::*;
use std::collections::{BTreeMap, BTreeSet};

fn module_of(path: &str) -> Vec<&str> {
    path.trim_end_matches(".rs").split('/').skip(1).filter(|&part| part != "mod" && part != "lib").collect()
}

/// For each file, the files that its `use` lines name.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let files = project_files("src");
    let file_of = |path: &[&str]| {
        (1..=path.len()).rev().find_map(|length| files.keys().find(|file| module_of(file) == path[..length]))
    };
    let imported_by = |file: &String| {
        let mut found = BTreeSet::new();
        for statement in files[file]
            .split(';')
            .filter_map(|part| Some(part.split_once("\nuse ").or(part.split_once("\npub use "))?.1))
        {
            let (stem, names) = statement.split_once('{').unwrap_or((statement, ""));
            for name in names.split([',', '}']).map(str::trim).filter(|name| names.is_empty() || !name.is_empty()) {
                let mut path = module_of(file);
                for part in stem.split("::").chain(name.split("::")) {
                    match part {
                        "crate" => path.clear(),
                        "super" => drop(path.pop()),
                        "" | "self" => {}
                        part => path.push(part),
                    }
                }
                found.extend(file_of(&path).filter(|&other| other != file).cloned());
            }
        }
        found
    };
    files.keys().map(|file| (file.clone(), imported_by(file))).collect()
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    assert!(
        imports["src/web/runtime.rs"].contains("src/app/mod.rs")
            && imports["src/app/navigation.rs"].contains("src/app/go.rs")
    );
    let imports = &imports;
    let mutual = imports.iter().flat_map(|(file, others)| {
        others.iter().filter(|&other| imports[other].contains(file)).map(move |other| (file, other))
    });
    assert_eq!(mutual.collect::<Vec<_>>(), []);
}

#[test]
fn no_layer_uses_a_later_one_and_no_part_sees_the_app() {
    let layers = ["src/json/", "src/engine/", "src/bot/", "src/app/", "src/web/"];
    let layer_of = |file: &str| layers.iter().position(|layer| file.starts_with(layer));
    for (file, others) in imports() {
        let Some(layer) = layer_of(&file) else { continue };
        for other in others {
            assert!(layer_of(&other).is_none_or(|used| used <= layer), "{file} uses {other}");
            assert!(other != "src/app/mod.rs" || file.starts_with("src/web/"), "{file} uses the app");
        }
    }
}
