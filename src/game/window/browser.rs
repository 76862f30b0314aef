//! The page round the canvas: its title and language, full screen, the clipboard, and the news of the first picture.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui};
use wasm_bindgen::prelude::*;

use crate::game::idle::Waker;
use crate::game::network::Live;
use crate::game::{Profile, Step, graphics};
use crate::text::{Language, tr};

/// By this frame the first screen has been chosen and laid out, and has asked for its shaders.
const FIRST_WHOLE_FRAME: u32 = 3;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = prepareCanvas)]
    fn prepare_canvas(on_full_screen_change: JsValue);

    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);

    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(language: &str, canvas_name: &str);

    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(is_wanted: bool);

    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> bool;

    #[wasm_bindgen(js_name = announceFirstPicture)]
    fn announce_first_picture();
}

#[wasm_bindgen(raw_module = "./failures.js")]
extern "C" {
    #[wasm_bindgen(js_name = setFailureTexts)]
    fn set_failure_texts(crashed: &str, picture_lost: &str, reload: &str);
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    fn copy(text: &str);
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    prepare_canvas(Closure::<dyn Fn()>::new(waker.callback()).into_js_value());
    set_texts();
    app.add_systems(Update, (follow_title, follow_language, follow_full_screen).after(Step::Drive)).add_systems(
        PostUpdate,
        copy_for_egui.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, tell_of_first_picture.in_set(RenderSystems::Cleanup));
    }
}

fn follow_title(live: Option<Res<Live>>, mut shown: Local<String>) {
    let title = super::title(live.as_deref());
    if *shown != title {
        set_title(&title);
        *shown = title;
    }
}

fn follow_language(mut shown: Local<Option<Language>>) {
    let language = Some(Language::current());
    if *shown != language {
        set_texts();
        *shown = language;
    }
}

/// Gives the page its own few texts. Those for a failure are given ahead, since the game cannot be asked after one.
fn set_texts() {
    set_language(Language::current().id(), &tr!("page-canvas"));
    set_failure_texts(&tr!("page-crashed"), &tr!("page-picture-lost"), &tr!("page-reload"));
}

/// Keeps the setting and the page in step. The browser may refuse to fill the screen, and leaves it by itself on Esc.
fn follow_full_screen(mut profile: ResMut<Profile>, mut last_setting: Local<bool>) {
    let setting = profile.settings.full_screen;
    if setting != *last_setting {
        set_full_screen(setting);
    } else if setting != is_full_screen() {
        profile.settings.full_screen = !setting;
    }
    *last_setting = profile.settings.full_screen;
}

/// Takes over egui's requests to copy text. bevy_egui's own way fails on a page that is served over plain http.
fn copy_for_egui(outputs: Query<&mut EguiFullOutput>) {
    for mut output in outputs {
        let Some(output) = &mut output.0 else { continue };
        for command in output.platform_output.commands.drain(..) {
            if let egui::OutputCommand::CopyText(text) = command {
                copy(&text);
            }
        }
    }
}

fn tell_of_first_picture(frames: Res<FrameCount>, pipelines: Res<PipelineCache>, mut has_told: Local<bool>) {
    if !*has_told && frames.0 >= FIRST_WHOLE_FRAME && !graphics::awaits_a_shader(&pipelines) {
        *has_told = true;
        announce_first_picture();
    }
}
