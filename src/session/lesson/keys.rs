//! What a pupil asks for, and what they tell a lesson that has no camera.

use super::pages::Card;
use super::{Break, Hint, Lesson};
use crate::cube::{Grip, Layers, Move, Moves, Painted};
use crate::session::scene::{Key, KeyHint, Mood};
use crate::session::{Effect, Happening};
use crate::words::{Message, message};

/// More typed turns than any stage takes.
const MOST_TYPED: usize = 200;

const TURN_KEYS: [char; 6] = ['u', 'r', 'f', 'd', 'l', 'b'];

impl Lesson {
    pub(super) fn press(&mut self, key: Key) {
        match key {
            Key::Quit => self.stop(),
            _ if self.typed.is_some() => self.type_turn(key),
            Key::Char('q') | Key::Escape => self.stop(),
            Key::Char('r') => self.turn_page(false),
            Key::Char('l') => self.ending = Some(Break::Look),
            key if key.is_next() => self.go_on(),
            _ if self.is_closing() => {}
            Key::Char('p' | 'o') if self.cards.is_empty() => {
                self.ending = Some(if key == Key::Char('o') { Break::Look } else { Break::Paint })
            }
            Key::Char('h') if self.cards.is_empty() => self.ask_for_hint(),
            Key::Char('d') if self.hint >= Hint::Sequence => self.take_step_as_made(),
            Key::Char('s') if self.cards.iter().any(|card| !matches!(card, Card::SetUp(_))) => {
                self.cards.clear();
                self.show(Message::NOTHING);
            }
            Key::Char('g') if self.cards.is_empty() => {
                self.cards.extend([Card::Goal, Card::Case]);
                self.show(Message::NOTHING);
            }
            Key::Char('t') if self.cards.is_empty() => {
                self.typed = Some(Vec::new());
                self.show(Message::NOTHING);
            }
            Key::Left | Key::Backspace | Key::Char('b') if self.cards.is_empty() => self.go_back(),
            _ => {}
        }
    }

    fn show(&mut self, news: Message) {
        self.news = (news, Mood::Plain);
        self.turn_page(true);
    }

    /// To the next card, the next hint, or the next step.
    pub(super) fn go_on(&mut self) {
        match self.cards.front() {
            Some(Card::End) => self.ending = Some(Break::Finished),
            Some(card) => {
                if let (Card::SetUp(_), Some(gaze)) = (card, &mut self.gaze) {
                    gaze.take_word(self.cube, self.now);
                }
                self.cards.pop_front();
                self.show(Message::NOTHING);
            }
            None if self.hint == Hint::Moves => self.take_step_as_made(),
            None => self.ask_for_hint(),
        }
    }

    fn ask_for_hint(&mut self) {
        (self.attempt.is_unaided, self.news) = (false, Default::default());
        self.hint = match (self.hint, self.astray.as_ref().map(|astray| astray.way_back.is_some())) {
            (_, Some(false)) if self.find_way_back() => {
                self.news = Default::default();
                Hint::Moves
            }
            (_, Some(false)) => {
                self.fall_back(self.cube);
                self.cards.clear();
                self.attempt.is_unaided = false;
                Hint::Piece
            }
            (Hint::None, _) => Hint::Piece,
            (Hint::Piece, _) => Hint::Sequence,
            _ => Hint::Moves,
        };
        self.follow_the_way();
        self.turn_page(true);
    }

    fn take_step_as_made(&mut self) {
        let moves = self.moves_due();
        self.effects
            .extend(moves.iter().map(|turn| Effect::Report(Happening::Done { turn: turn.to_string() })));
        self.history.push(self.cube);
        self.take_word(self.cube_after(&moves));
    }

    /// In the home grip, after moves that are named as the cube is shown.
    fn cube_after(&self, moves: &Moves) -> Painted {
        self.cube.held(self.grip).after(&moves.as_face_turns()).held(self.grip.inverse())
    }

    /// Takes this for the cube, whatever the camera has seen.
    fn believe(&mut self, cube: Painted) {
        self.take_cube(cube, true);
        self.gaze.iter_mut().for_each(|gaze| gaze.take_word(cube, self.now));
    }

