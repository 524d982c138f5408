## Starting

no-terminal = `step` needs a terminal, and its output does not go to one
    .hint = `framestep trace` writes the same run as a table, to a file or a pipe too.
terminal-failed = cannot use the terminal: { $reason }
    .hint = `framestep trace` writes the same run as a table.
step-too-small = The window needs { $columns } columns and { $lines } lines. Enlarge it, or press q to quit.

## Panes

step-bytecode = bytecode
step-operands = operands:
step-data-cut = a larger window shows more
step-output = output
step-variables-of = variables of { $function }
step-statics = static in { $function }: { $first }
step-globals = global: { $first }
step-waits-at = { $function } waits at line { $line }
step-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }

## What happens

step-start = Nothing has run yet. Press → for the first row, or s for the first line.
step-next = next: { $event }
step-line = line { $line }
step-instruction = the instruction { $instruction }
step-exited = The program has ended with status { $status }.
step-error = error: { $error }
step-past-illegal = Step back to see how it came to this. With { OPTION("no-pegs") } the run goes on.

## Questions and notices

step-wants-input = The program wants input. Enter gives a line, Ctrl-D ends input, Esc cancels.
step-ask-input = input:
step-ask-row = go to row:
step-not-a-row = A row is a whole number such as 12, below 2^128.
step-no-such-row = The run ends at row { $rows }.
step-breakpoint-set = Breakpoint set: c runs on to it, C runs back to it, and b clears it.
step-no-code = There is no code from this line on.
step-speed = Space plays at { $speed } { $speed ->
        [one] step
       *[other] steps
    } a second.
step-playing = playing at { $speed } a second   + faster   - slower   Space pause
step-progress = working… row { $row }   Esc stops
step-interrupted = Stopped before getting there.
step-too-long = Paused after more than { $limit } steps ({ OPTION("max-steps") }). Does a loop never end?
step-uncountable = Over 2^128 instructions lead here, too many to count. Step by row instead.

## Keys

step-hint-help = help
step-hint-quit = quit
step-hint-row = row
step-hint-line = line
step-hint-over = over
step-hint-out = out
step-hint-play = play
step-hint-go-to = go to
step-hint-frame = frame
step-hint-bytecode = bytecode
step-hint-breakpoint = breakpoint
step-keys = keys: a capital letter goes backwards
step-help-row = one row of the trace: up to the next push or pop
step-help-line = one line
step-help-instruction = one instruction
step-help-over = over a call: one row, without going deeper
step-help-out = out of this call
step-help-continue = to a breakpoint
step-help-ends = to the end or the start (also > and <)
step-help-go-to = go to a row by its number
step-help-play = play or pause: by row, line or instruction, as last stepped
step-help-speed = play faster or slower
step-help-frame = choose a frame, to see its variables and where it waits
step-help-cursor = move the cursor down or up the listing
step-help-breakpoint = set or clear a breakpoint, at the cursor or the current line
step-help-bytecode = show or hide the bytecode and the operand stack
step-help-stop = stop long work
step-help-quit = quit
step-legend =
    ► runs next          » the chosen frame waits here    ◄ it will return here
    ● a breakpoint       ○ the cursor
step-close-help = Any key closes this page.
