//! Buttons. A button can be given a control, whose key then presses it just as a click does.

use accesskit::Node;
use gridplay_render::{Rect, Role, Shape};

use super::semantics::named;
use super::widget::{Response, Widget, WidgetKind};
use super::{Align, Style, Ui};
use crate::Translatable;
use crate::settings::Control;

/// How much of a button shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonContent {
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
    content: ButtonContent,
    is_primary: bool,
    is_default: bool,
    /// Whether it is switched on, if it is a switch at all.
    is_on: Option<bool>,
    is_enabled: bool,
    may_repeat: bool,
    role: accesskit::Role,
    id: Option<&'static str>,
}

impl<W: Translatable> Button<W> {
    /// A plain button.
    pub const fn new(label: W) -> Self {
        Self {
            label,
            icon: None,
            control: None,
            content: ButtonContent::Full,
            is_primary: false,
            is_default: false,
            is_on: None,
            is_enabled: true,
            may_repeat: false,
            role: accesskit::Role::Button,
            id: None,
        }
    }

    /// A button that shows only an icon.
    pub fn icon(label: W, icon: &'static Shape) -> Self {
        Self { icon: Some(icon), content: ButtonContent::Icon, ..Self::new(label) }
    }

    /// Also pressed by the keys of a control.
    pub fn key(self, control: &'static Control) -> Self {
        Self { control: Some(control), ..self }
    }

    /// Showing more or less of itself.
    pub fn content(self, content: ButtonContent) -> Self {
        Self { content, ..self }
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
        Self { is_on: Some(is_on), ..self }
    }

    /// Known by this name and not by its label, for one whose label changes or is no phrase.
    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Counting each of several quick presses, as an arrow does. The button of a control that
    /// repeats does so too. On any other, a double click is one press.
    pub fn repeatable(self) -> Self {
        Self { may_repeat: true, ..self }
    }

    pub(super) fn role(self, role: accesskit::Role) -> Self {
        Self { role, ..self }
    }

    /// Dimmed, and impossible to press, unless `is_enabled`.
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
    pub fn button_width(&mut self, button: &Button<impl Translatable>) -> i32 {
        if button.content == ButtonContent::Icon {
            return self.button_height();
        }
        let label = self.width_of(button.label.text(self.language), Style::BODY);
        let key = self.key_on(button).map_or(0, |key| self.keycap_width(&key) + self.px(6));
        label + key + self.px(30)
    }

    /// Shows a button, and says whether it was pressed.
    pub fn button(&mut self, rect: Rect, button: Button<impl Translatable>) -> bool {
        let radius = self.px(10);
        let response = self.add_button(rect, radius, &button);
        let is_primary = button.is_primary && button.is_enabled;
        let is_on = button.is_on == Some(true);
        let ground = match (is_primary, response.is_hovered) {
            (true, _) => Role::Primary,
            (false, true) => Role::Hover,
            (false, false) => Role::Cell,
        };
        let ink = match (is_primary, is_on) {
            (true, _) => Role::OnPrimary,
            (false, true) => Role::Accent,
            (false, false) => Role::Text,
        };
        let opacity = if button.is_enabled { 1.0 } else { 0.35 };
        let rect = if response.is_held_down { rect.inset(self.px(1)) } else { rect };
        self.surface(rect, radius, ground);
        if is_primary && response.is_hovered {
            self.fill(rect, radius, Role::Light.faded(0.25));
        } else if is_on {
            self.outline(rect, radius, self.px(2), Role::Accent);
        }
        match (button.icon, button.content) {
            (Some(icon), ButtonContent::Icon) => {
                self.shape(rect.square().scaled(0.58), icon, ink.faded(opacity));
            }
            _ => self.undescribed(|ui| ui.button_text(rect, &button, ink, opacity)),
        }
        response.interaction.is_some()
    }

    /// Makes any painted area a button. Gives whether it was pressed, and whether it is hovered.
    pub fn custom_button(
        &mut self,
        rect: Rect,
        radius: i32,
        button: Button<impl Translatable>,
    ) -> (bool, bool) {
        let response = self.add_button(rect, radius, &button);
        (response.interaction.is_some(), response.is_hovered)
    }

    /// Shows a button at its own width, cut off the right of `row`.
    pub fn button_from_right(&mut self, row: &mut Rect, button: Button<impl Translatable>) -> bool {
        let rect = row.take_right(self.button_width(&button), self.px(8));
        self.button(rect.centred(rect.w, self.button_height().min(rect.h)), button)
    }

    /// Draws a key's name on a cap at the right of `row`, and cuts the cap off it.
    pub fn keycap(&mut self, row: &mut Rect, name: &str, ink: Role, opacity: f32) {
        let cap = row.cut_right(self.keycap_width(name));
        let cap = cap.centred(cap.w, self.px(20));
        let (ground, ink) = match ink {
            Role::OnPrimary => (Role::OnPrimary.faded(0.16), ink),
            _ => (Role::Background.faded(0.7), Role::Quiet),
        };
        self.fill(cap, self.px(5), ground);
        self.label(cap, name, Style::BODY.sized(12).colored(ink).faded(opacity).centred());
    }

    fn add_button(
        &mut self,
        rect: Rect,
        radius: i32,
        button: &Button<impl Translatable>,
    ) -> Response {
        let name = button.id.unwrap_or_else(|| button.label.id());
        let response = if button.is_enabled {
            let Button { control, is_default, .. } = *button;
            let plain = Widget::new(WidgetKind::Button, name, rect);
            let may_repeat = button.may_repeat || control.is_some_and(|control| control.repeats);
            self.widgets.add(Widget { radius, control, is_default, may_repeat, ..plain })
        } else {
            let blocker = self.widgets.add(Widget::new(WidgetKind::Blocker, name, rect));
            Response { interaction: None, is_hovered: false, is_held_down: false, ..blocker }
        };
        if self.tree.is_some() {
            let node = self.button_node(button);
            self.describe(response.id, rect, || node);
        }
        response
    }

    fn button_node(&self, button: &Button<impl Translatable>) -> Node {
        let mut node = named(button.role, button.label.text(self.language));
        if let Some(is_on) = button.is_on {
            node.set_toggled(is_on.into());
        }
        if !button.is_enabled {
            node.set_disabled();
        }
        if let Some(keys) = button.control.and_then(|control| self.settings.keys(control).first()) {
            node.set_keyboard_shortcut(self.settings.caption(*keys));
        }
        node
    }

    fn keycap_width(&mut self, name: &str) -> i32 {
        (self.width_of(name, Style::BODY.sized(12)) + self.px(12)).max(self.px(20))
    }

    fn key_on(&self, button: &Button<impl Translatable>) -> Option<String> {
        if button.content != ButtonContent::Full {
            return None;
        }
        self.settings
            .keys_in_use(button.control?)
            .first()
            .map(|&combo| self.settings.caption(combo))
    }

    fn button_text(
        &mut self,
        rect: Rect,
        button: &Button<impl Translatable>,
        ink: Role,
        opacity: f32,
    ) {
        let mut inside = rect.inset_by(self.px(9).min(rect.w / 12), 0);
        let mut align = Align::Centre;
        if let Some(key) = self.key_on(button)
            && !self.uses_touch
            && self.button_width(button) <= rect.w
        {
            self.keycap(&mut inside, &key, ink, opacity);
            inside.cut_left(self.px(5));
            align = Align::Left;
        }
        let style = Style::BODY.colored(ink).faded(opacity).aligned(align);
        self.label(inside, button.label.text(self.language), style);
    }
}
