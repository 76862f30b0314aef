//! What a screen asks in order to lay itself out: the shape of the window, and whether a finger works it.

use bevy_egui::egui::{Context, Id, Vec2, vec2};

use super::{BUTTON_HEIGHT, ROW_HEIGHT};

/// The least width and height of anything that a finger must hit, but for a board's sectors.
pub const FINGER_TARGET: f32 = 44.0;
/// A finger that strays no further than this from where it landed is still tapping.
pub const TAP_REACH: f32 = 10.0;
/// A window that is narrower than this has room for one column only, however short it is.
const TWO_COLUMNS_WIDTH: f32 = 560.0;
/// The size that egui gives to its own widgets, such as a slider, under a mouse.
const MOUSE_TARGET: Vec2 = vec2(40.0, 18.0);
const WIDEST_TOOLTIP: f32 = 500.0;
/// A tooltip's text is at least this much narrower than the window.
const BESIDE_TOOLTIP: f32 = 40.0;

/// The id under which egui keeps whether the player is using a finger.
const IS_TOUCH: &str = "is touch";

/// Each screen has a layout for each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowShape {
    /// A desktop's window, or a tablet on its side.
    Wide,
    /// A phone or a tablet that is held upright.
    Upright,
    /// A phone on its side.
    Sideways,
}

impl WindowShape {
    /// The shape of a window of this size, in points.
    pub fn of(size: Vec2) -> Self {
        // A zoom may leave a window a hair's breadth short of the size that it was worked out for.
        let size = size.round();
        let wide = Self::Wide.least_size();
        if size.y > size.x || size.x < TWO_COLUMNS_WIDTH {
            Self::Upright
        } else if size.x < wide.x || size.y < wide.y {
            Self::Sideways
        } else {
            Self::Wide
        }
    }

    /// The least size in points that its layouts are made for. In a smaller window the boards give way.
    pub fn least_size(self) -> Vec2 {
        match self {
            Self::Wide => vec2(1000.0, 600.0),
            Self::Upright => vec2(360.0, 640.0),
            Self::Sideways => vec2(640.0, 360.0),
        }
    }
}

/// Questions about the window, as methods of egui's `Context`. A `Ui` has them too, since it dereferences to that.
pub trait Sizing {
    fn window_shape(&self) -> WindowShape;

    /// Whether the player last used a finger, and so should be told of taps and not of keys or clicks.
    fn is_touch(&self) -> bool;

    /// Whether controls are at least [`FINGER_TARGET`] in size. They stay so once the screen has been touched.
    fn has_large_controls(&self) -> bool;

    /// Whether the window has either of a phone's shapes.
    fn is_phone(&self) -> bool {
        self.window_shape() != WindowShape::Wide
    }

    fn is_upright(&self) -> bool {
        self.window_shape() == WindowShape::Upright
    }

    /// The height, or the width, of a control that has the `usual` one under a mouse.
    fn control_size(&self, usual: f32) -> f32 {
        if self.has_large_controls() { usual.max(FINGER_TARGET) } else { usual }
    }

    fn button_height(&self) -> f32 {
        self.control_size(BUTTON_HEIGHT)
    }

    fn row_height(&self) -> f32 {
        self.control_size(ROW_HEIGHT)
    }
}

impl Sizing for Context {
    fn window_shape(&self) -> WindowShape {
        WindowShape::of(self.viewport_rect().size())
    }

    fn is_touch(&self) -> bool {
        self.data(|data| data.get_temp(Id::new(IS_TOUCH))).unwrap_or(false)
    }

    fn has_large_controls(&self) -> bool {
        self.is_phone() || self.is_touch() || self.input(|input| input.has_touch_screen())
    }
}

pub fn set_touch(context: &Context, is_touch: bool) {
    context.data_mut(|data| data.insert_temp(Id::new(IS_TOUCH), is_touch));
}

/// Sizes egui's own widgets, such as sliders and tooltips, to suit the window.
pub fn fit_style(context: &Context) {
    let target = if context.has_large_controls() { Vec2::splat(FINGER_TARGET) } else { MOUSE_TARGET };
    let tooltip_width = (context.viewport_rect().width() - BESIDE_TOOLTIP).min(WIDEST_TOOLTIP);
    context.options_mut(|options| options.input_options.max_click_dist = TAP_REACH);
    context.global_style_mut(|style| {
        style.spacing.interact_size = target;
        style.spacing.tooltip_width = tooltip_width;
    });
}
