## The parts of a lecture

cover-run = One run, call by call
cover-input = A run with input { $input }
part-problem = The problem
part-listing = The program
part-bodies = The calls, with their values put in
part-growth = How the work grows with n
problem-task = Move { $disks } { $disks ->
        [one] disk
       *[other] disks
    } from peg { $from } to peg { $to }.
problem-one-disk = Only one disk moves at a time, from the top of a peg.
problem-no-larger = No disk may lie on a smaller one.
problem-start = start
problem-goal = goal
problem-end = end
problem-input = input
problem-result = result
test-holds = true
test-fails = false

## Speaker notes

say-part-problem = This is where we start, and where we have to get to. Ask how a smaller problem of the same kind would help.
say-part-listing = The line numbers come back on the stack: a frame's return address is the line where its caller goes on.
say-part-bodies = Every call runs the same text, but with values of its own. The test decides which statements it reaches, and each call among them gets a box too.
say-tree-title = Each call hangs from the one that made it, in the order of time. The stack is always the path from the root to the running call.
say-table = A row lasts from one push or pop to the next. Follow the level: it rises with each call, and falls with each return.
say-part-growth = These are counted from real runs, one for each n. The calls tell the time that a run takes, and the deepest level tells the room that its stack needs.
say-failure-title = The run stops here. Ask which row first showed that something was wrong.
say-outside = No call is open, so the run is in the main program.
say-runs = At level { $level }, { $call } is running.
say-resumes = The top frame has been popped, so { $call } goes on at line { $line }, the return address that the frame held.
say-back = The top frame has been popped, so { $call } goes on.
say-unwound = An exception has popped the top frame, and looks for a catch around the call that pushed it.
say-folded = At level { $level }, { $call } runs to its end, with all the calls inside it.
say-holds = The test { $test } is true, so its branch is taken.
say-fails = The test { $test } is false, so its branch is skipped.
say-more-tests = More tests follow.
say-prints = It prints { $text }
say-moves = Disk { $disk } goes from peg { $from } to peg { $to }.
say-fault = Look out: { $fault }
say-calls = It calls { $call }, and must wait for it. So a frame is pushed, with the arguments and the return address { $line }.
say-returns = It has nothing more to do, so its frame is popped, and the run goes back to the return address { $line }.
say-returns-value = Its result is { $value }. Its frame is popped, and the result goes back to the return address { $line }.
say-unwinds = Nothing here catches the exception, so the frame is popped with no result, and its return address is not used.
say-goes-on = No frame is pushed or popped, and the same call goes on.
say-exits = The program ends.
say-error = It cannot go on, and stops with an error.

## Parts that cannot be made

part-left-out = The part `{ $part }` is left out: { $reason }.
part-needs-calls = the run makes no call
no-growth = The part `growth` is left out. It needs a run that ends well, and work that grows with the first integer in the input, or in { OPTION("call") }.
empty-deck = none of these parts can be made for this run
too-many-calls-beside-steps = these rows make { $calls } calls, and { OPTION("tree") } can draw { $limit } beside the steps
    .hint = Choose fewer with { OPTION("rows") } or { OPTION("depth") }.

## Templates

overwrites-template = -o names the template itself, `{ $path }`
    .hint = Choose another name for the output.
template-too-large = the template is larger than { $mebibytes } MiB, packed or unpacked
    .hint = Save a copy without its slides and videos.
template-old-or-locked = the template is an old .ppt or .pot file, or has a password
    .hint = Save it as .pptx or .potx, without a password.
template-not-presentation = the template is not a PowerPoint presentation
    .hint = Give { OPTION("template") } a .pptx or a .potx file.
template-strict = the template is in the format Strict Open XML
    .hint = Save it as an ordinary .pptx or .potx.
template-lacks-part = the template has no usable `{ $part }`
    .hint = Open it in PowerPoint, WPS or LibreOffice, and save it again.
template-damaged = the template is damaged, in `{ $part }`: { $reason }
    .hint = Open it in PowerPoint, WPS or LibreOffice, and save it again.
