//! From samples to a cost for each of the six colours.
