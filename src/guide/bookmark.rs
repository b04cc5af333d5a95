//! The place where a guide was left, so that `guide --resume` can go on from there.

use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::plan::{Passage, Plan};
use crate::cube::{Face, Holding, Paint, Painted};
use crate::failure::{Failure, Kind, printable};
use crate::files;
use crate::saved::{Format, SavedPaint};
use crate::solve::{Method, Solution, classic};

const FORMAT: Format = Format {
    tag: "cubesight-guide",
    version: 1,
    noun: "guide to resume",
    remedy: "Scan the cube as it is now with `cubesight scan`.",
};

/// How a new plan is made when the person has left the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Back to the moves that were given.
    GivenMoves,
    /// By this method, which began with the face `first` of the home grip.
    Solving { method: Method, first: Option<Face> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub plan: Plan,
    pub course: Course,
    pub paint: Paint,
    /// The number of the plan's items that are done.
    pub at: usize,
    pub grip: Holding,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    colours: String,
    paint: SavedPaint,
    method: Option<String>,
    first_face: Option<char>,
    passages: Vec<Passage>,
    done: usize,
    /// The home grip's faces that are now on top and in front.
    grip: [char; 2],
}

fn path() -> Result<PathBuf, Failure> {
    let nowhere = |error| Failure::new(Kind::Io, format!("Can't keep the guide's place: {error}."));
    Ok(files::data_dir().map_err(nowhere)?.join("guide.json"))
}

impl Bookmark {
    pub fn new(plan: Plan, course: Course, paint: Paint) -> Bookmark {
        Bookmark { plan, course, paint, at: 0, grip: Holding::AS_IS }
    }

    pub fn of_solution(start: Painted, solution: &Solution, paint: Paint) -> Bookmark {
        let course = Course::Solving { method: solution.method(), first: classic::first_face(solution) };
        Bookmark::new(Plan::of_solution(start, solution, &paint), course, paint)
    }

    pub fn exists() -> bool {
        path().is_ok_and(|path| path.exists())
    }

    pub fn open() -> Result<Bookmark, Failure> {
        if !Bookmark::exists() {
            let message = "There is no unfinished guide to resume. Start one with `cubesight scan`.";
            return Err(Failure::new(Kind::Input, message));
        }
        let path = path()?;
        Bookmark::restore(FORMAT.read(&path)?)
            .ok_or_else(|| FORMAT.damaged(&path, "its parts don't fit together"))
    }

    fn restore(mut stored: Stored) -> Option<Bookmark> {
        let start = Painted::from_letters(&stored.colours).filter(|start| start.cube().is_some())?;
        let course = match stored.method {
            None => Course::GivenMoves,
            Some(name) => Course::Solving {
                method: Method::ALL.into_iter().find(|method| method.name() == name)?,
                first: stored.first_face.and_then(Face::from_letter),
            },
        };
        for passage in &mut stored.passages {
            for text in [&mut passage.stage, &mut passage.goal, &mut passage.reason] {
                *text = printable(text);
            }
        }
        let plan = Plan::new(start, stored.passages);
        let grip = Holding::with(Face::from_letter(stored.grip[0])?, Face::from_letter(stored.grip[1])?)?;
        let (paint, at) = ((&stored.paint).into(), stored.done);
        (at <= plan.items().len()).then_some(Bookmark { plan, course, paint, at, grip })
    }

    pub fn save(&self) -> Result<(), Failure> {
        let (method, first) = match self.course {
            Course::GivenMoves => (None, None),
            Course::Solving { method, first } => (Some(method.name().to_owned()), first),
        };
        let stored = Stored {
            colours: self.plan.cube_at(0).letters(),
            paint: (&self.paint).into(),
            method,
            first_face: first.map(Face::letter),
            passages: self.plan.passages().to_vec(),
            done: self.at,
            grip: [Face::U, Face::F].map(|place| self.grip.face_at(place).letter()),
        };
        FORMAT.write(&path()?, &stored)
    }

    pub fn forget() -> Result<(), Failure> {
        match fs::remove_file(path()?) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Failure::new(Kind::Io, format!("Can't remove the finished guide's place: {error}.")))
            }
            _ => Ok(()),
        }
    }
}
