//! The state of the large tables, in words for the user.

use std::path::PathBuf;

use super::{METHODS, State, Tables, file};
use crate::solve::Method;

pub struct TableStatus {
    pub method: Method,
    /// None if the user has no cache folder.
    pub path: Option<PathBuf>,
    pub state: State,
    /// The size that the file has once it is built.
    pub bytes: u64,
}

impl Tables {
    /// None for a method that has no large table. Damaged entries show once they have been checked.
    pub(crate) fn status(&self, method: Method) -> Option<TableStatus> {
        METHODS.contains(&method).then(|| TableStatus {
            method,
            path: self.slot(method).path.clone(),
            state: self.open(method).err().unwrap_or(State::Ready),
            bytes: (file::HEADER + self.length(method)) as u64,
        })
    }

    /// [`Tables::status`] after reading every byte.
    pub(crate) fn checked_status(&self, method: Method) -> Option<TableStatus> {
        // The verdict is kept, and shows in the status.
        let _ = self.open(method).map(|table| table.is_sound(&|| false));
        self.status(method)
    }

    /// A table that a search has wanted, and that is there but of no use.
    pub(crate) fn trouble(&self) -> Option<TableStatus> {
        let is_troubled = |&method: &Method| {
            self.slot(method).was_opened() && self.open(method).is_err_and(|state| state != State::Absent)
        };
        self.status(METHODS.into_iter().rev().find(is_troubled)?)
    }
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            State::Absent => "absent",
            State::Ready => "ready",
            State::Outdated => "outdated",
            State::Newer => "newer",
            State::Damaged => "damaged",
            State::Unreadable => "unreadable",
        }
    }
}

impl TableStatus {
    /// What to do about a table that is not ready.
    pub fn advice(&self) -> Option<String> {
        let (name, size) = (self.method.name(), size_in_words(self.bytes));
        let build = format!("`cubesight tables build {name}`");
        let (cause, remedy) = match self.state {
            State::Ready => return None,
            State::Absent => {
                return Some(format!(
                    "The large {name} table ({size}) makes that method many times as fast: run {build} once."
                ));
            }
            State::Outdated => ("is from an older cubesight", format!("Run {build} to replace it")),
            State::Damaged => ("is damaged", format!("Run {build} to replace it")),
            State::Newer => (
                "is from a newer cubesight",
                format!("Update cubesight, or run `cubesight tables clear` and then {build}"),
            ),
            State::Unreadable => {
                ("can't be opened", "Check its permissions, and any limit on memory".to_owned())
            }
        };
        Some(format!("The large {name} table {cause}, so it is not used. {remedy}."))
    }
}

pub fn size_in_words(bytes: u64) -> String {
    match bytes as f64 / 1e6 {
        megabytes @ ..999.5 => format!("{megabytes:.0} MB"),
        megabytes => format!("{:.2} GB", megabytes / 1000.0),
    }
}
