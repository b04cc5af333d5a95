//! A scan from the camera or from videos, and the guide that follows it.

use std::time::Duration;

use super::Args;
use super::answer::Answer;
use super::evidence::{Evidence, Exhibit};
use crate::app::{self, Eye, Source, Stage};
use crate::assemble::Options;
use crate::cli::guide::lead;
use crate::cli::output::{Output, Status};
use crate::cli::stage_args::tell_troubles;
use crate::devices::video::Video;
use crate::flow::Flow;
use crate::flow::coach::Eyes;
use crate::flow::guide::Guide;
use crate::flow::scan::{Purpose, Scan};

/// What frames are watched for, and for how long at most.
pub struct Watch {
    pub purpose: Purpose,
    pub options: Options,
    /// The camera, after any videos, if it is wanted.
    pub camera: Option<Source>,
    pub limit: Option<Duration>,
}

impl Watch {
    /// Plays the videos and then the camera until the purpose is met. The evidence becomes that of
    /// the scan's reading, with any failure added.
    pub fn play(self, stage: &mut Stage, evidence: &mut Evidence) -> Scan {
        let attended = stage.is_attended();
        let fresh = |evidence: &Evidence| {
            Scan::new(self.purpose.clone(), self.options.clone(), attended, evidence.looks())
        };
        let mut scan = fresh(evidence);
        let videos = std::mem::take(&mut evidence.videos)
            .into_iter()
            .map(|path| Video::open(&path).map(Source::Recording));
        for source in videos.chain(self.camera.map(Ok)) {
            let source = match source {
                Ok(source) => source,
                Err(failure) => {
                    evidence.failures.push(failure);
                    continue;
                }
            };
            let limit = self.limit.filter(|_| matches!(source, Source::Camera(_)));
            if scan.is_over() {
                scan = fresh(evidence);
            }
            stage.eye = Eye::new(source);
            stage.eye.kept = evidence.keeps_pictures.then(Default::default);
            evidence.failures.extend(stage.play(&mut scan, limit, &mut |_| Ok(true)).err());
            let (known, mut pictures) =
                (std::mem::take(&mut evidence.exhibits), stage.eye.kept.take().unwrap_or_default());
            let exhibit = |(take, look): (usize, &crate::vision::Look)| {
                let (name, picture) = (format!("view-{}", take + 1), pictures.remove(&take));
                known.get(take).cloned().unwrap_or(Exhibit {
                    name,
                    is_frame: true,
                    look: look.clone(),
                    picture,
                })
            };
            evidence.exhibits = scan.takes().map(exhibit).collect();
            if scan.cube().is_some() || scan.profile().is_some() || stage.is_quitting() || !scan.is_over() {
                break;
            }
        }
        evidence.saved = None;
        scan
    }
}

pub fn scan(
    args: &Args,
    mut evidence: Evidence,
    options: Options,
    wants_camera: bool,
    output: &mut Output,
) -> anyhow::Result<Status> {
    // A recording is read faster than anyone could speak to it.
    let speaker = if wants_camera { args.speech.speaker()? } else { None };
    let (mut answer, status) = app::with_stage(
        args.stage.setup(speaker, !wants_camera, output),
        |mut stage| -> anyhow::Result<_> {
            let camera = wants_camera.then(|| Source::Camera(args.stage.camera.clone()));
            let watch =
                Watch { purpose: Purpose::Solving, options: options.clone(), camera, limit: args.timeout };
            let scan = watch.play(&mut stage, &mut evidence);
            let grip =
                scan.grip().filter(|_| wants_camera && (stage.is_attended() || args.speech.is_wanted()));
            let mut answer = Answer::new(&evidence, scan.reading(), grip);
            answer.keep(args, &evidence, scan.reading(), output);
            answer.solve(&args.solver, output)?;
            if !wants_camera {
                return Ok((answer, None));
            }
            let guides = (args.guide || stage.is_attended()) && !args.no_guide && !stage.is_quitting();
            let status = match answer.place().filter(|_| guides) {
                Some(place) => {
                    let status = answer.print(output)?;
                    let mirrored = scan.cube().map(|found| found.mirrored);
                    let eyes =
                        Eyes { watch: !args.no_watch, profile: scan.reading().profile.clone(), mirrored };
                    let manner = args.guiding.manner(&args.speech, &stage, eyes.watch);
                    let mut guide = Guide::new(place, manner);
                    guide.is_in_hand = grip.is_some();
                    status.max(lead(stage, guide, eyes, output)?)
                }
                None if output.is_json() => {
                    stage.say(answer.sentences(&args.speech));
                    answer.add_faults(stage.finish());
                    answer.print(output)?
                }
                None => {
                    let status = answer.print(output)?;
                    // An impossible cube has been explained aloud already.
                    stage.say(
                        answer.sentences(&args.speech).into_iter().filter(|_| status != Status::Impossible),
                    );
                    tell_troubles(&stage.finish(), status, output)?
                }
            };
            Ok((answer, Some(status)))
        },
    )?;
    match status {
        Some(status) => Ok(status),
        None => super::conclude(&mut answer, args, options, output),
    }
}
