## A run for each n

too-many-sizes = { OPTION("each") } takes at most { $limit } integers
no-slot = the input `{ $input }` leaves no place for the integer of { OPTION("each") }
    .hint = Write {"{}"} where it belongs, or leave the input out to make the integer the whole input.
needs-each = the format { $format } is for the counts of many runs
    .hint = Add a range, as in { OPTION("each") } 1..10.
too-many-programs = a chart takes at most { $limit } programs
error-in-run = { $program }, with n = { $n }: { $message }

stats-steps = steps
growth-uncounted = too many
growth-logarithmic = { $measure } (log scale)
growth-description = How the work of { $programs } grows with n
