//! Buttons. A button names its control, so a click and a key take the same way.

use gridplay_render::{Rect, Role, Shape};

use super::widget::{Kind, Response, Widget};
use super::{Align, Style, Ui};
use crate::Wording;
use crate::settings::Control;

/// How much of a button shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Its label and its key.
    Full,
    /// Its label.
    Label,
    /// Its icon.
    Icon,
}

/// A button, to be shown by [`Ui::button`].
#[derive(Clone, Copy, Debug)]
pub struct Button<W> {
    label: W,
    icon: Option<&'static Shape>,
    control: Option<&'static Control>,
    face: Face,
    is_primary: bool,
    is_default: bool,
    is_on: bool,
    is_enabled: bool,
}

impl<W: Wording> Button<W> {
    /// A plain button.
    pub const fn new(label: W) -> Self {
        Self {
            label,
            icon: None,
            control: None,
            face: Face::Full,
            is_primary: false,
            is_default: false,
            is_on: false,
            is_enabled: true,
        }
    }

    /// A button that shows only an icon.
    pub fn icon(label: W, icon: &'static Shape) -> Self {
        Self { icon: Some(icon), face: Face::Icon, ..Self::new(label) }
    }

    /// Also pressed by the keys of a control.
    pub fn key(self, control: &'static Control) -> Self {
        Self { control: Some(control), ..self }
    }

    /// Showing more or less of itself.
    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    /// In the accent colour.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    /// Where the focus starts.
    pub fn default(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    /// Shown as switched on.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    /// Dimmed and deaf unless `is_enabled`.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl Ui {
    /// The height of a button.
    pub fn button_height(&self) -> i32 {
        self.px(38)
    }

    /// The width that a button would like.
    pub fn button_width(&mut self, button: &Button<impl Wording>) -> i32 {
        if button.face == Face::Icon {
            return self.button_height();
        }
        let label = self.width_of(button.label.text(self.language), Style::BODY);
        let key = self.key_on(button).map_or(0, |key| self.keycap_width(&key) + self.px(6));
        label + key + self.px(30)
    }

    /// Shows a button, and says whether it was pressed.
    pub fn button(&mut self, rect: Rect, button: Button<impl Wording>) -> bool {
        let (label, radius) = (button.label.text(self.language), self.px(10));
        let Button { control, is_default, .. } = button;
        let widget =
            Widget { radius, control, is_default, ..Widget::new(Kind::Button, label, rect) };
        let response =
            if button.is_enabled { self.widgets.add(widget) } else { Response::default() };
        let is_primary = button.is_primary && button.is_enabled;
        let (ground, ink) = match (is_primary, button.is_on) {
            (true, _) => (Role::Primary, Role::OnPrimary),
            (false, is_on) => (
                if response.hovered { Role::Hover } else { Role::Cell },
                if is_on { Role::Accent } else { Role::Text },
            ),
        };
        let opacity = if button.is_enabled { 1.0 } else { 0.35 };
        let rect = if response.pressed { rect.inset(self.px(1)) } else { rect };
        self.surface(rect, radius, ground);
        if is_primary && response.hovered {
            self.fill(rect, radius, Role::Light.faded(0.25));
        } else if button.is_on {
            self.outline(rect, radius, self.px(2), Role::Accent);
        }
        match button.icon.filter(|_| button.face == Face::Icon) {
            Some(icon) => self.shape(rect.square().scaled(0.58), icon, ink.faded(opacity)),
            None => self.button_text(rect, &button, ink, opacity),
        }
        response.used.is_some()
    }

    /// Makes any painted area a button. Gives whether it was pressed, and whether it is hovered.
    pub fn area(&mut self, rect: Rect, radius: i32, button: Button<impl Wording>) -> (bool, bool) {
        let Button { control, is_default, is_enabled, .. } = button;
        let plain = Widget::new(Kind::Button, button.label.text(self.language), rect);
        let widget = Widget { radius, control, is_default, ..plain };
        let response = if is_enabled { self.widgets.add(widget) } else { Response::default() };
        (response.used.is_some(), response.hovered)
    }

    /// Shows a button at its own width, cut off the right of `row`.
    pub fn button_from_right(&mut self, row: &mut Rect, button: Button<impl Wording>) -> bool {
        let rect = row.take_right(self.button_width(&button), self.px(8));
        self.button(rect.centred(rect.w, self.button_height().min(rect.h)), button)
    }

    /// Draws a key's name on a cap at the right of `row`, and cuts the cap off it.
    pub(crate) fn keycap(&mut self, row: &mut Rect, name: &str, ink: Role, opacity: f32) {
        let cap = row.cut_right(self.keycap_width(name));
        let cap = cap.centred(cap.w, self.px(20));
        let (ground, ink) = match ink {
            Role::OnPrimary => (Role::OnPrimary.faded(0.16), ink),
            _ => (Role::Background.faded(0.7), Role::Quiet),
        };
        self.fill(cap, self.px(5), ground);
        self.label(cap, name, Style::BODY.sized(12).colored(ink).faded(opacity).centred());
    }

    fn keycap_width(&mut self, name: &str) -> i32 {
        (self.width_of(name, Style::BODY.sized(12)) + self.px(12)).max(self.px(20))
    }

    fn key_on(&self, button: &Button<impl Wording>) -> Option<String> {
        let control = button.control.filter(|_| button.face == Face::Full)?;
        self.settings.keys(control).first().map(ToString::to_string)
    }

    fn button_text(&mut self, rect: Rect, button: &Button<impl Wording>, ink: Role, opacity: f32) {
        let mut inside = rect.inset_by(self.px(9).min(rect.w / 12), 0);
        let mut align = Align::Centre;
        if let Some(key) = self.key_on(button).filter(|_| self.button_width(button) <= rect.w) {
            self.keycap(&mut inside, &key, ink, opacity);
            inside.cut_left(self.px(5));
            align = Align::Left;
        }
        let style = Style::BODY.colored(ink).faded(opacity).aligned(align);
        self.label(inside, button.label.text(self.language), style);
    }
}
