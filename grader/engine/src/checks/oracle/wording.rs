//! What a task's words say of a function's inputs: whether a phrase is there, of which parameter, and how plainly.
//!
//! Each list holds phrases, parted by `|`. A phrase that is looked for may be only the start of its last word.

use crate::interface::Signature;

/// A phrase after one of these is not meant.
const DENIALS: &str =
    "not|not be|not all|not always|necessarily|not need to be|not have to be|isn't|aren't";
/// What may stand between a parameter and what is said of it: one of the first list, and then any of either.
const VERBS: &str = "is|are|must|will|which|may|can|might|has|have|holds|contains";
const LINKS: &str = "a|an|be|all|both|each|always|already|also|assumed|to|in|and|or|zero|0|strictly|distinct|sorted|positive|possibly";
const LISTS: &str = "slice|list|array|vector|vec|sequence";
const NOUNS: &str = "number|integer|int|value|string|text|item";
/// What comes before a list that is given, and not before one that is made.
const GIVEN: &str = "two|given a|given an|takes a|takes an|in a|in an|from a|from an|of a|of an";
const KNOWN: &str = "this|in the|of the|from the|to the|into the";
/// After one of these, a sentence asks or wishes, and states nothing.
const CONDITIONS: &str = "whether|if|unless|when|until|so|true|check|checks|would|after|afterwards";
/// A sentence with one of these says the same of more than it seems to.
const LIKEWISE: &str = "so|as|too|likewise";

pub struct Wording {
    sentences: Vec<Vec<Word>>,
}

struct Word {
    /// In lower case.
    text: String,
    /// The parameter that it names.
    parameter: Option<usize>,
}

/// A phrase where it stands in a sentence.
struct Mention<'a> {
    before: &'a [Word],
    words: &'a [Word],
    after: &'a [Word],
}

impl Word {
    fn is(&self, words: &str) -> bool {
        words.split('|').any(|word| self.text == word)
    }

    /// The same for a noun, which may be in the plural.
    fn is_noun(&self, nouns: &str) -> bool {
        let singular = self.text.strip_suffix('s').unwrap_or(&self.text);
        nouns.split('|').any(|noun| singular == noun)
    }
}

impl Wording {
    /// A parameter's name counts as a sentence, since one such as `sorted` says something too.
    pub fn new(function: &Signature, task: &str) -> Wording {
        let word = |piece: &str| {
            let name = piece.trim_matches('`');
            let mut parameters = function.parameters.iter();
            // Without its marks, `a` is only the article.
            let parameter = parameters.position(|known| known.name == name && piece != "a");
            let parts = match parameter {
                Some(_) => vec![name],
                None if name.parse::<f64>().is_ok() && !name.ends_with('.') => vec![name],
                None => piece.split(['`', '_', '-', '.']).collect(),
            };
            let parts = parts.into_iter().filter(|part| !part.is_empty());
            Vec::from_iter(parts.map(|part| Word {
                text: part.to_lowercase(),
                parameter,
            }))
        };
        let names = function.parameters.iter();
        let mut text = String::from_iter(names.map(|known| known.name.replace('_', " ") + ";"));
        text.extend(task.split_whitespace().flat_map(|piece| [piece, " "]));
        let text = text.replace(". ", ";");
        let sentences = text.split([';', '?']).map(|sentence| {
            let pieces = sentence.split([' ', ',', '(', ')', ':']);
            pieces.flat_map(word).collect()
        });
        Wording {
            sentences: sentences.collect(),
        }
    }

    pub fn words(&self) -> Vec<&str> {
        let words = self.sentences.iter().flatten();
        words.map(|word| &*word.text).collect()
    }

    fn mentions(&self, phrases: &str) -> Vec<Mention<'_>> {
        let mut mentions = Vec::new();
        for phrase in phrases.split('|') {
            let count = phrase.split(' ').count();
            for sentence in &self.sentences {
                let windows = sentence.windows(count).enumerate();
                let found = windows.filter(|(_, words)| joined(words).starts_with(phrase));
                mentions.extend(found.map(|(at, words)| Mention {
                    before: &sentence[..at],
                    words,
                    after: &sentence[at + count..],
                }));
            }
        }
        mentions.retain(|mention| !mention.follows(DENIALS));
        mentions
    }

    pub fn says(&self, phrases: &str) -> bool {
        !self.mentions(phrases).is_empty()
    }

    /// Whether a phrase is there with the whole of its last word, and not straight after one of `unless`.
    pub fn says_exactly(&self, phrases: &str, unless: &str) -> bool {
        self.mentions(phrases).iter().any(|mention| {
            phrases
                .split('|')
                .any(|phrase| joined(mention.words) == phrase)
                && !mention.follows(unless)
        })
    }

    /// Whether a noun names something that is there already, as in "the least key of this tree".
    pub fn takes_for_granted(&self, nouns: &str) -> bool {
        let mentions = self.mentions(nouns);
        mentions
            .iter()
            .any(|mention| mention.follows(GIVEN) || mention.follows(KNOWN))
    }

    /// Whether a phrase may be about this parameter. It is about any, unless it is plainly about others.
    pub fn may_say_of(&self, parameter: usize, phrases: &str) -> bool {
        self.mentions(phrases).iter().any(|mention| {
            let subjects = mention.subjects();
            subjects.is_empty()
                || subjects.contains(&parameter)
                || mention.after.iter().any(|word| word.is(LIKEWISE))
        })
    }

    /// Whether this parameter is the subject of a phrase.
    pub fn says_of(&self, parameter: usize, phrases: &str) -> bool {
        let mentions = self.mentions(phrases);
        let mut subjects = mentions.iter().flat_map(Mention::spoken_of);
        subjects.any(|subject| subject == parameter)
    }

    /// Whether a phrase is plainly a fact about the input, as in "`xs` is sorted" or "two sorted lists".
    pub fn states(&self, phrases: &str) -> bool {
        self.mentions(phrases).iter().any(|mention| {
            let has = |words| mention.before.iter().any(|word| word.is(words));
            let is_of_a_list = mention
                .after
                .first()
                .is_some_and(|word| word.is_noun(LISTS));
            let is_afterwards = mention.after.iter().any(|word| word.is("after|afterwards"));
            !mention.described().is_empty()
                || is_of_a_list && mention.follows(GIVEN) && !has("would")
                || !mention.spoken_of().is_empty() && !has(CONDITIONS) && !is_afterwards
        })
    }
}

