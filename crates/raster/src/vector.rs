//! Draws rounded rectangles, lines and shapes with tiny-skia. That is slow, so each is drawn once.

use gridplay_render::{Figure, Ink, Layer, Paint, Point, Rect, Rgb, Role, Shape, Theme, Unit};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Path, PathBuilder, Pixmap,
    RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

/// Draws in one colour of a theme.
pub(crate) struct Pen<'a> {
    pub pixmap: &'a mut Pixmap,
    pub theme: &'a Theme,
    pub role: Role,
}

impl Pen<'_> {
    pub fn rounded_rect(&mut self, rect: Rect, radius: i32, outline: Option<i32>) {
        let mut path = PathBuilder::new();
        let mut add = |rect: Rect, radius: i32| {
            let corners =
                ((rect.x as f32, rect.y as f32), (rect.right() as f32, rect.bottom() as f32));
            push_box(&mut path, corners.0, corners.1, radius as f32);
        };
        add(rect, radius);
        if let Some(width) = outline {
            add(rect.inset(width), (radius - width).max(0));
        }
        self.fill(path.finish(), Paint::Solid(Ink::OWN), FillRule::EvenOdd, Transform::identity());
    }

    pub fn line(&mut self, from: Point, to: Point, width: i32) {
        // A line of odd width runs along the middles of pixels, which keeps a level one sharp.
        let shift = (width % 2) as f32 / 2.0;
        let ends = [from, to].map(|end| (end.x as f32 + shift, end.y as f32 + shift));
        let path = through(&ends).finish().and_then(|path| path.stroke(&stroke(width as f32), 1.0));
        self.fill(path, Paint::Solid(Ink::OWN), FillRule::Winding, Transform::identity());
    }

    pub fn shape(&mut self, rect: Rect, shape: &Shape) {
        let place = Transform::from_scale(rect.w as f32, rect.h as f32)
            .post_translate(rect.x as f32, rect.y as f32);
        for &Layer { figure, stroke: width, paint } in shape.layers {
            // tiny-skia's own stroking would draw thin lines as rough hairlines.
            let path = outline(figure).and_then(|path| match width {
                Some(width) => path.stroke(&stroke(width), rect.w.max(rect.h) as f32),
                None => Some(path),
            });
            self.fill(path, paint, FillRule::Winding, place);
        }
    }

    fn fill(&mut self, path: Option<Path>, paint: Paint, rule: FillRule, place: Transform) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &self.paint(paint), rule, place, None);
        }
    }

    fn paint(&self, paint: Paint) -> tiny_skia::Paint<'static> {
        let color = |ink: Ink| color(ink.resolve(self.theme, self.role));
        let stops = |stops: &[(f32, Ink)]| {
            stops.iter().map(|&(at, ink)| GradientStop::new(at, color(ink))).collect()
        };
        let (pad, place) = (SpreadMode::Pad, Transform::identity());
        let shader = match paint {
            Paint::Solid(ink) => Some(Shader::SolidColor(color(ink))),
            Paint::Linear(from, to, inks) => {
                LinearGradient::new(from.into(), to.into(), stops(inks), pad, place)
            }
            Paint::Radial(centre, radius, inks) => {
                let centre = centre.into();
                RadialGradient::new(centre, 0.0, centre, radius, stops(inks), pad, place)
            }
        };
        let shader = shader.unwrap_or(Shader::SolidColor(Color::TRANSPARENT));
        tiny_skia::Paint { shader, ..Default::default() }
    }
}

fn color((rgb, opacity): (Rgb, f32)) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}

fn stroke(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Default::default() }
}

fn outline(figure: Figure) -> Option<Path> {
    let mut path = PathBuilder::new();
    match figure {
        Figure::Ellipse((x, y), (across, down)) => {
            path.push_oval(tiny_skia::Rect::from_ltrb(x - across, y - down, x + across, y + down)?);
        }
        Figure::Box(top_left, bottom_right, radius) => {
            push_box(&mut path, top_left, bottom_right, radius);
        }
        Figure::Polygon(corners) => {
            path = through(corners);
            path.close();
        }
        Figure::Path(points) => path = through(points),
    }
    path.finish()
}

fn through(points: &[Unit]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &(x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

fn push_box(path: &mut PathBuilder, (left, top): Unit, (right, bottom): Unit, radius: f32) {
    let r = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
    // How far from the corner a cubic's handles lie when it is closest to a quarter circle.
    let h = r * 0.4477;
    path.move_to(left + r, top);
    path.line_to(right - r, top);
    path.cubic_to(right - h, top, right, top + h, right, top + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - h, right - h, bottom, right - r, bottom);
    path.line_to(left + r, bottom);
    path.cubic_to(left + h, bottom, left, bottom - h, left, bottom - r);
    path.line_to(left, top + r);
    path.cubic_to(left, top + h, left + h, top, left + r, top);
    path.close();
}
