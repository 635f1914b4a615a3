//! Makes the files of `cargo xtask dist` that only the product's own code can.

use std::error::Error;
use std::path::PathBuf;
use std::{fs, io};

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use gridplay_desktop::Flags;
use gridplay_raster::picture;

#[derive(Parser)]
enum Make {
    /// Print a frontend's completions
    Completions { shell: Shell, program: String },
    /// Write the icon as a PNG of 256 by 256 pixels
    Icon { file: PathBuf },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Make::parse() {
        Make::Completions { shell, program } => {
            clap_complete::generate(shell, &mut Flags::command(), program, &mut io::stdout());
        }
        Make::Icon { file } => {
            fs::write(file, picture::transparent_png(&gridplay_app::icon(256))?)?;
        }
    }
    Ok(())
}
