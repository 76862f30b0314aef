//! What the record and the library share: cards over the sea, a row for a match, and a welcome while there is none.

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, Response, RichText, Ui, pos2, vec2};
use jiff::Timestamp;

use crate::battle::{Outcome, Ruleset};
use crate::game::character::Character;
use crate::game::messages::Back;
use crate::game::page::Page;
use crate::game::widgets::faces::Mood;
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::{Controls, Fit, KeyboardFocus, Sizing, Steady, pictures};
use crate::game::{Profile, theme};
use crate::sentences::Describe;
use crate::session::Against;
use crate::text::{day, local_time, tr};

/// The most room that the cards take. In a larger window the sea shows around them.
const LARGEST: egui::Vec2 = vec2(1120.0, 860.0);
pub const GAP: f32 = 10.0;
const CARD_PADDING: f32 = 14.0;
/// The room round a card on a phone, and inside its edge.
const PHONE_GAP: f32 = 6.0;
/// The height of the tallest content that [`welcome`] shows.
const WELCOME_HEIGHT: f32 = 560.0;

pub const ROW_HEIGHT: f32 = 52.0;
const ROW_PADDING: f32 = 10.0;
const FACE_RADIUS: f32 = 19.0;
/// A row that is narrower than this has a smaller face.
const NARROW_ROW: f32 = 290.0;
const SMALL_FACE_RADIUS: f32 = 15.0;
/// The room at the right of a row for its result and its date.
const RESULT_WIDTH: f32 = 96.0;
/// A row at least this wide also has a picture of its rules.
const WIDE_ROW: f32 = 560.0;
const PICTURE: egui::Vec2 = vec2(72.0, 36.0);

/// Draws the top bar and the sea, and gives the room for cards.
pub fn frame(ui: &mut Ui, page: &mut Page, title: String, hint: String) -> Rect {
    if panels::top(ui, &Heading::new("Batalla Naval", title, hint), Some(tr!("menu"))) {
        page.send(Back);
    }
    room_on_the_sea(ui, page)
}

/// Draws the sea under the top bar, and gives the room for cards.
pub fn room_on_the_sea(ui: &Ui, page: &mut Page) -> Rect {
    let gap = if ui.is_phone() { PHONE_GAP } else { GAP };
    let below = ui.available_rect_before_wrap();
    page.sea(ui);
    Rect::from_center_size(below.center(), below.shrink(gap).size().min(LARGEST))
}

/// A card that fills `area`.
pub fn card(ui: &mut Ui, id: &str, area: Rect, content: impl FnOnce(&mut Ui)) {
    ui.painter().add(panels::card_frame().paint(area));
    let padding = if ui.is_phone() { PHONE_GAP } else { CARD_PADDING };
    let inside = ui.named_child(id).max_rect(area.shrink(padding));
    content(&mut ui.new_child(inside.layout(egui::Layout::top_down(egui::Align::Min))));
}

/// The screen while it has nothing to list: the `promise` of what will be here, "Play", and any `more` buttons.
pub fn welcome(
    page: &mut Page,
    profile: &Profile,
    title: String,
    promise: String,
    more: impl FnOnce(&mut Ui, &mut Page),
) {
    let ui = &mut page.window();
    panels::left(ui, |ui| {
        ui.add_space(panels::spare_height(ui, WELCOME_HEIGHT) / 2.0);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.label(RichText::new(title).font(theme::loud(28.0)).color(theme::ACCENT));
        });
        ui.paragraph(promise, theme::TEXT);
        ui.add_space(4.0);
        if ui.hero(&tr!("menu-play"), 60.0).default_focus().clicked() {
            page.start_with_random_fleet(Against::Computer {
                level: profile.settings.level,
                rules: profile.settings.rules,
            });
        }
        more(ui, page);
        page.on(ui.plain(tr!("back")), Back);
    });
    page.deck(ui);
}

/// A row of a list: a face at the left, a title over a detail beside it, and a result over a footnote at the right.
pub struct Row {
    pub face: Character,
    pub mood: Mood,
    pub title: String,
    pub detail: String,
    pub result: String,
    pub result_colour: Color32,
    pub footnote: String,
    pub rules: Option<Ruleset>,
}

