//! A make of cube: its plastic, stickers, gaps and logo, and so the colour of each spot on it.

use super::Dice;
use super::canvas::{Rgb, coverage, hash, linear, mix, noise, rounded_box, scaled};
use cubesight::internals::cube::{Face, Paint};

/// Shades that makers use, in the order of `Colour::ALL`. The first three of each are the common ones.
const SHADES: [[[u8; 3]; 6]; 6] = [
    [[235, 235, 235], [228, 226, 218], [222, 226, 235], [240, 240, 240], [232, 224, 205], [215, 215, 215]],
    [[200, 30, 38], [215, 38, 48], [175, 24, 34], [145, 20, 28], [215, 30, 85], [232, 70, 80]],
    [[20, 160, 72], [50, 190, 65], [10, 135, 75], [10, 110, 60], [115, 215, 85], [20, 155, 125]],
    [[240, 214, 30], [228, 225, 45], [235, 205, 25], [205, 230, 50], [245, 195, 25], [240, 232, 120]],
    [[250, 120, 20], [250, 105, 25], [245, 135, 35], [245, 90, 25], [250, 125, 115], [250, 160, 75]],
    [[22, 80, 195], [20, 110, 215], [18, 60, 150], [15, 40, 110], [40, 155, 225], [90, 180, 230]],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// Stickers on plastic of this shade.
    Stickered([u8; 3]),
    /// Coloured plastic, where equal neighbours merge.
    Stickerless,
}

/// Lengths are in widths of a piece.
#[derive(Clone, Debug)]
pub struct Make {
    /// In sRGB, in the order of `Colour::ALL`.
    pub shades: [[u8; 3]; 6],
    pub body: Body,
    /// The plastic left around a sticker.
    pub border: f32,
    /// Half the gap between pieces, and how dark it is from 0 to 1.
    pub seam: [f32; 2],
    /// The radii of a piece's corners: most corners, the centre's, an edge piece's inner ones.
    pub radii: [f32; 3],
    /// The logo's radius, or 0.
    pub logo: f32,
    /// Whether every centre has the logo, and not only the white one.
    pub logo_on_all: bool,
    /// How far the stickers' edges are chipped.
    pub wear: f32,
    /// Degrees by which the layer under `loose_face` is out of line.
    pub slack: f32,
    pub loose_face: Face,
    /// How much is rounded off the cube's eight corners.
    pub(super) tip: f32,
    /// How much the pieces' bevels darken or shine.
    bevel: f32,
    /// How far the colours of the sides reach round the edge of a stickerless face.
    wrap: f32,
    /// The brightness of the gaps.
    core: f32,
    pub(super) seed: u32,
}

/// A point on the cube's surface.
pub(super) struct Spot {
    pub sticker: i32,
    /// Column and row.
    pub cell: [usize; 2],
    pub layers: usize,
    /// From the middle of the piece, -0.5 to 0.5.
    pub offset: [f32; 2],
    /// The width of a pixel.
    pub softness: f32,
    pub shade: Rgb,
    /// The shade round the cube's edge.
    pub beyond: Rgb,
    pub is_white: bool,
}

impl Default for Make {
    /// New stickers on black plastic.
    fn default() -> Make {
        Make {
            shades: Paint::default().shades,
            body: Body::Stickered([22; 3]),
            border: 0.08,
            seam: [0.015, 0.9],
            radii: [0.08; 3],
            logo: 0.0,
            logo_on_all: false,
            wear: 0.0,
            slack: 0.0,
            loose_face: Face::U,
            tip: 0.08,
            bevel: 0.2,
            wrap: 0.0,
            core: 0.003,
            seed: 0,
        }
    }
}

impl Make {
    /// `severity` runs from 0 for plain cubes to 1 for the hardest to see.
    pub(super) fn random(dice: &mut Dice, severity: f32) -> Make {
        let body = match dice.0.u8(..100) {
            0..40 => Body::Stickered([dice.0.u8(5..50); 3]),
            _ if severity < 0.3 => Body::Stickered([22; 3]),
            40..53 => Body::Stickered([dice.0.u8(195..245); 3]),
            53..58 => Body::Stickered([(); 3].map(|()| dice.0.u8(30..230))),
            _ => Body::Stickerless,
        };
        let shades = SHADES.map(|shades| {
            let choices = if dice.chance(severity * severity) { &shades[..] } else { &shades[..3] };
            dice.pick(choices).map(|part| (f32::from(part) + dice.around(10.0 * severity)) as u8)
        });
        let corner = dice.between(0.02, 0.16);
        let centre = if dice.chance(0.6) { dice.between(0.2, 0.5) } else { corner };
        let edge = if dice.chance(0.75) { dice.between(0.6, 1.0) * centre.min(0.42) } else { corner };
        Make {
            shades,
            body,
            border: dice.scale(0.045 - 0.02 * severity, 0.11 + 0.04 * severity),
            seam: [dice.scale(0.015 - 0.01 * severity, 0.035), dice.between(1.0 - 0.8 * severity, 1.0)],
            radii: [corner, centre, edge],
            logo: if dice.chance(0.7 * severity) { dice.between(0.16, 0.25 + 0.11 * severity) } else { 0.0 },
            logo_on_all: dice.chance(0.3 * severity),
            wear: dice.sometimes(0.25 * severity, 0.18 * severity),
            slack: dice.sometimes(0.4 * severity, 6.0 * severity) * dice.pick(&[-1.0, 1.0]),
            loose_face: dice.pick(&Face::ALL),
            tip: dice.between(0.02, 0.2),
            bevel: dice.between(0.0, 0.6),
            wrap: dice.sometimes(0.4, 0.06),
            core: if dice.chance(0.2) { dice.between(0.02, 0.25) } else { dice.between(0.0, 0.02) },
            seed: dice.0.u32(..),
        }
    }

