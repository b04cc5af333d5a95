//! Stickers typed as `?`, which the others may decide.

use super::layout;
use super::order::{Interpretation, Interpretations, Order};
use super::symbols::Alphabet;
use super::tokens::Row;
use crate::cube::completion::{Completion, complete};
use crate::cube::{Face, Stickers};
use crate::words::{Failure, Kind, message};

/// Stands for `?` while the stickers are sought. It is a letter, so it counts wherever a sticker would.
pub(super) const UNKNOWN: &str = "ʔ";

/// The one cube that the known stickers allow, in the layout that is expected or else in any.
pub(super) fn filled_in(
    typed: &Stickers<Option<Face>>,
    rows: &[Row],
    order: Option<Order>,
    alphabet: &Alphabet,
) -> Result<Interpretation, Failure> {
    // A layout only moves stickers, so the unknown ones are where two different guesses end up.
    let [one, other] = [Face::U, Face::R]
        .map(|guess| layout::readings(&typed.map(|face| face.unwrap_or(guess)), rows, order, alphabet));
    let completed = |one: Vec<Interpretation>, other: Vec<Interpretation>| {
        one.into_iter().zip(other).take_while(|(one, other)| one.how == other.how).map(|(one, other)| {
            let known =
                Stickers::from_fn(|at| Some(one.stickers[at]).filter(|&face| face == other.stickers[at]));
            (complete(&known), one.how)
        })
    };
    let refusal = |message| Err(Failure::new(Kind::Input, message));
    let is_open =
        |found: &Completion| matches!(found, Completion::SeveralSolvable | Completion::SeveralBroken);

    let expected =
        Vec::from_iter(completed(one.expected, other.expected).find(|(found, _)| *found != Completion::None));
    let groups = match expected.is_empty() {
        true => [completed(one.usual, other.usual).collect(), completed(one.rarer, other.rarer).collect()],
        false => [expected, Vec::new()],
    };
    if groups.iter().flatten().any(|(found, _)| is_open(found)) {
        return refusal(message!("typed-unknowns-undecided"));
    }
    let [usual, rarer] = groups.map(|group| {
        let reading = |(found, how)| match found {
            Completion::Solvable(stickers) | Completion::Broken(stickers) => {
                Some(Interpretation { stickers, how })
            }
            _ => None,
        };
        group.into_iter().filter_map(reading).collect()
    });
    Interpretations { expected: Vec::new(), usual, rarer }
        .with_real_pieces(alphabet)
        .unwrap_or_else(|| refusal(message!("typed-unknowns-unfit")))
}
