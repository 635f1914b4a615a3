//! The size and place of a window. Each `unsafe` block here passes only handles, which Windows
//! checks, and pointers to its own function's variables.

use std::ptr::null_mut;

use gridplay_app::{Input, SMALLEST};
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromPoint,
    MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{AdjustWindowRectExForDpi, GetDpiForWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

pub fn density_of(dpi: u32) -> f32 {
    dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32
}

/// Gives nothing while the window is minimised, since it then has no size.
pub fn resize(window: HWND) -> Option<Input> {
    let mut inside = RECT::default();
    // SAFETY: see above.
    let dpi = unsafe {
        GetClientRect(window, &mut inside);
        GetDpiForWindow(window)
    };
    let (width, height, density) = (inside.right, inside.bottom, density_of(dpi));
    if width > 0 && height > 0 { Some(Input::Resize { width, height, density }) } else { None }
}

/// The least size of the window with its title bar and borders.
pub fn least_size(window: HWND) -> POINT {
    // SAFETY: see above.
    let dpi = unsafe { GetDpiForWindow(window) };
    let [right, bottom] = <[f32; 2]>::from(SMALLEST).map(|side| (side * density_of(dpi)) as i32);
    let mut rect = RECT { left: 0, top: 0, right, bottom };
    // SAFETY: see above.
    unsafe { AdjustWindowRectExForDpi(&mut rect, WS_OVERLAPPEDWINDOW, 0, 0, dpi) };
    POINT { x: rect.right - rect.left, y: rect.bottom - rect.top }
}

/// Centres a new window, and shrinks it to fit. At 150%, which is usual on a laptop, the default
/// size is taller than the screen.
pub fn centre(window: HWND) {
    let (mut rect, room) = (RECT::default(), monitor(window).rcWork);
    // SAFETY: see above.
    unsafe { GetWindowRect(window, &mut rect) };
    let width = (rect.right - rect.left).min(room.right - room.left);
    let height = (rect.bottom - rect.top).min(room.bottom - room.top);
    let (left, top) = ((room.left + room.right - width) / 2, (room.top + room.bottom - height) / 2);
    move_to(window, RECT { left, top, right: left + width, bottom: top + height });
}

pub fn move_to(window: HWND, RECT { left, top, right, bottom }: RECT) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: see above.
    unsafe { SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags) };
}

/// How a window was before it filled the screen.
#[derive(Clone, Copy)]
pub struct Windowed {
    style: i32,
    placement: WINDOWPLACEMENT,
}

pub fn enter_fullscreen(window: HWND) -> Windowed {
    let length = size_of::<WINDOWPLACEMENT>() as u32;
    let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
    // SAFETY: see above.
    let style = unsafe {
        GetWindowPlacement(window, &mut placement);
        let style = GetWindowLongW(window, GWL_STYLE);
        SetWindowLongW(window, GWL_STYLE, style & !WS_OVERLAPPEDWINDOW as i32);
        style
    };
    move_to(window, monitor(window).rcMonitor);
    Windowed { style, placement }
}

/// Changes a coming resize of a full-screen window, so that it still fills a screen. Wine can send a
/// late resize to the old size, and the window would then stay small.
pub fn keep_fullscreen(window: HWND, change: &mut WINDOWPOS) {
    // SAFETY: see above.
    let is_minimised = unsafe { IsIconic(window) } != 0;
    if is_minimised || change.flags & SWP_NOSIZE != 0 {
        return;
    }
    let screen = if change.flags & SWP_NOMOVE == 0 {
        let middle = POINT { x: change.x + change.cx / 2, y: change.y + change.cy / 2 };
        // SAFETY: see above.
        monitor_info(unsafe { MonitorFromPoint(middle, MONITOR_DEFAULTTONEAREST) })
    } else {
        monitor(window)
    };
    let RECT { left, top, right, bottom } = screen.rcMonitor;
    (change.x, change.y, change.cx, change.cy) = (left, top, right - left, bottom - top);
}

pub fn leave_fullscreen(window: HWND, before: Windowed) {
    let redraw_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
    // SAFETY: see above.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, before.style);
        SetWindowPlacement(window, &before.placement);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, redraw_frame);
    }
}

fn monitor(window: HWND) -> MONITORINFO {
    // SAFETY: see above.
    monitor_info(unsafe { MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST) })
}

fn monitor_info(monitor: HMONITOR) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: see above.
    unsafe { GetMonitorInfoW(monitor, &mut info) };
    info
}
