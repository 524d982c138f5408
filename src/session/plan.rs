//! From the options to a plan for the tracer.

use super::error::{Note, SessionError};
use super::{Error, Options, Session, TraceFormat};
use crate::source::most_similar;
use crate::trace::data::Audience;
use crate::trace::{DEFAULT_MAX_STEPS, Game, Interest, Plan};
use crate::view::options::Column;

impl Session {
    /// With no game.
    pub(super) fn plan(&self) -> Result<Plan, Error> {
        Ok(Plan {
            limits: self.options.limits(),
            max_steps: self.options.max_steps.unwrap_or(DEFAULT_MAX_STEPS),
            is_traced: self.traced_functions()?,
            shows_locals: self.options.shows_locals,
            depth: self.options.depth,
            ..Plan::new(self.program.clone())
        })
    }

    /// For a view of rows, with a note of whatever would make them puzzling.
    pub(super) fn plan_for_rows(&self, audience: Audience) -> Result<Plan, Error> {
        let (options, program) = (&self.options, &self.program);
        let plan = Plan {
            every: options.every.unwrap_or_default(),
            shows_locals: options.has_locals(),
            shows_pending: audience == Audience::Stepper || options.table.asks_for_pending(),
            data: self.data_plan(audience)?,
            ..self.plan()?
        };
        if let Some(line) = plan.unlabelled_line() {
            self.note(&Note::UnlabelledLine { line });
        }
        // Where `move` is itself the recursion, hiding it would leave nothing to see.
        let is_helper = |id: usize| plan.is_traced[id] && !program.self_calling()[id];
        if self.options.only.is_empty()
            && program.function_named("move").is_some_and(is_helper)
            && plan.framed_functions().len() > 1 + usize::from(plan.shows_main())
        {
            self.note(&Note::HideMove);
        }
        Ok(plan)
    }

    /// Adds the pegs, if the run is a game.
    pub(super) async fn with_game(&self, plan: Plan, interest: Interest) -> Result<Plan, Error> {
        if self.options.hides_pegs {
            return Ok(plan);
        }
        let game = Game::find(&plan, &self.options.game, interest, &self.host).await;
        Ok(Plan { game: game.map_err(|error| Error::in_game(&error, &self.words))?, ..plan })
    }

    /// The same for JSON or CSV. A script reads those by position, so the column for the pegs depends
    /// only on what is asked for and on how the run is called, never on what it prints.
    pub(super) async fn with_game_for_script(
        &self,
        plan: Plan,
        format: TraceFormat,
    ) -> Result<Plan, Error> {
        let Options { game, table, hides_pegs, .. } = &self.options;
        if !hides_pegs && (!game.is_empty() || Game::is_announced(&plan, &self.host).await) {
            self.with_game(plan, Interest::Assumed).await
        } else if format == TraceFormat::Json || table.columns.contains(&Column::Pegs) {
            self.with_game(plan, Interest::IfEvident).await
        } else {
            Ok(plan)
        }
    }

    fn traced_functions(&self) -> Result<Vec<bool>, Error> {
        let (functions, options) = (self.program.own_functions(), &self.options);
        let mut is_traced = vec![options.only.is_empty(); functions.len()];
        for (option, names, traces) in
            [("only", &options.only, true), ("hide", &options.hide, false)]
        {
            for name in names.iter().map(|name| name.trim()) {
                match self.program.function_named(name) {
                    Some(function) => is_traced[function] = traces,
                    // The library's `move` is hidden already, so one command serves every program.
                    None if name == "move" && !traces => {}
                    None => {
                        let similar = most_similar(name, functions.iter().map(|each| &*each.name));
                        let error =
                            SessionError::NoSuchFunction { option, name: name.to_owned(), similar };
                        return Err(error.explained(&self.words));
                    }
                }
            }
        }
        Ok(is_traced)
    }
}
