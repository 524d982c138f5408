//! A debugger that has been to the end of its run, for a front end that shows many rows at once.

use std::ops::RangeInclusive;

use super::{Arrival, Debugger, Situation};
use crate::export::player::Replay;
use crate::session::{Error, Session, Work};
use crate::trace::data::Audience;
use crate::trace::runaway::{CALLS_SHOWN, Lookout};
use crate::trace::{Direction, Excerpt, Failure, Row, Stride, TraceError, Trip};
use crate::view::Diagnostic;
use crate::view::judgement::headline;
use crate::view::text::visible;

/// A run of so many rows is one page, and so has one call tree.
const MOST_ROWS: u128 = 512;
/// A longer run is shown so many rows at a time.
const PAGE_ROWS: u128 = 50;

pub struct Survey {
    debugger: Debugger,
    /// The last row, as far as it got. Whatever stopped it need not be met again.
    last: Row,
    last_step: u128,
    /// Where and why the last row stops, if the run has not ended.
    last_stop: Option<(Option<u32>, String)>,
    /// The page that was asked for last.
    page: Excerpt,
    /// How many rows of a runaway are left out after the last, if that does not show its cause.
    rows_cut: u128,
}

/// How far a run can be followed.
pub enum Finish {
    Exited,
    Failed(Box<Diagnostic>),
    /// With the last line that was printed, which may be a prompt.
    NeedsInput(String),
}

pub struct Page {
    pub replay: Replay,
    pub rows: Vec<Row>,
}

/// Where a trip has led.
pub struct Stop {
    pub row: u128,
    /// Before the end of that row: how many lines it has passed, and the row so far.
    pub part: Option<(u64, Replay)>,
}

impl Survey {
    /// As in a table, the run goes on after an illegal move. `run` must come next.
    pub fn new(session: Session) -> Result<Self, Error> {
        let plan = session.plan_for_rows(Audience::Stepper)?;
        Ok(Self {
            debugger: Debugger::with_plan(session, plan),
            last: Row::default(),
            last_step: 0,
            last_stop: None,
            page: Excerpt::default(),
            rows_cut: 0,
        })
    }

    pub fn session(&self) -> &Session {
        self.debugger.session()
    }

    pub fn rows(&self) -> u128 {
        self.last.number
    }

    /// The referee's, if the run is a game: whether it is a pass, and the words.
    pub fn verdict(&self) -> Option<(bool, String)> {
        let ruling = self.last.ruling.as_ref()?;
        Some((ruling.verdict.is_pass(), headline(ruling, &self.session().words)))
    }

