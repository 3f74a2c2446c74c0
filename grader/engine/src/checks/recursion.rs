//! Requires or forbids recursion. When in doubt, the work passes with a remark.

use super::case::{Attempt, Want};
use super::exam::Exam;
use super::failure::Failure;
use super::nesting::{Nesting, TRACEABLE, is_another, name_of, observe, telling};
use super::outcome::{Checked, NotPassed};
use super::table;
use crate::exercise::{Check, CheckKind, Effort, Recursion};
use crate::interface::Signature;
use crate::run::Call;
use crate::run::tree::Tree;
use crate::source::Map;
use crate::topic::FailureKind;
use crate::wire::Answer;

/// The steps of about 250 moves.
const BRIEF: u64 = 2_500;

/// Requires the kind of solution that the check asks for, of a function whose cases were all right.
pub fn check(exam: &mut Exam, check: &Check, function: &Signature, tried: &[Attempt]) -> Checked {
    let is_usual = exam.recording.recursive.contains(&function.name);
    let wanted = check.settings.recursion.unwrap_or(if is_usual {
        Recursion::Required
    } else {
        Recursion::Allowed
    });
    if wanted == Recursion::Allowed && !check.settings.own_work {
        return Ok(());
    }
    let Some((small, large)) = calls_to_trace(check, tried, exam.caller.program()?.map()) else {
        return Ok(());
    };
    let (_, lesser) = exam.caller.trace(small, u64::MAX)?;
    let (answer, tree) = exam.caller.trace(large, u64::MAX)?;
    let nesting = observe(function, [&lesser, &tree], exam.caller.program()?.map());
    let run = LargerTrace {
        function,
        call: large,
        answer,
        tree,
    };
    match wanted {
        Recursion::Required => {
            let nesting = with_smaller_calls_cut(exam, nesting, [small, large], tried)?;
            required(exam, nesting, &run)?;
            table::check(exam, function)?;
        }
        Recursion::Forbidden => forbidden(exam, nesting, &run)?,
        Recursion::Preferred => preferred(exam, nesting, &run),
        Recursion::Allowed => {}
    }
    if check.settings.own_work {
        own_work(exam, &run)
    } else {
        Ok(())
    }
}

/// A small call and a larger one, whose traces will show whether recursion grows with the problem.
fn calls_to_trace<'a>(
    check: &Check,
    tried: &'a [Attempt],
    map: &Map,
) -> Option<(&'a Call, &'a Call)> {
    // A tower is traced at the largest size that is brief, but well above the smallest.
    let size = |attempt: &Attempt| u64::from(attempt.case.size.unwrap_or_default());
    let brief = tried.iter().filter(|attempt| attempt.case.steps() <= BRIEF);
    let least = tried.iter().map(size).filter(|size| *size > 0).min();
    let enough = brief.map(size).max().max(least.map(|least| least + 4));
    let own = |attempt: &Attempt| attempt.answer.counts.effort();
    let solutions = |attempt: &Attempt| match &attempt.case.want {
        Want::Answer(recorded) => recorded.effort,
        _ => Effort {
            steps: size(attempt),
            calls: 0,
            depth: size(attempt).min(enough.unwrap_or_default()),
        },
    };
    let by = |effort: &dyn Fn(&Attempt) -> Effort| {
        let efforts: Vec<_> = tried
            .iter()
            .map(|attempt| (&attempt.case.call, effort(attempt)))
            .collect();
        telling(&efforts)
    };
    let by_size = || {
        let small = tried.get(tried.len().min(4) / 2)?;
        let large = tried
            .iter()
            .rfind(|attempt| own(attempt).steps <= TRACEABLE);
        Some((&small.case.call, &large.or(tried.first())?.case.call))
    };
    // A memo in a `static` makes every call after the first look shallow.
    let trusts_counts = !map.has_globals && check.settings.kind != CheckKind::Tower;
    // Recursion that the counts cannot see shows where the solution's does, or else as the cases grow.
    by(&own)
        .filter(|_| trusts_counts)
        .or_else(|| by(&solutions))
        .or_else(by_size)
}

