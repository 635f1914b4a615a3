//! The Friends screen, which makes a room or joins one. It uses no network itself.

use gridplay_render::{Rect, Role};
use gridplay_room::{RoomLink, RoomName, find_link};
use gridplay_ui::{Button, Scroll, Style, TextField, Ui};

use super::labels::field_caption;
use super::{RoomScreen, words};
use crate::boundary::Place;
use crate::context::{Context, Screen};
use crate::preferences::remembered;
use crate::screens::name_field;

const SERVER_FIELD: TextField = TextField { label: words::SERVER, most_letters: 200 };
const LINK_FIELD: TextField = TextField { label: words::ROOM_LINK, most_letters: 600 };
const SERVE_COMMAND: &str = "cargo xtask serve";
/// Where that command listens.
const LOCAL_SERVER: &str = "127.0.0.1:8000";
const TEXT: Style = Style::QUIET.sized(15);

#[derive(Default)]
pub struct FriendsScreen {
    server: String,
    link: String,
    scroll: Scroll,
}

impl Screen for FriendsScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Friends)
    }

    fn enter(&mut self, ui: &mut Ui, context: &mut Context) {
        if !self.server.is_empty() {
            return;
        }
        let page = context.link_to("");
        let known = [ui.settings.text(remembered::SERVER), &page];
        let server = known.into_iter().find(|server| !server.is_empty()).unwrap_or(LOCAL_SERVER);
        self.server = server.trim_start_matches("http://").trim_end_matches(['#', '/']).into();
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, words::FRIENDS, 940);
        let mut scroll = self.scroll;
        ui.scroll(&mut scroll, area, |ui, column| {
            if area.w >= ui.px(700) {
                self.draw_wide(ui, context, column, area.h);
            } else {
                self.draw_tall(ui, context, column);
            }
        });
        self.scroll = scroll;
    }
}

impl FriendsScreen {
    fn draw_wide(&mut self, ui: &mut Ui, context: &mut Context, column: &mut Rect, height: i32) {
        let gap = ui.gap();
        let picture = (height - ui.px(490)).min(ui.px(170));
        let picture = if picture >= ui.px(80) { picture } else { 0 };
        name_card(ui, column.take_top(ui.px(66), gap));
        let mut row = column.take_top(ui.px(290) + picture, gap);
        let make = row.take_left((row.w - gap) * 3 / 5, gap);
        self.make_card(ui, context, make, picture);
        self.join_card(ui, context, row, picture);
        challenge_card(ui, column);
    }

    fn draw_tall(&mut self, ui: &mut Ui, context: &mut Context, column: &mut Rect) {
        let gap = ui.gap();
        name_card(ui, column.take_top(ui.px(58), gap));
        let height = if is_page(context) { 228 } else { 292 };
        self.make_card(ui, context, column.take_top(ui.px(height), gap), 0);
        self.join_card(ui, context, column.take_top(ui.px(152), gap), 0);
        challenge_card(ui, column);
    }

    fn make_card(&mut self, ui: &mut Ui, context: &mut Context, rect: Rect, picture: i32) {
        ui.group("make", rect, |ui| {
            let mut inside = ui.panel(rect);
            if picture > 0 {
                draw_posters(ui, context, inside.take_top(picture - ui.px(12), ui.px(12)));
            }
            ui.label(inside.take_top(ui.px(30), ui.px(2)), words::MAKE_ROOM, Style::HEADING);
            let gap = ui.px(8);
            let button = inside.take_bottom(ui.px(44), gap);
            let mut field = inside.take_bottom(ui.button_height(), gap);
            let height = ui.height_of(words::WHAT_A_ROOM_IS, inside.w, TEXT);
            ui.paragraph(inside.cut_top(height), words::WHAT_A_ROOM_IS, TEXT);
            if !is_page(context) {
                draw_how_to_serve(ui, inside);
            }
            field_caption(ui, &mut field, words::SERVER);
            let is_entered = ui.text_field(field, SERVER_FIELD, &mut self.server);
            let make = Button::new(words::MAKE_ROOM).primary(true).default(true);
            if ui.button(button, make) || is_entered {
                self.make_room(ui, context);
            }
        });
    }

