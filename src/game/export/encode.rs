//! Writes pictures into a GIF, keeping only what changed from one to the next.

use bevy::math::{URect, UVec2, uvec2};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette::{Colour, Indexed, UNCHANGED};
use crate::{Millis, work};

/// A GIF counts time in hundredths of a second.
pub const GIF_TICK: Millis = 10;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    size: UVec2,
    /// The last picture that was added.
    shown: Vec<u8>,
}

impl GifWriter {
    pub fn new(size: UVec2) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, size, shown: Vec::new() })
    }

    /// Adds a picture in RGBA bytes, which is shown for `lasts` milliseconds.
    pub fn add(&mut self, picture: Vec<u8>, lasts: Millis) {
        let frame = encode_frame(self.next_job(picture, lasts));
        self.encoder.get_mut().extend(frame);
    }

    /// The same, but a browser leaves the work to its worker.
    pub async fn add_in_worker(&mut self, picture: Vec<u8>, lasts: Millis) {
        let frame = work::run_on_bytes(encode_frame, self.next_job(picture, lasts)).await;
        self.encoder.get_mut().extend(frame);
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// What [`encode_frame`] needs in order to go from the picture that is shown to this one.
    fn next_job(&mut self, picture: Vec<u8>, lasts: Millis) -> Vec<u8> {
        let delay = u16::try_from(lasts / GIF_TICK).unwrap_or(u16::MAX);
        let numbers = [self.size.x as u16, self.size.y as u16, delay].map(u16::to_le_bytes);
        let job = [numbers.as_flattened(), &picture, &self.shown].concat();
        self.shown = picture;
        job
    }
}

/// The bytes of one frame, as they stand in a GIF.
///
/// `job` holds the width, the height and the delay in two bytes each, then the picture, and then the one before it, if
/// there was one.
fn encode_frame(job: Vec<u8>) -> Vec<u8> {
    let (numbers, pictures) = job.split_at(3 * size_of::<u16>());
    let [width, height, delay] = std::array::from_fn(|index| u16::from_le_bytes(numbers.as_chunks().0[index]));
    let size = uvec2(width.into(), height.into());
    let (new, old) = pictures.as_chunks().0.split_at(size.element_product() as usize);
    let frame = Frame { delay, ..frame_of_changes(size, old, new) };

    let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect("writing to memory cannot fail");
    // The GIF that the frame goes into has its own header and its own end.
    encoder.get_mut().clear();
    encoder.write_frame(&frame).expect("the frame has a palette and all its pixels");
    std::mem::take(encoder.get_mut())
}

/// A frame that holds the smallest area in which two pictures differ, and is clear wherever they do not.
fn frame_of_changes(size: UVec2, old: &[Colour], new: &[Colour]) -> Frame<'static> {
    // The colour of a pixel, if it is not what it was.
    let change_at = |x: u32, y: u32| {
        let index = (y * size.x + x) as usize;
        (old.get(index) != Some(&new[index])).then_some(new[index])
    };

    let mut changed: Option<URect> = None;
    for y in 0..size.y {
        for x in (0..size.x).filter(|&x| change_at(x, y).is_some()) {
            let pixel = URect::from_corners(uvec2(x, y), uvec2(x, y));
            changed = Some(changed.map_or(pixel, |area| area.union(pixel)));
        }
    }
    // A frame cannot be empty, so one with no change holds a single clear pixel.
    let area = changed.unwrap_or_default();
    let mut pixels = Vec::new();
    for y in area.min.y..=area.max.y {
        pixels.extend((area.min.x..=area.max.x).map(|x| change_at(x, y)));
    }

    let indexed = Indexed::of(&pixels);
    Frame {
        left: area.min.x as u16,
        top: area.min.y as u16,
        width: area.width() as u16 + 1,
        height: area.height() as u16 + 1,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(indexed.palette),
        buffer: indexed.pixels.into(),
        ..Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_changed_and_flat_colours_stay_exact() {
        let sea = [0x12, 0x3A, 0x56, 255];
        let first: Vec<[u8; 4]> =
            (0..1600u32).map(|i| if i < 800 { [i as u8, (i / 4) as u8, 9, 255] } else { sea }).collect();
        let mut second = first.clone();
        second[3 * 40 + 7] = sea;
        let mut gif_writer = GifWriter::new(uvec2(40, 40)).unwrap();
        gif_writer.add(first.concat(), 70);
        gif_writer.add(second.concat(), 2000);
        let bytes = gif_writer.finish().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert_eq!((frames[0].delay, &frames[0].buffer[6396..]), (7, &sea[..]));
        assert_eq!((frames[1].left, frames[1].top, frames[1].delay, &frames[1].buffer[..]), (7, 3, 200, &sea[..]));
    }
}
