//! Grows the call tree, and hands it to the format.

use super::deck::MAX_SLIDES;
use super::error::{Note, SessionError};
use super::export::MAX_ROWS;
use super::{Content, Error, Export, Session, SlidesFormat, TreeFormat, Work};
use crate::export::document::tree::Heading;
use crate::export::template::Markup;
use crate::export::{document, dot, mermaid, svg, text};
use crate::trace::data::Audience;
use crate::trace::tree::{Bodies, CallTree};
use crate::trace::{Plan, TooMany, Tracer};
use crate::view::deck::Author;
use crate::view::table::Question;
use crate::view::tree::{Card, cards};

/// In points. Type that is smaller on a page or a slide gets a warning.
const LEAST_READABLE: usize = 7;

impl Session {
    /// With `shows_bodies`, each call has its body as it ran.
    pub fn tree(&self, format: TreeFormat, shows_bodies: bool) -> Work<'_, Export> {
        self.start(async move {
            let (template, words) = (self.template()?, &*self.words);
            let is_one_page = matches!(format, TreeFormat::Pptx | TreeFormat::Document(_));
            let limit = if is_one_page { MAX_SLIDES } else { MAX_ROWS };
            let tree = self.call_tree(limit, shows_bodies.then_some(Bodies::Statements)).await?;
            self.fail_on(tree.failure.as_ref().filter(|_| tree.nodes.is_empty()))?;
            let cards = self.cards(&tree, format != TreeFormat::Text);
            let content = match format {
                TreeFormat::Text => Content::Styled(text::tree::draw(&cards, words)),
                TreeFormat::Svg => svg::tree::draw(&cards, words).into(),
                TreeFormat::Dot => dot::draw(&cards).into(),
                TreeFormat::Mermaid => self.checked_for_mermaid(mermaid::draw(&cards)),
                TreeFormat::Document(markup) => self.tree_on_page(markup, &cards).into(),
                TreeFormat::Pptx => {
                    let mut author =
                        Author::new(self.source(), self.page(template.as_ref()), words);
                    self.add_question(&mut author, 0);
                    self.warn_if_unreadable(author.tree(&cards));
                    self.draw_deck(&author.finish(None), SlidesFormat::Pptx, template)?
                }
            };
            Ok(self.up_to(tree.failure.as_ref(), content))
        })
    }

    pub(super) async fn call_tree(
        &self,
        usual_limit: usize,
        bodies: Option<Bodies>,
    ) -> Result<CallTree, Error> {
        let limit = self.options.max_rows.unwrap_or(usual_limit);
        let plan = Plan { data: self.data_plan(Audience::Reader)?, ..self.plan()? };
        let grown = CallTree::grow(Tracer::new(plan), limit, bodies, &self.host).await;
        grown.map_err(|TooMany { count, is_exact }| {
            SessionError::TooManyCalls { calls: count.to_string(), is_exact, limit }
                .explained(&self.words)
        })
    }

    /// A worksheet never has the error, which would give answers away.
    pub(super) fn cards(&self, tree: &CallTree, with_error: bool) -> Vec<Card> {
        let mut cards = cards(tree, self.source(), &self.words);
        self.options.tree_worksheet.apply(&mut cards, &self.words);
        if let Some(failure) =
            tree.failure.as_ref().filter(|_| with_error && !self.options.is_worksheet())
        {
            cards.push(Card::of_error(&self.explain(failure), &cards, tree, &self.words));
        }
        cards
    }

    /// Takes the `size` of a tree's type, in points.
    pub(super) fn warn_if_unreadable(&self, size: usize) {
        if size < LEAST_READABLE {
            self.warn(&Note::TreeTooDense { size: size.max(1) });
        }
    }

    fn tree_on_page(&self, markup: Markup, cards: &[Card]) -> String {
        let (options, words) = (&self.options, &*self.words);
        let question = Question::new(self.source(), &self.host.tape().text());
        let heading = Heading::new(&question, options.is_worksheet(), words);
        let is_whole = (options.is_standalone || options.is_for_file) && !options.deck.is_fragment;
        let (text, size) = document::tree::draw(markup, cards, is_whole.then_some(&heading), words);
        self.warn_if_unreadable(size);
        text
    }

    fn checked_for_mermaid(&self, chart: mermaid::Chart) -> Content {
        let (edges, characters) = (chart.edges, chart.characters());
        let (most_edges, most_characters) = (mermaid::MAX_EDGES, mermaid::MAX_CHARACTERS);
        if edges > most_edges || characters > most_characters {
            self.warn(&Note::TooLargeForMermaid { edges, characters, most_edges, most_characters });
        }
        chart.text.into()
    }
}
