//! Where a typed cube comes from: arguments, a file, a scramble, a pipe or questions on a terminal.

pub mod batch;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::output::Output;
use crate::failure::{Failure, Kind, printable_path};
use crate::saved::SavedScan;
use crate::typed::{self, Order};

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
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    scramble: Option<OsString>,

    /// The order of the typed faces, such as ULFRBD, or "net" for a net's rows run together
    #[arg(long, value_name = "URFDLB", conflicts_with = "scramble")]
    order: Option<Order>,
}

impl CubeArgs {
    /// Whether the arguments name a cube. If not, there may be one on standard input.
    pub fn is_given(&self) -> bool {
        !self.words.is_empty() || self.file.is_some() || self.scramble.is_some()
    }

    /// The cube, asked for face by face if none is given and standard input is a terminal.
    pub fn read(&self, output: &mut Output) -> anyhow::Result<Given> {
        if !self.is_given() && io::stdin().is_terminal() && !output.is_json() {
            return Ok(typed::interview(io::stdin().lock(), io::stderr())?);
        }
        Ok(self.read_given()?.ok_or_else(typed::no_cube)?)
    }

    /// `None` if no cube is given and standard input is a terminal or empty.
    pub fn read_if_any(&self, _output: &mut Output) -> anyhow::Result<Option<Given>> {
        if !self.is_given() && io::stdin().is_terminal() {
            return Ok(None);
        }
        Ok(self.read_given()?)
    }

    fn read_given(&self) -> Result<Option<Given>, Failure> {
        if let Some(moves) = &self.scramble {
            return Ok(Some(Given::scrambled(moves.to_string_lossy().parse()?)));
        }
        if let Some(saved) = self.path().and_then(SavedScan::cube_at) {
            return saved.map(|saved| Some(Given::new(saved.painted, saved.paint)));
        }
        let (source, name) = self.open()?;
        let text = typed::read_text(source, &name)?;
        if !self.is_given() && text.trim().is_empty() {
            return Ok(None);
        }
        typed::read_cube(&text, self.order).map(Some)
    }

    /// The file that is named by `--file` or by the only argument.
    fn path(&self) -> Option<&Path> {
        match &self.words[..] {
            [only] => Some(Path::new(only)).filter(|path| path.is_file() || *path == Path::new("-")),
            _ => self.file.as_deref(),
        }
    }

    /// The text's source, and what to call it. Each argument is a line.
    fn open(&self) -> Result<(Box<dyn Read + Send>, String), Failure> {
        match self.path() {
            Some(path) if path != Path::new("-") => Ok((Box::new(open(path)?), printable_path(path))),
            None if !self.words.is_empty() => {
                let lines: Vec<&[u8]> = self.words.iter().map(|word| word.as_encoded_bytes()).collect();
                Ok((Box::new(io::Cursor::new(lines.join(&b'\n'))), "the arguments".to_owned()))
            }
            _ => Ok((Box::new(io::stdin()), "standard input".to_owned())),
        }
    }
}

pub fn open(path: &Path) -> Result<File, Failure> {
    let refusal = |cause: &str| {
        let name = printable_path(path);
        Failure::new(Kind::Io, format!("Can't read {name}: {cause}. Name a text file that holds the cube."))
    };
    match File::open(path) {
        Ok(_) if path.is_dir() => Err(refusal("it is a folder")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(refusal("there is no such file")),
        opened => opened.map_err(|error| refusal(&error.to_string())),
    }
}
