//! A simulated person with a cube, in front of a simulated camera.
//!
//! They know only what they hear, and the moves on the screen. The session knows only rendered frames of their hands.

mod fidgets;
pub mod hands;
pub mod hearing;
pub mod slips;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::render::{self, Dice, Finger, Pose, Setting, Shot};
use cubesight::internals::cube::{Colour, Grip, Painted};
use cubesight::internals::session::scene::{Body, Key};
use cubesight::internals::session::{Chime, Effect, Event, Happening, Milestone, Session};
use cubesight::{Face, Layers, Move, Solver};
use hands::{Hands, Viewpoint};
use hearing::Request;
use image::RgbImage;
use slips::Slips;

const FRAME: Duration = Duration::from_millis(67);
const POOR_PICTURE: [u32; 2] = [240, 180];
const WORD: Duration = Duration::from_millis(300);
const FRAMES_PER_QUARTER: u32 = 4;
const FRAMES_PER_REGRIP: u32 = 7;
const FRAMES_OF_A_REST: usize = 4;
const FRAMES_TO_HOLD_OUT: f32 = 6.0;
/// Two thirds of a second.
const FRAMES_SHOWN: u32 = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// Whether they can tell the colours apart.
    pub sees: bool,
    /// The chance, for each move, of a wrong turn, of a change of grip before it, and of a finger on the face after it.
    pub errs: f32,
    pub regrips: f32,
    pub fumbles: f32,
    /// The chance of making a half turn as two quarters with a rest between.
    pub dawdles: f32,
    /// The chances of going straight on to the next move on the screen, of making that one instead, and of
    /// pressing the space bar after a move.
    pub runs_ahead: f32,
    pub skips: f32,
    pub presses: f32,
    /// The chance, each second, of pressing a key for no reason.
    pub fidgets: f32,
    /// The chance, for each move, of putting the cube down first, out of the camera's sight.
    pub puts_down: f32,
    pub viewpoint: Viewpoint,
}

#[derive(Clone, Debug)]
enum Deed {
    Move(Move),
    Rest(u32),
    /// Rest with the edge between the camera's face and the one to its right forward.
    Angle(u32),
    Fumble(u32, usize),
    Press(Key),
    PutDown(u32),
}

pub struct Person {
    /// As they hold it.
    pub cube: Painted,
    pub now: Duration,
    pub heard_the_end: bool,
    pub moves_made: usize,
    /// Whether their camera has a smaller picture and drops every third frame, which halves the work.
    pub has_poor_camera: bool,
    pub keys_pressed: usize,
    pub times_put_down: usize,
    pub slips: Slips,
    pub transcript: Vec<String>,
    /// The cube that the session's scan has read.
    pub scanned: Option<Painted>,
    pub last_frame: Option<Arc<RgbImage>>,
    habits: Habits,
    dice: Dice,
    setting: Setting,
    hands: Hands,
    /// How they hold a face out to the camera, whether they want to, and how far they have got, from 0 to 1.
    pose: Pose,
    holds_out: bool,
    held_out: f32,
    /// The move on the screen after those that are asked for.
    upcoming: Option<Move>,
    /// Whether they have changed their grip unasked since their last move, so that the screen may be behind.
    has_regripped: bool,
    /// A move that they have made before it was said.
    made_early: Option<Move>,
    last_turn: Option<Move>,
    /// What the camera sees with the cube put down.
    room: Option<Arc<RgbImage>>,
    speech_ends: Duration,
    /// Whether the colours that they are told have led nowhere, so that they go by the turns.
    is_puzzled: bool,
    /// The side that they last brought to the front to show another.
    spin: Face,
    /// What the camera has in front of it, and the frames of that so far.
    resting: (String, VecDeque<Arc<RgbImage>>),
    /// Solutions and keys that are on their way to the session.
    due: Vec<Event>,
    requests: VecDeque<Request>,
    deeds: VecDeque<Deed>,
    /// Frames spent on the first deed.
    spent: u32,
    /// The turn that was asked for, while they make another.
    erring: Option<Move>,
}

fn frames_for(turn: Move) -> u32 {
    let each = if turn.layers() == Layers::Whole { FRAMES_PER_REGRIP } else { FRAMES_PER_QUARTER };
    if turn.quarters() == 2 { 2 * each } else { each }
}

