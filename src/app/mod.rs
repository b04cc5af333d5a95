//! The loop that feeds events to a flow and carries out its effects.
