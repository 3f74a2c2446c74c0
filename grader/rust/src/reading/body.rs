//! Reads a function's body into the engine's tree, with a rough type for each expression.

use super::declarations::{DeclaredItems, named, type_in};
use super::inference::{Inference, argument_of_method, tail};
use super::leaves::{calls_among, inside_of, literal, span_of, untyped, word};
use super::library;
use crate::constructs::operator_spelt;
use crate::syntax::{as_literal, first_name, last_name, macro_arguments};
use hanoi_engine::source::Placement::{self, Free, Operand, Target};
use hanoi_engine::source::RoughType::{self, Unknown};
use hanoi_engine::source::{
    Arm, Assign, Binary, Block, BoundName, Branching, Callee, DEEPEST_TREE, Expr, ExprKind, Invoke,
    NameKind, Operator, Purpose, Word,
};
use syn::spanned::Spanned;
use syn::{Expr as Syntax, Lit, Pat, Stmt};

/// A function of one of these, such as `Vec::new`, is not the file's own function of that name.
const LIBRARY_TYPES: [&str; 6] = ["Vec", "Box", "String", "HashMap", "HashSet", "VecDeque"];

pub struct BodyReader<'a> {
    source: &'a str,
    declared: &'a DeclaredItems,
    types: Inference<'a>,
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

    fn text(&self, syntax: &impl Spanned) -> &'a str {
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
    fn learn(&mut self, variable: &Syntax, used_as: &RoughType) {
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

    fn opaque(&self, code: &impl Spanned, parts: Vec<Expr>) -> ExprKind {
        let calls = calls_among(self.text(code).parse().unwrap_or_default());
        let purpose = library::macro_purpose(self.text(code));
        ExprKind::Opaque {
            calls,
            purpose,
            parts,
        }
    }

    fn boxed(&mut self, value: &Syntax, expected: &RoughType, placement: Placement) -> Box<Expr> {
        self.read(value, expected, placement).into()
    }

    /// Reads items or arguments. `expected` gives the type for each index.
    fn each<'e>(
        &mut self,
        values: impl IntoIterator<Item = &'e Syntax>,
        expected: impl Fn(usize) -> RoughType,
    ) -> Vec<Expr> {
        let values = values.into_iter().enumerate();
        values
            .map(|(at, value)| self.read(value, &expected(at), Free))
            .collect()
    }

    fn read(&mut self, value: &Syntax, expected: &RoughType, placement: Placement) -> Expr {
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

    fn operation(&mut self, value: &Syntax, rough: &RoughType, placement: Placement) -> ExprKind {
        match value {
            Syntax::Lit(written) => literal(&written.lit),
            Syntax::Path(name) => {
                self.learn(value, rough);
                ExprKind::Name(word(self.declared, &name.path))
            }
            Syntax::Binary(binary) => self.binary(binary, rough),
            Syntax::Assign(assign) => {
                self.assign(&assign.left, &assign.eq_token, None, &assign.right)
            }
            Syntax::Unary(syn::ExprUnary {
                op: syn::UnOp::Deref(_),
                expr,
                ..
            }) => ExprKind::Other(vec![self.read(expr, rough, Target)]),
            Syntax::Unary(unary) => ExprKind::Negation {
                sign: span_of(&unary.op),
                operand: self.boxed(&unary.expr, rough, Operand),
            },
            Syntax::Paren(paren) => {
                let inner = if placement == Target { Target } else { Free };
                ExprKind::Group(self.boxed(&paren.expr, rough, inner))
            }
            Syntax::Reference(reference) => {
                let inner = if reference.mutability.is_some() {
                    Target
                } else {
                    Operand
                };
                ExprKind::Group(self.boxed(&reference.expr, rough, inner))
            }
            Syntax::Cast(cast) => ExprKind::Conversion(self.boxed(&cast.expr, &Unknown, Operand)),
            Syntax::Try(tried) => ExprKind::Other(vec![self.read(&tried.expr, &Unknown, Operand)]),
            Syntax::Field(field) => ExprKind::Other(vec![self.read(&field.base, &Unknown, Target)]),
            Syntax::Index(index) => {
                let indexed = self.read(&index.expr, &Unknown, Target);
                let is_item = matches!(indexed.rough, RoughType::List(_))
                    && !matches!(*index.index, Syntax::Range(_));
                let expected = if is_item { named("usize") } else { Unknown };
                ExprKind::Other(vec![indexed, self.read(&index.index, &expected, Free)])
            }
            Syntax::Call(call) => self.call(call, rough),
            Syntax::MethodCall(call) => self.method(call, rough),
            _ => self.collection(value, rough, placement),
        }
    }

    fn collection(&mut self, value: &Syntax, rough: &RoughType, placement: Placement) -> ExprKind {
        match value {
            Syntax::Range(range) => {
                let ends = self.each(
                    range.start.iter().chain(&range.end).map(|end| &**end),
                    |_| rough.item(),
                );

                match range.end {
                    Some(_) => ExprKind::Range {
                        sign: span_of(&range.limits),
                        is_inclusive: self.text(&range.limits) == "..=",
                        ends,
                    },
                    None => ExprKind::Other(ends),
                }
            }
            Syntax::Tuple(tuple) if placement == Target => ExprKind::Other(
                tuple
                    .elems
                    .iter()
                    .map(|part| self.read(part, &Unknown, Target))
                    .collect(),
            ),
            Syntax::Tuple(tuple) => ExprKind::List(self.each(&tuple.elems, |at| rough.part(at))),
            Syntax::Array(array) => ExprKind::List(self.each(&array.elems, |_| rough.item())),
            Syntax::Repeat(repeat) => ExprKind::Other(self.each([&*repeat.expr], |_| rough.item())),
            Syntax::Struct(record) => {
                let written = record
                    .fields
                    .iter()
                    .filter(|field| field.colon_token.is_some());
                let values = written
                    .map(|field| &field.expr)
                    .chain(record.rest.as_deref());
                ExprKind::Other(self.each(values, |_| Unknown))
            }
            Syntax::Macro(call)
                if call.mac.path.is_ident("vec") || call.mac.path.is_ident("format") =>
            {
                self.list_macro(&call.mac, rough)
            }
            _ => self.opaque(value, Vec::new()),
        }
    }

    fn list_macro(&mut self, call: &syn::Macro, rough: &RoughType) -> ExprKind {
        match macro_arguments(call) {
            Some(Syntax::Array(array)) => {
                let is_no_text = |item: &&Syntax| !matches!(as_literal(item), Some(Lit::Str(_)));
                ExprKind::List(self.each(array.elems.iter().filter(is_no_text), |_| rough.item()))
            }
            Some(Syntax::Repeat(repeat)) => {
                let expected = [rough.item(), named("usize")];
                ExprKind::Other(self.each([&*repeat.expr, &*repeat.len], |at| expected[at].clone()))
            }
            _ => self.opaque(call, Vec::new()),
        }
    }

    fn binary(&mut self, binary: &syn::ExprBinary, rough: &RoughType) -> ExprKind {
        let (left, op, right) = (&*binary.left, &binary.op, &*binary.right);
        let sign = self.text(op);
        let Some(operator) = operator_spelt(sign) else {
            return self.assign(left, op, operator_spelt(sign.trim_end_matches('=')), right);
        };
        let shared = self.types.of_any([left, right]);
        let [of_left, of_right] = match operator {
            _ if operator.shifts() => [rough.clone(), RoughType::Integer(None)],
            _ if operator.compares() => [shared.clone(), shared],
            _ => [shared.clone(), shared].map(|shared| shared.or(rough.clone())),
        };
        ExprKind::Binary(Binary {
            operator,
            sign: span_of(op),
            left: self.boxed(left, &of_left, Operand),
            right: self.boxed(right, &of_right, Operand),
        })
    }

    fn assign(
        &mut self,
        target: &Syntax,
        sign: &impl Spanned,
        operator: Option<Operator>,
        value: &Syntax,
    ) -> ExprKind {
        let shared = match operator {
            Some(operator) if operator.shifts() => RoughType::Integer(None),
            _ => self.types.of_any([target, value]),
        };
        ExprKind::Assign(Assign {
            operator,
            sign: span_of(sign),
            target: self.boxed(target, &shared, Target),
            value: self.boxed(value, &shared, Free),
        })
    }

    fn call(&mut self, call: &syn::ExprCall, rough: &RoughType) -> ExprKind {
        let Syntax::Path(syn::ExprPath { path, .. }) = &*call.func else {
            return ExprKind::Other(
                self.each([&*call.func].into_iter().chain(&call.args), |_| Unknown),
            );
        };
        let (declared, name) = (self.declared, last_name(path));
        let own = declared
            .prototype(&name)
            .filter(|own| own.parameters.len() == call.args.len());
        let arguments = self.each(&call.args, |at| {
            match (own, declared.constructor(path), &*name) {
                (Some(own), ..) => own.parameters[at].clone(),
                (_, Some(constructor), _) => constructor.field(&at.to_string()),
                (.., "Some") => rough.item(),
                (.., "third") => RoughType::Peg,
                _ => Unknown,
            }
        });
        let name = match LIBRARY_TYPES.contains(&&*first_name(path)) {
            true => self.text(path).to_owned(),
            false => name,
        };
        let finds_index = *rough == RoughType::Option(named("usize").into());
        ExprKind::Call(Invoke {
            callee: Callee {
                name,
                is_method: false,
            },
            word: word(self.declared, path),
            purpose: finds_index.then_some(Purpose::FindIndex),
            receiver: None,
            arguments,
        })
    }

    fn method(&mut self, call: &syn::ExprMethodCall, rough: &RoughType) -> ExprKind {
        let (name, on) = (call.method.to_string(), self.types.type_of(&call.receiver));
        if let Some(item) = call.args.first().filter(|_| name.starts_with("push")) {
            self.learn(
                &call.receiver,
                &RoughType::List(self.types.type_of(item).into()),
            );
        }
        let is_value = on.is_integer() || on == RoughType::Peg;
        let receiver = self.boxed(
            &call.receiver,
            &Unknown,
            if is_value { Operand } else { Target },
        );
        let own = self
            .declared
            .prototype(&name)
            .filter(|own| own.parameters.len() == call.args.len() + 1);
        let arguments = self.each(&call.args, |at| match own {
            Some(own) => own.parameters[at + 1].clone(),
            None => argument_of_method(call, &on),
        });
        ExprKind::Call(Invoke {
            word: Word {
                is_of_a_type: false,
                span: span_of(&call.method),
                rivals: library::rivals(&name),
            },
            purpose: library::purpose(&name, *rough == on),
            callee: Callee {
                name,
                is_method: true,
            },
            receiver: Some(receiver),
            arguments,
        })
    }
}

fn is_copied(rough: &RoughType) -> bool {
    matches!(
        rough,
        RoughType::Integer(_) | RoughType::Bool | RoughType::Peg
    )
}