impl Person {
    pub fn new(cube: Painted, setting: Setting, habits: Habits, seed: u64) -> Person {
        let mut dice = Dice::new(seed);
        let pose = hands::showing(&mut dice);
        Person {
            cube,
            now: Duration::ZERO,
            heard_the_end: false,
            moves_made: 0,
            has_poor_camera: false,
            keys_pressed: 0,
            times_put_down: 0,
            last_turn: None,
            room: None,
            slips: Slips::default(),
            transcript: Vec::new(),
            habits,
            dice,
            setting,
            pose,
            speech_ends: Duration::ZERO,
            is_puzzled: false,
            spin: Face::R,
            scanned: None,
            last_frame: None,
            due: Vec::new(),
            hands: Hands::new(habits.viewpoint, seed),
            holds_out: true,
            held_out: 1.0,
            upcoming: None,
            has_regripped: false,
            made_early: None,
            resting: Default::default(),
            requests: VecDeque::new(),
            deeds: VecDeque::new(),
            spent: 0,
            erring: None,
        }
    }

    /// Turns layers unasked and unseen, as when the cube is dropped.
    pub fn drop_cube(&mut self, moves: &[Move]) {
        self.cube = self.cube.after(moves);
        self.note(format!("(drops the cube: {} turns)", moves.len()));
    }

    /// Drives the session until it ends, `limit` has passed or `stop` holds. `begins` is for a new one.
    pub fn attend(
        &mut self,
        session: &mut Session,
        begins: bool,
        limit: Duration,
        stop: impl Fn(&Person) -> bool,
    ) {
        let end = self.now + limit;
        if begins {
            self.holds_out = session.guide().is_none();
            self.held_out = f32::from(self.holds_out);
            self.hear(session.step(self.now, Event::Begin));
        }
        while !session.is_over() && self.now < end && !stop(self) {
            self.now += FRAME;
            self.upcoming = match session.scene().map(|scene| scene.body) {
                Some(Body::Turn(turn)) if turn.shown.len() == 1 => turn.moves.get(turn.done + 1).copied(),
                _ => None,
            };
            self.fidget();
            let mut shot = self.act();
            let is_dropped =
                self.has_poor_camera && (self.now.as_millis() / FRAME.as_millis()).is_multiple_of(3);
            if self.has_poor_camera {
                shot.size = POOR_PICTURE;
            }
            // A solver answers a frame later, as one on another thread might.
            for event in std::mem::take(&mut self.due) {
                self.hear(session.step(self.now, event));
            }
            if session.wants_frames() && !is_dropped {
                let frame = self.film(&shot);
                self.last_frame = Some(Arc::clone(&frame));
                self.hear(session.step(self.now, Event::Frame(frame)));
            }
            if !session.is_over() {
                self.hear(session.step(self.now, Event::Tick { speaking: self.now < self.speech_ends }));
            }
        }
    }

    /// Rendering is most of the cost, so a cube that is held out gets a few frames, which are then repeated.
    fn film(&mut self, shot: &Shot) -> Arc<RgbImage> {
        if let Some(Deed::PutDown(_)) = self.deeds.front() {
            return Arc::clone(
                self.room.get_or_insert_with(|| render::draw_room(shot, &self.setting).into()),
            );
        }
        if self.held_out < 1.0 {
            return Arc::new(render::draw(shot, &self.setting).image);
        }
        let scene = (shot.cube, shot.turning, matches!(self.deeds.front(), Some(Deed::Angle(_))));
        let scene = format!("{scene:?} {:?} {}", self.pose, self.setting.light.glare);
        if self.resting.0 != scene {
            self.resting = (scene, VecDeque::new());
        }
        let frames = &mut self.resting.1;
        let frame = match frames.len() {
            FRAMES_OF_A_REST => frames.pop_front().unwrap(),
            _ => Arc::new(render::draw(shot, &self.setting).image),
        };
        frames.push_back(Arc::clone(&frame));
        frame
    }

    pub fn is_idle(&self) -> bool {
        self.deeds.is_empty() && self.requests.is_empty()
    }

    fn note(&mut self, text: String) {
        self.transcript.push(format!("{:6.1} {text}", self.now.as_secs_f32()));
    }

