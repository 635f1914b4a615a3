//! The controls of forms. Each gives the new value when the player changes it.

use accesskit::Node;
use gridplay_render::{Point, Rect, Role};

use super::semantics::named;
use super::widget::{Interaction, Widget, WidgetKind};
use super::{Align, Button, Style, Ui, icons, words};
use crate::Translatable;

/// Digits typed within this many milliseconds of each other make one number.
const TYPING_PAUSE: u64 = 1200;

/// One of a few named things.
pub struct Choice<'a, W> {
    /// The name of each.
    pub names: &'a [W],
    /// The index of the one that is chosen.
    pub chosen: usize,
}

/// A number in a range.
pub struct Slider {
    /// The least value.
    pub least: u32,
    /// The greatest value.
    pub most: u32,
    /// How far a key or a button moves it.
    pub step: u32,
    /// The value now.
    pub value: u32,
    /// The value as the player reads it.
    pub shown: String,
}

impl Ui {
    /// Cuts a row off the top of a form, shows its label, and shows `control` in the rest. In a
    /// narrow form the control goes under the label.
    pub fn form_row<T>(
        &mut self,
        form: &mut Rect,
        label: impl Translatable,
        control: impl FnOnce(&mut Self, Rect, &str) -> T,
    ) -> T {
        let (id, text) = (label.id(), label.text(self.language));
        let is_stacked = form.w < self.px(440);
        if is_stacked {
            let name = form.cut_top(self.px(24));
            self.undescribed(|ui| ui.label(name, text, Style::QUIET));
        }
        let mut row = form.take_top(self.px(36), self.px(8));
        if !is_stacked {
            let name = row.cut_left(row.w * 2 / 5);
            self.undescribed(|ui| {
                ui.label(Rect { w: name.w - ui.px(8), ..name }, text, Style::BODY)
            });
        }
        let group = || named(accesskit::Role::Group, text);
        self.describe_container(self.child_id(id), row, group, |ui| {
            ui.scope(id, |ui| control(ui, row, text))
        })
    }

    /// Cuts a row with a switch off the top of a form.
    pub fn toggle_row(
        &mut self,
        form: &mut Rect,
        label: impl Translatable,
        is_on: bool,
    ) -> Option<bool> {
        let text = label.text(self.language).to_owned();
        let mut row = form.cut_top(self.px(36));
        form.cut_top(self.px(8));
        let switch = Button::new(label).on(is_on).role(accesskit::Role::Switch);
        let (pressed, hovered) = self.custom_button(row, self.px(8), switch);
        let track = row.cut_right(self.px(52)).centred(self.px(52), self.px(28));
        self.undescribed(|ui| ui.label(Rect { w: row.w - ui.px(8), ..row }, text, Style::BODY));
        let off = if hovered { Role::Hover } else { Role::Cell };
        self.surface(track, track.h, if is_on { Role::Primary } else { off });
        let mut inside = track.inset(self.px(4));
        if is_on {
            self.pill(inside.cut_right(inside.h), Role::OnPrimary);
        } else {
            self.pill(inside.cut_left(inside.h), Role::Quiet);
        }
        pressed.then_some(!is_on)
    }

    /// Shows every name side by side, or if they do not fit, one at a time between arrows.
    pub fn choice(&mut self, rect: Rect, choice: Choice<'_, impl Translatable>) -> Option<usize> {
        let Choice { names, chosen } = choice;
        let (gap, language) = (self.px(4), self.language);
        let widths = names.iter().map(|name| self.width_of(name.text(language), Style::QUIET));
        if (widths.max()? + self.px(14) + gap) * names.len() as i32 > rect.w + gap {
            let step = self.stepper(rect, names.get(chosen)?.text(language))?;
            return Some((chosen as i32 + step).rem_euclid(names.len() as i32) as usize);
        }
        let mut picked = None;
        for (index, (name, rect)) in names.iter().zip(rect.columns(names.len(), gap)).enumerate() {
            let option = Button::new(name.text(language)).id("option").on(index == chosen);
            if self.scope(index, |ui| ui.button(rect, option.role(accesskit::Role::RadioButton))) {
                picked = Some(index);
            }
        }
        picked
    }

    /// Shows a value between two arrows, and gives -1 or 1 for the one pressed.
    pub fn stepper(&mut self, mut rect: Rect, shown: &str) -> Option<i32> {
        self.surface(rect, self.px(10), Role::Cell);
        let back = self.button(
            rect.cut_left(rect.h),
            Button::icon(words::PREVIOUS, &icons::BACK).repeatable(),
        );
        self.add_description(shown);
        let on = self.button(
            rect.cut_right(rect.h),
            Button::icon(words::NEXT, &icons::FORWARD).repeatable(),
        );
        self.add_description(shown);
        self.label(rect, shown, Style::BODY.centred().may_be_cut());
        match (back, on) {
            (true, _) => Some(-1),
            (_, true) => Some(1),
            _ => None,
        }
    }

