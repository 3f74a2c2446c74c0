//! What an author may be taking for granted of the inputs. A case that breaks an assumption carries a doubt.
//!
//! A doubt never lets an answer pass or fail: it makes a mark wait, and only if the answer is right on every
//! other case. So a faint sign is enough here, such as a word in the task.

use super::domain::{Answered, Domain};
use super::fairness::Outside;

use super::wording::Wording;
use crate::checks::quirks::{Quirk, QuirkKind, Quirks, USUAL_LENGTH};
use crate::exercise::Doubt;
use crate::interface::{Fields, Integer, Parameter, Signature, Type, Types, Value};
use std::collections::BTreeSet;

// Each list holds the starts of words, parted by `|`.
const NOT_ZERO: &str = "positive|nonzero|non zero|not zero|not 0|never 0|natural|at least 1|at least 2|greater than|above 0|or more|\
    > 0|> 1|>= 1|>= 2|≥";
/// A range, which may bound the parameter at its other end too.
const RANGE_FROM_ONE: &str = "1 <=|2 <=|0 <|1 ≤|is from 1|between 1|between 2|counting from 1|starting from 1|counted from 1|\
    starting at 1|1 based|1 indexed";
const NOT_ONE: &str = "at least 2|greater than 1|above 1|2 or more|> 1|>= 2|≥ 2|2 <=|between 2";
const NOT_EMPTY: &str = "at least|nonempty|non empty|not empty|never empty|not be empty|or more";
const MAY_BE_NEGATIVE: &str =
    "may be negative|can be negative|might be negative|possibly negative|positive or negative";
const UPPER_BOUND: &str = "at most|up to|no more than|less than|below|<=|<|≤";
const SORTED: &str =
    "sorted|ascending|increasing|descending|decreasing|are in order|search tree|bst";
pub const STRICT: &str = "strictly inc|strictly dec|strictly asc|strictly desc";
const MAY_REPEAT: &str =
    "may repeat|may be repeated|may contain duplicate|may have duplicate|can contain duplicate";
pub const DISTINCT: &str = "distinct|different|unique|no duplicate|no repeat";
pub const GRID: &str = "rectang|grid|matrix|board|image|maze";
/// An assumption that leaves fewer cases than this cannot be the author's.
const FEWEST_KEPT: usize = 5;

type Condition<'a> = dyn Fn(&[Value]) -> bool + 'a;

struct Assumption<'a> {
    doubt: Doubt,
    holds: Box<Condition<'a>>,
}

struct Signs<'a> {
    domain: &'a Domain<'a>,
    outside: &'a [Outside],
    cases: &'a [Answered<'a>],
    task: Wording,
    /// What the author's own cases have, and so is part of the task.
    shown: Quirks,
    assumptions: Vec<Assumption<'a>>,
}

/// The doubts about each case.
pub fn doubts(
    domain: &Domain,
    task: &str,
    outside: &[Outside],
    cases: &[Answered],
) -> Vec<BTreeSet<Doubt>> {
    let written = domain.check.written_cases(domain.function);
    let mut signs = Signs {
        domain,
        outside,
        cases,
        task: Wording::new(domain.function, task),
        shown: written.flat_map(|case| domain.quirks(case)).collect(),
        assumptions: Vec::new(),
    };
    signs.upper_bound();
    signs.alphabet();
    if domain.settings.requires.is_none() {
        signs.order_of_items();
        signs.order_of_numbers();
        signs.shapes();
        signs.validity();
        signs.made_up_fields();
    }
    let of_case = |(values, _): &Answered| {
        let broken = signs
            .assumptions
            .iter()
            .filter(|assumption| !(assumption.holds)(values));
        let of_quirks = domain
            .unstated(values)
            .into_iter()
            .filter_map(|quirk| signs.of_quirk(quirk));
        of_quirks
            .chain(broken.map(|assumption| assumption.doubt.clone()))
            .collect()
    };
    cases.iter().map(of_case).collect()
}

/// Whether a function may be asking if its one argument is of some kind.
pub fn may_ask(function: &Signature) -> bool {
    function.returns == Type::Bool && function.parameters.len() == 1
}

impl<'a> Signs<'a> {
    fn assume(&mut self, doubt: Doubt, holds: impl Fn(&[Value]) -> bool + 'a) {
        if self
            .cases
            .iter()
            .filter(|(values, _)| holds(values))
            .count()
            >= FEWEST_KEPT
        {
            let holds = Box::new(holds);
            self.assumptions.push(Assumption { doubt, holds });
        }
    }

