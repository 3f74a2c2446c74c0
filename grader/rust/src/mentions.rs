//! The literals in a solution, around which its cases are made.

use hanoi_engine::source::Mentions;
use proc_macro2::{TokenStream, TokenTree};

/// Parts of the names of methods that tell classes of letter apart, each with letters on both sides.
const CLASSES: [(&[&str], &str); 3] = [
    (&["lowercase(", "uppercase(", "_case("], "aA"),
    (
        &["to_digit(", "is_digit(", "_digit(", "is_numeric(", ".parse"],
        "019",
    ),
    (
        &["alphabetic(", "alphanumeric(", "whitespace(", ".trim"],
        " ",
    ),
];

pub fn of(solution: &str) -> Mentions {
    let lower = solution.to_lowercase();
    let mut mentions = Mentions {
        reads_letters: lower.contains("chars()")
            && !lower.contains("bytes")
            && !lower.contains("ascii"),
        ..Mentions::default()
    };
    let tokens = solution.parse().unwrap_or_default();
    add_literals(tokens, &mut mentions);
    for (methods, letters) in CLASSES {
        if methods.iter().any(|method| solution.contains(method)) {
            mentions.letters.extend(letters.chars());
        }
    }
    mentions
}

/// Adds the letters and numbers in the code, without its documentation and its messages.
fn add_literals(tokens: TokenStream, mentions: &mut Mentions) {
    let mut last = String::new();
    for token in tokens {
        match &token {
            TokenTree::Group(group) if last != "#" && last != "#!" => {
                add_literals(group.stream(), mentions)
            }
            TokenTree::Literal(literal) => match syn::Lit::new(literal.clone()) {
                syn::Lit::Char(letter) => mentions.letters.push(letter.value()),
                syn::Lit::Byte(byte) => mentions.letters.push(byte.value().into()),
                syn::Lit::Str(text)
                    if text.value().len() <= 12 && !text.value().contains(['{', ' ']) =>
                {
                    mentions.letters.extend(text.value().chars())
                }
                syn::Lit::Int(number) => {
                    if let Ok(number @ 3..) = number.base10_parse::<i128>() {
                        mentions.numbers.push(number);
                    }
                }
                _ => {}
            },
            _ => {}
        }
        last = match &token {
            TokenTree::Punct(mark) if last == "#" => format!("#{mark}"),
            TokenTree::Punct(mark) => mark.to_string(),
            _ => String::new(),
        };
    }
}
