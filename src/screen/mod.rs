//! Drawing a scene in the window or the terminal.