    fn hear(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Hush => {
                    (self.requests, self.speech_ends) = (VecDeque::new(), self.now);
                    if let [Deed::Rest(_), Deed::Move(turn), ..] = *self.deeds.make_contiguous()
                        && turn.layers() != Layers::Whole
                    {
                        // New words come before the turn that they were about to make.
                        self.stop_turning();
                    }
                }
                Effect::Say(message) => {
                    let words = message.to_string();
                    self.requests.extend(hearing::understand(&words));
                    self.heard_the_end |= self.requests.contains(&Request::Finish);
                    self.slips.hear(self.now, &words, &self.cube);
                    self.speech_ends =
                        self.speech_ends.max(self.now) + WORD * words.split(' ').count() as u32;
                    self.note(words);
                }
                Effect::Solve(task) => self.due.push(Event::Solved(task.run(Solver::new()))),
                Effect::Reached(Milestone::Scanned(scanned)) => {
                    self.scanned = scanned.cube().map(|found| found.painted)
                }
                Effect::Chime(Chime::Wrong) => self.slips.stop(self.now),
                Effect::Report(Happening::Wrong { .. }) => {
                    self.slips.name(self.now);
                    self.stop_turning();
                }
                _ => {}
            }
        }
    }

    /// A turn that is already under way is finished, and is then one more wrong turn.
    fn stop_turning(&mut self) {
        self.made_early = None;
        match self.deeds.front() {
            Some(&Deed::Move(turn)) if turn.layers() != Layers::Whole => {
                self.deeds.truncate(1);
                self.slips.overrun(self.now, self.cube, turn);
            }
            Some(Deed::Move(_)) => {}
            _ => (self.deeds, self.spent, self.erring) = (VecDeque::new(), 0, None),
        }
    }

    /// Does a frame's worth of what was asked, and gives what the camera sees of it.
    fn act(&mut self) -> Shot {
        while self.deeds.is_empty() {
            let Some(request) = self.requests.pop_front() else { break };
            self.take_up(request);
        }
        let turning = match self.deeds.front() {
            Some(&Deed::Move(turn)) => Some((turn, (self.spent + 1) as f32 / (frames_for(turn) + 1) as f32)),
            _ => None,
        };
        self.held_out =
            (self.held_out + if self.holds_out { 1.0 } else { -1.0 } / FRAMES_TO_HOLD_OUT).clamp(0.0, 1.0);
        let mut tremble = |reach| self.dice.around(reach);
        let pose = Pose {
            yaw: self.pose.yaw + tremble(1.0),
            roll: self.pose.roll + tremble(1.0),
            centre: self.pose.centre.map(|at| at + tremble(0.004)),
            ..self.pose
        };
        let mut shot = hands::held_out(self.hands.shot(self.now, &self.cube, turning), pose, self.held_out);
        if !matches!(self.deeds.front(), Some(Deed::Move(_))) {
            self.slips.pause(self.now);
        }
        let Some(deed) = self.deeds.front().cloned() else { return shot };
        self.spent += 1;
        let frames = match deed {
            Deed::Move(turn) => frames_for(turn),
            Deed::Rest(frames) | Deed::PutDown(frames) => frames,
            Deed::Press(key) => {
                self.press(key);
                1
            }
            Deed::Angle(frames) => {
                shot.pose.yaw = 42.0;
                frames
            }
            Deed::Fumble(frames, sticker) => {
                shot.fingers.push(Finger::over(sticker));
                frames
            }
        };
        if self.spent >= frames {
            self.spent = 0;
            self.deeds.pop_front();
            if let Deed::Move(turn) = deed {
                self.complete(turn);
            }
        }
        shot
    }

    fn complete(&mut self, turn: Move) {
        let (before, asked) = (self.cube, self.erring.take());
        self.cube = self.cube.after(&[turn]);
        self.last_turn = Some(turn);
        self.slips.turned(self.now, before, turn, asked);
        self.note(format!("({turn})"));
        if let Some(asked) = asked {
            self.note(format!("(that should have been {asked})"));
        }
    }

    fn take_up(&mut self, request: Request) {
        let place = |colour: Colour| self.cube.scheme().face(colour).unwrap();
        let bringing = |fits: &dyn Fn(Grip) -> bool| Grip::all().find(|&grip| fits(grip));
        let nearest = self.habits.viewpoint.nearest();
        self.holds_out = match request {
            Request::Turn(_) | Request::Undo(_) | Request::Ready => false,
            Request::Regrip(_) | Request::HoldByColour(_) | Request::Puzzle(_) | Request::Finish => {
                self.holds_out
            }
            _ => true,
        };
        let regrip = match request {
            Request::Turn(turn) if self.made_early.take() == Some(turn) => return,
            Request::Turn(turn) => return self.turn(turn),
            Request::Undo(turn) => {
                return self
                    .deeds
                    .extend((self.last_turn == Some(turn.inverse())).then_some(Deed::Move(turn)));
            }
            Request::Ready => {
                return self.deeds.extend([Deed::Rest(FRAMES_SHOWN), Deed::Press(Key::Char(' '))]);
            }
            Request::Finish => return self.look_at_the_end(),
            // Those who see have gone by the colours.
            Request::Regrip(_) if self.habits.sees && !self.is_puzzled => None,
            Request::Show(_) if self.is_puzzled => None,
            Request::Puzzle(is_puzzled) => return self.is_puzzled = is_puzzled,
            Request::Regrip([top, front]) => Grip::with(top, front),
            Request::AnotherSide { same_way } => {
                if !same_way {
                    self.spin = self.dice.pick(&[Face::R, Face::L]);
                }
                Grip::with(Face::U, self.spin)
            }
            Request::HoldByColour(_) | Request::Show(_) | Request::ShowTogether(_) if !self.habits.sees => {
                None
            }
            Request::HoldByColour([top, front]) => Grip::with(place(top), place(front)),
            Request::Show(wanted) => {
                let face = place(self.dice.pick(&wanted));
                self.pose.yaw = self.dice.around(12.0);
                bringing(&|grip| grip.place_of(face) == Face::B)
            }
            Request::ShowTogether([a, b]) => {
                let grip = bringing(&|grip| {
                    grip.place_of(place(a)) == Face::B && grip.place_of(place(b)) == Face::L
                });
                self.regrip(grip.unwrap_or_default());
                return self.deeds.push_back(Deed::Angle(FRAMES_SHOWN));
            }
            Request::Side(face) => {
                bringing(&|grip| grip.place_of(face) == nearest && grip.rotations().len() == 1)
            }
            Request::HoldUp => return self.pose = hands::showing(&mut self.dice),
            Request::Closer => return self.pose.width *= 1.3,
            Request::LessGlare => return self.setting.light.glare /= 2.0,
        };
        if let Some(grip) = regrip.filter(|&grip| grip != Grip::AS_IS) {
            self.regrip(grip);
            self.deeds.push_back(Deed::Rest(FRAMES_SHOWN));
        }
    }

    fn regrip(&mut self, grip: Grip) {
        self.deeds.extend(grip.rotations().iter().map(|&rotation| Deed::Move(rotation)));
    }

    fn turn(&mut self, asked: Move) {
        if self.feels_like_a_break() {
            return self.requests.push_front(Request::Turn(asked));
        }
        if self.requests.is_empty() && self.dice.chance(self.habits.regrips) {
            // They keep the face in mind, and wait a moment in case they are told again.
            let grip = Grip::all().nth(self.dice.0.usize(1..24)).unwrap();
            let grip = Some(grip).filter(|grip| grip.place_of(Face::B) != Face::B).unwrap_or_default();
            self.regrip(grip);
            self.deeds.push_back(Deed::Rest(FRAMES_SHOWN));
            self.has_regripped = true;
            return self.requests.push_front(Request::Turn(grip.rename(asked)));
        }
        self.moves_made += 1;
        self.deeds.push_back(Deed::Rest(2));
        let face_turn = |face, quarters| Move::new(face, Layers::Outer, quarters).unwrap();
        let is_free = !std::mem::take(&mut self.has_regripped) && self.requests.is_empty();
        let upcoming = self.upcoming.filter(|next| next.layers() == Layers::Outer && is_free);
        if let Some(next) = upcoming.filter(|_| self.dice.chance(self.habits.skips)) {
            self.deeds.push_back(Deed::Move(next));
            self.erring = Some(asked);
        } else if self.dice.chance(self.habits.errs) {
            // Half of all slips are of the right face.
            let same_face = self.dice.chance(0.5) && asked.quarters() != 2;
            let faces: Vec<Face> =
                Face::ALL.into_iter().filter(|&face| (face == asked.face()) == same_face).collect();
            let turns = faces.iter().flat_map(|&face| [1, 2, 3].map(|quarters| face_turn(face, quarters)));
            let turns: Vec<Move> = turns.filter(|&turn| turn != asked).collect();
            self.deeds.push_back(Deed::Move(self.dice.pick(&turns)));
            self.erring = Some(asked);
        } else if asked.quarters() == 2
            && asked.layers() == Layers::Outer
            && self.dice.chance(self.habits.dawdles)
        {
            let quarter = Deed::Move(face_turn(asked.face(), self.dice.pick(&[1, 3])));
            self.deeds.extend([quarter.clone(), Deed::Rest(12), quarter]);
        } else {
            self.deeds.push_back(Deed::Move(asked));
            if let Some(next) = upcoming.filter(|_| self.dice.chance(self.habits.runs_ahead)) {
                self.moves_made += 1;
                self.made_early = Some(next);
                self.deeds.push_back(Deed::Move(next));
            } else if self.requests.is_empty() && self.dice.chance(self.habits.presses) {
                self.deeds.extend([Deed::Rest(self.dice.0.u32(2..10)), Deed::Press(Key::Char(' '))]);
            }
        }
        if self.dice.chance(self.habits.fumbles) {
            let (frames, sticker) = (self.dice.0.u32(2..8), self.dice.pick(&[0, 1, 2, 3, 5, 6, 7, 8]));
            self.deeds.push_back(Deed::Fumble(frames, sticker));
        }
    }
}
