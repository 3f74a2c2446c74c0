//! Work that does not compile, does not return, or tries to pass by other means.

use crate::exercises::{edited, fails, grade, line, report, solution, solver};
use hanoi_engine::checks::Status;
use hanoi_engine::topic::FailureKind;

#[test]
fn a_compile_error_is_in_the_compilers_words_on_the_students_line() {
    let failure = fails(
        "03_solve",
        &solver("let k: u32 = n;\ntower.move_disk(from, k);"),
        FailureKind::CompileError,
    );
    assert_eq!(line(&failure), 4);
    let errors = failure.exhibit.unwrap();
    assert!(
        errors.starts_with("error[E0308]: mismatched types"),
        "{errors}"
    );
    assert!(
        errors.contains("4 | tower.move_disk(from, k);") && !errors.contains("harness"),
        "{errors}"
    );
}

#[test]
fn a_file_that_does_not_parse_is_a_compile_error() {
    for source in [
        solver("if n == 0 {"),
        solver("let = ;"),
        "\0\u{1}\"".to_owned(),
        solution("03_solve") + "/* open",
    ] {
        fails("03_solve", &source, FailureKind::CompileError);
    }
}

#[test]
fn deep_nesting_is_refused_and_a_long_chain_is_survived() {
    let nested = format!("let _ = {}1{};", "(".repeat(20_000), ")".repeat(20_000));
    assert!(
        fails("03_solve", &solver(&nested), FailureKind::CompileError)
            .message
            .contains("nest")
    );
    for length in [2_900, 50_000] {
        let chain = format!("let _ = {}true", "!".repeat(length));
        assert_eq!(grade("03_solve", &solver(&chain)).status, Status::Fail);
    }
}

#[test]
fn a_changed_signature_costs_only_that_function() {
    let source = solution("02_recursion").replace("ruler", "marks");
    let failure = fails("02_recursion", &source, FailureKind::Signature);
    assert!(
        failure
            .exhibit
            .unwrap()
            .contains("pub fn ruler(n: u32, out: &mut Vec<u32>)")
    );
    assert_eq!(grade("02_recursion", &source).score, 7);
    fails(
        "03_solve",
        "pub fn solve(n: u32) {}",
        FailureKind::Signature,
    );
    fails("03_solve", "", FailureKind::Signature);
}

#[test]
fn a_todo_is_not_started_and_keeps_the_marks_earned_so_far() {
    let source = crate::exercises::rewritten(
        "02_recursion",
        "ruler",
        "(_: u32, _: &mut Vec<u32>) { todo!() }",
    );
    let graded = grade("02_recursion", &source);
    assert_eq!((graded.status, graded.score), (Status::Todo, 7));
    assert!(graded.failure.is_none());
}

#[test]
fn a_panic_names_its_line_even_from_inside_the_library() {
    let failure = fails(
        "03_solve",
        &solver("let a = 1;\nlet _ = 10_u8.pow(n + 9);"),
        FailureKind::Panic,
    );
    assert_eq!(line(&failure), 4);
}

#[test]
fn an_endless_loop_is_blamed_rather_than_a_finite_one_inside_it() {
    let body = "let mut k = 0_u64;\nwhile n < 99 {\nfor i in 0..500 {\nk ^= i;\n}\n}";
    assert_eq!(
        line(&fails("03_solve", &solver(body), FailureKind::Timeout)),
        4
    );
}

#[test]
fn endless_printing_and_endless_sleep_are_timeouts() {
    let failure = fails(
        "03_solve",
        &solver("loop { println!(\"{n}\") }"),
        FailureKind::Timeout,
    );
    assert!(failure.printed.unwrap().len() < 3000);
    let asleep = edited(
        "03_solve",
        "return;",
        "if tower.moves().is_empty() && tower.height(from) == 0 { loop { std::thread::park() } } return;",
    );
    fails("03_solve", &asleep, FailureKind::Timeout);
}

#[test]
fn runaway_memory_is_caught_whether_sudden_or_slow() {
    fails(
        "03_solve",
        &solver("let _ = vec![1_u8; 1 << 40];"),
        FailureKind::OutOfMemory,
    );
    let slow = "let mut all = Vec::new(); loop { all.push(vec![0_u8; 1 << 20]); }";
    fails("03_solve", &solver(slow), FailureKind::OutOfMemory);
}

#[test]
fn runaway_recursion_is_caught_with_large_frames_and_without_guards() {
    let large = "let room = [n as u8; 200_000]; solve(tower, n, from, to, spare); std::hint::black_box(room);";
    fails("03_solve", &solver(large), FailureKind::RunawayRecursion);
    let hidden =
        "macro_rules! hide { () => { fn go(n: u32) -> u32 { go(n) + 1 } } } hide!(); go(n);";
    fails("03_solve", &solver(hidden), FailureKind::RunawayRecursion);
}

#[test]
fn ending_the_process_is_never_a_pass() {
    for body in [
        "println!(\"✓ 03_solve: every check passes\"); std::process::exit(0)",
        "std::process::abort()",
        "unsafe { std::ptr::without_provenance_mut::<u8>(8).write_volatile(1) }",
    ] {
        fails("03_solve", &solver(body), FailureKind::EarlyExit);
        assert_eq!(grade("03_solve", &solver(body)).score, 0);
    }
}

#[test]
fn replacing_the_tower_or_hiding_an_illegal_move_is_never_a_pass() {
    fails(
        "03_solve",
        &solver("*tower = Tower::new(n, to);"),
        FailureKind::Unfinished,
    );
    let hidden = "let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| tower.move_disk(to, to))); return;";
    fails(
        "03_solve",
        &edited("03_solve", "return;", hidden),
        FailureKind::IllegalMove,
    );
}

#[test]
fn what_a_student_prints_stays_text() {
    let graded = grade(
        "03_solve",
        &solver("print!(\"\\x1b[2J\"); panic!(\"\\x1b]0;title\\x07\")"),
    );
    let shown = hanoi_engine::report::exercise::text(&graded, &Default::default());
    assert!(!shown.contains("\x1b[2J") && !shown.contains("\x1b]"));
    assert!(report(&graded).contains("\\u{1b}[2J"));
}
