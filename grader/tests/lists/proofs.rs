//! `hanoi prove` as its users meet it.

use crate::lists::commands::{Ran, hanoi};
use serde_json::json;
use std::fs;

const SQUARES: &str = include_str!("../../../book/src/proofs/squares.txt");

fn prove(bytes: impl AsRef<[u8]>, flags: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.txt");
    fs::write(&file, bytes).unwrap();
    let file = shlex::try_quote(file.to_str().unwrap()).unwrap();
    hanoi(&format!("prove {file} {flags}"), "")
}

#[test]
fn a_right_proof_is_proved_however_it_was_saved() {
    let windows = format!("\u{feff}{}", SQUARES.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [SQUARES.into(), windows.into_bytes(), wide] {
        let ran = prove(bytes, "--json");
        let expected = json!({
            "format": 1, "verdict": "proved", "line": null, "question": null, "remarks": [],
            "message": "S(n) = n^2 for every n ≥ 0.",
            "parts": { "claim": true, "base": true, "step": true },
        });
        assert_eq!((ran.status, ran.json()), (0, expected));
    }
}

#[test]
fn a_flawed_line_is_shown_and_its_text_cannot_act() {
    let slipped = SQUARES
        .replace("(k+1)^2", "(k+2)^2")
        .replace("algebra", "algebra # \x1b[2J");
    let ran = prove(&slipped, "");
    assert_eq!(ran.status, 1);
    assert!(
        ran.stdout.contains("proof.txt:13\n  13 │ = (k+2)^2"),
        "{}",
        ran.stdout
    );
    assert!(ran.stdout.contains("\\u{1b}[2J"), "{}", ran.stdout);
    let json = prove(&slipped, "--json").json();
    assert_eq!(
        (&json["verdict"], &json["line"]),
        (&json!("flawed"), &json!(13))
    );
}

#[test]
fn what_cannot_be_judged_exits_with_2_and_has_no_verdict() {
    for (text, why) in [
        (SQUARES.replace("S(n-1)", "S(n-2)"), "second order"),
        (SQUARES.replace("S(n) = n^2", "S(n) <= n^2"), "inequality"),
        (String::new(), "defines no recurrence"),
        ("#".repeat(2 << 20), "limit of 1 MB"),
    ] {
        let ran = prove(text, "--json");
        assert_eq!((ran.status, &*ran.stdout), (2, ""));
        let said = ran.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(said.contains(why) && !said.contains("flawed"), "{said}");
    }
}
