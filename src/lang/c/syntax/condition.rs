//! The value of the condition of an `#if`.

use super::ast::{Expr, ExprKind, Unary};
use super::lexer::{Token, TokenKind};
use super::macros::Macros;
use super::parser::Parser;
use crate::ir::{Logic, Operator, Primitive, Word};

/// Whether the condition holds, or `None` if it is no integer expression.
pub fn holds(mut rest: &[Token], macros: &mut Macros) -> Option<bool> {
    let number = |like: &Token, value: bool| Token {
        kind: TokenKind::Number,
        text: if value { "1" } else { "0" }.into(),
        ..like.clone()
    };
    let mut tokens = Vec::new();
    while let Some(first) = rest.first() {
        let (token, length) = match rest {
            [_, open, name, _, ..] if first.is("defined") && open.is("(") => {
                (number(name, macros.is_defined(&name.text)), 4)
            }
            [_, name, ..] if first.is("defined") => {
                (number(name, macros.is_defined(&name.text)), 2)
            }
            _ => (first.clone(), 1),
        };
        tokens.push(token);
        rest = &rest[length..];
    }
    let mut tokens = macros.expand(tokens).ok()?;
    // Here every integer is a `long`, or an unsigned one.
    for number in tokens.iter_mut().filter(|token| token.kind == TokenKind::Number) {
        number.text = format!("{}l", number.text).into();
    }
    let end = tokens.last()?.span.after();
    Some(value(&Parser::default().lone_expression(tokens, end).ok()?).word? != 0)
}

/// A branch that is not taken may have no value, as in `0 && 1 / 0`, but still has a type.
#[derive(Clone, Copy)]
struct Value {
    word: Option<Word>,
    ty: Primitive,
}

fn value(expr: &Expr) -> Value {
    let long = |word| Value { word, ty: Primitive::Long };
    let truth = |expr| value(expr).word.map(|word| word != 0);
    match &expr.kind {
        ExprKind::Integer(word, Primitive::ULong) => {
            Value { word: Some(*word), ty: Primitive::ULong }
        }
        ExprKind::Integer(word, _) => long(Some(*word)),
        // A name that is no macro counts as 0.
        ExprKind::Name(name) => long(Some((&**name == "true").into())),
        ExprKind::Unary(Unary::Not, operand) => long(truth(operand).map(|it| (!it).into())),
        ExprKind::Unary(Unary::Plus, operand) => value(operand),
        ExprKind::Unary(Unary::Minus, operand) => {
            apply(Operator::Subtract, long(Some(0)), value(operand))
        }
        ExprKind::Unary(Unary::Complement, operand) => {
            apply(Operator::Xor, long(Some(-1)), value(operand))
        }
        ExprKind::Binary(operator, left, right) => apply(*operator, value(left), value(right)),
        ExprKind::Logic(logic, left, right) => {
            let decides =
                |left| if left == (*logic == Logic::Or) { Some(left) } else { truth(right) };
            long(truth(left).and_then(decides).map(Word::from))
        }
        ExprKind::Compare(comparison, left, right) => {
            let (left, right) = (value(left), value(right));
            let (ty, words) = (left.ty.common(right.ty), left.word.zip(right.word));
            long(words.map(|(left, right)| ty.compare(*comparison, left, right).into()))
        }
        ExprKind::Conditional(condition, then, otherwise) => {
            let (then, otherwise) = (value(then), value(otherwise));
            let word =
                truth(condition).and_then(|holds| if holds { then.word } else { otherwise.word });
            Value { word, ty: then.ty.common(otherwise.ty) }
        }
        _ => long(None),
    }
}

fn apply(operator: Operator, left: Value, right: Value) -> Value {
    let is_shift = matches!(operator, Operator::ShiftLeft | Operator::ShiftRight);
    let ty = if is_shift { left.ty } else { left.ty.common(right.ty) };
    let words = left.word.zip(right.word);
    Value { word: words.and_then(|(left, right)| ty.apply(operator, left, right).ok()), ty }
}
