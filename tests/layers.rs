//! No circles: neither between the folders of `src`, nor between the files of one folder.
//!
//! A file uses the file that defines an item, however many re-exports lie between. Listing and
//! re-exporting is no use, and neither is anything in a file's unit tests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the top down. A module uses only the rows below its own.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["game"],
    &["session"],
    &["duel", "net", "career"],
    &["protocol", "replay", "computer", "settings", "ships"],
    &["keys", "figure"],
    &["battle"],
    &["signal"],
    &["log"],
    &["storage", "output"],
    &["text", "drawing"],
];

/// The names that lead from the crate's root to a module or an item.
type Route = Vec<String>;

#[derive(Default)]
struct Module {
    imports: Vec<Import>,
    /// The paths in its code, down to single words.
    paths: BTreeSet<Route>,
}

struct Import {
    name: String,
    path: Route,
    is_public: bool,
}

struct Crate(BTreeMap<Route, Module>);

/// Words, `::` and single marks, without comments and literals.
fn tokens(source: &str) -> Vec<String> {
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let past = |from: usize, end: &str| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
        let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let hashes = rest[word..].len() - rest[word..].trim_start_matches('#').len();
        let (length, is_kept) = match first {
            '/' if rest.starts_with("//") => (past(2, "\n"), false),
            '/' if rest.starts_with("/*") => (past(2, "*/"), false),
            '"' => (string_length(rest), false),
            '\'' if rest.starts_with("'\\") => (past(3, "'"), false),
            '\'' if rest.chars().nth(2) == Some('\'') => (past(rest.ceil_char_boundary(2), "'"), false),
            ':' if rest.starts_with("::") => (2, true),
            _ if matches!(&rest[..word], "r" | "br") && rest[word + hashes..].starts_with('"') => {
                (past(word + hashes + 1, &format!("\"{}", "#".repeat(hashes))), false)
            }
            _ => (word.max(first.len_utf8()), !first.is_whitespace()),
        };
        if is_kept {
            tokens.push(rest[..length].to_owned());
        }
        rest = &rest[length..];
    }
    tokens
}

