//! What a scan asks once it has the cube: the names of unknown colours, and whether to remember them.

use crate::cube::Colour;
use crate::vision::assemble::{self, Question, Reading};
use crate::vision::colour::Profile;
use crate::vision::colour::naming::Shades;
use crate::words::{Message, ToMessage, message};

/// How many guesses at a colour's name are offered.
const GUESSES: usize = 4;

#[derive(Clone, Debug)]
pub struct Learning {
    /// The colours that are still to be named.
    unnamed: Vec<Colour>,
    is_open: bool,
    /// The profile that the person has agreed to keep.
    pub to_remember: Option<Profile>,
}

impl Learning {
    pub fn new(reading: &Reading, has_corrections: bool) -> Learning {
        let is_open = has_corrections || !reading.guessed.is_empty();
        Learning { unnamed: reading.guessed.clone(), is_open, to_remember: None }
    }

    pub fn question(&self, reading: &Reading) -> Option<Question> {
        let question = match self.unnamed.first() {
            Some(&role) => {
                let text = message!("ask-colour-name", guess = reading.profile.paint().name(role));
                let shown =
                    |name: String| if name == role.name() { role.to_message() } else { Message::Text(name) };
                Question::with_choices(text, names_for(role, &reading.profile).into_iter().map(shown))
            }
            None => Question::with_choices(
                message!("ask-remember"),
                [message!("answer-yes"), message!("answer-no")],
            ),
        };
        self.is_open.then_some(question)
    }

    /// With no answer, the guesses stand and nothing is remembered.
    pub fn answer(&mut self, choice: Option<usize>, reading: &mut Reading) {
        match (choice, self.unnamed.first()) {
            (Some(choice), Some(&role)) => {
                let Some(name) = names_for(role, &reading.profile).into_iter().nth(choice) else { return };
                reading.profile.clusters[role as usize].name = name;
                reading.guessed.retain(|&other| other != role);
                self.unnamed.remove(0);
            }
            (Some(0), None) => {
                self.to_remember = Some(assemble::learnt(reading));
                self.is_open = false;
            }
            (Some(1) | None, _) => self.is_open = false,
            (Some(_), None) => {}
        }
    }
}

/// Our guess, the next best that no other colour has, and the name of the role.
fn names_for(role: Colour, profile: &Profile) -> Vec<String> {
    let shades = Shades::new(profile.clusters.each_ref().map(|cluster| cluster.median()));
    let is_free = |name: &String| profile.clusters.iter().all(|cluster| cluster.name != *name);
    let others = shades.other_names(role as usize).into_iter().filter(is_free).take(GUESSES - 1);
    [profile.cluster(role).name.clone()].into_iter().chain(others).chain([role.name().to_owned()]).collect()
}
