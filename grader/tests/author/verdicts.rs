//! Right answers pass, wrong ones fail, and what the grader cannot settle waits.
//!
//! Each file of `answers/` is a solution, and then answers to it. A line such as `// == passes` or
//! `// == waits: negative numbers` begins each. The verdicts are model-labelled.

use crate::author::{Desk, support};
use hanoi::catalogue;
use hanoi::runner::{Conditions, Toolchain, Tools};
use hanoi_engine::checks::Status;
use hanoi_engine::course;
use hanoi_engine::course::Graded;
use std::path::Path;
use std::{fs, thread};

/// The solution, and each later part with its heading.
pub fn parts(id: &str) -> (String, Vec<(String, String)>) {
    let path = format!(
        "{}/tests/author/answers/{id}.rs",
        env!("CARGO_MANIFEST_DIR")
    );
    let text = fs::read_to_string(path).unwrap();
    let mut parts = text.split("\n// == ");
    let solution = parts.next().unwrap().to_owned();
    let parts = parts.map(|part| part.split_once('\n').unwrap());
    (
        solution,
        parts
            .map(|(heading, code)| (heading.to_owned(), code.to_owned()))
            .collect(),
    )
}

fn is_as_labelled(graded: &Graded, label: &str) -> bool {
    match label.strip_prefix("waits: ") {
        Some(why) => graded.doubts.iter().any(|doubt| doubt.contains(why)),
        None if label == "passes" => graded.status == Status::Pass && graded.doubts.is_empty(),
        None => label == "fails" && graded.status == Status::Fail && graded.doubts.is_empty(),
    }
}

fn holds(id: &str, seeds: u64) {
    let (desk, (solution, mut answers)) = (Desk::new(), parts(id));
    let settings = answers
        .iter()
        .position(|(heading, _)| heading == "settings");
    let settings = settings.map_or(String::new(), |at| answers.remove(at).1.replace("// ", ""));
    desk.put(&format!("{id}/src/lib.rs"), solution)
        .put(&format!("{id}/exercise.toml"), settings);
    let wrong = with_a_large_stack(|| misjudged(&desk.path(id), &answers, seeds));
    assert!(
        !answers.is_empty() && wrong.is_empty(),
        "{}",
        wrong.join("\n")
    );
}

/// A test's own thread has too little stack for a long linked list.
pub fn with_a_large_stack<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    let large = thread::Builder::new().stack_size(8 << 20);
    thread::scope(|scope| large.spawn_scoped(scope, job).unwrap().join().unwrap())
}

/// An account of each answer that does not fare as its label says.
pub fn misjudged(folder: &Path, answers: &[(String, String)], seeds: u64) -> Vec<String> {
    let exercise = catalogue::open(folder).unwrap().remove(0);
    let usual = Conditions::own_work(Tools::Rust(
        Toolchain::find_with_cache(&support::cache()).unwrap(),
    ));
    let mut wrong = Vec::new();
    for seed in 1..=seeds {
        let conditions = Conditions {
            seed,
            ..usual.clone()
        };
        for (label, code) in answers {
            let work = hanoi_rust::work(code);
            if !is_as_labelled(
                &course::marks_only(&exercise, &work, &conditions).unwrap(),
                label,
            ) {
                let graded = course::grade(&exercise, &work, &conditions).unwrap();
                let failure = graded
                    .failure
                    .map(|failure| (failure.case, failure.message));
                wrong.push(format!(
                    "{}, seed {seed}, not `{label}`: {failure:?} {:?}\n{code}",
                    exercise.id, graded.doubts
                ));
            }
        }
    }
    wrong
}

macro_rules! exercises {
    ($($id:ident)*) => {$(
        #[test]
        fn $id() {
            let seeds = std::env::var("HANOI_TEST_SEEDS").map_or(1, |count| count.parse().unwrap());
            holds(stringify!($id), seeds);
        }
    )*};
}

exercises! {
    balanced bisect cheapest choose collatz commas count_change det dot factorial factors flood_fill gcd has index_from josephus kth
    largest lcs leaves merge_lists ordered palindrome paths perms power reaches reverse_range roman search stairs stray_semicolon
    subsets sum to_base triangle word_grid counted_tree fraction longest_word subset_sum groups compose root stars last_link
    derived_bag collected_bag checked_bag generic_pile
}

/// Chance alone seldom draws a word that the grid spells.
#[test]
fn a_rare_answer_is_tested_well_whatever_the_seed() {
    holds("word_grid", 4);
}
