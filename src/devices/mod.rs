//! The outside world: camera, videos, photos and the voice.
