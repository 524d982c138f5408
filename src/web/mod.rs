//! The playground's side of the machine. Its page, in the top-level `web/`, sends a request as JSON,
//! and gets one answer. `web/src/protocol.ts` has the same types.
//!
//! An answer is worked out in one piece. To cancel it, the page ends the Worker.

#[cfg(feature = "web")]
mod binding;
mod download;
mod job;
mod problem;
mod question;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::download::{Command, Download, Order};
use self::job::Job;
#[cfg(test)]
pub use self::problem::PageError;
use self::problem::Problem;
use self::question::Questions;
use crate::export::player::Replay;
use crate::session::{
    self, Direction, EXAMPLES, Error, Example, Finish, Options, Page, Progress, Stop, Stride,
    Survey, Wait, Work,
};
use crate::view::listing::listing;
use crate::view::scene::Color;
use crate::view::{Language, Words};

/// Progress is told after this many steps.
const BUDGET: u64 = 1 << 22;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Request {
    /// What the page needs before it has a program.
    Start,
    Mend {
        text: String,
    },
    Download {
        job: Job,
        command: Command,
        format: String,
    },
    /// Runs a program to its end. The requests below are about that run.
    Open {
        job: Job,
    },
    Page {
        row: Count,
    },
    Stride {
        from: Option<Count>,
        stride: Stride,
        direction: Direction,
        breakpoints: Vec<u32>,
    },
    Enter {
        row: Count,
        passed: u64,
    },
}

/// A count of rows. It travels as text, as it may be too large for a number in JavaScript.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Count(u128);

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Plain(Value),
    Page { replay: Box<Replay>, questions: Vec<Questions> },
    Stop { row: String, passed: Option<u64>, replay: Option<Box<Replay>> },
}

struct Playground {
    /// Told how far long work has got.
    on_progress: fn(Progress),
    survey: Option<Survey>,
    /// The bytes of the last download, which do not go through JSON.
    file: Vec<u8>,
}

impl Playground {
    fn new(on_progress: fn(Progress)) -> Self {
        Self { on_progress, survey: None, file: Vec::new() }
    }

    /// A download may come with a `template`, whose bytes do not go through JSON.
    fn answer(&mut self, request: Request, template: Option<&[u8]>) -> Answer {
        let on_progress = self.on_progress;
        let stop = |Stop { row, part }| {
            let (passed, replay) = part.map(|(passed, replay)| (passed, replay.into())).unzip();
            Answer::Stop { row: row.to_string(), passed, replay }
        };
        let answer = match request {
            Request::Start => {
                Ok(Answer::Plain(json!({"examples": examples(), "palette": Color::palette()})))
            }
            Request::Mend { text } => {
                Ok(Answer::Plain(session::with_ascii_punctuation(&text).into()))
            }
            Request::Download { job, command, format } => {
                let order = Order { job: &job, command, format: &format, template, on_progress };
                order.make().map(|it| self.keep(it))
            }
            Request::Open { job } => self.open(&job),
            Request::Page { row } => {
                finish(self.survey().page(row.0), on_progress).map(|Page { replay, rows }| {
                    let questions = rows.iter().map(Questions::about).collect();
                    Answer::Page { replay: replay.into(), questions }
                })
            }
            Request::Stride { from, stride, direction, breakpoints } => {
                let from = from.map(|row| row.0);
                finish(self.survey().stride(from, stride, direction, &breakpoints), on_progress)
                    .map(stop)
            }
            Request::Enter { row, passed } => {
                finish(self.survey().enter(row.0, passed), on_progress).map(stop)
            }
        };
        answer.unwrap_or_else(|error| Answer::Plain(json!({"problems": Problem::all_in(error)})))
    }

    fn survey(&mut self) -> &mut Survey {
        self.survey.as_mut().expect("the page opens a run before it asks about one")
    }

    fn open(&mut self, job: &Job) -> Result<Answer, Error> {
        self.survey = None;
        let session = job.open(Options { may_ask_for_input: true, ..job.options()? })?;
        if job.is_on("eof") {
            session.end_input();
        }
        let mut survey = Survey::new(session)?;
        let finished = finish(survey.run(), self.on_progress)?;

        let (mut problems, mut prompt) = (Vec::new(), None);
        match finished {
            Finish::Exited => {}
            Finish::Failed(error) => problems.push(Problem::new(&error)),
            Finish::NeedsInput(printed) => prompt = Some(printed),
        }
        problems.extend(survey.session().take_diagnostics().iter().map(Problem::new));
        let source = survey.session().source();
        let labels = || listing(source).into_iter().map(|line| line.label).collect::<Vec<_>>();
        let verdict = |(is_pass, words)| json!({"is_pass": is_pass, "words": words});
        let run = json!({
            "rows": survey.rows().to_string(),
            "labels": source.has_labels().then(labels),
            "dialect": source.dialect(),
            "prompt": prompt,
            "verdict": survey.verdict().map(verdict),
        });
        self.survey = Some(survey);
        Ok(Answer::Plain(json!({"problems": problems, "run": run})))
    }

    fn keep(&mut self, Download { extension, bytes, diagnostics }: Download) -> Answer {
        self.file = bytes;
        let problems: Vec<_> = diagnostics.iter().map(Problem::new).collect();
        Answer::Plain(json!({"problems": problems, "extension": extension}))
    }
}

fn examples() -> Vec<Value> {
    let [en, zh] = [Language::English, Language::Chinese].map(|it| Words::new(it, str::to_owned));
    let describe = |example: &Example| {
        let summary = json!({"en": example.summary(&en), "zh": example.summary(&zh)});
        json!({"name": example.name, "text": example.text, "summary": summary})
    };
    EXAMPLES.iter().map(describe).collect()
}

/// Does all of some work that will not wait for input.
fn finish<T>(mut work: Work<T>, on_progress: fn(Progress)) -> Result<T, Error> {
    loop {
        match work.poll(BUDGET) {
            Ok(result) => return result,
            Err(Wait::Turn(progress)) => on_progress(progress),
            Err(Wait::Input { .. }) => {
                unreachable!("a survey does not wait, and a download has it all")
            }
        }
    }
}

impl TryFrom<String> for Count {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}
