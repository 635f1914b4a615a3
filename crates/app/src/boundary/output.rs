//! What the app wants of a frontend.

use gridplay_core::Millis;
use gridplay_files::Export;
use gridplay_session::Job;
use gridplay_ui::Sound;

/// The outcome of one call of [`App::frame`](crate::App::frame).
#[derive(Debug, Default)]
pub struct Frame {
    /// Whether [`App::draw_list`](crate::App::draw_list) differs from the frame before.
    pub changed: bool,
    /// Whether a key that went down in this frame did something. A page leaves the others to the
    /// browser.
    pub has_used_key: bool,
    /// What to do, in order.
    pub requests: Vec<Request>,
    /// When the app wants its next frame if no input comes sooner; `None` if it is at rest.
    /// During an animation this is the present, and the frontend paces the frames.
    pub next_frame: Option<Millis>,
    /// The whole screen as roles, names and states, while
    /// [`App::set_wants_semantics`](crate::App::set_wants_semantics) is on. After
    /// [`App::use_lean_semantics`](crate::App::use_lean_semantics), only some frames have it.
    pub semantics: Option<accesskit::TreeUpdate>,
}

/// Something that only a frontend can do.
#[derive(Debug)]
pub enum Request {
    /// Set the window's title.
    Title(String),
    /// Play a sound at a volume from 0 to 1.
    Sound(Sound, f32),
    /// Fill the screen, or stop filling it.
    Fullscreen(bool),
    /// Put text on the clipboard.
    Copy(String),
    /// Offer text to the system's share sheet. Only a host that says it has one is asked.
    Share(String),
    /// Read the clipboard, and answer with [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Run [`work`](crate::work) on a job, off the window's thread and in order of asking, and
    /// answer with [`Input::Answer`](crate::Input::Answer).
    Job(Job),
    /// List a folder, or with `None` the one to start in, and answer with
    /// [`Input::Folder`](crate::Input::Folder). A host that has a file picker shows that instead.
    Browse(Option<String>),
    /// Read the file at this path, and answer with [`Input::File`](crate::Input::File).
    Read(String),
    /// Make a file off the window's thread, put it where the player's downloads go without
    /// replacing another, and answer with [`Input::Exported`](crate::Input::Exported).
    Export(Export),
    /// Do the same with a file that is made already.
    Download {
        /// A name for it.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// Ask the browser never to clear its storage by itself, and answer with
    /// [`Input::StorageMayBeCleared`](crate::Input::StorageMayBeCleared) if it does not agree.
    KeepStorage,
    /// Find system fonts for these letters, and answer with an [`Input::Font`](crate::Input::Font)
    /// for each font found.
    Fonts(Vec<char>),
    /// Use the WebSocket to a room, and answer with [`Input::Socket`](crate::Input::Socket).
    Socket(SocketRequest),
    /// Keep this text for [`Host::room_ticket`](crate::Host::room_ticket), if the frontend can be
    /// reloaded. It is a secret, and each of a browser's tabs has its own.
    KeepTicket(Option<String>),
    /// Close the window.
    Quit,
}

/// What to do with the app's one WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketRequest {
    /// Open one to this address, in place of any other.
    Open(String),
    /// Send one text message.
    Send(String),
    /// Close it after what was sent, and report nothing more of it.
    Close,
}
