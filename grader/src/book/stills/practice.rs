//! The stills of the figures in which the reader builds a recursion, drills, or works a problem.

use super::layout::note;
use crate::book::options::Options;
use crate::catalogue::problems;
use anyhow::{Context, Result};

/// Each puzzle of `theme/shared/build-puzzles.js`, with the functions that the reader builds in it.
const PUZZLES: [(&str, &[&str]); 8] = [
    ("ruler", &["ruler(n, out)"]),
    ("solve", &["solve(tower, n, from, to, spare)"]),
    ("adjacent", &["solve(tower, n, from, to)"]),
    (
        "cyclic",
        &["one_step(tower, n, from)", "two_steps(tower, n, from)"],
    ),
    ("find", &["find(sorted, wanted)"]),
    ("in_order", &["in_order(tree)"]),
    ("subsets", &["subsets(items)"]),
    ("ways_to_climb", &["ways(n, memo)"]),
];

/// Functions with empty bodies, which do not even say how many lines are needed.
pub fn build(options: &mut Options) -> Result<String> {
    let functions = options.choice("of", &PUZZLES)?;
    let functions = functions.context("`of=` must name the puzzle")?;
    let empty = |function| format!("<samp>fn {function} {{</samp><div></div><samp>}}</samp>");
    let functions: Vec<String> = functions.iter().map(empty).collect();
    let advice = note("On paper: write the body, and try it by hand on the three smallest cases.");
    Ok(format!(
        r#"<div class="st-build">{}</div>{advice}"#,
        functions.join("<br>")
    ))
}

pub fn drills(_: &mut Options) -> Result<String> {
    Ok(note(
        "On paper: choose any recursive function in this book, and a small argument. Work out what the call \
         returns, how many calls it makes, and how many are on the stack at once. Then check your answers \
         with <code>hanoi trace</code>.",
    ))
}

pub fn problems(_: &mut Options) -> Result<String> {
    let topic = |topic: &str| {
        let own = problems::ALL
            .iter()
            .filter(|problem| problem.topic == topic);
        let ids = own.map(|problem| format!("<code>{}</code>", problem.id));
        let ids = Vec::from_iter(ids).join(", ");
        format!("<dt>{topic}</dt><dd>{ids}</dd>")
    };
    let topics: String = problems::topics().map(topic).collect();
    let advice = note(
        "In your workspace, <code>hanoi practice</code> sets the next problem, and \
         <code>hanoi practice gcd</code> the one that you name.",
    );
    Ok(format!(r#"<dl class="st-problems">{topics}</dl>{advice}"#))
}

pub fn tracer(_: &mut Options) -> Result<String> {
    Ok(note(
        "Save the code in a file, and run <code>hanoi trace FILE.py \"fib(4)\" --html</code> with a call of \
         your own. That writes a page which steps through the calls.",
    ))
}