    pub fn run(&mut self) -> Work<'_, Finish> {
        self.start(async |survey| {
            survey.debugger.go(Trip::Resume).await?;
            let arrival = survey.go_to_last_row().await?;
            let debugger = &mut survey.debugger;
            survey.last = debugger.row().clone();
            survey.last_step = debugger.timeline.present().step();
            if let Some(failure) = &debugger.diagnosis {
                return Ok(Finish::Failed(debugger.session.explain(failure).into()));
            }

            let words = &debugger.session.words;
            let stop = |key| Some((debugger.line_of(debugger.current_address()), words.get(key)));
            Ok(match arrival {
                Arrival::NeedsInput => {
                    survey.last_stop = stop("page-waits-for-input");
                    let printed = String::from_utf8_lossy(debugger.output_tail());
                    let prompt = printed.lines().rfind(|line| !line.trim().is_empty());
                    Finish::NeedsInput(visible(prompt.unwrap_or_default()))
                }
                Arrival::FellShort(_) => {
                    survey.last_stop = stop("page-still-running");
                    let error = TraceError::TooManySteps { limit: debugger.plan.max_steps };
                    let failure = Failure::new(error, debugger.timeline.present().machine());
                    Finish::Failed(debugger.session.explain(&failure).into())
                }
                Arrival::Arrived => {
                    if survey.rows() <= MOST_ROWS {
                        survey.turn_to(1).await;
                        survey.session().suggest_rounds(&survey.page);
                    }
                    Finish::Exited
                }
            })
        })
    }

    /// The rows around this one, among them the one before it.
    pub fn page(&mut self, row: u128) -> Work<'_, Page> {
        self.start(async move |survey| {
            survey.turn_to(row).await;
            let (page, session) = (&survey.page, survey.session());
            let plan = survey.debugger.timeline.present().plan();
            let mut replay = session.replay(page, plan);
            if let Some((line, why)) = &survey.last_stop
                && *survey.page_of(row).end() == survey.rows()
            {
                replay.stop_at(*line, why.clone());
            }
            Ok(Page { replay, rows: page.rows.clone() })
        })
    }

    /// One stride from the end of a row, or else from where the last trip led.
    pub fn stride<'a>(
        &'a mut self,
        from: Option<u128>,
        stride: Stride,
        direction: Direction,
        breakpoints: &'a [u32],
    ) -> Work<'a, Stop> {
        self.start(async move |survey| {
            let debugger = &mut survey.debugger;
            let with_code = |line: &u32| debugger.marked_lines.range(line..).next().copied();
            debugger.timeline.breakpoints = breakpoints.iter().filter_map(with_code).collect();
            if let Some(row) = from {
                survey.go_to_end_of(row).await?;
            }
            let arrival = survey.debugger.go(Trip::By(stride, direction)).await?;
            survey.stop(arrival).await
        })
    }

    /// To where a row has passed so many lines.
    pub fn enter(&mut self, row: u128, passed: u64) -> Work<'_, Stop> {
        self.start(async move |survey| {
            survey.go_to_end_of(row.saturating_sub(1)).await?;
            loop {
                let debugger = &mut survey.debugger;
                let arrival = debugger.go(Trip::By(Stride::Line, Direction::Forwards)).await?;
                let is_mid_row = matches!(debugger.situation(), Situation::BeforeLine(_))
                    && debugger.timeline.present().step() < survey.last_step;
                if !is_mid_row
                    || arrival != Arrival::Arrived
                    || lines_passed(debugger.row()) >= passed
                {
                    return survey.stop(arrival).await;
                }
            }
        })
    }

    fn start<'a, T: 'a>(
        &'a mut self,
        work: impl AsyncFnOnce(&mut Self) -> Result<T, Error> + 'a,
    ) -> Work<'a, T> {
        let Session { host, words, .. } = self.session();
        Work::new(host.clone(), words.clone(), work(self))
    }

    /// A runaway ends where its table does.
    async fn go_to_last_row(&mut self) -> Result<Arrival, Error> {
        let debugger = &mut self.debugger;
        let arrival = debugger.go(Trip::By(Stride::WholeRun, Direction::Forwards)).await?;
        let present = debugger.timeline.present();
        if matches!(arrival, Arrival::FellShort(_)) {
            debugger.diagnosis = Lookout::new().look(present, &debugger.session.host).await;
        }
        let Some(runaway) = debugger.diagnosis.as_ref().filter(|it| it.is_runaway()) else {
            return Ok(arrival);
        };
        let last = if let Some(step) = runaway.last_step_to_show() {
            debugger.go(Trip::BackToStep(step)).await?;
            debugger.timeline.present().row_number()
        } else {
            self.rows_cut = present.row_number().saturating_sub(CALLS_SHOWN as u128);
            present.row_number() - self.rows_cut
        };
        debugger.go(Trip::ToRow(last)).await
    }

    async fn go_to_end_of(&mut self, row: u128) -> Result<Arrival, Error> {
        let has_no_end = row >= self.rows() && self.last_stop.is_some();
        let trip = if has_no_end { Trip::BackToStep(self.last_step) } else { Trip::ToRow(row) };
        self.debugger.go(trip).await
    }

    fn page_of(&self, row: u128) -> RangeInclusive<u128> {
        if self.rows() <= MOST_ROWS {
            return 1..=self.rows();
        }
        let before = (row.clamp(1, self.rows()) - 1) / PAGE_ROWS * PAGE_ROWS;
        before.max(1)..=before.saturating_add(PAGE_ROWS).min(self.rows())
    }

    async fn turn_to(&mut self, row: u128) {
        let (first, last) = self.page_of(row).into_inner();
        if self.page.rows.first().is_some_and(|row| row.number == first) {
            return;
        }
        let is_last = last == self.rows();
        let Debugger { timeline, session, diagnosis, .. } = &mut self.debugger;
        let mut rows = timeline.rows(first..last + u128::from(!is_last), &session.host).await;
        rows.extend(is_last.then(|| self.last.clone()));
        let failure = diagnosis.clone().filter(|_| is_last);
        self.page = Excerpt { rows, failure, rows_cut: self.rows_cut };
    }

    /// Where the debugger now is, but no further on than the survey went.
    async fn stop(&mut self, arrival: Arrival) -> Result<Stop, Error> {
        let (debugger, words) = (&self.debugger, self.session().words.clone());
        let present = debugger.timeline.present();
        let row = present.row_number();
        let goes_on = self.last_stop.is_some()
            || debugger.diagnosis.as_ref().is_some_and(Failure::is_runaway);
        if goes_on && present.step() >= self.last_step {
            return Ok(Stop { row: self.rows(), part: None });
        }
        let line = present.starting_line().or_else(|| debugger.line_of(debugger.current_address()));
        let why = match (arrival, debugger.situation(), line) {
            (_, Situation::EndOfRow | Situation::Exited(_) | Situation::Failed(_), _) => {
                return Ok(Stop { row, part: None });
            }
            (Arrival::FellShort(reason), ..) => reason,
            (.., None) => words.get("page-at-start"),
            (.., Some(line)) => {
                let event = words.say("step-line", &[("line", &debugger.line_label(line))]);
                words.say("step-next", &[("event", &event)])
            }
        };

        self.turn_to(row).await;
        let so_far = self.debugger.row().clone();
        let passed = lines_passed(&so_far);
        let mut rows = self.page.rows.clone();
        let at = rows.partition_point(|it| it.number < row);
        rows.insert(at, so_far);
        let (plan, options) = (self.debugger.timeline.present().plan(), &self.session().options);
        let among = Excerpt { rows, ..Excerpt::default() };
        let mut replay = Replay::of_part(&among, at..at + 1, plan, &options.table, &words);
        replay.stop_at(line, why);
        Ok(Stop { row, part: Some((passed, replay)) })
    }
}

fn lines_passed(row: &Row) -> u64 {
    row.lines.passed.len() as u64 + row.lines.omitted
}
