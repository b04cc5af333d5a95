//! The answer about one cube, for people and as JSON.
