//! A bad submission costs its own student a row that says why, and nobody else anything.

use crate::class::support::*;
use std::io::Cursor;

#[test]
fn archives_that_are_corrupt_or_past_a_limit_say_so() {
    let desk = Desk::new();
    let good = zip(&[(IN_PLACE, RIGHT.as_bytes())]);
    let nested = |depth| (1..depth).fold(good.clone(), |inner, _| zip(&[("inner.zip", &inner)]));
    let names: Vec<String> = (0..101).map(|number| format!("{number}.zip")).collect();
    let empty = zip(&[]);
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &*empty)).collect();
    let mut huge = tar::Header::new_ustar();
    huge.set_path("lib.rs").unwrap();
    huge.set_size(4 << 30);
    huge.set_cksum();
    desk.put("class/cut.zip", &good[..good.len() / 2])
        .put("class/empty.zip", "")
        .put("class/other.7z", "7z\u{bc}")
        .put("class/three.zip", nested(3))
        .put("class/four.zip", nested(4))
        .put("class/many.zip", zip(&many))
        .put("class/huge.tar", huge.as_bytes())
        .put("class/name.tgz", tar_gz(&[(&"a/".repeat(50_000), b"")]))
        .put("class/long.zip", zip(&[("lib.rs", &vec![b' '; 2 << 20])]))
        .put("class/beside/junk.zip", "junk")
        .put("class/beside/lib.rs", RIGHT);
    std::fs::create_dir(desk.path("class/nothing")).unwrap();
    let marks = desk.grade("class");
    assert_eq!(marks.full(), ["beside", "three"]);
    for (student, why) in [
        ("cut", "cut.zip cannot be unpacked"),
        ("empty", "it is empty"),
        ("other", "not a zip"),
        ("four", "more than 3 deep"),
        ("many", "more than 100 archives"),
        ("huge", "more than 1024 MB"),
        ("name", "name is too long"),
        ("long", "larger than 1 MB"),
    ] {
        marks.assert_no_mark(student, why);
    }
    marks.assert_zero("nothing", "no work");
}

#[test]
fn no_entry_or_link_reaches_outside_its_submission() {
    let desk = Desk::new();
    let theirs = desk.path("class/right/lib.rs");
    let mut linking = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linking
        .add_symlink(
            "lib.rs",
            theirs.to_str().unwrap(),
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
    let absolute = desk.path("planted.rs");
    desk.put("class/right/lib.rs", RIGHT)
        .put("class/link.zip", linking.finish().unwrap().into_inner())
        .put(
            "class/up.zip",
            zip(&[
                ("../right/lib.rs", wrong().as_bytes()),
                (absolute.to_str().unwrap(), b""),
            ]),
        )
        .put("class/folder/notes.md", "");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&theirs, desk.path("class/folder/lib.rs")).unwrap();
    let marks = desk.grade("class");
    assert_eq!(marks.full(), ["right"]);
    marks.assert_no_mark("link", "links are not followed");
    marks.assert_no_mark("up", "points outside its archive");
    assert!(!absolute.exists());
}

#[test]
fn damage_to_the_download_is_no_students_zero() {
    let desk = Desk::new();
    let mut download = zip(&[
        ("one_11_901_lib.rs", RIGHT.as_bytes()),
        ("two_12_902_lib.rs", RIGHT.as_bytes()),
    ]);
    download[80] ^= 0xFF;
    desk.put("download.zip", download);
    let marks = desk.grade("download.zip");
    assert_eq!(
        (
            marks.full(),
            marks.cell("one", "03_solve"),
            marks.cell("one", "total")
        ),
        (vec!["two"], "", "")
    );
    assert_eq!(
        desk.json("out/results.json")["students"][0]["exercises"][0]["status"],
        "error"
    );
    assert_says(&desk.read("out/feedback/one.txt"), "not a zero");
}

#[test]
fn code_that_hangs_or_crashes_is_marked_like_any_other() {
    let desk = Desk::new();
    let answers = [
        ("compile-error", "pub fn solve(".to_owned()),
        ("early-exit", right_after("std::process::exit(0);")),
        ("panic", right_after("assert!(n > 99);")),
        (
            "runaway-recursion",
            right_after("solve(tower, n, from, to, spare);"),
        ),
        ("timeout", right_after("while n < 99 {}")),
    ];
    for (kind, answer) in &answers {
        desk.put(&format!("class/{kind}/{IN_PLACE}"), answer);
    }
    desk.put("class/well/lib.rs", RIGHT)
        .put("a.toml", "exercises = [3]\nseconds = 0.3");
    desk.run("grade class --out out --assignment a.toml");
    assert_eq!(desk.marks().full(), ["well"]);
    let results = desk.json("out/results.json");
    for (at, (kind, _)) in answers.iter().enumerate() {
        assert_eq!(
            results["students"][at]["exercises"][0]["failure"]["kind"],
            *kind
        );
    }
}
