//! Finds the first wrong call: one whose answer is wrong though every call that it made was right.
//! This is the book's induction, run backwards.

use super::clue::Clue;
use super::{traced_call, values};
use crate::checks::{Attempt, Case, Exam, Want, all_cases, answers, missing_item};
use crate::interface::Interface;
use crate::run::tree::Tree;
use crate::source::{Part, Place, Survey};
use anyhow::Result;
use std::collections::{BTreeSet, HashMap};

/// The most calls of a tree that are looked up among the cases.
const MOST_ASKED: usize = 200;

struct WrongCall {
    node: usize,
    /// Whether every call that it made is known to be right.
    has_right_calls: bool,
    /// Whether the solution answers it with no smaller call, or hardly any.
    is_smallest: bool,
    /// An item that its answer lacks, if that is all that is wrong with it.
    missing_item: Option<String>,
}

pub fn clue(
    exam: &mut Exam,
    survey: &Survey,
    attempt: &Attempt,
    tree: &Tree,
    ran: &BTreeSet<Place>,
) -> Result<Clue> {
    if attempt.case.function.driver.is_some() {
        let last = tree.nodes.iter().rposition(|node| node.depth == 0);
        return Ok(Clue::on(last.and_then(|node| tree.left_at(node))));
    }
    let wrong = innermost_wrong_call(exam, &attempt.case, tree)?;
    let interface = &exam.exercise.interface;
    let passed_on = |&node: &usize| passed_on_from(tree, node, interface, wrong.has_right_calls);
    let chain: Vec<usize> = std::iter::successors(Some(wrong.node), passed_on).collect();
    if let Some(clue) = lost_item(survey, tree, interface, &wrong, &chain) {
        return Ok(clue);
    }
    let source = chain[chain.len() - 1];
    let (place, label) = (tree.left_at(source), tree.label_within(wrong.node, 40));
    let is_leaf = tree.nodes[wrong.node].children.is_empty();
    // Any line may print, so the last that ran need not be where the answer came from.
    let is_proved = !attempt.case.function.prints
        && place.as_ref().is_some_and(|place| {
            wrong.has_right_calls && is_all_its_work(survey, place, is_leaf, ran)
                || is_a_lone_base_case(survey, tree, source, place)
        });
    let mut why = match (wrong.has_right_calls, is_leaf) {
        (true, true) => format!("`{label}` breaks its promise, and makes no other call."),
        (true, false) => {
            format!("`{label}` breaks its promise, though every call that it makes keeps its own.")
        }
        (false, _) if is_proved => {
            format!("`{label}` breaks its promise, and makes no smaller call.")
        }
        (false, _) => String::new(),
    };
    if is_proved {
        why += " This line gives its answer.";
    }
    let part = place.as_ref().and_then(|place| survey.line(place).part);
    let is_deep_in_a_helper =
        chain.len() > 1 && tree.call(source).is_some_and(|call| call.nesting > 0);
    let clue = Clue {
        notes: vec![(wrong.node, "breaks its promise".to_owned())],
        // Whether the smaller call was asked the right thing, or its answer misused, is not known.
        part: part.filter(|part| *part == Part::BaseCase && wrong.is_smallest),
        why,
        is_vague: is_deep_in_a_helper || tree.value(source).is_none(),
        place,
        ..Clue::default()
    };
    Ok(if is_proved { clue.proved() } else { clue })
}

/// `chain` is the wrong call, and each call inside it whose answer is only handed on.
fn lost_item(
    survey: &Survey,
    tree: &Tree,
    interface: &Interface,
    wrong: &WrongCall,
    chain: &[usize],
) -> Option<Clue> {
    let item = wrong.missing_item.as_ref()?;
    match *chain {
        [alone] if wrong.has_right_calls => values::lost_item(survey, tree, alone, true, item),
        [_, helper, ..] if interface.find(&tree.function(helper)?.name).is_none() => {
            values::lost_item(survey, tree, helper, false, item)
        }
        _ => None,
    }
}

/// Whether the whole run is calls that hand a job on, down to a base case that answers with no variable.
fn is_a_lone_base_case(survey: &Survey, tree: &Tree, source: usize, place: &Place) -> bool {
    let line = survey.line(place);
    tree.nodes.len() == tree.nodes[source].depth + 1
        && tree
            .call(source)
            .is_some_and(|call| call.nesting == 0 && call.value.is_some())
        && line.part == Some(Part::BaseCase)
        && line.hands_on.is_empty()
}

