//! Answering a cube per line on several threads: in order, in constant memory, and without delay.
//!
//! Workers take turns at the input. Each takes a run of lines, books the next place in a bounded
//! queue, and sends the answers there once it has them. The main thread prints the queue in order.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::CubeArgs;
use super::lines::Lines;
use crate::cli::output::{Output, Status};
use crate::cli::report::Report;
use crate::typed::{self, Order};
use crate::words::message;
use crate::words::{Failure, Kind};

/// Runs grow while they take less than this, so that quick answers share the cost of a hand-over
/// and slow ones still come singly.
const RUN_TIME: Duration = Duration::from_millis(4);
const LONGEST_RUN: usize = 256;
/// How far the other workers may get ahead of one that has met a hard cube.
const RUNS_AHEAD_PER_WORKER: usize = 32;

type ReadLine = Result<String, Failure>;

struct Answers {
    text: Vec<u8>,
    count: usize,
    status: Status,
}

/// The lines, and the queue in which a place is booked under the same lock.
struct SharedLines {
    lines: Lines,
    queue: SyncSender<Receiver<Answers>>,
}

struct BatchRun<F> {
    input: Mutex<SharedLines>,
    order: Option<Order>,
    as_json: bool,
    finish: F,
}

/// Checks each line's cube, lets `finish` add to its report and prints that. `on_progress` hears
/// how many lines have been answered.
pub fn run(
    args: &CubeArgs,
    workers: usize,
    output: &mut Output,
    finish: impl Fn(&mut Report) -> Result<(), Failure> + Send + Sync + 'static,
    mut on_progress: impl FnMut(usize, &mut Output),
) -> anyhow::Result<Status> {
    output.heed_only_flags();
    let (source, name) = args.open()?;
    let (queue, booked) = mpsc::sync_channel(workers * RUNS_AHEAD_PER_WORKER);
    let input = Mutex::new(SharedLines { lines: Lines::new(source, name), queue });
    let job = Arc::new(BatchRun { input, order: args.order, as_json: output.is_json(), finish });
    // Not scoped: when the reader of our output leaves, a worker may still be waiting for input.
    for job in vec![job; workers] {
        thread::Builder::new()
            .spawn(move || job.work())
            .map_err(|error| Failure::new(Kind::Limit, message!("batch-no-threads", workers, error)))?;
    }

    let (mut status, mut count) = (Status::Ok, 0);
    for place in booked {
        let answers = place.recv().map_err(|_| Failure::new(Kind::Io, message!("batch-worker-failed")))?;
        output.raw(&answers.text)?;
        output.flush()?;
        status = status.max(answers.status);
        count += answers.count;
        if output.is_closed() {
            break;
        }
        on_progress(count, output);
    }
    Ok(status)
}

impl<F: Fn(&mut Report) -> Result<(), Failure>> BatchRun<F> {
    fn work(&self) {
        let mut run_length = 1;
        while let Some((lines, place)) = self.take(run_length) {
            let started = Instant::now();
            let mut answers = Answers { text: Vec::new(), count: lines.len(), status: Status::Ok };
            for line in lines {
                answers.status = answers.status.max(self.answer(line, &mut answers.text));
            }
            let quick = started.elapsed() < RUN_TIME;
            run_length = if quick { 2 * answers.count } else { answers.count / 2 }.clamp(1, LONGEST_RUN);
            if place.send(answers).is_err() {
                break;
            }
        }
    }

    /// Waits for one line, and takes more only if they have arrived already.
    fn take(&self, most: usize) -> Option<(Vec<ReadLine>, SyncSender<Answers>)> {
        let mut input = self.input.lock().ok()?;
        let mut lines = vec![input.lines.next()?];
        lines.extend(std::iter::from_fn(|| input.lines.next_if_ready()).take(most - 1));
        let (place, answers) = mpsc::sync_channel(1);
        input.queue.send(answers).ok()?;
        Some((lines, place))
    }

    fn answer(&self, line: ReadLine, text: &mut Vec<u8>) -> Status {
        let report = line.and_then(|line| {
            let mut report = Report::of(typed::read_cube(&line, self.order)?);
            (self.finish)(&mut report).map(|()| report)
        });
        match report {
            Ok(report) => report.write_line(self.as_json, text),
            Err(failure) => {
                let status = Status::from(failure.kind);
                let line = if self.as_json {
                    json!({ "status": status, "faults": [failure] }).to_string()
                } else {
                    format!("error: {}", failure.to_string().lines().next().unwrap_or_default())
                };
                text.extend(line.bytes().chain([b'\n']));
                status
            }
        }
    }
}
