//! The recurrence that a file defines for itself.

use crate::conditions;
use crate::equation::Equations;
use crate::error::{ProofError, quoted};
use crate::evaluator::{Evaluator, Scale, Variable};
use crate::expression::Expression;
use crate::form::{Index, NormalForm};
use crate::layout::Chain;
use crate::notation::Notation;
use crate::recurrence::{Formula, RecursiveDefinition};
use crate::words::ProofPart;
use num_traits::ToPrimitive;

/// What an equation could be, to judge by its calls and its letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EquationKind {
    Value,
    Rule,
    Claim,
    Other,
}

pub fn kind_of(notation: &Notation, chain: &Chain) -> EquationKind {
    let sides = chain
        .sides
        .iter()
        .map(|side| notation.expression(chain, side));
    let Ok(all) = sides.collect::<Result<_, _>>().map(Expression::Sum) else {
        return EquationKind::Other;
    };
    match (all.calls().len(), all.letters().is_empty()) {
        (0, _) => EquationKind::Other,
        (_, true) => EquationKind::Value,
        (1, false) => EquationKind::Claim,
        _ => EquationKind::Rule,
    }
}

/// The places among the chains of those that may define the function, and of the claim.
pub fn locate(notation: &Notation, chains: &[Chain]) -> (Vec<usize>, Option<usize>) {
    let opening = chains.iter().take_while(|chain| chain.is_in_preamble());
    let opening: Vec<(usize, &Chain)> = opening.enumerate().collect();
    let is_headed = |(_, chain): &&(usize, &Chain)| chain.under == Some(ProofPart::Claim);
    let is_claim = |(_, chain): &&(usize, &Chain)| kind_of(notation, chain) == EquationKind::Claim;
    let claim = (opening.iter().filter(is_headed).find(is_claim))
        .or(opening.iter().find(is_headed))
        .or(opening.iter().find(is_claim))
        .map(|(at, _)| *at);
    let before = claim.unwrap_or(opening.len());
    let defining = opening.iter().filter(|(at, chain)| match before {
        0 => *at > 0 && chain.under == Some(ProofPart::Definition) && chain.is_unreasoned(),
        _ => *at < before,
    });
    (defining.map(|(at, _)| *at).collect(), claim)
}

/// Reads the definition, and tells the notation whether its sizes divide.
pub fn read(notation: &mut Notation, chains: &[Chain]) -> Result<RecursiveDefinition, ProofError> {
    let (values, rule) = values_and_rule(notation, chains)?;
    let sizes: Vec<NormalForm> = values
        .iter()
        .flat_map(|chain| arguments(notation, chain))
        .collect();
    notation.scale = scale(&arguments(notation, rule), &sizes);
    notation.find_sizes([rule]);
    let (formula, equations) = formula(notation, rule)?;
    let calls = equations.gap().unwrap_or_default().calls();
    let top = Index::Shifted(formula.shift);
    if !calls.into_iter().eq([top.plus(-1), top]) {
        return Err(refuse(
            rule,
            "The rule must use the one value just before, and no other. A recurrence of the second order or higher is beyond the checker.",
        ));
    }

    let known = first_values(notation, &values)?;
    let (Some(lowest), Some(highest)) = (known.first(), known.last()) else {
        return Err(refuse(
            rule,
            "The definition has no first value to start from.",
        ));
    };
    let written = |chain: &&Chain| format!("{} = {}", chain.sides[0].text, chain.sides[1].text);
    let text: Vec<String> = values.iter().chain([&rule]).map(written).collect();
    let stated = bound(&rule.context, formula.variable).map(|least| least + formula.shift);
    let hole = equations.hole().map(|hole| hole + formula.shift);
    let mut definition = RecursiveDefinition {
        first: lowest.at,
        values: vec![lowest.value.clone()],
        rule: formula,
        text: text.join(" and "),
    };
    for FirstValue { at, value, chain } in &known {
        if definition.unfolded(Index::Fixed(*at), 0).as_ref() == Ok(value) {
            continue;
        }
        if *at != definition.last() + 1 || stated.is_some_and(|least| least <= *at) {
            return Err(refuse(
                chain,
                "This value disagrees with the rest of the definition.",
            ));
        }
        definition.values.push(value.clone());
    }
    if stated > Some(highest.at + 1) || hole > Some(definition.last()) {
        return Err(refuse(
            rule,
            "The rule does not give a value at every size above the first.",
        ));
    }
    Ok(definition)
}

fn refuse(chain: &Chain, why: &str) -> ProofError {
    let question = "Can you define it by a first value and one rule, as in `S(0) = 0` and `S(n) = S(n-1) + n`?";
    ProofError::beyond(chain.line(), why, question)
}

/// The chains that each give one value, and the one that gives the rule.
fn values_and_rule<'a>(
    notation: &Notation,
    chains: &'a [Chain],
) -> Result<(Vec<&'a Chain>, &'a Chain), ProofError> {
    let (mut values, mut rules) = (Vec::new(), Vec::new());
    for chain in chains {
        ensure_plain(notation, chain)?;
        match kind_of(notation, chain) {
            EquationKind::Value => values.push(chain),
            EquationKind::Rule => rules.push(chain),
            _ => {
                return Err(refuse(
                    chain,
                    "This is neither a value of a function named by one letter, nor a rule that gives each value from the one before.",
                ));
            }
        }
    }
    let rule = match rules[..] {
        [rule] => rule,
        [_, second, ..] => {
            return Err(refuse(
                second,
                "The definition has a second rule. Cases, and functions that call each other, are beyond the checker.",
            ));
        }
        [] => {
            let question = "Can you begin it with `define:`, a first value such as `S(0) = 0`, and a rule such as `S(n) = S(n-1) + n`? An exercise's own proof.txt is checked by `hanoi test`.";
            return Err(ProofError::beyond(
                None,
                "The file defines no recurrence.",
                question,
            ));
        }
    };
    Ok((values, rule))
}

