//! A look as a saved scan has it.

use super::{Joint, Look, Sample, Sighting};
use crate::store::scan::{StoredJoint, StoredLook, StoredSample, StoredSighting};

impl From<&Look> for StoredLook {
    fn from(look: &Look) -> StoredLook {
        let sample = |Sample { rgb, spread, glare, hidden }| StoredSample { rgb, spread, glare, hidden };
        let face = |face: &Sighting| StoredSighting {
            corners: face.corners,
            samples: face.samples.map(sample),
            confidence: face.confidence,
        };
        let joints = look.joints.iter().map(|&Joint { faces, sides }| StoredJoint { faces, sides });
        StoredLook { size: look.size, faces: look.faces.iter().map(face).collect(), joints: joints.collect() }
    }
}

impl From<&StoredLook> for Look {
    fn from(stored: &StoredLook) -> Look {
        let sample = |StoredSample { rgb, spread, glare, hidden }| Sample { rgb, spread, glare, hidden };
        let face = |face: &StoredSighting| Sighting {
            corners: face.corners,
            samples: face.samples.map(sample),
            confidence: face.confidence,
        };
        let joints = stored.joints.iter().map(|&StoredJoint { faces, sides }| Joint { faces, sides });
        Look {
            size: stored.size,
            faces: stored.faces.iter().map(face).collect(),
            joints: joints.collect(),
            ..Look::default()
        }
    }
}
