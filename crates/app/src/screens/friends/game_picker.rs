//! The card with the room's next game, which the host chooses.

use gridplay_core::{Mode, Setup};
use gridplay_render::{Rect, Role};
use gridplay_room::{Choice, Format, Room};
use gridplay_ui::{Button, Phrase, Style, Ui};

use super::{labels, words};
use crate::context::{Context, Entry};
use crate::preferences::remembered;
use crate::screens::mode_form::ModeForm;

#[derive(Default)]
pub struct GamePicker {
    /// The host's form. It shows a choice at once, where the room would wait for the server.
    form: Option<ModeForm>,
    /// The height that the card took in the last pass.
    height: i32,
}

impl GamePicker {
    /// Has a new room start with a game chosen, and keeps the form for the host alone.
    pub fn update(&mut self, ui: &Ui, context: &Context, room: &mut Room) {
        if room.me().is_none() || room.host() != room.me() {
            self.form = None;
        } else if self.form.is_none() {
            if let Some(choice) = room.choice() {
                self.form = labels::entry(context, choice).map(|entry| form(entry, &choice.setup));
            } else if let Some(entry) = games(context).last() {
                self.choose_game(ui, room, entry);
            }
        }
    }

    /// Cuts the card off the top of `column`, at least `least` high.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        context: &Context,
        room: &mut Room,
        column: &mut Rect,
        least: i32,
    ) {
        let rect = Rect { h: self.height.max(least).max(ui.px(120)), ..*column };
        let height = ui.group("game", rect, |ui| {
            let padded = ui.panel(rect);
            let mut inside = Rect { h: column.h, ..padded };
            ui.label(inside.take_top(ui.px(20), ui.px(6)), words::GAME, Style::CAPTION);
            if self.form.is_some() {
                self.draw_form(ui, context, room, &mut inside);
            } else if let Some(choice) = room.choice() {
                draw_choice(ui, context, choice, &mut inside, least);
            }
            let spare = Rect { h: padded.bottom() - inside.y, ..inside };
            if let Some(form) = &self.form
                && let Some(format) = format_of(form.entry, form.setup())
                && spare.h >= ui.px(100)
            {
                draw_rules(ui, form.entry, format, spare);
            }
            inside.y - rect.y + ui.px(6)
        });
        if std::mem::replace(&mut self.height, height) != height {
            ui.ask_for_another_pass();
        }
        column.cut_top(rect.h);
    }

    fn draw_form(&mut self, ui: &mut Ui, context: &Context, room: &mut Room, inside: &mut Rect) {
        let gap = ui.px(6);
        let places = inside.take_top(ui.px(60), gap).columns(games(context).count(), gap);
        for (entry, place) in games(context).zip(places) {
            let is_chosen =
                self.form.as_ref().is_some_and(|form| form.entry.info.name == entry.info.name);
            if game_button(ui, place, entry, is_chosen) && !is_chosen {
                self.choose_game(ui, room, entry);
            }
        }
        let Some(form) = &mut self.form else { return };
        let before = form.setup().clone();
        form.draw_modes(ui, &context.results, inside);
        if format_of(form.entry, form.setup()) == Some(Format::Race) {
            form.draw_details(ui, inside);
        } else {
            let style = Style::QUIET.sized(15);
            let height = ui.height_of(words::VERSUS, inside.w, style).max(ui.px(42));
            ui.paragraph_centred(inside.cut_top(height + 3 * gap), words::VERSUS, style);
        }
        if *form.setup() != before {
            propose(room, form);
        }
    }

    /// A game starts in the mode that the player last played it in, if a room offers that.
    fn choose_game(&mut self, ui: &Ui, room: &mut Room, entry: &'static Entry) {
        let mut setup = remembered::last_setup(&ui.settings, entry, 0);
        if let (None, Some(mode)) = (format_of(entry, &setup), modes(entry).first()) {
            setup = Setup::of_mode(entry.info.modes, mode, 0);
        }
        propose(room, self.form.insert(form(entry, &setup)));
    }
}

