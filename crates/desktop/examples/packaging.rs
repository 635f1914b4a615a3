//! Makes the files of `cargo xtask dist` that only the product's own code can.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use gridplay_desktop::{Flags, icon_pixels};
use gridplay_raster::picture;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

#[derive(Parser)]
enum Make {
    /// Print a frontend's completions
    Completions { shell: Shell, program: String },
    /// Write the icon as a PNG of 256 by 256 pixels
    Icon { file: PathBuf },
    /// Put the icon into a Windows program, for Explorer to show
    EmbedIcon { program: PathBuf },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Make::parse() {
        Make::Completions { shell, program } => {
            clap_complete::generate(shell, &mut Flags::command(), program, &mut io::stdout());
        }
        Make::Icon { file } => {
            fs::write(file, picture::transparent_png(&gridplay_app::icon(256))?)?;
        }
        Make::EmbedIcon { program } => embed_icon(&program)?,
    }
    Ok(())
}

fn embed_icon(program: &Path) -> Result<(), Box<dyn Error>> {
    let mut icon = IconDir::new(ResourceType::Icon);
    for size in [16, 24, 32, 48, 64, 256] {
        let image = IconImage::from_rgba_data(size, size, icon_pixels(size as i32));
        icon.add_entry(IconDirEntry::encode(&image)?);
    }
    let mut bytes = Vec::new();
    icon.write(&mut bytes)?;
    let mut image = editpe::Image::parse_file(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(bytes)?;
    image.set_resource_directory(resources)?;
    Ok(image.write_file(program)?)
}
