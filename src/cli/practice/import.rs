//! `practice import`.

use std::fs::File;
use std::io;
use std::path::Path;

use serde_json::json;

use crate::cli::output::{Output, Status};
use crate::desktop::files::practice::PracticeFile;
use crate::desktop::files::{read_up_to, unreadable};
use crate::session::practice::Who;
use crate::session::practice::import::{self, Imported, MAX_BYTES};
use crate::store::text;
use crate::words::{Failure, Kind, ToMessage, message};

pub fn run(store: &PracticeFile, file: &Path, labels: &Who, output: &mut Output) -> Result<(), Failure> {
    let bytes = match file == Path::new("-") {
        true => read_up_to(io::stdin(), MAX_BYTES),
        false => File::open(file).and_then(|file| read_up_to(file, MAX_BYTES)),
    };
    let bytes = bytes.map_err(|error| unreadable(file, &error))?;
    if bytes.len() > MAX_BYTES {
        return Err(Failure::new(Kind::Limit, message!("import-too-large", file, most = MAX_BYTES >> 20)));
    }
    let (format, Imported { attempts, skipped }) =
        import::read(&text::decode(&bytes), &file.to_message(), labels)?;
    let found = attempts.len();
    let added = store.change(|log| Some(log.merge(attempts)).filter(|&added| added > 0))?.unwrap_or(0);
    if !output.is_json() {
        return output.tell(import::summary(found, added, skipped));
    }
    let (format, known) = (format.name(), found - added);
    output.json(&json!({ "status": Status::Ok, "format": format, "added": added, "known": known, "skipped": skipped }))
}
