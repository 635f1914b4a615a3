//! All that a button or a key of the play screen can ask for.

use gridplay_ui::settings::Control;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayCommand {
    Assist(AssistRequest),
    /// Switches one of the game's own tools on or off.
    ToggleTool(&'static Control),
    /// Has the coach play faster.
    NextSpeed,
    /// Lets a move stand that the coach found fault with.
    GoOn,
    /// Makes a coached game an ordinary one, which stays assisted.
    StopCoaching,
    Redo,
    New,
    /// A new game, with the shortest countdown.
    Restart,
    SameBoard,
    /// Puts away a selection or a hint, or else pauses.
    Back,
    Pause,
    Resume,
    Resign,
    CloseCard,
    /// Opens the puzzles of the theme with this name.
    Train(&'static str),
    CopyCode,
    /// Offers the finished game to a friend to beat.
    Challenge,
    /// Copies how a daily game ended.
    CopyResult,
    Help,
    FirstLesson,
    Modes,
    Settings,
    /// To the screen underneath, which is nearly always the home screen.
    Leave,
    Home,
}

/// Help that the player can ask for. Each marks a running game as assisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssistRequest {
    Hint,
    /// Shows or hides what the coach sees in the whole board, such as the odds.
    Overlay,
    /// Starts or stops the coach playing.
    Autoplay,
    /// Has the coach give a verdict after each move.
    CoachedGame,
    /// A review of the game so far shows its board with the clock stopped, and better moves.
    Review,
    Undo,
}
