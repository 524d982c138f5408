//! Input that misses its mark: it is never read, or was meant as a call or as `argv`.

use serde::Serialize;
use strum::VariantNames;

use super::Session;
use crate::bytecode::{Function, Instruction};
use crate::source::{Problem, ascii_twin};
use crate::trace::{Failure, TraceError};
use crate::view::{Diagnostic, Severity};
use crate::vm::{Fault, Intake};

/// Warnings about what the user gave, and not about a place in the program.
#[derive(Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum InputWarning {
    InputUnread { unread: String },
    InputLeftOver { read: String, unread: String },
    ArgumentsUnread,
}

/// A hint that fits better than a diagnostic's own, given what the user typed.
#[derive(Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Advice {
    UseCall { call: String },
    UseValues { values: String },
    UseArguments { name: String, example: Option<String> },
    FullWidthInput { character: char, ascii: char },
    CutWord { word: String },
    SpacesWereRead,
    NothingReads { call: Option<String> },
}

/// Text such as `hanoi(3)`, typed where something else belongs.
pub struct TypedCall<'a> {
    pub function: &'a str,
    pub arguments: Vec<&'a str>,
}

impl<'a> TypedCall<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (function, rest) = text.trim().trim_end_matches(';').split_once(['(', '（'])?;
        let (function, list) = (function.trim(), rest.strip_suffix([')', '）'])?);
        let mut depth = 0_i32;
        let separates = |character| {
            depth += i32::from("([{".contains(character)) - i32::from(")]}".contains(character));
            depth == 0 && matches!(character, ',' | '，')
        };
        let arguments = list.split(separates).map(str::trim).filter(|it| !it.is_empty()).collect();
        let is_name = function.chars().all(|it| it.is_alphanumeric() || it == '_');
        (is_name && !function.is_empty()).then_some(Self { function, arguments })
    }

    pub fn text(&self) -> String {
        format!("{}({})", self.function, self.arguments.join(", "))
    }
}

/// Where the program has no `main`, the input was meant for its function, so the hint uses that.
pub(super) fn with_call_from(input: &[String], mut problem: Problem) -> Problem {
    if problem.code == "no-main" && !input.is_empty() {
        let function = problem.values["function"].as_str().unwrap_or_default();
        let typed = TypedCall::parse(&input.join(" ")).map(|call| call.text());
        let call = typed.or_else(|| {
            (problem.values["count"] == input.len()).then(|| call_with(function, input))
        });
        problem.values.extend(call.map(|call| ("call".to_owned(), call.into())));
    }
    problem
}

/// A word that is no number, letter or list is a string.
fn call_with(function: &str, input: &[String]) -> String {
    let argument = |word: &String| {
        let is_code = word.len() == 1 || word.starts_with(|it: char| !it.is_alphabetic());
        if is_code { word.clone() } else { format!("\"{word}\"") }
    };
    format!("{function}({})", input.iter().map(argument).collect::<Vec<_>>().join(", "))
}

impl Session {
    /// Given once: at the start if the program cannot read, and otherwise when it has exited.
    pub(super) fn unread_input(&self) -> Option<Diagnostic> {
        if self.options.input.is_empty() || self.is_input_judged.get() {
            return None;
        }
        let nothing = || (!self.can_read()).then_some(Intake { bytes: 0, has_spaces: false });
        let intake = self.host.intake_at_exit().or_else(nothing)?;
        self.is_input_judged.set(true);
        let input = self.options.input.join("\n");
        let (read, unread) = input.split_at(input.floor_char_boundary(intake.bytes));
        let in_a_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let warning = match (in_a_line(read), in_a_line(unread)) {
            (_, unread) if unread.is_empty() => return None,
            (read, unread) if read.is_empty() => InputWarning::InputUnread { unread },
            (read, unread) => InputWarning::InputLeftOver { read, unread },
        };
        let advice = (self.meant_call())
            .or_else(|| self.meant_arguments().filter(|_| read.is_empty()))
            .or_else(|| (!self.can_read()).then(|| self.nothing_reads()))
            .or_else(|| full_width(unread.trim_start()))
            .or_else(|| cut_word(read, unread))
            .or(intake.has_spaces.then_some(Advice::SpacesWereRead));
        Some(self.advised(self.warning(&warning), advice))
    }

