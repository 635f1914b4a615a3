//! A bot's process. Threads do its reading and writing, so that nothing it does can block us.

use std::io::BufReader;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use gridplay_core::excerpt;
use gridplay_formats::tbp::{FromBot, ToBot};

use crate::{EngineError, flags, wire};

/// How long a bot gets to exit by itself.
const GRACE: Duration = Duration::from_millis(500);

/// A running bot, which is ended when this is dropped.
#[derive(Debug)]
pub struct Process {
    child: Child,
    to_bot: Sender<ToBot>,
    from_bot: Receiver<Result<FromBot, String>>,
    timeout: Duration,
}

impl Process {
    pub fn spawn(command: &str, timeout: Duration) -> Result<Self, EngineError> {
        let failed = |cause: String| EngineError::CannotStart { command: excerpt(command), cause };
        let words = flags::words(command).map_err(|cause| failed(cause.into()))?;
        let (program, args) = words.split_first().ok_or_else(|| failed("it is empty".into()))?;
        let mut bot = Command::new(program);
        bot.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut bot, CREATE_NO_WINDOW);
        }
        let mut child = bot.spawn().map_err(|error| failed(error.to_string()))?;

        let (to_bot, outbox) = mpsc::channel();
        if let Some(mut stdin) = child.stdin.take() {
            thread::spawn(move || outbox.iter().try_for_each(|next| wire::send(&mut stdin, &next)));
        }
        // With no room in the channel, a bot that never stops talking has to wait for us.
        let (inbox, from_bot) = mpsc::sync_channel(0);
        if let Some(stdout) = child.stdout.take() {
            thread::spawn(move || {
                wire::messages(BufReader::new(stdout)).try_for_each(|(_, next)| inbox.send(next))
            });
        }
        Ok(Self { child, to_bot, from_bot, timeout })
    }

    /// A bot that can no longer listen is found out when its answer is due.
    pub fn send(&self, message: ToBot) {
        _ = self.to_bot.send(message);
    }

    /// Waits for the message that `pick` takes, whose type is `awaited`, and ignores any other.
    pub fn receive<T>(
        &mut self,
        awaited: &'static str,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, EngineError> {
        let deadline = Instant::now() + self.timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let message = match self.from_bot.recv_timeout(left) {
                Ok(message) => message.map_err(EngineError::Garbled)?,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    let how = self.exit().map_or("its output closed".into(), |at| at.to_string());
                    return Err(EngineError::Exited { awaited, how });
                }
            };
            if let FromBot::Error { reason } = &message {
                return Err(EngineError::Refused(excerpt(reason)));
            }
            if let Some(picked) = pick(message) {
                return Ok(picked);
            }
        }
        Err(EngineError::Stalled { awaited, timeout: self.timeout })
    }

    /// Its exit status, if it exits soon.
    fn exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            match self.child.try_wait().ok()? {
                None if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
                status => return status,
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(ToBot::Quit);
        if self.exit().is_none() && self.child.kill().is_ok() {
            _ = self.child.wait();
        }
    }
}
