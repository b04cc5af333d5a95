//! Painting a cube sticker by sticker, where the camera can't read it.

use super::scene::{Body, Key, KeyHint, Mood, Net, Scene};
use super::{Effect, cursor, instructions};
use crate::cube::diagnosis::{self, Diagnosis};
use crate::cube::{Colour, Face, Paint, Painted, Scheme, Stickers, geometry, turned_grid};
use crate::words::{Message, message};

/// Round the sides first, so that the top stays on top for as long as it can.
const FACES: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

pub(super) struct Painting {
    stickers: Stickers<Option<Colour>>,
    paint: Paint,
    cursor: usize,
    /// Whether the cube is only being looked over, with no sticker chosen yet.
    is_on_view: bool,
    /// Of the cube, once it is whole.
    diagnosis: Option<Diagnosis>,
}

fn in_order() -> impl Iterator<Item = usize> + Clone {
    FACES
        .into_iter()
        .flat_map(|face| (0..9).filter(|&cell| cell != 4).map(move |cell| 9 * face as usize + cell))
}

impl Painting {
    /// Centres that are unknown get their usual colours, as far as those are free.
    pub fn new(mut stickers: Stickers<Option<Colour>>, paint: Paint) -> Painting {
        for face in Face::ALL {
            let mut colours = [Scheme::USUAL.colour(face)].into_iter().chain(Colour::ALL);
            let free = colours.find(|&colour| !stickers.centres().contains(&Some(colour)));
            stickers[face.centre()] = stickers[face.centre()].or(free);
        }
        let cursor =
            in_order().min_by_key(|&sticker| stickers[sticker].is_some()).expect("a cube has stickers");
        let mut painting = Painting { stickers, paint, cursor, is_on_view: false, diagnosis: None };
        painting.examine();
        painting
    }

    /// For a cube that came whole, from photos or text.
    pub fn of_whole(cube: Painted, paint: Paint) -> Painting {
        Painting { is_on_view: true, ..Painting::new(cube.map(Some), paint) }
    }

    pub fn stickers(&self) -> Stickers<Option<Colour>> {
        self.stickers
    }

    pub fn is_begun(&self) -> bool {
        in_order().any(|sticker| self.stickers[sticker].is_some())
    }

    /// The cube, once all its pieces are real.
    pub fn cube(&self) -> Option<Painted> {
        let is_real = |diagnosis: &Diagnosis| diagnosis.faults.is_empty() || diagnosis.mended.is_some();
        self.stickers.whole().filter(|_| self.diagnosis.as_ref().is_some_and(is_real))
    }

    fn examine(&mut self) {
        self.diagnosis = self.stickers.whole().map(|cube| diagnosis::diagnose(&cube, &self.paint, &[]));
    }

    pub fn begin(&self) -> Vec<Effect> {
        if self.is_on_view {
            return say(message!("check-headline").then(self.standing()));
        }
        say(self.standing().then(self.sticker()).then(self.grip()).then(cursor::colour_keys(&self.paint)))
    }

