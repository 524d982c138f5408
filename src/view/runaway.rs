//! What is wrong with a recursion, in words.

use super::Words;
use super::moment::brief_value;
use super::text::inline_code;
use super::words::Phrases;
use crate::trace::Variable;
use crate::trace::runaway::{Course, Miss, Mistake, Repeat, Trend};

/// The code of a mistake, and its words.
pub(super) fn explain(mistake: &Mistake, words: &Words) -> (&'static str, Phrases) {
    match mistake {
        Mistake::NoBaseCase { function, partner } => {
            let callee = partner.as_ref().unwrap_or(function);
            let values: [(_, &dyn ToString); 3] =
                [("function", function), ("callee", callee), ("is_direct", &partner.is_none())];
            ("no-base-case", words.phrases_of("no-base-case", &values))
        }
        Mistake::Repeat(repeat) => ("repeated-call", repeated(repeat, words)),
        Mistake::Miss(miss) => missed(miss, words),
    }
}

fn repeated(repeat: &Repeat, words: &Words) -> Phrases {
    let Repeat { call, distance, is_every_call, is_exact, has_input_ended, postfix } = repeat;
    // A frame names what it points to, which is often the parameter's own name.
    let pair = |Variable { name, value, .. }: &Variable| match brief_value(value) {
        value if value == **name => value,
        value => format!("{name} = {value}"),
    };
    let arguments = call.parameters.iter().map(pair).collect::<Vec<_>>().join(", ");
    let shape = match distance {
        _ if arguments.is_empty() => "bare",
        _ if *is_every_call => "every",
        1 => "itself",
        _ => "circle",
    };
    let advice = if *has_input_ended { "input" } else { shape };
    let phrases = words.phrases_of(
        "repeated-call",
        &[
            ("function", &call.function),
            ("arguments", &arguments),
            ("distance", distance),
            ("shape", &shape),
            ("advice", &advice),
            ("is_exact", is_exact),
        ],
    );
    with_postfix(phrases, postfix.as_deref(), words)
}

fn missed(miss: &Miss, words: &Words) -> (&'static str, Phrases) {
    let key = match miss.trend {
        Trend::NeverChanges => "argument-never-changes",
        Trend::Stalls => "argument-stalls",
        Trend::Circles => "argument-circles",
        Trend::MovesAway => "moves-from-base-case",
        Trend::WrapsAround => "wraps-past-base-case",
        Trend::StepsOver => "steps-over-base-case",
    };
    let course = |Course { code, values }: &Course| {
        let key = match (miss.trend, values.len()) {
            (_, 0) => "course-same",
            (_, 1) => "course-stays",
            (Trend::Circles, _) => "course-circles",
            _ => "course-goes",
        };
        let period = values.len().saturating_sub(1);
        words.say(
            key,
            &[("code", &inline_code(code)), ("values", &values.join(", ")), ("period", &period)],
        )
    };
    let courses = miss.courses.iter().map(course).reduce(|first, second| {
        words.say("course-while", &[("first", &first), ("second", &second)])
    });
    let phrases = words.phrases_of(
        key,
        &[
            ("courses", &courses.unwrap_or_default()),
            ("base", &inline_code(&miss.base_case)),
            ("wider", &inline_code(miss.wider.as_deref().unwrap_or_default())),
        ],
    );
    (
        key,
        with_postfix(
            phrases,
            miss.postfix.as_deref().filter(|_| miss.trend <= Trend::Stalls),
            words,
        ),
    )
}

fn with_postfix(phrases: Phrases, postfix: Option<&str>, words: &Words) -> Phrases {
    let Some(code) = postfix.map(inline_code) else { return phrases };
    let sign = if code.ends_with('-') { '-' } else { '+' };
    let mended = format!("{} {sign} 1", code.trim_end_matches([sign, ' ']));
    let hint = words.say("postfix-argument", &[("code", &code), ("mended", &mended)]);
    Phrases { hint: Some(hint), ..phrases }
}
