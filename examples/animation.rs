//! Films the window while a simulated person goes the whole way, as raw frames on standard output.
//!
//! `tools/make-animation.sh` makes the README's animation of them.

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use cubesight::internals::cube::{CORNER_STICKERS, Cube, Moves, Scheme};
use cubesight::internals::desktop::window::picture::{Painter, animated};
use cubesight::internals::session::guide::Manner;
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::scene::{Body, Key};
use cubesight::internals::session::start::Survey;
use cubesight::internals::session::{CameraRole, Event, Session, Wishes};
use cubesight::internals::words::Message;
use testkit::person::{Habits, Person};
use testkit::render::{Backdrop, Pattern, Setting};

const SIZE: [u32; 2] = [800, 450];
const ONE_FRAME: Duration = Duration::from_millis(1);

/// Of a long solution, only so many turns at either end are shown.
const TURNS_SHOWN: usize = 3;

/// The frames for which a screen with nothing moving stays, and the most that one move takes.
const STILL: usize = 40;
const LONGEST_STEP: usize = 28;

fn main() -> Result<(), Box<dyn Error>> {
    let mut cube = Scheme::USUAL.paint(&Cube::random(4).facelets());
    let [a, b, c] = CORNER_STICKERS[0];
    (cube[a], cube[b], cube[c]) = (cube[c], cube[a], cube[b]);
    let setting = Setting { backdrop: Backdrop::new(Pattern::Texture, 3), ..Setting::default() };
    let mut person = Person::new(cube, setting, Habits { sees: true, ..Habits::default() }, 1);

    let settings = ScanSettings {
        takes_frames: true,
        attended: true,
        reviews: true,
        keeps_grip: true,
        ..Default::default()
    };
    let guide = Some(Manner { attended: true, asks_if_ready: true, stays_at_end: true, ..Manner::default() });
    let wishes = Wishes { guide, camera: CameraRole::Watches, offers_another: true, ..Wishes::default() };
    let mut session = Session::starting(settings, wishes);
    let survey = Survey {
        cameras: vec!["Webcam".into()],
        voice: Message::text("Piper"),
        speaks: true,
        ..Survey::default()
    };
    session.step(person.now, Event::Surveyed(Box::new(survey)));

    let (mut painter, mut out) = (Painter::default(), io::stdout().lock());
    let (mut shown, mut shown_at, mut frames) = (None, person.now, 0);
    while person.now < Duration::from_secs(600) {
        if let Some(scene) = session.scene() {
            let step = (scene.headline.clone(), animated(&scene).to_vec());
            if shown.as_ref() != Some(&step) {
                (shown, shown_at, frames) = (Some(step), person.now, 0);
            }
            let is_end = person.heard_the_end;
            let (is_skipped, longest) = match &scene.body {
                Body::Turn(turn) if !is_end => {
                    ((TURNS_SHOWN..turn.moves.len() - 2).contains(&turn.done), LONGEST_STEP)
                }
                Body::Scan(_) => (false, LONGEST_STEP),
                _ => (false, STILL),
            };
            frames += 1;
            if frames <= longest && !is_skipped {
                painter.draw(&scene, person.last_frame.as_ref(), 2 * (person.now - shown_at), SIZE);
                out.write_all(&painter.image())?;
            }
            match scene.body {
                _ if frames != STILL => {}
                _ if is_end => return Ok(()),
                Body::Menu(_) => person.press(Key::Enter),
                // They twist the corner, and tip its top face towards the camera.
                Body::Cure(cure) => person.cube = cure.after.after(&"x".parse::<Moves>()?),
                _ => {}
            }
        }
        person.attend(&mut session, false, ONE_FRAME, |_| false);
    }
    Err(format!("the cube was not solved:\n{}", person.transcript.join("\n")).into())
}
