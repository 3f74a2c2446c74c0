//! The table, the feedback and the page.

use crate::support::*;

#[test]
fn the_page_counts_passes_mistakes_and_copies() {
    let desk = Desk::new();
    desk.put(
        "class/copy/lib.rs",
        course("solutions/03_solve/src/lib.rs").replace('\n', "\r\n"),
    )
    .put("class/own/lib.rs", RIGHT)
    .put("class/slip1/lib.rs", wrong())
    .put("class/slip2/lib.rs", wrong().replace("tower", "board"))
    .put("class/typo/lib.rs", RIGHT.replace(';', ""));
    let marks = desk.grade("class");
    assert_eq!(marks.full(), ["copy", "own"]);
    assert_eq!(marks.cell("own", "notes"), "");
    let page = desk.read("out/index.html");
    let section = |heading: &str| {
        page.split("<h2")
            .skip(1)
            .find(|section| section.contains(heading))
            .unwrap()
    };
    assert_says(section("Exercise by exercise"), "40%");
    let commonest = section("commonest mistakes")
        .split("<article>")
        .nth(1)
        .unwrap();
    for words in [
        ">2<",
        "Illegal move",
        "smaller call",
        "slip1",
        "slip2",
        "Chapter 3",
    ] {
        assert_says(commonest, words);
    }
    assert_says(section("Near misses"), "slip2");
    assert_says(section("need a look"), "a copy of the worked solution");
    assert!(
        !section("need a look").contains("own.html")
            && !desk.read("out/feedback/copy.txt").contains("copy of")
    );
    assert!(!page.contains("<script") && !page.contains("http:") && !page.contains("https:"));
    let feedback = desk.read("out/feedback/slip1.txt");
    assert_says(
        &feedback,
        &format!("03_solve: {} of 10", marks.cell("slip1", "total")),
    );
    assert_says(&feedback, "src/lib.rs:4");
}

#[test]
fn names_and_output_stay_text() {
    let desk = Desk::new();
    let shouting = right_after("panic!(\"<img src=x>\\x1b[2J\");");
    let names = [
        "=1+1/lib.rs",
        "<b>&\"bold\"/lib.rs",
        "red\u{1b}[31m\nline/a.zip",
    ];
    desk.put(
        "class.zip",
        zip(&names.map(|name| (name, shouting.as_bytes()))),
    );
    let summary = desk.run("grade class.zip --out out --exercise 3");
    assert_eq!(
        desk.marks().students(),
        ["'=1+1", "<b>&\"bold\"", "red\\u{1b}[31m line"]
    );
    let page = desk.read("out/index.html");
    assert_says(&page, "&lt;b&gt;&amp;&quot;bold");
    assert_says(&page, "&lt;img src=x&gt;");
    assert!(!page.contains("<img"));
    assert_says(&summary, "red\\u{1b}[31m line:");
    assert!(!desk.read("out/feedback/__1_1.txt").contains('\u{1b}'));
}

#[test]
fn json_is_all_that_is_printed_when_asked_for() {
    let desk = Desk::new();
    desk.put("class/one/lib.rs", RIGHT);
    let printed: serde_json::Value =
        serde_json::from_str(&desk.run("grade class --out out --exercise 3 --json")).unwrap();
    assert_eq!(
        (&printed["format"], &printed["students"][0]["total"]),
        (&1.into(), &10.0.into())
    );
}
