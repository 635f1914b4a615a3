//! What happens to a window.

use gridplay_core::Millis;
use gridplay_render::{Font, Point};
use gridplay_room::SocketEvent;
use gridplay_session::Answer;
use gridplay_ui::{GamepadState, Key, MouseButton, MouseInput, TouchPhase};

use super::Place;

/// An input and when it happened.
#[derive(Debug)]
pub struct Timed {
    /// On the clock of [`Clock::now`](crate::Clock::now).
    pub at: Millis,
    /// What happened.
    pub input: Input,
}

/// Something that happened to the window, or the answer to a [`Request`](crate::Request).
/// Points and sizes are in physical pixels.
#[derive(Debug)]
pub enum Input {
    /// The window has a new size. This must come before the first frame.
    Resize {
        /// Its width.
        width: i32,
        /// Its height.
        height: i32,
        /// Physical pixels for each of the system's logical ones; 1 if that is not known.
        density: f32,
    },
    /// The window now fills the screen, or no longer does, whoever asked for that.
    Fullscreen(bool),
    /// The mouse moved.
    PointerMove(Point),
    /// The mouse left the window.
    PointerGone,
    /// A mouse button went down.
    Press(MouseButton, Point),
    /// A mouse button came up.
    Release(MouseButton, Point),
    /// The wheel turned, by notches or parts of one.
    Wheel {
        /// Toward the right.
        right: f32,
        /// Toward the end of a page.
        down: f32,
    },
    /// A finger did something. The number tells fingers apart.
    Touch(u64, TouchPhase, Point),
    /// A key went down. The system's repeats may be passed on; the app ignores them.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// What a key typed, after its [`Input::KeyDown`] and at each of its repeats. A key that is
    /// pressed with Ctrl or Command types nothing.
    Text(String),
    /// A gamepad was found, or one of its buttons or its stick moved.
    Gamepad(GamepadState),
    /// A gamepad was unplugged. The app lets go of its buttons, and pauses a game played with it.
    GamepadGone,
    /// A screen reader did something to a node of [`Frame::semantics`](crate::Frame::semantics).
    Action(accesskit::ActionRequest),
    /// A browser's Back button, which closes the top dialog or screen.
    Back,
    /// Opens a screen of [`App::places`](crate::App::places) again, over the top one.
    Reopen(Place),
    /// The window lost the keyboard or was hidden. The app lets go of every key and button.
    FocusLost,
    /// The player has pressed the window's close button, and the window is still there. The app
    /// answers with [`Request::Quit`](crate::Request::Quit), after a question if it must.
    QuitRequested {
        /// Whether the button would work again, so that the player can be offered to stay.
        can_cancel: bool,
    },
    /// The window is closing, and this frame is the last.
    Close,
    /// The text of the clipboard, empty if it holds none.
    Paste(String),
    /// A file that was dropped, picked or asked for.
    File {
        /// Its name.
        name: String,
        /// Its contents, or why they could not be read.
        bytes: Result<Vec<u8>, String>,
    },
    /// A folder that was asked for, or why it could not be listed.
    Folder(Result<Folder, String>),
    /// A system font for letters that the embedded ones lack.
    Font(Font),
    /// The answer to a job.
    Answer(Answer),
    /// Something happened to the socket that was last opened, and has not been closed.
    Socket(SocketEvent),
    /// Where an export was written, or why it was not.
    Exported(Result<String, String>),
    /// The browser has not agreed to keep its storage.
    StorageMayBeCleared,
    /// Why what release 1 stored in the browser could not all be moved over.
    OldFilesLeft(String),
}

impl Input {
    /// The same input as the widgets take it, if it is the mouse's.
    pub(crate) fn mouse(&self) -> Option<MouseInput> {
        Some(match *self {
            Self::PointerMove(point) => MouseInput::Move(point),
            Self::PointerGone => MouseInput::Gone,
            Self::Press(button, point) => MouseInput::Press(button, point),
            Self::Release(button, point) => MouseInput::Release(button, point),
            Self::Wheel { right, down } => MouseInput::Wheel { right, down },
            _ => return None,
        })
    }
}

/// A folder's contents, for choosing a file to open.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// Its path.
    pub path: String,
    /// The path of the folder that holds it.
    pub parent: Option<String>,
    /// What it holds, in any order.
    pub entries: Vec<FolderItem>,
}

/// A file or folder within a [`Folder`].
#[derive(Clone, Debug)]
pub struct FolderItem {
    /// Its name.
    pub name: String,
    /// Its whole path.
    pub path: String,
    /// Whether it is a folder.
    pub is_folder: bool,
}