    fn take_word(&mut self, cube: Painted) {
        (self.news, self.request) = (Default::default(), None);
        self.believe(cube);
        self.turn_page(true);
    }

    fn go_back(&mut self) {
        let Some(cube) = self.history.pop() else { return };
        self.believe(cube);
        self.hint = if self.astray.is_none() { Hint::Moves } else { self.hint };
        self.follow_the_way();
        self.show(message!("learn-back"));
    }

    fn type_turn(&mut self, key: Key) {
        let Some(typed) = &mut self.typed else { return };
        let changed = |turn: Move, quarters| Move::new(turn.face(), turn.layers(), quarters);
        match key {
            Key::Enter => {
                let moves = Moves::from(self.typed.take().unwrap_or_default());
                let cube = self.cube_after(&moves);
                self.grip = self.grip.then(Grip::after_moves(&moves));
                self.history.push(self.cube);
                return self.take_word(cube);
            }
            Key::Escape => {
                self.typed = None;
                return self.show(Message::NOTHING);
            }
            Key::Backspace => _ = typed.pop(),
            Key::Char('\'' | '’') => typed.last_mut().into_iter().for_each(|last| *last = last.inverse()),
            Key::Char('2') => {
                typed.last_mut().into_iter().for_each(|last| *last = changed(*last, 2).unwrap_or(*last))
            }
            Key::Char(letter)
                if typed.len() < MOST_TYPED && (TURN_KEYS.contains(&letter) || "xyz".contains(letter)) =>
            {
                let name = if TURN_KEYS.contains(&letter) { letter.to_ascii_uppercase() } else { letter };
                typed.extend(name.to_string().parse::<Moves>().iter().flat_map(|moves| moves.iter()));
            }
            _ => return,
        }
        let last = typed.last().filter(|turn| turn.layers() != Layers::Whole).copied();
        self.effects.push(Effect::Hush);
        self.effects.extend(last.map(|turn| Effect::Say(crate::session::instructions::label(turn))));
    }

    /// The most needed come first.
    pub(super) fn keys(&self) -> Vec<KeyHint> {
        let letter = |letter, job| KeyHint::of(Key::Char(letter), job);
        if self.typed.is_some() {
            let turns = TURN_KEYS
                .into_iter()
                .zip(crate::cube::Face::ALL)
                .map(|(key, face)| letter(key, message!("face", face = face.name())));
            let changes = [
                letter('\'', message!("job-other-way")),
                letter('2', message!("job-twice")),
                KeyHint::of(Key::Backspace, message!("job-rub-out")),
            ];
            return [KeyHint::of(Key::Enter, message!("job-done"))]
                .into_iter()
                .chain(turns)
                .chain(changes)
                .collect();
        }
        let mut keys = match (self.cards.front(), self.hint) {
            (Some(Card::End), _) => {
                return vec![KeyHint::finish(), letter('l', message!("job-lost")), KeyHint::repeat()];
            }
            (Some(Card::SetUp(_)), _) => vec![letter(' ', message!("job-ready"))],
            (Some(_), _) => vec![letter(' ', message!("job-next")), letter('s', message!("job-let-me-try"))],
            (None, Hint::None) => vec![letter(' ', message!("job-hint"))],
            (None, Hint::Piece) => vec![letter(' ', message!("job-which-sequence"))],
            (None, Hint::Sequence) => {
                vec![letter(' ', message!("job-show-moves")), letter('d', message!("job-did-it"))]
            }
            (None, Hint::Moves) => vec![letter(' ', message!("job-did-it"))],
        };
        let is_trying = self.cards.is_empty();
        keys.extend(
            (is_trying && self.gaze.is_none() && self.hint < Hint::Sequence)
                .then(|| letter('o', message!("job-own-way"))),
        );
        keys.extend(
            (is_trying && !self.history.is_empty()).then(|| KeyHint::of(Key::Left, message!("job-back"))),
        );
        keys.push(KeyHint::repeat());
        if is_trying {
            keys.extend([
                letter('g', message!("job-explain")),
                letter('t', message!("job-type-turns")),
                letter('l', message!("job-lost")),
                letter('p', message!("job-paint")),
            ]);
        }
        keys.push(KeyHint::quit());
        keys
    }
}
