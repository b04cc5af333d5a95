//! Saved scans as files.

use std::fs::File;
use std::path::Path;

use super::{read_up_to, unreadable};
use crate::store::scan::{MAX_BYTES, SavedScan};
use crate::store::text;
use crate::words::{Failure, Kind, Message, ToMessage, message};

pub fn open(path: &Path) -> Result<SavedScan, Failure> {
    let bytes = File::open(path).and_then(|file| read_up_to(file, MAX_BYTES));
    let bytes = bytes.map_err(|error| unreadable(path, &error))?;
    check_size(&bytes, path.to_message())?;
    SavedScan::decode(&text::decode(&bytes)).map_err(|error| SavedScan::failure(error, path.to_message()))
}

pub fn check_size(bytes: &[u8], name: Message) -> Result<(), Failure> {
    if bytes.len() <= MAX_BYTES {
        return Ok(());
    }
    Err(Failure::new(Kind::Limit, message!("scan-file-too-large", name, most = MAX_BYTES >> 20)))
}
