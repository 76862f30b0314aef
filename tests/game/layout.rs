//! A tour of every screen, in which no text may be cut off or lie over other text.

use bevy::prelude::*;
use bnv2::battle::{Level, Ruleset};
use bnv2::duel::Phase;
use bnv2::game::messages::StartMatch;
use bnv2::game::network::Live;
use bnv2::game::stage::CELEBRATION;
use bnv2::game::{Profile, Screen, Stage};
use bnv2::session::Against;
use bnv2::text::Language;
use test_support::free_port;

use crate::rig::{Rig, text};

#[derive(Clone, Copy)]
enum Content {
    Fixed,
    /// There is a list, whose rows may run off its top and bottom.
    Scrolling,
}

struct Tour {
    rig: Rig,
    faults: Vec<String>,
}

impl Tour {
    /// Notes each text on screen that is cut off, or that lies over another.
    fn inspect(&mut self, place: &str, content: Content) {
        self.rig.settle();
        let all = self.rig.words();
        assert!(all.len() > 2, "{place} shows nothing");
        for (index, words) in all.iter().enumerate() {
            let area = words.area.shrink(1.0);
            let clip = words.clip;
            let fits_in_width = clip.x_range().contains(area.left()) && clip.x_range().contains(area.right());
            let fits_in_height = matches!(content, Content::Scrolling) || clip.contains_rect(area);
            if words.elided || !fits_in_width || !fits_in_height {
                self.faults.push(format!("{place}: {:?} is cut off", words.text));
            }
            let shown = area.intersect(clip);
            let under =
                all[..index].iter().find(|other| other.area.intersect(other.clip).intersect(shown).is_positive());
            if let Some(other) = under {
                self.faults.push(format!("{place}: {:?} lies over {:?}", words.text, other.text));
            }
        }
    }

    /// Opens something with the button of this id, inspects it, and goes back.
    fn visit(&mut self, id: &str) {
        self.rig.click(id);
        self.inspect(id, Content::Fixed);
        self.rig.tap(KeyCode::Escape);
    }

    fn menus(&mut self) {
        self.inspect("menu", Content::Fixed);
        for id in ["menu-solo", "menu-host", "menu-join", "students", "help", "settings"] {
            self.visit(id);
        }
        self.rig.click("students");
        self.visit("menu-classic");
        self.visit("generator");
        self.rig.tap(KeyCode::Escape);
    }

    fn dojo(&mut self) {
        self.rig.click("dojo");
        self.rig.taps(&[KeyCode::ShiftLeft, KeyCode::Enter, KeyCode::KeyA, KeyCode::KeyL]);
        self.inspect("dojo", Content::Fixed);
        for id in ["trials", "learn", "save-as"] {
            self.visit(id);
        }
        self.rig.tap(KeyCode::Escape);
    }

    fn replays(&mut self) {
        crate::library::open_library_with(&mut self.rig, &[("2026-01-02-030405-solo.replay", crate::library::MATCH)]);
        self.inspect("library", Content::Fixed);
        for id in ["rename", "delete", "sample-combo"] {
            self.visit(id);
        }
        self.rig.click("sample-match");
        self.rig.tap(KeyCode::ArrowRight);
        self.rig.until(|rig| rig.get::<Stage>().graded.is_some());
        self.inspect("theatre", Content::Scrolling);
        self.visit("take-over");
        self.rig.tap(KeyCode::Escape);
        self.rig.tap(KeyCode::Escape);
        self.rig.click("record-title");
        self.rig.until_seen(&text("record-everything"));
        self.inspect("record", Content::Scrolling);
        self.rig.click("record-memory");
        self.inspect("the rival's memory", Content::Scrolling);
        self.rig.tap(KeyCode::Escape);
    }

    fn battles(&mut self) {
        let port = free_port();
        self.rig.send(StartMatch(Against::Host { port, password: None, rules: Ruleset::CLASSIC }));
        self.rig.until_seen(&text("copy"));
        self.inspect("hosting", Content::Fixed);
        self.rig.send(StartMatch(Against::Computer { level: Level::NORMAL, rules: Ruleset::ARCADE }));
        self.rig.until_phase(Phase::is_placing);
        self.inspect("placing", Content::Fixed);
        self.rig.start_battle();
        self.rig.taps(&[KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyJ]);
        self.rig.until(|rig| rig.get::<Live>().status.combo_note.is_some());
        self.inspect("battle", Content::Fixed);
        self.visit("menu");
        crate::battle::resign(&mut self.rig);
        self.rig.until(|rig| rig.get::<Stage>().now > rig.state().ending.unwrap().at + CELEBRATION);
        self.inspect("result", Content::Scrolling);
    }
}

fn tour(language: &str, (width, height): (f32, f32), scale: u8) {
    let mut rig = Rig::new(Screen::Menu);
    rig.app.world_mut().resource_mut::<Profile>().speak(Language::named(language).unwrap());
    rig.app.world_mut().resource_mut::<Profile>().settings.scale = scale;
    rig.resize(width, height);
    let mut tour = Tour { rig, faults: Vec::new() };
    tour.menus();
    tour.dojo();
    tour.replays();
    tour.battles();
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
}

#[test]
fn everything_fits_at_800_by_600() {
    tour("en", (800.0, 600.0), 100);
    tour("es", (800.0, 600.0), 100);
}

#[test]
fn everything_fits_at_the_largest_scale() {
    tour("es", (1280.0, 720.0), 150);
}

#[test]
fn everything_fits_at_4k() {
    tour("es", (3840.0, 2160.0), 100);
}
