//! Directives, formulas and questions, one page at a time.

use crate::book::{between, expand, expand_among, words};

const SOURCE: &str = "//! A file.

/// Doubles.
#[inline]
pub fn double(n: u32) -> u32 {
    n * 2 // “twice”
}

// Counts down.
struct Clock(u32);

impl Clock {
    /// One tick.
    fn tick(&mut self) {
        self.0 -= 1;
    }
}
";

fn list(markdown: &str) -> Result<String, String> {
    let files = [
        ("exercises/x/lib.rs", SOURCE.as_bytes()),
        ("solutions/x/src/lib.rs", SOURCE.as_bytes()),
        ("solutions/x/proof.txt", b"claim: ``` T(n) = $n$\n"),
    ];
    expand_among(&files, markdown).map(|page| page.trim_end().to_owned())
}

fn rendered(markdown: &str) -> String {
    let mut html = String::new();
    let options =
        pulldown_cmark::Options::ENABLE_TABLES | pulldown_cmark::Options::ENABLE_SMART_PUNCTUATION;
    pulldown_cmark::html::push_html(
        &mut html,
        pulldown_cmark::Parser::new_ext(&expand(markdown), options),
    );
    html
}

#[test]
fn a_listing_is_the_named_items_with_their_comments() {
    assert_eq!(
        list("{{#listing exercises/x/lib.rs Clock::tick double}}").unwrap(),
        "```rust\n/// One tick.\nfn tick(&mut self) {\n    self.0 -= 1;\n}\n\n\
         /// Doubles.\npub fn double(n: u32) -> u32 {\n    n * 2 // “twice”\n}\n```"
    );
}

#[test]
fn a_type_brings_its_methods_once_and_a_signature_has_no_body() {
    assert_eq!(
        list("{{#signature exercises/x/lib.rs Clock tick}}").unwrap(),
        "```rust\n// Counts down.\nstruct Clock(u32);\n\n\
         impl Clock {\n    /// One tick.\n    fn tick(&mut self)\n}\n```"
    );
}

#[test]
fn a_comment_too_wide_for_the_page_is_wrapped_again_and_nothing_else_is() {
    let (long, short) = ("word ".repeat(18), "word ".repeat(17));
    let rest = format!("///\n/// - a list\n///   goes on\nconst X: &str = \"{long}\";\n");
    let source = format!("/// {long}one\n/// two\n{rest}");
    let page = expand_among(&[("lib.rs", source.as_bytes())], "{{#listing lib.rs}}").unwrap();
    assert_eq!(
        page,
        format!(
            "```rust\n/// {}\n/// word one two\n{rest}```\n",
            short.trim()
        )
    );
}

#[test]
fn a_flag_is_kept_on_one_line() {
    let html = rendered("Give `--out DIR` or `n`.");
    assert_eq!(
        between(&html, "st-unbroken\">", "</span>"),
        ["<code>--out DIR</code>"]
    );
}

#[test]
fn a_formula_keeps_its_punctuation_on_its_line() {
    let html = rendered("So ($n$), and $k$ too.");
    assert_eq!(between(&html, "</math>", "<"), ["),", " too."]);
    assert_eq!(html.matches("st-unbroken").count(), 1);
}

#[test]
fn a_proof_is_listed_whole_and_cannot_leave_its_block() {
    let page = list("{{#solution}}\n{{#listing solutions/x/proof.txt}}\n{{#end}}").unwrap();
    assert!(page.starts_with("<details"), "{page}");
    assert!(
        page.contains("````text\nclaim: ``` T(n) = $n$\n````\n"),
        "{page}"
    );
    assert!(page.ends_with("</details>"), "{page}");
}

#[test]
fn files_as_other_systems_save_them_give_the_same_page() {
    let page = "Text $n$.\n\n{{#listing lib.rs double}}\n\n```figure cycle\nA caption.\n```\n";
    let clean = expand_among(&[("lib.rs", SOURCE.as_bytes())], page).unwrap();
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows(SOURCE)
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for source in [
        windows(SOURCE).as_bytes(),
        &utf16,
        SOURCE.trim_end().as_bytes(),
    ] {
        assert_eq!(
            expand_among(&[("lib.rs", source)], &windows(page)).unwrap(),
            clean
        );
    }
}

#[test]
fn values_are_written_to_suit_prose_code_and_formulas() {
    assert_eq!(expand("{{#count n=64}}"), "18,446,744,073,709,551,615");
    assert_eq!(expand("`{{#count n=64 pegs=4}}`"), "`18433`");
    assert_eq!(words(&rendered("$x = {{#count n=10}}$")), "x = 1,023");
    assert_eq!(expand("{{#position n=8 after=216}}"), "`CCABBAAA`");
    assert_eq!(expand("{{#position n=8 to=B after=216}}"), "`BBACCAAA`");
}

