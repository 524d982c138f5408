## The panels of the HTML player

player-output = output
player-tree = call tree
player-stack = stack
player-table = trace table
player-tree-help = Call tree. The arrow keys go to the caller, the first call inside, and the calls beside this one.
player-start = start
player-earlier-output = ⋮ earlier rows are not shown
player-question = What does the new frame hold? Go forward to see.
player-folded = the whole call in one step
player-failure = error: { $reason }
player-no-script = This page needs JavaScript to play the trace.

## Its controls

player-first = First row
player-back = Back
player-play = Play or pause
player-next = Forward
player-last = Last row
player-go-to = Go to a row
player-speed = Speed
player-predict = Predict
player-predict-help = Predict: hide each new frame's values until the next step
player-theme = Light or dark
player-full-screen = Full screen
player-keys = Keys
player-space = Space
player-close = Close
