//! Fills in templates. The format decides how values are escaped, so a program's text stays text.
//!
//! Everything that a template prints is escaped, except the output of its own macros and what it
//! marks `safe`. A line that holds only a `for`, an `if` or the like leaves nothing in the output.

mod archive;

use std::fmt::Write;

pub use archive::zipped;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, ValueKind};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};
use serde::Serialize;

use crate::view::text::visible;

/// What the templates of more than one format include or import.
const SHARED: [(&str, &str); 4] = [
    ("colors.xml", include_str!("colors.xml")),
    ("fonts.tex", include_str!("fonts.tex")),
    ("needs-chinese.tex", include_str!("needs-chinese.tex")),
    ("scene.svg", include_str!("scene.svg")),
];

/// LaTeX and Typst are full of braces, so their templates are written with `<< value >>`,
/// `<% statement %>` and `<# comment #>`. The others use Jinja's `{{ }}`, `{% %}` and `{# #}`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Markup {
    /// A preamble gets its fonts with `<% include "fonts.tex" %>`, which reads `has_chinese`.
    Latex,
    /// Text is printed as a string literal, quotes included: in markup, write `#<< text >>`.
    Typst,
    Html,
    /// Also OOXML and SVG.
    Xml,
    Markdown,
}

impl Markup {
    /// Templates are part of framestep, so a mistake in one is a bug, and panics.
    pub fn render(self, template: &str, context: Value) -> String {
        let rendered = self.environment().render_str(template, context);
        rendered.unwrap_or_else(|error| panic!("a template is wrong: {error:#}"))
    }

    fn environment(self) -> Environment<'static> {
        let mut syntax = SyntaxConfig::builder();
        syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
        if matches!(self, Self::Latex | Self::Typst) {
            syntax.variable_delimiters("<<", ">>");
            syntax.block_delimiters("<%", "%>").comment_delimiters("<#", "#>");
        }
        let mut environment = Environment::new();
        environment.set_syntax(syntax.build().expect("the delimiters differ"));
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.set_auto_escape_callback(|_| AutoEscape::Custom("markup".into()));
        environment.set_formatter(move |out, _, value| {
            if value.is_safe() || matches!(value.kind(), ValueKind::Number | ValueKind::Bool) {
                write!(out, "{value}")?;
            } else if !value.is_none() && !value.is_undefined() {
                out.write_str(&self.escape(&value.to_string()))?;
            }
            Ok(())
        });
        // A whole number is written without its `.0`.
        environment.add_filter("brief", |number: f64| Value::from_safe_string(number.to_string()));
        environment.add_test("chinese", |text: &str| text.chars().any(is_chinese));
        environment.set_loader(|name| {
            Ok(SHARED.iter().find(|(own, _)| *own == name).map(|(_, text)| *text))
        });
        environment
    }

    fn escape(self, text: &str) -> String {
        let text = visible(text);
        match self {
            Self::Latex => latex(&text),
            Self::Typst => format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"")),
            Self::Html | Self::Xml => xml(&text),
            Self::Markdown => markdown(&text),
        }
    }
}

/// A list for a template, whose copy of an item is large, and so is made only when its turn comes.
pub fn lazily<T: Serialize + Send + Sync + 'static>(items: Vec<T>) -> Value {
    Value::make_object_iterable(items, |items| {
        Box::new(items.iter().map(|item| Value::from(Serde(item))))
    })
}

/// Whether any text in a template's context needs a Chinese font.
pub fn has_chinese(context: &impl Serialize) -> bool {
    serde_json::to_string(context).is_ok_and(|text| text.chars().any(is_chinese))
}

fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{FF00}'..='\u{FFEF}')
}

fn xml(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            ' ' if previous == ' ' => escaped.push_str("&nbsp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '|' | '~' | '$' | '#' => {
                escaped.extend(['\\', character]);
            }
            _ => escaped.push(character),
        }
        previous = character;
    }
    escaped
}

fn latex(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars() {
        let written = match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => write!(escaped, "\\{character}"),
            // After a command these would start an optional argument, end one, or star it.
            '[' | ']' | '*' => write!(escaped, "{{{character}}}"),
            // Two of these in a row would be set as one dash or quotation mark.
            '-' | ',' if previous == character => write!(escaped, "{{}}{character}"),
            ' ' if previous == ' ' => escaped.write_str("\\ "),
            // No usual font has it, so it is drawn.
            '▯' => {
                escaped.write_str(r"{\fboxsep=0pt\fbox{\rule[-0.1em]{0pt}{0.8em}\kern0.45em}}")
            }
            _ if let Some(name) = latex_text_symbol(character) => write!(escaped, "\\{name}{{}}"),
            _ if let Some(name) = latex_math_symbol(character) => {
                write!(escaped, "\\ensuremath{{\\{name}}}")
            }
            _ if is_in_latin_modern(character) || is_chinese(character) => {
                escaped.write_char(character)
            }
            // The fonts lack it, and XeLaTeX would leave it out without a word.
            _ => write!(escaped, "{{[}}U+{:04X}{{]}}", u32::from(character)),
        };
        written.expect("a string takes any text");
        previous = character;
    }
    escaped
}

fn is_in_latin_modern(character: char) -> bool {
    matches!(character, ' '..='\u{17F}' | '–' | '—' | '‘' | '’' | '“' | '”')
        && !"ĲĳĸŉŦŧ".contains(character)
}

fn latex_text_symbol(character: char) -> Option<&'static str> {
    Some(match character {
        '\\' => "textbackslash",
        '^' => "textasciicircum",
        '~' => "textasciitilde",
        '`' => "textasciigrave",
        '\'' => "textquotesingle",
        '"' => "textquotedbl",
        '<' => "textless",
        '>' => "textgreater",
        '|' => "textbar",
        '…' => "textellipsis",
        '×' => "texttimes",
        '•' => "textbullet",
        _ => return None,
    })
}

fn latex_math_symbol(character: char) -> Option<&'static str> {
    Some(match character {
        '→' => "rightarrow",
        '←' => "leftarrow",
        '↑' => "uparrow",
        '↓' => "downarrow",
        '↩' => "hookleftarrow",
        '⋮' => "vdots",
        '⋯' => "cdots",
        '◄' | '◀' => "blacktriangleleft",
        '►' | '▶' => "blacktriangleright",
        '≤' => "leq",
        '≥' => "geq",
        '≠' => "neq",
        '∞' => "infty",
        'π' => "pi",
        '✓' => "checkmark",
        '■' | '█' => "blacksquare",
        '□' => "square",
        '●' => "bullet",
        '○' => "circ",
        '★' => "bigstar",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use minijinja::context;

    use super::Markup;

    #[test]
    fn a_value_is_escaped_once_even_through_a_macro() {
        let template = "{% macro b(text) %}<b>{{ text }}</b>{% endmacro %}{{ b(text) }}";
        assert_eq!(Markup::Xml.render(template, context!(text => "<\0")), r"<b>&lt;\0</b>");
    }

    #[test]
    fn latex_gets_only_what_its_fonts_have() {
        assert_eq!(
            Markup::Latex.render("<< text >>", context!(text => "n--  é汉→😀")),
            r"n-{}- \ é汉\ensuremath{\rightarrow}{[}U+1F600{]}"
        );
    }
}
