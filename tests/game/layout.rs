//! A tour of every screen, in which nothing may be cut off, lie over something else, or be too small for a finger.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::Rect;
use bnv2::battle::{Level, Ruleset, Side, Weapon};
use bnv2::duel::{Intent, Phase};
use bnv2::game::hunt::FinishedHunt;
use bnv2::game::messages::{Back, PlaybackControl, PlayerIntent, StartMatch, Stride};
use bnv2::game::network::Live;
use bnv2::game::puzzles::TryMistakes;
use bnv2::game::stage::{AFTERMATH, CELEBRATION};
use bnv2::game::{Layout, Overlay, Profile, Screen, Stage, WindowShape};
use bnv2::hunt::Request;
use bnv2::keys::ComboBook;
use bnv2::session::{Against, Handle, Plan, Session};
use bnv2::text::Language;
use test_support::{free_port, poll};

use crate::controls::Drawn;
use crate::fingers::{BETWEEN_TAPS, SIDEWAYS, UPRIGHT};
use crate::rig::{Rig, sector, text};
use crate::{hunts, voyage};

const FINGER_TARGET: f32 = 44.0;
/// What rounding to whole pixels may add to a size, or take from it.
const ROUNDING: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Mouse,
    Finger,
}

struct Tour {
    rig: Rig,
    hand: Hand,
    /// What its pictures' names begin with.
    name: String,
    stops: usize,
    faults: Vec<String>,
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.shrink(ROUNDING).intersect(other).is_positive()
}

/// Each text that is cut off, or that lies over another.
fn faults_of_text(rig: &Rig) -> Vec<String> {
    let mut faults = Vec::new();
    let all = rig.words();
    let may_scroll = !rig.get::<Drawn>().scroll_bars.is_empty();
    for (index, words) in all.iter().enumerate() {
        let area = words.area.shrink(1.0);
        let clip = words.clip;
        let fits_in_width = clip.x_range().contains(area.left()) && clip.x_range().contains(area.right());
        let fits_in_height = may_scroll || clip.contains_rect(area);
        if words.elided || !fits_in_width || !fits_in_height {
            faults.push(format!("{:?} is cut off", words.text));
        }
        let shown = area.intersect(clip);
        let under = all[..index].iter().find(|other| other.area.intersect(other.clip).intersect(shown).is_positive());
        if let Some(other) = under {
            faults.push(format!("{:?} lies over {:?}", words.text, other.text));
        }
    }
    faults
}

/// Each control that is smaller than `least`, runs out of the window or of its card, or lies over another or a board.
fn faults_of_controls(drawn: &Drawn, boards: &[Rect], least: f32) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, control) in drawn.controls.iter().enumerate() {
        let mut note = |fault: &str| faults.push(format!("the control {:?} {fault}", control.name));
        let size = control.area.size();
        if size.min_elem() < least - ROUNDING {
            note(&format!("is only {size:?}"));
        }
        let may_scroll = drawn.scroll_bar_of(control).is_some();
        let is_cut_in_height = control.shown.height() < size.y - ROUNDING && !may_scroll;
        if is_cut_in_height || control.shown.width() < size.x - ROUNDING {
            note("is cut off");
        }
        let is_partly_on = |card: &Rect| overlap(control.shown, *card) && !card.contains_rect(control.shown);
        if drawn.cards.iter().any(is_partly_on) {
            note("runs out of its card");
        }
        if boards.iter().any(|&board| overlap(control.shown, board)) {
            note("lies over a board");
        }
        if let Some(other) = drawn.controls[..index].iter().find(|other| overlap(control.shown, other.shown)) {
            note(&format!("lies over {:?}", other.name));
        }
    }
    faults
}

/// Each card or board that runs out of the window, or lies over another.
fn faults_of_cards(cards_and_boards: &[Rect], window: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, &area) in cards_and_boards.iter().enumerate() {
        if !window.expand(ROUNDING).contains_rect(area) {
            faults.push(format!("the card or board at {area:?} runs out of the window"));
        }
        if let Some(other) = cards_and_boards[..index].iter().find(|&&other| overlap(area, other)) {
            faults.push(format!("the card or board at {area:?} lies over the one at {other:?}"));
        }
    }
    faults
}

impl Tour {
    fn is_phone(&mut self) -> bool {
        WindowShape::of(self.rig.context().viewport_rect().size()) != WindowShape::Wide
    }

    /// Runs frames until the text has stayed the same for a few. What is read in the background may arrive in any
    /// frame, and its scroll bar comes only in a later one.
    fn wait_for_layout(&mut self) {
        let is_laid_out = poll(|| {
            let before = self.rig.texts().join("\n");
            self.rig.settle();
            (self.rig.texts().join("\n") == before).then_some(())
        });
        assert!(is_laid_out.is_some(), "the screen never comes to rest: {:?}", self.rig.texts());
    }