fn games(context: &Context) -> impl Iterator<Item = &'static Entry> + use<> {
    context.games.iter().filter(|entry| !modes(entry).is_empty())
}

fn modes(entry: &Entry) -> Vec<&'static Mode> {
    entry.room_game.modes().map(|(mode, _)| mode).collect()
}

fn format_of(entry: &Entry, setup: &Setup) -> Option<Format> {
    entry.room_game.modes().find(|&(mode, _)| mode == setup.mode()).map(|(_, format)| format)
}

fn form(entry: &'static Entry, setup: &Setup) -> ModeForm {
    ModeForm::new(entry, modes(entry), setup.clone())
}

fn propose(room: &mut Room, form: &ModeForm) {
    // The form offers only what a room takes, so this fails only for a player who is no longer host.
    room.choose(&form.entry.info, form.setup()).ok();
}

fn game_button(ui: &mut Ui, rect: Rect, entry: &Entry, is_chosen: bool) -> bool {
    let radius = ui.px(10);
    let button = Button::new(entry.about.title).on(is_chosen);
    let (is_pressed, is_hovered) = ui.custom_button(rect, radius, button);
    ui.surface(rect, radius, if is_hovered { Role::Hover } else { Role::Cell });
    if is_chosen {
        ui.outline(rect, radius, ui.px(2), Role::Accent);
    }
    let mut inside = rect.inset(ui.px(7));
    let side = inside.h.min(inside.w * 2 / 5);
    let well = inside.take_left(side, ui.px(2)).centred(side, side);
    ui.fill(well, ui.px(6), Role::Well);
    ui.group("picture", well, |ui| entry.game.draw_poster(ui, well.inset(ui.px(2))));
    let style = Style::BODY.colored(if is_chosen { Role::Accent } else { Role::Text }).centred();
    ui.undescribed(|ui| ui.label(inside, entry.about.title, style));
    is_pressed
}

/// What a guest sees of the host's choice. It is larger in a card that is at least `least` high.
fn draw_choice(ui: &mut Ui, context: &Context, choice: &Choice, inside: &mut Rect, least: i32) {
    let Some(entry) = labels::entry(context, choice) else { return };
    let is_roomy = least >= ui.px(260);
    let side =
        if is_roomy { (inside.w * 9 / 20).min(least - ui.px(60)) } else { inside.w * 3 / 10 };
    let mut row = inside.take_top(side.max(ui.px(if is_roomy { 200 } else { 130 })), ui.px(8));
    draw_poster(ui, entry, row.take_left(side, ui.px(16)).cut_top(side));
    ui.live_region("choice", row, |ui| {
        ui.label(row.cut_top(ui.px(30)), entry.about.title, Style::TITLE);
        let mode = labels::mode(entry, choice, ui.language);
        let style = Style::BODY.colored(Role::Accent).may_be_cut();
        ui.label(row.take_top(ui.px(24), ui.px(4)), mode, style);
    });
    let blurb = match choice.format {
        Format::Race => entry.about.blurb(choice.setup.mode().name, ui.language),
        Format::Versus => words::VERSUS.of(ui.language),
    };
    let height = ui.paragraph(row, blurb, Style::QUIET.sized(if is_roomy { 15 } else { 14 }));
    if is_roomy {
        row.cut_top(height + ui.px(12));
        ui.paragraph(row, rules(choice.format), Style::QUIET.sized(15));
    }
}

/// Fills the room that the host's form has left.
fn draw_rules(ui: &mut Ui, entry: &Entry, format: Format, mut rect: Rect) {
    draw_poster(ui, entry, rect.take_left(rect.h.min(rect.w * 2 / 5), ui.px(16)));
    ui.paragraph_centred(rect, rules(format), Style::QUIET.sized(15));
}

fn rules(format: Format) -> Phrase {
    match format {
        Format::Race => words::RACE_RULES,
        Format::Versus => words::VERSUS_RULES,
    }
}

fn draw_poster(ui: &mut Ui, entry: &Entry, well: Rect) {
    ui.recess(well);
    ui.group("picture", well, |ui| entry.game.draw_poster(ui, well.inset(ui.px(8))));
}