/// Cuts the smaller calls out. Recursion has no part in answers that are still right without it, for no more work.
fn with_smaller_calls_cut(
    exam: &mut Exam,
    seen: Nesting,
    shown: [&Call; 2],
    tried: &[Attempt],
) -> Checked<Nesting> {
    let (Nesting::Recursive(node) | Nesting::Doubtful(node)) = seen else {
        return Ok(seen);
    };
    let recursed = tried
        .iter()
        .filter(|attempt| attempt.answer.counts.recursive_calls > 0);
    let mut recursed: Vec<&Attempt> = recursed.collect();
    recursed.sort_by_key(|attempt| attempt.case.call != *shown[1]);
    let Some(function) = recursed.first().map(|attempt| &attempt.case.function) else {
        return Ok(seen);
    };
    // A `static` may have saved the earlier run some of its work.
    let has_memory = exam.caller.program()?.map().has_globals;
    for Attempt { case, answer, .. } in recursed {
        let steps = answer.counts.steps + if has_memory { TRACEABLE } else { 0 };
        let (cut, _) = exam.caller.run_cut(&case.call, steps, false)?;
        if !exam.judge.is_right(case, &cut)? {
            // With a tower, a helper that only counts the moves also changes them.
            return Ok(if function.takes_tower() {
                seen
            } else {
                Nesting::Recursive(node)
            });
        }
    }
    // A function whose type has no blank value is not cut, and neither is a closure.
    let (_, lesser) = exam.caller.run_cut(shown[0], u64::MAX, true)?;
    let (_, tree) = exam.caller.run_cut(shown[1], u64::MAX, true)?;
    Ok(
        match observe(function, [&lesser, &tree], exam.caller.program()?.map()) {
            Nesting::Absent => Nesting::Aside(node),
            _ => seen,
        },
    )
}

/// The larger of the two runs.
struct LargerTrace<'a> {
    function: &'a Signature,
    call: &'a Call,
    answer: Answer,
    tree: Tree,
}

impl LargerTrace<'_> {
    /// The function as the student knows it. A driver's name would mean nothing to them.
    fn name(&self) -> &str {
        match self.function.driver {
            Some(_) => name_of(&self.tree, 0),
            None => &self.function.name,
        }
    }

    fn failure(
        &self,
        exam: &mut Exam,
        kind: FailureKind,
        case: String,
        message: String,
        note: Option<(usize, &str)>,
    ) -> Checked {
        let mut failure = Failure {
            case,
            ..Failure::new(kind, message)
        };
        // The line in the function that was asked for: the call of itself, or of the one that recurses.
        let step = note.and_then(|(node, _)| self.tree.path_to(node).get(1).copied());
        let line = step.and_then(|node| self.tree.nodes[node].place.clone());
        failure.place = line.or_else(|| exam.caller.declaration(self.name()));
        let note = note.map(|(node, note)| (node, note.to_owned()));
        let none = Tree::default();
        failure.set_scene(
            self.call,
            &self.answer,
            if note.is_some() { &self.tree } else { &none },
            note.as_slice(),
        );
        Err(NotPassed::placed(failure, &self.function.name))
    }
}

fn required(exam: &mut Exam, nesting: Nesting, run: &LargerTrace) -> Checked {
    let name = run.name();
    let message = match nesting {
        Nesting::Recursive(_) | Nesting::Unguarded => return Ok(()),
        Nesting::Doubtful(_) | Nesting::Trampoline(_) | Nesting::Unknown => {
            exam.log.doubt(format!("The grader cannot tell whether recursion is what finds the answer in `{name}`, and takes it that it is."));
            return Ok(());
        }
        Nesting::Aside(node) | Nesting::Shallow(node) => format!(
            "The answers are right, but recursion is not what finds them. `{}` calls itself, yet no smaller problem is solved that way.",
            name_of(&run.tree, node)
        ),
        Nesting::Absent => "The answers are right, but no function calls itself, and this exercise asks for recursion.".to_owned(),
    };
    let case = format!("`{name}` is not recursive");
    run.failure(exam, FailureKind::NotRecursive, case, message, None)
}