    /// Notes all that is wrong with what is on screen.
    fn inspect(&mut self, place: &str) {
        self.wait_for_layout();
        assert!(self.rig.words().len() > 1, "{place} shows nothing");
        let window = self.rig.context().viewport_rect();
        let least = if self.hand == Hand::Finger || self.is_phone() { FINGER_TARGET } else { 0.0 };
        let drawn = self.rig.get::<Drawn>();
        assert!(!drawn.controls.is_empty(), "{place} has no controls");
        let mut boards = Vec::new();
        if matches!(self.rig.screen(), Screen::Battle | Screen::HuntResult | Screen::Theatre | Screen::Puzzle)
            && !drawn.is_dialog
        {
            boards.extend(self.rig.get::<Layout>().boards.iter().copied().filter(Rect::is_positive));
        }
        let mut faults = faults_of_text(&self.rig);
        faults.extend(faults_of_controls(drawn, &boards, least));
        faults.extend(faults_of_cards(&[drawn.cards.as_slice(), &boards].concat(), window));
        self.faults.extend(faults.iter().map(|fault| format!("{}, {place}: {fault}", self.name)));
        self.photograph(place);
    }

    fn photograph(&mut self, place: &str) {
        self.stops += 1;
        self.rig.take_picture(&format!("{}-{:02}-{place}", self.name, self.stops));
    }

    /// Taps or clicks the control that is named by the text with this id.
    #[track_caller]
    fn press(&mut self, id: &str) {
        self.press_words(&text(id));
    }

    #[track_caller]
    fn press_words(&mut self, words: &str) {
        if self.hand == Hand::Finger {
            return self.rig.tap_words(words);
        }
        self.rig.until(|rig| rig.control(words).is_some());
        let control = self.rig.control(words).unwrap();
        self.rig.click_at(control.area.center(), MouseButton::Left);
    }

    /// Opens something with the button of this id, inspects it, and goes back.
    #[track_caller]
    fn visit(&mut self, id: &str) {
        self.press(id);
        self.inspect(id);
        self.rig.send(Back);
    }

    /// The same for a button that a phone keeps in the dialog which the button `more` opens.
    #[track_caller]
    fn visit_behind(&mut self, more: &str, id: &str) {
        if self.is_phone() {
            self.press(more);
        }
        self.visit(id);
    }

    fn go(&mut self, screen: Screen) {
        self.rig.app.insert_resource(NextState::Pending(screen));
        self.rig.settle();
    }

    /// Makes a Hadouken, whose keys are D, S, D and J.
    fn make_a_combo(&mut self) {
        match self.hand {
            Hand::Finger => crate::touch::swipe_a_hadouken(&mut self.rig),
            Hand::Mouse => self.rig.taps(&[KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyJ]),
        }
    }

    fn menus(&mut self) {
        use Screen::*;
        for screen in [MoreMenu, SoloSetup, HostSetup, Join, Students, ClassicSetup, KeyFileForm, Library, Record, Menu]
        {
            self.go(screen);
            self.inspect(&format!("{screen:?}"));
        }
        for overlay in [Overlay::Help, Overlay::Settings] {
            self.rig.app.insert_resource(NextState::Pending(overlay));
            self.inspect(&format!("{overlay:?}"));
            self.press("close");
        }
    }

    fn dojo(&mut self) {
        self.go(Screen::Dojo);
        self.make_a_combo();
        self.inspect("dojo");
        for id in ["learn", "save-as"] {
            self.visit(id);
        }
        self.press("trials");
        self.inspect("trials");
        self.press_words("Hadouken");
        self.make_a_combo();
        self.inspect("trial");
        self.go(Screen::Menu);
    }

    fn library(&mut self) {
        crate::library::put_in_library(&self.rig, &[("2026-01-02-030405-solo.replay", crate::library::MATCH)]);
        self.go(Screen::Library);
        self.rig.until_seen(&text("column-name"));
        self.inspect("library");
        for id in ["rename", "delete"] {
            if self.hand == Hand::Finger || self.is_phone() {
                self.press("more");
                self.inspect("recording");
            }
            self.visit(id);
        }
        if self.is_phone() {
            self.visit("library-more");
        }
        self.visit_behind("library-more", "sample-combo");
    }

    fn theatre(&mut self) {
        if self.is_phone() {
            self.press("library-more");
        }
        self.press("sample-arcade");
        for _ in 0..4 {
            self.rig.send(PlaybackControl::StepOn(Stride::Shot));
        }
        self.rig.until(|rig| rig.get::<Stage>().graded.is_some());
        self.inspect("theatre");
        if self.is_phone() {
            self.press("theatre-review");
            self.inspect("decisions");
            self.visit("review-tab-summary");
            self.visit("more");
        }
        self.visit_behind("more", "take-over");
        self.visit_behind("more", "export");
    }

