//! What a deck is to have in it.

use std::sync::Arc;

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::Aspect;

/// What a deck is, unless its parts are named.
#[derive(Debug, Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Steps,
    Table,
}

/// In the order of a whole lecture.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Title,
    /// What the run starts from, and what it reaches.
    Problem,
    Listing,
    /// The calls' bodies, with their values put in.
    Bodies,
    /// A slide for each row.
    Steps,
    Tree,
    /// The trace table, over as many slides as it needs.
    Table,
    /// How the work grows with n.
    Growth,
}

#[derive(Debug, Clone, Default)]
pub struct DeckOptions {
    /// Whether it has every part, unless they are named.
    pub is_lecture: bool,
    pub parts: Vec<Part>,
    pub title: Option<String>,
    /// Whether the call tree stands on each step's slide.
    pub shows_tree: bool,
    pub aspect: Option<Aspect>,
    /// The bytes of a presentation whose look the deck takes.
    pub template: Option<Arc<[u8]>>,
    /// Whether it is to be put into another document.
    pub is_fragment: bool,
}

impl DeckOptions {
    pub fn parts(&self, layout: Layout) -> Vec<Part> {
        if !self.parts.is_empty() {
            return self
                .parts
                .iter()
                .copied()
                .collect::<indexmap::IndexSet<_>>()
                .into_iter()
                .collect();
        }
        if self.is_lecture {
            return <Part as VariantArray>::VARIANTS.to_vec();
        }
        let rows = if layout == Layout::Steps { Part::Steps } else { Part::Table };
        self.title.iter().map(|_| Part::Title).chain([rows]).collect()
    }
}
