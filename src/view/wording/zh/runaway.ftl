## 递归为什么停不下来。每种原因都接在前两条消息之一的后面。

runaway = 递归停不下来：{ $cause }
fault-cause = 递归一直进行到了这里：{ $cause }（第 { $line } 行）。{ $hint }

no-base-case = { $is_direct ->
        [true] `{ $function }` 的每条路径都在返回之前再次调用它自己
       *[false] `{ $function }` 和 `{ $callee }` 互相调用，没有一条路径能不再调用就返回
    }
    .label = 没有什么能拦住这次调用
    .hint = 它需要递归出口：在递归调用之前先判断，并且用 `return` 返回。

repeated-call = { $shape ->
        [bare] `{ $function }` 被再次调用
        [every] 每次调用 `{ $function }` 传入的都是 `{ $arguments }`
        [itself] `{ $function }({ $arguments })` 用同样的实参调用了自己
       *[circle] `{ $function }({ $arguments })` 被再次调用，同样的调用就在它下面第 { $distance } 层
    }，{ $is_exact ->
        [true] 其他状态也都没有变
       *[false] 每次判断用到的值也都一样
    }
    .label = 它重复了栈里已有的调用
    .hint = { $advice ->
        [input] 输入已经结束，此后每次读取都会失败。还要判断输入是否结束。
        [circle] 这些调用在绕圈。递归之前先标记已经访问过的位置，或者让每次调用的问题规模变小。
        [bare] 每次调用之前，都要改变递归出口所判断的量。
        [every] 每次调用的问题规模都要更小，离递归出口更近。
       *[itself] 要么为这组实参加一个递归出口，要么让下一次调用的问题规模比这次更小。
    }

steps-over-base-case = { $courses }，跨过了递归出口 `{ $base }`
    .label = 这个判断没有拦住它
    .hint = 只判断一个值，就可能被一步跨过去。请改成在 `{ $wider }` 时停下，或者为漏掉的值再加一个递归出口。
wraps-past-base-case = { $courses }，回绕后错过了递归出口 `{ $base }`
    .label = 这个判断没有拦住它
    .hint = 无符号数不会是负数：减到 0 以下会变成很大的数。请改用 `int`，或者在相减之前就停下。
moves-from-base-case = { $courses }，离递归出口 `{ $base }` 越来越远
    .label = 每次调用都离它更远
    .hint = 检查实参变化的方向和判断的方向，再看看第一次调用是不是已经越过了递归出口。
argument-never-changes = 每次调用中 { $courses }，所以永远到不了递归出口 `{ $base }`
    .label = 每次判断都一样
    .hint = 递归调用必须改变递归出口所判断的量。
argument-stalls = { $courses }，此后不再变化，所以永远到不了递归出口 `{ $base }`
    .label = 此后每次判断都一样
    .hint = 递归出口必须包含实参最后停住的那个值。
argument-circles = { $courses }，所以永远到不了递归出口 `{ $base }`
    .label = 这几个值反复出现
    .hint = 找找是哪个指针或哪一步绕了回去。如果本来就有环，遇到访问过的位置就要停下。
postfix-argument = `{ $code }` 传入的是旧值，改变的只是本层的变量。请传入 `{ $mended }`。

course-goes = `{ $code }` 依次是 { $values }
course-stays = `{ $code }` 始终是 { $values }
course-same = `{ $code }` 始终不变
course-circles = `{ $code }` 每 { $period } 次调用就回到同一个值
course-while = { $first }，而 { $second }

## 文档里的错误

failure-title = 运行因出错而停止
failure-at = 第 { $line } 行出错：{ $message }。
failure = 出错：{ $message }。
