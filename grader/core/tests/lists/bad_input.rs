//! Lists as they are really saved, and input that is no list.

use crate::notations::{checked, lines, outcome};
use hanoi_core::judge::Verdict::*;
use hanoi_core::judge::list::{ListOptions, check};
use std::io::{self, Read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    for disks in [3, 14] {
        let text = lines("Déplacer $D: $F → $T 🗼", "A,B,C", disks) + "Déplacer 1: A → B 🗼\n";
        let crlf = text.replace('\n', "\r\n");
        let western = text.replace('→', "->").replace('🗼', "");
        let saved = [
            format!("\u{feff}{crlf}").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.trim_end().into(),
            utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            utf16(&format!("  {text}"), u16::to_le_bytes),
            western.chars().map(|letter| letter as u8).collect(),
        ];
        for bytes in saved {
            let checked = checked(bytes, &format!("n={disks}")).unwrap();
            let fault = checked.judgement.fault.unwrap();
            assert_eq!((fault.kind(), fault.number), ("empty-peg", 1 << disks));
            assert_eq!(checked.list.line_of(fault.number), Some(1 << disks));
        }
    }
}

#[test]
fn a_fault_keeps_its_line_across_any_gap() {
    for gap in [1, 255, 3900, 4095, 70_000] {
        for pattern in ["$F $T", "$N. $F $T"] {
            let (list, blank) = (lines(pattern, "A,B,C", 10), "\n".repeat(gap));
            let last = list.lines().last().unwrap();
            let checked = checked(format!("{blank}{list}{blank}{last}"), "n=10").unwrap();
            assert_eq!(checked.list.line_of(1024), Some(1024 + 2 * gap as u64));
        }
    }
}

#[test]
fn a_damaged_move_is_never_dropped() {
    let cases = [
        (
            "$F -> $T",
            "A,B,C",
            &["A ->", "-> C", "A", "A -> ?", "A -> CA -> B", "A -> B -> C"][..],
        ),
        ("$F $T", "1,2,3", &["1", "1 x", "1 3 2", "1 -3"]),
        ("$F$T", "A,B,C", &["A", "A?"]),
        ("$N. $F -> $T", "A,B,C", &["4. A", "4. A ->"]),
        (
            "Move disk $D from $F to $T",
            "A,B,C",
            &[
                "Move disk 1 from A to",
                "Move disk 1 fr",
                "Mo",
                "om A to C",
                "Move disk -1 from A to C",
                "Move disk 1 from None to None",
                "Move disk 1 to C from A",
                "Move disk 1 from A to CMove disk 2 from A to B",
            ],
        ),
    ];
    for (pattern, names, damages) in cases {
        for damage in damages {
            for at in [4, 7] {
                let list = lines(pattern, names, 3);
                let mut list: Vec<&str> = list.lines().collect();
                list.insert(at, damage);
                let found = outcome(list.join("\n"), "");
                let cause = format!("line {} looks like a damaged move", at + 1);
                assert!(
                    found.as_ref().is_err_and(|error| error.contains(&cause)),
                    "{damage} at {at}: {found:?}"
                );
            }
        }
    }
}

