//! Some matches of the record that belong together, and the card that shows them.

use std::cmp::Ordering;

use bevy_egui::egui::{self, Align2, RichText, ScrollArea, Sense, Ui, vec2};
use egui_plot::{Line, Plot, Points};

use crate::battle::{Level, Ruleset};
use crate::career::{Friend, Opponent, Played, Record, Score, Standing};
use crate::game::character::Character;
use crate::game::messages::{Alert, Open};
use crate::game::page::Page;
use crate::game::screens::match_list::{self, Row};
use crate::game::widgets::{Controls, Fit, Sizing, spoken};
use crate::game::{Screen, theme};
use crate::sentences::Describe;
use crate::sentences::battle::explain_rules;
use crate::session::Against;
use crate::text::tr;

/// How many of the latest reviewed matches the plot covers.
const PLOTTED: usize = 20;
const PLOT_HEIGHT: f32 = 96.0;
/// The plot shows each match's judgement: the review's score for the player, from 0 to 100. Its axis runs this far past
/// both ends, so that no point is cut in half.
const PLOT_MARGIN: f64 = 12.0;
/// With less room than this below the totals, the plot gives way to the list of matches.
const ROOM_FOR_A_PLOT: f32 = 280.0;
/// The height of the title.
const LINE_HEIGHT: f32 = 32.0;
/// The height of the strip of totals: wins, losses and streaks.
const TOTALS_HEIGHT: f32 = 58.0;

/// Which matches a group holds: all of them, those against one friend, or those against one level under one ruleset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Everything,
    Friend,
    Computer,
}

pub struct Group {
    pub kind: Kind,
    face: Character,
    title: String,
    detail: String,
    score: Score,
    /// The latest comes first.
    matches: Vec<Played>,
    /// The win in the fewest turns. Only a group against the computer can have one.
    best: Option<Played>,
    /// The level and the rules that "Play again" starts. Only a group against the computer has them.
    again: Option<(Level, Ruleset)>,
}

impl Group {
    /// All the matches, then each friend's, then those of each level under each set of rules.
    pub fn all(record: &Record) -> Vec<Self> {
        if record.matches.is_empty() {
            return Vec::new();
        }
        let matches: Vec<&Played> = record.matches.iter().collect();
        let detail = tr!("record-matches", matches = matches.len());
        let mut groups =
            vec![Self::new(Kind::Everything, Character::Sailor, tr!("record-everything"), detail, &matches)];
        groups.extend(record.friends().iter().map(Self::of_friend));
        groups.extend(record.standings().iter().filter_map(Self::of_standing));
        groups
    }

    fn new(kind: Kind, face: Character, title: String, detail: String, matches: &[&Played]) -> Self {
        let score = Score::of(matches.iter().copied());
        let matches = matches.iter().rev().copied().cloned().collect();
        Self { kind, face, title, detail, score, matches, best: None, again: None }
    }

    fn of_friend(friend: &Friend) -> Self {
        let score = friend.score();
        let detail = match score.won.cmp(&score.lost) {
            Ordering::Greater => tr!("record-ahead"),
            Ordering::Equal => tr!("record-even"),
            Ordering::Less => tr!("record-behind"),
        };
        Self::new(Kind::Friend, face_of(friend.opponent), friend.opponent.title(), detail, &friend.matches)
    }

    /// The group of a standing, which is the matches under one ruleset against one level or against people. It is
    /// `None` for people, who are listed by name instead.
    fn of_standing(standing: &Standing) -> Option<Self> {
        let level = standing.level?;
        let face = Character::Computer(level.face());
        let group = Self::new(Kind::Computer, face, level.describe(), standing.rules.describe(), &standing.matches);
        Some(Self { best: standing.best().cloned(), again: Some((level, standing.rules)), ..group })
    }

    /// Its row in the list of opponents.
    pub fn row(&self) -> Row {
        let result = format!("{} – {}", self.score.won, self.score.lost);
        // The description of rules that are no preset is too long for a row. The card beside the list gives it.
        let is_mix = self.again.is_some_and(|(_, rules)| rules.preset().is_none());
        let detail = if is_mix { tr!("menu-own-rules") } else { self.detail.clone() };
        Row { result, result_colour: theme::ACCENT, ..Row::new(self.face, self.title.clone(), detail) }
    }

