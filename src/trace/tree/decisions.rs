//! Why a row goes the way that it does: the tests that it makes, with their values put in.

use super::body::{Bodies, Expander, Expansion};
use crate::trace::{Goal, Host, Row, Tracer};

/// Only the start of a long row is watched.
const MOST_STEPS: usize = 2000;

#[derive(Debug)]
pub struct Decision {
    /// `if (3 == 1)`
    pub test: String,
    pub holds: bool,
}

impl Decision {
    /// Those of each row. The tracer, which has the rows' plan, must be at the start of the run.
    pub async fn in_rows(rows: &[Row], mut tracer: Tracer, host: &Host) -> Vec<Vec<Self>> {
        let expander = Expander::new(&tracer.plan().program, Bodies::WithTests);
        let mut all = Vec::new();
        tracer.settle();
        for row in rows {
            let mut expansion = Expansion::default();
            // A folded call has no lines, and `main` has no body to watch.
            let steps = if row.is_folded || row.level() == 0 { 0 } else { MOST_STEPS };
            if steps > 0 && row.number > tracer.row_number() {
                tracer.advance(Goal::Row(row.number - 1), host).await;
            }
            for _ in 0..steps {
                if tracer.ending().is_some() || tracer.row_number() > row.number {
                    break;
                }
                // Row 1 is counted from before the first push.
                if tracer.row_number() == row.number && tracer.level() > 0 {
                    expansion.observe(&expander, &tracer);
                    if tracer.is_at_push_or_pop() || expansion.is_cut() {
                        break;
                    }
                }
                tracer.advance(Goal::Instruction, host).await;
            }
            let body = expansion.finish(&expander);
            let decision =
                |(&at, &holds): (&usize, _)| Self { test: body.statements[at].clone(), holds };
            all.push(body.tests.iter().map(decision).collect());
        }
        all
    }
}