fn string_length(text: &str) -> usize {
    let mut at = 1;
    while text.as_bytes()[at] != b'"' {
        at += if text.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

impl Module {
    fn read(source: &str) -> Self {
        let tokens = tokens(source.split("#[cfg(test)]\nmod tests").next().unwrap());
        let (mut module, mut at) = (Self::default(), 1);
        let token = |at: usize| tokens.get(at.wrapping_sub(1)).map_or("", String::as_str);
        while at <= tokens.len() {
            if token(at) == "use" && token(at + 1) != "<" {
                let length = tokens[at..].iter().position(|token| token == ";").unwrap();
                module.read_use(&tokens[at..=at + length], matches!(token(at - 1), "pub" | ")"));
                at += length;
            } else if !matches!(token(at - 1), "." | "mod" | "::") {
                let mut path = vec![token(at).to_owned()];
                while token(at + 1) == "::" {
                    at += 2;
                    path.push(token(at).to_owned());
                }
                module.paths.insert(path);
            }
            at += 1;
        }
        module
    }

    fn read_use(&mut self, tree: &[String], is_public: bool) {
        let (mut path, mut braces, mut alias) = (Route::new(), vec![0], None);
        let mut tree = tree.iter();
        while let Some(token) = tree.next() {
            match token.as_str() {
                "::" => {}
                "as" => alias = tree.next().cloned(),
                "{" => braces.push(path.len()),
                "," | "}" | ";" => {
                    if path.len() > braces[braces.len() - 1] {
                        path.pop_if(|last| last == "self");
                        let name = alias.take().unwrap_or_else(|| path[path.len() - 1].clone());
                        self.imports.push(Import { name, path: path.clone(), is_public });
                    }
                    braces.pop_if(|_| token == "}");
                    path.truncate(braces[braces.len() - 1]);
                }
                _ => path.push(token.clone()),
            }
        }
    }
}

impl Crate {
    /// From each file's path below `src`, and its text.
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut modules = BTreeMap::new();
        for (path, source) in files {
            let names = path.trim_end_matches(".rs").split('/').filter(|name| !matches!(*name, "mod" | "lib"));
            modules.insert(names.map(str::to_owned).collect(), Module::read(source));
        }
        Self(modules)
    }

    fn in_src() -> Self {
        let (mut folders, mut files) = (vec![Path::new("src").to_owned()], Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap() {
                let path = entry.unwrap().path();
                let name = path.strip_prefix("src").unwrap().to_str().unwrap().replace('\\', "/");
                if path.is_dir() {
                    folders.push(path);
                } else if name.ends_with(".rs") && name != "main.rs" {
                    files.push((name, fs::read_to_string(path).unwrap()));
                }
            }
        }
        Self::of(files.iter().map(|(name, source)| (name.as_str(), source.as_str())))
    }

    /// The module that `path` leads to from `start`, and whether it ends at an item of that module.
    fn resolve(&self, start: &Route, path: &[String], depth: usize) -> Option<(Route, bool)> {
        let mut module = start.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            let import = self.0[&module].imports.iter().find(|import| import.name == *name && name != "*");
            // A function may share its name with the module that it is re-exported from.
            let is_item = import.is_some() && index + 1 == path.len();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) && !is_item => module = child,
                _ => match import {
                    Some(import) if depth < 16 => match self.resolve(&module, &import.path, depth + 1)? {
                        (found, false) => module = found,
                        item => return Some(item),
                    },
                    // A first name that is neither a child nor an import is local, or another crate's.
                    _ => return (index > 0).then_some((module, true)),
                },
            }
        }
        Some((module, false))
    }

    /// Each module, one that it uses, and a path by which it does.
    fn uses(&self) -> Vec<(&Route, Route, String)> {
        let mut uses = Vec::new();
        for (user, module) in &self.0 {
            let private = module.imports.iter().filter(|import| !import.is_public);
            for path in private.map(|import| &import.path).chain(&module.paths) {
                if let Some((used, true)) = self.resolve(user, path, 0)
                    && used != *user
                {
                    uses.push((user, used, path.join("::")));
                }
            }
        }
        uses
    }

    /// The shortest circle through each file or folder that is on one.
    fn circles(&self) -> BTreeSet<String> {
        let mut graph: BTreeMap<String, BTreeMap<String, String>> = BTreeMap::new();
        for (user, used, path) in self.uses() {
            // Within the innermost folder that holds both, a subfolder counts as one.
            let shared = user.iter().zip(&used).take_while(|(one, other)| one == other).count();
            let node = |route: &Route| match route.get(..=shared) {
                Some(names) => names.join("/"),
                None => route.join("/") + "/mod.rs",
            };
            let reason = format!("{} uses {path}", user.join("/"));
            graph.entry(node(user)).or_default().entry(node(&used)).or_insert(reason);
        }
        let mut circles = BTreeSet::new();
        for start in graph.keys() {
            let Some(mut circle) = circle_through(start, &graph) else { continue };
            let least = circle.iter().position(|node| Some(node) == circle.iter().min()).unwrap();
            circle.rotate_left(least);
            circle.push(circle[0]);
            let reasons: Vec<&str> = circle.windows(2).map(|pair| graph[pair[0]][pair[1]].as_str()).collect();
            circles.insert(format!("{} ({})", circle.join(" -> "), reasons.join("; ")));
        }
        circles
    }

    fn breaches_of_layers(&self) -> BTreeSet<String> {
        let row = |name: &str| {
            LAYERS.iter().position(|row| row.contains(&name)).unwrap_or_else(|| panic!("{name} is not in LAYERS"))
        };
        let mut breaches = BTreeSet::new();
        for (user, used, path) in self.uses() {
            if let (Some(upper), Some(lower)) = (user.first(), used.first())
                && upper != lower
                && row(upper) >= row(lower)
            {
                breaches.insert(format!("{} uses {path}, though {lower} is not below {upper}", user.join("/")));
            }
        }
        breaches
    }
}

fn circle_through<'a>(start: &'a str, graph: &'a BTreeMap<String, BTreeMap<String, String>>) -> Option<Vec<&'a str>> {
    let (mut trails, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(trail) = trails.pop_front() {
        for next in graph.get(trail[trail.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                return Some(trail);
            } else if seen.insert(next) {
                trails.push_back([&trail[..], &[next]].concat());
            }
        }
    }
    None
}

#[track_caller]
fn assert_none(faults: BTreeSet<String>) {
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn no_folder_or_file_is_on_a_circle() {
    assert_none(Crate::in_src().circles());
}

#[test]
fn a_folder_uses_only_the_layers_below_it() {
    assert_none(Crate::in_src().breaches_of_layers());
}

#[test]
fn a_made_up_circle_is_named() {
    let with = |listing: &str, one: &str, two: &str| {
        let listing = format!("mod one; mod two; pub use one::One; pub use two::{{Two as Other}}; {listing}");
        let files = [("net/mod.rs", listing.as_str()), ("net/one.rs", one), ("net/two.rs", two)];
        Crate::of(files.into_iter().chain([("lib.rs", ""), ("cli.rs", "use crate::net::{self}; type A = net::One;")]))
    };
    let circles =
        |made_up: Crate| made_up.circles().iter().map(|it| it.split(" (").next().unwrap()).collect::<String>();
    let uses_two = "use super::Other;";
    assert_eq!(circles(with("", uses_two, "// super::One\nconst A: &str = \"super::One\";")), "");
    assert_eq!(circles(with("", uses_two, "fn f(_: crate::net::One) {}")), "net/one -> net/two -> net/one");
    assert_eq!(circles(with("struct Own;", "use super::Own;", "")), "");
    assert_eq!(circles(with("struct Own(One);", "use super::*;", "")), "net/mod.rs -> net/one -> net/mod.rs");
    assert_eq!(circles(with("", "", "use crate::cli::A;")), "cli -> net -> cli");
    assert_eq!(with("", "", "use crate::cli::A;").breaches_of_layers().len(), 1);
}
