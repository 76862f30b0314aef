//! Borrows the system's fonts for letters that the game's own lack, as in a name or a line of chat.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use skrifa::{FontRef, MetadataProvider};

use super::theme;

/// The most fonts that are borrowed. Each can take tens of megabytes, and an opponent could make the game load many by
/// chatting in many scripts.
const MOST_FONTS: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        borrow_fonts.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

#[derive(Default)]
struct SystemFonts {
    /// The letters that need not be looked for again.
    seen: HashSet<char>,
    /// The system's list of fonts, which is read when it is first needed.
    installed: Option<fontdb::Database>,
    borrowed: Vec<fontdb::ID>,
}

/// Looks through this frame's text, and adds a font to egui for each letter that it could not draw.
fn borrow_fonts(
    egui: Single<(&EguiFullOutput, &mut EguiContext)>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut fonts: Local<SystemFonts>,
) {
    let (EguiFullOutput(Some(output)), mut context) = egui.into_inner() else { return };
    for clipped in &output.shapes {
        let Shape::Text(shape) = &clipped.shape else { continue };
        let text = shape.galley.text();
        if text.is_ascii() {
            continue;
        }
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            let is_missing = fonts.seen.insert(letter) && !has_letter(theme::REGULAR, 0, letter);
            if is_missing && let Some(font) = fonts.borrow_for(letter) {
                context.get_mut().add_font(font);
                redraw.write(RequestRedraw);
            }
        }
    }
}

impl SystemFonts {
    /// A system font that has this letter. It is `None` if a borrowed font has it already, if no font has it, or if the
    /// limit is reached.
    fn borrow_for(&mut self, letter: char) -> Option<FontInsert> {
        let installed = self.installed.get_or_insert_with(|| {
            let mut installed = fontdb::Database::new();
            installed.load_system_fonts();
            installed
        });
        let has_it = |&face: &fontdb::ID| {
            installed.with_face_data(face, |bytes, index| has_letter(bytes, index, letter)) == Some(true)
        };
        if self.borrowed.len() == MOST_FONTS || self.borrowed.iter().any(has_it) {
            return None;
        }
        let is_plain =
            |face: &&fontdb::FaceInfo| face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL;
        let face = installed.faces().filter(is_plain).map(|face| face.id).find(has_it)?;
        self.borrowed.push(face);
        let data = installed
            .with_face_data(face, |bytes, index| FontData { index, ..FontData::from_owned(bytes.to_vec()) })?;
        // It is the last resort of each of the game's typefaces.
        let fonts = [theme::regular(1.0), theme::bold(1.0), theme::loud(1.0), egui::FontId::monospace(1.0)];
        let families = fonts.map(|font| InsertFontFamily { family: font.family, priority: FontPriority::Lowest });
        Some(FontInsert::new(&face.to_string(), data, families.into()))
    }
}

/// Whether a font has an outline for the letter. egui cannot draw those that are pictures.
fn has_letter(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(bytes, index)
        .is_ok_and(|font| font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some()))
}
