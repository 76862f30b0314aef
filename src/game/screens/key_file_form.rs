//! The key-sequence generator: type or click keys, and see the file's bytes as they change.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::dialogs::{Save, choose_format};
use crate::game::Watch;
use crate::game::messages::Back;
use crate::game::page::{AddPage, Page};
use crate::game::widgets::panels::{self, Heading};
use crate::game::widgets::{Controls, KeyboardFocus, Sizing, keys};
use crate::game::{Profile, Screen, theme};
use crate::keys::{COMBO_WINDOW, ComboBook, Key, Sequence, parse_duration, spell};
use crate::replay::{self, Format, Opened, Replay};
use crate::sentences::Describe;
use crate::text::tr;

/// The most characters in the field for the keys.
const TEXT_LIMIT: usize = 500;
const SUGGESTED_DURATIONS: [&str; 4] = ["400", "1000", "2000", "5000"];
/// The most bytes of one section that are spelled out.
const BYTES_SHOWN: usize = 96;
/// The most characters that are listed as skipped for naming no key.
const SKIPPED_SHOWN: usize = 12;
/// The most characters in the field for the duration.
const DURATION_LIMIT: usize = 20;
/// This many combos have a button that adds their keys.
const COMBO_BUTTONS: usize = 6;
/// The room in the table for a section's offset and its description.
const BESIDE_BYTES: f32 = 300.0;
/// The sections of a file take these in turn.
const SECTION_COLOURS: [egui::Color32; 6] =
    [theme::PRESS, theme::GOOD, theme::QUIET, theme::ACCENT, theme::ALARM, theme::TEXT];

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::KeyFileForm, show);
}

/// What the player has typed and chosen so far.
struct Draft {
    keys: String,
    duration: String,
    format: Format,
}

impl Default for Draft {
    fn default() -> Self {
        Self { keys: "WWAASSJJK".into(), duration: "2000".into(), format: default() }
    }
}

impl Draft {
    /// The file's bytes and what they hold, or what is wrong with the draft.
    fn file(&self, keys: &[Key], combos: &ComboBook) -> Result<(Vec<u8>, Opened), String> {
        if keys.is_empty() {
            return Err(tr!("create-no-keys"));
        }
        let duration = parse_duration(&self.duration).map_err(|error| error.describe())?;
        let bytes =
            replay::encode(&Replay::spread(keys, duration, combos), self.format).map_err(|error| error.describe())?;
        let opened = replay::decode(&bytes, combos).map_err(|error| error.describe())?;
        Ok((bytes, opened))
    }
}

fn show(mut page: Page, profile: Res<Profile>, mut draft: Local<Draft>) {
    let ui = &mut page.window();
    let hint = if ui.is_touch() { tr!("touch-generator-hint") } else { tr!("generator-hint") };
    if panels::top(ui, &Heading::new("Batalla Naval", tr!("generator"), hint), Some(tr!("back"))) {
        page.send(Back);
    }
    let sequence = profile.combos.sequence(&draft.keys);
    let file = match &sequence {
        Ok(sequence) => draft.file(&sequence.keys, &profile.combos),
        Err(fault) => Err(fault.describe()),
    };
    let Sequence { keys, skipped } = sequence.unwrap_or_default();
    let show_file = |ui: &mut Ui| match &file {
        Ok((bytes, opened)) => structure(ui, bytes, opened),
        Err(fault) => ui.paragraph(fault, theme::ALARM),
    };
    let mut show_form = |ui: &mut Ui| {
        edit_keys(ui, &mut draft.keys, &keys, &profile.combos);
        if !skipped.is_empty() {
            let characters: Vec<String> =
                skipped.iter().take(SKIPPED_SHOWN).map(|character| character.escape_debug().to_string()).collect();
            ui.paragraph(
                tr!("create-skipped", count = skipped.len(), characters = characters.join(" ")),
                theme::ACCENT,
            );
        }
        if draft.keys.contains(' ') && keys.contains(&Key::Space) {
            ui.paragraph(tr!("generator-spaces"), theme::ACCENT);
        }
        ui.caption(&tr!("generator-duration"));
        ui.field(&mut draft.duration, "1.5 s", DURATION_LIMIT);
        let mut duration: &str = &draft.duration;
        ui.choice(&mut duration, &SUGGESTED_DURATIONS, |millis| format!("{millis} ms"));
        draft.duration = duration.to_owned();
        choose_format(ui, &mut draft.format);
        ui.add_enabled_ui(file.is_ok(), |ui| {
            panels::side_by_side(ui, |[left, right]| {
                let play = left.primary(tr!("transport-play-plain"));
                let save = right.plain(tr!("save-as"));
                let Ok((_, opened)) = &file else { return };
                if play.clicked() {
                    page.send(Watch::new(opened.replay.clone()).then_return());
                }
                if save.clicked() {
                    page.send(Save {
                        format: draft.format,
                        ..Save::new(opened.replay.clone(), &tr!("generator-file"))
                    });
                }
            });
        });
    };
    if ui.is_upright() {
        panels::middle(ui, |ui| {
            panels::scrolling(ui, |ui| {
                show_form(ui);
                show_file(ui);
            });
        });
    } else {
        panels::left(ui, show_form);
        panels::middle(ui, |ui| panels::scrolling(ui, show_file));
    }
}