    pub(super) fn unread_arguments(&self) -> Option<Diagnostic> {
        let is_wasted = !self.source().arguments().is_empty() && self.used_argv().is_none();
        is_wasted.then(|| self.warning(&InputWarning::ArgumentsUnread))
    }

    pub(super) fn advice_on(&self, failure: &Failure) -> Option<Advice> {
        let TraceError::Fault(fault) = &failure.error else { return None };
        match fault {
            Fault::InputMismatch { found, .. } | Fault::NotANumber { found } => {
                self.meant_call().or_else(|| full_width(found))
            }
            Fault::NullPointer | Fault::OutOfBounds { .. } | Fault::OutsideArray { .. } => {
                let code = self.source().slice(failure.span);
                self.meant_arguments()
                    .filter(|_| self.used_argv().is_some_and(|it| code.contains(it)))
            }
            _ => None,
        }
    }

    pub(super) fn advised(&self, diagnostic: Diagnostic, advice: Option<Advice>) -> Diagnostic {
        let worded = |advice| Diagnostic::note(&Problem::new(&advice), &self.words).message;
        Diagnostic { hint: advice.map(worded).or(diagnostic.hint), ..diagnostic }
    }

    fn warning(&self, warning: &InputWarning) -> Diagnostic {
        let error = Diagnostic::error(&Problem::new(warning), &self.words);
        Diagnostic { severity: Severity::Warning, ..error }
    }

    fn can_read(&self) -> bool {
        self.program.library_calls.iter().any(|call| call.routine.reads())
    }

    fn function(&self, name: &str) -> Option<&Function> {
        self.program.function_named(name).map(|id| &self.program.functions[id])
    }

    fn meant_call(&self) -> Option<Advice> {
        let input = self.options.input.join(" ");
        let call = TypedCall::parse(&input)?;
        let fits =
            self.function(call.function).map(|it| it.parameters().len() == call.arguments.len());
        Some(if fits == Some(true) || !self.can_read() {
            Advice::UseCall { call: call.text() }
        } else {
            Advice::UseValues { values: call.arguments.join(" ") }
        })
    }

    fn meant_arguments(&self) -> Option<Advice> {
        let name = self.used_argv()?.to_owned();
        Some(Advice::UseArguments { name, example: self.options.input.first().cloned() })
    }

    /// The name of `argv`, if `main` runs and uses it or `argc`. Many editors only declare them.
    fn used_argv(&self) -> Option<&str> {
        let id = self.program.function_named("main").filter(|_| self.source().call().is_none())?;
        let main = &self.program.functions[id];
        let (argv, count) = (main.parameters().last()?, main.arguments);
        let code = &self.program.code[self.program.code_of(id)];
        let is_used =
            code.iter().any(|it| matches!(*it, Instruction::Load(slot) if (slot as usize) < count));
        argv.name.as_deref().filter(|_| is_used)
    }

    /// With the call that the input would fit, of a function that `main` calls.
    fn nothing_reads(&self) -> Advice {
        let (program, input) = (&self.program, &self.options.input);
        let main = program.function_named("main").filter(|_| self.source().call().is_none());
        let sites = program.call_sites.iter().filter(|site| Some(program.caller(site)) == main);
        let fitting = sites.map(|site| &program.functions[site.callee]).find(|function| {
            let parameters = function.parameters();
            parameters.len() == input.len()
                && parameters.iter().all(|it| it.ty.primitive().is_some() || it.ty.is_string())
        });
        Advice::NothingReads { call: fitting.map(|function| call_with(&function.name, input)) }
    }
}

/// For text at which a read has stopped.
fn full_width(text: &str) -> Option<Advice> {
    let character = text.chars().next()?;
    Some(Advice::FullWidthInput { character, ascii: ascii_twin(character)? })
}

/// Where a number has been read off the start of a word, as `1` off `1..10`.
fn cut_word(read: &str, unread: &str) -> Option<Advice> {
    let start = read.rsplit(char::is_whitespace).next()?;
    let rest = unread.split(char::is_whitespace).next()?;
    let is_cut = start.ends_with(|it: char| it.is_ascii_digit())
        && rest.starts_with(|it: char| !it.is_ascii_digit());
    is_cut.then(|| Advice::CutWord { word: format!("{start}{rest}") })
}