impl Mention<'_> {
    fn follows(&self, phrases: &str) -> bool {
        let before = format!(" {}", joined(self.before));
        let before = before.trim_end_matches(" strictly");
        let mut phrases = phrases.split('|');
        phrases.any(|phrase| before.ends_with(&format!(" {phrase}")))
    }

    fn subjects(&self) -> Vec<usize> {
        [self.described(), self.spoken_of()].concat()
    }

    /// The parameters in "positive numbers `a` and `b`".
    fn described(&self) -> Vec<usize> {
        let is_a_noun =
            |word: &&Word| word.parameter.is_none() && (word.is_noun(LISTS) || word.is_noun(NOUNS));
        named(self.after.iter().skip_while(is_a_noun))
    }

    /// The parameters in "`a` and `b` are both positive", or in "`a`, which is positive".
    fn spoken_of(&self) -> Vec<usize> {
        let is_a_link =
            |word: &Word| word.parameter.is_none() && (word.is(VERBS) || word.is(LINKS));
        let Some(last) = self.before.iter().rposition(|word| !is_a_link(word)) else {
            return Vec::new();
        };
        match self
            .before
            .get(last + 1)
            .unwrap_or(&self.words[0])
            .is(VERBS)
        {
            true => named(self.before[..=last].iter().rev()),
            false => Vec::new(),
        }
    }
}

/// The parameters that these words begin with, which `and` may join.
fn named<'a>(words: impl Iterator<Item = &'a Word>) -> Vec<usize> {
    let mut words = words.peekable();
    if words.peek().is_none_or(|first| first.parameter.is_none()) {
        return Vec::new();
    }
    let listed = words.take_while(|word| word.parameter.is_some() || word.is("and"));
    listed.filter_map(|word| word.parameter).collect()
}

fn joined(words: &[Word]) -> String {
    Vec::from_iter(words.iter().map(|word| &*word.text)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interface::{Parameter, Passing, Type};

    fn wording(task: &str) -> Wording {
        let parameter = |name: &str| Parameter {
            name: name.to_owned(),
            kind: Type::Bool,
            passing: Passing::Owned,
        };
        let parameters = vec![parameter("a"), parameter("the_rest")];
        Wording::new(
            &Signature::new("f".to_owned(), parameters, Type::UNIT),
            task,
        )
    }

    #[test]
    fn a_phrase_is_about_every_parameter_unless_it_is_plainly_about_some() {
        for (task, wanted) in [
            ("The positive `a` to the power `the_rest`.", [true, false]),
            (
                "Uses `a`. the_rest must be a positive number.",
                [false, true],
            ),
            (
                "Makes `a` of `the_rest`, which are distinct and positive.",
                [false, true],
            ),
            ("`a` and `the_rest` are both positive.", [true, true]),
            ("For positive integers `a`, `the_rest`.", [true, true]),
            ("`a` is positive, and so is `the_rest`.", [true, true]),
            ("Makes `a` of positive coins.", [true, true]),
            ("`a` is not necessarily positive.", [false, false]),
        ] {
            let said = [0, 1].map(|at| wording(task).may_say_of(at, "positive"));
            assert_eq!(said, wanted, "{task}");
        }
    }

    #[test]
    fn only_a_fact_about_the_input_is_stated() {
        for (task, wanted) in [
            ("Whether 3 is in the sorted slice `a`.", true),
            ("Merges two sorted lists.", true),
            ("Finds 3 in a sorted list.", true),
            ("Assume that `a` is already sorted.", true),
            ("Whether `a` is sorted.", false),
            ("Swaps items until `a` is sorted.", false),
            ("The fewest swaps that give a sorted list.", false),
            ("The place that 3 would have in a sorted list.", false),
            ("The longest sorted run in `a`.", false),
            ("`a` need not be sorted.", false),
        ] {
            assert_eq!(wording(task).states("sorted"), wanted, "{task}");
        }
    }
}
