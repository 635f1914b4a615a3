//! A line of text that the player can edit.

use gridplay_render::{Rect, Role};

use super::semantics::named;
use super::widget::{Interaction, Widget, WidgetKind, Widgets};
use super::{Style, Ui};
use crate::{Key, Phrase, Translatable};

/// A text field, to be shown by [`Ui::text_field`].
#[derive(Clone, Copy, Debug)]
pub struct TextField {
    /// Its name, which it shows while it is empty.
    pub label: Phrase,
    /// How many letters it holds.
    pub most_letters: usize,
}

/// A change to a field's text, or to the place of its caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TextEdit {
    Insert(String),
    Replace(String),
    Key(Key),
}

impl Widgets {
    /// Whether a text field has the focus.
    pub fn is_editing_text(&self) -> bool {
        self.focused().is_some_and(|widget| widget.kind == WidgetKind::TextField)
    }

    /// Puts text at the caret of the focused field. Typing anywhere else but on a board starts
    /// in the screen's first field.
    pub fn type_text(&mut self, text: String) {
        if !self.is_editing_text() {
            let field = self.iter().find(|widget| widget.kind == WidgetKind::TextField);
            if field.is_none() || self.board_has_focus() || text.trim().is_empty() {
                return;
            }
            self.focus = self.focus_on(field);
            self.letters_after_caret = 0;
        }
        self.edit_focused(TextEdit::Insert(text));
    }

    /// Gives the field with this id in the semantic tree the focus and a whole new text. It is for
    /// a frontend that has a text input of its own.
    pub fn replace_text(&mut self, id: u64, text: String) {
        if let Some(field) = self.get(id).filter(|widget| widget.kind == WidgetKind::TextField) {
            self.focus = self.focus_on(Some(field));
            self.edit_focused(TextEdit::Replace(text));
        }
    }

    /// Offers a key to the focused field, and says whether it was taken.
    pub(super) fn offer_to_field(&mut self, key: Key) -> bool {
        match key {
            // What these keys type comes by itself, as text.
            Key::Char(_) | Key::Pad(_) | Key::Space => {}
            Key::Backspace | Key::Delete | Key::Left | Key::Right | Key::Home | Key::End => {
                self.edit_focused(TextEdit::Key(key));
            }
            _ => return false,
        }
        true
    }

    fn edit_focused(&mut self, edit: TextEdit) {
        self.pending = self.focus.id.map(|id| (id, Interaction::Edit));
        self.text_edit = Some(edit);
    }
}

impl Ui {
    /// Shows a field and edits `text`. Says whether Enter was pressed in it.
    pub fn text_field(&mut self, rect: Rect, field: TextField, text: &mut String) -> bool {
        let radius = self.px(10);
        let widget =
            Widget { radius, ..Widget::new(WidgetKind::TextField, field.label.id(), rect) };
        let response = self.widgets.add(widget);
        if response.interaction == Some(Interaction::Edit)
            && let Some(edit) = self.widgets.text_edit.take()
        {
            apply(edit, text, &mut self.widgets.letters_after_caret, field.most_letters);
        }
        let label = field.label.of(self.language);
        let theme = self.list.theme;
        self.describe(response.id, rect, || {
            let mut node = named(accesskit::Role::TextInput, label);
            node.set_value(text.as_str());
            // On the web, a real input in these colours takes the field's place while it is edited.
            let colour = |role| {
                let [red, green, blue] = theme.rgb(role).channels();
                accesskit::Color { red, green, blue, alpha: u8::MAX }
            };
            node.set_foreground_color(colour(Role::Text));
            node.set_background_color(colour(Role::Well));
            node
        });

        let has_focus = self.widgets.focus.id == Some(response.id);
        self.surface(rect, radius, Role::Well);
        self.outline(rect, radius, self.px(1), if has_focus { Role::Accent } else { Role::Hover });
        let inside = rect.inset_by(self.px(12), 0);
        self.undescribed(|ui| {
            if text.is_empty() {
                ui.label(inside.inset_by(ui.px(4), 0), label, Style::QUIET);
            }
            if has_focus {
                ui.text_with_caret(inside, text);
            } else {
                ui.label(inside, text.as_str(), Style::BODY.may_be_cut());
            }
        });
        response.interaction == Some(Interaction::Activate)
    }

    /// Text that is too long for the field slides left, to keep the caret in view.
    fn text_with_caret(&mut self, inside: Rect, text: &str) {
        let letters = text.chars().count().saturating_sub(self.widgets.letters_after_caret);
        let before: String = text.chars().take(letters).collect();
        let caret = self.width_of(before.as_str(), Style::BODY);
        let left = inside.x - (caret + self.px(2) - inside.w).max(0);
        let width = self.width_of(text, Style::BODY) + self.px(2);
        self.clip(inside, |ui| {
            ui.label(Rect { x: left, w: width, ..inside }, text, Style::BODY);
            let bar = Rect { x: left + caret, w: ui.px(2), ..inside };
            ui.fill(bar.inset_by(0, ui.px(10)), 0, Role::Accent);
        });
    }
}

fn apply(edit: TextEdit, text: &mut String, after_caret: &mut usize, most_letters: usize) {
    let mut before: Vec<char> = text.chars().collect();
    let mut after = before.split_off(before.len().saturating_sub(*after_caret));
    if matches!(edit, TextEdit::Replace(_)) {
        before.clear();
        after.clear();
    }
    match edit {
        TextEdit::Insert(new) | TextEdit::Replace(new) => {
            let room = most_letters.saturating_sub(before.len() + after.len());
            before.extend(new.chars().filter(|letter| !letter.is_control()).take(room));
        }
        TextEdit::Key(Key::Backspace) => drop(before.pop()),
        TextEdit::Key(Key::Delete) if !after.is_empty() => drop(after.remove(0)),
        TextEdit::Key(Key::Left) => drop(after.splice(..0, before.pop())),
        TextEdit::Key(Key::Right) if !after.is_empty() => before.push(after.remove(0)),
        TextEdit::Key(Key::Home) => drop(after.splice(..0, before.drain(..))),
        TextEdit::Key(Key::End) => before.append(&mut after),
        TextEdit::Key(_) => {}
    }
    *after_caret = after.len();
    *text = before.into_iter().chain(after).collect();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_act_at_the_caret_and_keep_to_the_limit() {
        let insert = |text: &str| TextEdit::Insert(text.into());
        let (mut text, mut after_caret) = (String::new(), 0);
        let steps = [
            (TextEdit::Key(Key::Backspace), ""),
            (insert("小明\r\n"), "小明"),
            (TextEdit::Key(Key::Left), "小明"),
            (insert("abcdef"), "小abc明"),
            (TextEdit::Key(Key::Backspace), "小ab明"),
            (TextEdit::Key(Key::Home), "小ab明"),
            (TextEdit::Key(Key::Right), "小ab明"),
            (TextEdit::Key(Key::Delete), "小b明"),
            (TextEdit::Key(Key::End), "小b明"),
            (TextEdit::Key(Key::Delete), "小b明"),
            (TextEdit::Replace("1234567".into()), "12345"),
        ];
        for (edit, expected) in steps {
            apply(edit, &mut text, &mut after_caret, 5);
            assert_eq!(text, expected);
        }
    }
}
