//! The `follow` command: writing down the turns that a person makes.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use crate::answer::{Evidence, ScanAnswer, replay_link};
use crate::cli::cube_input::CubeArgs;
use crate::cli::desktop_args::{DesktopArgs, PictureArgs};
use crate::cli::output::{Output, Status};
use crate::cli::report::Report;
use crate::cli::speech::SpeechOutput;
use crate::cube::Face;
use crate::desktop::speaker::Speaker;
use crate::desktop::terminal::net;
use crate::desktop::{self, Listener, Showing};
use crate::session::follow::{Followed, written};
use crate::session::scan::ScanSettings;
use crate::session::{Happening, Milestone, Session, Wishes};
use crate::vision::assemble::Options;
use crate::words::{Failure, message};

const EXAMPLES: &str = "\
Examples:
  cubesight follow                            Scan the cube, then write down your turns
  cubesight follow solve.mp4 --from cube.json Read the turns from a video of a cube that was saved
  cubesight follow solve.mp4 --json           The video shows all six faces first

With the camera it ends when the cube is solved, or with Enter.";

/// Write down the turns that you make, from the camera or a video
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A video of the turns [default: the camera]
    #[arg(value_name = "VIDEO", conflicts_with = "camera")]
    video: Option<PathBuf>,

    /// The cube at the start: as for `solve`, or a file with it [default: it is scanned first]
    #[arg(long, value_name = "CUBE")]
    from: Option<OsString>,

    /// Also give an alg.cubing.net address that replays the moves
    #[arg(long)]
    link: bool,

    #[command(flatten)]
    pictures: PictureArgs,

    #[command(flatten)]
    desktop: DesktopArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let watching = args.pictures.watching(output)?;
    let given = args.from.map(|cube| CubeArgs::of(cube).read(output)).transpose()?;
    let known = given.as_ref().map(|given| (given.painted, given.paint.clone()));
    if let Some(mut report) = given.map(Report::of).filter(|report| report.status() != Status::Ok) {
        report.sentences(output.talk().style()).into_iter().for_each(|sentence| output.speak(sentence));
        return Ok(report.print_and_speak(SpeechOutput::default(), output)?);
    }
    let is_live = args.video.is_none();
    let speaker =
        (is_live && output.talk().speaks()).then(|| Speaker::new(output.talk().voice(), true, None));
    let mut equipment = args.desktop.equipment(Vec::from_iter(args.video), is_live, is_live, speaker, output);
    if !is_live {
        equipment.showing = Showing::Nowhere;
    }
    let start = |attended| match known {
        Some((cube, paint)) => Session::following(cube, paint, &watching, attended),
        None => {
            let options =
                Options { mirror: watching.mirrored, profile: watching.profile, ..Options::default() };
            let settings = ScanSettings { options, takes_frames: true, attended, ..ScanSettings::default() };
            Session::scanning(settings, Vec::new(), Wishes { follow: Some(attended), ..Wishes::default() })
        }
    };
    let mut listener = FollowListener { output, scan: None, followed: None };
    let ended = desktop::run(equipment, start, &mut listener);
    let FollowListener { scan, followed, .. } = listener;
    ended.error.map_or(Ok(()), Err)?;
    // If it can't be heard, that has been said already.
    let _ = ended.speaker.map(Speaker::finish);
    Ok(match (followed, scan) {
        (Some((_, failures)), _) if !ended.has_had_frames && !failures.is_empty() => {
            output.fail_with(&failures)
        }
        (Some((followed, failures)), _) => conclude(*followed, failures, ended.at, args.link, output)?,
        (None, Some(mut scan)) => {
            scan.print_and_speak(Vec::new(), SpeechOutput::default(), true, is_live, output)?
        }
        (None, None) => Status::Ok,
    })
}

struct FollowListener<'a> {
    output: &'a mut Output,
    scan: Option<ScanAnswer>,
    /// With the failures of the camera or the video.
    followed: Option<(Box<Followed>, Vec<Failure>)>,
}

impl Listener for FollowListener<'_> {
    fn hear(&mut self, happening: Happening, now: Duration) -> Result<bool, Failure> {
        self.output.hear(happening, now)
    }

    fn reach(&mut self, milestone: Milestone, failures: &mut Vec<Failure>) -> Result<(), Failure> {
        match milestone {
            Milestone::Scanned(scanned) => {
                let mut evidence = Evidence { failures: std::mem::take(failures), ..Evidence::default() };
                evidence.adopt(&scanned.takes);
                self.scan = Some(ScanAnswer::new(&evidence, &scanned));
            }
            Milestone::Followed(followed) => self.followed = Some((followed, std::mem::take(failures))),
            Milestone::Solved(..)
            | Milestone::Shown(_)
            | Milestone::Amended(..)
            | Milestone::Calibrated(_) => {}
        }
        Ok(())
    }
}

/// A video that is cut off still gives the turns up to there, but its last cube is not the person's.
fn conclude(
    followed: Followed,
    mut faults: Vec<Failure>,
    at: Duration,
    wants_link: bool,
    output: &mut Output,
) -> Result<Status, Failure> {
    let Followed { turns, cube, paint, faults: doubts } = followed;
    faults.extend(doubts);
    let (status, moves) = (if faults.is_empty() { Status::Ok } else { Status::Unsure }, written(&turns));
    let link = wants_link.then(|| replay_link(&cube.after(&moves.inverse()), &moves)).flatten();
    if output.is_json() {
        let mut end = json!({
            "event": "end",
            "status": status,
            "moves": moves.to_string(),
            "turns": Vec::from_iter(turns.iter().map(|turn| json!({ "move": turn.turn.to_string(), "at": turn.at.as_millis() as f64 / 1e3 }))),
            "facelets": cube.by_centres().map(|facelets| facelets.to_string()),
            "centres": cube.scheme().to_string(),
            "faults": faults,
        });
        if let Some(link) = link {
            end["link"] = link.into();
        }
        output.event(&end, at)?;
        return Ok(status);
    }
    for turn in &turns {
        output.line(format_args!("{:8.2}  {}", turn.at.as_secs_f32(), turn.turn))?;
    }
    let [top, front] = [Face::U, Face::F].map(|face| paint.name(cube[face.centre()]));
    output.tell(message!("follow-summary", count = moves.len(), top, front))?;
    if !turns.is_empty() {
        output.line(&moves)?;
    }
    if !turns.is_empty() && !output.is_plain() {
        output.line(format_args!("\n{}", net::text(&cube.map(Some), &[], &paint, output.is_coloured())))?;
    }
    if let Some(link) = link {
        output.line(format_args!("\n{}\n{link}", message!("replay-link")))?;
    }
    faults.iter().for_each(|fault| output.prompt(message!("label-unsure").then(fault)));
    Ok(status)
}
