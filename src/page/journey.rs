//! A session under way, with its effects carried out as a page can.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;
use serde_json::{Value, json};

use super::protocol::Deed;
use super::screen;
use super::shelf::Shelf;
use crate::answer::{Conclusion, Evidence, Exhibit, Report, ScanAnswer, Timed};
use crate::cube::{Colour, Cube, Paint, Painted, Stickers};
use crate::session::practice::log::Log;
use crate::session::practice::{self, scramble};
use crate::session::scan::Scanned;
use crate::session::scene::{Body, FaceMark, Key, Scene};
use crate::session::solving::Task;
use crate::session::start::Unfinished;
use crate::session::timer::Recalled;
use crate::session::{Effect, Event, Facing, Happening, Milestone, Session};
use crate::solve::Solver;
use crate::vision::detect::Look;

pub struct Journey {
    pub session: Session,
    began: Duration,
    /// The colours' names, if it is a calibration that has any.
    names: Option<[String; 6]>,
    shown: Option<Vec<Look>>,
    /// Of the last frame.
    camera: Option<(Facing, (u32, u32))>,
    /// What takes time, and so waits until the screen has been sent.
    to_report: Option<Box<Report>>,
    tasks: VecDeque<Task>,
    to_scramble: Option<Cube>,
    /// What was last reported of a scan, in any grip.
    pub reported: Option<Painted>,
    faces: Vec<Value>,
    /// The last that was drawn. Its marks change with every frame, and are sent apart.
    scene: Option<Scene>,
    marks: Vec<FaceMark>,
}

fn evidence_of(scanned: &Scanned) -> Evidence {
    let mut evidence = Evidence::default();
    evidence.adopt_keeping(&scanned.takes, |_, _| None);
    evidence
}

impl Journey {
    pub fn new(session: Session, names: Option<[String; 6]>, began: Duration) -> Journey {
        Journey {
            session,
            began,
            names,
            shown: None,
            camera: None,
            to_report: None,
            tasks: VecDeque::new(),
            to_scramble: None,
            reported: None,
            faces: Vec::new(),
            scene: None,
            marks: Vec::new(),
        }
    }

    /// Another camera, or a phone that was turned, gives frames that don't follow on from the last.
    pub fn events_for(&mut self, facing: Facing, frame: RgbImage) -> Vec<Event> {
        let camera = (facing, frame.dimensions());
        let cut = self.camera.replace(camera).filter(|&last| last != camera).map(|_| Event::Cut);
        cut.into_iter().chain([Event::Facing(facing), Event::Frame(Arc::new(frame))]).collect()
    }

    pub fn step(&mut self, now: Duration, event: Event, shelf: &mut Shelf, deeds: &mut Vec<Deed>) {
        let at = now.saturating_sub(self.began);
        let effects = self.session.step(at, event);
        if let Some(scanned) = (!effects.is_empty()).then(|| self.session.scan_so_far()).flatten() {
            self.note_scan(&scanned, deeds);
        }
        let report = |happening| Deed::Report(json!(Timed::new(happening, at)));
        for effect in effects {
            match effect {
                Effect::Hush => deeds.push(Deed::Hush),
                Effect::Say(text) => {
                    deeds.push(Deed::Say(text.clone()));
                    deeds.extend(self.session.is_leading().then(|| report(Happening::Say { text })));
                }
                Effect::Chime(chime) => deeds.push(Deed::Chime(chime.notes())),
                Effect::Report(happening) => deeds.push(report(happening)),
                Effect::Solve(task) => self.tasks.push_back(task),
                Effect::Mark(place) => {
                    shelf.keep(place.map(|place| Unfinished::Guide(place).with(self.session.setup())))
                }
                Effect::Draft(draft) => shelf.keep(Some(Unfinished::Draft(draft).with(self.session.setup()))),
                Effect::Note(attempt) => shelf.note(&attempt),
                Effect::Scramble(cube) => self.to_scramble = Some(cube),
                Effect::Recall => {
                    let log = shelf.times().map_err(|failure| deeds.push(Deed::Warn(failure.message)));
                    let attempts = log.map(Log::into_attempts).unwrap_or_default();
                    self.step(
                        now,
                        Event::Recalled(Box::new(Recalled { attempts, date: shelf.date(now) })),
                        shelf,
                        deeds,
                    );
                }
                Effect::Amend(amendment) => {
                    deeds.push(match shelf.change_times(|log| log.amend(&amendment)) {
                        Ok(()) => Deed::Report(practice::json::amendment(&amendment)),
                        Err(failure) => Deed::Warn(failure.message),
                    })
                }
                Effect::TakeUp(_) => {
                    shelf.take_up_new(now);
                    self.reported = None;
                }
                Effect::Reached(milestone) => self.reach(milestone, shelf, deeds),
                // A browser has no say in exposure or in when a voice gets ready, and the rest is for a desktop's
                // start screen and prompts.
                Effect::Expose(_) | Effect::Prepare(_) | Effect::Hurry | Effect::Ask(_) => {}
                Effect::Survey | Effect::UseCamera(_) | Effect::UseLanguage(_) | Effect::Speak(_) => {}
            }
        }
    }

