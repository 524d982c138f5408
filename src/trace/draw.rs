//! Draws the row that a tracer is in. Only rows that somebody asks for are drawn.

use std::rc::Rc;

use super::calls::View;
use super::recorder::{Event, Recorder};
use super::{End, Ending, Frame, Row, Stack, Tracer, Value};

impl Tracer {
    /// The current row. It is complete only at its end, or once the run has ended.
    pub fn row(&mut self) -> &Row {
        self.draw_stack();
        let (recorder, machine) = (&self.recorder, &self.machine);
        let end = match (&self.ending, recorder.event) {
            (Some(Ending::Exited(_)), _) => End::Exit,
            (None, Some(Event::Call(function))) => {
                End::Call(Frame::about_to_be_pushed(machine, function, &self.addresses).into())
            }
            (None, Some(Event::Leave(value))) => {
                End::Return(value.map(|word| Value::returned(machine, word)))
            }
            _ => End::Error,
        };
        let (number, is_folded) = (recorder.row_number(), recorder.top().role.is_in_fold());
        let Recorder { row, referee, illegal_in, .. } = &mut self.recorder;
        (row.number, row.is_folded, row.end) = (number, is_folded, end);
        if let Some(referee) = referee {
            row.pegs = referee.legal_pegs().cloned();
            row.illegal_move = referee.illegal.clone().filter(|_| *illegal_in == Some(number));
        }
        row
    }

    /// Brings the row's stack up to date. Only the top frame can have changed, unless memory has.
    fn draw_stack(&mut self) {
        let (level, changes) = (self.level(), self.machine.memory().changes());
        let omitted = Stack::omitted(level, self.recorder.plan.detail.frames);
        let is_reusable = omitted == 0 && std::mem::replace(&mut self.drawn_at, changes) == changes;
        let reused =
            if is_reusable { self.recorder.settled_frames.min(level.saturating_sub(1)) } else { 0 };
        self.recorder.row.stack.frames.truncate(reused);
        for position in (reused..level - omitted).map(|index| Stack::position(index, omitted)) {
            let frame = self.view(self.recorder.framed[position]);
            self.recorder.row.stack.frames.push(frame);
        }
        self.recorder.row.stack.omitted = omitted;
        let top_is_final = usize::from(self.is_at_row_end());
        self.recorder.settled_frames =
            if omitted == 0 { (level + top_is_final).saturating_sub(1) } else { 0 };
    }

    fn view(&mut self, index: usize) -> Rc<Frame> {
        let (machine, shows_locals) = (&self.machine, self.recorder.plan.shows_locals);
        let (call, memory_changes) = (&mut self.recorder.calls[index], machine.memory().changes());
        let is_steady =
            !shows_locals && machine.program().functions[call.function].has_steady_parameters;
        match &mut call.view {
            Some(view) if is_steady && view.memory_changes == memory_changes => view.frame.clone(),
            stale => {
                let frame = Frame::of(machine, index, &self.addresses, shows_locals).into();
                stale.insert(View { frame, memory_changes }).frame.clone()
            }
        }
    }
}
