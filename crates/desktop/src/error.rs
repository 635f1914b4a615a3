//! Why a frontend cannot start or go on.

use std::process::ExitCode;

/// What is wrong, and where it helps, what to do about it.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error(transparent)]
    Setup(#[from] gridplay_session::FlagError),
    #[error("{0}; nor is it a file or a share code")]
    UnknownTarget(gridplay_session::UnknownGame),
    #[error("--mode, --seed, --set and --position go with the name of a game")]
    SetupWithoutGame,
    #[error("cannot read {path}: {cause}")]
    Unreadable { path: String, cause: String },
    #[error(transparent)]
    Open(#[from] gridplay_app::OpenError),
    #[error(transparent)]
    OutsideBot(#[from] gridplay_outside_bot::OutsideBotError),
    #[error("cannot find your home folder; say where to keep games with --data-dir")]
    NoDataDir,
    #[error(
        "cannot reach a display: {0}\n\
         Start Gridplay from a desktop (X11, or Wayland with XWayland), or set DISPLAY.\n\
         gridplay-cli plays without a display."
    )]
    NoDisplay(String),
    #[error("cannot open a window: {cause}\n{advice}")]
    NoWindow { cause: String, advice: &'static str },
    #[error("the window failed: {0}")]
    Window(String),
    #[error("the export failed: {0}")]
    Export(String),
    #[error("some games could not be saved in the data folder; they are in {}", .0.join(", "))]
    SavedElsewhere(Vec<String>),
    #[error("some games could not be saved, in the data folder or among your downloads: {0}")]
    GamesLost(String),
}

/// Prints the error, if there is one, and gives the program's exit status.
pub fn report(result: Result<(), Error>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    #[cfg(windows)]
    crate::win32::console::show_error(&error.to_string());
    #[cfg(not(windows))]
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
