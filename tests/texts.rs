//! Every text exists in each language, with the arguments that the code gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use bnv2::text::{FluentArgs, Language};

/// The names of the arguments of each text.
type Texts = BTreeMap<String, BTreeSet<String>>;

fn contents(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap() + "\n",
    }
}

fn word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect()
}

fn defined(language: &str) -> Texts {
    let (mut texts, mut id) = (Texts::new(), String::new());
    for line in contents(&Path::new("assets/text").join(language)).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = word(line);
            assert!(texts.insert(id.clone(), BTreeSet::new()).is_none(), "{id} is defined twice");
        }
        line.split('$').skip(1).for_each(|rest| _ = texts.get_mut(&id).unwrap().insert(word(rest)));
    }
    texts
}

/// The id and the argument names of each `tr!` in the source.
fn used() -> Vec<(String, BTreeSet<String>)> {
    let source = contents(Path::new("src"));
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let calls = code.match_indices("tr!(").filter(|&(at, _)| !code[..at].ends_with('s'));
    let call = |(at, _): (usize, &str)| {
        let (mut depth, mut parts) = (0, vec![String::new()]);
        for c in code[at + 4..].chars() {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            match (c, depth) {
                (_, -1) => break,
                (',', 0) => parts.push(String::new()),
                _ => parts.last_mut().unwrap().push(c),
            }
        }
        let mut words = parts.iter().map(|part| word(part.trim().trim_start_matches('"'))).filter(|it| !it.is_empty());
        (words.next().unwrap(), words.collect())
    };
    calls.map(call).collect()
}

#[test]
fn every_text_that_the_code_uses_exists_in_each_language() {
    let used = used();
    for language in Language::built_in() {
        let name = language.id();
        let texts = defined(name);
        for (id, given) in &used {
            let wanted = texts.get(id).unwrap_or_else(|| panic!("{id} is missing in {name}"));
            assert!(wanted.is_subset(given), "{id} in {name} wants {wanted:?} and is given {given:?}");
            assert_ne!(&language.say(id, &FluentArgs::new()), id, "{id} in {name} is not built in");
        }
    }
}

#[test]
fn no_text_is_left_unused() {
    let used: BTreeSet<_> = used().into_iter().map(|(id, _)| id).collect();
    for language in Language::built_in().iter().map(|language| language.id()) {
        let unused: Vec<_> = defined(language).into_keys().filter(|id| !used.contains(id)).collect();
        assert!(unused.is_empty(), "{language}: {unused:?}");
    }
}
