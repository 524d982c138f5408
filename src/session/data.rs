//! From the options to a plan for the data.

use std::rc::Rc;

use super::error::SessionError;
use super::{Error, Session};
use crate::ir::Type;
use crate::ir::tree::Static;
use crate::source::most_similar;
use crate::trace::data::{Audience, DataPlan, Shape, Show};
use crate::view::options::Column;

impl Session {
    pub(super) fn data_plan(&self, audience: Audience) -> Result<Option<Rc<DataPlan>>, Error> {
        let options = &self.options;
        let is_asked_for =
            !options.show.is_empty() || options.table.columns.contains(&Column::Data);
        if !options.has_data.unwrap_or(audience != Audience::Script || is_asked_for) {
            return Ok(None);
        }
        options
            .show
            .iter()
            .try_for_each(|show| self.check_show(show))
            .map_err(|error| error.explained(&self.words))?;
        let mut plan = DataPlan::new(self.program.clone(), audience);
        (plan.shown, plan.shows_locals) = (options.show.clone(), options.has_locals());
        Ok(Some(plan.into()))
    }

    fn check_show(&self, Show { name, shape }: &Show) -> Result<(), SessionError> {
        let locals =
            self.program.functions.iter().filter(|it| !it.is_library).flat_map(|it| &it.variables);
        let globals = self.program.statics.iter().filter_map(|each| match each.own()? {
            Static::Variable { name, ty, .. } => Some((&**name, ty)),
            Static::Text(_) | Static::WideText(_) => None,
        });
        let variables = locals.filter_map(|it| Some((it.name.as_deref()?, &it.ty))).chain(globals);
        let types: Vec<_> =
            variables.clone().filter(|(it, _)| it == name).map(|(_, ty)| ty).collect();
        match (types.first(), *shape) {
            (None, _) => {
                let similar = most_similar(name, variables.map(|(name, _)| name));
                Err(SessionError::NoSuchVariable { name: name.clone(), similar })
            }
            (Some(ty), Some(shape)) if !types.iter().any(|ty| may_have(ty, shape)) => {
                Err(SessionError::NotOfShape {
                    name: name.clone(),
                    ty: self.program.type_name(ty),
                    shape: shape.to_string(),
                })
            }
            _ => Ok(()),
        }
    }
}

/// A struct may hold anything.
fn may_have(ty: &Type, shape: Shape) -> bool {
    match (ty, shape) {
        (Type::Struct(_), _) | (_, Shape::Value) => true,
        (Type::Array(inner, _) | Type::Pointer(inner), Shape::Grid) => inner.primitive().is_none(),
        (Type::Array(inner, _) | Type::Pointer(inner), Shape::List | Shape::Graph) => {
            inner.innermost().primitive().is_none()
        }
        _ => ty.primitive().is_none(),
    }
}