    /// Mixes this share of white into every shade, as on a pastel or a sun-bleached cube.
    pub fn fade(&mut self, share: f32) {
        let faded = |part: u8| (f32::from(part) + share * (240.0 - f32::from(part))) as u8;
        self.shades = self.shades.map(|shade| shade.map(faded));
    }

    /// The plastic that a turning layer lays bare.
    pub(super) fn inside(&self) -> Rgb {
        match self.body {
            Body::Stickered(plastic) => scaled(linear(plastic), 0.5),
            Body::Stickerless => scaled(linear(self.shades[self.seed as usize % 6]), 0.35),
        }
    }

    /// The colour of a spot under white light, and how glossy it is.
    pub(super) fn colour(&self, spot: &Spot) -> (Rgb, f32) {
        let [x, y] = spot.offset;
        let outer = [0, 1].map(|k| spot.cell[k] == if spot.offset[k] < 0.0 { 0 } else { spot.layers - 1 });
        let rims = spot.cell.iter().filter(|&&cell| cell == 0 || cell == spot.layers - 1).count();
        let inner_corner = !outer[0] && !outer[1];
        let radius = match rims {
            0 if inner_corner => self.radii[1],
            1 if inner_corner => self.radii[2],
            _ if inner_corner || self.body != Body::Stickerless => self.radii[0],
            _ => self.radii[0] * 0.5,
        };
        let piece = rounded_box(spot.offset, outer.map(|outer| if outer { 0.53 } else { 0.5 }), radius);

        let mut paint = scaled(spot.shade, 0.93 + 0.1 * hash(spot.sticker, 2, self.seed));
        if rims == 0 && spot.layers == 3 && self.logo > 0.0 && (spot.is_white || self.logo_on_all) {
            paint = self.with_logo(paint, spot);
        }
        let (colour, gloss) = match self.body {
            Body::Stickerless => {
                let rim = [0, 1].map(|k| if outer[k] { spot.offset[k].abs() } else { 0.0 });
                let wrapped = coverage(0.5 - self.wrap - rim[0].max(rim[1]), spot.softness);
                (mix(paint, spot.beyond, wrapped * (self.wrap / spot.softness).min(1.0) * 0.7), 1.0)
            }
            Body::Stickered(plastic) => {
                let askew =
                    [3, 4].map(|salt| (hash(spot.sticker, salt, self.seed) - 0.5) * self.border * 0.4);
                let half = 0.5 - self.border;
                let mut edge = rounded_box([x + askew[0], y + askew[1]], [half; 2], radius * 2.0 * half);
                if self.wear > 0.0 {
                    let chips = noise(x * 5.0 + spot.sticker as f32 * 7.0, y * 5.0, self.seed);
                    edge += self.wear * (chips * 2.5 - 1.3).max(0.0);
                }
                let stuck = coverage(edge, spot.softness);
                (mix(linear(plastic), paint, stuck), 0.35 + 0.65 * stuck)
            }
        };

        let slope = (1.0 + piece / 0.09).clamp(0.0, 1.0).powi(2) * self.bevel;
        let lit_side = if self.seed & 1 == 0 { x + y } else { x - y };
        let shine = (slope * lit_side).max(0.0) * 0.15;
        let colour = scaled(colour, 1.0 - slope * (0.6 - lit_side)).map(|part| part + shine);
        // A seam thinner than a pixel only dims it; the gaps at the corners are deep and dark.
        let seam =
            coverage(-piece - self.seam[0], spot.softness) - coverage(self.seam[0] - piece, spot.softness);
        let gap = coverage(self.seam[0] - piece, spot.softness) * (piece * 25.0).clamp(0.0, 1.0);
        let hollow = (seam * self.seam[1] + gap).min(1.0);
        (mix(colour, mix([self.core; 3], colour, self.core), hollow), gloss * (1.0 - hollow))
    }

    fn with_logo(&self, paint: Rgb, spot: &Spot) -> Rgb {
        let ([x, y], trait_of) = (spot.offset, |salt| hash(salt, 5, self.seed));
        let outline = rounded_box(spot.offset, [self.logo; 2], self.logo * trait_of(0));
        let fineness = (1.5 + 2.5 * trait_of(1)) / self.logo;
        let strokes =
            ((noise(x * fineness, y * fineness, self.seed) - 0.3 - 0.25 * trait_of(2)) * 8.0).clamp(0.0, 1.0);
        let ink = match (trait_of(3) * 5.0) as u8 {
            0 | 1 => [0.02; 3],
            2 if !spot.is_white => [0.85; 3],
            3 => linear(self.shades[(noise(x * 6.0, y * 6.0, !self.seed) * 5.99) as usize]),
            _ => linear(self.shades[if trait_of(4) < 0.6 { 5 } else { 1 }]),
        };
        mix(paint, ink, coverage(outline, spot.softness) * strokes)
    }
}
