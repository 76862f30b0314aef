//! Entries of a combos file that cannot be used.

use bnv2_rules::keys::{BrokenEntry, ComboBook, ComboFault};
use test_support::keys;

use super::entry;

fn own_names(book: &ComboBook) -> Vec<&str> {
    book.own().iter().map(|combo| &*combo.name).collect()
}

#[test]
fn a_bad_entry_names_its_line_and_costs_only_itself() {
    let interrupts = |inner: &str, outer: &str| ComboFault::Interrupts { inner: inner.into(), outer: outer.into() };
    for (name, keys, wanted_line, wanted) in [
        ("", "KK", 5, ComboFault::BadName),
        ("Salsa", "KK", 5, ComboFault::NameIsKeys("Salsa".into())),
        ("HADOUKEN", "KK", 5, ComboFault::NameTaken("Hadouken".into())),
        ("Mine", "KXK", 6, ComboFault::NotAKey('X')),
        ("Mine", "K K", 6, ComboFault::DoubtfulSpace),
        ("Mine", "K", 6, ComboFault::Length),
        ("Mine", "WDDJ", 6, ComboFault::KeysTaken("Shoryuken".into())),
        ("Mine", "DSDJK", 6, interrupts("Hadouken", "Mine")),
        ("Mine", "SD", 6, interrupts("Mine", "Hadouken")),
    ] {
        let book = ComboBook::with_own(&(entry("Good", "LL") + &entry(name, keys) + &entry("Other", "KL")));
        assert_eq!(own_names(&book), ["Good", "Other"], "{name} = {keys}");
        assert_eq!(book.broken(), [BrokenEntry { name: Some(name.into()), line: wanted_line, fault: wanted }]);
    }
}

#[test]
fn a_broken_name_refuses_only_the_words_that_mean_it() {
    let text = entry("WD", "KK") + &entry("Hadouken", "LK") + &entry("Torbe", "X") + &entry("Torbellino", "SAK");
    let book = ComboBook::with_own(&(text + &entry("Doble", "L Torbe")));
    for (typed, wanted) in [("WDDJ", "WDDJ"), ("Hadouken", "DSDJ"), ("Torbellino", "SAK")] {
        assert_eq!(book.sequence(typed).unwrap().keys, keys(wanted));
    }
    for name in ["WD", "Torbe", "Doble"] {
        assert_eq!(book.sequence(name), Err(ComboFault::UsesBroken(name.into())));
    }
    assert_eq!(book.broken()[3].fault, ComboFault::UsesBroken("Torbe".into()));
}
