//! A file with no `main`: the call that could start it, and the definitions that it lacks.

use std::collections::HashSet;

use super::function::{Callable, Parameter};
use super::{Checker, TypeError};
use crate::ir::{Container, Type};
use crate::lang::c::syntax::ast;
use crate::source::{File, Located};

impl Checker<'_> {
    pub(super) fn no_main(&self, unit: &ast::Unit) -> TypeError {
        let Some((callable, ast::Function { name, parameters, .. })) = self.entry_point(unit)
        else {
            return TypeError::NoFunction;
        };
        let names: Vec<_> =
            parameters.iter().map(|it| it.name.as_ref().map_or("_", |name| &name.text)).collect();
        let mut letters = ('A'..='Z').cycle();
        let example = |parameter| self.example_of(parameter, &mut letters);
        let values: Vec<_> = callable.signature.parameters.iter().map(example).collect();
        TypeError::NoMain {
            function: name.text.to_string(),
            parameters: names.join(", "),
            count: names.len(),
            call: format!("{}({})", name.text, values.join(", ")),
        }
    }

    /// The last function that no other calls. Helpers usually come before what they help.
    fn entry_point(&self, unit: &ast::Unit) -> Option<(&Callable, &ast::Function)> {
        let is_plain = |it: &&ast::Function| {
            it.kind == ast::FunctionKind::Plain
                && it.name.span.is_written()
                && !it.name.text.starts_with("operator")
        };
        let definitions = self
            .queue
            .iter()
            .map(|&id| &self.callables[id])
            .filter_map(|it| Some((it, it.syntax().filter(is_plain)?)));
        let (definitions, mut used): (Vec<_>, _) = (definitions.collect(), HashSet::new());
        for (_, function) in &definitions {
            let body = function.block()?;
            let [start, end] =
                [body.open, body.close].map(|brace| unit.tokens.partition_point(|it| *it < brace));
            let words = unit.tokens[start..end.max(start)].iter().map(|it| self.source.slice(*it));
            used.extend(words.filter(|word| **word != *function.name.text));
        }
        definitions
            .iter()
            .rfind(|(it, _)| !used.contains(&*it.name))
            .or(definitions.last())
            .copied()
    }

    fn example_of(
        &self,
        parameter: &Parameter,
        letters: &mut impl Iterator<Item = char>,
    ) -> String {
        let ty = parameter.referent();
        let element = self.element_of_container(ty);
        match ty {
            _ if self.structs.container(ty) == Some(Container::Text) => "\"abc\"".to_owned(),
            _ if element.is_some_and(|it| self.element_of_container(it).is_some()) => {
                "[[1,2],[3,4]]".to_owned()
            }
            _ if element.is_some() => "[1,2,3]".to_owned(),
            _ if ty.is_character() => letters.take(1).collect(),
            _ if ty.is_string() => "\"abc\"".to_owned(),
            Type::Pointer(inner) if is_table(inner) => "[[1,2],[3,4]]".to_owned(),
            Type::Pointer(_) => "[1,2,3]".to_owned(),
            Type::Struct(_) => "[]".to_owned(),
            _ => "3".to_owned(),
        }
    }
}

fn is_table(row: &Type) -> bool {
    matches!(row, Type::Array(..)) || row.pointee().is_some_and(|it| it.primitive().is_some())
}

/// One error in place of these, if they show that the file was cut out of a larger program.
pub fn missing_definitions(
    unit: &ast::Unit,
    errors: &[Located<TypeError>],
) -> Option<Located<TypeError>> {
    let is_main =
        |item: &ast::Item| matches!(item, ast::Item::Function(it) if &*it.name.text == "main");
    let (mut names, mut first) = (Vec::new(), None);
    for error in errors.iter().filter(|error| error.span.file == File::Program) {
        let (name, is_slip) = match &error.kind {
            TypeError::UnknownName { name, similar }
            | TypeError::UnknownFunction { name, similar }
            | TypeError::UnknownType { name, similar } => (name, similar.is_some()),
            TypeError::NeverDefined { name } => (name, false),
            TypeError::UnknownSize { ty } if ty.starts_with("struct ") => (ty, false),
            _ => continue,
        };
        first = first.or((!is_slip).then_some(error.span));
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
    // An error that stands alone says more in its own words.
    if errors.len() < 2 || unit.items.iter().any(is_main) {
        return None;
    }
    let name = names.pop()?;
    let others = (!names.is_empty()).then(|| names.join("`, `"));
    Some(first?.with(TypeError::Fragment { name, others }))
}
