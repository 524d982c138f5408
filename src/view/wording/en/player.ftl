## The panels of the HTML player

player-listing = program
player-output = output
player-tree = call tree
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
player-speed = Speed
player-predict = Predict
player-predict-help = Predict: hide each new frame's values until the next step
player-theme = Light or dark
player-full-screen = Full screen
player-keys = Keys
player-space = Space
player-close = Close
