//! The solver against its targets, as ratios beside the `min2phase` crate in the same run.
//!
//! `cargo bench --bench solver [-- ROW...]`. Our side is the real program, so start-up, reading and
//! printing are all counted. Tables are built under `XDG_CACHE_HOME` if that is set, else under `target/`.
//! With `BESIDE=PROGRAM`, another build of cubesight runs each case too.

#[cfg(all(unix, feature = "cli"))]
mod build;

#[cfg(all(unix, feature = "cli"))]
mod rows;
#[cfg(all(unix, feature = "cli"))]
mod table;
#[cfg(all(unix, feature = "cli"))]
mod timed;

fn main() {
    #[cfg(all(unix, feature = "cli"))]
    rows::run(&std::env::args().skip(1).filter(|argument| argument != "--bench").collect::<Vec<_>>());
    #[cfg(not(all(unix, feature = "cli")))]
    println!("This benchmark times the program as a Unix process: it needs the feature `cli`.");
}
