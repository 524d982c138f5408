//! Makes the runs that the parts of a deck need, and hands the deck to the format.

use super::error::{Note, SessionError};
use super::{Batch, Content, Error, Example, Export, Options, Session, SlidesFormat, Work};
use crate::export::pptx::{self, Template};
use crate::export::{beamer, player, svg};
use crate::source::Problem;
use crate::trace::data::Audience;
use crate::trace::tree::{Bodies, Decision};
use crate::trace::{End, Excerpt, Failure, Goal, Interest, Plan, RowRanges, Tracer};
use crate::view::Diagnostic;
use crate::view::deck::{Author, Deck, Ends, Layout, Page, Part, Rows};
use crate::view::growth::{Run, Series};
use crate::view::table::Question;

pub(super) const MAX_SLIDES: usize = 500;
/// Each slide repeats the tree so far, so the deck grows with the square of the calls.
const MAX_CALLS_BESIDE_STEPS: usize = 128;
/// The growth is counted from 1 up to this, while a run takes no more steps than that.
const LARGEST_N: i64 = 10;
const STEPS_FOR_EACH_N: u64 = 5_000_000;

impl Session {
    pub fn slides(&self, format: SlidesFormat, layout: Layout) -> Work<'_, Export> {
        self.start(async move {
            let template = self.template()?;
            if format == SlidesFormat::Html {
                let (plan, excerpt) = self.excerpt(MAX_SLIDES, true).await?;
                let page = player::page(self.replay(&excerpt, &plan), self.source(), &self.words);
                return Ok(self.up_to(excerpt.failure.as_ref(), page.into()));
            }
            let (deck, failure) = self.deck(layout, self.page(template.as_ref())).await?;
            Ok(self.up_to(failure.as_ref(), self.draw_deck(&deck, format, template)?))
        })
    }

    pub(super) fn template(&self) -> Result<Option<Template>, Error> {
        let template = self.options.deck.template.as_deref().map(Template::read).transpose();
        template.map_err(|error| Diagnostic::error(&Problem::new(&error), &self.words).into())
    }

    pub(super) fn page(&self, template: Option<&Template>) -> Page {
        template
            .map_or_else(|| Page::new(self.options.deck.aspect.unwrap_or_default()), Template::page)
    }

    pub(super) fn draw_deck(
        &self,
        deck: &Deck,
        format: SlidesFormat,
        template: Option<Template>,
    ) -> Result<Content, Error> {
        Ok(match format {
            SlidesFormat::Svg => Content::Pictures(svg::deck::draw(deck)),
            SlidesFormat::Pptx => Content::Bytes(pptx::draw(deck, template).map_err(Error::Write)?),
            SlidesFormat::Beamer => beamer::draw(deck, self.options.deck.is_fragment).into(),
            SlidesFormat::Html => unreachable!("the player has no deck"),
        })
    }

    /// With the error that the run ends in, if a part has come to it.
    async fn deck(&self, layout: Layout, page: Page) -> Result<(Deck, Option<Failure>), Error> {
        let (options, parts) = (&self.options, self.options.deck.parts(layout));
        let title = options
            .deck
            .title
            .clone()
            .or_else(|| self.example_title().filter(|_| parts.contains(&Part::Title)));
        let mut author = Author::new(self.source(), page, &self.words);
        let (mut failure, mut is_failure_shown) = (None, options.is_worksheet());
        // These tell the input, which may not have been typed yet.
        let (mut cover_position, mut question_position) = (None, None);
        for &part in &parts {
            let found = match part {
                Part::Title => {
                    cover_position = Some(author.slide_count());
                    None
                }
                Part::Listing => {
                    author.listing();
                    None
                }
                Part::Problem => self.add_problem(&mut author).await?,
                Part::Steps | Part::Table => {
                    question_position.get_or_insert(author.slide_count());
                    self.add_rows(&mut author, part).await?
                }
                Part::Bodies | Part::Tree => self.add_calls(&mut author, part).await?,
                Part::Growth => {
                    match self.growth().await.filter(|_| failure.is_none()) {
                        Some(series) => author.growth(series),
                        None => self.note(&Note::NoGrowth),
                    }
                    None
                }
            };
            // The error follows the rows that lead to it.
            if let (Some(found), Part::Steps | Part::Table, false) =
                (&found, part, is_failure_shown)
            {
                author.failure(&Diagnostic::of_failure(found, self.source(), &self.words));
                is_failure_shown = true;
            }
            failure = failure.or(found);
        }
        if let Some(failure) = failure.as_ref().filter(|_| !is_failure_shown) {
            author.failure(&Diagnostic::of_failure(failure, self.source(), &self.words));
        }
        if let Some(position) = question_position {
            let added = self.add_question(&mut author, position);
            let is_later = parts.iter().position(|&it| it == Part::Title)
                > parts.iter().position(|it| matches!(it, Part::Steps | Part::Table));
            cover_position = cover_position.map(|it| it + if is_later { added } else { 0 });
        }
        if let Some(position) = cover_position {
            author.cover(position, title.as_deref(), &self.input_lines());
        }
        if author.slide_count() == 0 {
            return Err(SessionError::EmptyDeck.explained(&self.words));
        }
        Ok((author.finish(title.as_deref()), failure))
    }

    /// A worksheet states all that the program is given. Returns how many slides that takes.
    pub(super) fn add_question(&self, author: &mut Author, position: usize) -> usize {
        let before = author.slide_count();
        if self.options.is_worksheet() {
            author.question(position, &Question::new(self.source(), &self.host.tape().text()));
        }
        author.slide_count() - before
    }

    /// The lines that were given, or that have been typed so far.
    fn input_lines(&self) -> Vec<String> {
        self.host.tape().text().lines().map(str::to_owned).collect()
    }

    /// A bundled program's summary starts with its name in words.
    fn example_title(&self) -> Option<String> {
        let example = Example::named(self.source().name())?;
        let is_unchanged = example.text.lines().next() == self.source().text().lines().next();
        let summary = is_unchanged.then(|| example.summary(&self.words))?;
        let name = summary.split_once([':', '：']).or_else(|| summary.split_once(" with "));
        Some(name?.0.to_owned())
    }

    async fn add_rows(
        &self,
        author: &mut Author<'_>,
        part: Part,
    ) -> Result<Option<Failure>, Error> {
        let options = &self.options;
        let shows_pending = part == Part::Steps && options.table.columns.is_empty();
        let (plan, excerpt) = self.excerpt(MAX_SLIDES, shows_pending).await?;
        let rows = Rows { excerpt: &excerpt, plan: &plan, options: &options.table };
        if part == Part::Table {
            author.table(rows);
            return Ok(excerpt.failure);
        }
        let calls = excerpt.rows.iter().filter(|row| matches!(row.end, End::Call(_))).count();
        if options.deck.shows_tree && calls > MAX_CALLS_BESIDE_STEPS {
            let error =
                SessionError::TooManyCallsBesideSteps { calls, limit: MAX_CALLS_BESIDE_STEPS };
            return Err(error.explained(&self.words));
        }
        let decisions =
            Decision::in_rows(&excerpt.rows, Tracer::new(plan.clone()), &self.host).await;
        author.steps(rows, &decisions, options.deck.shows_tree);
        Ok(excerpt.failure)
    }

    /// The bodies or the tree. One that is too large does not hold up the other parts.
    async fn add_calls(
        &self,
        author: &mut Author<'_>,
        part: Part,
    ) -> Result<Option<Failure>, Error> {
        let bodies = (part == Part::Bodies).then_some(Bodies::WithTests);
        let tree = match self.call_tree(MAX_SLIDES, bodies).await {
            Err(Error::Failed(why)) => {
                self.note(&Note::PartLeftOut {
                    part: part.to_string(),
                    reason: why[0].message.clone(),
                });
                return Ok(None);
            }
            tree => tree?,
        };
        if tree.nodes.iter().all(|node| node.call().is_none()) {
            self.note(&Note::PartLeftOut {
                part: part.to_string(),
                reason: self.words.get("part-needs-calls"),
            });
        } else if part == Part::Bodies {
            author.bodies(&tree);
        } else {
            self.warn_if_unreadable(author.tree(&self.cards(&tree, true)));
        }
        Ok(tree.failure)
    }

    async fn add_problem(&self, author: &mut Author<'_>) -> Result<Option<Failure>, Error> {
        let plan = Plan { data: self.data_plan(Audience::Reader)?, ..self.plan()? };
        let plan = self.with_game(plan, Interest::IfEvident).await?;
        let rows = async |depth, ranges: RowRanges| {
            let mut tracer = Tracer::new(Plan { depth, ..plan.clone() });
            Excerpt::collect(&mut tracer, &ranges, MAX_SLIDES, &self.host).await.ok()
        };
        let Some(start) = rows(None, RowRanges::only(1)).await else { return Ok(None) };
        let whole = rows(Some(0), RowRanges::default()).await;
        let folded =
            whole.as_ref().filter(|it| it.failure.is_none()).map_or(&[][..], |it| &it.rows);
        if !start.rows.is_empty() {
            // By the end of its first row, a call may have done all its work.
            let mut tracer = Tracer::new(Plan { depth: None, ..plan.clone() });
            while tracer.level() == 0 && tracer.ending().is_none() {
                tracer.advance(Goal::Instruction, &self.host).await;
            }
            tracer.advance(Goal::Line, &self.host).await;
            let first = (tracer.level() > 0).then(|| tracer.row());
            author.problem(&Ends { plan: &plan, input: &self.input_lines(), first, folded });
        }
        Ok(start.failure)
    }

    /// The counts for each n, if they grow.
    async fn growth(&self) -> Option<Series> {
        let options = Options {
            input: self.input_lines(),
            depth: None,
            max_steps: Some(STEPS_FOR_EACH_N),
            ..self.options.clone()
        };
        let batch = Batch::new(self.source().clone(), options, self.words.clone());
        let batch = Some(batch.with_first_integer_as_n()).filter(Batch::has_slot)?;
        let (mut series, _) = batch.count(1..=LARGEST_N, &self.host).await.ok()?;

        // A program with room for eight numbers does no more work for nine.
        let work = |run: &Run| (run.stats.total.calls, run.steps.unwrap_or(u128::MAX));
        while let [.., before, last] = &series.runs[..]
            && work(before).0 == work(last).0
            && work(before).1.abs_diff(work(last).1) <= work(last).1 / 50
        {
            series.runs.pop();
        }
        let grows = series.runs.is_sorted_by_key(|run| work(run).0)
            && series.runs.is_sorted_by_key(|run| work(run).1);
        (grows && series.runs.len() >= 3).then_some(series)
    }
}