#[test]
fn what_cannot_be_judged_gets_its_cause() {
    let cases: [(&[u8], &str, &str); 19] = [
        (b"", "", "the input is empty"),
        (b" \r\n\n", "n=3", "the input is empty"),
        (b"hello world\n", "", "no moves were found"),
        (b"Traceback (most recent call last):\n  File \"x.py\", line 3, in <module>\nError 1 on line 3\n", "", "no moves were found"),
        (b"A -> C\n\x7fELF\x02\x01\x00", "", "line 2 holds the byte"),
        (b"\xff\xfeA\0 \0C\0\n\0A", "", "middle of a character"),
        (b"[(1, 3), (1, 2), (3, 2), (1,", "", "bracket on line 1 is never closed"),
        (b"[(1, 2), (1, 3), (2, 3)", "", "never closed"),
        (b"[(1, 2), (1,), (2, 3), (1, 3)]", "", "damaged move"),
        (b"[2, 1] [] []\n[2] [1] []\n[] [1", "", "line 3 looks like a damaged board"),
        (b"A: [1]\nB: []\nC: []\nA: []\n", "", "line 4 is cut short"),
        (b"A B\nA C\nA D\nC D\nB D", "", "say --pegs 4"),
        (b"A B\nA C\nB C", "pegs=x,y,z", "--pegs names them x, y, z"),
        (b"oak -> elm\nelm -> ash", "rules=adjacent", "--pegs oak,elm,ash"),
        (b"oak -> elm", "to=C", "do not say in which order"),
        (b"A -> C", "n=5000", "the limit for checking a list is 1000"),
        (b"Move disk 99999999999999999999999 from A to C", "", "the limit is 1000"),
        (b"A -> C", "|{from} only", "must have {from} and {to}"),
        (b"A -> C", "|{from} to {to}", "no move has the shape"),
    ];
    for (bytes, words, cause) in cases {
        let found = outcome(bytes, words);
        assert!(
            found.as_ref().is_err_and(|error| error.contains(cause)),
            "{cause}: {found:?}"
        );
    }
    assert_eq!(outcome("", "n=0"), Ok((Optimal, 0, 0)));
    assert_eq!(outcome("0\n", "n=0"), Ok((Optimal, 0, 0)));
    assert_eq!(
        outcome("A B\nA C\nA D\nC D\nB D", "pegs=3"),
        Ok((Illegal, 3, 5))
    );
}

#[test]
fn a_torn_move_is_seen_even_if_its_peg_is_new() {
    for text in [
        "A -> C\nB ->",
        "[1, 3]\n[2,",
        "to C from A\nto B from",
        "X ==> Y\nX ==",
    ] {
        let found = outcome(text, "");
        assert!(
            found
                .as_ref()
                .is_err_and(|error| error.contains("line 2 looks like a damaged")),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn a_title_alone_is_no_move() {
    for text in [
        "from,to",
        "source target",
        "Tower of Hanoi from A to C",
        "Solved 3 disks from A to C in 7 moves",
        "3 7",
        "Page 1 of 2",
        "ok",
    ] {
        let found = outcome(text, "");
        assert!(
            found
                .as_ref()
                .is_err_and(|error| error.contains("no moves")),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn a_damaged_first_move_is_no_title() {
    let cases = [
        ("$N,$D,$F,$T", "NaN,1,A,C"),
        (
            "Move disk $D from $F to $T",
            "Move 12 kg, 4 m, 68 cm disk 1 from A to C",
        ),
    ];
    for (pattern, first) in cases {
        let list = lines(pattern, "A,B,C", 3);
        let found = outcome(format!("{first}\n{}", list.split_once('\n').unwrap().1), "");
        assert!(
            found
                .as_ref()
                .is_err_and(|error| error.contains("line 1 looks like a damaged")),
            "{found:?}"
        );
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    let refusal = |input: &mut dyn Read| {
        format!("{:#}", check(input, &ListOptions::default()).err().unwrap())
    };
    assert!(refusal(&mut io::repeat(0)).contains("binary"));
    assert!(
        refusal(&mut b"A -> C\n".chain(io::repeat(b'.')))
            .contains("line 2 is longer than the limit")
    );
    assert!(
        refusal(&mut b"A -> C\n".chain(io::repeat(b'\n'))).contains("lines in a row hold no move")
    );
}

#[test]
fn a_stated_shape_reads_what_inference_will_not() {
    let traced =
        lines("Move disk $D from $F to $T", "A,B,C", 3).replacen("B\n", "B\nvisit A B\n", 1);
    assert!(outcome(&traced, "").unwrap_err().contains("--shape"));
    assert_eq!(
        outcome(&traced, "|Move disk {disk} from {from} to {to}"),
        Ok((Optimal, 3, 7))
    );
    let backwards = lines("$T$F", "A,B,C", 3);
    assert_eq!(outcome(&backwards, "").unwrap().0, Illegal);
    assert_eq!(outcome(&backwards, "|{to}{from}"), Ok((Optimal, 3, 7)));
    assert_eq!(
        outcome(lines("9 $F $T", "1,2,3", 3), "|{_} {from} {to}"),
        Ok((Optimal, 3, 7))
    );
}
