//! Every edit can be made in any valid Rust, alone or behind a switch with all the others.

use crate::Rust;
use crate::files::{ROOT, work};
use crate::parsing::parse_file;
use hanoi_engine::edits::{survey, survey_beside};
use hanoi_engine::source::{Family, Sources};
use std::collections::HashSet;

/// Each stands in a function of `n: u32`, `values: &[u32]` and `out: &mut Vec<u32>`. An `@@` takes more of them.
const STATEMENTS: [&str; 30] = [
    ";",
    "out.push(n);;",
    "if n == 0 { return 0;; };",
    "if let [a, middle @ .., last] = values { @@ walk(a + last, middle, out); }",
    "let ends = if let [a, middle @ .., last] = values { a + last + walk(n, middle, out) } else { 0 };",
    "let is_even = matches!(values, [a, .., last] if a == last) && if let [_, rest @ ..] = values { rest.len() > 1 } else { n > 2 };",
    "match values { [] | [_] => { @@ } [0, rest @ ..] => return walk(n - 1, rest, out), [.., last] if *last > n => (), _ => {} }",
    "match (n, values.len()) { (0, _) | (_, 0) => return 1, (1..=3, 2) => { @@ } (.., 5) => {} _ => out.clear() }",
    "let [first, rest @ ..] = values else { @@ return n; };",
    "let Some(&last) = values.last() else { return 0 };",
    "'outer: for at in 0..n { 'inner: loop { @@ if at > 2 { continue 'outer } break 'inner; } }",
    "let found = 'search: { if n < 2 { break 'search 1; } @@ n - 2 };",
    "while let Some(top) = out.pop() { @@ if top == n { break } }",
    "let copy = vec![n; 3]; let both = vec![n - 1, walk(n / 2, &values[1..], out)];",
    "println!(\"{} é\", n + 1); assert!(n < 100, \"日本\");",
    "macro_rules! twice { ($x:expr) => { $x * 2 }; } let more = twice!(n);",
    "let add = |more: u32| -> u32 { more + n }; let total: u32 = values.iter().map(|&x| add(x) + 1).sum();",
    "let all = values.iter().enumerate().fold(0, |sum, (at, value)| { sum + at as u32 * value });",
    "struct Pair(u32, u32); impl Pair { fn sum(&self) -> u32 { self.0 + self.1 } }; let sum = Pair(n, 1).sum();",
    "fn inner<T: Copy>(all: &[T]) -> usize { if all.is_empty() { 0 } else { 1 + inner(&all[1..]) } };",
    "let (mut low, high); (low, high) = (0, n); low += high / 2; _ = low;",
    "let whole = &values[..]; let open = ..; let unit = (); let nothing = [0u32; 0];",
    "if let Some(x) = values.first() && *x > n { @@ } else if n > 1 { out.push(walk(n - 1, values, &mut Vec::new())) }",
    "unsafe { @@ } { #[allow(unused)] let r#type = const { 1 + 2 }; }",
    "let wide: u64 = 1; let power = 2 ^ n - 1; if !values.contains(&n) && n as usize > 1 { @@ n.min(power); }",
    "out.push(n); walk(n - 1, values, out); if n == 1 {}",
    "fn find(all: &[u32], half: usize) -> Option<usize> { if half == 0 { return None } find(&all[half..], half / 2) }",
    "while n > 1 { walk(2 * (n - 1), values); walk(n + n / 2, values, out) }",
    "fn twice(step: impl Fn(u32) -> u32, n: u32) -> u32 { step(n + 1) }",
    "fn solve(tower: &mut Tower, from: Peg, to: Peg) { solve(tower, to, Peg::A);; tower.move_disk(from, to); }",
];

fn statements(random: &mut fastrand::Rng, depth: usize) -> String {
    let count = random.usize(..=depth);
    let one = |_| {
        let statement = STATEMENTS[random.usize(..STATEMENTS.len())];
        statement.replace("@@", &statements(random, depth - 1)) + [" ", "\n"][random.usize(..2)]
    };
    (0..count).map(one).collect()
}

/// The function whose body begins with these statements.
fn program(statements: &str) -> Sources {
    let heading = "pub fn walk(n: u32, values: &[u32], out: &mut Vec<u32>) -> u32";
    let text = format!("{heading} {{\n{statements} n + walk(n - 1, values, out) }}");
    assert!(parse_file(&text).is_some(), "{text}");
    work(&text).sources
}

fn is_well_formed(edited: &Sources) -> bool {
    edited[ROOT].parse::<proc_macro2::TokenStream>().is_ok()
}

#[test]
fn every_family_of_edits_leaves_any_program_well_formed() {
    let (mut random, mut spliced) = (fastrand::Rng::with_seed(1), HashSet::new());
    for turn in 0..2 * STATEMENTS.len() {
        let first = STATEMENTS[turn % STATEMENTS.len()].replace("@@", "");
        let rest = statements(&mut random, 2 * (turn / STATEMENTS.len()));
        let sources = program(&format!("{first}\n{rest}"));
        let text = &sources[ROOT];
        let solution =
            program("if n == 0 { return 2; } if n == 7 { return 2 * walk(n / 2, values, out); }");
        let survey = survey_beside(&Rust, &sources, &solution).expect(text);
        let all = (0..survey.edits.len()).collect();
        let compile = |switched: &Sources| Ok(Ok(syn::parse_file(&switched[ROOT]).is_ok()));
        let built = super::build(&survey, &sources, all, compile).unwrap();
        assert!(matches!(built, Some((true, _))), "{text}");
        for edit in &survey.edits {
            assert!(
                is_well_formed(&edit.apply(&sources)),
                "{}\n{text}",
                edit.words
            );
            spliced.insert(edit.family);
        }
    }
    let missed: Vec<_> = Family::ALL
        .iter()
        .filter(|family| !spliced.contains(family))
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_call_below_the_deepest_tree_still_counts_as_recursion() {
    let sum = format!(
        "fn deep(n: u32) -> u32 {{ deep(n){} }}",
        " + 1".repeat(1_000)
    );
    let sources = work(&sum).sources;
    assert!(survey(&Rust, &sources).unwrap().is_recursive("deep"));
}
