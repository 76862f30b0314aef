//! Borrows the system's fonts for letters that the game's own lack, as in a name or a line of chat.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use skrifa::{FontRef, MetadataProvider};

use super::theme;

/// A font can take tens of megabytes, and it is the opponent who chooses the letters.
const MOST_FONTS: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, borrow.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Default)]
struct Borrowed {
    seen: HashSet<char>,
    /// Read when it is first needed.
    system: Option<fontdb::Database>,
    faces: Vec<fontdb::ID>,
}

fn borrow(
    mut egui: Single<(&EguiFullOutput, &mut EguiContext)>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut borrowed: Local<Borrowed>,
) {
    let mut missing: Vec<char> = Vec::new();
    for clipped in egui.0.0.iter().flat_map(|output| &output.shapes) {
        if let Shape::Text(text) = &clipped.shape {
            missing.extend(
                text.galley.text().chars().filter(|&letter| !letter.is_ascii() && borrowed.seen.insert(letter)),
            );
        }
    }
    let context = egui.1.get_mut();
    missing.retain(|&letter| !has_letter(theme::REGULAR, 0, letter));
    for letter in missing {
        if let Some(font) = borrowed.find(letter) {
            context.add_font(font);
            redraw.write(RequestRedraw);
        }
    }
}

impl Borrowed {
    /// A font that has this letter, unless one that was borrowed before has.
    fn find(&mut self, letter: char) -> Option<FontInsert> {
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        let has_it = |&face: &fontdb::ID| {
            system.with_face_data(face, |bytes, index| has_letter(bytes, index, letter)) == Some(true)
        };
        if self.faces.len() == MOST_FONTS || self.faces.iter().any(has_it) {
            return None;
        }
        let upright =
            system.faces().filter(|face| face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL);
        let face = upright.map(|face| face.id).find(has_it)?;
        self.faces.push(face);
        let data =
            system.with_face_data(face, |bytes, index| FontData { index, ..FontData::from_owned(bytes.to_vec()) })?;
        let families = [theme::regular(1.0), theme::bold(1.0), theme::loud(1.0), egui::FontId::monospace(1.0)];
        let families = families.map(|font| InsertFontFamily { family: font.family, priority: FontPriority::Lowest });
        Some(FontInsert::new(&face.to_string(), data, families.into()))
    }
}

/// Whether a font has an outline for the letter. egui cannot draw those that are pictures.
fn has_letter(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(bytes, index)
        .is_ok_and(|font| font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some()))
}
