//! The `look` command: the faces in each photo, judged from that photo alone.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::desktop_args::profile_or_built_in;
use crate::cli::output::{Output, Status};
use crate::cube::{Colour, Paint};
use crate::desktop::photos::inputs::{self, Input};
use crate::desktop::photos::photo;
use crate::desktop::terminal::net::swatch;
use crate::vision::colour::{self, Profile};
use crate::vision::detect::{self, Flaw, Look, NoFace};
use crate::words::{Failure, Joiner, Message, message};

const EXAMPLES: &str = "\
Examples:
  cubesight look front.jpg          Name the nine colours of each face in the photo
  cubesight look photos/ --json     A line per photo, with each face's corners in pixels

One photo alone can leave red and orange in doubt. `cubesight scan` weighs all six faces together.";

/// Report the faces in each photo, judged from that photo alone
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Photos, or folders of photos
    #[arg(required = true, value_name = "PHOTO")]
    photos: Vec<PathBuf>,

    /// The colour profile to use, by name or as a file
    #[arg(long, value_name = "NAME|FILE")]
    profile: Option<String>,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let profile = profile_or_built_in(args.profile.as_deref(), output)?;
    let mut status = Status::Ok;
    for given in args.photos {
        for input in inputs::gather(std::slice::from_ref(&given)) {
            let (path, look) = match input {
                Ok(Input::Photo(path) | Input::Video(path) | Input::Saved(path)) => {
                    (path.clone(), look_at(&path))
                }
                Err(failure) => (given.clone(), Err(failure)),
            };
            match look {
                Ok(look) => report(&path, &look, &profile, output)?,
                Err(failure) => {
                    status = Status::Error;
                    output.speak(&failure);
                    match output.is_json() {
                        true => output.json(&answer(&path, Status::Error, Vec::new(), &[failure]))?,
                        false => output.note(message!("label-error").then(&failure)),
                    }
                }
            }
            output.flush()?;
            if output.is_closed() {
                return Ok(status);
            }
        }
    }
    Ok(status)
}

fn look_at(path: &Path) -> Result<Look, Failure> {
    let (photo, scale) = photo::load_with_scale(path)?;
    let mut look = detect::look(&photo);
    // Corners are given in the file's own pixels.
    look.faces.iter_mut().flat_map(|face| face.corners.as_flattened_mut()).for_each(|at| *at *= scale as f32);
    Ok(look)
}

fn answer(path: &Path, status: Status, faces: Vec<Value>, faults: &[Failure]) -> Value {
    json!({ "file": path.to_string_lossy(), "faces": faces, "status": status, "faults": faults })
}

fn report(path: &Path, look: &Look, profile: &Profile, output: &mut Output) -> Result<(), Failure> {
    let faces = colour::label_look(look, profile);
    let hint = faces.is_empty().then(|| hint(look));
    let summary = hint.clone().unwrap_or_else(|| message!("look-faces", count = faces.len()));
    let paint = profile.paint();
    let file_name = Path::new(path.file_name().unwrap_or_default());
    output.speak(message!("labelled", label = file_name, text = summary));
    faces.iter().for_each(|colours| output.speak(in_words(colours, &paint)));
    if output.is_json() {
        let faces = faces.iter().zip(&look.faces).map(|(colours, sighting)| {
            let corners = sighting.corners.map(|corner| corner.map(|along| along.round() as i32));
            json!({ "colours": colours.iter().map(|colour| colour.letter()).collect::<String>(), "corners": corners })
        });
        let mut answer = answer(path, Status::Ok, faces.collect(), &[]);
        if let Some(hint) = hint {
            answer["hint"] = json!(hint);
        }
        return output.json(&answer);
    }
    output.line(message!("labelled", label = path, text = summary))?;
    faces.iter().try_for_each(|colours| match output.is_plain() {
        true => output.line(in_words(colours, &paint)),
        false => output.line(grid(colours, &paint)),
    })
}

fn in_words(colours: &[Colour; 9], paint: &Paint) -> Message {
    let [top, middle, bottom] = [0, 3, 6].map(|at| paint.list(Joiner::Commas, colours[at..at + 3].to_vec()));
    message!("typed-read-back", top, middle, bottom)
}

fn hint(look: &Look) -> Message {
    match look.no_face {
        Some(NoFace::CutOff(edge)) => message!("look-cut-off", edge).then(message!("hint-cut-off", edge)),
        Some(NoFace::OtherSize(size)) => {
            message!("look-other-size", size)
        }
        Some(NoFace::TooDark) => message!("look-too-dark"),
        _ => message!("look-no-face").then(look.flaw().map(Flaw::remedy)),
    }
}

/// Three rows of letters, each followed by its colours in words, and an empty line.
fn grid(colours: &[Colour; 9], paint: &Paint) -> String {
    let row = |row: &[Colour]| {
        let cell = |&colour: &Colour| format!("{0} {1} {0:#}", swatch(paint.shade(colour)), colour.letter());
        let names = paint.list(Joiner::Commas, row.iter().copied());
        format!("  {}   {}\n", row.iter().map(cell).collect::<String>(), names)
    };
    colours.chunks(3).map(row).collect()
}
