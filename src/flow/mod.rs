//! Scanning, calibrating and guiding as pure machines.