    pub fn press(&mut self, key: Key) -> Vec<Effect> {
        let (before, face) = (self.stickers, Face::of_sticker(self.cursor));
        let mut lead = Message::NOTHING;
        if self.is_on_view {
            // Only choosing a sticker begins the painting, so that a stray letter changes none.
            match cursor::moved(self.cursor, key, |_| true) {
                Some(_) => self.is_on_view = false,
                None if matches!(key, Key::Char(' ') | Key::Enter) => return self.begin(),
                None => return Vec::new(),
            }
        }
        match key {
            Key::Char(' ') => return self.begin(),
            Key::Enter if self.diagnosis.is_none() => self.go_to_blank(),
            Key::Enter => lead = self.standing(),
            Key::Char('t') => {
                self.stickers.set_face(face, turned_grid(self.stickers.face(face), 1));
                lead = message!("paint-face-turned");
            }
            Key::Backspace => {
                let is_blank = self.stickers[self.cursor].is_none();
                let earlier = in_order().take_while(|&sticker| sticker != self.cursor).last();
                self.cursor = earlier.filter(|_| is_blank).unwrap_or(self.cursor);
                if self.cursor != face.centre() {
                    self.stickers[self.cursor] = None;
                }
            }
            key if key.colour().is_some() => {
                self.stickers[self.cursor] = key.colour();
                lead = message!("paint-given", colour = key.colour().map(|colour| self.paint.name(colour)));
                self.go_to_blank();
            }
            key => match cursor::moved(self.cursor, key, |_| true) {
                Some(moved) => self.cursor = moved,
                None => return Vec::new(),
            },
        }
        if self.stickers != before {
            self.examine();
        }
        say(lead.then(match () {
            _ if self.stickers != before && self.diagnosis.is_some() => self.standing(),
            _ if Face::of_sticker(self.cursor) != face => self.grip().then(self.sticker()),
            // Painting goes quickly, and the face has not changed.
            _ if key.colour().is_some() => message!("paint-next", cell = cursor::cell(self.cursor)),
            _ => self.sticker(),
        }))
    }

    /// To the next blank sticker, or else the first.
    fn go_to_blank(&mut self) {
        let onward = in_order().skip_while(|&sticker| sticker != self.cursor).chain(in_order());
        self.cursor =
            onward.into_iter().find(|&sticker| self.stickers[sticker].is_none()).unwrap_or(self.cursor);
    }

    fn sticker(&self) -> Message {
        cursor::in_words(self.cursor, &self.stickers, &self.paint)
    }

    /// How to hold the cube so that the cursor's face lies as in the net.
    fn grip(&self) -> Message {
        let face = Face::of_sticker(self.cursor);
        let [top, front] = [geometry::neighbour(face, 0), face]
            .map(|face| self.stickers[face.centre()].map(|colour| self.paint.name(colour)));
        message!("hold-cube", top, front)
    }

    /// Whether a whole cube can be gone on with, and if not, what to look at.
    fn standing(&self) -> Message {
        let (Some(cube), Some(diagnosis)) = (self.stickers.whole(), &self.diagnosis) else {
            return Message::NOTHING;
        };
        if self.cube().is_some() {
            return if self.is_on_view { message!("check-detail") } else { message!("paint-whole") };
        }
        let advice =
            diagnosis.corrections.first().map_or(&diagnosis.faults[0].message, |likeliest| &likeliest.text);
        message!("paint-unreal").then(instructions::grip(cube.scheme(), &self.paint)).then(advice)
    }

    pub fn scene(&self) -> Scene {
        let is_unreal = self.diagnosis.is_some() && self.cube().is_none();
        let marked =
            self.diagnosis.iter().filter(|_| is_unreal).flat_map(|diagnosis| diagnosis.marked.clone());
        let mut keys = Vec::from_iter(self.cube().map(|_| KeyHint::of(Key::Enter, message!("job-go-on"))));
        keys.extend(cursor::hints());
        let on_sticker = [
            KeyHint::of(Key::Backspace, message!("job-rub-out")),
            KeyHint::of(Key::Char('t'), message!("job-turn-face")),
        ];
        keys.extend(on_sticker.into_iter().filter(|_| !self.is_on_view));
        keys.extend([
            KeyHint::of(Key::Char('s'), message!("job-use-camera")),
            KeyHint::of(Key::Char(' '), message!("job-repeat")),
            KeyHint::quit(),
        ]);
        Scene {
            headline: if self.is_on_view { message!("check-headline") } else { self.sticker() },
            detail: if self.diagnosis.is_some() { self.standing() } else { self.grip() },
            mood: if is_unreal { Mood::Warning } else { Mood::Plain },
            body: Body::Sheet(Net {
                marked: marked.collect(),
                cursor: (!self.is_on_view).then_some(self.cursor),
                ..Net::of(self.stickers)
            }),
            marks: Vec::new(),
            keys,
            paint: self.paint.clone(),
        }
    }
}

fn say(words: Message) -> Vec<Effect> {
    vec![Effect::Hush, Effect::Say(words)]
}
