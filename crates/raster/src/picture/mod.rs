//! Draw lists as picture files.

mod animation;
mod lzw;
mod palette;

pub use animation::Gif;
use gridplay_render::{DrawList, Rect};

use crate::Canvas;

/// The longest side that a picture may have.
pub const MAX_SIDE: i32 = 8192;

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum PictureError {
    #[error("a picture's sides must be from 1 to {MAX_SIDE} pixels, not {0}x{1}")]
    Size(i32, i32),
    #[error("the frames of an animation must all have one size")]
    MixedSizes,
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// A frame as a PNG file.
pub fn png(list: &DrawList) -> Result<Vec<u8>, PictureError> {
    png_on(Canvas::default(), list)
}

/// A frame without its background as a PNG file, as for an icon.
pub fn transparent_png(list: &DrawList) -> Result<Vec<u8>, PictureError> {
    png_on(Canvas::transparent(), list)
}

fn png_on(mut canvas: Canvas, list: &DrawList) -> Result<Vec<u8>, PictureError> {
    let (width, height) = checked_size(list.window)?;
    canvas.paint(list);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.to_rgba())?;
    writer.finish()?;
    Ok(file)
}

fn checked_size(Rect { w, h, .. }: Rect) -> Result<(u16, u16), PictureError> {
    let fits = |side| (1..=MAX_SIDE).contains(&side);
    if fits(w) && fits(h) { Ok((w as u16, h as u16)) } else { Err(PictureError::Size(w, h)) }
}
