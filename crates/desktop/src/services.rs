//! The app's requests that may block, each done on a thread and answered with an input.

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use arboard::Clipboard;
use gridplay_app::{Export, Input};
use gridplay_outside_bot::{OutsideBot, StopHandle};
use gridplay_session::{Addressee, Job};

use crate::{InputSender, files, fonts};

pub struct Services {
    sender: InputSender,
    /// The queues of two threads, each of which is started at its first use.
    coach: Option<Sender<Job>>,
    clipboard: Option<Sender<ClipboardTask>>,
    opponent: Option<OutsideOpponent>,
    exports: Vec<JoinHandle<()>>,
}

/// An outside bot that plays the rival. It has its own thread, so that no hint waits for it.
struct OutsideOpponent {
    jobs: Sender<Job>,
    stop_handle: StopHandle,
}

impl Drop for OutsideOpponent {
    fn drop(&mut self) {
        self.stop_handle.stop();
    }
}

enum ClipboardTask {
    Copy(String),
    Paste,
}

impl Services {
    pub fn new(sender: InputSender, outside_bot: Option<OutsideBot>) -> Self {
        let opponent = outside_bot.map(|mut bot| OutsideOpponent {
            stop_handle: bot.stop_handle(),
            jobs: worker(&sender, move |job: Job| Some(Input::Answer(job.put_to(&mut bot)))),
        });
        Self { sender, coach: None, clipboard: None, opponent, exports: Vec::new() }
    }

    pub fn job(&mut self, job: Job) {
        let jobs = match (job.addressee, &self.opponent) {
            (Addressee::Opponent, Some(opponent)) => &opponent.jobs,
            _ => self.coach.get_or_insert_with(|| {
                worker(&self.sender, |job: Job| Some(Input::Answer(gridplay_app::work(&job))))
            }),
        };
        jobs.send(job).ok();
    }

    pub fn copy(&mut self, text: String) {
        self.use_clipboard(ClipboardTask::Copy(text));
    }

    pub fn paste(&mut self) {
        self.use_clipboard(ClipboardTask::Paste);
    }

    pub fn browse(&mut self, folder: Option<String>) {
        self.answer_on_thread(|| {
            let folder = folder.map_or_else(files::downloads, PathBuf::from);
            Input::Folder(files::list(&folder).map_err(|error| error.to_string()))
        });
    }

    pub fn read(&mut self, path: PathBuf) {
        files::open_on_thread(path, &self.sender);
    }

    pub fn export(&mut self, export: Export) {
        let name = export.file_name.clone();
        self.write_download(name, move || Ok(gridplay_app::export(&gridplay_app::GAMES, &export)?));
    }

    pub fn download(&mut self, name: String, bytes: Vec<u8>) {
        self.write_download(name, || Ok(bytes));
    }

    pub fn fonts(&self, letters: Vec<char>) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            for font in fonts::find(letters) {
                sender.send(Input::Font(font));
            }
        });
    }

    /// Ends the outside bot, and waits for the exports that are under way.
    pub fn finish(&mut self) {
        self.opponent = None;
        for export in self.exports.drain(..) {
            _ = export.join();
        }
    }

    fn write_download(
        &mut self,
        name: String,
        make: impl FnOnce() -> Result<Vec<u8>, Box<dyn Error>> + Send + 'static,
    ) {
        let write = move || -> Result<_, Box<dyn Error>> {
            Ok(files::write_new(&files::downloads(), &name, &make()?)?.display().to_string())
        };
        let thread =
            self.answer_on_thread(move || Input::Exported(write().map_err(|e| e.to_string())));
        self.exports.retain(|export| !export.is_finished());
        self.exports.push(thread);
    }

    fn answer_on_thread(
        &mut self,
        work: impl FnOnce() -> Input + Send + 'static,
    ) -> JoinHandle<()> {
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(work()))
    }

    fn use_clipboard(&mut self, task: ClipboardTask) {
        let clipboard = self.clipboard.get_or_insert_with(|| {
            // On X11, copied text lasts only as long as this does.
            let mut clipboard = Clipboard::new().ok();
            worker(&self.sender, move |task| match task {
                ClipboardTask::Copy(text) => {
                    _ = clipboard.as_mut()?.set_text(text);
                    None
                }
                ClipboardTask::Paste => {
                    let text = clipboard.as_mut().and_then(|clipboard| clipboard.get_text().ok());
                    Some(Input::Paste(text.unwrap_or_default()))
                }
            })
        });
        clipboard.send(task).ok();
    }
}

/// A thread that does its tasks in order.
fn worker<T: Send + 'static>(
    sender: &InputSender,
    work: impl FnMut(T) -> Option<Input> + Send + 'static,
) -> Sender<T> {
    let (queue, tasks) = channel();
    let sender = sender.clone();
    thread::spawn(move || {
        for input in tasks.into_iter().filter_map(work) {
            sender.send(input);
        }
    });
    queue
}
