//! The mistakes that learners make, and the report that each one gets.

use crate::exercises::{edited, grade, report, rewritten, solver};
use insta::assert_snapshot;

const BASE: &str = "if n == 0 { return; }";
const FIRST: &str = "solve(tower, n - 1, from, spare, to);";
const MOVE: &str = "tower.move_disk(from, to);";
const SECOND: &str = "solve(tower, n - 1, spare, to, from);";

fn explained(lines: &[&str]) -> String {
    report(&grade("03_solve", &solver(&lines.join("\n"))))
}

macro_rules! mistakes {
    ($($name:ident: $report:expr;)*) => {$(
        #[test]
        fn $name() {
            let report: String = $report;
            assert_snapshot!(report);
        }
    )*};
}

mistakes! {
    first_call_keeps_its_pegs: explained(&[BASE, "solve(tower, n - 1, from, to, spare);", MOVE, SECOND]);
    both_calls_keep_their_pegs: explained(&[BASE, "solve(tower, n - 1, from, to, spare);", MOVE, "solve(tower, n - 1, from, to, spare);"]);
    second_call_starts_from_the_target: explained(&[BASE, FIRST, MOVE, "solve(tower, n - 1, to, spare, from);"]);
    move_comes_first: explained(&[BASE, MOVE, FIRST, SECOND]);
    move_comes_last: explained(&[BASE, FIRST, SECOND, MOVE]);
    move_goes_to_the_spare: explained(&[BASE, FIRST, "tower.move_disk(from, spare);", SECOND]);
    first_call_is_missing: explained(&[BASE, MOVE, SECOND]);
    second_call_is_missing: explained(&[BASE, FIRST, MOVE]);
    move_is_missing: explained(&[BASE, FIRST, SECOND]);
    helper_gets_target_and_spare_swapped: explained(&[
        "go(tower, n, from, spare, to);",
        "fn go(tower: &mut Tower, n: u32, from: Peg, to: Peg, spare: Peg) {",
        BASE, &FIRST.replace("solve", "go"), MOVE, &SECOND.replace("solve", "go"), "}",
    ]);
    pegs_are_written_in: explained(&[BASE, "let (from, to, spare) = (Peg::A, Peg::C, Peg::B);", "go(tower, n, [from, to, spare]);",
        "fn go(tower: &mut Tower, n: u32, [a, b, c]: [Peg; 3]) {", BASE,
        "go(tower, n - 1, [a, c, b]); tower.move_disk(a, b); go(tower, n - 1, [c, b, a]); }",
    ]);
    base_case_is_one_disk_only: explained(&["if n == 1 { return tower.move_disk(from, to); }", FIRST, MOVE, SECOND]);
    no_base_case: explained(&[FIRST, MOVE, SECOND]);
    n_is_passed_down_unchanged: explained(&[BASE, "solve(tower, n, from, spare, to);", MOVE, SECOND]);
    n_wraps_past_zero: explained(&["solve(tower, n.wrapping_sub(1), from, spare, to);", MOVE, SECOND]);
    base_case_does_not_move_its_disk: explained(&["if n <= 1 {", "return;", "}", FIRST, MOVE, SECOND]);
    base_case_does_not_return: explained(&[BASE, "if n == 1 { tower.move_disk(from, to); }", FIRST, MOVE, SECOND]);
    right_function_is_called_by_a_wrong_one: report(&grade("10_gray", &rewritten("10_gray", "changed_bit",
        "(m: u64) -> u32 {\n(to_gray(m) ^ to_gray(m - 1)) as u32\n}")));
    planned_list_has_a_wrong_call: explained(&[
        "fn plan(n: u32, a: Peg, b: Peg, c: Peg, list: &mut Vec<(Peg, Peg)>) {", BASE,
        "plan(n - 1, a, c, b, list);", "list.push((a, b));", "plan(n - 1, b, c, a, list);", "}",
        "let mut list = Vec::new();", "plan(n, from, to, spare, &mut list);",
        "for (a, b) in list { tower.move_disk(a, b); }",
    ]);
    every_disk_goes_by_way_of_the_spare: explained(&[BASE,
        "solve(tower, n - 1, from, to, spare);", "tower.move_disk(from, spare);",
        "solve(tower, n - 1, to, from, spare);", "tower.move_disk(spare, to);",
        "solve(tower, n - 1, from, to, spare);",
    ]);
    loop_ignores_parity: looping("for m in 1..1_u32 << n { step(tower, m, [from, spare, to]); }");
    loop_solves_twice: looping("
        for m in 1..1_u32 << n { step(tower, m, [from, spare, to]); }
        if n % 2 == 0 { for m in 1..1_u32 << n { step(tower, m, [spare, to, from]); } }");
    loop_moves_disk_one_twice_running: looping("
        let mut at = 0;
        while tower.height(to) < n {
            let pegs = if n % 2 == 1 { [from, to, spare] } else { [from, spare, to] };
            tower.move_disk(pegs[at % 3], pegs[(at + 1) % 3]);
            at += 1;
        }");
    loop_makes_one_move_too_many: report(&grade("08_iterative", &edited("08_iterative", "if tower.height(to) < n {", "{")));
    count_is_a_square: formula("(u64::from(n) * u64::from(n)).saturating_sub(1)");
    count_is_off_by_one: formula("1 << n");
    count_goes_through_a_float: formula("(2_f64.powi(n as i32) - 1.0) as u64");
    recurrence_makes_two_calls: report(&grade("05_induction", &rewritten("05_induction", "moves_by_recurrence",
        "(n: u32) -> u64 {\n if n == 0 { 0 } else { moves_by_recurrence(n - 1) + 1 + moves_by_recurrence(n - 1) }\n}")));
    nothing_happens_on_the_way_back: report(&grade("02_recursion", &rewritten("02_recursion", "there_and_back",
        "(n: u32, out: &mut Vec<u32>) {\n if n > 0 {\n out.push(n);\n there_and_back(n - 1, out);\n }\n}")));
}

fn looping(body: &str) -> String {
    let function = format!(
        "(tower: &mut Tower, n: u32, from: Peg, to: Peg, spare: Peg) {{\n{body}\n}}
        fn step(tower: &mut Tower, m: u32, pegs: [Peg; 3]) {{
            tower.move_disk(pegs[(m & (m - 1)) as usize % 3], pegs[((m | (m - 1)) + 1) as usize % 3]);
        }}"
    );
    report(&grade(
        "08_iterative",
        &rewritten("08_iterative", "solve_alternating", &function),
    ))
}

fn formula(body: &str) -> String {
    let function = format!("(n: u32) -> u64 {{\n{body}\n}}");
    report(&grade(
        "05_induction",
        &rewritten("05_induction", "moves_by_formula", &function),
    ))
}
