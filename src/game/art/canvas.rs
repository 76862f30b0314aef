//! Smooth shapes, painted into textures.

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use tiny_skia as skia;

/// A picture with its origin in the middle and `y` running up.
pub struct Canvas {
    pixmap: skia::Pixmap,
    to_pixels: skia::Transform,
}

/// A texture of `size` units at `density` pixels a unit. `draw` paints each mipmap level afresh,
/// so the picture is smooth at any size.
pub fn paint(size: Vec2, density: f32, draw: impl Fn(&mut Canvas)) -> Image {
    let full = (size * density).ceil().as_uvec2().max(UVec2::ONE);
    let levels = (full.min_element().ilog2() + 1).min(5);
    let extent = Extent3d { width: full.x, height: full.y, depth_or_array_layers: 1 };
    // Its pixels are kept, to be sent again if the graphics device is lost.
    let mut image = Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, default());
    image.texture_descriptor.mip_level_count = levels;
    let level = |level: u32| {
        let mut canvas = Canvas::new(size, full >> level);
        draw(&mut canvas);
        canvas.into_rgba()
    };
    image.data = Some((0..levels).map(level).collect::<Vec<Vec<u8>>>().concat());
    image
}

impl Canvas {
    pub fn new(size: Vec2, pixels: UVec2) -> Self {
        let (scale, middle) = (pixels.as_vec2() / size, pixels.as_vec2() / 2.0);
        Self {
            pixmap: skia::Pixmap::new(pixels.x, pixels.y).expect("a canvas has at least one pixel"),
            to_pixels: skia::Transform::from_row(scale.x, 0.0, 0.0, -scale.y, middle.x, middle.y),
        }
    }

    /// Draws with the origin moved by `offset`.
    pub fn shifted(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self)) {
        let before = self.to_pixels;
        self.to_pixels = before.pre_translate(offset.x, offset.y);
        draw(self);
        self.to_pixels = before;
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(skia::PathBuilder::from_circle(centre.x, centre.y, radius), &solid(colour));
    }

    pub fn ring(&mut self, radius: f32, width: f32, colour: Color) {
        self.stroke(skia::PathBuilder::from_circle(0.0, 0.0, radius), width, colour);
    }

    /// A disc that fades from its centre outwards.
    pub fn glow(&mut self, radius: f32, colour: Color) {
        let stops = [(0.0, 1.0), (0.35, 0.45), (0.7, 0.08), (1.0, 0.0)]
            .map(|(at, alpha)| skia::GradientStop::new(at, convert(colour.with_alpha(alpha * colour.alpha()))));
        let (centre, spread) = (skia::Point::zero(), skia::SpreadMode::Pad);
        if let Some(shader) = skia::RadialGradient::new(centre, centre, radius, stops.into(), spread, default()) {
            self.fill(skia::PathBuilder::from_circle(0.0, 0.0, radius), &skia::Paint { shader, ..default() });
        }
    }

    /// Fills the canvas with colours that blend from its top (0) to its bottom (1).
    pub fn gradient(&mut self, stops: &[(f32, Color)]) {
        let stops = stops.iter().map(|&(at, colour)| skia::GradientStop::new(at, convert(colour))).collect();
        let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        let shader = skia::LinearGradient::new(
            skia::Point::zero(),
            (0.0, height).into(),
            stops,
            skia::SpreadMode::Pad,
            default(),
        );
        if let Some((shader, all)) = shader.zip(skia::Rect::from_xywh(0.0, 0.0, width, height)) {
            self.pixmap.fill_rect(all, &skia::Paint { shader, ..default() }, default(), None);
        }
    }

    pub fn polygon(&mut self, points: &[Vec2], colour: Color) {
        self.fill(path(points), &solid(colour));
    }

    /// A polygon whose colour blends from the first height to the second.
    pub fn shaded(&mut self, points: &[Vec2], [(from, first), (to, second)]: [(f32, Color); 2]) {
        let stops = vec![skia::GradientStop::new(0.0, convert(first)), skia::GradientStop::new(1.0, convert(second))];
        let shader =
            skia::LinearGradient::new((0.0, from).into(), (0.0, to).into(), stops, skia::SpreadMode::Pad, default());
        if let Some(shader) = shader {
            self.fill(path(points), &skia::Paint { shader, ..default() });
        }
    }

    /// A line with round ends. A `width` of 0 is one pixel.
    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(path(points), width, colour);
    }

    /// Clear pixels take the colour of the painted ones near them, or filtering would outline every edge.
    pub fn into_rgba(self) -> Vec<u8> {
        let width = self.pixmap.width() as usize;
        let mut bytes = self.pixmap.take();
        let pixels = bytes.as_chunks_mut::<4>().0;
        let straight = |[red, green, blue, alpha]: [u8; 4]| {
            (alpha > 0).then(|| [red, green, blue].map(|value| (u16::from(value) * 255 / u16::from(alpha)) as u8))
        };
        let mut last = [255; 3];
        for index in 0..pixels.len() {
            if index % width == 0 {
                // An empty row keeps the colour of the one above, unless the one below is painted.
                last = pixels[index..].iter().take(2 * width).copied().find_map(straight).unwrap_or(last);
            }
            last = straight(pixels[index]).unwrap_or(last);
            pixels[index][..3].copy_from_slice(&last);
        }
        bytes
    }

    fn fill(&mut self, path: Option<skia::Path>, paint: &skia::Paint) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, paint, skia::FillRule::Winding, self.to_pixels, None);
        }
    }

    fn stroke(&mut self, path: Option<skia::Path>, width: f32, colour: Color) {
        let stroke =
            skia::Stroke { width, line_cap: skia::LineCap::Round, line_join: skia::LineJoin::Round, ..default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &solid(colour), &stroke, self.to_pixels, None);
        }
    }
}

fn path(points: &[Vec2]) -> Option<skia::Path> {
    let (first, rest) = points.split_first()?;
    let mut path = skia::PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn solid(colour: Color) -> skia::Paint<'static> {
    skia::Paint { shader: skia::Shader::SolidColor(convert(colour)), ..default() }
}

fn convert(colour: Color) -> skia::Color {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    skia::Color::from_rgba8(red, green, blue, alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clear_pixels_around_a_shape_have_its_colour() {
        let mut canvas = Canvas::new(Vec2::splat(8.0), UVec2::splat(8));
        canvas.disc(Vec2::ZERO, 3.0, Color::srgb(0.0, 0.0, 1.0));
        let bytes = canvas.into_rgba();
        let pixels = bytes.as_chunks::<4>().0;
        assert_eq!(pixels[0][3], 0);
        assert!(pixels.iter().all(|pixel| pixel[..3] == [0, 0, 255]), "{pixels:?}");
    }
}
