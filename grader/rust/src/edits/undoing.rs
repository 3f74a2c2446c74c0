//! The edits that take back, after a smaller call, a change that was made before it.

use super::statements::{Walker, line, quoted};
use syn::spanned::Spanned;
use syn::{BinOp, Block, Expr, Lit, Stmt};

impl Walker<'_> {
    /// `gaps` are the places before each of the block's statements, and perhaps after the last.
    pub fn add_undoing(&mut self, block: &Block, gaps: &[(u32, usize)]) {
        let mut owed: Vec<(u32, String)> = Vec::new();
        for (statement, &(_, gap)) in block.stmts.iter().zip(gaps.iter().skip(1)) {
            if !self.recurses(statement) {
                owed.extend(self.undoing(statement).map(|it| (line(statement), it)));
                continue;
            }
            // One of several may be missing, or all of them.
            let all = owed
                .iter()
                .rev()
                .map(|it| &*it.1)
                .collect::<Vec<_>>()
                .join(" ");
            let all = owed
                .first()
                .filter(|_| owed.len() > 1)
                .map(|it| (it.0, all));
            self.statement = line(statement);
            for (at, text) in owed.iter().cloned().chain(all) {
                let words = format!(
                    "add {} after line {}",
                    quoted(&text),
                    statement.span().end().line
                );
                let edit = self.add(at, 3, words, vec![(gap, text)]);
                (edit.adds, edit.undoes) = (true, true);
            }
        }
    }

    /// The statement that reverses this one, if that is plain from its text.
    fn undoing(&self, statement: &Stmt) -> Option<String> {
        let Stmt::Expr(value, Some(_)) = statement else {
            return None;
        };
        Some(match value {
            Expr::MethodCall(it) => {
                let (list, first) = (self.text(&it.receiver), self.text(it.args.first()?));
                match (&*it.method.to_string(), it.args.len()) {
                    ("push", 1) => format!("{list}.pop();"),
                    ("insert", 1) => format!("{list}.remove(&({first}));"),
                    ("swap", 2) => format!("{};", self.text(value)),
                    _ => return None,
                }
            }
            Expr::Assign(it) => match &*it.right {
                Expr::Lit(syn::ExprLit {
                    lit: Lit::Bool(flag),
                    ..
                }) => {
                    format!("{} = {};", self.text(&it.left), !flag.value)
                }
                _ => return None,
            },
            Expr::Binary(it) => {
                let sign = match it.op {
                    BinOp::AddAssign(_) => "-=",
                    BinOp::SubAssign(_) => "+=",
                    BinOp::BitOrAssign(_) | BinOp::BitXorAssign(_) => "^=",
                    _ => return None,
                };
                format!("{} {sign} {};", self.text(&it.left), self.text(&it.right))
            }
            _ => return None,
        })
    }
}
