## 一堂课的各部分

cover-run = 逐次调用看运行过程
cover-input = 输入 { $input } 时的运行过程
part-problem = 问题
part-listing = 程序
part-bodies = 代入实参后的各次调用
part-growth = 工作量随 n 的增长
problem-task = 把 { $disks } 个圆盘从 { $from } 柱移到 { $to } 柱。
problem-one-disk = 每次只能移动柱顶的一个圆盘。
problem-no-larger = 任何时候都不能把大盘压在小盘上。
problem-start = 初始状态
problem-goal = 目标状态
problem-end = 最终状态
problem-input = 输入
problem-result = 返回值
test-holds = 成立
test-fails = 不成立

## 演讲者备注

say-part-problem = 这是起点和要到达的终点。可以先问：如果规模更小的同类问题已经解决，该怎么利用它？
say-part-listing = 这些行号还会出现在栈里：工作记录中的返回地址，就是调用者接着执行的那一行。
say-part-bodies = 每次调用执行的是同一段程序，但各有各的值。条件决定执行哪些语句，其中的每次调用又各占一个方框。
say-tree-title = 每次调用都挂在它的调用者下面，按时间先后排列。任何时刻，栈里就是从根到当前调用的那条路径。
say-table = 从一次进栈或出栈到下一次为一行。注意递归层次：每调用一次加一，每返回一次减一。
say-part-growth = 这些数字是对每个 n 实际运行后统计的。调用次数反映所需的时间，最大递归深度反映栈所需的空间。
say-failure-title = 运行到这里停止。可以问：最早从哪一行能看出问题？
say-outside = 现在没有未结束的调用，正在执行主程序。
say-runs = 现在是第 { $level } 层，正在执行 { $call }。
say-resumes = 栈顶的工作记录已经出栈，其中的返回地址是 { $line }，所以 { $call } 从第 { $line } 行继续执行。
say-back = 栈顶的工作记录已经出栈，所以 { $call } 继续执行。
say-unwound = 异常使栈顶的工作记录出了栈，现在要看那次调用外面有没有 catch。
say-folded = 现在是第 { $level } 层，{ $call } 连同其中的各次调用一直执行到结束。
say-holds = 条件 { $test } 成立，所以执行它的分支。
say-fails = 条件 { $test } 不成立，所以跳过它的分支。
say-more-tests = 后面还有别的判断。
say-prints = 输出 { $text }
say-moves = { $disk } 号盘从 { $from } 柱移到 { $to } 柱。
say-fault = 注意：{ $fault }
say-calls = 它调用 { $call }，并且要等这次调用结束，所以实参和返回地址 { $line } 作为一条工作记录进栈。
say-returns = 这次调用已经做完，所以它的工作记录出栈，回到返回地址 { $line }。
say-returns-value = 这次调用的结果是 { $value }。它的工作记录出栈，结果带回返回地址 { $line }。
say-unwinds = 这一层没有捕获异常，所以它的工作记录出栈，没有结果，也不使用返回地址。
say-goes-on = 没有进栈或出栈，同一次调用继续执行。
say-exits = 程序结束。
say-error = 程序无法继续，出错停止。

## 无法生成的部分

part-left-out = 略去了 `{ $part }` 部分：{ $reason }。
part-needs-calls = 这次运行没有调用任何函数
no-growth = 略去了 `growth` 部分。它要求程序正常结束，并且工作量随输入（或 { OPTION("call") }）里的第一个整数增长。
empty-deck = 对这次运行，所选的部分都无法生成
too-many-calls-beside-steps = 这些行里有 { $calls } 次调用，而 { OPTION("tree") } 在每一步旁边最多只能画 { $limit } 次
    .hint = 可用 { OPTION("rows") } 或 { OPTION("depth") } 少选一些。

## 模板

overwrites-template = -o 指向的就是模板 `{ $path }`
    .hint = 请为输出另选一个名字。
template-too-large = 模板在解压前或解压后超过了 { $mebibytes } MiB
    .hint = 请另存一份不含幻灯片和视频的副本。
template-old-or-locked = 模板是旧的 .ppt 或 .pot 文件，或者设有密码
    .hint = 请把它另存为不带密码的 .pptx 或 .potx。
template-not-presentation = 模板不是 PowerPoint 演示文稿
    .hint = 请给 { OPTION("template") } 一个 .pptx 或 .potx 文件。
template-strict = 模板是 Strict Open XML 格式
    .hint = 请把它另存为普通的 .pptx 或 .potx。
template-lacks-part = 模板里没有可用的 `{ $part }`
    .hint = 请用 PowerPoint、WPS 或 LibreOffice 打开它，再保存一次。
template-damaged = 模板已损坏，位置是 `{ $part }`：{ $reason }
    .hint = 请用 PowerPoint、WPS 或 LibreOffice 打开它，再保存一次。
