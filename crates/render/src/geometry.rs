//! Points and rectangles in whole pixels, with y growing downward.

use std::ops::{Add, Sub};

/// A pixel, or an offset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Pixels from the left.
    pub x: i32,
    /// Pixels from the top.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point a share of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let between = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
        Self::new(between(self.x, other.x), between(self.y, other.y))
    }

    /// The straight distance to `other`.
    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x) as f32).hypot((self.y - other.y) as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle. Layouts are made by cutting pieces off one, which never leaves a negative size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// The rectangle with its top left corner at `x`, `y`.
    #[inline]
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: if w < 0 { 0 } else { w }, h: if h < 0 { 0 } else { h } }
    }

    /// The rectangle with its middle at `centre`.
    #[inline]
    pub const fn around(centre: Point, w: i32, h: i32) -> Self {
        Self::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    /// The first column past the rectangle.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row past the rectangle.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// The top left corner.
    #[inline]
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle.
    #[inline]
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether it holds the pixel.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// Whether it holds all of `other`.
    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The pixels that are in both.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest rectangle that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The same rectangle somewhere else.
    #[inline]
    pub const fn shifted(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    #[inline]
    pub const fn inset(self, margin: i32) -> Self {
        self.inset_by(margin, margin)
    }

    /// Smaller by `x` on the left and right, and by `y` at the top and bottom.
    #[inline]
    pub const fn inset_by(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    /// A rectangle of the given size in the middle of this one.
    #[inline]
    pub const fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// The largest square in the middle.
    pub fn square(self) -> Self {
        self.centred(self.w.min(self.h), self.w.min(self.h))
    }

    /// Grown or shrunk about its middle, by the same whole pixels on opposite sides.
    pub fn scaled(self, factor: f32) -> Self {
        let margin = |side: i32| (side as f32 * (1.0 - factor) / 2.0).round() as i32;
        self.inset_by(margin(self.w), margin(self.h))
    }

    /// Takes a strip off the top.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.w, height.min(self.h));
        *self = Self::new(self.x, strip.bottom(), self.w, self.h - strip.h);
        strip
    }

    /// Takes a strip off the bottom.
    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let rest = self.cut_top(self.h - height);
        std::mem::replace(self, rest)
    }

    /// Takes a strip off the left.
    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.w), self.h);
        *self = Self::new(strip.right(), self.y, self.w - strip.w, self.h);
        strip
    }

    /// Takes a strip off the right.
    pub fn cut_right(&mut self, width: i32) -> Self {
        let rest = self.cut_left(self.w - width);
        std::mem::replace(self, rest)
    }

    /// Takes a strip off the top, and then a gap.
    pub fn take_top(&mut self, height: i32, gap: i32) -> Self {
        self.cut_top(height + gap).cut_top(height)
    }

    /// Takes a strip off the bottom, and then a gap.
    pub fn take_bottom(&mut self, height: i32, gap: i32) -> Self {
        self.cut_bottom(height + gap).cut_bottom(height)
    }

    /// Takes a strip off the left, and then a gap.
    pub fn take_left(&mut self, width: i32, gap: i32) -> Self {
        self.cut_left(width + gap).cut_left(width)
    }

    /// Takes a strip off the right, and then a gap.
    pub fn take_right(&mut self, width: i32, gap: i32) -> Self {
        self.cut_right(width + gap).cut_right(width)
    }

    /// Splits it into `count` columns with `gap` between them.
    pub fn columns(self, count: usize, gap: i32) -> impl Iterator<Item = Self> {
        spans(self.w, count, gap).map(move |(x, w)| Self::new(self.x + x, self.y, w, self.h))
    }

    /// Splits it into `count` rows with `gap` between them.
    pub fn rows(self, count: usize, gap: i32) -> impl Iterator<Item = Self> {
        spans(self.h, count, gap).map(move |(y, h)| Self::new(self.x, self.y + y, self.w, h))
    }
}

/// The start and length of each of `count` nearly equal parts, which together fill `length`.
fn spans(length: i32, count: usize, gap: i32) -> impl Iterator<Item = (i32, i32)> {
    let count = count as i32;
    let start = move |part: i32| (length + gap) * part / count;
    (0..count).map(move |part| (start(part), start(part + 1) - start(part) - gap))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_more_than_there_is_leaves_nothing() {
        let mut rect = Rect::new(10, 10, 30, 20);
        assert_eq!(rect.cut_right(12), Rect::new(28, 10, 12, 20));
        assert_eq!(rect.cut_bottom(99), Rect::new(10, 10, 18, 20));
        assert!(rect.is_empty());
    }

    #[test]
    fn columns_fill_the_width() {
        let edges: Vec<_> =
            Rect::new(0, 0, 100, 9).columns(3, 4).map(|c| (c.x, c.right())).collect();
        assert_eq!(edges, [(0, 30), (34, 65), (69, 100)]);
    }
}
