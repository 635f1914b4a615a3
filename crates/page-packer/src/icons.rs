//! The icons of the installed page, which `manifest.webmanifest` and `index.html` name.

use std::fs;
use std::path::Path;

use gridplay_raster::picture::transparent_png;
use gridplay_scenes::{full_bleed_icon, icon};

use crate::Result;

pub fn write(folder: &Path) -> Result {
    fs::create_dir(folder)?;
    let icons = [
        ("192.png", icon(192)),
        ("512.png", icon(512)),
        // Android may cut away all but a circle of four fifths of the side, which the balls fit in.
        ("maskable.png", full_bleed_icon(512, 512 / 5)),
        // iOS rounds the corners itself, and shows black where a picture is transparent.
        ("apple-touch.png", full_bleed_icon(180, 180 / 9)),
    ];
    for (name, list) in icons {
        fs::write(folder.join(name), transparent_png(&list)?)?;
    }
    Ok(())
}
