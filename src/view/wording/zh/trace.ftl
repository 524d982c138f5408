## 跟踪表

column-row = 序号
column-level = 递归层次
column-lines = 运行语句行号
column-stack = 递归工作栈（栈顶在上）
column-pegs = 塔与圆盘的状态
column-pending = 待完成的计算
column-notes = 说明
column-function = 函数
column-parameters = 参数
column-variables = 变量
column-return = 返回地址
empty-stack = 栈空
parameter-was = { $value }（原为 { $given }）
parameter-changed = { $value }（已改）
more-frames = ⋮ 省略 { $count } 层
more-rows = ⋮ 省略 { $count } 行
gap = ⋮ 省略第 { $count ->
        [1] { $first }
       *[other] { $first } 至 { $last }
    } 行
more-lines = … 另有 { $count } 行
note-prints = 输出
note-call = 调用
note-return = 返回
note-return-to = 返回到第 { $line } 行
note-return-value = 返回值 { $value }
note-return-value-to = 带值 { $value } 返回到第 { $line } 行
note-unwind = 因异常而出栈
note-round = 开始下一轮循环
note-go-on = 继续执行
note-go-on-to = 继续执行第 { $line } 行
note-warning = 警告：{ $message }
note-exit = 程序结束
note-error = 出错停止

unlabelled-line = 第 { $line } 行没有行号标记，跟踪表不会列出它。请给它加上标记，或删去全部标记，改用编辑器的行号。

## 裁判

illegal-move = 第 { $number } 步（{ $from } → { $to }）不合规则：{ $reason }
breach-no-such-peg = 没有 { $peg } 这根柱
breach-empty-peg = { $from } 柱上没有圆盘
breach-same-peg = 圆盘必须移到另一根柱上
breach-on-smaller = { $disk } 号盘会压在较小的 { $other } 号盘上
breach-wrong-disk = 程序说移动 { $other } 号盘，但 { $from } 柱顶上是 { $disk } 号盘
breach-renumbered = 程序说移动 { $other } 号盘，但按它此前的编号，{ $from } 柱顶上不是这个盘
verdict-optimal = 最优：用 { $moves } 步把全部圆盘移到 { $peg }，步数最少。
verdict-solved = 完成：用 { $moves } 步把全部圆盘移到 { $peg }。最少只需 { $fewest } 步。
verdict-unfinished = 未完成：{ $moves } 步都合规则，但{ $largest ->
        [true] 最大的圆盘还留在起始柱上。
       *[other] 圆盘没有全部移到另一根柱上。
    }
verdict-wrong-peg = 未完成：{ $moves } 步之后圆盘都在 { $peg } 上，而不在 { $goal } 上。
verdict-too-few-disks = 未完成：程序读入的是 { $asked }，最后一局却只有 { $disks } 个圆盘。
verdict-other-disks = 未完成：给程序的是 { $asked }，它解的却是 { $disks } 个圆盘。
verdict-no-moves = 未完成：程序的输出里找不到任何一步移动。
verdict-no-moves-hint = 输出里提到两根柱，才算一步移动。如果柱的名字不同，请用 { OPTION("pegs") } 给出；如果写法不同，请说明格式，例如 { OPTION("move-format") } '{"{"}disk{"}"}: {"{"}from{"}"}-->{"{"}to{"}"}'。
verdict-illegal = 违规：第 { $number } 步（{ $from } → { $to }），{ $reason }。
verdict-unclear = 无法判定：{ $reason }。
verdict-error = 出错：无法评判这个程序。
doubt-unreadable = 从 `{ $text }` 里无法可靠地读出移动
settle-unreadable = 一步移动必须在同一行里提到两根柱。如果已经是这样，请用 { OPTION("pegs") } 给出柱的名字，或者说明这一行的格式，例如：
    { OPTION("move-format") } '从{"{"}from{"}"}移到{"{"}to{"}"}'
doubt-is-it-a-move = `{ $text }` 可能是一步移动，也可能不是
settle-is-it-a-move = 若只把与其他各步格式相同的文字算作移动，请加上：
    { $options }
doubt-other-reading = 只有 `{ $text }` 另有含义时，这一局才算解对
settle-other-reading = 如果它表示从前一根柱移到后一根柱，那么程序有错；否则请加上：
    { $options }
doubt-other-pegs = 只有柱为 { $value } 且圆盘起初在第一根上时，这一局才算解对
settle-other-pegs = 如果程序正是这个意思，请加上：
    { $options }
doubt-other-disks = 这些移动解的是 { $value } 个圆盘，但要求的未必是这个数
settle-other-disks = 如果正是这个数，请加上：
    { $options }
verdict-read-from = 这一步读自 `{ $text }`。
verdict-games = 这次运行不止一次摆好圆盘。以上结论针对第 { $number } 局，此前各局均已完成。
verdict-later-error = 此后程序因出错而停止：{ $error }。
closing-stopped = { $verdict }各柱到此不再更新。
closing-unclear = { $verdict }详情见 `framestep check`。
closing-unclear-stopped = { $verdict }各柱到此不再更新，详情见 `framestep check`。
pegs-stopped-illegal = 第 { $number } 步不合规则，各柱不再更新
pegs-stopped-unclear = 第 { $number } 步可能被误读，各柱不再更新
verdict-printed-here = 由这里输出
verdict-pegs-before = 这一步之前各柱的圆盘（自下而上）：
verdict-pegs-at-end = 结束时各柱的圆盘（自下而上）：
verdict-assumed = 假定 { $source } 上有 { $disks } 个圆盘，柱为 { $pegs }。可用 { OPTION("disks") } 和 { OPTION("pegs") } 更改。

## 统计与字节码

stats-calls = 调用次数
stats-rows = 行数
stats-max-level = 最大层次
stats-ground = （第 0 层）
stats-total = 合计
return-address-mark = ◄ 返回地址 { $line }

## 报告的各部分

error = 错误：
warning = 警告：
hint = 提示：
note = 注意：
frames-heading = 递归工作栈（栈顶在上）：
returns-to = 返回到第 { $label } 行
returns-to-label = 返回到 { $label }（文件第 { $line } 行）