    fn kind(&self, parameter: usize) -> &'a Type {
        &self.domain.function.parameters[parameter].kind
    }

    fn parameters(&self, is_wanted: impl Fn(&Type) -> bool) -> Vec<usize> {
        let all = 0..self.domain.function.parameters.len();
        let function = self.domain.function;
        all.filter(|&at| is_wanted(self.kind(at)) && !function.is_memo(&function.parameters[at]))
            .collect()
    }

    fn is_stated(&self, parameter: usize) -> bool {
        let stated = self
            .domain
            .stated(&self.domain.function.parameters[parameter]);
        stated.range.is_some() || stated.lengths.is_some() || stated.values.is_some()
    }

    fn of_quirk(&self, quirk: Quirk) -> Option<Doubt> {
        match quirk.kind {
            QuirkKind::Large | QuirkKind::Long => Some(Doubt::Large),
            _ if self.shown.contains(&quirk) => None,
            QuirkKind::Negative => {
                (!self.may_be_negative(quirk.parameter)).then_some(Doubt::Negative)
            }
            QuirkKind::Ragged => {
                let has_words = matches!(self.kind(quirk.parameter).pointee(), Type::List(row) if *row.pointee() == Type::Text);
                let is_a_grid = self.task.says(GRID)
                    || self.task.says("row|map|picture|same length|equal length");
                (!has_words || is_a_grid).then_some(Doubt::Ragged)
            }
            QuirkKind::NotAscii => Some(Doubt::NotAscii),
            // The solution fails when another index of this list is out of range, and happens not to for this one.
            QuirkKind::NoIndex(extent) => {
                let mut blamed = self.outside.iter().flat_map(Outside::quirks);
                let is_twin = |other: Quirk| {
                    other.kind == quirk.kind
                        && self.kind(other.parameter) == self.kind(quirk.parameter)
                };
                // An index that only ever fails past the end may well be the length, as where a list is split.
                let past_the_end = Quirk {
                    kind: QuirkKind::PastTheEnd(extent),
                    ..quirk
                };
                let holds = |kind: &Outside, wanted| kind.quirks().any(|other| other == wanted);
                let is_its_own = |kind: &Outside| {
                    kind.quirks()
                        .all(|other| other.parameter == quirk.parameter)
                };
                let fails_at_length = |kind| holds(kind, quirk) && !holds(kind, past_the_end);
                let may_be_length = self.outside.iter().any(is_its_own)
                    && !self.outside.iter().any(fails_at_length);
                (blamed.any(is_twin) && !may_be_length).then_some(Doubt::OutOfRange)
            }
            QuirkKind::One => self.of_least(quirk, self.task.says(NOT_ONE)),
            QuirkKind::Zero | QuirkKind::ZeroItem => {
                let is_said = self.task.may_say_of(quirk.parameter, NOT_ZERO);
                self.of_least(quirk, is_said || self.task.says(RANGE_FROM_ONE))
            }
            QuirkKind::Empty | QuirkKind::EmptyRow => {
                self.of_least(quirk, self.task.may_say_of(quirk.parameter, NOT_EMPTY))
            }
            _ => None,
        }
    }

    fn of_least(&self, quirk: Quirk, is_said: bool) -> Option<Doubt> {
        let is_doubted = is_said && !self.is_stated(quirk.parameter);
        is_doubted.then(|| Doubt::Least(quirk.describe(self.domain.function)))
    }

    /// Such as "`exp`, which may be negative", or "the values may be negative" of a list or a tree.
    fn may_be_negative(&self, parameter: usize) -> bool {
        let of_items = ["values", "numbers", "items", "elements", "keys", "labels"]
            .map(|items| format!("{items} may be negative|{items} can be negative"));
        self.task.says_of(parameter, MAY_BE_NEGATIVE)
            || self.domain.types.grows(self.kind(parameter)) && self.task.says(&of_items.join("|"))
    }

    /// Such as "`n` is at most 20", or "from 1 to 3999".
    fn upper_bound(&mut self) {
        let words = self.task.words();
        let bounds = (1..words.len()).filter_map(|at| {
            let before = words[..at].join(" ");
            let ends_a_range = matches!(
                words[..at],
                [.., "from", _, "to"] | [.., "between", _, "and"]
            );
            let is_bound = ends_a_range
                || UPPER_BOUND
                    .split('|')
                    .any(|phrase| before.ends_with(phrase));
            let whole_part = words[at].split('.').next()?;
            whole_part
                .parse::<i64>()
                .ok()
                .filter(|bound| is_bound && *bound > 2)
        });
        let Some(bound) = bounds.min() else {
            return;
        };
        let mut open = self.parameters(|_| true);
        open.retain(|&at| !self.is_stated(at));
        let (types, parameters) = (self.domain.types, &self.domain.function.parameters);
        self.assume(Doubt::Above(bound), move |case| {
            open.iter().all(|&at| {
                let (kind, value) = (&parameters[at].kind, &case[at]);
                types.length(kind, value) as i64 <= bound
                    && types
                        .numbers(kind, value)
                        .iter()
                        .all(|number| *number <= bound.into())
            })
        });
    }

    fn alphabet(&mut self) {
        let (types, returns) = (self.domain.types, &self.domain.function.returns);
        // A function that can give an error is there to be given other letters.
        let can_refuse = matches!(returns, Type::Named(key) if types.get(key).is_result());
        let alphabet = match () {
            _ if self.domain.settings.letters.is_some() || can_refuse => return,
            _ if self.task.says("lowercase|lower case") => char::is_ascii_lowercase,
            _ if self
                .task
                .says("of digits|only digits|digits only|decimal digits|binary") =>
            {
                char::is_ascii_digit
            }
            _ => return,
        };
        self.assume(Doubt::OtherLetters, move |case| {
            case.iter().all(|value| value.has_only(alphabet))
        });
    }

    /// Lists and trees of numbers may be meant to be sorted, or to hold nothing twice.
    fn order_of_items(&mut self) {
        let (types, function) = (self.domain.types, self.domain.function);
        let has_numbers = |kind: &Type| types.contains(kind, &Type::is_number);
        let mut lists = self.parameters(|kind| {
            types.grows(kind) && has_numbers(kind) && !self.domain.is_built(kind)
        });
        let is_searched = lists.iter().any(|&at| self.is_searched(at));
        // A function that sorts, or that says whether something is sorted, has the word in its task too.
        let answers = || {
            self.cases
                .iter()
                .map(|(_, recorded)| self.domain.numbers_of_answer(recorded))
        };
        let sorts = answers().all(|numbers| numbers.is_sorted())
            && answers().any(|numbers| numbers.len() > 1);
        // A test for search trees must be given others too, however its task is worded.
        let tests_a_tree = may_ask(function) && self.task.says("search tree|bst");
        let is_said = !tests_a_tree && (self.task.states(SORTED) || !self.task.says("whether"));
        lists.retain(|&at| is_searched || is_said && !sorts && self.task.may_say_of(at, SORTED));
        if !lists.is_empty() {
            self.assume(Doubt::Unsorted, move |case| {
                lists.iter().all(|&at| {
                    types
                        .numbers(&function.parameters[at].kind, &case[at])
                        .is_sorted()
                })
            });
        }
        let is_said = self.task.says(DISTINCT) && !self.task.says(MAY_REPEAT)
            || self.task.states(STRICT)
            || self.task.says("search tree|bst") && function.returns != Type::Bool;
        // What the solution's own functions build is as its author means it to be.
        if is_searched || is_said && !function.kinds().any(|kind| self.domain.is_built(kind)) {
            self.assume(Doubt::Repeated, move |case| {
                has_no_repeats(types, function, case)
            });
        }
    }

    /// Only the author knows which texts are valid numerals or expressions.
    fn validity(&mut self) {
        if self.task.says("valid|well formed") && self.domain.function.returns != Type::Bool {
            let holds = Box::new(|case: &[Value]| case.iter().all(|value| value.parts().len() < 2));
            self.assumptions.push(Assumption {
                doubt: Doubt::Invalid,
                holds,
            });
        }
    }

    /// A type that refuses some values, and of which too few were built, has had its fields made up.
    fn made_up_fields(&mut self) {
        let Domain {
            types,
            built,
            function,
            ..
        } = self.domain;
        let is_made_up = |part: &Type| matches!(part, Type::Named(key) if types.get(key).fields == Fields::Validated && !built.has(key));
        if function
            .kinds()
            .any(|kind| types.contains(kind, &is_made_up))
        {
            self.assumptions.push(Assumption {
                doubt: Doubt::Invalid,
                holds: Box::new(|_| false),
            });
        }
    }

    /// Whether the solution recurses, yet reaches few of the items of any long list, as a binary search does.
    fn is_searched(&self, parameter: usize) -> bool {
        let lengths = self.cases.iter().map(|(values, recorded)| {
            let length = self
                .domain
                .types
                .length(self.kind(parameter), &values[parameter]);
            (length as u64, recorded.effort.calls)
        });
        let mut long = lengths.filter(|(length, _)| *length >= USUAL_LENGTH as u64);
        long.clone().all(|(length, calls)| 5 * calls < 2 * length)
            && long.any(|(_, calls)| calls >= 4)
    }

    /// Where the solution has nothing to do whenever one number is above another, that may be only a guard.
    fn order_of_numbers(&mut self) {
        let function = self.domain.function;
        let mut numbers = self.parameters(|kind| matches!(kind, Type::Integer(_)));
        numbers.retain(|&at| !self.is_stated(at));
        for (&one, &other) in numbers
            .iter()
            .flat_map(|one| numbers.iter().map(move |other| (one, other)))
        {
            let (above, rest): (Vec<&Answered>, Vec<&Answered>) = self
                .cases
                .iter()
                .partition(|(values, _)| values[one] > values[other]);
            if self.kind(one) == self.kind(other)
                && is_trivial(function, &above)
                && !is_trivial(function, &rest)
            {
                let name = |at: usize| &function.parameters[at].name;
                let doubt = Doubt::Exceeds(name(one).clone(), name(other).clone());
                self.assume(doubt, move |case| case[one] <= case[other]);
            }
        }
    }

    /// How the lengths of lists stand to each other, and to what may be an index.
    fn shapes(&mut self) {
        let length = |value: &Value| value.parts().len();
        for quirk in self.outside.iter().flat_map(Outside::quirks) {
            // The solution fails when this list is the longer, and happens to answer when it is the shorter.
            if let QuirkKind::LongerThan(other) = quirk.kind {
                self.assume(Doubt::Uneven, move |case| {
                    length(&case[quirk.parameter]) >= length(&case[other])
                });
            }
        }
        let lists = self.parameters(|kind| matches!(kind, Type::List(_) | Type::Text));
        if let [one, other] = lists[..]
            && self.task.says("same length|equal length|one length")
        {
            self.assume(Doubt::Uneven, move |case| {
                length(&case[one]) == length(&case[other])
            });
        }
        for grid in self
            .parameters(|kind| matches!(kind, Type::List(row) if matches!(**row, Type::List(_))))
        {
            if self.task.says("square") {
                self.assume(Doubt::NotSquare, move |case| {
                    case[grid]
                        .parts()
                        .iter()
                        .all(|row| length(row) == length(&case[grid]))
                });
            }
        }
        for index in self.parameters(|kind| *kind == Type::Integer(Integer::INDEX)) {
            if !lists.is_empty() && !self.is_stated(index) {
                self.assume(Doubt::OutOfRange, move |case| {
                    let all = case.iter().chain(case.iter().flat_map(Value::parts));
                    case[index] <= Value::Integer(all.map(length).max().unwrap_or(0) as i128)
                });
            }
        }
    }
}

/// Whether no list holds anything twice, and no two letters given on their own are the same.
fn has_no_repeats(types: &Types, function: &Signature, case: &[Value]) -> bool {
    let is_distinct =
        |items: Vec<&Value>| items.iter().collect::<BTreeSet<_>>().len() == items.len();
    let is_list_distinct = |(parameter, value): (&Parameter, &Value)| {
        let mut value = value.clone();
        let leaves = types.leaves(&parameter.kind, &mut value);
        !types.grows(&parameter.kind)
            || is_distinct(leaves.iter().map(|(_, leaf)| &**leaf).collect())
    };
    let letters = case.iter().filter(|value| matches!(value, Value::Char(_)));
    is_distinct(letters.collect()) && function.parameters.iter().zip(case).all(is_list_distinct)
}

/// Whether the solution gives all these cases one answer or, where it returns nothing, makes no smaller call in them.
fn is_trivial(function: &Signature, cases: &[&Answered]) -> bool {
    let recorded = || cases.iter().map(|(_, recorded)| recorded);
    let mut pairs = recorded().zip(recorded().skip(1));
    pairs.all(|(one, next)| one.answer == next.answer)
        || function.results().is_empty() && recorded().all(|case| case.effort.calls == 0)
}
