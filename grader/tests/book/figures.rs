//! What the stills show, and what the figures' scripts are given.

use crate::book::{between, expand, expand_among, words};

fn figure(options: &str) -> String {
    expand(&format!("```figure {options}\nA caption.\n```\n"))
}

/// What a screen reader says for each picture.
fn said(html: &str) -> Vec<&str> {
    between(html, "aria-label=\"", "\"")
}

#[test]
fn a_page_loads_the_scripts_of_its_own_figures_only() {
    let theme =
        ["core/dom", "figures/graph", "figures/game"].map(|name| format!("book/theme/{name}.js"));
    let files: Vec<(&str, &[u8])> = theme.iter().map(|name| (name.as_str(), &b""[..])).collect();
    let page = expand_among(&files, "```figure graph n=2\nA *caption*.\n```\n").unwrap();
    assert!(page.starts_with(
        r#"<figure class="hanoi" data-figure="graph" data-n="2"><div class="still">"#
    ));
    assert_eq!(
        between(&page, "<figcaption>", "</figcaption>"),
        ["A <em>caption</em>."]
    );
    assert_eq!(
        between(&page, "loadTheme(", ")"),
        [r#"["core/dom.js","figures/graph.js"]"#]
    );
    assert_eq!(expand_among(&files, "Only words.").unwrap(), "Only words.");
}

#[test]
fn a_drawn_position_is_also_said_in_words() {
    assert_eq!(
        said(&expand("{{#board BAA}}")),
        ["Peg A: disks 2, 1. Peg B: disk 3. Peg C: empty."]
    );
    assert_eq!(
        said(&figure("filmstrip n=1 rules=magnetic at=1")),
        ["Peg A: empty. Peg B: empty. Peg C: disk 1 with blue up."]
    );
    assert_eq!(
        said(&figure("game n=2 rules=bicolor")),
        [
            "Peg A: disks red 2, blue 1. Peg B: disks blue 2, red 1. Peg C: empty.",
            "Peg A: disks blue 2, blue 1. Peg B: disks red 2, red 1. Peg C: empty."
        ]
    );
}

#[test]
fn each_slip_in_the_recursion_makes_the_moves_that_learners_see() {
    for (slip, moves) in [
        ("", "AC AB CB AC BA BC AC"),
        ("slip=first-call", "AC AC"),
        ("slip=second-call", "AC AB BC"),
        ("slip=move-first", "AC AB AC"),
        ("slip=swapped", "AB AC BC AB CA CB AB"),
    ] {
        let still = figure(&format!("recursion n=3 {slip}"));
        let lines = between(&still, "<samp>", "</samp>").into_iter();
        let made: Vec<String> = lines
            .filter(|line| line.contains('→'))
            .map(|line| line.replace(" → ", ""))
            .collect();
        assert_eq!(made.join(" "), moves, "{slip}");
        assert_eq!(still.contains('✗'), made.len() < 7, "{slip}");
    }
}

#[test]
fn the_graph_gives_each_position_its_own_place_and_each_move_the_same_length() {
    let still = figure("graph n=4");
    let mut nodes = between(&still, " cx=", " r=");
    nodes.sort_unstable();
    nodes.dedup();
    assert_eq!(nodes.len(), 81);
    let edges = between(&still, r#"class="st-edge" d="M"#, "\"")[0].split('M');
    let lengths = edges.map(|edge| {
        let ends: Vec<f64> = edge
            .split([' ', 'L'])
            .map(|number| number.parse().unwrap())
            .collect();
        (ends[0] - ends[2]).hypot(ends[1] - ends[3])
    });
    let lengths: Vec<f64> = lengths.collect();
    assert_eq!(lengths.len(), (3 * 81 - 3) / 2);
    assert!(
        lengths
            .iter()
            .all(|length| (length - lengths[0]).abs() < 0.3),
        "{lengths:?}"
    );
}

#[test]
fn stills_state_the_known_numbers() {
    for (options, fact) in [
        ("twice", "Disk 3 moves once: 7 moves"),
        ("twice", "Disk 3 moves twice: 5 moves"),
        ("search n=3", "Breadth-first search finds a path of 7 moves"),
        ("tour n=3", "26 moves, and visits all 27 positions"),
        (
            "split n=8 pegs=4",
            "park 4 33, the fewest park 5 33, the fewest park 6 37",
        ),
        ("doubling", "T(5) = 15 + 1 + 15 = 31"),
        ("cycle n=3", "3 disks: A → C → B → A"),
        ("cycle n=4", "4 disks: A → B → C → A"),
        ("legend", "The end 18, 446, 744, 073, 709, 551, 615 64"),
        ("calls of=factorial n=4", "factorial(4) returns 4 × 6 = 24"),
        (
            "calls of=call_then_push n=1883",
            "call_then_push(0) push 1 push 8 push 8 push 3",
        ),
        ("calls of=total n=4", "total([3, 9, 4, 7]) returns 23"),
        ("calls of=between n=4", "between(1, 2) push 2 between(2, 4)"),
        ("tasks n=3", "The first move: A → C"),
        ("ruler n=3", "1 2 1 3 1 2 1"),
        (
            "backup tapes=3",
            "day 1 1 day 2 2 day 3 1 day 4 3 day 5 1 day 6 2 day 7 1 day 8 3",
        ),
    ] {
        let shown = words(&figure(options));
        assert!(shown.contains(fact), "{options}: {shown}");
    }
}

#[test]
fn a_stepped_figure_is_given_the_solvers_moves() {
    let html = figure("steps n=2 rules=cyclic to=B");
    assert_eq!(between(&html, "data-moves=\"", "\""), ["AB BC AB CA AB"]);
    assert_eq!(between(&html, "data-start=\"", "\""), ["AA"]);
}
