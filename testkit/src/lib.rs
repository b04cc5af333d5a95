//! Stand-ins for the world, for cubesight's tests, benchmarks and training.

pub mod data;
pub mod film;
pub mod person;
pub mod recordings;
pub mod render;
pub mod studio;

use cubesight::Method;

/// The methods that a person can learn.
pub const TEACHING_METHODS: [Method; 6] = [
    Method::Beginner,
    Method::Cfop,
    Method::EightStep,
    Method::Kertesz,
    Method::ThreeSequence,
    Method::Thistlethwaite,
];
