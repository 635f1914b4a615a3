//! A race or a match in a room, of a game whose type is not known.

use gridplay_render::Rect;
use gridplay_room::Room;
use gridplay_scenes::BoardInput;
use gridplay_session::Answer;
use gridplay_ui::Ui;

use super::{Context, Screen};

/// The player's own game in a contest. It is implemented once, for every scene.
pub trait AnyContestGame {
    /// Moves it to the room's clock, exchanges its lines with the room, and saves it.
    fn update(&mut self, ui: &mut Ui, context: &mut Context, room: &mut Room);
    fn input(&mut self, ui: &Ui, input: BoardInput);
    fn receive(&mut self, answer: &Answer);
    /// Drops whatever the player was doing on the board. The clock runs on.
    fn release_board(&mut self);
    /// Ends the game if it is running, which makes its save a replay.
    fn give_up(&mut self, context: &mut Context);
    /// Moves its save to the deleted games, since another tab goes on with it.
    fn hand_over(&mut self, context: &mut Context);

    fn is_over(&self) -> bool;
    /// Whether the player has acted, so that there is something to keep and to review.
    fn is_begun(&self) -> bool;
    fn review_screen(&self) -> Box<dyn Screen>;

    /// Cuts the game's own switches off the right of `row`.
    fn draw_tools(&mut self, ui: &mut Ui, row: &mut Rect);
    /// Draws the board with its panels, and the countdown if there is one.
    fn draw(&mut self, ui: &mut Ui, area: Rect);
}
