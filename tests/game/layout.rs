//! A tour of every screen, in which no text may be cut off or lie over other text.

use bevy::prelude::*;
use bnv2::battle::{Level, Ruleset};
use bnv2::duel::Phase;
use bnv2::game::network::Live;
use bnv2::game::stage::CELEBRATION;
use bnv2::game::{Profile, Screen, Stage};
use bnv2::session::Against;
use bnv2::text::Language;

use crate::rig::{Rig, text};
use bnv2::game::messages::StartMatch;

struct Tour {
    rig: Rig,
    faults: Vec<String>,
}

impl Tour {
    /// `scrolls` says that there is a list here, whose rows may run off its top and bottom.
    fn inspect(&mut self, place: &str, scrolls: bool) {
        self.rig.settle();
        let all = self.rig.words();
        assert!(all.len() > 2, "{place} shows nothing");
        for (index, words) in all.iter().enumerate() {
            let (area, clip) = (words.area.shrink(1.0), words.clip);
            let fits = clip.x_range().contains(area.left()) && clip.x_range().contains(area.right());
            if words.elided || !fits || !(scrolls || clip.contains_rect(area)) {
                self.faults.push(format!("{place}: {:?} is cut off", words.text));
            }
            let shown = area.intersect(clip);
            let under =
                all[..index].iter().find(|other| other.area.intersect(other.clip).intersect(shown).is_positive());
            self.faults.extend(under.map(|other| format!("{place}: {:?} lies over {:?}", words.text, other.text)));
        }
    }

    /// Opens something with the button of this id, inspects it, and goes back.
    fn visit(&mut self, id: &str) {
        self.rig.click(id);
        self.inspect(id, false);
        self.rig.tap(KeyCode::Escape);
    }

    fn menus(&mut self) {
        self.inspect("menu", false);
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
        self.inspect("dojo", false);
        ["trials", "learn", "save-as"].into_iter().for_each(|id| self.visit(id));
        self.rig.tap(KeyCode::Escape);
    }

    fn replays(&mut self) {
        crate::library::stocked(&mut self.rig, &[("2026-01-02-030405-solo.replay", crate::library::MATCH)]);
        self.inspect("library", false);
        ["rename", "delete", "sample-combo"].into_iter().for_each(|id| self.visit(id));
        self.rig.click("sample-match");
        self.rig.tap(KeyCode::ArrowRight);
        self.rig.until(|rig| rig.get::<Stage>().graded.is_some());
        self.inspect("theatre", true);
        self.visit("take-over");
        self.rig.tap(KeyCode::Escape);
        self.rig.tap(KeyCode::Escape);
        self.rig.click("record-title");
        self.rig.until_seen(&text("record-everything"));
        self.inspect("record", true);
        self.rig.click("record-memory");
        self.inspect("the rival's memory", true);
        self.rig.tap(KeyCode::Escape);
    }

    fn battles(&mut self) {
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        self.rig.send(StartMatch(Against::Host { port, password: None, rules: Ruleset::CLASSIC }));
        self.rig.until_seen(&text("copy"));
        self.inspect("hosting", false);
        self.rig.send(StartMatch(Against::Computer { level: Level::Normal, rules: Ruleset::ARCADE }));
        self.rig.until_phase(Phase::is_placing);
        self.inspect("placing", false);
        self.rig.start_battle();
        self.rig.taps(&[KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyJ]);
        self.rig.until(|rig| rig.get::<Live>().status.combo_note.is_some());
        self.inspect("battle", false);
        self.visit("menu");
        crate::battle::resign(&mut self.rig);
        self.rig.until(|rig| rig.get::<Stage>().now > rig.state().ending.unwrap().at + CELEBRATION);
        self.inspect("result", true);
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
