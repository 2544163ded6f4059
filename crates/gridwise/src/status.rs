//! Exit statuses.

use std::process::ExitCode;

/// How a record or a run ended. Over many records the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// The answer is yes.
    #[default]
    Yes,
    /// The answer is no: invalid, broken, no solution, several solutions or a wrong answer.
    No,
    /// Time or effort ran out.
    Exhausted,
    /// The input or the command line is at fault.
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Yes => 0,
            Status::No => 1,
            Status::BadInput => 2,
            Status::Exhausted => 3,
        })
    }
}
