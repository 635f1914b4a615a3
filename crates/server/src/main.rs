//! The `gridplay-server` program.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use gridplay_server::{Options, Server, StartError};

fn main() -> ExitCode {
    match serve(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(options: Options) -> Result<(), StartError> {
    // Each connection is an open file, and many systems start a program with room for 256 or 1,024.
    let files = Server::files_needed(&options);
    if let Ok(allowed) = rlimit::increase_nofile_limit(files)
        && allowed < files
    {
        eprintln!("warning: --max-connections needs {files} open files, and {allowed} are allowed");
    }
    let server = Server::bind(options)?;
    let stop = server.stop_signal()?;
    // A script may read the first line and close the pipe.
    let _ = io::stdout().write_all(server.greeting().as_bytes());
    server.run(stop);
    Ok(())
}
