//! Where a tracer can be sent.

/// Where to stop. Calls that end before it are skipped where they can be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Goal {
    /// The end of this row, just before the push, pop or cut that ends it.
    Row(u128),
    /// When this many instructions have been carried out.
    Step(u128),
    /// The next line mark, of any function, or the next end of a row. Nothing is skipped.
    Line,
    /// The next end of a row at this level or a lower one.
    Level(usize),
    /// Just before the next call that `main` makes, or that starts the run.
    GroundCall,
    /// When the trial run of a game has seen enough.
    FullSample,
    /// Just before the next push or pop. Unlike the end of a row, that includes the first push.
    PushOrPop,
    /// The same, or sooner the next instruction of a call that has a frame and lines.
    Instruction,
    End,
}
