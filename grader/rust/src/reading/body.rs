//! Reads a function's body into the engine's tree, with a rough type for each expression.

use super::declarations::{DeclaredItems, type_in};
use super::inference::{Inference, tail};
use super::leaves::{calls_among, inside_of, literal, span_of, untyped};
use super::library;
use hanoi_engine::source::Placement::{self, Free};
use hanoi_engine::source::RoughType::{self, Unknown};
use hanoi_engine::source::{
    Arm, Block, BoundName, Branching, DEEPEST_TREE, Expr, ExprKind, NameKind,
};
use syn::spanned::Spanned;
use syn::{Expr as Syntax, Lit, Pat, Stmt};

pub struct BodyReader<'a> {
    source: &'a str,
    pub declared: &'a DeclaredItems,
    pub types: Inference<'a>,
    returns: RoughType,
    /// The types that later lines show variables to have.
    learned: Vec<BoundName>,
    /// How many of those were known when the last reading began.
    known: usize,
    depth: usize,
}

impl<'a> BodyReader<'a> {
    pub fn new(
        source: &'a str,
        declared: &'a DeclaredItems,
        parameters: &[BoundName],
        returns: &RoughType,
    ) -> Self {
        let scope = parameters.to_vec();
        BodyReader {
            source,
            declared,
            types: Inference { declared, scope },
            returns: returns.clone(),
            learned: Vec::new(),
            known: 0,
            depth: 0,
        }
    }

    pub fn body(&mut self, body: &syn::Block) -> Block {
        self.known = self.learned.len();
        self.block(body, &self.returns.clone())
    }

    /// Whether another reading would know more types than the last did.
    pub fn has_learned(&self) -> bool {
        self.learned.len() > self.known
    }

