//! Screens as JSON, with every sentence spelt out and every sticker placed, so that the page only draws.

use serde_json::{Value, json};

use super::{protocol, solid};
use crate::answer::Open;
use crate::cube::net::place_of_face;
use crate::cube::{Colour, Face, Paint, Stickers, is_light};
use crate::session::rig::FaceGrid;
use crate::session::scene::{Body, Dial, FaceMark, Figure, Key, KeyHint, Mood, Net, Scene, Stopwatch, Turn};
use crate::session::start::Unfinished;
use crate::session::{Facing, captions, cursor};
use crate::vision::assemble::Question;
use crate::words::{Joiner, message};

/// So many moves are listed round the present one.
const LISTED: usize = 9;

pub fn home<'a>(unfinished: impl Iterator<Item = &'a Unfinished>) -> Value {
    json!({ "kind": "home", "unfinished": unfinished.map(Unfinished::progress).collect::<Vec<_>>() })
}

pub fn question(question: &Question) -> Value {
    let answers: Vec<_> = question.answers.iter().map(|answer| &answer.text).collect();
    json!({ "kind": "question", "text": question.text, "answers": answers })
}

/// `can_learn` is whether there are faces enough to calibrate by.
pub fn unsure(open: &Open, paint: &Paint, can_learn: bool) -> Value {
    json!({
        "kind": "unsure",
        "detail": Joiner::Sentences.join(&open.faults),
        "net": (!open.faces.is_empty()).then(|| net(&Net::of(open.net), paint)),
        "colours": colours(paint),
        "canLearn": can_learn,
    })
}

pub fn of_scene(scene: &Scene) -> Value {
    let paint = &scene.paint;
    let body = match &scene.body {
        Body::Scan(scanned) => {
            let way = scanned.way.as_ref().filter(|way| way.rotation.is_some()).map(|way| {
                json!({
                    "solid": solid::playing(Stickers([None; 54]), &way.coming(), way.rotation.as_slice()),
                    "facesAway": way.facing == Facing::Away,
                })
            });
            json!({ "kind": "scan", "net": net(scanned, paint), "caption": captions::scan_caption(scanned), "way": way })
        }
        Body::Sheet(sheet) => json!({ "kind": "sheet", "net": net(sheet, paint) }),
        Body::Turn(moment) => turn(moment),
        Body::Cure(cure) => json!({
            "kind": "cure",
            "before": solid::playing(cure.before.map(Some), &cure.marked, &[]),
            "after": solid::playing(cure.after.map(Some), &cure.marked, &[]),
            "isClockwise": cure.is_twist_clockwise(),
        }),
        Body::Stopwatch(watch) => stopwatch(watch, paint),
        Body::Menu(_) => unreachable!("the page has a start screen of its own"),
    };
    let mood = match scene.mood {
        Mood::Plain => "plain",
        Mood::Good => "good",
        Mood::Warning => "warning",
    };
    let actions: Vec<_> =
        (0..).zip(&scene.keys).filter_map(|(at, hint)| action(at, hint, &scene.body)).collect();
    json!({
        "kind": "scene",
        "headline": scene.headline,
        "detail": scene.detail,
        "mood": mood,
        "body": body,
        "actions": actions,
        "colours": colours(paint),
    })
}

/// Its rank says where it stands: as the one plain action, beside that, among the options, or in the menu.
fn action(at: usize, hint: &KeyHint, body: &Body) -> Option<Value> {
    let key = hint.press?;
    let rank = match (body, key) {
        // Nothing can interrupt a search.
        _ if hint.job == message!("job-take-best") => return None,
        (Body::Stopwatch(_), _) if at == 0 => "main",
        (Body::Stopwatch(_), Key::Char('r')) => "menu",
        (Body::Stopwatch(_), Key::Char('n' | 'i' | 'c')) => "option",
        (Body::Stopwatch(_), _) => "near",
        (Body::Turn(turn), _) if !turn.is_planned && at > 0 => "near",
        (_, Key::Char('1'..='9')) => "answer",
        (Body::Turn(_), _) | (_, Key::Enter) if at == 0 => "main",
        (_, Key::Enter)
        | (Body::Turn(_), Key::Left | Key::Char('r' | 's' | 'w' | 'd' | 'o'))
        | (Body::Scan(_), Key::Char('u'))
        | (Body::Sheet(_), Key::Backspace | Key::Char('t'))
        | (Body::Cure(_), Key::Char('r' | 's')) => "near",
        _ => "menu",
    };
    Some(json!({ "key": protocol::name_of(key)?, "keyName": hint.key, "label": hint.job, "rank": rank }))
}

