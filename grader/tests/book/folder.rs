//! `hanoi book`, and how it treats the folder that it writes to.

use crate::book::read;
use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use predicates::str::contains;
use std::fs;
use std::path::Path;

fn book(out: &Path) -> Assert {
    cargo_bin_cmd!("hanoi")
        .args(["book", "--out"])
        .arg(out)
        .assert()
}

#[test]
fn building_again_mends_the_book_and_keeps_what_the_reader_made() {
    let folder = tempfile::tempdir().unwrap();
    let out = &folder.path().join("a book é");
    fs::create_dir_all(out.join("theme")).unwrap();
    fs::write(out.join("theme/notes.txt"), "mine").unwrap();
    book(out).success().stdout(contains("index.html"));
    let (first, last) = (read(out.join("index.html")), read(out.join("print.html")));

    let built = || {
        out.join(".hanoi-book.json")
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
    };
    let at_first = built();
    book(out).success();
    assert_eq!(built(), at_first, "a current book is left alone");

    fs::write(out.join("index.html"), "edited").unwrap();
    fs::remove_file(out.join("print.html")).unwrap();
    book(out).success();
    assert!(read(out.join("index.html")) == first && read(out.join("print.html")) == last);
    assert_eq!(read(out.join("index.html.edited-1")), "edited");
    assert_eq!(read(out.join("theme/notes.txt")), "mine");
}

#[test]
fn someone_elses_page_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("index.html");
    fs::write(&page, "my home page").unwrap();
    book(folder.path())
        .code(2)
        .stderr(contains("index.html, which hanoi did not write"));
    book(&page).code(2).stderr(contains("is a file"));
    assert_eq!(read(page), "my home page");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn in_a_workspace_the_book_goes_there_and_keeps_back_what_the_assignment_does() {
    let folder = tempfile::tempdir().unwrap();
    let (settings, inner) = (
        folder.path().join("hanoi.toml"),
        folder.path().join("exercises"),
    );
    fs::create_dir(&inner).unwrap();
    let book = || {
        cargo_bin_cmd!("hanoi")
            .arg("book")
            .current_dir(&inner)
            .assert()
    };

    fs::write(&settings, "format = 1\nwithheld = [").unwrap();
    book().code(2).stderr(contains("hanoi.toml"));

    fs::write(&settings, "format = 1\nwithheld = ['03_solve']").unwrap();
    book().success();
    assert!(read(folder.path().join("book/03_solve.html")).contains("left out of this copy"));
}

#[test]
#[cfg(target_os = "linux")]
fn outside_a_workspace_the_book_goes_to_the_cache() {
    let (here, cache) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut book = cargo_bin_cmd!("hanoi");
    book.arg("book")
        .current_dir(&here)
        .env("XDG_CACHE_HOME", cache.path());
    let first_page = cache.path().join("hanoi/book/index.html");
    book.assert()
        .success()
        .stdout(contains(first_page.to_str().unwrap()));
    assert!(first_page.is_file());
    assert_eq!(fs::read_dir(&here).unwrap().count(), 0);
}

#[test]
fn the_preprocessor_supports_html_and_refuses_what_is_not_a_book() {
    cargo_bin_cmd!("hanoi")
        .args(["mdbook", "supports", "html"])
        .assert()
        .success();
    let refused = cargo_bin_cmd!("hanoi")
        .arg("mdbook")
        .write_stdin("hello")
        .assert();
    refused.code(2).stderr(contains("mdbook build book"));
}