    fn battles(&mut self) {
        let port = free_port();
        self.rig.send(StartMatch(Against::Host { port, password: None, rules: Ruleset::CLASSIC }));
        self.rig.until_seen(&text("copy"));
        self.inspect("hosting");
        // A guest who left too soon would be announced over the next match.
        let _guest = self.chat_with_a_guest(port);
        self.rig.send(StartMatch(Against::Computer { level: Level::NORMAL, rules: Ruleset::ARCADE }));
        self.rig.until(|rig| rig.state().setup.rules == Ruleset::ARCADE);
        self.rig.until_phase(Phase::is_placing);
        self.inspect("placing");
        self.rig.send(PlayerIntent(Intent::Shuffle));
        self.rig.until_phase(|phase| phase == Phase::Confirming);
        self.press("placing-start");
        self.rig.until_phase(|phase| phase == Phase::YourTurn);
        self.make_a_combo();
        self.rig.until(|rig| rig.get::<Live>().status.combo_note.is_some());
        self.inspect("battle");
        if self.hand == Hand::Finger {
            self.aim_and_fire();
        }
        self.visit("menu");
        if self.is_phone() {
            self.visit_behind("menu", "battle-details");
        }
        self.press("menu");
        self.visit("pause-resign");
        self.rig.send(PlayerIntent(Intent::Resign));
        self.rig.until(|rig| rig.state().ending.is_some_and(|ending| rig.get::<Stage>().now > ending.at + CELEBRATION));
        self.inspect("result");
    }

    fn chat_with_a_guest(&mut self, port: u16) -> Handle {
        let against = Against::Join { address: format!("127.0.0.1:{port}"), password: None };
        let plan = Plan { name: "Bruno".into(), ..self.rig.get::<Profile>().plan(against) };
        let guest = Session::open(plan, ComboBook::built_in()).unwrap().spawn(false, || {});
        self.rig.until(|rig| rig.state().opponent == "Bruno");
        guest.send(Intent::Shuffle);
        self.rig.send(PlayerIntent(Intent::Shuffle));
        self.rig.send(PlayerIntent(Intent::Ready));
        guest.send(Intent::Say("hola".into()));
        self.rig.until_seen("hola");
        self.photograph("toasts");
        // A wide window keeps the line in view. On a phone it is a toast, as the news of Bruno is everywhere.
        let is_phone = self.is_phone();
        self.rig.until(|rig| !rig.sees("Bruno ") && rig.sees(": hola") != is_phone);
        self.inspect("online");
        if self.is_phone() {
            self.visit("chat-new");
        }
        guest
    }

    fn aim_and_fire(&mut self) {
        self.rig.pass(BETWEEN_TAPS);
        let at = self.rig.middle_of(Side::Opponent, sector(6, 3));
        self.rig.touch(TouchPhase::Started, at);
        self.rig.until(|rig| rig.get::<Stage>().view.cursor == sector(6, 3));
        self.photograph("aiming");
        self.rig.touch(TouchPhase::Ended, at);
        self.rig.until(|rig| rig.get::<Stage>().landed().next().is_some());
    }

    fn voyage(&mut self) {
        self.go(Screen::Voyage);
        self.rig.until(|rig| rig.control(&text("voyage-fight")).is_some());
        self.inspect("harbour");
        voyage::win_a_battle(&self.rig);
        self.go(Screen::Menu);
        self.go(Screen::Voyage);
        self.rig.until_seen(&text("voyage-choose-reward"));
        self.inspect("rewards");

        let [sonar, guard] = ["sonar", "smokescreen"].map(|id| Weapon::named(id).unwrap());
        voyage::fight_carrying(&mut self.rig, &["sonar", "smokescreen"], sonar.cost() + guard.cost());
        self.rig.send(PlayerIntent(Intent::Arm(sonar)));
        self.rig.until(|rig| rig.get::<Stage>().view.armed.is_some());
        self.wait_for_stillness();
        self.inspect("armed");
        let ship = voyage::voyage(&self.rig).next_battle().unwrap().fleet.sectors().iter().last().unwrap();
        self.rig.send(PlayerIntent(Intent::Fire(ship)));
        self.rig.send(PlayerIntent(Intent::Arm(guard)));
        self.rig.until(|rig| rig.state().is_guarded(Side::Player));
        self.wait_for_stillness();
        self.inspect("guarded");
        self.rig.send(PlayerIntent(Intent::Resign));
        self.press("voyage-to-chart");
        self.rig.until(|rig| rig.control(&text("voyage-again")).is_some());
        self.inspect("lost");
    }

