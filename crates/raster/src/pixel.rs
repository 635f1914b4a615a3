//! Arithmetic on pixels, which are `0xAARRGGBB` with the alpha multiplied into the colour.

use gridplay_render::Rgb;

/// Two channels with a spare byte above each, so that one multiplication scales both.
const PAIR: u32 = 0x00ff_00ff;

pub(crate) fn opaque(rgb: Rgb) -> u32 {
    0xff00_0000 | rgb.0
}

pub(crate) fn alpha(pixel: u32) -> u8 {
    (pixel >> 24) as u8
}

/// Every channel times `alpha / 255`, rounded as a GPU rounds it.
#[inline]
pub(crate) fn fade(pixel: u32, alpha: u8) -> u32 {
    let scale = |pair: u32| {
        let product = pair * u32::from(alpha) + 0x0080_0080;
        (product + (product >> 8 & PAIR)) >> 8 & PAIR
    };
    scale(pixel & PAIR) | scale(pixel >> 8 & PAIR) << 8
}

#[inline]
pub(crate) fn over(top: u32, below: u32) -> u32 {
    top + fade(below, !alpha(top))
}

/// Red, green, blue and alpha, with the alpha divided out again.
pub(crate) fn straight_rgba(pixel: u32) -> [u8; 4] {
    let [alpha, red, green, blue] = pixel.to_be_bytes();
    let straight = |channel: u8| (u16::from(channel) * 255 / u16::from(alpha.max(1))) as u8;
    [straight(red), straight(green), straight(blue), alpha]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fading_rounds_to_the_nearest_level() {
        for (level, alpha) in (0..=255).flat_map(|level| (0..=255).map(move |a| (level, a))) {
            let nearest = (f64::from(level) * f64::from(alpha) / 255.0).round() as u8;
            assert_eq!(fade(u32::from_be_bytes([level; 4]), alpha).to_be_bytes(), [nearest; 4]);
        }
    }
}
