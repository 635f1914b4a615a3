//! The screen of a room: its connection, the player's own game, and what changes them.

use gridplay_core::Millis;
use gridplay_render::Rect;
use gridplay_room::{
    Contest, Person, Refusal, Room, RoomEnding, RoomLink, SocketCommand, SocketEvent, Status,
};
use gridplay_scenes::{BoardInput, Feat, Feedback};
use gridplay_ui::settings::Control;
use gridplay_ui::{Language, Sound, Ui};

use super::boards::Boards;
use super::command::RoomCommand;
use super::lobby::Lobby;
use super::news::News;
use super::results::{self, Results};
use super::{labels, words};
use crate::boundary::{Input, Place, Request, SocketRequest};
use crate::context::{AnyContestGame, Closing, Context, Entry, Navigation, Screen};
use crate::preferences::remembered;

/// The board's own animation plays first, and a key that was meant for the game presses nothing.
const RESULTS_DELAY: Millis = 900;

pub struct RoomScreen {
    pub(super) room: Room,
    /// What the page's address has after its `#`. For a room on another server it is the whole link.
    address: String,
    /// What the socket has reported since the last update.
    socket_events: Vec<SocketEvent>,
    /// The ticket as the frontend last got it.
    kept_ticket: Option<String>,
    pub(super) page: Page,
    /// The room's latest contest.
    pub(super) shown: Option<ShownContest>,
    pub(super) lobby: Lobby,
    pub(super) rivals: Boards,
    pub(super) results: Results,
    pub(super) feedback: Feedback,
    news: News,
    /// As of the last update.
    view: View,
    /// What the player pressed in the last pass, for the next update to carry out.
    pressed: Option<RoomCommand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Lobby,
    /// The question whether to leave lies over the lobby.
    Leaving,
    Board,
    /// The menu lies over the board, which goes on.
    Menu,
    /// The player's game has ended, and the results come at this time.
    LastLook(Millis),
    Results,
}

/// What is on the screen, which the connection decides as well as the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum View {
    Connecting,
    Ending,
    Page(Page),
    FinalResults,
}

pub(super) struct ShownContest {
    number: u32,
    pub entry: &'static Entry,
    /// There is none for a player who watches.
    pub own_game: Option<Box<dyn AnyContestGame>>,
    /// Whether the player has been told who won.
    is_decided: bool,
}

impl RoomScreen {
    /// Joins a room, in the seat that the player had there if the page has been reloaded.
    pub fn new(link: RoomLink, ui: &Ui, context: &mut Context) -> Self {
        let whole = link.to_string();
        let address = whole.strip_prefix(&context.link_to("")).unwrap_or(&whole).into();
        let games = Vec::from_iter(context.games.iter().map(|entry| entry.room_game));
        let secret = context.new_secret();
        let ticket = context.room_ticket.take().unwrap_or_default();
        let room = match Room::rejoin(&ticket, games.clone(), secret, ui.now) {
            Some(room) if *room.link() == link => room,
            _ => {
                let person = Person::new(&labels::own_name(ui), false);
                Room::join(link, person, games, secret, ui.now)
            }
        };
        Self {
            room,
            address,
            socket_events: Vec::new(),
            kept_ticket: None,
            page: Page::Lobby,
            shown: None,
            lobby: Lobby::default(),
            rivals: Boards::default(),
            results: Results::default(),
            feedback: Feedback::default(),
            news: News::default(),
            view: View::Connecting,
            pressed: None,
        }
    }

    pub(super) fn own_game(&mut self) -> Option<&mut Box<dyn AnyContestGame>> {
        self.shown.as_mut()?.own_game.as_mut()
    }

    pub(super) fn is_on_board(&self) -> bool {
        matches!(self.page, Page::Board | Page::Menu | Page::LastLook(_))
    }

    pub(super) fn is_in_lobby(&self) -> bool {
        matches!(self.page, Page::Lobby | Page::Leaving)
    }

    fn view(&self) -> View {
        let is_decided = self.room.contest().is_some_and(Contest::is_over);
        match self.room.status() {
            _ if self.is_on_board() => View::Page(self.page),
            Status::Connecting => View::Connecting,
            Status::Ended(_) => View::Ending,
            _ if self.page == Page::Results && is_decided => View::FinalResults,
            _ => View::Page(self.page),
        }
    }

