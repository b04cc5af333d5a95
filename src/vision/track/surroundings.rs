//! What is not the cube: a histogram of the tones round it, which holds the skin and the room.
//!
//! A pixel counts for a colour only as far as it is unlike these, so a finger is no evidence either way.

use super::lanes::{Kernel, LANES, Lanes};
use super::patch::{PIXELS, Patch, SIDE};
use super::pose::{HALF, Pose};

/// For brightness and the two chromas: the number of bins, their width, and where the first begins.
/// Derived: they span every tone, each about as wide as a sticker's own scatter.
const BINS: [usize; 3] = [16, 28, 28];
const WIDTHS: [f32; 3] = [0.25, 0.1, 0.1];
const STARTS: [f32; 3] = [1.7, -1.3, -1.5];
pub const ALL_BINS: usize = BINS[0] * BINS[1] * BINS[2];

/// The share of the surroundings that may be of any tone at all. Tuned on the recordings.
const UNFORESEEN: f32 = 0.13;

/// Pixels this near the cube's outline, in stickers, may be the cube's. Tuned on the recordings.
const MARGIN: f32 = 0.45;

/// The share of the histogram that each lesson renews. Tuned on the recordings.
const RENEWAL: f32 = 0.1;

/// The share of each bin that goes to each of its neighbours. Tuned on the recordings.
const BLUR: f32 = 0.2;

/// The share of the surroundings that is taken to be like what covers the cube. Tuned on the recordings.
const LIKE_COVER: f32 = 0.3;

/// The share of what covers the cube that may be like the room. Tuned on the recordings.
const LIKE_ROOM: f32 = 0.15;

/// The cover starts as so many pixels of the room, and remembers so many. Tuned on the recordings.
const FIRST_COVER: f32 = 7.1;
const COVER_MEMORY: f32 = 300.0;

/// A finger never speaks for a pose by more than this. Tuned on the recordings.
const MOST_FOR_COVER: f32 = 0.5;

/// The fewest pixels that can stand for the surroundings. Guessed: a fifth of the usual number.
const LEAST_AROUND: usize = 150;

/// The logarithm of the greatest density. Else a wall of a sticker's colour would speak against that sticker.
/// Derived: about that of a colour at its mean.
const MOST_DENSITY: f32 = 3.3;

/// The logarithms of a tone's density off the cube, and of how much likelier it is as a cover.
pub type Densities = [f32; 2];

#[derive(Clone)]
pub struct Surroundings {
    /// The share of each bin: round the cube, and over it.
    room: Vec<f32>,
    cover: Vec<f32>,
    cover_pixels: f32,
    densities: Vec<Densities>,
}

impl Surroundings {
    pub fn of(patch: &Patch, pose: &Pose) -> Surroundings {
        let mut room = vec![0.0; ALL_BINS];
        renew(&mut room, &Bins(patch).run_fastest(), &around(patch, pose), 1.0);
        let densities = LogDensities([&room, &room]).run_fastest();
        Surroundings { cover: room.clone(), room, cover_pixels: FIRST_COVER, densities }
    }

    /// `covering` are pixels of the patch that lie over the cube and show none of it.
    pub fn learn(&mut self, patch: &Patch, pose: &Pose, covering: &[usize]) {
        let bins = Bins(patch).run_fastest();
        renew(&mut self.room, &bins, &around(patch, pose), RENEWAL);
        self.cover_pixels = (self.cover_pixels + covering.len() as f32).min(COVER_MEMORY);
        renew(&mut self.cover, &bins, covering, covering.len() as f32 / self.cover_pixels);
        self.densities = LogDensities([&self.room, &self.cover]).run_fastest();
    }

    /// Those of each pixel.
    pub fn densities(&self, patch: &Patch) -> Vec<Densities> {
        Bins(patch).run_fastest().into_iter().map(|bin| self.densities[bin as usize]).collect()
    }
}

/// Gives this share of a histogram to the pixels.
fn renew(shares: &mut [f32], bins: &[u32], pixels: &[usize], renewal: f32) {
    // The tiny share keeps empty bins from fading into denormal numbers, which are slow.
    shares.iter_mut().for_each(|old| *old = *old * (1.0 - renewal) + 1e-12);
    pixels.iter().for_each(|&pixel| shares[bins[pixel] as usize] += renewal / pixels.len() as f32);
}

