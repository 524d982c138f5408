//! One module for each format. None imports another, and all that they share is `template`.

pub mod beamer;
pub mod csv;
pub mod document;
pub mod dot;
pub mod json;
pub mod mermaid;
pub mod player;
pub mod pptx;
pub mod svg;
pub mod template;
#[cfg(test)]
mod tests;
pub mod text;