    /// Brings the room and the game up to date. This goes on while another screen covers this one.
    fn follow_room(&mut self, ui: &mut Ui, context: &mut Context) {
        for event in self.socket_events.drain(..) {
            self.room.receive(event, ui.now);
        }
        self.room.tick(ui.now);
        if *self.room.status() == Status::Ended(RoomEnding::Refused(Refusal::Replaced)) {
            // The tab that has the seat has the game too, and will store it.
            if let Some(mut game) = self.shown.take().and_then(|shown| shown.own_game) {
                game.hand_over(context);
            }
            self.page = Page::Lobby;
            return self.send_requests(context);
        }
        // The last game must get its ending before the next takes its place.
        self.update_game(ui, context);
        let number = self.room.contest().map(Contest::number);
        if number != self.shown.as_ref().map(|shown| shown.number) {
            self.show_new_contest(ui, context);
            self.update_game(ui, context);
        }
        if *self.room.status() == Status::Connected {
            self.lobby.update(ui, context, &mut self.room);
            ui.settings.set_text(remembered::SERVER, self.room.link().page());
        }
        self.news.update(ui, context, &self.room);
        self.send_requests(context);
    }

    fn update_game(&mut self, ui: &mut Ui, context: &mut Context) {
        let Some(game) = self.shown.as_mut().and_then(|shown| shown.own_game.as_mut()) else {
            return;
        };
        game.update(ui, context, &mut self.room);
        match self.page {
            Page::Board | Page::Menu if game.is_over() => {
                self.page = Page::LastLook(ui.now + RESULTS_DELAY);
            }
            _ => {}
        }
    }

    fn show_new_contest(&mut self, ui: &Ui, context: &mut Context) {
        let Some(contest) = self.room.contest() else { return };
        let Some(entry) = labels::entry(context, contest.choice()) else { return };
        let (number, is_decided) = (contest.number(), contest.is_over());
        let own_game = entry.game.contest_game(&mut self.room, context);
        self.page = match &own_game {
            Some(game) if !game.is_over() => Page::Board,
            None if is_decided => Page::Lobby,
            _ => Page::Results,
        };
        self.shown = Some(ShownContest { number, entry, own_game, is_decided });
        self.feedback.prepare(ui).sound(Sound::Select);
    }

    fn celebrate_when_decided(&mut self, ui: &mut Ui) {
        let (Some(shown), Some(contest)) = (&mut self.shown, self.room.contest()) else { return };
        if !contest.is_over() || std::mem::replace(&mut shown.is_decided, true) {
            return;
        }
        ui.announce(results::headline(&self.room, contest, ui.language));
        let feedback = self.feedback.prepare(ui);
        if results::winner(contest).is_some_and(|winner| Some(winner.seat) == self.room.me()) {
            feedback.celebrate(0.0, Feat::Win);
        } else if shown.own_game.is_some() {
            feedback.sound(Sound::Lose);
        }
    }

    fn send_requests(&mut self, context: &mut Context) {
        for command in self.room.commands() {
            context.requests.push(Request::Socket(match command {
                SocketCommand::Open => SocketRequest::Open(self.room.link().socket_url()),
                SocketCommand::Send(text) => SocketRequest::Send(text),
                SocketCommand::Close => SocketRequest::Close,
            }));
        }
        let ticket = self.room.ticket();
        if ticket != self.kept_ticket {
            context.requests.push(Request::KeepTicket(ticket.clone()));
            self.kept_ticket = ticket;
        }
    }

