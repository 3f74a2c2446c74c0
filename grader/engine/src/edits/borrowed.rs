//! The edits that put code from elsewhere into the work. What is the solution's only shows where a fault is, and is never shown.

use super::gaps::{Gaps, gap};
use super::lender::Lender;
use super::rewrite::{self, in_place_of};
use super::spot::{Spot, Vicinity};
use crate::source::{
    Block, Construct, Edit, EditSite, Expr, ExprKind, Family, Part, RoughType, Usage, names_a_memo,
    words,
};

/// The costs of an expression, of a base case or another statement, and of a pair.
pub const OF_AN_EXPRESSION: u8 = 6;
const OF_A_STATEMENT: u8 = 7;
const OF_A_PAIR: u8 = 8;
const MOST_REUSED: usize = 5;
/// In bytes.
const LONGEST: usize = 300;
/// Pairs are made of at most this many edits from each side.
const MOST_PAIRED: usize = 8;

/// A borrowed edit, and whether it may be one of a pair.
pub struct Loan {
    pub edit: Edit,
    side: Option<Side>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Base,
    Step,
}

pub fn at(spot: Spot, here: &Vicinity, lender: &Lender) -> Vec<Loan> {
    match spot {
        Spot::Whole { value, usage } => for_an_expression(value, usage, here, lender),
        Spot::Statement {
            statement,
            is_last: true,
        } => for_a_last_statement(statement, here, lender),
        Spot::Start { base_test } if here.leads_to_recursion => base_cases(base_test, here, lender),
        Spot::Block { block, usage } => match Gaps::of(block, usage, here) {
            Some(gaps) => missing_steps(&gaps, here, lender),
            None => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// A piece of an expression is replaced by another piece of its own function.
pub fn reused(spot: Spot, here: &Vicinity, itself: &Lender) -> Vec<Edit> {
    let Spot::Term(term) = spot else {
        return Vec::new();
    };
    let own = term.value;
    let is_an_operation =
        |value: &Expr| matches!(value.kind, ExprKind::Binary(_) | ExprKind::Call(_));
    let fits = |value: &&Expr| {
        let is_simple = !value
            .descendants()
            .any(|part| part.has_blocks() || part.jumps());
        let is_like =
            value.gives_a_value() && own.gives_a_value() && value.rough.may_be(&own.rough);
        // A smaller call is the likeliest thing to be missing from an answer.
        let suits = here.recurses(value.span) == (term.is_whole() && term.usage == Usage::Returned);
        is_an_operation(value) && is_simple && is_like && suits && !value.span.holds(own.span)
    };
    if !term.may_be_computed() || matches!(own.kind, ExprKind::Group(_)) {
        return Vec::new();
    }
    let pieces = itself.routine.expressions().filter(fits);
    let codes = pieces.filter_map(|value| itself.lend(value, here));
    let rewrites = codes
        .take(MOST_REUSED)
        .map(|code| in_place_of(own, code, 5));
    rewrite::edits(Family::Reused, rewrites.collect(), term, here)
}

fn loan(site: EditSite, code: String, side: Option<Side>, here: &Vicinity) -> Loan {
    let edit = Edit {
        is_risky: true,
        ..here.edit(
            Family::Borrowed,
            OF_AN_EXPRESSION,
            String::new(),
            site,
            code,
        )
    };
    Loan { edit, side }
}

fn recurses(value: &Expr, lender: &Lender) -> bool {
    let mut calls = lender.routine.calls();
    calls.any(|(callee, span)| lender.routine.may_be(callee) && value.span.holds(span))
}

/// The expressions that a block gives as its function's answer.
fn answers(block: &Block) -> Vec<&Expr> {
    fn of_value(value: &Expr) -> Vec<&Expr> {
        match &value.kind {
            ExprKind::If(branching) => {
                let otherwise = branching
                    .otherwise
                    .iter()
                    .flat_map(|branch| of_value(branch));
                last(&branching.then).into_iter().chain(otherwise).collect()
            }
            ExprKind::Match { arms, .. } => {
                arms.iter().flat_map(|arm| of_value(&arm.body)).collect()
            }
            ExprKind::Block(block) => last(block),
            _ if value.has_blocks() || value.jumps() => Vec::new(),
            _ => vec![value],
        }
    }
    fn last(block: &Block) -> Vec<&Expr> {
        let value = block.statements.last().filter(|_| block.ends_in_value);
        value.map_or(Vec::new(), of_value)
    }
    let all = block.statements.iter().flat_map(Expr::descendants);
    let returned = all.flat_map(|value| match &value.kind {
        ExprKind::Return(Some(value)) => of_value(value),
        _ => Vec::new(),
    });
    returned.chain(last(block)).collect()
}

/// Which side of a pair it is to give this answer here.
fn side_of(answer: &Expr, here: &Vicinity, lender: &Lender) -> Option<Side> {
    match (here.part == Some(Part::BaseCase), recurses(answer, lender)) {
        (true, false) => Some(Side::Base),
        (false, true) => Some(Side::Step),
        _ => None,
    }
}

fn for_an_expression(own: &Expr, usage: Usage, here: &Vicinity, lender: &Lender) -> Vec<Loan> {
    let answers = answers(&lender.routine.body);
    let fits = |value: &&Expr| {
        let is_statement =
            matches!(value.kind, ExprKind::Let { .. }) || value.has_blocks() || value.jumps();
        let acts = matches!(
            value.kind,
            ExprKind::Call(_) | ExprKind::Assign(_) | ExprKind::Opaque { .. }
        );
        let suits = match usage {
            Usage::Statement => acts && (value.rough == own.rough || !value.gives_a_value()),
            _ => !matches!(value.kind, ExprKind::Assign(_)) && value.rough.may_be(&own.rough),
        };
        !is_statement && suits && value.span.bytes().len() <= LONGEST
    };
    let is_answer = |value: &Expr| {
        usage == Usage::Returned && answers.iter().any(|answer| answer.span == value.span)
    };
    let lent = lender
        .routine
        .expressions()
        .filter(|value| is_answer(value) || fits(value));
    let site = EditSite {
        span: own.span,
        usage,
    };
    // To replace a variable in which the answer has been gathered would throw away all that the function has done.
    let holder = here.text(own.span);
    let is_held = matches!(own.kind, ExprKind::Name(_))
        && usage == Usage::Returned
        && (here.is_local(holder) || lender.routine.name != here.routine.name);
    let of_value = |value| {
        let code = lender
            .lend(value, here)
            .filter(|code| !is_held || words(code).any(|word| word == holder))?;
        let side = side_of(value, here, lender).filter(|_| is_answer(value));
        Some(loan(site, code, side, here))
    };
    lent.filter_map(of_value).collect()
}

/// A block that ends without giving an answer gives one of the solution's.
fn for_a_last_statement(statement: &Expr, here: &Vicinity, lender: &Lender) -> Vec<Loan> {
    if here.returns == RoughType::UNIT || matches!(statement.kind, ExprKind::Return(Some(_))) {
        return Vec::new();
    }
    let of_answer = |answer| {
        let code = here.spell(Construct::Return(&lender.lend(answer, here)?));
        Some(loan(
            EditSite::of(statement),
            code,
            side_of(answer, here, lender),
            here,
        ))
    };
    answers(&lender.routine.body)
        .into_iter()
        .filter_map(of_answer)
        .collect()
}

/// Each plain statement of the solution's that the function does not have, in each gap of a block.
fn missing_steps(gaps: &Gaps, here: &Vicinity, lender: &Lender) -> Vec<Loan> {
    let is_a_step = |value: &&Expr| {
        matches!(value.kind, ExprKind::Assign(_))
            || value.purpose().is_some() && !value.gives_a_value()
    };
    let steps = lender
        .routine
        .expressions()
        .filter(is_a_step)
        .filter_map(|step| lender.lend(step, here));
    let mut loans = Vec::new();
    for step in steps.filter(|step| !here.text(here.routine.body.inside).contains(step)) {
        for (at, site) in gaps.sites.iter().enumerate() {
            let beside = gaps.block.statements.get(at.saturating_sub(1));
            let mut loan = loan(*site, here.spell(Construct::Statement(&step)), None, here);
            loan.edit = Edit {
                cost: OF_A_STATEMENT,
                statement: beside.map_or(here.statement, |beside| beside.span.line),
                part: None,
                adds: true,
                ..loan.edit
            };
            loans.push(loan);
        }
    }
    loans
}

/// Each of the solution's branches that only gives an answer with no smaller call, put first in the function.
fn base_cases(base_test: Option<u32>, here: &Vicinity, lender: &Lender) -> Vec<Loan> {
    let of_branch = |value: &Expr| {
        let ExprKind::If(branching) = &value.kind else {
            return None;
        };
        let [only] = &branching.then.statements[..] else {
            return None;
        };
        let answer = match (&only.kind, answers(&branching.then).pop()) {
            (ExprKind::Return(None), _) => String::new(),
            (_, answer) => lender.lend(answer.filter(|answer| !recurses(answer, lender))?, here)?,
        };
        let test = &lender.lend(&branching.test, here)?;
        let code = here.spell(Construct::If {
            test,
            statement: &here.spell(Construct::Statement(
                &here.spell(Construct::Return(&answer)),
            )),
        });
        let (body, first) = (
            &here.routine.body,
            here.routine.body.statements.first()?.span.line,
        );
        let mut loan = loan(gap(body, 0, here), code, Some(Side::Base), here);
        loan.edit = Edit {
            cost: OF_A_STATEMENT,
            statement: first,
            part: (!names_a_memo(test)).then_some(Part::BaseCase),
            adds: true,
            ..loan.edit
        }
        .on_line(base_test.unwrap_or(first));
        Some(loan)
    };
    lender.routine.expressions().filter_map(of_branch).collect()
}

/// Each edit of a base case with each edit of a step. A pair is reported as its first.
pub fn pairs(loans: &[Loan]) -> Vec<Edit> {
    let on = |side| {
        loans
            .iter()
            .filter(move |loan| loan.side == Some(side))
            .take(MOST_PAIRED)
    };
    let both =
        on(Side::Base).flat_map(|base| on(Side::Step).map(move |step| (&base.edit, &step.edit)));
    let pair = |(base, step): (&Edit, &Edit)| Edit {
        family: Family::BorrowedPair,
        cost: OF_A_PAIR + u8::from(base.adds),
        statement: base.statement.min(step.statement),
        changes: [&base.changes[..], &step.changes].concat(),
        ..base.clone()
    };
    both.map(pair).collect()
}