    /// Shows a track with a knob, the value, and buttons for single steps.
    pub fn slider(&mut self, mut rect: Rect, label: &str, slider: Slider) -> Option<u32> {
        let Slider { least, most, step, value, .. } = slider;
        let widget =
            Widget { radius: self.px(10), ..Widget::new(WidgetKind::Slider, "slider", rect) };
        let response = self.widgets.add(widget);
        self.describe(response.id, rect, || {
            let mut node = slider_node(label, least.into(), value.into(), most.into());
            node.set_numeric_value_step(step.into());
            node.set_value(slider.shown.as_str());
            node
        });
        let mut used = response.interaction;
        for (icon, sign) in [(&icons::PLUS, 1), (&icons::MINUS, -1)] {
            let button = rect.take_right(rect.h, self.px(4));
            self.surface(button, self.px(10), Role::Cell);
            self.shape(button.scaled(0.5), icon, Role::Text);
            if self.pointer_button(button, sign) {
                used = Some(Interaction::Step(sign));
            }
        }
        let shown = rect.cut_right(self.px(66));
        let style = Style::BODY.aligned(Align::Right);
        self.undescribed(|ui| {
            ui.label(Rect { w: shown.w - ui.px(6), ..shown }, slider.shown, style)
        });
        let track = rect.inset_by(self.px(12), 0);
        let span = most.saturating_sub(least).max(1) as f32;
        self.track(track, value.saturating_sub(least) as f32 / span);
        let wanted = match used? {
            Interaction::Step(steps) => value.saturating_add_signed(steps * step as i32),
            Interaction::TypeDigit(digit) => self.typed_number(digit),
            Interaction::SetNumber(number) => number,
            // A press on the value is not a drag to the end of the track.
            Interaction::Drag(point) if !self.drag_began_in(rect) && point.x > rect.right() => {
                return None;
            }
            Interaction::Drag(point) => {
                let share = (point.x - track.x) as f32 / track.w.max(1) as f32;
                least + (share.clamp(0.0, 1.0) * span / step as f32).round() as u32 * step
            }
            _ => return None,
        };
        Some(wanted.min(most).max(least))
    }

    /// Draws a track that is filled up to its knob, across the middle of `rect`.
    fn track(&mut self, rect: Rect, share: f32) {
        let bar = rect.centred(rect.w, self.px(6));
        let filled = (bar.w as f32 * share.clamp(0.0, 1.0)) as i32;
        self.pill(bar, Role::Hover);
        self.pill(Rect { w: filled, ..bar }, Role::Primary);
        let centre = Point::new(bar.x + filled, bar.centre().y);
        self.pill(Rect::around(centre, self.px(16), self.px(16)), Role::Text);
    }

    /// Shows a track with `count` steps along the bottom of `rect`, all of which can be dragged.
    pub fn scrubber(
        &mut self,
        mut rect: Rect,
        label: impl Translatable,
        step: usize,
        count: usize,
    ) -> Option<usize> {
        let dragged = self.scrub_area(rect, label, step, count);
        self.track(rect.cut_bottom(self.px(16)), step as f32 / count.max(1) as f32);
        dragged
    }

    /// The same without the track, for a picture that shows the steps in its own way.
    pub fn scrub_area(
        &mut self,
        rect: Rect,
        label: impl Translatable,
        step: usize,
        count: usize,
    ) -> Option<usize> {
        let handle = Widget::new(WidgetKind::Handle, label.id(), rect.inset_by(-self.px(8), 0));
        let response = self.widgets.add(handle);
        let label = label.text(self.language);
        self.describe(response.id, rect, || slider_node(label, 0.0, step as f64, count as f64));
        match response.interaction? {
            Interaction::Drag(point) => {
                let share = (point.x - rect.x) as f32 / rect.w.max(1) as f32;
                Some((share.clamp(0.0, 1.0) * count as f32).round() as usize)
            }
            Interaction::SetNumber(number) => Some(count.min(number as usize)),
            _ => None,
        }
    }

    /// A button that the focus skips, since the slider around it takes the keys.
    fn pointer_button(&mut self, rect: Rect, sign: i32) -> bool {
        let label = if sign > 0 { "+" } else { "-" };
        let widget = Widget {
            skips_focus: true,
            may_repeat: true,
            ..Widget::new(WidgetKind::Button, label, rect)
        };
        self.widgets.add(widget).interaction.is_some()
    }

    fn drag_began_in(&self, rect: Rect) -> bool {
        self.widgets.grab.is_some_and(|grab| rect.contains(grab.anchor))
    }

    fn typed_number(&mut self, digit: u32) -> u32 {
        let typed = &mut self.widgets.typed;
        if self.now >= typed.last_digit_at + TYPING_PAUSE {
            typed.value = 0;
        }
        typed.value = typed.value.saturating_mul(10).saturating_add(digit);
        typed.last_digit_at = self.now;
        typed.value
    }
}

fn slider_node(label: &str, least: f64, value: f64, most: f64) -> Node {
    let mut node = named(accesskit::Role::Slider, label);
    node.set_min_numeric_value(least);
    node.set_numeric_value(value);
    node.set_max_numeric_value(most);
    node
}
