//! What one cube's six colours look like, and what their owner calls them.

use super::Tone;
use super::matrix::dot;
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, Paint, Scheme};
use crate::store::profile::{StoredCluster, StoredProfile};

/// Shade or glare can bridge this distance in chroma. It only chooses which doubt is told. Guessed.
const NEAR_CHROMA: f32 = 0.7;

/// Unusual colours are drawn brighter, until the brightest channel of all has this level.
const DRAWN_LEVEL: f32 = 245.0;

/// One of the six colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    pub name: String,
    /// In sRGB. A channel above 255 was too bright for the camera.
    pub rgb: [f32; 3],
    /// The stickers from which it was learnt, with the differences between their lights taken out.
    pub stickers: Vec<[u8; 3]>,
}

impl Cluster {
    /// The middle one of its stickers in each channel. That holds even where the fit took them all for fingers.
    pub fn median(&self) -> [f32; 3] {
        std::array::from_fn(|k| {
            let mut levels: Vec<u8> = self.stickers.iter().map(|rgb| rgb[k]).collect();
            levels.rank_by(Ord::cmp);
            levels.get(levels.len() / 2).map_or(self.rgb[k], |&level| level.into())
        })
    }
}

/// Where a scan starts from. It is a prior: the clusters are refitted to every cube.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// In the order of [`Colour::ALL`].
    pub clusters: [Cluster; 6],
    /// Which colours lie opposite and beside each other, where that is known.
    pub scheme: Option<Scheme>,
    /// Whether the pictures that it was learnt from were mirror images. Unusual colours can't show that.
    pub mirrored: bool,
    /// How far a cube's colours may lie from these: 1 allows for any maker and camera.
    pub slack: f32,
}

impl Profile {
    /// The slack of a profile that was learnt from one cube through one camera. Guessed.
    pub const LEARNT_SLACK: f32 = 0.35;

    pub fn cluster(&self, colour: Colour) -> &Cluster {
        &self.clusters[colour as usize]
    }

    /// Whether this role is played by a colour of another name, such as black for orange.
    pub fn is_unusual(&self, colour: Colour) -> bool {
        self.cluster(colour).name != colour.name()
    }

    pub fn unusual_colours(&self) -> usize {
        Colour::ALL.into_iter().filter(|&colour| self.is_unusual(colour)).count()
    }

    /// Takes over what only the owner can know.
    pub fn adopt_names(&mut self, owners: &Profile) {
        self.clusters
            .iter_mut()
            .zip(&owners.clusters)
            .for_each(|(own, other)| own.name.clone_from(&other.name));
        (self.scheme, self.mirrored) = (owners.scheme, owners.mirrored);
    }

    /// Whether a little shade or glare could make one of these colours look like the other.
    pub fn are_near(&self, a: Colour, b: Colour) -> bool {
        let [_, red, yellow] = Tone::recorded(self.cluster(a).rgb).minus(Tone::recorded(self.cluster(b).rgb));
        red.hypot(yellow) < NEAR_CHROMA
    }

    /// Two usual colours that plainly look like each other's names.
    pub fn exchanged_names(&self) -> Option<(Colour, Colour)> {
        let usual = Profile::default();
        let apart = |profile: &Profile, a, b| {
            Tone::of(profile.cluster(a).rgb).minus(Tone::of(profile.cluster(b).rgb))
        };
        let mut pairs = Colour::ALL.into_iter().flat_map(|a| Colour::ALL.map(|b| (a, b)));
        pairs.find(|&(a, b)| {
            !self.is_unusual(a) && !self.is_unusual(b) && dot(&apart(self, a, b), &apart(&usual, a, b)) < 0.0
        })
    }

    /// The usual colours are drawn in their usual shades, which are clearer than any camera's.
    pub fn paint(&self) -> Paint {
        let usual = Paint::default();
        let brightest = self.clusters.iter().flat_map(|cluster| cluster.rgb).fold(1.0, f32::max);
        let gain = (DRAWN_LEVEL / brightest).max(1.0);
        let shade = |colour| match self.is_unusual(colour) {
            true => self.cluster(colour).rgb.map(|level| (level * gain).round() as u8),
            false => usual.shade(colour),
        };
        Paint {
            names: self.clusters.each_ref().map(|cluster| cluster.name.clone()),
            shades: Colour::ALL.map(shade),
        }
    }
}

impl From<StoredProfile> for Profile {
    fn from(StoredProfile { clusters, scheme, mirrored, slack }: StoredProfile) -> Profile {
        let clusters = clusters.map(|StoredCluster { name, rgb, stickers }| Cluster { name, rgb, stickers });
        Profile { clusters, scheme, mirrored, slack }
    }
}

impl From<Profile> for StoredProfile {
    fn from(Profile { clusters, scheme, mirrored, slack }: Profile) -> StoredProfile {
        let clusters = clusters.map(|Cluster { name, rgb, stickers }| StoredCluster { name, rgb, stickers });
        StoredProfile { clusters, scheme, mirrored, slack }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::profile::encode;
    use crate::vision::colour::ready_made;

    /// On failure this prints the new `models/colour.toml`.
    #[test]
    fn the_built_in_model_is_the_mean_of_the_common_makes() {
        let is_common = |name: &str| ["classic", "stickerless", "vivid"].contains(&name);
        let makes: Vec<_> = ready_made().filter(|(name, _)| is_common(name)).collect();
        let mut mean = Profile::default();
        for (i, cluster) in mean.clusters.iter_mut().enumerate() {
            let total = |k: usize| makes.iter().map(|(_, make)| make.clusters[i].rgb[k]).sum::<f32>();
            cluster.rgb = [0, 1, 2].map(|k| (total(k) / makes.len() as f32).round());
        }
        assert!(mean == Profile::default(), "models/colour.toml should be:\n{}", encode(&mean.into()));
    }
}
