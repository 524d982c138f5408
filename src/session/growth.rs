//! Counts a program's work for each n.

use super::error::SessionError;
use super::export::csv_file;
use super::{Batch, Content, Error, Export, Outcome, Session, Sizes, StatsFormat, Work};
use crate::export::{csv, json, svg, text};
use crate::trace::{Goal, Host, Tracer};
use crate::view::Diagnostic;
use crate::view::growth::{MAX_SERIES, Run, Series};
use crate::view::stats::Stats;

impl Batch {
    /// The counts of this program, and of those `beside` it. Each goes on until it fails.
    pub fn stats<'a>(
        &'a self,
        sizes: Sizes,
        beside: &'a [Self],
        format: StatsFormat,
    ) -> Work<'a, Export> {
        self.start(|host| async move {
            if format == StatsFormat::Svg && beside.len() >= MAX_SERIES {
                let error = SessionError::TooManyPrograms { limit: MAX_SERIES };
                return Err(error.explained(&self.words));
            }
            let (mut all, mut outcome) = (Vec::new(), Outcome::Success);
            for batch in [self].into_iter().chain(beside) {
                let (series, error) = batch.count(sizes.clone(), &host).await?;
                all.push(series);
                if let Some(error) = error
                    && let Outcome::Failed(earlier) =
                        std::mem::replace(&mut outcome, Outcome::Failed(error.into()))
                {
                    self.tell(*earlier);
                }
            }
            let words = &*self.words;
            let content = match format {
                StatsFormat::Text => Content::Styled(text::growth::draw(&all, words)),
                StatsFormat::Json => json::runs::growth(&all).into(),
                StatsFormat::Svg => svg::chart::draw(&all, words).into(),
                StatsFormat::Csv => csv_file(&csv::runs::growth(&all), &self.options),
            };
            Ok(Export { content, outcome })
        })
    }

    /// The counts up to the first run that fails, with its error. There is at least one.
    pub(super) async fn count(
        &self,
        sizes: Sizes,
        host: &Host,
    ) -> Result<(Series, Option<Diagnostic>), Error> {
        self.accept(&sizes)?;
        let mut series = Series { program: self.name().to_owned(), runs: Vec::new() };
        for n in sizes {
            let session = self.session(Some(n))?;
            match self.finish(&session, session.start(session.count(n)), host).await {
                Ok(run) => series.runs.push(run),
                Err(Error::Failed(mut errors)) => {
                    let error = self.in_run(n, errors.remove(0));
                    return if series.runs.is_empty() {
                        Err(error.into())
                    } else {
                        Ok((series, Some(error)))
                    };
                }
                Err(other) => return Err(other),
            }
        }
        Ok((series, None))
    }
}

impl Session {
    async fn count(&self, n: i64) -> Result<Run, Error> {
        let tracer = self.traced_to_end().await?;
        // The tracer counts the end of the run as one more.
        let steps = Some(tracer.step()).filter(|&step| step < u128::MAX).map(|step| step - 1);
        Ok(Run { n, stats: Stats::of(&tracer), steps })
    }

    pub(super) async fn traced_to_end(&self) -> Result<Tracer, Error> {
        let mut tracer = Tracer::new(self.plan()?);
        tracer.advance(Goal::End, &self.host).await;
        self.fail_on(tracer.diagnosis(&self.host).await.as_ref())?;
        Ok(tracer)
    }
}