    fn reach(&mut self, milestone: Milestone, shelf: &mut Shelf, deeds: &mut Vec<Deed>) {
        match milestone {
            Milestone::Scanned(scanned) => {
                self.note_scan(&scanned, deeds);
                scanned.to_remember.into_iter().for_each(|profile| shelf.keep_profile(profile));
            }
            Milestone::Amended(cube, paint) if self.is_news(cube) => {
                self.to_report = Some(Box::new(Report::check(&cube, &paint)))
            }
            Milestone::Shown(looks) => self.shown = Some(looks),
            Milestone::Solved(Err(error), _) => deeds.push(Deed::Warn(error.failure().message)),
            _ => {}
        }
    }

    /// Notes that this cube is reported.
    fn is_news(&mut self, cube: Painted) -> bool {
        let is_same = |known: Painted| {
            known.scheme().regrip_to(cube.scheme()).map_or(known, |grip| known.held(grip)) == cube
        };
        !self.reported.replace(cube).is_some_and(is_same)
    }

    /// The verdict is reported at once, while the person is still looking the cube over.
    fn note_scan(&mut self, scanned: &Scanned, deeds: &mut Vec<Deed>) {
        match ScanAnswer::new(&evidence_of(scanned), scanned).outcome {
            Conclusion::Cube(cube, report) if self.is_news(cube) => self.to_report = Some(report),
            Conclusion::Open(open) if open.faces != self.faces => {
                deeds.push(Deed::Report(json!({ "faces": open.faces })));
                self.faces = open.faces;
            }
            _ => {}
        }
    }

    pub fn has_work(&self) -> bool {
        self.to_report.is_some() || self.to_scramble.is_some() || !self.tasks.is_empty()
    }

    pub fn is_solving(&self) -> bool {
        self.tasks.iter().any(|task| matches!(task, Task::Solve { .. }))
    }

    /// Does one piece of it.
    pub fn work(&mut self, shelf: &Shelf, deeds: &mut Vec<Deed>) -> Option<Event> {
        if let Some(cube) = self.to_scramble.take() {
            return Some(Event::Scrambled(scramble::leading_to(&cube)));
        }
        let Some(mut report) = self.to_report.take() else {
            return self.tasks.pop_front().map(|task| Event::Solved(task.run(Solver::new())));
        };
        report.solve_quietly(&shelf.quick_solver());
        deeds.push(Deed::Report(json!(report)));
        None
    }

    /// Everything else has been kept as it happened, but a guide also keeps its time and tells of its end.
    pub fn leave(&mut self, now: Duration, shelf: &mut Shelf, deeds: &mut Vec<Deed>) {
        if self.session.is_leading() && !self.session.is_over() {
            self.step(now, Event::Key(Key::Quit), shelf, deeds);
        }
    }

    /// The faces of a calibration that has ended, with their names.
    pub fn take_calibration(&mut self) -> Option<(Vec<Look>, Option<[String; 6]>)> {
        self.shown.take().map(|looks| (looks, self.names.take()))
    }

    /// What a scan that is still open has seen.
    pub fn open_exhibits(&self) -> Vec<Exhibit> {
        let open = self.session.scan_so_far().filter(|scanned| scanned.cube().is_none());
        open.map(|scanned| evidence_of(&scanned).exhibits).unwrap_or_default()
    }

    pub fn scanned_so_far(&self) -> Option<(Stickers<Option<Colour>>, Paint)> {
        let scene = self.session.scan_so_far().and(self.session.scene())?;
        let (Body::Scan(net) | Body::Sheet(net)) = scene.body else { return None };
        Some((net.stickers, scene.paint))
    }

    /// `None` if nothing but the marks has changed.
    pub fn new_screen(&mut self) -> Option<Value> {
        let mut scene = self.session.scene()?;
        self.marks = std::mem::take(&mut scene.marks);
        let is_new = self.scene.as_ref() != Some(&scene);
        is_new.then(|| screen::of_scene(self.scene.insert(scene)))
    }

    pub fn marks(&self) -> Vec<Value> {
        self.marks.iter().filter_map(screen::mark).collect()
    }
}