    pub fn show(&self, ui: &mut Ui, page: &mut Page) {
        self.heading(ui, page);
        self.totals(ui);
        if let Some(best) = &self.best {
            ui.horizontal_wrapped(|ui| {
                ui.set_row_height(ui.button_height());
                let length = tr!("record-best-match", turns = best.turns, shots = best.shots);
                ui.label(RichText::new(format!("{}: {length}", tr!("record-best"))).size(13.0));
                if let Some(path) = &best.recording {
                    page.on(ui.plain(tr!("record-watch-best")), Open(path.clone()));
                }
            });
        }
        if ui.available_height() >= ROOM_FOR_A_PLOT {
            self.plot(ui);
        }
        ui.caption(&tr!("record-recent"));
        ui.spacing_mut().item_spacing.y = 4.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            match_list::ROW_HEIGHT,
            self.matches.len(),
            |ui, rows| {
                for index in rows {
                    ui.push_id(index, |ui| match_row(ui, page, &self.matches[index]));
                }
            },
        );
    }

    fn heading(&self, ui: &mut Ui, page: &mut Page) {
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if let Some((level, rules)) = self.again
                    && ui.primary(tr!("result-again")).clicked()
                {
                    page.start_with_random_fleet(Against::Computer { level, rules });
                }
                // Classic peers, which have the robot's face, are listed among the friends but cannot be invited.
                let can_be_invited = self.face == Character::Friend;
                if can_be_invited && ui.primary(tr!("menu-host")).clicked() {
                    page.navigator.go(Screen::HostSetup);
                }
                let title = match self.kind {
                    Kind::Computer => format!("{} · {}", self.title, self.detail),
                    Kind::Everything | Kind::Friend => self.title.clone(),
                };
                let line = ui.allocate_exact_size(vec2(ui.available_width(), LINE_HEIGHT), Sense::hover()).0;
                let font = theme::loud(22.0);
                ui.painter().fitted(line.left_center(), Align2::LEFT_CENTER, &title, font, theme::TEXT, line.width());
            });
        });
    }

    fn totals(&self, ui: &mut Ui) {
        let figures = [
            (self.score.won, tr!("record-won"), theme::GOOD),
            (self.score.lost, tr!("record-lost"), theme::ALARM),
            (self.score.streak, tr!("record-streak"), theme::ACCENT),
            (self.score.longest_streak, tr!("record-longest-streak"), theme::TEXT),
        ];
        let strip = ui.allocate_exact_size(vec2(ui.available_width(), TOTALS_HEIGHT), Sense::hover()).0;
        let width = strip.width() / figures.len() as f32;
        let painter = ui.painter();
        painter.rect_filled(strip, theme::ROUNDING, theme::BACKGROUND);
        for (index, (number, name, colour)) in figures.iter().enumerate() {
            let middle = strip.left_center() + vec2(width * (index as f32 + 0.5), 0.0);
            let number = number.to_string();
            painter.fitted(middle - vec2(0.0, 9.0), Align2::CENTER_CENTER, &number, theme::loud(26.0), *colour, width);
            let below = middle + vec2(0.0, 17.0);
            painter.fitted(below, Align2::CENTER_CENTER, name, theme::regular(12.0), theme::QUIET, width - 6.0);
        }
        spoken::announce(ui, "figures", || figures.map(|(number, name, _)| format!("{name}: {number}")).join(". "));
    }

    /// Plots the judgement of each recent match, in the colour of its result. It needs at least two matches.
    fn plot(&self, ui: &mut Ui) {
        let judged = self.matches.iter().filter_map(|played| Some((played.accuracy?, played.result)));
        let mut judged: Vec<_> = judged.take(PLOTTED).collect();
        if judged.len() < 2 {
            return;
        }
        judged.reverse();
        let points: Vec<[f64; 2]> =
            (1..).zip(&judged).map(|(number, (score, _))| [f64::from(number), *score]).collect();

        ui.caption(&tr!("record-plot"));
        let plot = Plot::new("trend").height(PLOT_HEIGHT).show_background(false).sense(Sense::hover());
        let plot = plot.show_axes([false, true]).show_grid([false, true]).show_x(false).show_y(false);
        let plot = plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false);
        let halves = |_| [0.0, 50.0, 100.0].map(|value| egui_plot::GridMark { value, step_size: 100.0 }).to_vec();
        plot.y_grid_spacer(halves).default_y_bounds(-PLOT_MARGIN, 100.0 + PLOT_MARGIN).show(ui, |plot| {
            plot.line(Line::new("", points.clone()).color(theme::ACCENT).width(1.5));
            for (point, (_, result)) in points.iter().zip(&judged) {
                plot.points(Points::new("", vec![*point]).color(match_list::colour_of(*result)).radius(4.0));
            }
        });
    }
}

fn match_row(ui: &mut Ui, page: &mut Page, played: &Played) {
    let detail = match_list::rules_and_turns(played.rules, played.turns);
    let row = Row::new(face_of(&played.opponent), played.opponent.title(), detail).with_outcome(played.result);
    let row = Row { footnote: match_list::when(played.began), rules: Some(played.rules), ..row };
    let rules = explain_rules(played.rules).join("\n");
    if row.show(ui, false).on_hover_text(rules).clicked() {
        match &played.recording {
            Some(path) => page.send(Open(path.clone())),
            None => page.send(Alert::Info(tr!("record-no-recording"))),
        }
    }
}

fn face_of(opponent: &Opponent) -> Character {
    match opponent {
        Opponent::Computer(level) => Character::Computer(level.face()),
        Opponent::Online(_) => Character::Friend,
        Opponent::Classic => Character::Robot,
    }
}