/// Goes down from the failing call for as long as one of a call's own calls is wrong.
fn innermost_wrong_call(exam: &mut Exam, failing: &Case, tree: &Tree) -> Result<WrongCall> {
    let recorded = all_cases(exam)?
        .into_iter()
        .filter(|case| matches!(case.want, Want::Answer(_)));
    let cases: HashMap<_, _> = recorded.map(|case| (case.call.clone(), case)).collect();
    let stand_in = traced_call::stand_in(exam.exercise, failing, tree);
    let (mut node, mut room, mut case) = (0, MOST_ASKED, failing);
    loop {
        let children = &tree.nodes[node].children;
        let case_at = |child| {
            cases.get(&traced_call::call(
                exam.exercise,
                failing,
                tree,
                child,
                stand_in,
            )?)
        };
        let asked: Vec<_> = children
            .iter()
            .take(room)
            .map(|&child| case_at(child))
            .collect();
        let mut are_right = Vec::new();
        for (&child, case) in children.iter().zip(&asked) {
            are_right.push(match case {
                Some(case) => is_right(exam, case, tree, child)?,
                None => None,
            });
        }
        room -= are_right.len();
        match are_right
            .iter()
            .position(|is_right| *is_right == Some(false))
        {
            Some(at) => (node, case) = (children[at], asked[at].unwrap_or(case)),
            None => {
                let known = are_right.iter().flatten().count();
                let has_right_calls = !tree.is_cut_short && known == children.len();
                return Ok(WrongCall {
                    node,
                    has_right_calls,
                    is_smallest: case.is_near_the_base(),
                    missing_item: traced_call::answer(exam.exercise, &case.function, tree, node)
                        .and_then(|got| missing_item(exam.exercise, case, &got)),
                });
            }
        }
    }
}

/// The call whose answer this one only hands on. Where the smaller calls are right, only a helper's counts.
fn passed_on_from(
    tree: &Tree,
    node: usize,
    interface: &Interface,
    has_right_calls: bool,
) -> Option<usize> {
    let (call, children) = (tree.call(node)?, &tree.nodes[node].children);
    let mut made_there = children
        .iter()
        .filter(|child| tree.nodes[**child].place == call.left_at);
    // Of the calls on one line, the last is given what the others answer.
    let &only = made_there.next_back()?;
    let (inner, is_helper) = (
        tree.call(only)?,
        interface.find(&tree.function(only)?.name).is_none(),
    );
    let is_whole_job = is_helper && inner.nesting == 0 && children.len() == 1;
    let is_passed_on = inner.value == call.value && (is_helper || !has_right_calls);
    (is_passed_on || is_whole_job).then_some(only)
}

/// Whether no other line can have had a share in the answer that this one gave.
fn is_all_its_work(survey: &Survey, place: &Place, is_leaf: bool, ran: &BTreeSet<Place>) -> bool {
    let Some(function) = survey.function_at(place) else {
        return false;
    };
    let is_base_case = is_leaf && survey.line(place).part == Some(Part::BaseCase);
    let has_a_share = |earlier: Place| {
        let line = survey.line(&earlier);
        match line.part {
            _ if !ran.contains(&earlier) => false,
            Some(Part::BaseCase) => false,
            Some(Part::SmallerCall) if !is_base_case => true,
            _ => line.works,
        }
    };
    let earlier = (1..place.line).rev().map(|line| Place {
        file: place.file.clone(),
        line,
    });
    let mut earlier = earlier.take_while(|place| survey.function_at(place) == Some(function));
    !earlier.any(has_a_share)
}

/// Whether a traced call of this case kept its promise, if that can be told.
fn is_right(exam: &mut Exam, case: &Case, tree: &Tree, node: usize) -> Result<Option<bool>> {
    let Want::Answer(recorded) = &case.want else {
        return Ok(None);
    };
    let function = &case.function;
    // A trace holds neither a function nor all that was printed, so such a call is made again by itself.
    let is_hidden = function.prints
        || function.applied > 0
        || function.kinds().any(|kind| kind.function().is_some());
    let answer = match is_hidden {
        true => exam
            .caller
            .run(&case.call, u64::MAX)
            .ok()
            .and_then(|answer| answers::bytes(&case.call, &answer)),
        false => traced_call::answer(exam.exercise, function, tree, node),
    };
    let wrong = answer.map(|answer| exam.judge.wrong_value(case, recorded, &answer));
    Ok(wrong.transpose()?.map(|failure| failure.is_none()))
}
