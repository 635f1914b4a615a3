//! Makes the page that `cargo xtask web` has built ready to publish. It cuts the program into
//! parts, names the folder of scripts by its contents, adds what installs the page and keeps it
//! offline, and compresses everything. docs/loading.md describes the result.

mod compress;
mod icons;
mod site;
mod split;

use std::path::Path;
use std::{env, fs};

type Result<T = (), E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

fn main() -> Result {
    let args: Vec<String> = env::args().skip(1).collect();
    let [page, report] = &args[..] else {
        return Err(
            "expected the page's folder, and a file for the report on its first part".into()
        );
    };
    let page = Path::new(page);
    let program = page.join("build/gridplay.wasm");
    let parts = split::split(&fs::read(&program)?)?;
    fs::remove_file(program)?;
    fs::write(report, &parts.report)?;
    site::write_parts(page, &parts)?;
    icons::write(&page.join("icons"))?;
    let build = site::name_build(page)?;
    site::write_service_worker(page, &build)?;
    compress::write_copies(&[page, &page.join(build)])
}