fn edit_keys(ui: &mut Ui, text: &mut String, keys: &[Key], combos: &ComboBook) {
    ui.caption(&tr!("generator-keys"));
    let field = ui.field(text, "WWAASSJJK, Hadouken", TEXT_LIMIT).default_focus();
    let mut added: Vec<Key> = Vec::new();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        for key in Key::ALL {
            if keys::button(ui, key, key.name(), false, egui::Sense::click()).clicked() {
                added.push(key);
            }
        }
        ui.end_row();
        for combo in combos.iter().take(COMBO_BUTTONS) {
            if ui.plain(&combo.name).clicked() {
                added.extend(&combo.keys);
            }
        }
    });
    if !added.is_empty() && text.len() < TEXT_LIMIT {
        *text = spell(&[keys, &added].concat());
        // A field that has forgotten its caret puts it at the end.
        egui::TextEdit::store_state(ui.ctx(), field.id, default());
    }
    panels::side_by_side(ui, |[left, right]| {
        if left.plain(tr!("generator-undo")).clicked() {
            *text = spell(&keys[..keys.len().saturating_sub(1)]);
        }
        if right.plain(tr!("clear")).clicked() {
            text.clear();
        }
    });
}

/// What is shown of one section of the file.
struct SectionLine {
    offset: String,
    description: String,
    digits: String,
    colour: egui::Color32,
}

fn section_lines(bytes: &[u8], opened: &Opened) -> Vec<SectionLine> {
    let mut lines = Vec::new();
    for (section, colour) in opened.sections.iter().zip(SECTION_COLOURS.into_iter().cycle()) {
        let part = &bytes[section.bytes.clone()];
        let mut digits = replay::hex(&part[..part.len().min(BYTES_SHOWN)]);
        if part.len() > BYTES_SHOWN {
            digits += " …";
        }
        let offset = format!("{:#06X}", section.bytes.start);
        lines.push(SectionLine { offset, description: section.part.describe(), digits, colour });
    }
    lines
}

fn section_table(ui: &mut Ui, lines: Vec<SectionLine>) {
    let room = ui.available_width() - BESIDE_BYTES;
    egui::Grid::new("structure").spacing([18.0, 12.0]).min_row_height(0.0).show(ui, |ui| {
        for title in [tr!("structure-offset"), tr!("structure-description"), tr!("structure-content")] {
            ui.label(RichText::new(title).size(13.0).color(theme::QUIET));
        }
        ui.end_row();
        for line in lines {
            ui.label(RichText::new(line.offset).font(egui::FontId::monospace(15.0)));
            ui.label(RichText::new(line.description).color(line.colour));
            ui.label(ui.painter().layout(line.digits, egui::FontId::monospace(15.0), line.colour, room));
            ui.end_row();
        }
    });
}

/// A phone is too narrow for the table, so each section's bytes are under its description.
fn section_list(ui: &mut Ui, lines: Vec<SectionLine>) {
    ui.vertical(|ui| {
        for line in lines {
            ui.note(format!("{} · {}", line.offset, line.description));
            ui.add_space(-theme::SPACING / 2.0);
            ui.label(RichText::new(line.digits).font(egui::FontId::monospace(15.0)).color(line.colour));
        }
    });
}

/// The sections of the file, and the combos that it holds.
fn structure(ui: &mut Ui, bytes: &[u8], opened: &Opened) {
    ui.caption(&tr!("create-size", bytes = bytes.len()));
    let lines = section_lines(bytes, opened);
    if ui.is_phone() {
        section_list(ui, lines);
    } else {
        section_table(ui, lines);
    }
    let combos: Vec<&str> = opened.replay.keys.combos().iter().map(|combo| &*combo.name).collect();
    ui.caption(&tr!("combos"));
    if combos.is_empty() {
        ui.note(tr!("generator-no-combos", limit = COMBO_WINDOW));
    } else {
        ui.paragraph(combos.join(", "), theme::ACCENT);
    }
}