    fn execute(&mut self, command: RoomCommand, ui: &Ui, context: &mut Context) {
        match (command, self.own_game()) {
            (RoomCommand::Start, _) => self.room.start(),
            (RoomCommand::SetReady(is_ready), _) => self.room.set_ready(is_ready),
            (RoomCommand::ShowLobby, _) => self.page = Page::Lobby,
            (RoomCommand::AskToLeave, _) => self.page = Page::Leaving,
            (RoomCommand::ShowResults, _) => self.page = Page::Results,
            (RoomCommand::CloseMenu, _) => self.page = Page::Board,
            (RoomCommand::JoinAgain, _) => self.join_again(ui, context),
            (RoomCommand::Leave, _) => context.navigation = Some(Navigation::Back),
            (RoomCommand::Review, Some(game)) => {
                context.navigation = Some(Navigation::Push(game.review_screen()));
            }
            (RoomCommand::OpenMenu, Some(game)) => {
                game.release_board();
                self.page = Page::Menu;
            }
            (RoomCommand::GiveUp, Some(game)) => game.give_up(context),
            (RoomCommand::Review | RoomCommand::OpenMenu | RoomCommand::GiveUp, None) => {}
        }
    }

    fn join_again(&mut self, ui: &Ui, context: &mut Context) {
        self.send_requests(context);
        *self = Self::new(self.room.link().clone(), ui, context);
    }

    /// A host who was off in another app, sending the link, comes back to a seat that has lapsed.
    /// With no game lost there is nothing to tell them.
    fn has_lapsed_in_lobby(&self) -> bool {
        let Status::Ended(RoomEnding::Refused(refusal)) = self.room.status() else { return false };
        matches!(refusal, Refusal::RoomGone | Refusal::SeatLost) && self.is_in_lobby()
    }
}

impl Screen for RoomScreen {
    fn title(&self, language: Language) -> Option<&'static str> {
        match &self.shown {
            Some(shown) if !self.is_in_lobby() => Some(shown.entry.about.title.of(language)),
            _ => Some(words::ROOM.of(language)),
        }
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Link(self.address.clone()))
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        self.pressed = self.draw_all(ui, context, area);
    }

    fn message_place(&self) -> Option<Rect> {
        // Notices wait until the game is over, and toasts lie over the title.
        if self.is_on_board() { Some(Rect::default()) } else { None }
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        if let Some(command) = self.pressed.take() {
            self.execute(command, ui, context);
        }
        if self.has_lapsed_in_lobby() {
            self.join_again(ui, context);
        }
        self.follow_room(ui, context);
        if matches!(self.page, Page::LastLook(due) if due <= ui.now) {
            self.page = Page::Results;
        }
        if !self.is_on_board() {
            self.celebrate_when_decided(ui);
        }
        context.play_feedback(ui, &mut self.feedback);
        // Each view has its own main button, and Enter must not stay on Back.
        let view = self.view();
        if std::mem::replace(&mut self.view, view) != view {
            ui.widgets.reset_focus();
        }
    }

    fn runs_while_covered(&self) -> bool {
        true
    }

    fn update_covered(&mut self, ui: &mut Ui, context: &mut Context) {
        self.follow_room(ui, context);
    }

    fn must_be_on_top(&self) -> bool {
        self.page == Page::Board
    }

    fn next_wake(&self) -> Option<Millis> {
        self.room.next_wake()
    }

    fn leave(&mut self, _: &mut Ui, _: &mut Context) {
        if let Some(game) = self.own_game() {
            game.release_board();
        }
    }

    fn close(&mut self, context: &mut Context, closing: Closing) {
        // After a reload the server gives the game back. If none comes, the game's save stays.
        if closing == Closing::MayReload {
            return;
        }
        if let Some(mut game) = self.shown.as_mut().and_then(|shown| shown.own_game.take()) {
            game.give_up(context);
        }
        self.room.leave();
        self.send_requests(context);
    }

    fn controls(&self) -> &'static [&'static Control] {
        self.shown.as_ref().map_or(&[], |shown| shown.entry.about.controls)
    }

    fn input(&mut self, ui: &mut Ui, context: &mut Context, input: BoardInput) {
        if self.page == Page::Board
            && let Some(game) = self.own_game()
        {
            game.input(ui, input);
            self.update_game(ui, context);
        }
    }

    fn receive(&mut self, input: &Input) {
        match (input, self.own_game()) {
            (Input::Socket(event), _) => self.socket_events.push(event.clone()),
            (Input::Answer(answer), Some(game)) => game.receive(answer),
            _ => {}
        }
    }
}
