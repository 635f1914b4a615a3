//! `gridplay-cli export`

use std::path::PathBuf;

use gridplay_app::Export;
use gridplay_core::Millis;
use gridplay_files::{ExportError, Moment, SourceFile, parse_size};
use gridplay_formats::Import;

use crate::import::{self, PageArg};
use crate::new_file::NewFile;
use crate::{Failure, Result, progress};

const EXAMPLES: &str = "\
Endings of OUT:
  .png       a picture                .mbf    the layout of Mines
  .gif       an animation             .rawvf  a game of Mines
  .txt       a picture's draw list    .fumen  a game of Blocks, a page a piece
  .gridplay  a record

Examples:
  gridplay-cli export game.gridplay game.gif
  gridplay-cli export best.avf halfway.png --at 25000 --window 1280x720
  gridplay-cli export sprint.gridplay sprint.fumen --force";

/// Write a game as a picture, an animation or another program's file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Any file that `show` reads, or - for stdin
    file: PathBuf,
    /// The file to write, whose ending decides its format
    out: PathBuf,
    /// The time that a .png or .txt shows [default: the end]
    #[arg(long, value_name = "MS", conflicts_with = "page")]
    at: Option<Millis>,
    #[command(flatten)]
    page: PageArg,
    /// The size of a picture [default: 1040x720, or more for a large board]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    window: Option<(i32, i32)>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result {
        let (path, source) = import::load(&self.file)?;
        let mut export = Export::new(source, self.out.to_string_lossy().into());
        export.window = self.window.unwrap_or(export.window);
        export.may_grow = self.window.is_none();
        export.moment = self.moment(&export.source)?;
        let file = NewFile::at(&self.out, self.force)?;
        let spinner = progress::spinner("exporting");
        let made =
            gridplay_app::export(&gridplay_app::GAMES, &export).map_err(|error| match error {
                ExportError::Ending { .. } | ExportError::Size => Failure::usage(error),
                _ => Failure::in_file(path, error),
            });
        drop(spinner);
        file.write(&made?)
    }

    fn moment(&self, source: &SourceFile) -> Result<Moment> {
        let ending = self.out.extension().unwrap_or_default().to_ascii_lowercase();
        match (self.at, self.page.is_given()) {
            (None, false) => Ok(Moment::End),
            _ if ending != "png" && ending != "txt" => {
                Err(Failure::usage("--at and --page choose the moment of a .png or a .txt"))
            }
            (Some(time), _) => Ok(Moment::Time(time)),
            (None, true) => match gridplay_formats::read(&source.name, &source.bytes) {
                Ok(Import::Pages(pages)) => Ok(Moment::Step(self.page.index(&pages)?, 0)),
                _ => self.page.refuse().map(|()| Moment::End),
            },
        }
    }
}
