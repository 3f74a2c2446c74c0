//! A source without its comments and layout.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each word, literal, sign and bracket, or `None` if the text is not Rust. A doc comment is an attribute.
pub fn tokens(text: &str) -> Option<Vec<String>> {
    let tokens = text.parse().ok().map(flattened);
    proc_macro2::extra::invalidate_current_thread_spans();
    tokens
}

/// It does not recurse, since brackets may nest deeper than the stack.
pub(crate) fn flattened(stream: TokenStream) -> Vec<String> {
    let (mut tokens, mut open) = (Vec::new(), vec![stream.into_iter()]);
    while let Some(innermost) = open.last_mut() {
        tokens.push(match innermost.next() {
            Some(TokenTree::Group(group)) => {
                open.push(group.stream().into_iter());
                match group.delimiter() {
                    Delimiter::Brace => "{".into(),
                    Delimiter::Bracket => "[".into(),
                    _ => "(".into(),
                }
            }
            Some(token) => token.to_string(),
            None => {
                open.pop();
                ")".into()
            }
        });
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::tokens;

    #[test]
    fn only_comments_and_layout_make_no_difference() {
        let plain = tokens("fn f(n: u32) -> u32 { f(n - 1) }");
        let spread = "// Mine.\nfn f(n:u32)->u32\n{\n\t/* a /* b */ */ f(n-1) // c\n}\n";
        assert!(plain.is_some() && plain == tokens(spread));
        for (one, other) in [("\"a b\"", "\"a  b\""), ("(a) b", "(a b)"), ("(a)", "[a]")] {
            assert_ne!(tokens(one), tokens(other), "{one}");
        }
        assert_eq!(tokens("/* open"), None);
        assert!(tokens(&("(".repeat(200_000) + &")".repeat(200_000))).is_some());
    }
}
