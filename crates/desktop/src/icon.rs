//! The program's icon, for a window's title bar and the task bar.

use gridplay_raster::Canvas;

/// The rows from the top, with four bytes for each pixel: red, green, blue and alpha.
pub fn icon_pixels(size: i32) -> Vec<u8> {
    let mut canvas = Canvas::transparent();
    canvas.paint(&gridplay_app::icon(size));
    canvas.to_rgba()
}
