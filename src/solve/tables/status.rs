//! The state of the large tables, in words for the user.

use std::path::PathBuf;

use super::{METHODS, TableState, Tables, file};
use crate::solve::Method;
use crate::words::{Message, message};

pub struct TableStatus {
    pub method: Method,
    /// None if the user has no cache folder.
    pub path: Option<PathBuf>,
    pub state: TableState,
    /// The size that the file has once it is built.
    pub bytes: u64,
}

impl Tables {
    /// None for a method that has no large table. Damaged entries show once they have been checked.
    pub(crate) fn status(&self, method: Method) -> Option<TableStatus> {
        METHODS.contains(&method).then(|| TableStatus {
            method,
            path: self.slot(method).path.clone(),
            state: self.open(method).err().unwrap_or(TableState::Ready),
            bytes: (file::HEADER + self.length(method)) as u64,
        })
    }

    /// [`Tables::status`] after reading every byte.
    pub(crate) fn checked_status(&self, method: Method) -> Option<TableStatus> {
        // The verdict is kept, and shows in the status.
        let _ = self.open(method).map(|table| table.is_sound(&|| false));
        self.status(method)
    }

    /// How to make this method faster, if it is without its large table.
    pub(crate) fn advice(&self, method: Method) -> Option<Message> {
        self.status(method)?.advice()
    }

    /// What to do about a table that a search has wanted, and that is there but of no use.
    pub(crate) fn warning(&self) -> Option<Message> {
        let is_unusable = |&method: &Method| {
            self.slot(method).was_opened()
                && self.open(method).is_err_and(|state| state != TableState::Absent)
        };
        self.advice(METHODS.into_iter().rev().find(is_unusable)?)
    }
}

impl TableState {
    pub fn name(self) -> &'static str {
        match self {
            TableState::Absent => "absent",
            TableState::Ready => "ready",
            TableState::Outdated => "outdated",
            TableState::Newer => "newer",
            TableState::Damaged => "damaged",
            TableState::Unreadable => "unreadable",
        }
    }
}

impl TableStatus {
    /// What to do about a table that is not ready.
    pub fn advice(&self) -> Option<Message> {
        let (method, size) = (self.method.name(), size_in_words(self.bytes));
        Some(match self.state {
            TableState::Ready => return None,
            TableState::Absent => message!("table-absent", method, size),
            TableState::Outdated => message!("table-outdated", method),
            TableState::Damaged => message!("table-damaged", method),
            TableState::Newer => message!("table-newer", method),
            TableState::Unreadable => message!("table-unreadable", method),
        })
    }
}

pub fn size_in_words(bytes: u64) -> Message {
    match bytes as f64 / 1e6 {
        megabytes @ ..999.5 => message!("size-megabytes", megabytes = format!("{megabytes:.0}")),
        megabytes => {
            let hundredths = (megabytes / 10.0).round() as u64;
            message!(
                "size-gigabytes",
                whole = hundredths / 100,
                hundredths = format!("{:02}", hundredths % 100)
            )
        }
    }
}
