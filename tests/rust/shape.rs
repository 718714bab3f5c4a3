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
            && imports["src/app/routing.rs"].contains("src/app/go.rs")
    );
    let imports = &imports;
    let mutual = imports.iter().flat_map(|(file, others)| {
        others.iter().filter(|&other| imports[other].contains(file)).map(move |other| (file, other))
    });
    assert_eq!(mutual.collect::<Vec<_>>(), []);
}

#[test]
fn only_the_runtime_the_view_and_three_files_know_the_app() {
    let files = project_files("src");
    let implementing: Vec<_> =
        files.iter().filter(|(_, text)| text.contains("\nimpl App ")).map(|(file, _)| file.as_str()).collect();
    assert_eq!(implementing, ["src/app/mod.rs", "src/app/routing.rs", "src/app/transitions.rs"]);
    for (file, _) in imports().iter().filter(|(_, others)| others.contains("src/app/mod.rs")) {
        let may = implementing.contains(&file.as_str())
            || file.starts_with("src/app/view/")
            || ["src/web/runtime.rs", "src/web/element.rs"].contains(&file.as_str());
        assert!(may, "{file}");
    }
}
