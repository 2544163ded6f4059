//! The `gridwise` program as a library, so that its readers can be tested and fuzzed.
//!
//! This is no stable interface. To build on Gridwise, use the crates below it.

pub mod args;
mod commands;
pub mod deadline;
pub mod input;
pub mod interrupt;
pub mod message;
pub mod output;
mod picture;
pub mod pipeline;
pub mod progress;
pub mod status;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::status::Status;

/// Runs the command that the program's arguments name.
pub fn run() -> ExitCode {
    let status = commands::Cli::parse().run().unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(io::ErrorKind::BrokenPipe) {
            return Status::Yes;
        }
        message::complain(format_args!("{error:#}"));
        Status::BadInput
    });
    status.into()
}
