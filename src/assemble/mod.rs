//! From views of faces to the most likely cube.
