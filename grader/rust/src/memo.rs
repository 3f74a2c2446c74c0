//! Finds where a function looks an answer up in its memo.

use crate::parsing::{parse, with_room_to_parse};
use hanoi_engine::source::{Place, Sources};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The `if` or `match` around a line, whose test reads one of these variables.
pub fn lookup(sources: &Sources, place: &Place, memos: &[&str]) -> Option<Place> {
    struct Finder<'a>(usize, &'a [&'a str], Option<usize>);
    impl Visit<'_> for Finder<'_> {
        fn visit_expr(&mut self, value: &syn::Expr) {
            let test = match value {
                syn::Expr::If(it) => Some((it.cond.span(), it.then_branch.span())),
                syn::Expr::Match(it) => Some((it.expr.span(), it.span())),
                _ => None,
            };
            if let Some((test, _)) =
                test.filter(|it| (it.1.start().line..=it.1.end().line).contains(&self.0))
            {
                let text = test.source_text().unwrap_or_default();
                let mut words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
                let reads = words.any(|it| self.1.contains(&it));
                // A base case may stand inside the arm for an answer that is not known.
                self.2 = reads.then_some(test.start().line);
            }
            visit::visit_expr(self, value);
        }
    }
    // An answer that is written out, as for a dead end, does not come from the memo.
    let text = sources.get(&place.file)?;
    let leaving = text.lines().nth(place.line.checked_sub(1)? as usize)?;
    let answer = leaving.rsplit("return").next()?.rsplit("=>").next()?;
    let answer = answer.trim_start_matches(|it: char| !it.is_alphanumeric());
    let is_plain = ["true", "false", "None", "vec!", "Vec::"]
        .iter()
        .any(|it| answer.starts_with(it));
    if is_plain || answer.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let line = with_room_to_parse(|| {
        let mut finder = Finder(place.line as usize, memos, None);
        finder.visit_file(&parse(text)?);
        finder.2
    });
    let (file, line) = (place.file.clone(), line.ok()?? as u32);
    Some(Place { file, line })
}
