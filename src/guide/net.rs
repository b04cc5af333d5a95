//! The net as text.
