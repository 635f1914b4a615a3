//! A data folder with a window on it, and ways to play there.

use std::collections::BTreeMap;
use std::rc::Rc;

use gridplay_backup::{Backup, BackupError, Restore, Restored, Task};
use gridplay_core::mines::{Layout, Mines};
use gridplay_core::{Game, Grid, Setup, Size};
use gridplay_session::{
    Filter, Header, Library, MemoryStorage, Origin, Outcome, Session, Storage, StoredGame,
    UnixTime, without_last_waits,
};

/// Noon on 2027-01-04, in UTC.
pub const NOW: UnixTime = 1_799_064_000;
pub const WIN: &str = "open 4,4";
pub const LOSE: &str = "open 0,0";

pub type Files = BTreeMap<String, String>;

#[derive(Default)]
pub struct Device {
    pub storage: MemoryStorage,
}

impl Device {
    pub fn with(files: &Files) -> Self {
        let device = Self::default();
        for (path, text) in files {
            device.storage.put(path, text.as_str());
        }
        device
    }

    /// A device with every kind of file. The seeds of its games are `first` and the next few.
    pub fn well_used(first: u64) -> Self {
        let device = Self::default();
        device.play(first, WIN);
        device.play(first + 1, "open 0,0;undo;open 4,4");
        let deleted = StoredGame::Replay(device.play(first + 2, LOSE).unwrap());
        for seed in first + 3..first + 6 {
            device.play(seed, "flag 0,0");
        }
        let mut window = device.window();
        let save = StoredGame::Save(window.saves::<Mines>(NOW)[1].id);
        assert_eq!(window.delete(&[deleted, save], NOW).deleted.len(), 2);
        device.storage.put("damaged/mines-1.gridplay", format!("damaged {first}"));
        device.storage.put("reviews.jsonl", format!("\n{{\"id\":\"{first}\"}}"));
        device.storage.put("learn/mines.jsonl", format!("\n{{\"id\":\"{first}\"}}"));
        device.storage.put("settings.toml", format!("[look]\nball_{first} = '#ffd400'\n"));
        device
    }

    pub fn window(&self) -> Library {
        Library::new(Rc::new(self.storage.clone()))
    }

    pub fn files(&self) -> Files {
        let text = |path: &str| self.storage.read(path, usize::MAX).unwrap();
        let paths = self.storage.paths().into_iter();
        paths.map(|path| (path.clone(), String::from_utf8_lossy(&text(&path)).into())).collect()
    }

    pub fn back_up(&self) -> Vec<u8> {
        self.finish(Backup::new(Rc::new(self.storage.clone()), NOW).unwrap()).unwrap().bytes
    }

    pub fn try_restore(&self, backup: &[u8]) -> Result<Restored, BackupError> {
        self.finish(Restore::new(Rc::new(self.storage.clone()), backup.into())?)
    }

    /// Restores, and checks that nothing was removed or replaced and that doing it again adds nothing.
    #[track_caller]
    pub fn restore(&self, backup: &[u8]) -> Restored {
        let before = self.files();
        let restored = self.try_restore(backup).unwrap();
        let after = self.files();
        for (path, text) in before.iter().filter(|(path, _)| *path != "settings.toml") {
            assert!(after[path].starts_with(without_last_waits(text)), "{path} was replaced");
        }
        let Restored { left_deleted, left_open, left_settings, .. } = restored;
        let nothing = Restored { left_deleted, left_open, left_settings, ..Restored::default() };
        assert_eq!(self.try_restore(backup), Ok(nothing));
        assert_eq!(self.files(), after);
        restored
    }

    /// Begins a game of Mines, at a time that goes by its seed, and plays lines parted by `;`.
    pub fn play(&self, seed: u64, script: &str) -> Option<Outcome> {
        self.play_as(Origin::New, NOW + seed, seed, script)
    }

    pub fn play_as(
        &self,
        origin: Origin,
        at: UnixTime,
        seed: u64,
        script: &str,
    ) -> Option<Outcome> {
        let mut setup = Setup::named(Mines::MODES, "custom", seed).unwrap();
        for (key, value) in [("width", "5"), ("height", "5"), ("mines", "2"), ("deal", "safe")] {
            setup.set(key, value).unwrap();
        }
        let session = Session::new(Header { origin, ..Header::new(setup, at) }).unwrap();
        let mines = Grid::from_fn(Size::new(5, 5), |cell| cell.x % 4 == 0 && cell.y == 0);
        let script = format!("lay 1,1 {};open 1,1;{script}", Layout::new(&mines));
        run(&mut self.window(), session, at, &script)
    }

    /// Goes on with the latest game.
    pub fn play_on(&self, script: &str) -> Option<Outcome> {
        let mut window = self.window();
        let session = window.resume_latest(NOW).unwrap();
        run(&mut window, session, NOW + 1000, script)
    }

    /// The seed of each game in progress, the latest first, and whether the game is assisted.
    pub fn saves(&self) -> Vec<(u64, bool)> {
        let saves = self.window().saves::<Mines>(NOW);
        saves.iter().map(|save| (save.header.setup.seed, save.assisted)).collect()
    }

    /// The finished games that can be watched, the latest first.
    pub fn replays(&self) -> Vec<Outcome> {
        let mut window = self.window();
        let results = window.results();
        window.replays(&results, &Filter::default())
    }

    /// Does a task as a page does, with time between its steps.
    fn finish<T: Task>(&self, mut task: T) -> Result<T::Output, BackupError> {
        let mut progress = 0.0;
        loop {
            if let Some(output) = task.step()? {
                return Ok(output);
            }
            assert!((progress..=1.0).contains(&task.progress()));
            progress = task.progress();
            self.storage.finish_loading();
        }
    }
}

fn run(
    window: &mut Library,
    mut session: Session<Mines>,
    at: u64,
    script: &str,
) -> Option<Outcome> {
    let mut outcome = None;
    for line in script.split(';') {
        session.run_line(line).unwrap();
        outcome = window.save(&mut session, at);
    }
    outcome
}
