//! The most that is read. Past any of these a file is refused at once.

/// The size of any file, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// The mouse events of a replay: over an hour of constant motion at 1,000 reports a second.
pub const MAX_MOUSE_EVENTS: usize = 4_000_000;

/// The clicks of a replay: several for each cell of the largest board.
pub const MAX_CLICKS: usize = 500_000;

/// The length of a replay.
pub const MAX_HOURS: i64 = 240;

/// The characters that are kept of a player's name or of a program's.
pub const MAX_NAME: usize = 200;

/// The lines before the board in RAWVF.
pub const MAX_HEADER_LINES: usize = 1000;

/// The size of the text that holds a fumen, in bytes.
pub const MAX_FUMEN_BYTES: usize = 8 << 20;

/// The pages of a fumen.
pub const MAX_PAGES: usize = 10_000;

/// The pieces in the queue of a Tetris Bot Protocol game.
pub const MAX_QUEUE: usize = 10_000;

/// The bytes of one of that protocol's messages.
pub const MAX_MESSAGE: usize = 1 << 20;
