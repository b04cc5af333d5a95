//! The `profiles` command: listing, showing and removing colour profiles.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::output::{Output, Status};
use crate::assemble::debug::write_png;
use crate::colour::store::{self, DEFAULT_NAME, Entry};
use crate::colour::{Profile, report};
use crate::failure::{Failure, printable, printable_path};

const EXAMPLES: &str = "\
Examples:
  cubesight profiles list
  cubesight profiles show kitchen --plot kitchen.png
  cubesight profiles remove default     Scans go back to the built-in colours

`cubesight calibrate --profile NAME` makes a profile, and `cubesight scan --profile NAME` uses it.";

/// List, show or remove the colour profiles that `calibrate` makes
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List your profiles and the ready-made ones (the default)
    List,
    /// Show a profile's colours, the two that are closest, and advice on the light
    Show {
        /// The profile [default: the one that scans use]
        #[arg(value_name = "NAME|FILE")]
        profile: Option<String>,

        /// Also draw the clusters, as a PNG picture
        #[arg(long, value_name = "FILE.png")]
        plot: Option<PathBuf>,
    },
    /// Remove one of your profiles
    Remove {
        /// The profile's name
        name: String,
    },
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    match args.action.unwrap_or(Action::List) {
        Action::List => list(output)?,
        Action::Show { profile, plot } => show(profile.as_deref(), plot, output)?,
        Action::Remove { name } => {
            let path = store::remove(&name)?;
            match output.is_json() {
                true => output.json(
                    &json!({ "status": Status::Ok, "removed": path.to_string_lossy(), "faults": [] }),
                )?,
                false => output.line(format_args!("Removed {}.", printable_path(&path)))?,
            }
        }
    }
    Ok(Status::Ok)
}

/// The profile to read photos with. A damaged default one is mentioned and done without; one that was
/// asked for is an error.
pub fn profile_or_built_in(choice: Option<&str>, output: &mut Output) -> Result<Profile, Failure> {
    match store::load(choice) {
        Err(failure) if choice.is_none() => {
            output.note(format_args!("{failure} The built-in colours are used instead."));
            Ok(Profile::default())
        }
        loaded => loaded.map(Option::unwrap_or_default),
    }
}

fn list(output: &mut Output) -> Result<(), Failure> {
    let entries = store::list()?;
    let used = store::name_in_use(&entries);
    if output.is_json() {
        let describe = |entry: &Entry| {
            let faults: Vec<_> = entry.profile.as_ref().err().into_iter().collect();
            json!({ "name": entry.name, "file": file(entry), "default": entry.name == used, "faults": faults })
        };
        let profiles: Vec<Value> = entries.iter().map(describe).collect();
        return output.json(&json!({ "status": Status::Ok, "profiles": profiles, "faults": [] }));
    }
    let width = entries.iter().map(|entry| entry.name.chars().count()).max().unwrap_or(0);
    for entry in &entries {
        let about = match (&entry.profile, &entry.path) {
            (Err(failure), _) => failure.message.clone(),
            (Ok(_), Some(path)) => printable_path(path),
            (Ok(_), None) => "comes with cubesight".to_owned(),
        };
        output.line(format_args!(
            "{} {:width$}  {about}",
            if entry.name == used { '*' } else { ' ' },
            entry.name
        ))?;
    }
    output.line(format_args!(
        "* is used when --profile names no other. `cubesight calibrate` writes \"{DEFAULT_NAME}\"."
    ))
}

fn show(choice: Option<&str>, plot: Option<PathBuf>, output: &mut Output) -> Result<(), Failure> {
    let entry = match choice {
        Some(choice) => store::find(choice)?,
        None => store::find(store::name_in_use(&store::list()?))?,
    };
    let profile = entry.profile.clone()?;
    if let Some(path) = &plot {
        write_png(path, &report::plot(&profile))?;
    }
    if output.is_json() {
        let mut answer =
            json!({ "status": Status::Ok, "name": entry.name, "file": file(&entry), "faults": [] });
        if let (Some(answer), Value::Object(fields)) = (answer.as_object_mut(), report::json(&profile)) {
            answer.extend(fields);
        }
        return output.json(&answer);
    }
    let place = entry.path.as_deref().map_or("comes with cubesight".to_owned(), printable_path);
    output.line(format_args!(
        "Profile \"{}\" ({place})\n{}",
        printable(&entry.name),
        report::text(&profile)
    ))?;
    plot.map_or(Ok(()), |path| output.line(format_args!("The plot is in {}.", printable_path(&path))))
}

fn file(entry: &Entry) -> Option<String> {
    entry.path.as_ref().map(|path| path.to_string_lossy().into_owned())
}
