//! The source keeps to the layers of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

use crate::support::repository;

const LAYERS: [&str; 14] = [
    "source", "ir", "lang", "bytecode", "compile", "vm", "hanoi", "trace", "view", "export",
    "session", "api", "cli", "web",
];
const INPUT_AND_OUTPUT: [&str; 9] = [
    "std::fs",
    "std::env",
    "std::process",
    "std::io::stdin",
    "std::io::stdout",
    "std::io::stderr",
    "print",
    "println",
    "eprintln",
];

/// A path that a module mentions, both from the root of the crate: `vm::memory`, `ir::Word`.
#[derive(Debug, PartialEq)]
struct Mention {
    by: String,
    path: String,
}

/// Gathers the paths in a file, outside its tests.
struct Mentions {
    module: Vec<String>,
    children: Vec<String>,
    /// The start of the `use` that is being read.
    prefix: Vec<String>,
    found: Vec<Mention>,
}

impl Mentions {
    fn add(&mut self, segments: impl Iterator<Item = String>) {
        let mut path: Vec<String> = Vec::new();
        for (index, segment) in self.prefix.iter().cloned().chain(segments).enumerate() {
            if index == 0
                && (segment == "super" || segment == "self" || self.children.contains(&segment))
            {
                path.clone_from(&self.module);
            }
            match segment.as_str() {
                "super" => drop(path.pop()),
                "crate" | "self" => {}
                "io" if index == 0 => path.extend(["std".into(), segment]),
                _ => path.push(segment),
            }
        }
        self.found.push(Mention { by: self.module.join("::"), path: path.join("::") });
    }
}

impl Visit<'_> for Mentions {
    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(path) => {
                self.prefix.push(path.ident.to_string());
                self.visit_use_tree(&path.tree);
                self.prefix.pop();
            }
            syn::UseTree::Name(syn::UseName { ident, .. })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.add([ident.to_string()].into_iter());
            }
            syn::UseTree::Glob(_) => self.add(std::iter::empty()),
            syn::UseTree::Group(_) => visit::visit_use_tree(self, tree),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone word is a variable or something already imported.
        if path.segments.len() > 1 {
            self.add(path.segments.iter().map(|segment| segment.ident.to_string()));
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add(call.path.segments.iter().map(|segment| segment.ident.to_string()));
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.children.push(module.ident.to_string());
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

fn mentions_in(module: &str, text: &str) -> Vec<Mention> {
    let module = module.split('/').filter(|name| *name != "mod").map(String::from).collect();
    let mut mentions =
        Mentions { module, children: Vec::new(), prefix: Vec::new(), found: Vec::new() };
    mentions.visit_file(&syn::parse_file(text).unwrap());
    mentions.found
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files
        .filter(|it| it.extension().is_some_and(|it| it == "rs") && !it.ends_with("tests.rs"))
        .collect()
}

/// Fails with every mention, by a module of some layer, that `is_forbidden`.
#[track_caller]
fn forbid(is_forbidden: impl Fn(&str, &str) -> bool) {
    let root = repository("src");
    let of_file = |file: PathBuf| {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        let module = module.to_string_lossy().replace('\\', "/");
        mentions_in(&module, &fs::read_to_string(&file).unwrap())
    };
    let mut mentions: Vec<_> = rust_files(&root).into_iter().flat_map(of_file).collect();
    mentions.retain(|Mention { by, path }| layer(by).is_some() && is_forbidden(by, path));
    assert!(mentions.is_empty(), "{mentions:#?}");
}

fn layer(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| is_in(path, &[layer]))
}

fn is_in(path: &str, modules: &[&str]) -> bool {
    modules.iter().any(|module| format!("{path}::").starts_with(&format!("{module}::")))
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let text = "use crate::{ir::Word, lang::{self, c::*}};
        use super::super::view as shown;
        fn f() { crate::cli::main(); io::stdin(); println!(); }
        mod tests { use crate::api; }";
    let paths: Vec<_> = mentions_in("vm/memory", text).into_iter().map(|it| it.path).collect();
    let expected =
        ["ir::Word", "lang", "lang::c", "view", "cli::main", "std::io::stdin", "println"];
    assert_eq!(paths, expected);
}

#[test]
fn every_folder_is_a_layer() {
    let entries = repository("src").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for folder in entries.filter(|path| path.is_dir()) {
        assert!(LAYERS.iter().any(|layer| folder.ends_with(layer)), "{}", folder.display());
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    forbid(|by, path| layer(path) > layer(by));
}

#[test]
fn only_the_session_chooses_a_language() {
    forbid(|by, path| is_in(path, &["lang"]) && !is_in(by, &["lang", "session::program"]));
}

#[test]
fn no_export_uses_another() {
    let format = |path: &str| Some(path.strip_prefix("export::")?.split("::").next()?.to_owned());
    forbid(|by, path| {
        let is_shared = is_in(path, &["export::template"]);
        format(by).zip(format(path)).is_some_and(|(own, other)| own != other && !is_shared)
    });
}

#[test]
fn only_the_command_line_does_input_and_output() {
    forbid(|by, path| is_in(path, &INPUT_AND_OUTPUT) && !is_in(by, &["cli"]));
}

#[test]
fn front_ends_reach_the_machine_and_the_tracer_only_through_the_session() {
    let core = ["ir", "bytecode", "compile", "vm", "hanoi", "trace"];
    forbid(|by, path| is_in(by, &["api", "cli", "web"]) && is_in(path, &core));
}
