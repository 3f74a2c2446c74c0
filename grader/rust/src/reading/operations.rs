//! Reads the expressions that bind no name and have no block: operators, collections and calls.

use super::body::BodyReader;
use super::declarations::named;
use super::inference::argument_of_method;
use super::leaves::{literal, span_of, word};
use super::library;
use crate::constructs::operator_spelt;
use crate::syntax::{as_literal, first_name, last_name, macro_arguments};
use hanoi_engine::source::Placement::{self, Free, Operand, Target};
use hanoi_engine::source::RoughType::{self, Unknown};
use hanoi_engine::source::{Assign, Binary, Callee, ExprKind, Invoke, Operator, Purpose, Word};
use syn::spanned::Spanned;
use syn::{Expr as Syntax, Lit};

/// A function of one of these, such as `Vec::new`, is not the file's own function of that name.
const LIBRARY_TYPES: [&str; 6] = ["Vec", "Box", "String", "HashMap", "HashSet", "VecDeque"];

impl BodyReader<'_> {
    pub fn operation(
        &mut self,
        value: &Syntax,
        rough: &RoughType,
        placement: Placement,
    ) -> ExprKind {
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
