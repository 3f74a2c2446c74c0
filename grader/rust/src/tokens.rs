//! A file without its comments and layout: two files with the same tokens compile to the same program.

use proc_macro2::{Delimiter, LineColumn, Spacing, TokenStream, TokenTree};

/// A program with one of these words may learn where its own code stands, or read its own text.
const SELF_AWARE: [&str; 9] = [
    "line",
    "column",
    "include",
    "include_str",
    "include_bytes",
    "stringify",
    "Location",
    "location",
    "fs",
];

/// `None` where the layout could matter, or the text is not Rust. Doc comments count as tokens, as for the compiler.
pub fn tokens(text: &str) -> Option<String> {
    // This lexer takes more for a space than the compiler does.
    let is_odd = |sign: char| {
        sign.is_whitespace() && !sign.is_ascii() || "\u{feff}\u{200e}\u{200f}".contains(sign)
    };
    if text.contains(is_odd) || text.starts_with("#!") {
        return None;
    }
    let tokens = text.parse().ok().and_then(written);
    proc_macro2::extra::invalidate_current_thread_spans();
    tokens
}

fn written(tokens: TokenStream) -> Option<String> {
    let (mut text, mut open) = (String::new(), vec![tokens.into_iter()]);
    // Where the last token ended, if it could be a prefix: `r#x` and `b"x"` are not `r #x` and `b "x"`.
    let mut prefix: Option<LineColumn> = None;
    while let Some(tokens) = open.last_mut() {
        let Some(token) = tokens.next() else {
            (prefix, text) = (None, text + " )");
            open.pop();
            continue;
        };
        let is_hash = matches!(&token, TokenTree::Punct(it) if "#'".contains(it.as_char()));
        let is_wordlike = is_hash || matches!(token, TokenTree::Ident(_) | TokenTree::Literal(_));
        text.push(if is_wordlike && prefix == Some(token.span().start()) {
            '~'
        } else {
            ' '
        });
        prefix = is_wordlike.then(|| token.span().end());
        match token {
            TokenTree::Group(group) => {
                text += match group.delimiter() {
                    Delimiter::Brace => "{",
                    Delimiter::Bracket => "[",
                    _ => "(",
                };
                open.push(group.stream().into_iter());
            }
            TokenTree::Ident(word)
                if SELF_AWARE.contains(&word.to_string().trim_start_matches("r#")) =>
            {
                return None;
            }
            TokenTree::Punct(sign) if sign.spacing() == Spacing::Joint => {
                text.extend([sign.as_char(), '~'])
            }
            other => text += &other.to_string(),
        }
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::tokens;

    #[test]
    fn comments_and_layout_make_no_difference() {
        let plain = tokens("fn f(n: u32) -> u32 { if n == 0 { 1 } else { f(n - 1) } }");
        let spread = "// Mine.\nfn f(n:u32)->u32\n{\n\tif n==0 {1} /* a /* b */ */ else { f(n-1) } // c\n}\n";
        assert!(plain.is_some() && plain == tokens(spread));
    }

    #[test]
    fn whatever_could_change_the_program_makes_one() {
        for (one, other) in [
            ("a << b", "a < < b"),
            ("\"// a\"", "\"// b\""),
            ("\"a b\"", "\"a  b\""),
            ("m!(z\"a\")", "m!(z \"a\")"),
            ("(a) b", "(a b)"),
            ("(a)", "[a]"),
            ("x /// a\n", "x // a\n"),
        ] {
            assert_ne!(tokens(one), tokens(other), "{one}");
        }
        for text in [
            "line!()",
            "r#line!()",
            "std::r#fs::read(path)",
            "a\u{a0}b",
            "/* open",
            "include_str!(\"lib.rs\")",
        ] {
            assert_eq!(tokens(text), None, "{text}");
        }
        assert!(tokens(&("(".repeat(200_000) + &")".repeat(200_000))).is_some());
    }
}