    pub fn text(&self, syntax: &impl Spanned) -> &'a str {
        &self.source[syntax.span().byte_range()]
    }

    /// Names that are bound during `read` go out of scope after it.
    fn scoped<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.types.scope.len();
        let result = read(self);
        self.types.scope.truncate(outer);
        result
    }

    fn bind(&mut self, pattern: &Pat, matched: &RoughType) -> Vec<BoundName> {
        let binds = self.declared.bound(pattern, matched);
        self.types.scope.extend(binds.iter().cloned());
        binds
    }

    /// Notes the type that a variable is used as, if that says more than its declaration did.
    pub fn learn(&mut self, variable: &Syntax, used_as: &RoughType) {
        let name = self.text(variable);
        let is_open = |own: RoughType| !own.is_certain() && own.may_be(used_as);
        if used_as.is_certain()
            && type_in(&self.types.scope, name).is_some_and(is_open)
            && type_in(&self.learned, name).is_none()
        {
            self.learned
                .push(BoundName::new(name.to_owned(), used_as.clone()));
        }
    }

    fn block(&mut self, block: &syn::Block, expected: &RoughType) -> Block {
        let last = tail(block);
        let read = |reader: &mut Self, statement: &Stmt| match statement {
            Stmt::Expr(value, _) if last.is_some_and(|last| std::ptr::eq(last, value)) => {
                reader.read(value, expected, Free)
            }
            Stmt::Expr(value, _) => reader.read(value, &Unknown, Free),
            Stmt::Local(local) => untyped(local, reader.local(local)),
            Stmt::Macro(_) | Stmt::Item(syn::Item::Macro(_)) => {
                untyped(statement, reader.opaque(statement, Vec::new()))
            }
            Stmt::Item(item) => untyped(
                item,
                ExprKind::Opaque {
                    calls: Vec::new(),
                    purpose: None,
                    parts: Vec::new(),
                },
            ),
        };
        Block {
            inside: inside_of(block),
            statements: self.scoped(|reader| {
                block
                    .stmts
                    .iter()
                    .map(|statement| read(reader, statement))
                    .collect()
            }),
            ends_in_value: last.is_some(),
        }
    }

    fn local(&mut self, local: &syn::Local) -> ExprKind {
        let Some(syn::LocalInit { expr, diverge, .. }) = &local.init else {
            let binds = self.bind(&local.pat, &Unknown);
            return ExprKind::Let {
                binds,
                value: None,
                otherwise: None,
            };
        };
        let own = self.types.type_of(expr);
        let name = self.text(&local.pat).trim_start_matches("mut ");
        let expected = match &local.pat {
            Pat::Type(typed) => self.declared.written(&typed.ty, None),
            _ => type_in(&self.learned, name)
                .filter(|learned| learned.may_be(&own))
                .unwrap_or_default(),
        };
        let value = Some(match diverge {
            Some(_) => self.subject(expr),
            None => self.boxed(expr, &expected, Free),
        });
        let otherwise = diverge
            .as_ref()
            .map(|(_, block)| self.boxed(block, &Unknown, Free));
        let is_owned = !is_copied(&own) && !matches!(**expr, Syntax::Reference(_));
        let mut binds = self.bind(&local.pat, &expected.or(own));
        if let ([only], Pat::Ident(_), true) = (&mut binds[..], &local.pat, is_owned) {
            only.kind = NameKind::Owned;
        }
        ExprKind::Let {
            binds,
            value,
            otherwise,
        }
    }

    /// A value that is matched against a pattern. A switch would move it, so a variable or a field
    /// is open to edits only if it can be copied.
    fn subject(&mut self, value: &Syntax) -> Box<Expr> {
        let rough = self.types.type_of(value);
        let is_number = matches!(&rough, RoughType::Option(item) if item.is_integer());
        let kind = match value {
            _ if is_copied(&rough) || is_number => return self.boxed(value, &Unknown, Free),
            Syntax::Index(index) => {
                let parts = vec![self.read(&index.index, &Unknown, Free)];
                self.opaque(&index.expr, parts)
            }
            Syntax::Path(_) | Syntax::Field(_) | Syntax::Unary(_) => self.opaque(value, Vec::new()),
            _ => return self.boxed(value, &Unknown, Free),
        };
        untyped(value, kind).into()
    }

    pub fn opaque(&self, code: &impl Spanned, parts: Vec<Expr>) -> ExprKind {
        let calls = calls_among(self.text(code).parse().unwrap_or_default());
        let purpose = library::macro_purpose(self.text(code));
        ExprKind::Opaque {
            calls,
            purpose,
            parts,
        }
    }

    pub fn boxed(
        &mut self,
        value: &Syntax,
        expected: &RoughType,
        placement: Placement,
    ) -> Box<Expr> {
        self.read(value, expected, placement).into()
    }

    /// Reads items or arguments. `expected` gives the type for each index.
    pub fn each<'e>(
        &mut self,
        values: impl IntoIterator<Item = &'e Syntax>,
        expected: impl Fn(usize) -> RoughType,
    ) -> Vec<Expr> {
        let values = values.into_iter().enumerate();
        values
            .map(|(at, value)| self.read(value, &expected(at), Free))
            .collect()
    }

    pub fn read(&mut self, value: &Syntax, expected: &RoughType, placement: Placement) -> Expr {
        let rough = self.types.type_of(value).or(expected.clone());
        self.depth += 1;
        let kind = match self.depth < DEEPEST_TREE {
            true => self.control_flow(value, expected, &rough, placement),
            false => self.opaque(value, Vec::new()),
        };
        self.depth -= 1;
        let rough = if matches!(kind, ExprKind::Assign(_)) {
            Unknown
        } else {
            rough
        };
        Expr {
            span: span_of(value),
            rough,
            placement,
            kind,
        }
    }

    /// An expression that binds a name, has a block or leaves one. Any other is an `operation`.
    fn control_flow(
        &mut self,
        value: &Syntax,
        expected: &RoughType,
        rough: &RoughType,
        placement: Placement,
    ) -> ExprKind {
        match value {
            Syntax::If(branching) => self.branching(branching, expected),
            Syntax::Match(matching) => {
                let matched = self.types.type_of(&matching.expr);
                let subject = self.subject(&matching.expr);
                let arms = matching
                    .arms
                    .iter()
                    .map(|arm| self.scoped(|reader| reader.arm(arm, &matched, expected)));
                ExprKind::Match {
                    subject,
                    arms: arms.collect(),
                }
            }
            Syntax::Let(test) => ExprKind::Let {
                value: Some(self.subject(&test.expr)),
                binds: self.bind(&test.pat, &self.types.type_of(&test.expr)),
                otherwise: None,
            },
            Syntax::Block(syn::ExprBlock { block, .. })
            | Syntax::Unsafe(syn::ExprUnsafe { block, .. }) => {
                ExprKind::Block(self.block(block, expected))
            }
            Syntax::Loop(endless) => ExprKind::While {
                test: None,
                body: self.block(&endless.body, &Unknown),
            },
            Syntax::While(looping) => self.scoped(|reader| ExprKind::While {
                test: Some(reader.boxed(&looping.cond, &RoughType::Bool, Free)),
                body: reader.block(&looping.body, &Unknown),
            }),
            Syntax::ForLoop(looping) => self.scoped(|reader| {
                let items = reader.boxed(&looping.expr, &Unknown, Free);
                let binds = reader.bind(&looping.pat, &items.rough.item());
                ExprKind::For {
                    binds,
                    items,
                    body: reader.block(&looping.body, &Unknown),
                }
            }),
            Syntax::Closure(closure) => self.scoped(|reader| reader.closure(closure, expected)),
            Syntax::Return(syn::ExprReturn { expr, .. }) => {
                let returns = self.returns.clone();
                ExprKind::Return(expr.as_ref().map(|value| self.boxed(value, &returns, Free)))
            }
            Syntax::Break(syn::ExprBreak { expr, .. }) => {
                ExprKind::Break(expr.as_ref().map(|value| self.boxed(value, &Unknown, Free)))
            }
            Syntax::Continue(_) => ExprKind::Continue,
            _ => self.operation(value, rough, placement),
        }
    }

    fn branching(&mut self, branching: &syn::ExprIf, expected: &RoughType) -> ExprKind {
        let (test, then) = self.scoped(|reader| {
            let test = reader.boxed(&branching.cond, &RoughType::Bool, Free);
            (test, reader.block(&branching.then_branch, expected))
        });
        let otherwise = branching
            .else_branch
            .as_ref()
            .map(|(_, branch)| self.boxed(branch, expected, Free));
        ExprKind::If(Branching {
            test,
            then,
            otherwise,
        })
    }

    fn arm(&mut self, arm: &syn::Arm, matched: &RoughType, expected: &RoughType) -> Arm {
        let parts = match &arm.pat {
            Pat::Tuple(syn::PatTuple { elems, .. })
            | Pat::TupleStruct(syn::PatTupleStruct { elems, .. }) => elems.iter().collect(),
            whole => vec![whole],
        };
        let number = parts.into_iter().find_map(|part| match part {
            Pat::Lit(syn::PatLit {
                lit: number @ Lit::Int(_),
                ..
            }) => Some(untyped(number, literal(number))),
            _ => None,
        });
        Arm {
            pattern: span_of(&arm.pat),
            number,
            binds: self.bind(&arm.pat, matched),
            guard: arm
                .guard
                .as_ref()
                .map(|(_, test)| self.read(test, &RoughType::Bool, Free)),
            body: self.read(&arm.body, expected, Free),
        }
    }

    fn closure(&mut self, closure: &syn::ExprClosure, parameter: &RoughType) -> ExprKind {
        let binds = closure
            .inputs
            .iter()
            .flat_map(|input| self.bind(input, parameter))
            .collect();
        let outer = std::mem::take(&mut self.returns);
        let body = self.boxed(&closure.body, &Unknown, Free);
        self.returns = outer;
        ExprKind::Closure { binds, body }
    }
}

fn is_copied(rough: &RoughType) -> bool {
    matches!(
        rough,
        RoughType::Integer(_) | RoughType::Bool | RoughType::Peg
    )
}
