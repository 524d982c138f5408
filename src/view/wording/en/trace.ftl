## The trace table

column-row = row
column-level = level
column-lines = lines
column-stack = stack, top first
column-pegs = pegs
column-notes = what happens
column-function = function
column-parameters = parameters
column-variables = variables
column-return = return
empty-stack = empty
more-frames = ⋮ { $count } more frames
more-rows = ⋮ { $count } more { $count ->
        [one] row
       *[other] rows
    }
more-lines = … { $count } more { $count ->
        [one] line
       *[other] lines
    }
note-prints = prints
note-call = call
note-return = return
note-return-to = return to line { $line }
note-return-value = return { $value }
note-return-value-to = return { $value } to line { $line }
note-warning = warning: { $message }
note-exit = the program ends
note-error = stops with an error

unlabelled-line = Line { $line } has no label, so the trace leaves it out. Label it, or delete all the labels to use the editor's numbers.

## The referee

illegal-move = move { $number }, { $from } → { $to }, is illegal: { $reason }
breach-empty-peg = peg { $from } is empty
breach-same-peg = the disk must go to another peg
breach-on-smaller = disk { $disk } would lie on the smaller disk { $other }
breach-wrong-disk = the program names disk { $other }, but the top disk of { $from } is { $disk }
verdict-optimal = Optimal: all disks reach { $peg } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, the fewest possible.
verdict-solved = Solved: all disks reach { $peg } in { $moves } moves. The fewest possible is { $fewest }.
verdict-unfinished = Unfinished: { $moves } legal { $moves ->
        [one] move
       *[other] moves
    }, but the disks are not all on another peg.
verdict-wrong-peg = Unfinished: after { $moves } legal { $moves ->
        [one] move
       *[other] moves
    } the disks are on { $peg }, not on { $goal }.
verdict-no-moves = Unfinished: no moves were found in what the program printed.
verdict-no-moves-hint = A move is a line that names two pegs. If the program calls the pegs something else, name them with { OPTION("pegs") }. If its moves look different, describe them, as in { OPTION("move-format") } '{"{"}disk{"}"}: {"{"}from{"}"}-->{"{"}to{"}"}'.
verdict-illegal = Illegal at move { $number }, { $from } → { $to }: { $reason }.
verdict-read-from = The move was read from `{ $text }`. If that line means something else, say how moves are printed with { OPTION("move-format") }.
verdict-skipped = `main` printed `{ $text }` between moves, and it was not played. If it is a move, give { OPTION("move-format") } and { OPTION("disks") }.
verdict-games = The run sets up the pegs more than once. This verdict is on puzzle { $number }; those before it were solved.
pegs-guessed = The very first move is illegal, so the pegs may be a wrong guess. { OPTION("no-pegs") } turns them off, and { OPTION("move-format") } says how moves are printed.
verdict-printed-here = printed here
verdict-pegs-before = pegs before that move, from the bottom up:
verdict-pegs-at-end = pegs at the end, from the bottom up:
verdict-assumed = Assumed { $disks } { $disks ->
        [one] disk
       *[other] disks
    } on { $source }, and pegs { $pegs }. Change these with { OPTION("disks") } and { OPTION("pegs") }.

## Counts and bytecode

stats-calls = calls
stats-rows = rows
stats-max-level = deepest level
stats-ground = (level 0)
stats-total = in all
return-address-mark = ◄ return address { $line }

## The parts of a report

error = error:
warning = warning:
hint = hint:
note = note:
frames-heading = frames, top first:
returns-to = returns to line { $label }
returns-to-label = returns to { $label } (line { $line } of the file)
