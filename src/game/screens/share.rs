//! Shows a link so that it is easy to pass on: a QR code, the link itself, and buttons that copy and share it.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Mesh, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use qrcode::{EcLevel, QrCode};

use crate::game::messages::Alert;
use crate::game::page::Page;
use crate::game::theme;
use crate::game::widgets::{Controls, panels};
use crate::text::tr;

/// The greatest width of a QR code. A phone's camera reads that from an arm's length.
const QR_WIDTH: f32 = 168.0;
/// The white margin that a reader needs round a code, counted in the code's own squares.
const QUIET_ZONE: usize = 4;

/// The buttons come first, so that a short screen shows them without scrolling.
pub fn link(ui: &mut Ui, page: &mut Page, url: &str) {
    if share_sheet::exists() {
        panels::side_by_side(ui, |[left, right]| {
            if left.primary(tr!("share")).clicked() {
                share_sheet::open(url);
            }
            if right.plain(tr!("copy")).clicked() {
                copy(right, page, url.to_owned());
            }
        });
    } else if ui.primary(tr!("copy-link")).clicked() {
        copy(ui, page, url.to_owned());
    }
    qr_code(ui, url);
    ui.paragraph(url, theme::TEXT);
}

/// Puts `text` on the clipboard, and says so.
pub fn copy(ui: &Ui, page: &mut Page, text: String) {
    page.send(Alert::Info(tr!("copied", text = text.as_str())));
    ui.ctx().copy_text(text);
}

/// Draws nothing for a text that is too long for a QR code.
fn qr_code(ui: &mut Ui, text: &str) {
    let Some(code) = encoded(ui, text) else { return };
    let squares_across = (code.width() + 2 * QUIET_ZONE) as f32;
    // Squares of whole pixels keep their edges sharp.
    let pixel = ui.pixels_per_point().recip();
    let square = (ui.available_width().min(QR_WIDTH) / squares_across / pixel).floor().max(1.0) * pixel;
    let size = Vec2::splat(square * squares_across);
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, tr!("qr-code")));

    let corner = ((row.center() - size / 2.0) / pixel).round() * pixel;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, size), Color32::WHITE);
    for y in 0..code.width() {
        for x in 0..code.width() {
            if code[(x, y)] == qrcode::Color::Dark {
                let offset = vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * square;
                mesh.add_colored_rect(Rect::from_min_size(corner + offset, Vec2::splat(square)), Color32::BLACK);
            }
        }
    }
    ui.painter().add(mesh);
}

/// The QR code of the text that was last drawn. Making one takes too long to do at every frame.
#[derive(Clone)]
struct LastCode {
    text: String,
    code: Option<Arc<QrCode>>,
}

fn encoded(ui: &Ui, text: &str) -> Option<Arc<QrCode>> {
    let id = egui::Id::new("last QR code");
    if let Some(last) = ui.data(|data| data.get_temp::<LastCode>(id))
        && last.text == text
    {
        return last.code;
    }
    // A screen gets no stains, so the least error correction will do, and gives the largest squares.
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Arc::new);
    ui.data_mut(|data| data.insert_temp(id, LastCode { text: text.to_owned(), code: code.clone() }));
    code
}

/// The system's own dialog for sending a link to someone.
#[cfg(target_family = "wasm")]
mod share_sheet {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(raw_module = "./links.js")]
    extern "C" {
        #[wasm_bindgen(js_name = canShare)]
        pub fn exists() -> bool;

        #[wasm_bindgen(js_name = share)]
        pub fn open(url: &str);
    }
}

/// The game uses none on a desktop.
#[cfg(not(target_family = "wasm"))]
mod share_sheet {
    pub fn exists() -> bool {
        false
    }

    pub fn open(_url: &str) {}
}
