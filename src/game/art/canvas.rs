//! Smooth shapes, painted into textures.

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite::Anchor;
use tiny_skia as skia;

/// A texture has this many mipmap levels at most, each half the size of the one before.
const MOST_LEVELS: u32 = 5;

/// A picture with its origin in the middle and `y` running up.
pub struct Canvas {
    pixmap: skia::Pixmap,
    to_pixels: skia::Transform,
}

/// A texture of `size` units at `density` pixels a unit. `draw` paints each mipmap level afresh,
/// so the picture is smooth at any size.
pub fn paint(size: Vec2, density: f32, draw: impl Fn(&mut Canvas)) -> Image {
    let pixels = (size * density).ceil().as_uvec2().max(UVec2::ONE);
    let levels = (pixels.min_element().ilog2() + 1).min(MOST_LEVELS);
    let mut bytes_by_level = Vec::new();
    for level in 0..levels {
        let mut canvas = Canvas::new(size, pixels >> level);
        draw(&mut canvas);
        bytes_by_level.push(canvas.into_rgba());
    }
    let extent = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
    // By default an image keeps its pixels, so they can be sent again if the graphics device is lost.
    let mut image = Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, default());
    image.texture_descriptor.mip_level_count = levels;
    image.data = Some(bytes_by_level.concat());
    image
}

/// Like [`paint`], for an `area` that need not be centred on the origin. One that fits the drawing closely takes less
/// memory, and covers fewer pixels.
pub fn paint_area(area: Rect, density: f32, draw: impl Fn(&mut Canvas)) -> Image {
    paint(area.size(), density, |canvas| canvas.shifted(-area.center(), &draw))
}

/// A sprite of an `image` from [`paint_area`], with its origin where the drawing has it.
pub fn sprite_of_area(image: Handle<Image>, area: Rect) -> (Sprite, Anchor) {
    (Sprite { image, ..Sprite::sized(area.size()) }, Anchor(-area.center() / area.size()))
}

/// A short way to write the corners of an outline.
pub fn points(corners: &[(i16, i16)]) -> Vec<Vec2> {
    corners.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect()
}

impl Canvas {
    /// A clear canvas that is `size` units and so many `pixels` large.
    pub fn new(size: Vec2, pixels: UVec2) -> Self {
        let scale = pixels.as_vec2() / size;
        let middle = pixels.as_vec2() / 2.0;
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

    /// A ring around the origin. `radius` is that of the middle of its line.
    pub fn ring(&mut self, radius: f32, width: f32, colour: Color) {
        self.stroke(skia::PathBuilder::from_circle(0.0, 0.0, radius), width, colour);
    }

    /// A disc that fades from its centre outwards.
    pub fn glow(&mut self, radius: f32, colour: Color) {
        // The opacity at each share of the radius.
        let fading = [(0.0, 1.0), (0.35, 0.45), (0.7, 0.08), (1.0, 0.0)];
        let stops = gradient_stops(&fading.map(|(at, opacity)| (at, colour.with_alpha(opacity * colour.alpha()))));
        let centre = skia::Point::zero();
        if let Some(shader) = skia::RadialGradient::new(centre, centre, radius, stops, skia::SpreadMode::Pad, default())
        {
            self.fill(skia::PathBuilder::from_circle(0.0, 0.0, radius), &skia::Paint { shader, ..default() });
        }
    }

    /// Fills the canvas with colours that blend from its top (0) to its bottom (1).
    pub fn gradient(&mut self, stops: &[(f32, Color)]) {
        let width = self.pixmap.width() as f32;
        let height = self.pixmap.height() as f32;
        if let Some(paint) = vertical_gradient(0.0, height, stops)
            && let Some(whole) = skia::Rect::from_xywh(0.0, 0.0, width, height)
        {
            self.pixmap.fill_rect(whole, &paint, default(), None);
        }
    }

    pub fn polygon(&mut self, points: &[Vec2], colour: Color) {
        self.fill(path(points), &solid(colour));
    }

    /// A polygon whose colour blends between two heights. Each is given with the colour that it has.
    pub fn shaded(&mut self, points: &[Vec2], [(from, first), (to, second)]: [(f32, Color); 2]) {
        if let Some(paint) = vertical_gradient(from, to, &[(0.0, first), (1.0, second)]) {
            self.fill(path(points), &paint);
        }
    }

    /// A line with round ends. A `width` of 0 is one pixel.
    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(path(points), width, colour);
    }

    /// The picture as bytes of red, green, blue and alpha.
    ///
    /// Clear pixels take the colour of painted ones near them. If they were black, filtering would outline every edge.
    pub fn into_rgba(self) -> Vec<u8> {
        let width = self.pixmap.width() as usize;
        let mut bytes = self.pixmap.take();
        let (pixels, _) = bytes.as_chunks_mut::<4>();
        let mut colour = [255; 3];
        for index in 0..pixels.len() {
            if index % width == 0 {
                // A row starts with the first colour that is in it or in the next, or else with that of the row above.
                let two_rows = pixels[index..].iter().take(2 * width);
                colour = two_rows.copied().find_map(unpremultiplied).unwrap_or(colour);
            }
            colour = unpremultiplied(pixels[index]).unwrap_or(colour);
            pixels[index][..3].copy_from_slice(&colour);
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

/// The colour of a pixel that tiny-skia has multiplied by its alpha, as it was before. A clear pixel has none.
fn unpremultiplied([red, green, blue, alpha]: [u8; 4]) -> Option<[u8; 3]> {
    (alpha > 0).then(|| [red, green, blue].map(|value| (u16::from(value) * 255 / u16::from(alpha)) as u8))
}

/// Colours that blend from the height `from`, where a stop is at 0, to the height `to`, where it is at 1.
fn vertical_gradient(from: f32, to: f32, stops: &[(f32, Color)]) -> Option<skia::Paint<'static>> {
    let start = skia::Point::from_xy(0.0, from);
    let end = skia::Point::from_xy(0.0, to);
    let shader = skia::LinearGradient::new(start, end, gradient_stops(stops), skia::SpreadMode::Pad, default())?;
    Some(skia::Paint { shader, ..default() })
}

fn gradient_stops(stops: &[(f32, Color)]) -> Vec<skia::GradientStop> {
    stops.iter().map(|&(at, colour)| skia::GradientStop::new(at, to_skia(colour))).collect()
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
    skia::Paint { shader: skia::Shader::SolidColor(to_skia(colour)), ..default() }
}

fn to_skia(colour: Color) -> skia::Color {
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