/// A value that the definition states outright.
struct FirstValue<'a> {
    at: i64,
    value: NormalForm,
    chain: &'a Chain,
}

/// The values that these chains state, from the lowest index up.
fn first_values<'a>(
    notation: &Notation,
    chains: &[&'a Chain],
) -> Result<Vec<FirstValue<'a>>, ProofError> {
    let mut known = Vec::new();
    for &chain in chains {
        // Halving never reaches 0, though people often define the function there.
        if notation.scale.is_some() && arguments(notation, chain) == [NormalForm::default()] {
            continue;
        }
        let value = Equations::read(notation, chain).readable()?;
        match value.gap().and_then(|gap| gap.solved()) {
            Some((Index::Fixed(at), value)) if value.constant().is_some() => {
                known.push(FirstValue { at, value, chain })
            }
            _ => return Err(refuse(chain, "A first value must be one number.")),
        }
    }
    known.sort_by_key(|value| value.at);
    Ok(known)
}

/// Refuses a statement with words or names that might change its meaning.
pub fn ensure_plain(notation: &Notation, chain: &Chain) -> Result<(), ProofError> {
    for side in &chain.sides {
        notation.expression(chain, side)?;
        if let Some(words) = &side.unknown {
            return Err(ProofError::unknown_words(side, words));
        }
    }
    if conditions::narrows(&chain.context) {
        let message = "This holds only for some numbers, or rounds them. The checker can follow only a condition like `n ≥ 1`.";
        return Err(ProofError::beyond(
            chain.line(),
            message,
            "Can it be stated for every n from the first?",
        ));
    }
    Ok(())
}

/// An equation in one letter, as a way to find its highest call.
pub fn formula<'a>(
    notation: &Notation,
    chain: &'a Chain,
) -> Result<(Formula, Equations<'a>), ProofError> {
    let equations = Equations::read(notation, chain).readable();
    // Here a second letter is no slip, but a constant.
    let equations = equations.map_err(|error| ProofError {
        is_beyond: true,
        ..error
    })?;
    let solved = equations.gap().and_then(|gap| gap.solved());
    let (Some((Index::Shifted(shift), _)), Some(letter)) = (solved, equations.letter) else {
        let (name, side) = (notation.name(), quoted(&chain.sides[0]));
        let message = format!(
            "The checker needs one equation here, which gives {name}(n) itself. It cannot get that from {side}."
        );
        let question = format!("Can you write it as `{name}(n) = …`?");
        return Err(ProofError::beyond(chain.line(), message, question));
    };
    let mut sides = [0, 1].map(|at| equations.values[at].expression.clone());
    if sides[0].calls().is_empty() {
        sides.reverse();
    }
    let variable = notation.variable(letter);
    Ok((
        Formula {
            sides,
            variable,
            shift,
        },
        equations,
    ))
}

/// The index at which a statement's letter starts, if it says "for n ≥ 1" or the like.
pub fn bound(context: &str, variable: Variable) -> Option<i64> {
    let (letter, least) = conditions::lower_bound(context)?;
    let is_own = letter.is_none_or(|letter| letter == variable.letter);
    match variable.scale {
        // The other letter of "n = 2^k" counts in the other way.
        Some(Scale { unit, ratio }) if variable.is_size == is_own => {
            let sizes = std::iter::successors(Some(unit), |size| size.checked_mul(ratio));
            Some(sizes.take_while(|&size| size < least).count() as i64)
        }
        None if !is_own => None,
        _ => Some(least),
    }
}

/// What the calls of a chain are applied to, with the letter taken as it stands.
fn arguments(notation: &Notation, chain: &Chain) -> Vec<NormalForm> {
    let plain = Variable {
        letter: 'n',
        scale: None,
        is_size: false,
    };
    let evaluator = Evaluator::new(plain, Index::Shifted(0));
    let sides = chain
        .sides
        .iter()
        .flat_map(|side| notation.expression(chain, side));
    let all = Expression::Sum(sides.collect());
    all.calls()
        .iter()
        .flat_map(|(_, argument)| evaluator.form(argument))
        .collect()
}

/// The scale of a rule that applies the function to a size, and to a whole multiple of it.
fn scale(arguments: &[NormalForm], sizes: &[NormalForm]) -> Option<Scale> {
    let whole = |form: &NormalForm| {
        form.constant()
            .filter(|number| number.is_integer())?
            .to_i64()
    };
    let quotient = |a: &NormalForm, b: &NormalForm| whole(&a.times(&b.reciprocal().ok()?).ok()?);
    let first = arguments.first()?;
    let other = arguments.iter().find(|other| *other != first)?;
    let ratio = quotient(first, other).or_else(|| quotient(other, first));
    let ratio = ratio.filter(|ratio| *ratio > 1)?;
    let sizes = sizes.iter().filter_map(whole);
    let mut unit = sizes.filter(|size| *size > 0).min().unwrap_or(1);
    while unit % ratio == 0 {
        unit /= ratio;
    }
    Some(Scale { unit, ratio })
}