    /// Waits until nothing is being called out over the boards.
    fn wait_for_stillness(&mut self) {
        let still_at = self.rig.get::<Stage>().now + AFTERMATH;
        self.rig.until(|rig| rig.get::<Stage>().now > still_at);
    }

    fn hunts(&mut self) {
        self.go(Screen::Hunts);
        self.inspect("hunts");
        let fleet = hunts::start(&mut self.rig, Request::Daily(hunts::past_day()));
        self.wait_for_stillness();
        self.inspect("hunt");
        hunts::fire(&mut self.rig, (!fleet.sectors()).iter().take(6));
        self.rig.until(|rig| rig.get::<Stage>().ghost.as_ref().is_some_and(|it| !it.is_moving(rig.get::<Stage>().now)));
        self.inspect("hunting");
        hunts::finish(&mut self.rig, &fleet, 0);
        self.press("hunt-skip-race");
        self.rig.until(|rig| rig.get::<FinishedHunt>().review.is_some());
        self.inspect("hunt-result");
        self.visit("hunt-challenge");
        self.visit("hunt-review");
    }

    fn record(&mut self) {
        self.go(Screen::Record);
        self.rig.until_seen(&text("record-everything"));
        self.inspect("record");
        self.press("record-everything");
        self.inspect("matches");
        if self.is_phone() {
            self.press("back");
        }
        self.press("record-memory");
        self.inspect("memory");
    }

    fn puzzles(&mut self) {
        self.go(Screen::Menu);
        self.rig.send(TryMistakes(crate::puzzles::hoarded_meter().events));
        self.rig.until_seen(&text("puzzle-task"));
        self.inspect("puzzle");
        self.rig.pass(BETWEEN_TAPS);
        self.rig.send(PlayerIntent(Intent::Fire(sector(0, 9))));
        self.inspect("marking");
        self.rig.pass(BETWEEN_TAPS);
        self.press("puzzle-next");
        self.rig.pass(BETWEEN_TAPS);
        self.press("puzzle-give-up");
        self.inspect("answer");
        self.rig.send(Back);
        self.rig.until_seen(&text("puzzles-more"));
        self.inspect("puzzles");
    }
}

fn tour(language: &str, (width, height): (f32, f32), scale: u8, hand: Hand) -> Vec<String> {
    let mut rig = Rig::new(Screen::Menu);
    rig.app.world_mut().resource_mut::<Profile>().speak(Language::named(language).unwrap());
    rig.app.world_mut().resource_mut::<Profile>().settings.scale = scale;
    rig.resize(width, height);
    let mut name = format!("{width}x{height}-{language}");
    if hand == Hand::Finger {
        rig.use_a_finger();
        name += "-touch";
    }
    let mut tour = Tour { rig, hand, name, stops: 0, faults: Vec::new() };
    tour.menus();
    tour.dojo();
    tour.library();
    tour.theatre();
    tour.battles();
    tour.record();
    tour.voyage();
    tour.hunts();
    tour.puzzles();
    tour.faults
}

#[track_caller]
fn assert_everything_fits(languages: &[&str], size: (f32, f32), scale: u8, hand: Hand) {
    let faults: Vec<String> = languages.iter().flat_map(|language| tour(language, size, scale, hand)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn everything_fits_on_an_upright_phone() {
    assert_everything_fits(&["en", "es"], UPRIGHT, 100, Hand::Finger);
}

#[test]
fn everything_fits_on_a_phone_on_its_side() {
    assert_everything_fits(&["en", "es"], SIDEWAYS, 100, Hand::Finger);
}

#[test]
fn everything_fits_on_an_upright_tablet() {
    assert_everything_fits(&["en", "es"], (820.0, 1180.0), 100, Hand::Finger);
}

#[test]
fn everything_fits_on_a_tablet_on_its_side() {
    assert_everything_fits(&["es"], (1024.0, 700.0), 100, Hand::Finger);
}

#[test]
fn everything_fits_at_1280_by_720() {
    assert_everything_fits(&["en", "es"], (1280.0, 720.0), 100, Hand::Mouse);
}

#[test]
fn everything_fits_at_800_by_600() {
    assert_everything_fits(&["es"], (800.0, 600.0), 100, Hand::Mouse);
}

#[test]
fn everything_fits_at_the_largest_scale() {
    assert_everything_fits(&["es"], (1280.0, 720.0), 150, Hand::Mouse);
}

#[test]
fn everything_fits_at_4k() {
    assert_everything_fits(&["es"], (3840.0, 2160.0), 100, Hand::Mouse);
}
