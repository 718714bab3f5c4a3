//! Cargo keeps the crates pointing one way. This does the same for the modules inside each crate.

use chagok_testing::support::project_files;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};

/// A module's path below its crate, such as `["flow", "keys"]`.
type Module = Vec<String>;

#[test]
fn no_modules_of_a_crate_import_each_other() {
    let mut crates: BTreeMap<String, Vec<(Module, String)>> = BTreeMap::new();
    for (path, source) in project_files("src").into_iter().chain(project_files("crates")) {
        if let Some((folder, file)) = path.strip_suffix(".rs").and_then(|path| path.split_once("src/")) {
            crates.entry(folder.into()).or_default().push((module_of(file), source));
        }
    }
    assert!(crates.len() > 1);
    for (folder, files) in crates {
        assert_eq!(modules_in_cycles(&files), [""; 0], "in {folder}src");
    }
}

#[test]
fn a_cycle_is_found_through_any_spelling() {
    let find = |third: &str| {
        let files =
            [("a/mod", "use crate::{b::B, base};"), ("b", "use super::c::C as D;"), ("c/x", third), ("c/mod", "")];
        modules_in_cycles(&files.map(|(file, source)| (module_of(file), source.into())))
    };
    assert_eq!(find("use super::*;"), [""; 0]);
    assert_eq!(find("use super::super::a::*;"), ["a", "b", "c"]);
    assert_eq!(find("fn f() { crate::b::g() }"), ["b", "c"]);
}

fn module_of(file: &str) -> Module {
    file.split('/').filter(|name| !["mod", "lib", "main"].contains(name)).map(String::from).collect()
}

/// Returns each module that reaches itself through its siblings. A folder imports whatever its files import.
fn modules_in_cycles(files: &[(Module, String)]) -> Vec<String> {
    let mut imports: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, source) in files {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        for target in paths.0.iter().filter_map(|path| resolve(module, path)) {
            if let Some(depth) = module.iter().zip(&target).position(|(ours, theirs)| ours != theirs) {
                imports.entry(module[..=depth].into()).or_default().insert(target[..=depth].into());
            }
        }
    }
    let reaches_itself = |start: &&Module| {
        let (mut seen, mut to_visit) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = to_visit.pop() {
            to_visit.extend(imports.get(module).into_iter().flatten().filter(|&next| seen.insert(next)));
        }
        seen.contains(start)
    };
    imports.keys().filter(reaches_itself).map(|module| module.join("::")).collect()
}

/// Returns a path as seen from the crate's root, or `None` if it does not start with `crate` or `super`.
fn resolve(module: &Module, path: &[String]) -> Option<Module> {
    match path.iter().take_while(|name| *name == "super").count() {
        0 => (path.first()? == "crate").then(|| path[1..].into()),
        ups => Some([&module[..module.len().checked_sub(ups)?], &path[ups..]].concat()),
    }
}

/// Every path in a file, from `use` lines and from code.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.0.push(with(&name.ident)),
            syn::UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            syn::UseTree::Glob(_) => self.0.push(prefix.into()),
            syn::UseTree::Group(group) => group.items.iter().for_each(|item| self.add_tree(prefix, item)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}
