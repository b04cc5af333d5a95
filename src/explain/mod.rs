//! What a sequence of moves does.
