//! Exercises made from solutions alone, set for a class.

use crate::author::{Desk, assert_says, solution};
use serde_json::Value;
use std::process::Command;

/// Each exercise, a right answer in another style, and a slip that makes its solution wrong.
const EXERCISES: [(&str, &str, [&str; 2]); 11] = [
    ("gcd", "pub fn gcd(a: u64, b: u64) -> u64 { if a == 0 || b == 0 { a + b } else if a > b { gcd(a - b, b) } else { gcd(a, b - a) } }", ["{ a }", "{ a as u32 as u64 }"]),
    ("palindrome",
     "pub fn reversed(t: &str) -> String { t.chars().last().map_or(String::new(), |c| format!(\"{c}{}\", reversed(&t[..t.len() - c.len_utf8()]))) }
      pub fn is_palindrome(t: &str) -> bool { reversed(t) == t }", ["first == last &&", "first <= last &&"]),
    ("quick_sort", "pub fn quick_sort(v: &mut [i32]) { if let Some(at) = (0..v.len()).min_by_key(|&i| v[i]) { v.swap(0, at); quick_sort(&mut v[1..]) } }", ["< 2", "< 3"]),
    ("search_tree",
     "pub enum Tree { Node(Box<Tree>, i32, Box<Tree>), Empty }
      pub fn height(t: &Tree) -> u32 { if let Tree::Node(l, _, r) = t { [l, r].map(|it| height(it) + 1).into_iter().max().unwrap() } else { 0 } }
      fn flat(t: &Tree) -> Vec<i32> { if let Tree::Node(l, v, r) = t { [flat(l), vec![*v], flat(r)].concat() } else { vec![] } }
      pub fn is_search_tree(t: &Tree) -> bool { flat(t).is_sorted_by(|a, b| a < b) }", ["within(left, above,", "within(left, None,"]),
    ("binary_search", "pub fn find(s: &[i32], w: i32) -> Option<usize> { if *s.first()? == w { Some(0) } else { Some(find(&s[1..], w)? + 1) } }", ["middle + 1 + find", "middle + find"]),
    ("subsets",
     "pub fn subsets(items: &[u8]) -> Vec<Vec<u8>> { let [first, rest @ ..] = items else { return vec![vec![]] };
      subsets(rest).into_iter().flat_map(|it| [[&[*first][..], &it].concat(), it]).collect() }", ["0..all.len()", "1..all.len()"]),
    ("fibonacci", "pub fn fibonacci(n: u32) -> u64 { if n < 2 { n as u64 } else { fibonacci(n - 1) + fibonacci(n - 2) } }", ["n < 2", "n < 3"]),
    ("brackets",
     "pub fn is_balanced(t: &str) -> bool { let t: String = t.chars().filter(|c| \"()[]\".contains(*c)).collect();
      let less = t.replace(\"()\", \"\").replace(\"[]\", \"\"); t.is_empty() || less != t && is_balanced(&less) }", ["open.pop() != Some(letter)", "open.pop().is_none()"]),
    ("linked",
     "pub struct Node { next: Option<Box<Node>>, value: i64 }
      impl Node { pub fn total(&self) -> i64 { match &self.next { Some(n) => n.total() + self.value, None => self.value } }
      pub fn append(&mut self, value: i64) { if let Some(n) = &mut self.next { return n.append(value) } self.next = Some(Node { value, next: None }.into()) } }", ["map_or(0,", "map_or(1,"]),
    ("flood",
     "pub fn flood(g: &mut Vec<Vec<bool>>, (r, c): (usize, usize)) -> u32 { if r >= g.len() || c >= g[r].len() || !g[r][c] { return 0 } g[r][c] = false;
      1 + flood(g, (r, c + 1)) + flood(g, (r + 1, c)) + if r > 0 { flood(g, (r - 1, c)) } else { 0 } + if c > 0 { flood(g, (r, c - 1)) } else { 0 } }", ["(row, column + 1)", "(row + 1, column + 1)"]),
    ("long_way",
     "use hanoi_kit::*; pub fn the_long_way(t: &mut Tower, n: u32, a: Peg, b: Peg, _: Peg) { let c = Peg::third(a, b); if n == 0 { return }
      for (x, y, p, q) in [(a, b, a, c), (b, a, c, b)] { the_long_way(t, n - 1, x, y, c); t.move_disk(p, q) } the_long_way(t, n - 1, a, b, c) }", ["n > 0", "n > 1"]),
];

pub const JUDGE: &str =
    "pub fn find(sorted: &[i32], wanted: i32, answer: Option<usize>) -> Result<(), String> {
    match answer {
        Some(at) if sorted[at] != wanted => Err(format!(\"index {at} holds {}\", sorted[at])),
        None if sorted.contains(&wanted) => Err(\"the value is there\".to_owned()),
        _ => Ok(()),
    }
}";

#[test]
fn eleven_exercises_are_made_set_and_graded() {
    let desk = Desk::new();
    let mut assignment = "seed = 7\n".to_owned();
    for (id, other, [old, new]) in EXERCISES {
        desk.make(id, &solution(id));
        assignment += &format!("[[exercise]]\npath = \"{id}\"\npoints = 5\n");
        assert!(solution(id).contains(old), "{id}");
        desk.put(
            &format!("class/same/exercises/{id}/src/lib.rs"),
            solution(id),
        )
        .put(&format!("class/other/{id} final.rs"), other)
        .put(
            &format!("class/wrong/exercises/{id}/src/lib.rs"),
            solution(id).replace(old, new),
        );
    }
    desk.put("binary_search/judge.rs", JUDGE)
        .put("subsets/exercise.toml", "[[check]]\norder = \"any\"")
        .put("lab.toml", assignment);
    desk.run(
        ".",
        "grade class --assignment lab.toml --out marks --unconfined",
        0,
    );
    let grades = desk.read("marks/grades.csv");
    let marks = |student: &str| -> Vec<f64> {
        let row = grades.lines().find(|it| it.starts_with(student)).unwrap();
        row.split(',')
            .skip(1)
            .take(EXERCISES.len())
            .map(|it| it.parse().unwrap())
            .collect()
    };
    assert_eq!(
        [marks("same"), marks("other")],
        [[5.0; 11]; 2],
        "{}",
        desk.read("marks/feedback/other.txt")
    );
    assert!(marks("wrong").iter().all(|it| *it < 5.0), "{grades}");

    // The examples run under plain `cargo test`: the stubs build without a warning and fail, and right answers pass.
    desk.run(".", "init starter --assignment lab.toml", 0);
    let cargo_test = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["test", "--offline", "--test=examples", "--no-fail-fast"])
            .env_remove("CARGO_TARGET_DIR")
            .env("CARGO_PROFILE_DEV_DEBUG", "false");
        let output = cargo.current_dir(desk.path("starter")).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let said = cargo_test();
    assert!(
        said.matches("test result: FAILED. 0 passed").count() == 11 && !said.contains("warning"),
        "{said}"
    );
    for (id, other, _) in EXERCISES
        .into_iter()
        .filter(|it| !it.1.contains("pub enum") && !it.1.contains("pub struct"))
    {
        desk.put(&format!("starter/exercises/{id}/src/lib.rs"), other);
    }
    let said = cargo_test();
    assert_eq!(said.matches("test result: ok").count(), 9, "{said}");
}

#[test]
fn a_starter_holds_no_solution_and_serves_every_command() {
    let desk = Desk::with("quick_sort");
    desk.put("quick_sort/page.md", "# Sorting\n\nPick a pivot.")
        .put(
            "quick_sort/hints.md",
            "## First\n\nSplit it.\n\n## Second\n\nSort each part.",
        );
    desk.put(
        "quick_sort/exercise.toml",
        "title = \"sorting\" # a secret of the author's",
    )
    .set("quick_sort");
    for entry in walkdir::WalkDir::new(desk.path("starter"))
        .into_iter()
        .flatten()
    {
        let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
        assert!(
            ["partition", "boundary", "secret"]
                .iter()
                .all(|it| !text.contains(it)),
            "{entry:?}"
        );
    }
    assert_says(
        &desk.read("starter/exercises/quick_sort/README.md"),
        "Pick a pivot. ## What is checked - `quick_sort`, 10 points. Use recursion.",
    );
    assert_says(
        &desk.run("starter", "watch", 0),
        "Read exercises/quick_sort/README.md",
    );
    assert_says(&desk.run("starter", "solution quick_sort", 2), "withheld");

    let failure = &desk.test(
        "quick_sort",
        &solution("quick_sort").replace("middle + 1..", "middle + 2.."),
    )["failure"];
    assert_eq!(
        (&failure["line"], &failure["evidence"]),
        (&8.into(), &"repair".into())
    );
    assert!(!desk.run("starter", "hint", 0).contains("middle + 1"));
    assert_says(
        &desk.run("starter", "hint", 0),
        "to `quick_sort(&mut values[middle + 1..])`",
    );
    assert_says(
        &desk.run("starter", "trace", 0),
        "Look at exercises/quick_sort/src/lib.rs:8",
    );
    desk.run("starter", "reset quick_sort", 0);
    assert_eq!(
        desk.read("starter/exercises/quick_sort/src/lib.rs"),
        desk.read("quick_sort/stub/src/lib.rs")
    );

    assert_eq!(
        desk.test("quick_sort", &solution("quick_sort"))["status"],
        "pass"
    );
    assert_says(&desk.run("starter", "trace -n 4", 0), "values → [");
    desk.run("starter", "submit --out ../handed/one.zip", 0);
    assert_says(
        &desk.run(
            ".",
            "grade handed --assignment lab.toml --out marks --unconfined",
            0,
        ),
        "The mean is 10 of 10.",
    );
}

#[test]
fn a_table_of_the_starters_answers_fails_on_the_assignments_cases() {
    let desk = Desk::new();
    desk.make(
        "triple",
        "pub fn triple(n: u16) -> u32 { 3 * u32::from(n) }",
    );
    let package: Value = serde_json::from_str(
        &desk
            .set("triple")
            .read("starter/exercises/triple/exercise.json"),
    )
    .unwrap();
    let number = |hex: &Value| {
        hex::decode(hex.as_str().unwrap())
            .unwrap()
            .iter()
            .rev()
            .fold(0, |high, byte| high << 7 | u32::from(byte & 127))
    };
    let cases = package["recording"]["checks"][0][0]
        .as_array()
        .unwrap()
        .iter();
    let arms: String = cases
        .map(|it| format!("{} => {},", number(&it["arguments"]), number(&it["answer"])))
        .collect();
    let table = format!("pub fn triple(n: u16) -> u32 {{ match n {{ {arms} _ => 0 }} }}");
    assert_eq!(desk.test("triple", &table)["status"], "pass");
    desk.put("class/one/triple.rs", table);
    assert_says(
        &desk.run(
            ".",
            "grade class --assignment lab.toml --out marks --unconfined",
            0,
        ),
        "The mean is 0 of 10.",
    );
}

#[test]
fn a_changed_exercise_gets_no_stale_marks_or_progress() {
    let desk = Desk::with("gcd");
    assert_eq!(
        desk.set("gcd").test("gcd", &solution("gcd"))["status"],
        "pass"
    );
    desk.put("class/one/gcd.rs", solution("gcd"));
    let grade = || {
        desk.run(
            ".",
            "grade class --assignment lab.toml --out marks --unconfined",
            0,
        )
    };
    assert_says(&grade(), "running 1 new answer. The mean is 10");
    assert_says(&grade(), "running 0 new answers");
    desk.put(
        "gcd/src/lib.rs",
        solution("gcd").replace("{ a }", "{ a.max(1) }"),
    );
    assert_says(&grade(), "running 1 new answer. The mean is 0");
    assert_says(&desk.set("gcd").run("starter", "list", 0), "0 of 1 pass");
    assert_eq!(
        desk.read("starter/exercises/gcd/src/lib.rs"),
        solution("gcd")
    );
}

#[test]
#[cfg(unix)]
fn an_autograder_carries_the_exercise() {
    let desk = Desk::with("search_tree");
    desk.set("search_tree").run(
        ".",
        "export gradescope --assignment lab.toml --out a.zip",
        0,
    );
    zip::ZipArchive::new(std::fs::File::open(desk.path("a.zip")).unwrap())
        .unwrap()
        .extract(desk.path("source"))
        .unwrap();
    std::fs::remove_dir_all(desk.path("search_tree")).unwrap();
    desk.put(
        "submission/lib.rs",
        solution("search_tree").replace("1 + height", "2 + height"),
    );
    desk.run(".", "gradescope --assignment source/assignment.toml --submission submission --results results.json", 0);
    let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
    assert_eq!(results["score"], 10.0, "{results}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_solution_is_confined_when_a_class_is_graded() {
    if crate::support::needs::lacks_confinement() {
        return;
    }
    let desk = Desk::with("gcd");
    let writes = format!(
        "let _ = std::fs::write({:?}, \"\"); if b == 0",
        desk.path("escaped")
    );
    desk.put(
        "gcd/src/lib.rs",
        solution("gcd").replace("if b == 0", &writes),
    )
    .put("class/one/gcd.rs", solution("gcd"));
    desk.put("lab.toml", "[[exercise]]\npath = \"gcd\"");
    assert_says(
        &desk.run(".", "grade class --assignment lab.toml --out marks", 0),
        "The mean is 10",
    );
    assert!(!desk.path("escaped").exists());
}