impl Row {
    /// A row with nothing at its right.
    pub fn new(face: Character, title: String, detail: String) -> Self {
        Self {
            face,
            mood: Mood::Calm,
            title,
            detail,
            result: String::new(),
            result_colour: theme::TEXT,
            footnote: String::new(),
            rules: None,
        }
    }

    /// Adds the player's result. The face is the opponent's, so it is glad when the player lost.
    pub fn with_outcome(self, outcome: Outcome) -> Self {
        let mood = match outcome {
            Outcome::Won => Mood::Hurt,
            Outcome::Lost => Mood::Glad,
            Outcome::Draw | Outcome::Unfinished => Mood::Calm,
        };
        Self { mood, result: outcome.describe(), result_colour: colour_of(outcome), ..self }
    }

    /// Shows it as a button.
    pub fn show(&self, ui: &mut Ui, selected: bool) -> Response {
        let spoken = [&self.title, &self.detail, &self.result, &self.footnote].map(String::as_str).join(", ");
        ui.tile(selected, ROW_HEIGHT, &spoken, |painter, area| self.paint(painter, area))
    }

    fn paint(&self, painter: &Painter, area: Rect) {
        let inside = area.shrink2(vec2(ROW_PADDING, 0.0));
        let upper = inside.center().y - 9.0;
        let lower = inside.center().y + 11.0;
        let face_radius = if area.width() < NARROW_ROW { SMALL_FACE_RADIUS } else { FACE_RADIUS };
        self.face.portrait(painter, inside.left_center() + vec2(face_radius, 0.0), face_radius, self.mood);

        let write_right = |y, text: &str, font, colour| {
            painter.fitted(pos2(inside.right(), y), Align2::RIGHT_CENTER, text, font, colour, RESULT_WIDTH).left()
        };
        let mut upper_end = write_right(upper, &self.result, theme::loud(16.0), self.result_colour);
        let mut lower_end = write_right(lower, &self.footnote, theme::regular(12.0), theme::QUIET);
        if let Some(preset) = self.rules.and_then(Ruleset::preset)
            && area.width() >= WIDE_ROW
        {
            let middle = pos2(inside.right() - RESULT_WIDTH - ROW_PADDING - PICTURE.x / 2.0, inside.center().y);
            let picture = Rect::from_center_size(middle, PICTURE);
            pictures::preset(painter, picture, preset);
            upper_end = picture.left();
            lower_end = picture.left();
        }

        let start = inside.left() + 2.0 * face_radius + ROW_PADDING;
        let write_left = |y, text: &str, font, colour, end: f32| {
            painter.fitted(pos2(start, y), Align2::LEFT_CENTER, text, font, colour, end - start - ROW_PADDING);
        };
        write_left(upper, &self.title, theme::bold(15.0), theme::TEXT, upper_end);
        write_left(lower, &self.detail, theme::regular(12.0), theme::QUIET, lower_end);
    }
}

pub fn colour_of(outcome: Outcome) -> Color32 {
    match outcome {
        Outcome::Won => theme::GOOD,
        Outcome::Lost => theme::ALARM,
        Outcome::Draw | Outcome::Unfinished => theme::QUIET,
    }
}

/// The rules of a match, and how long it lasted.
pub fn rules_and_turns(rules: Ruleset, turns: usize) -> String {
    if turns == 0 {
        rules.describe()
    } else {
        format!("{} · {}", rules.describe(), tr!("match-list-turns", turns = turns))
    }
}

/// "Today, 18:05", "Yesterday, 09:30", or else the date.
pub fn when(unix_seconds: i64) -> String {
    let moment = local_time(unix_seconds);
    let today = local_time(Timestamp::now().as_second()).date();
    let time = moment.strftime("%H:%M").to_string();
    if moment.date() == today {
        tr!("match-list-today", time = time)
    } else if today.yesterday().is_ok_and(|yesterday| moment.date() == yesterday) {
        tr!("match-list-yesterday", time = time)
    } else {
        day(unix_seconds)
    }
}
