//! Where a typed cube comes from: arguments, a file, a scramble, a pipe or questions on a terminal.

pub mod batch;
mod interview;
mod lines;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::output::Output;
use crate::desktop::files::content::{Content, HEAD_BYTES};
use crate::desktop::files::{read_up_to, scans, shell_word};
use crate::solve::Method;
use crate::store::scan::{self, SavedScan};
use crate::store::text;
use crate::typed::{self, Order};
use crate::words::{Failure, Kind, Message, ToMessage, message};

pub use crate::typed::Given;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct CubeArgs {
    /// The cube: 54 face letters or colours in the order U R F D L B, or as you have it
    ///
    /// Face letters, colour letters or names, digits or any six symbols; as one string, a face per
    /// argument, named faces or a net. With no cube, it is read from standard input, or asked for
    /// face by face.
    #[arg(value_name = "CUBE", conflicts_with_all = ["file", "scramble"])]
    words: Vec<OsString>,

    /// Read the cube from a text file or a saved scan
    #[arg(long, conflicts_with = "scramble")]
    file: Option<PathBuf>,

    /// The cube that these moves make of a solved one, held white on top and green in front
    ///
    /// Moves, a line of a timer's list, or a link to alg.cubing.net or Twizzle.
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    scramble: Option<OsString>,

    /// The order of the typed faces, such as ULFRBD, or "net" for a net's rows run together
    #[arg(long, value_name = "URFDLB", conflicts_with = "scramble")]
    order: Option<Order>,

    /// Whose macros go by name in the scramble.
    #[arg(skip)]
    pub method: Method,
}

impl CubeArgs {
    /// The cube that one argument holds, or names the file of.
    pub fn of(word: OsString) -> CubeArgs {
        CubeArgs { words: vec![word], ..CubeArgs::default() }
    }

    /// Whether the arguments name a cube. If not, there may be one on standard input.
    pub fn is_given(&self) -> bool {
        !self.words.is_empty() || self.file.is_some() || self.scramble.is_some()
    }

    /// The cube, asked for face by face if none is given and standard input is a terminal.
    pub fn read(&self, output: &mut Output) -> anyhow::Result<Given> {
        if !self.is_given() && io::stdin().is_terminal() && !output.is_json() {
            return Ok(interview::interview(io::stdin().lock(), io::stderr(), output)?);
        }
        Ok(self.read_given()?.ok_or_else(typed::no_cube)?)
    }

    /// `None` if no cube is given and standard input is a terminal or empty.
    pub fn read_if_any(&self) -> anyhow::Result<Option<Given>> {
        if !self.is_given() && io::stdin().is_terminal() {
            return Ok(None);
        }
        Ok(self.read_given()?)
    }

    fn read_given(&self) -> Result<Option<Given>, Failure> {
        if let Some(moves) = &self.scramble {
            return typed::read_scramble(&moves.to_string_lossy(), self.method).map(Some);
        }
        let (source, name) = self.open()?;
        let text = read_text(source, &name)?;
        if SavedScan::claims(&text) {
            return self.saved_cube(&text, name).map(Some);
        }
        if !self.is_given() && text.trim().is_empty() {
            return Ok(None);
        }
        typed::read_cube(&text, self.order).map(Some)
    }

    fn saved_cube(&self, text: &str, name: Message) -> Result<Given, Failure> {
        let scan = SavedScan::decode(text).map_err(|error| SavedScan::failure(error, name.clone()))?;
        let cube = scan.cube().ok_or_else(|| {
            let file = self
                .path()
                .filter(|path| path.is_file())
                .map_or("FILE".into(), |path| shell_word(&path.to_string_lossy()));
            Failure::new(Kind::Doubtful, message!("scan-file-unsettled", name, file))
        })?;
        Ok(Given::new(cube, (&scan.paint).into()))
    }

    /// The file that is named by `--file` or by the only argument.
    fn path(&self) -> Option<&Path> {
        match &self.words[..] {
            [only] => Some(Path::new(only)).filter(|path| path.is_file() || *path == Path::new("-")),
            _ => self.file.as_deref(),
        }
    }

    /// The text's source, and what to call it. Each argument is a line.
    fn open(&self) -> Result<(Box<dyn Read + Send>, Message), Failure> {
        match self.path() {
            Some(path) if path != Path::new("-") => Ok((Box::new(open(path)?), path.to_message())),
            None if !self.words.is_empty() => {
                let lines: Vec<&[u8]> = self.words.iter().map(|word| word.as_encoded_bytes()).collect();
                Ok((Box::new(io::Cursor::new(lines.join(&b'\n'))), message!("source-arguments")))
            }
            _ => Ok((Box::new(io::stdin()), message!("source-standard-input"))),
        }
    }
}

pub fn read_file(path: &Path) -> Result<String, Failure> {
    read_text(open(path)?, &path.to_message())
}

/// All of a source's text. Reading stops at the limit, so an endless source is refused at once.
fn read_text(mut source: impl Read, name: &Message) -> Result<String, Failure> {
    let mut bytes = read_up_to(&mut source, typed::MAX_BYTES).map_err(|error| unreadable(name, &error))?;
    let refusal = match Content::of(&bytes[..bytes.len().min(HEAD_BYTES as usize)]) {
        Content::Picture(_) | Content::Heic | Content::OtherPicture(_) => message!("typed-is-picture", name),
        Content::Video => message!("typed-is-video", name),
        // Only a saved scan is this long.
        Content::Json if bytes.len() > typed::MAX_BYTES => {
            let rest = read_up_to(source, scan::MAX_BYTES - bytes.len())
                .map_err(|error| unreadable(name, &error))?;
            bytes.extend(rest);
            scans::check_size(&bytes, name.clone())?;
            return Ok(text::decode(&bytes).into_owned());
        }
        _ if bytes.len() > typed::MAX_BYTES => return Err(typed::too_long()),
        _ => return Ok(text::decode(&bytes).into_owned()),
    };
    Err(Failure::new(Kind::Input, refusal))
}

fn unreadable(name: &Message, error: &io::Error) -> Failure {
    Failure::new(Kind::Io, message!("source-unreadable", name, error))
}

fn open(path: &Path) -> Result<File, Failure> {
    let refusal = |cause: Message| Failure::new(Kind::Io, message!("cube-file-unreadable", path, cause));
    match File::open(path) {
        Ok(_) if path.is_dir() => Err(refusal(message!("cause-folder"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(refusal(message!("cause-no-such-file"))),
        opened => opened.map_err(|error| refusal(error.to_message())),
    }
}