/// Every fourth pixel that is not the cube's. A cube that fills the frame has to stand out from itself, or a
/// bare wall would pass for one.
fn around(patch: &Patch, pose: &Pose) -> Vec<usize> {
    let is_outside = outside_of(patch, pose);
    let pixels = (0..SIDE).step_by(2).flat_map(|y| (0..SIDE).step_by(2).map(move |x| y * SIDE + x));
    let in_frame: Vec<usize> = pixels.filter(|&pixel| patch.is_in_frame(pixel)).collect();
    let outside: Vec<usize> = in_frame.iter().copied().filter(|&pixel| is_outside(pixel)).collect();
    if outside.len() < LEAST_AROUND { in_frame } else { outside }
}

/// Whether a pixel lies clear of the cube, whose outline is three bands that run along its edges.
fn outside_of(patch: &Patch, pose: &Pose) -> impl Fn(usize) -> bool {
    let (centre, size) = patch.window.place(pose);
    let edges = pose.rotation.0;
    let bands = edges.map(|[x, y, _]| {
        let normal = [y, -x].map(|part| part / x.hypot(y).max(1e-6));
        let reach: f32 = edges.iter().map(|edge| (edge[0] * normal[0] + edge[1] * normal[1]).abs()).sum();
        (normal, (HALF * reach + MARGIN + pose.twist_size()) * size)
    });
    move |pixel| {
        let (x, y) = ((pixel % SIDE) as f32 - centre[0], centre[1] - (pixel / SIDE) as f32);
        bands.iter().any(|(normal, reach)| (x * normal[0] + y * normal[1]).abs() > *reach)
    }
}

/// The bin of each pixel.
pub struct Bins<'a>(pub &'a Patch);

impl Kernel for Bins<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<u32> {
        let mut bins = vec![0; PIXELS];
        let tones = self.0.tones.each_ref().map(|part| part.as_chunks::<LANES>().0);
        for (at, out) in bins.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let mut bin = L::all(0.0);
            for k in 0..3 {
                let along = (L::of(tones[k][at]) - L::all(STARTS[k])) * L::all(1.0 / WIDTHS[k]);
                bin = bin * L::all(BINS[k] as f32) + along.within(0.0, BINS[k] as f32 - 0.5).whole();
            }
            *out = bin.indices();
        }
        bins
    }
}

/// Each bin's [`Densities`], from the shares of the room and of the cover.
pub struct LogDensities<'a>(pub [&'a [f32]; 2]);

impl Kernel for LogDensities<'_> {
    type Output = Vec<Densities>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<Densities> {
        let (rooms, covers) = (blurred::<L>(self.0[0]), blurred::<L>(self.0[1]));
        let volume: f32 = WIDTHS.iter().product();
        let (seen, any) =
            (L::all((1.0 - UNFORESEEN) / volume), L::all(UNFORESEEN / volume / ALL_BINS as f32));
        let mut densities = vec![[0.0; 2]; ALL_BINS];
        for (at, out) in densities.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let room = L::at(&rooms, at * LANES) * seen + any;
            let cover = L::at(&covers, at * LANES) * seen + any;
            let off_cube = (room + (cover - room) * L::all(LIKE_COVER)).ln().min(L::all(MOST_DENSITY));
            let over_cube = (cover + (room - cover) * L::all(LIKE_ROOM)).ln().min(L::all(MOST_DENSITY));
            let (off_cube, as_cover) =
                (off_cube.values(), (over_cube - off_cube).min(L::all(MOST_FOR_COVER)).values());
            for lane in 0..LANES {
                out[lane] = [off_cube[lane], as_cover[lane]];
            }
        }
        densities
    }
}

/// A histogram blurred along each axis.
#[inline(always)]
fn blurred<L: Lanes>(shares: &[f32]) -> Vec<f32> {
    let mut shares = shares.to_vec();
    for stride in [1, BINS[2], BINS[1] * BINS[2]] {
        let padded = [&shares[..stride], &shares, &shares[ALL_BINS - stride..]].concat();
        for (at, own) in shares.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let neighbours = L::at(&padded, at * LANES) + L::at(&padded, at * LANES + 2 * stride);
            *own = (L::of(*own) * L::all(1.0 - 2.0 * BLUR) + neighbours * L::all(BLUR)).values();
        }
    }
    shares
}
