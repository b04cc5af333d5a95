//! The flags with which a robot chooses its moves.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cube::Scheme;
use crate::session::solving::{Robot, SolverChoice};
use crate::solve::rules::{Barred, Rules};
use crate::solve::{Metric, SolveError, Solver};
use crate::typed;
use crate::words::Failure;

/// A thousand take a few seconds with the small tables.
const MOST_SOLUTIONS: i64 = 1000;

#[derive(Clone, Debug, clap::Args)]
#[group(id = "robot")]
pub struct RobotArgs {
    /// Never turn these faces, as in --without B for a rig with five motors
    #[arg(long, value_name = "FACES", value_parser = typed::parse_faces, help_heading = "Robots")]
    without: Vec<Barred>,

    /// What is made short, and what --max-length counts [default: half]
    #[arg(long, value_parser = metric_parser(), ignore_case = true, help_heading = "Robots")]
    metric: Option<Metric>,

    /// Give up to N different solutions, the shortest first
    #[arg(long, value_name = "N", help_heading = "Robots")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_SOLUTIONS))]
    solutions: Option<u16>,
}

fn metric_parser() -> impl TypedValueParser<Value = Metric> {
    let half = PossibleValue::new("half").help("Every turn of a face is one move");
    let quarter = PossibleValue::new("quarter").help("A half turn counts as two");
    PossibleValuesParser::new([half, quarter])
        .map(|name| if name.eq_ignore_ascii_case("half") { Metric::Half } else { Metric::Quarter })
}

impl RobotArgs {
    /// `choice` with these flags, if its method can heed them.
    pub fn added_to(&self, choice: SolverChoice) -> Result<SolverChoice, Failure> {
        let barred = self.without.iter().flat_map(|barred| barred.faces()).collect();
        let rules = Rules { barred, metric: self.metric.unwrap_or_default() };
        let choice =
            SolverChoice { robot: Robot { rules, solutions: self.solutions.map(usize::from) }, ..choice };
        choice.applied_to(Solver::new(), Scheme::USUAL).check().map_err(SolveError::failure)?;
        Ok(choice)
    }
}
