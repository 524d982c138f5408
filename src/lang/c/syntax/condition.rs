//! The value of the condition of an `#if`.

use super::ast::{Expr, ExprKind, Unary};
use super::lexer::{Token, TokenKind};
use super::macros::Macros;
use super::parser::Parser;
use crate::ir::{Logic, Operator};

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
    let tokens = macros.expand(tokens).ok()?;
    let end = tokens.last()?.span.after();
    Some(value(&Parser::default().lone_expression(tokens, end).ok()?)? != 0)
}

fn value(expr: &Expr) -> Option<i64> {
    Some(match &expr.kind {
        ExprKind::Integer(number, _) => *number,
        // A name that is no macro counts as 0.
        ExprKind::Name(_) => 0,
        ExprKind::Unary(Unary::Not, operand) => (value(operand)? == 0).into(),
        ExprKind::Unary(Unary::Minus, operand) => value(operand)?.checked_neg()?,
        ExprKind::Logic(Logic::And, left, right) => {
            (value(left)? != 0 && value(right)? != 0).into()
        }
        ExprKind::Logic(Logic::Or, left, right) => (value(left)? != 0 || value(right)? != 0).into(),
        ExprKind::Compare(comparison, left, right) => {
            comparison.holds(value(left)?.cmp(&value(right)?)).into()
        }
        ExprKind::Binary(operator, left, right) => {
            let (left, right) = (value(left)?, value(right)?);
            match operator {
                Operator::Add => left.checked_add(right)?,
                Operator::Subtract => left.checked_sub(right)?,
                Operator::Multiply => left.checked_mul(right)?,
                Operator::Divide => left.checked_div(right)?,
                Operator::Remainder => left.checked_rem(right)?,
                Operator::ShiftLeft => left.checked_shl(right.try_into().ok()?)?,
                Operator::ShiftRight => left.checked_shr(right.try_into().ok()?)?,
                Operator::And => left & right,
                Operator::Or => left | right,
                Operator::Xor => left ^ right,
            }
        }
        _ => return None,
    })
}