#[test]
fn lists_and_tables_hold_the_shortest_solutions() {
    assert_eq!(
        words(&expand("{{#moves n=2}}")),
        "A → B disk 1 A → C disk 2 B → C disk 1"
    );
    assert_eq!(
        words(&expand(
            r#"{{#counts 3..4,8 "$T$:" "four: pegs=4" "round: rules=cyclic"}}"#
        )),
        "disks T four round 3 7 5 21 4 15 9 59 8 255 33 3,343"
    );
    let table = expand("{{#steps n=2 columns=move,binary,gray,position}}");
    assert_eq!(
        between(&table, "digits\">", "</span>"),
        [
            "00",
            "00",
            "0<b>1</b>",
            "0<b>1</b>",
            "<b>1</b>0",
            "<b>1</b>1",
            "1<b>1</b>",
            "1<b>0</b>",
        ]
    );
    assert_eq!(between(&table, "<code>", "<"), ["AA", "AB", "CB", "CC"]);
}

#[test]
fn a_block_stays_in_its_list_item_and_leaves_the_next_line_alone() {
    let html = rendered("1. One\n\n   {{#board BA}}\n   *Then* this.\n2. Two\n");
    let items = between(&html, "<li>", "</li>");
    assert_eq!(items.len(), 2);
    assert!(
        items[0].contains("<svg") && items[0].contains("<em>Then</em>"),
        "{html}"
    );
}

#[test]
fn markdown_does_not_read_inside_a_formula() {
    let html = rendered(r"$a*b*c < d_1$ and $\text{[x](y) it's}$ cost `$5` or `$6`.");
    assert_eq!(html.matches("<math").count(), 2);
    assert!(!html.contains("<em>") && !html.contains("<a "), "{html}");
    assert!(
        html.contains("&lt;") && html.contains("it's") && html.contains("<code>$5</code>"),
        "{html}"
    );
}

const QUESTION: &str = "```question
Why $n$?

- [ ] 7.
  > Not *so*.
- [x] Because it
  shrinks.
  > Yes.
  >
  > Truly.
```
";

#[test]
fn each_option_of_a_question_opens_on_its_own_explanation() {
    let html = expand(QUESTION);
    assert_eq!(between(&html, "data-right=\"", "\""), ["false", "true"]);
    assert_eq!(
        between(&html, "<summary>", "</summary>"),
        ["7.", "Because it shrinks."]
    );
    assert_eq!(
        between(&html, "</summary>", "</details>"),
        ["<p>Not <em>so</em>.</p>", "<p>Yes.</p>&#10;<p>Truly.</p>"]
    );
}

#[test]
fn a_question_keeps_its_id_until_what_it_asks_or_offers_changes() {
    let id = |page: &str| {
        between(&expand(page), "data-id=\"", "\"")
            .pop()
            .unwrap()
            .to_owned()
    };
    let after_another = format!(
        "{}\n{}",
        QUESTION.replace("Why", "How"),
        QUESTION.replace("Truly", "Indeed")
    );
    assert_eq!(id(QUESTION), id(&after_another));
    assert_ne!(id(QUESTION), id(&QUESTION.replace("7.", "8.")));
}

#[test]
fn a_slip_stops_the_build_and_names_its_line() {
    let two_right = QUESTION.replace("[ ]", "[x]");
    let unexplained = QUESTION.replace("  > Not *so*.\n", "");
    for (slip, cause) in [
        ("{{#listing gone.rs}}", "there is no file gone.rs"),
        (
            "{{#listing exercises/x/lib.rs triple}}",
            "has no item `triple`",
        ),
        (
            "{{#listing solutions/x/src/lib.rs double}}",
            "only inside {{#solution}}",
        ),
        (
            "{{#include exercises/x/lib.rs}}",
            "there is no directive {{#include}}",
        ),
        ("{{#count n=3", "no `}}`"),
        ("{{#count n=3 colour=red}}", "no option `colour=`"),
        ("{{#position n=3 after=8}}", "only 7 moves"),
        ("{{#moves n=64}}", "more than 4096 moves"),
        ("See {{#board AA}} here.", "a line of its own"),
        ("{{#steps n=2 columns=hue}}", "no column `hue`"),
        ("{{#counts 6..0 \"x:\"}}", "cannot read the sizes"),
        ("{{#solution}}\nText.", "has no {{#end}}"),
        ("{{#end}}", "ends no {{#solution}}"),
        (r"$\nosuch$", "cannot typeset"),
        ("```figure pie\nText.\n```", "no figure `pie`"),
        ("```figure graph n=9\nText.\n```", "goes from 1 to 5"),
        ("```figure graph\n```", "no caption"),
        ("```figure filmstrip n=2 at=4\nText.\n```", "from 0 to 3"),
        (&two_right, "exactly one option"),
        (&unexplained, "\"7.\" has no explanation"),
    ] {
        let error = list(&format!("# Title\n\n{slip}\n")).expect_err(slip);
        assert!(
            error.starts_with("book/src/page.md:3: ") && error.contains(cause),
            "{slip}: {error}"
        );
    }
}
