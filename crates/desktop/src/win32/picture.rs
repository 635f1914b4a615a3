//! Copies pixels to a window.

use gridplay_render::Rect;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    BITMAPINFO, BITMAPINFOHEADER, DIB_RGB_COLORS, GetDC, ReleaseDC, SetDIBitsToDevice,
};

/// A whole window's pixels, and the areas of them that are to be shown.
pub struct Picture<'a> {
    pub pixels: &'a [u32],
    pub width: i32,
    pub areas: &'a [Rect],
}

impl Picture<'_> {
    /// Call it on the window's thread. On another, a move of the window in the same moment can leave
    /// the device context clipped to what was visible before.
    pub fn draw(&self, window: HWND) {
        // SAFETY: it takes no pointer but the handle.
        let context = unsafe { GetDC(window) };
        for &Rect { x, y, w, h } in self.areas {
            let rows = &self.pixels[(y * self.width) as usize..][..(h * self.width) as usize];
            let header = BITMAPINFOHEADER {
                biSize: size_of::<BITMAPINFOHEADER>() as u32,
                biWidth: self.width,
                // A negative height puts the first row at the top.
                biHeight: -h,
                biPlanes: 1,
                biBitCount: 32,
                ..Default::default()
            };
            let format = BITMAPINFO { bmiHeader: header, ..Default::default() };
            let (w, h, bits) = (w as u32, h as u32, rows.as_ptr().cast());
            // SAFETY: `rows` is as long as `format` says.
            unsafe {
                SetDIBitsToDevice(context, x, y, w, h, x, 0, 0, h, bits, &format, DIB_RGB_COLORS);
            }
        }
        // SAFETY: the context came from this window.
        unsafe { ReleaseDC(window, context) };
    }
}
