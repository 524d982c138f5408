## Why a recursion does not stop. Each cause ends the first message, or else the second.

runaway = the recursion does not stop: { $cause }
fault-cause = The recursion ran on to here: { $cause } (line { $line }). { $hint }

no-base-case = { $is_direct ->
        [true] every path through `{ $function }` calls it again before it can return
       *[false] `{ $function }` and `{ $callee }` call each other, and no path through them returns without another call
    }
    .label = nothing stops this call
    .hint = It needs a base case: a test that comes before the recursive call, and that ends in `return`.

repeated-call = { $shape ->
        [bare] `{ $function }` is called again
        [every] every call of `{ $function }` is given `{ $arguments }`
        [itself] `{ $function }({ $arguments })` calls itself with the same arguments
       *[circle] `{ $function }({ $arguments })` is called again, { $distance } frames above the same call
    }, and { $is_exact ->
        [true] nothing else has changed
       *[false] its tests see the same values each time
    }
    .label = this repeats a call below it
    .hint = { $advice ->
        [input] The input has ended, and every read now fails. Test for the end of the input too.
        [circle] The calls go round in a circle. Mark what has been visited before you recurse, or make each call's problem smaller.
        [bare] Before each call, change something that the base case tests.
        [every] Each call has to be given a smaller problem, one that is nearer to the base case.
       *[itself] These arguments need a base case, or else the next call needs a smaller problem than this one.
    }

steps-over-base-case = { $courses }, which steps over the base case `{ $base }`
    .label = this test misses it
    .hint = A step can jump over one exact value. Stop on `{ $wider }`, or add a base case for the value that is missed.
wraps-past-base-case = { $courses }, which wraps round past the base case `{ $base }`
    .label = this test misses it
    .hint = An unsigned number is never negative: below 0 it becomes huge. Use `int`, or stop before the subtraction.
moves-from-base-case = { $courses }, which leads away from the base case `{ $base }`
    .label = each call is further from this
    .hint = Check the direction of the step and of the test, and whether the first call is already past the base case.
argument-never-changes = { $courses } in every call, so the base case `{ $base }` is never reached
    .label = the same test every time
    .hint = The recursive call has to change what the base case tests.
argument-stalls = { $courses } and then changes no more, so the base case `{ $base }` is never reached
    .label = the same test from then on
    .hint = The base case has to take in the value at which the steps end.
argument-circles = { $courses }, so the base case `{ $base }` is never reached
    .label = the same values, round and round
    .hint = Look for a link or a step that leads back. If it should, stop at what has been visited already.
postfix-argument = `{ $code }` passes the old value, and changes only this call's own variable. Pass `{ $mended }`.

course-goes = `{ $code }` goes { $values }
course-stays = `{ $code }` is { $values }
course-same = `{ $code }` is the same
course-circles = `{ $code }` comes back to the same value every { $period } calls
course-while = { $first } while { $second }

## The error in a document

failure-title = The run stops with an error
failure-at = Error on line { $line }: { $message }.
failure = Error: { $message }.
