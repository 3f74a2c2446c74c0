//! The book: its directives, its pages as built, and the folder that it is written to.

mod directives;
mod figures;
mod folder;
mod pages;
mod reader;

use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{Book, Chapter};
use std::fs;
use std::path::Path;

/// Sends one page through the preprocessor, as a stock `mdbook` does, in a checkout of `files`.
fn expand_among(files: &[(&str, &[u8])], markdown: &str) -> Result<String, String> {
    let checkout = tempfile::tempdir().unwrap();
    fs::create_dir_all(checkout.path().join("book/theme")).unwrap();
    for (name, bytes) in files {
        let path = checkout.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let root = checkout.path().join("book");
    let context = PreprocessorContext::new(root, Default::default(), "html".into());
    let chapter = Chapter::new("Page", markdown.into(), "page.md", Vec::new());
    let input = serde_json::to_vec(&(context, Book::new_with_items(vec![chapter.into()]))).unwrap();
    let mut output = Vec::new();
    hanoi::book::preprocess(&input[..], &mut output).map_err(|error| format!("{error:#}"))?;
    let book: Book = serde_json::from_slice(&output).unwrap();
    Ok(book.chapters().next().unwrap().content.clone())
}

#[track_caller]
fn expand(markdown: &str) -> String {
    expand_among(&[], markdown).unwrap()
}

/// What stands between each `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let rests = text.split(open).skip(1);
    rests
        .map(|rest| rest.split(close).next().unwrap())
        .collect()
}

/// The words that a reader sees in some HTML, with a space wherever a tag was.
fn words(html: &str) -> String {
    let texts = html
        .split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    texts
        .flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
