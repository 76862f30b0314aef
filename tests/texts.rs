//! Every text exists in each language, with the arguments that the code gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use bnv2::battle::{Level, Weapon};
use bnv2::text::{FluentArgs, Language};

const MACRO_OPENING: &str = "tr!(";

/// One use of `tr!` in the source.
struct Call {
    id: String,
    arguments: BTreeSet<String>,
}

/// The text of a file, or of all the files under a folder.
fn contents(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap() + "\n",
    }
}

/// The id or the name that a text begins with.
fn leading_name(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect()
}

/// The id of each text of a language, with the names of the arguments that it wants.
fn texts_of(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut texts: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut id = String::new();
    let files = contents(&Path::new("assets/text").join(language));
    for line in files.lines().filter(|line| !line.starts_with('#')) {
        // Any other line goes on with the text before it.
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = leading_name(line);
            assert!(texts.insert(id.clone(), BTreeSet::new()).is_none(), "{id} is defined twice");
        }
        for after_dollar in line.split('$').skip(1) {
            texts.get_mut(&id).unwrap().insert(leading_name(after_dollar));
        }
    }
    texts
}

fn calls_in_the_source() -> Vec<Call> {
    let source = contents(Path::new("src"));
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut calls = Vec::new();
    for (start, _) in code.match_indices(MACRO_OPENING) {
        let is_end_of_include_str = code[..start].ends_with('s');
        if is_end_of_include_str {
            continue;
        }
        let arguments = split_arguments(&code[start + MACRO_OPENING.len()..]);
        let names = arguments.iter().map(|argument| leading_name(argument.trim().trim_start_matches('"')));
        let mut names = names.filter(|name| !name.is_empty());
        calls.push(Call { id: names.next().unwrap(), arguments: names.collect() });
    }
    calls
}

/// The arguments of a call, given the code that follows its opening bracket.
fn split_arguments(code: &str) -> Vec<String> {
    let mut arguments = vec![String::new()];
    let mut depth = 0;
    for character in code.chars() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        if character == ',' && depth == 0 {
            arguments.push(String::new());
        } else {
            arguments.last_mut().unwrap().push(character);
        }
    }
    arguments
}

#[test]
fn every_text_that_the_code_uses_exists_in_each_language() {
    let calls = calls_in_the_source();
    for language in Language::built_in() {
        let name = language.id();
        let texts = texts_of(name);
        for Call { id, arguments } in &calls {
            let wanted = texts.get(id).unwrap_or_else(|| panic!("{id} is missing in {name}"));
            assert!(wanted.is_subset(arguments), "{id} in {name} wants {wanted:?} and is given {arguments:?}");
            assert_ne!(&language.say(id, &FluentArgs::new()), id, "{id} in {name} is not built in");
        }
    }
}

#[test]
fn each_weapon_and_each_level_has_its_lines_in_each_language() {
    let mut wanted: Vec<(&str, &str)> = Weapon::all().iter().map(|weapon| ("weapon-effect", weapon.id())).collect();
    for level in Level::all() {
        wanted.push(("level-name", level.id()));
        wanted.push(("level-about", level.id()));
        if !level.learns_habits() {
            wanted.push(("level-challenge", level.id()));
        }
    }
    for language in Language::built_in() {
        for &(text, row) in &wanted {
            // A text that has no line for a row gives the row's id.
            let said = language.say(text, &FluentArgs::from_iter([("weapon", row), ("level", row)]));
            assert_ne!(said, row, "{text} in {}", language.id());
        }
    }
}

#[test]
fn no_text_is_left_unused() {
    let used: BTreeSet<_> = calls_in_the_source().into_iter().map(|call| call.id).collect();
    for language in Language::built_in().iter().map(|language| language.id()) {
        let unused: Vec<_> = texts_of(language).into_keys().filter(|id| !used.contains(id)).collect();
        assert!(unused.is_empty(), "{language}: {unused:?}");
    }
}
