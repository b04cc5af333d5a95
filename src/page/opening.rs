//! Text that comes in, from a file, the clipboard or a link, and the links that go out.

use std::collections::BTreeMap;

use crate::answer::Exhibit;
use crate::cube::Moves;
use crate::session::bookmark::{Bookmark, Replanning};
use crate::session::plan::Plan;
use crate::session::practice::Who;
use crate::session::practice::import::{self, Imported};
use crate::session::start::Unfinished;
use crate::solve::classic::Repertoire;
use crate::store::bookmark::StoredBookmark;
use crate::store::draft::StoredDraft;
use crate::store::lessons::Register;
use crate::store::scan::{SavedScan, StoredPicture};
use crate::store::settings::Settings;
use crate::store::{profile, sequences};
use crate::typed::{self, Given};
use crate::vision::colour::Profile;
use crate::words::{Failure, Kind, Message, ToMessage, message};

/// Many times what a profile or the settings take.
const LONGEST_TOML: usize = 64 * 1024;

pub enum Opened {
    Cube(Box<Given>),
    Plan(Box<Bookmark>),
    Unfinished(Unfinished),
    /// Of a saved scan that did not settle its cube.
    Looks(Vec<Exhibit>),
    Profile(Box<Profile>),
    Settings(String),
    Register(Register),
    Times(Imported),
    Sequences(String, Repertoire),
}

impl From<Given> for Opened {
    fn from(given: Given) -> Opened {
        Opened::Cube(Box::new(given))
    }
}

fn refusal(message: Message) -> Failure {
    Failure::new(Kind::Input, message)
}

/// Any of the program's files, or a cube as people type it.
pub fn text(file: Option<&str>, text: &str) -> Result<Opened, Failure> {
    let name = file.map_or(message!("page-pasted"), str::to_message);
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(refusal(message!("page-not-text", name)));
    }
    if Register::claims(text) {
        return Register::decode(text, name).map(Opened::Register);
    }
    if import::Format::of(text).is_some() {
        return import::read(text, &name, &Who::default()).map(|(_, times)| Opened::Times(times));
    }
    if sequences::claims(text) && text.len() <= sequences::MAX_BYTES {
        return sequences::decode(text, name)
            .map(|repertoire| Opened::Sequences(text.to_owned(), repertoire));
    }
    if SavedScan::claims(text) {
        return saved_scan(text, name);
    }
    if StoredDraft::claims(text) || StoredBookmark::claims(text) {
        return Unfinished::decode(text)
            .map(Opened::Unfinished)
            .map_err(|it| StoredBookmark::failure(it, name));
    }
    let names_version = |line: &str| line.trim_start().starts_with("version") && line.contains('=');
    if !file.is_some_and(|file| file.to_lowercase().ends_with(".toml"))
        && !text.split(['\n', '\r']).any(names_version)
    {
        return typed::read_cube(text, None).map(Opened::from);
    }
    if text.len() > LONGEST_TOML || text.trim().is_empty() {
        return Err(refusal(message!("page-not-toml", name, most = LONGEST_TOML / 1024)));
    }
    if text.contains("rgb") || text.contains("slack") {
        let stored = profile::decode(text).map_err(|error| profile::failure(error, name))?;
        return Ok(Opened::Profile(Box::new(stored.into())));
    }
    Settings::decode(text)
        .map(|_| Opened::Settings(text.to_owned()))
        .map_err(|it| Settings::failure(it, name))
}

fn saved_scan(text: &str, name: Message) -> Result<Opened, Failure> {
    let scan = SavedScan::decode(text).map_err(|error| SavedScan::failure(error, name))?;
    let exhibit = |stored: &StoredPicture| Exhibit {
        name: stored.name.clone(),
        is_frame: false,
        within: None,
        look: (&stored.look).into(),
        picture: None,
    };
    Ok(match scan.cube() {
        Some(cube) => Given::new(cube, (&scan.paint).into()).into(),
        None => Opened::Looks(scan.pictures.iter().map(exhibit).collect()),
    })
}

/// Moves with no cube are made on a solved one. With a cube they must solve it, or the link has been cut short.
pub fn link(cube: Option<&str>, moves: Option<&str>) -> Result<Opened, Failure> {
    let damaged = |cause: Failure| refusal(message!("page-link-damaged", cause));
    let read = |text| typed::read_cube(text, None).map_err(damaged);
    let Some(moves) = moves else { return read(cube.unwrap_or_default()).map(Opened::from) };
    let mut given = cube.map_or(Ok(Given::scrambled(Moves::default())), read)?;
    let plan = moves.parse().map(|moves| Plan::of_moves(given.painted, moves));
    match plan {
        Ok(plan) if cube.is_none() || plan.solves() => {
            Ok(Opened::Plan(Box::new(Bookmark::new(plan, Replanning::GivenMoves, given.paint))))
        }
        Err(error) if cube.is_none() => Err(damaged(error.into())),
        _ => {
            given.notes.push(message!("page-link-moves-unfit"));
            Ok(given.into())
        }
    }
}

/// A link to the cube as it is now, with the moves that are left if they solve it.
pub fn link_to(left: &Unfinished) -> Option<BTreeMap<&'static str, String>> {
    Some(match left {
        Unfinished::Guide(place) if place.plan.solves() => {
            let (cube, moves) = place.rest();
            [("cube", cube.letters()), ("moves", moves.to_string())].into()
        }
        Unfinished::Guide(place) => [("cube", place.rest().0.letters())].into(),
        Unfinished::Draft(draft) => [("cube", draft.stickers.whole()?.letters())].into(),
    })
}