    fn join_card(&mut self, ui: &mut Ui, context: &mut Context, rect: Rect, picture: i32) {
        ui.group("join", rect, |ui| {
            let mut inside = ui.panel(rect);
            if picture > 0 {
                draw_scanner(ui, inside.take_top(picture - ui.px(12), ui.px(12)));
            }
            ui.label(inside.take_top(ui.px(30), ui.px(2)), words::JOIN_ROOM, Style::HEADING);
            let (field, button) = if inside.h >= ui.px(160) {
                let button = inside.take_bottom(ui.px(44), ui.px(8));
                (inside.take_bottom(ui.button_height(), ui.px(8)), button)
            } else {
                let mut row = inside.take_bottom(ui.button_height(), ui.px(4));
                let button = row.take_right(ui.px(76), ui.px(8));
                (row, button)
            };
            ui.paragraph(inside, words::HOW_TO_JOIN, TEXT);
            let is_entered = ui.text_field(field, LINK_FIELD, &mut self.link);
            if ui.button(button, Button::new(words::JOIN)) || is_entered {
                match find_link(&self.link) {
                    Ok(link) => open_room(ui, context, link),
                    Err(_) => context.toasts.show(ui, words::NOT_A_LINK),
                }
            }
        });
    }

    fn make_room(&self, ui: &Ui, context: &mut Context) {
        let server = self.server.trim();
        let scheme = if server.contains("://") { "" } else { "http://" };
        // Without the slash, the last folder of the address would be taken for a file.
        let slash = if server.ends_with('/') || server.ends_with(".html") { "" } else { "/" };
        let name = RoomName::generate(context.new_secret());
        match RoomLink::new(&format!("{scheme}{server}{slash}"), name) {
            Ok(link) => open_room(ui, context, link),
            Err(_) => context.toasts.show(ui, words::NOT_A_SERVER),
        }
    }
}

fn open_room(ui: &Ui, context: &mut Context, link: RoomLink) {
    let screen = RoomScreen::new(link, ui, context);
    context.push(screen);
}

fn name_card(ui: &mut Ui, rect: Rect) {
    ui.group("name", rect, |ui| {
        let inside = ui.panel(rect);
        let row = inside.centred(inside.w, ui.button_height());
        let mut row = Rect { w: row.w.min(ui.px(420)), ..row };
        field_caption(ui, &mut row, words::PLAY_AS);
        name_field(ui, row);
    });
}

fn challenge_card(ui: &mut Ui, column: &mut Rect) {
    let sample = Rect { h: ui.px(100), ..*column };
    let inside = ui.inside_panel(sample);
    let text = ui.height_of(words::HOW_TO_CHALLENGE, inside.w, TEXT);
    let rect = column.cut_top(sample.h - inside.h + ui.px(30) + text);
    ui.group("challenges", rect, |ui| {
        ui.panel(rect);
        let mut inside = rect.inset_by(inside.x - sample.x, inside.y - sample.y);
        ui.label(inside.cut_top(ui.px(28)), words::CHALLENGES, Style::BODY.sized(18));
        ui.paragraph(inside, words::HOW_TO_CHALLENGE, TEXT);
    });
}

/// A page most likely came from a server. If not, making a room says how to start one.
fn is_page(context: &Context) -> bool {
    !context.link_to("").is_empty()
}

fn draw_how_to_serve(ui: &mut Ui, mut card: Rect) {
    let mut row = card.take_bottom(ui.px(24), ui.px(8));
    let quiet = Style::QUIET.sized(13);
    let height = ui.height_of(words::HOW_TO_SERVE, card.w, quiet);
    ui.paragraph(card.take_bottom(height, ui.px(2)), words::HOW_TO_SERVE, quiet);
    let style = Style::BODY.sized(14).centred();
    let chip = row.cut_left(ui.width_of(SERVE_COMMAND, style) + ui.px(20));
    ui.surface(chip, ui.px(6), Role::Well);
    ui.label(chip, SERVE_COMMAND, style);
}

fn draw_posters(ui: &mut Ui, context: &Context, rect: Rect) {
    for (entry, well) in context.games.iter().zip(rect.columns(context.games.len(), ui.px(10))) {
        ui.recess(well);
        ui.group("picture", well, |ui| entry.game.draw_poster(ui, well.inset(ui.px(8))));
    }
}

/// The three corner marks of a QR code, which hold no link.
fn draw_scanner(ui: &mut Ui, rect: Rect) {
    ui.recess(rect);
    let square = rect.square().scaled(0.66);
    let side = square.w * 4 / 9;
    let far = square.w - side;
    ui.group("picture", rect, |ui| {
        for (right, down) in [(0, 0), (far, 0), (0, far)] {
            let mark = Rect::new(square.x + right, square.y + down, side, side);
            ui.outline(mark, side / 4, side / 7, Role::Quiet);
            ui.fill(mark.scaled(0.4), side / 10, Role::Quiet);
        }
        let corner = Rect::new(square.x + far, square.y + far, side, side);
        ui.shape(corner, &gridplay_ui::icons::PLUS, Role::Accent);
    });
}