fn preferred(exam: &mut Exam, nesting: Nesting, run: &LargerTrace) {
    if let Nesting::Absent | Nesting::Aside(_) | Nesting::Shallow(_) = nesting {
        exam.log.remark(format!(
            "`{}` finds its answers without recursion. That costs no marks, but try it with recursion too.",
            run.name()
        ));
    }
}

fn forbidden(exam: &mut Exam, nesting: Nesting, run: &LargerTrace) -> Checked {
    let tree = &run.tree;
    let inner = match nesting {
        Nesting::Absent => return Ok(()),
        Nesting::Unknown => {
            exam.log.doubt("Part of this file is hidden from the grader, as code inside a macro is, so it takes it that there is no recursion there.".to_owned());
            return Ok(());
        }
        Nesting::Trampoline(node) => {
            exam.log.remark(format!("`{}` leaves closures that call it again. The call stack does not grow, so that passes.", name_of(tree, node)));
            return Ok(());
        }
        Nesting::Aside(node) => {
            exam.log.remark(format!("`{}` calls itself. That is not what finds the answer, so it passes, but it could be a loop too.", name_of(tree, node)));
            return Ok(());
        }
        Nesting::Recursive(node) | Nesting::Doubtful(node) | Nesting::Shallow(node) => Some(node),
        Nesting::Unguarded => None,
    };
    let name = inner.map_or(run.name(), |node| name_of(tree, node));
    let message = format!(
        "The answers are right, but `{name}` calls itself, and this exercise asks for no recursion."
    );
    let note = inner.map(
        |node| match tree.call(node).is_some_and(|call| call.nesting > 0) {
            true => (node, "runs inside itself"),
            false => (node, "is called by one of its own closures"),
        },
    );
    let case = format!(
        "`{}` uses recursion",
        if run.function.driver.is_some() {
            name
        } else {
            run.name()
        }
    );
    run.failure(exam, FailureKind::Recursive, case, message, note)
}

/// Fails a function whose moves, or whose answer, all come from one call of another of the exercise's.
fn own_work(exam: &mut Exam, run: &LargerTrace) -> Checked {
    let (tree, interface) = (&run.tree, &exam.exercise.interface);
    let does_it_all = |&node: &usize| {
        let value = |node| tree.call(node).map(|call| &call.value);
        is_another(run.function, interface, name_of(tree, node))
            && tree.nodes[node].moves == tree.nodes[0].moves
            && value(node) == value(0)
    };
    let Some(node) = (1..tree.nodes.len()).find(does_it_all) else {
        return same_work(exam, run);
    };
    let (name, other) = (run.name(), name_of(tree, node));
    let message = format!(
        "The answers are right, but `{other}` does all the work, and this exercise asks for a method of its own in each."
    );
    let case = format!("`{name}` only calls `{other}`");
    run.failure(
        exam,
        FailureKind::Borrowed,
        case,
        message,
        Some((node, "does all the work")),
    )
}

/// Doubts a function that runs as many statements as another of the exercise's on the same case, as a copy of it would.
fn same_work(exam: &mut Exam, run: &LargerTrace) -> Checked {
    let is_twin = |Attempt { case, answer, .. }: &&Attempt| {
        case.check.settings.own_work
            && case.function.name != run.function.name
            && case.call.shown == run.call.shown
            && answer.counts.steps == run.answer.counts.steps
    };
    if let Some(twin) = exam.log.attempts.iter().find(is_twin) {
        exam.log.doubt(format!(
            "`{}` takes exactly as many steps as `{}`, so the grader cannot tell whether it has a method of its own.",
            run.name(),
            twin.case.function.name
        ));
    }
    Ok(())
}