/// In the order in which stickers name them.
fn colours(paint: &Paint) -> [Value; 6] {
    Colour::ALL.map(|colour| {
        json!({
            "name": paint.name(colour),
            "letter": colour.letter(),
            "key": protocol::name_of(Key::of_colour(colour)),
            "shade": paint.shade(colour),
            "isLight": is_light(paint.shade(colour)),
        })
    })
}

fn net(net: &Net, paint: &Paint) -> Value {
    let sticker = |sticker: usize| {
        json!({
            "index": sticker,
            "colour": net.stickers[sticker].map(|colour| colour as usize),
            "label": cursor::in_words(sticker, &net.stickers, paint),
            "isMarked": net.marked.contains(&sticker),
        })
    };
    let face = |face: Face| {
        let name =
            |colour: Option<Colour>| colour.map_or(message!("page-blank"), |colour| paint.name(colour));
        let all = net.stickers.face(face);
        let label = match all[4] {
            Some(_) => {
                message!("page-face", centre = name(all[4]), colours = Joiner::Commas.join(all.map(name)))
            }
            None => message!("page-face-unseen"),
        };
        json!({
            "place": place_of_face(face),
            "label": label,
            "isWanted": net.wanted == Some(face),
            "stickers": (0..9).map(|cell| sticker(9 * face as usize + cell)).collect::<Vec<_>>(),
        })
    };
    json!({ "faces": Face::ALL.map(face), "cursor": net.cursor })
}

fn turn(turn: &Turn) -> Value {
    let current = captions::current(turn);
    let listed = |at: usize| json!({ "name": turn.moves[at].to_string(), "isDone": at < current.start, "isNow": current.contains(&at) });
    json!({
        "kind": "turn",
        "solid": solid::playing(turn.stickers(), &turn.highlighted, &turn.shown),
        "top": turn.cube[Face::U.centre()] as usize,
        "front": turn.cube[Face::F.centre()] as usize,
        "isSlow": turn.is_slow,
        "caption": captions::turn_caption(turn),
        "stage": turn.stage,
        "share": captions::share_done(turn),
        "moves": captions::listed(turn, LISTED).map(listed).collect::<Vec<_>>(),
    })
}

fn stopwatch(watch: &Stopwatch, paint: &Paint) -> Value {
    let pairs = |all: &[Figure]| all.iter().map(|it| json!([it.name, it.value])).collect::<Vec<_>>();
    let dial = match watch.dial {
        Dial::Stopped => "stopped",
        Dial::Held => "held",
        Dial::Armed => "armed",
        Dial::Inspecting => "inspecting",
        Dial::Running => "running",
    };
    json!({
        "kind": "stopwatch",
        "reading": watch.reading,
        "dial": dial,
        "net": watch.cube.map(|cube| net(&Net::of(cube.map(Some)), paint)),
        "figures": pairs(&watch.record.figures),
        "latest": watch.record.latest,
        "splits": pairs(&watch.record.splits),
        "moves": watch.record.moves,
    })
}

/// A face in the camera's picture, with all points as shares of its width and height.
pub fn mark(mark: &FaceMark) -> Option<Value> {
    let grid = FaceGrid::new(mark.corners)?;
    let dot = |cell: usize| {
        let middle = grid.at([cell % 3, cell / 3].map(|k| k as f32 + 0.5));
        Some(json!({ "at": middle, "colour": mark.colours[cell]? as usize }))
    };
    Some(json!({
        "corners": mark.corners,
        "dots": (0..9).filter_map(dot).collect::<Vec<_>>(),
        "steadiness": mark.steadiness,
        "arrow": mark.arrow.iter().map(|&point| grid.at(point)).collect::<Vec<_>>(),
    }))
}
