//! Faces drawn as squares on the page, and folding them into a cube.

use super::order::{Interpretation, Interpretations, in_order, spelled};
use super::tokens::Row;
use crate::cube::{Face, Grip, Stickers};
use crate::words::message;

/// Stickers that stand in bands of three equal rows, so that they form squares.
pub(super) struct Drawing {
    /// The squares in reading order, each row by row.
    pub faces: Stickers<Face>,
    /// How many squares each band has.
    widths: Vec<usize>,
    /// How many squares to the right of the widest band each band seems to begin.
    indents: Vec<isize>,
    /// Whether each band begins just where a square of the widest does.
    is_aligned: bool,
}

/// The usual net, read row by row across its whole width.
pub(super) fn from_rows(typed: &Stickers<Face>) -> Stickers<Face> {
    in_order(&squares(typed, &[1, 4, 1]), [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D])
}

fn squares(typed: &Stickers<Face>, widths: &[usize]) -> Stickers<Face> {
    let mut sources = Vec::with_capacity(54);
    for &width in widths {
        let start = sources.len();
        sources.extend((0..9 * width).map(|i| start + i % 9 / 3 * 3 * width + i / 9 * 3 + i % 3));
    }
    Stickers::from_fn(|i| typed[sources[i]])
}

impl Drawing {
    pub fn of(typed: &Stickers<Face>, rows: &[Row]) -> Option<Drawing> {
        let is_band = |band: &[Row]| {
            band.len() == 3 && band.iter().all(|row| row.columns.len() == band[0].columns.len() / 3 * 3)
        };
        // A band's middle row is the one that trimming the text leaves alone.
        let middles: Vec<&[usize]> =
            rows.chunks(3).map(|band| is_band(band).then(|| &band[1].columns[..])).collect::<Option<_>>()?;
        let widths: Vec<usize> = middles.iter().map(|columns| columns.len() / 3).collect();
        let widest =
            middles.iter().rev().max_by_key(|columns| columns.len()).filter(|columns| columns.len() > 3)?;

        let pitch = (widest[widest.len() - 3] - widest[0]).max(1) as f32 / (widest.len() / 3 - 1) as f32;
        let indent = |columns: &&[usize]| (columns[0] as f32 - widest[0] as f32) / pitch;
        Some(Drawing {
            faces: squares(typed, &widths),
            indents: middles.iter().map(|columns| indent(columns).round() as isize).collect(),
            is_aligned: middles.iter().map(indent).all(|indent| (indent - indent.round()).abs() < 0.2),
            widths,
        })
    }

    /// Whether the bands differ in width, as no mere list of faces would.
    pub fn is_uneven(&self) -> bool {
        self.widths.iter().any(|&width| width != self.widths[0])
    }

    pub fn as_drawn(&self) -> Option<Interpretation> {
        self.folded(&self.indents)
    }

    /// Indentation is often lost or askew, so the cross and the flush net are tried too.
    pub fn readings(&self) -> Interpretations {
        let cross: Vec<isize> = self.widths.iter().map(|&width| isize::from(width == 1)).collect();
        let flush = vec![0; cross.len()];
        let expected = match self.indents == flush {
            true => None,
            false if self.is_aligned => self.as_drawn().or_else(|| self.folded(&cross)),
            false => self.folded(&cross),
        };
        let usual = [&cross, &self.indents, &flush].into_iter().filter_map(|indents| self.folded(indents));
        Interpretations {
            expected: expected.into_iter().collect(),
            usual: usual.collect(),
            rarer: Vec::new(),
        }
    }

    /// The cube, if the squares fold into one. The front is the square under the first band.
    fn folded(&self, indents: &[isize]) -> Option<Interpretation> {
        let span = |band: usize| indents[band]..indents[band].saturating_add_unsigned(self.widths[band]);
        let hinge = |band: usize| span(band).find(|column| span(band + 1).contains(column));
        let roll = |top, front| Grip::with(top, front).expect("neighbouring faces");
        let (rightwards, downwards) = (roll(Face::U, Face::R), roll(Face::F, Face::D));
        let along = |from: Grip, squares: isize| {
            (0..squares.rem_euclid(4)).fold(from, |grip, _| grip.then(rightwards))
        };

        // Rolling the cube over the page gives, for each square, the grip that has it upright in front.
        let mut grips = Vec::new();
        let (mut column, mut grip) = (indents.get(1).and_then(|_| hinge(0))?, downwards.inverse());
        for band in 0..self.widths.len() {
            grips.extend(span(band).map(|square| along(grip, square - column)));
            if band + 1 < self.widths.len() {
                let next = hinge(band)?;
                grip = along(grip, next - column).then(downwards);
                column = next;
            }
        }
        let order: Vec<Face> = grips.iter().map(|grip| grip.face_at(Face::F)).collect();
        Face::ALL.iter().all(|face| order.contains(face)).then_some(())?;

        let mut stickers = self.faces;
        for (grip, square) in grips.into_iter().zip(Face::ALL) {
            let places = Stickers::from_fn(|sticker| sticker).held(grip).face(Face::F);
            places.into_iter().zip(self.faces.face(square)).for_each(|(at, value)| stickers[at] = value);
        }
        Some(Interpretation { stickers, how: Some(message!("layout-net", order = spelled(&order))) })
    }
}
