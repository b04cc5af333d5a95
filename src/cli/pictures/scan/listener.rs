//! Printing and keeping a scan's results as its session reaches them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::answer::ScanAnswer;
use crate::answer::{Evidence, SavedCube};
use crate::cli::force::ForceArgs;
use crate::cli::output::Output;
use crate::cli::solver_args::warn_of_tables;
use crate::desktop::Listener;
use crate::desktop::drawing::annotated;
use crate::desktop::files::{Destination, Guard, OutputKind, profiles};
use crate::desktop::photos::saving::{self, Saving};
use crate::session::solving::SolverChoice;
use crate::session::{Happening, Milestone};
use crate::store;
use crate::vision::assemble::{self, Options, Reading};
use crate::vision::colour::Profile;
use crate::words::{Failure, Message, message};

/// Where the scan and the pictures of its reading are to go.
pub struct Keeping {
    scan: Option<Destination>,
    pictures: Option<PathBuf>,
    force: ForceArgs,
    /// The profile that was asked for, to which colours are remembered.
    pub profile: Option<String>,
}

impl Keeping {
    pub fn claim(
        scan: Option<&Path>,
        pictures: Option<PathBuf>,
        inputs: &[PathBuf],
        force: ForceArgs,
        guard: &mut Guard,
    ) -> Result<Keeping, Failure> {
        let scan = guard.claim_if(scan, OutputKind::SavedScan)?;
        pictures.iter().try_for_each(|folder| annotated::check_folder(folder, inputs, guard))?;
        Ok(Keeping { scan, pictures, force, profile: None })
    }

    pub fn wants_pictures(&self) -> bool {
        self.scan.is_some() || self.pictures.is_some()
    }
}

/// Keeps a cube's colours as the profile that was asked for, or else as the usual one.
pub fn remember(profile: Profile, name: Option<&str>, force: ForceArgs) -> Result<Message, Failure> {
    let file = profiles::claim(name.filter(|&name| name != profiles::BUILT_IN_NAME), &mut force.guard())?;
    file.write(store::profile::encode(&profile.into()).as_bytes())?;
    Ok(message!("scan-colours-remembered", path = file.path()))
}

pub struct ScanListener<'a> {
    evidence: Evidence,
    keeping: Keeping,
    solver: SolverChoice,
    answer: Option<ScanAnswer>,
    /// The last scan's, whose pictures are kept again if its cube is amended.
    reading: Option<Reading>,
    output: &'a mut Output,
}

impl<'a> ScanListener<'a> {
    /// A saved scan that stands has its answer at once.
    pub fn new(
        evidence: Evidence,
        keeping: Keeping,
        solver: SolverChoice,
        options: &Options,
        output: &'a mut Output,
    ) -> ScanListener<'a> {
        let mut listener = ScanListener { evidence, keeping, solver, answer: None, reading: None, output };
        if let Some(saved) = &listener.evidence.saved {
            let answer = ScanAnswer::of_saved(saved);
            let reading = assemble::assemble(&listener.evidence.looks(), options);
            listener.reading = Some(reading);
            listener.settle(answer);
        }
        listener
    }

    pub fn into_answer(self) -> Option<ScanAnswer> {
        self.answer
    }

    fn settle(&mut self, mut answer: ScanAnswer) {
        if let Some(reading) = self.reading.clone().filter(|_| !self.evidence.exhibits.is_empty()) {
            self.keep(&mut answer, &reading);
        }
        answer.report().into_iter().for_each(|report| report.solve_mended(&self.solver));
        self.answer = Some(answer);
    }

    /// A failure is a fault, and hides no result.
    fn keep(&mut self, answer: &mut ScanAnswer, reading: &Reading) {
        let (exhibits, (cube, mirrored)) = (&self.evidence.exhibits, answer.cube());
        let mut outcomes = Vec::new();
        if let Some(file) = &self.keeping.scan {
            match saving::save(exhibits, cube, mirrored, answer.paint(), file) {
                Ok(Saving::KeptTheGoodOne) => {
                    answer.add_note(message!("scan-kept-good-one", path = file.path()))
                }
                saved => outcomes.push(saved.map(|_| message!("scan-saved", path = file.path()))),
            }
        }
        if let Some(folder) = &self.keeping.pictures {
            let drawn = annotated::save(folder, exhibits, reading, self.keeping.force.guard());
            outcomes.push(drawn.map(|()| message!("scan-pictures-saved", folder)));
        }
        for outcome in outcomes {
            match outcome {
                Ok(_) if self.output.is_json() => {}
                Ok(note) => self.output.note(note),
                Err(failure) => answer.add_faults([failure]),
            }
        }
    }
}

impl Listener for ScanListener<'_> {
    fn hear(&mut self, happening: Happening, now: Duration) -> Result<bool, Failure> {
        self.output.hear(happening, now)
    }

    fn reach(&mut self, milestone: Milestone, failures: &mut Vec<Failure>) -> Result<(), Failure> {
        match milestone {
            Milestone::Scanned(scanned) => {
                self.evidence.failures.append(failures);
                if self.reading.is_some() {
                    // A later scan begins with no pictures, and numbers its own from the start.
                    self.evidence.exhibits.clear();
                }
                self.evidence.adopt(&scanned.takes);
                let mut answer = ScanAnswer::new(&self.evidence, &scanned);
                match scanned
                    .to_remember
                    .map(|profile| remember(profile, self.keeping.profile.as_deref(), self.keeping.force))
                {
                    Some(Ok(note)) => answer.add_note(note),
                    Some(Err(failure)) => answer.add_faults([failure]),
                    None => {}
                }
                self.reading = Some(scanned.reading);
                self.settle(answer);
            }
            Milestone::Amended(painted, paint) => {
                let mirrored = self.answer.as_ref().is_some_and(|answer| answer.cube().1);
                self.settle(ScanAnswer::of_saved(&SavedCube { painted, paint, mirrored }));
            }
            Milestone::Followed(_) | Milestone::Shown(_) | Milestone::Calibrated(_) => {}
            Milestone::Solved(solution, guide_follows) => {
                warn_of_tables(self.output);
                let Some(report) = self.answer.as_mut().and_then(ScanAnswer::report) else { return Ok(()) };
                report.adopt(solution);
                if guide_follows {
                    report.print(self.output)?;
                }
            }
        }
        Ok(())
    }
}
