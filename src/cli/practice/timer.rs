//! `practice` with no command: the timer, on a screen for a person and by lines otherwise.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use super::{lines, read, report, show_scramble};
use crate::cli::desktop_args::{DesktopArgs, PictureArgs, camera_role};
use crate::cli::output::{Output, Status};
use crate::cube::Moves;
use crate::desktop::files::practice::PracticeFile;
use crate::desktop::speaker::Speaker;
use crate::desktop::{self, Listener, Showing, terminal};
use crate::session::practice::log::Amendment;
use crate::session::practice::stats::Series;
use crate::session::practice::{Who, text};
use crate::session::scan::ScanSettings;
use crate::session::timer::{KeySource, Practising};
use crate::session::{Happening, Session, WayIn, Wishes};
use crate::vision::assemble::Options;
use crate::words::{Failure, Joiner, Kind};

#[derive(Debug, clap::Args)]
#[group(id = "timer")]
#[command(next_help_heading = "The timer")]
pub struct Args {
    /// Stop after N attempts
    #[arg(long, value_name = "N")]
    count: Option<u64>,

    /// The same seed gives the same scrambles, for a fair contest
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Begin with this scramble
    #[arg(long, value_name = "MOVES")]
    pub scramble: Option<String>,

    /// Give 15 seconds to inspect the cube [default: on a screen, as in your last attempt]
    #[arg(long)]
    inspection: bool,

    /// Give no time to inspect it
    #[arg(long, conflicts_with = "inspection")]
    no_inspection: bool,

    /// Let the camera, or a recording, check the scramble and start and stop the clock
    #[arg(long, value_name = "VIDEO")]
    watch: Option<Option<PathBuf>>,

    #[command(flatten)]
    pictures: PictureArgs,

    #[command(flatten)]
    desktop: DesktopArgs,
}

pub fn run(args: Args, store: &PracticeFile, who: &Who, output: &mut Output) -> Result<Status, Failure> {
    let scramble = args.scramble.as_deref().map(str::parse::<Moves>).transpose()?;
    store.check_writable()?;
    let practising = Practising {
        entrant: who.entrant(),
        seed: args.seed,
        scramble,
        count: args.count,
        inspects: (args.inspection || args.no_inspection).then_some(args.inspection),
        watches: args.watch.is_some(),
        ..Practising::default()
    };
    // Lines leave time for each move of a scramble that is read out.
    let is_by_ear = output.is_plain() || output.talk().given_speak() == Some(true);
    let is_at_terminal = terminal::is_attended() && io::stdin().is_terminal() && io::stdout().is_terminal();
    if practising.watches || is_at_terminal && !is_by_ear && !output.is_json() {
        return run_on_devices(args, store, practising, output);
    }
    let source = if io::stdin().is_terminal() { KeySource::Lines } else { KeySource::Script };
    lines::run(store, Practising { source, spares_ears: true, ..practising }, output).map(|()| Status::Ok)
}

fn run_on_devices(
    args: Args,
    store: &PracticeFile,
    mut practising: Practising,
    output: &mut Output,
) -> Result<Status, Failure> {
    let (watching, video) = (args.pictures.watching(output)?, args.watch.flatten());
    let (is_live, entrant) = (video.is_none(), practising.entrant.clone());
    let speaker = (is_live && output.speaks()).then(|| Speaker::new(output.talk().voice(), true, None));
    let mut equipment = args.desktop.equipment(Vec::from_iter(video), is_live, is_live, speaker, output);
    if !is_live {
        equipment.showing = Showing::Nowhere;
        // A film's scrambles can't be random.
        practising.count = practising.count.or(practising.seed.is_none().then_some(1));
    }
    let is_printed = equipment.showing == Showing::Nowhere;
    if is_printed {
        practising.inspects.get_or_insert(false);
    }
    let options = Options { mirror: watching.mirrored, profile: watching.profile, ..Options::default() };
    let settings = ScanSettings { options, ..ScanSettings::default() };
    let wishes = Wishes { camera: camera_role(practising.watches), ..Wishes::default() };
    let start = |_| Session::entering(WayIn::Timer(Box::new(practising)), settings, wishes);
    let mut listener = Results { output, store, is_printed, count: 0, added: 0 };
    let ended = desktop::run(equipment, start, &mut listener);
    let Results { count, added, .. } = listener;
    ended.error.map_or(Ok(()), Err)?;
    if let Some(speaker) = ended.speaker {
        if ended.session.has_quit() {
            speaker.interrupt();
        }
        // If it can't be heard, that has been said already.
        let _ = speaker.finish();
    }
    if !is_printed && count > 0 {
        let attempts = read(store, output)?;
        for series in Series::all(attempts.iter().filter(|attempt| entrant.has_made(attempt))) {
            // With `--count`, the screen closes on the last time.
            let lines = [text::owner(series.first())].into_iter().chain(text::listed(&series, added));
            output.line(Joiner::Lines.join(lines.chain(text::summary(&series))))?;
        }
    }
    let mut failures = ended.feed_failures;
    failures.extend(ended.failures.into_iter().filter(|failure| failure.kind != Kind::Speech));
    if failures.is_empty() && !is_live && count == 0 {
        failures
            .extend(ended.session.timer().map(|timer| Failure::new(Kind::Doubtful, timer.news().clone())));
    }
    Ok(if failures.is_empty() { Status::Ok } else { output.fail_with(&failures) })
}

struct Results<'a> {
    output: &'a mut Output,
    store: &'a PracticeFile,
    /// Whether they are printed as they come, there being no screen to show them.
    is_printed: bool,
    /// Of all changes, and of the attempts that they left.
    count: usize,
    added: usize,
}

impl Listener for Results<'_> {
    fn hear(&mut self, happening: Happening, now: Duration) -> Result<bool, Failure> {
        match happening {
            Happening::Scramble { moves, facelets } if self.is_printed => {
                show_scramble(&moves, &facelets, self.output)?;
                self.output.flush().map(|()| !self.output.is_closed())
            }
            Happening::Start { made_at } => self.output.hear(happening, made_at),
            _ => self.output.hear(happening, now),
        }
    }

    fn note(&mut self, amendment: &Amendment) -> Result<(), Failure> {
        self.count += 1;
        match amendment {
            Amendment::Add(_) => self.added += 1,
            Amendment::Remove(_) => self.added = self.added.saturating_sub(1),
            Amendment::Replace { .. } => {}
        }
        if self.is_printed {
            report(self.store, amendment, None, self.output)?;
        }
        self.output.flush()
    }
}
