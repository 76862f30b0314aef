//! Mirrors egui's widgets as real elements of the page, and hands egui what is done to those.
//!
//! A page cannot tell whether a screen reader listens, so this always runs. Everyone's typing comes through it too,
//! since only a real `input` element brings up a phone's keyboard.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, TreeId};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, PrimaryEguiContext, egui};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::elements::Elements;
use crate::battle::Side;
use crate::game::idle::Waker;
use crate::game::widgets::boards::name_of_board;
use crate::game::{Layout, Overlay, Stage};
use crate::text::tr;

#[wasm_bindgen(raw_module = "./controls.js")]
extern "C" {
    #[wasm_bindgen(js_name = startMirroring)]
    fn start_mirroring(on_request: JsValue);

    /// Takes [`Elements`] as JSON.
    #[wasm_bindgen(js_name = showElements)]
    fn show_elements(json: &str);

    /// Gives the oldest [`Request`] as JSON.
    #[wasm_bindgen(js_name = takeRequest)]
    fn take_request() -> Option<String>;
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>();
    start_mirroring(Closure::<dyn Fn()>::new(waker.callback()).into_js_value());
    app.init_resource::<Mirror>()
        .add_systems(
            PreUpdate,
            pass_to_egui.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(PostUpdate, mirror.after(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Resource, Default)]
struct Mirror {
    shown: Elements,
    /// Whether the user has changed the page since, as by typing, so that it may differ from `shown`.
    is_touched: bool,
}

/// What the user did to the element with this `id`.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
enum Request {
    Focus {
        id: String,
    },
    Click {
        id: String,
    },
    /// A field now holds this text.
    Edit {
        id: String,
        text: String,
    },
    /// The focus went back to the canvas.
    Leave,
}

fn pass_to_egui(
    egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
    mut mirror: ResMut<Mirror>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let (mut context, mut input) = egui.into_inner();
    let context = context.get_mut();
    context.enable_accesskit();
    while let Some(json) = take_request() {
        mirror.is_touched = true;
        redraw.write(RequestRedraw);
        let widget = |id: &str| mirror.shown.widget(id);
        match serde_json::from_str(&json)? {
            Request::Focus { id } => {
                let Some(widget) = widget(&id) else { continue };
                // The focus moves at once, so that a key which came in the same frame reaches this widget alone.
                context.memory_mut(|memory| memory.request_focus(widget));
                input.events.push(event(widget, Action::ScrollIntoView, None));
            }
            Request::Edit { id, text } => {
                let Some(widget) = widget(&id) else { continue };
                input.events.push(event(widget, Action::SetValue, Some(ActionData::Value(text.into()))));
            }
            Request::Click { id } => {
                input.events.extend(widget(&id).map(|widget| event(widget, Action::Click, None)));
                // A click may change the screen, so whatever came after it waits for the next frame.
                break;
            }
            Request::Leave => context.memory_mut(|memory| memory.stop_text_input()),
        }
    }
    Ok(())
}

fn event(widget: egui::Id, action: Action, data: Option<ActionData>) -> egui::Event {
    let target_node = widget.accesskit_id();
    egui::Event::AccessKitActionRequest(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data })
}

fn mirror(
    egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    mut mirror: ResMut<Mirror>,
    layout: Res<Layout>,
    stage: Res<Stage>,
    overlay: Res<State<Overlay>>,
) -> Result {
    let (mut context, output) = egui.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else { return Ok(()) };
    let mut elements = Elements::of_last_pass(context.get_mut(), tree);
    if **overlay == Overlay::None {
        add_scenery(&mut elements, &layout, &stage, context.get_mut().viewport_rect());
    }
    if mirror.is_touched || elements != mirror.shown {
        show_elements(&serde_json::to_string(&elements)?);
        *mirror = Mirror { shown: elements, is_touched: false };
    }
    Ok(())
}

/// The boards and the deck are sprites, of which egui knows nothing.
fn add_scenery(elements: &mut Elements, layout: &Layout, stage: &Stage, canvas: egui::Rect) {
    for (id, owner) in [("own board", Side::Player), ("their board", Side::Opponent)] {
        elements.add_scenery(id, name_of_board(owner, stage), layout.board_of(owner), canvas);
    }
    if let Some(area) = layout.touchpad.area() {
        elements.add_scenery("touchpad", tr!("touch-deck"), area, canvas);
    }
}
