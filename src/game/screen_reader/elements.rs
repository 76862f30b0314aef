//! Turns egui's tree of widgets into the list of elements that `web/controls.js` puts on the page.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};
use bevy_egui::egui::{Context, Id, Rect, WidgetRect};
use serde::Serialize;

/// All that one frame shows, in the order that it is read.
#[derive(Default, PartialEq, Serialize)]
pub struct Elements {
    elements: Vec<Element>,
    /// The `id` of the element that has the focus.
    focus: Option<String>,
}

#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Element {
    /// It is text because JavaScript's numbers cannot hold 64 bits.
    id: String,
    kind: Kind,
    name: String,
    /// What a field holds, or a slider shows.
    value: String,
    /// What an empty field shows.
    hint: String,
    /// The least and the greatest value of a slider.
    range: Option<[f64; 2]>,
    is_on: Option<bool>,
    is_disabled: bool,
    /// Its left, top, width and height, as shares of the canvas. They are all zero if it is scrolled out of sight.
    place: [f32; 4],
    #[serde(skip)]
    widget: Option<Id>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    #[default]
    Text,
    /// A line that is read out whenever it changes.
    Status,
    Button,
    Checkbox,
    Slider,
    Field,
}

impl Elements {
    /// What the pass that has just ended showed, but for whatever a dialog covers.
    pub fn of_last_pass(context: &Context, tree: &TreeUpdate) -> Self {
        let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let widgets: HashMap<NodeId, WidgetRect> = context.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            all.map(|widget| (widget.id.accesskit_id(), *widget)).collect()
        });
        let is_covered = |widget: &WidgetRect| !context.memory(|memory| memory.is_above_modal_layer(widget.layer_id));
        let canvas = context.viewport_rect();

        let mut elements = Vec::new();
        let mut to_visit = Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root));
        while let Some(id) = to_visit.pop() {
            let Some(node) = nodes.get(&id) else { continue };
            to_visit.extend(node.children().iter().rev());
            let widget = widgets.get(&id);
            if !widget.is_some_and(is_covered) {
                elements.extend(Element::new(id, node, widget, canvas));
            }
        }
        let focused = tree.focus.0.to_string();
        let focus = elements.iter().any(|element| element.id == focused).then_some(focused);
        Self { elements, focus }
    }

    /// Adds a part of the scenery, for a screen reader that is moved over the screen by a finger.
    pub fn add_scenery(&mut self, id: &str, name: String, area: Rect, canvas: Rect) {
        if area.is_positive() {
            self.elements.push(Element {
                id: id.to_owned(),
                name,
                place: place_on(canvas, area),
                ..Element::default()
            });
        }
    }

    /// The widget that the element with this `id` stands for.
    pub fn widget(&self, id: &str) -> Option<Id> {
        self.elements.iter().find(|element| element.id == id)?.widget
    }
}

impl Element {
    /// `None` for a node that has nothing to say, such as a panel.
    fn new(id: NodeId, node: &Node, widget: Option<&WidgetRect>, canvas: Rect) -> Option<Self> {
        let kind = Kind::of(node)?;
        let hint = node.placeholder().unwrap_or_default();
        let mut value = node.value().unwrap_or_default().to_owned();
        let mut name = node.label().unwrap_or_default().to_owned();
        match kind {
            Kind::Field if name.is_empty() => name = hint.to_owned(),
            Kind::Slider if value.is_empty() => value = node.numeric_value()?.to_string(),
            // egui keeps the words of a label as its value.
            _ if node.role() == Role::Label => name = std::mem::take(&mut value),
            _ => {}
        }
        if name.is_empty() && value.is_empty() && kind != Kind::Field {
            return None;
        }
        Some(Self {
            id: id.0.to_string(),
            kind,
            name,
            value,
            hint: hint.to_owned(),
            range: node.min_numeric_value().zip(node.max_numeric_value()).map(<[f64; 2]>::from),
            is_on: node.toggled().map(|toggled| toggled == Toggled::True),
            is_disabled: node.is_disabled(),
            place: widget.map(|widget| place_on(canvas, widget.interact_rect)).unwrap_or_default(),
            widget: widget.map(|widget| widget.id),
        })
    }
}

impl Kind {
    fn of(node: &Node) -> Option<Self> {
        match node.role() {
            Role::Status => Some(Self::Status),
            Role::TextInput | Role::MultilineTextInput => Some(Self::Field),
            Role::CheckBox => Some(Self::Checkbox),
            Role::Slider | Role::SpinButton => Some(Self::Slider),
            Role::Button => Some(Self::Button),
            _ if node.supports_action(Action::Click) => Some(Self::Button),
            Role::Label | Role::Image | Role::ProgressIndicator => Some(Self::Text),
            _ => None,
        }
    }
}

fn place_on(canvas: Rect, widget: Rect) -> [f32; 4] {
    let visible = widget.intersect(canvas);
    if !visible.is_positive() {
        return [0.0; 4];
    }
    let corner = (visible.min - canvas.min) / canvas.size();
    let size = visible.size() / canvas.size();
    [corner.x, corner.y, size.x, size.y]
}
