//! The `profiles` command: listing, showing and removing colour profiles.

pub(super) mod report;

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::force::ForceArgs;
use crate::cli::output::{Output, Status};
use crate::desktop::drawing::{self, plot};
use crate::desktop::files::Destination;
use crate::desktop::files::profiles::{self, DEFAULT_NAME, ListedProfile};
use crate::words::{Failure, Joiner, ToMessage, message};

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
    action: Option<ProfilesCommand>,
}

#[derive(Debug, clap::Subcommand)]
enum ProfilesCommand {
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

        #[command(flatten)]
        force: ForceArgs,
    },
    /// Remove one of your profiles
    Remove {
        /// The profile's name
        name: String,
    },
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    match args.action.unwrap_or(ProfilesCommand::List) {
        ProfilesCommand::List => list(output)?,
        ProfilesCommand::Show { profile, plot, force } => {
            show(profile.as_deref(), force.guard().claim_if(plot.as_deref(), plot::KIND)?, output)?
        }
        ProfilesCommand::Remove { name } => {
            let path = profiles::remove(&name)?;
            match output.is_json() {
                true => output.json(
                    &json!({ "status": Status::Ok, "removed": path.to_string_lossy(), "faults": [] }),
                )?,
                false => output.tell(message!("profile-removed", path))?,
            }
        }
    }
    Ok(Status::Ok)
}

fn list(output: &mut Output) -> Result<(), Failure> {
    let entries = profiles::list()?;
    let used = profiles::name_in_use(&entries);
    if output.is_json() {
        let describe = |entry: &ListedProfile| {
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
            (Ok(_), Some(path)) => path.to_message(),
            (Ok(_), None) => message!("profile-comes-with"),
        };
        output.speak(&entry.name);
        output.line(format_args!(
            "{} {:width$}  {about}",
            if entry.name == used { '*' } else { ' ' },
            entry.name
        ))?;
    }
    output.line(message!("profiles-legend", default_name = DEFAULT_NAME))
}

fn show(choice: Option<&str>, plot_file: Option<Destination>, output: &mut Output) -> Result<(), Failure> {
    let entry = match choice {
        Some(choice) => profiles::find(choice)?,
        None => profiles::find(profiles::name_in_use(&profiles::list()?))?,
    };
    let profile = entry.profile.clone()?;
    if let Some(file) = &plot_file {
        file.write(&drawing::png(&plot::plot(&profile)))?;
    }
    if output.is_json() {
        let mut answer =
            json!({ "status": Status::Ok, "name": entry.name, "file": file(&entry), "faults": [] });
        if let (Some(answer), Value::Object(fields)) = (answer.as_object_mut(), report::json(&profile)) {
            answer.extend(fields);
        }
        return output.json(&answer);
    }
    let place = entry.path.as_ref().map_or(message!("profile-comes-with"), ToMessage::to_message);
    output.line(message!("profile-heading", name = entry.name, place))?;
    output.line(report::text(&profile))?;
    output.speak(Joiner::Sentences.join(report::sentences(&profile)));
    plot_file.map_or(Ok(()), |file| output.line(message!("profile-plotted", path = file.path())))
}

fn file(entry: &ListedProfile) -> Option<String> {
    entry.path.as_ref().map(|path| path.to_string_lossy().into_owned())
}
