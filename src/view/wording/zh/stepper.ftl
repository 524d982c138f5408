## 启动

no-terminal = `step` 需要终端，但它的输出没有连到终端
    .hint = `framestep trace` 把同一次运行写成表格，也可以写到文件或管道。
terminal-failed = 无法使用终端：{ $reason }
    .hint = `framestep trace` 把同一次运行写成表格。
step-too-small = 窗口至少要有 { $columns } 列、{ $lines } 行。请放大窗口，或按 q 退出。

## 窗格

step-bytecode = 字节码
step-operands = 操作数栈：
step-data-cut = 放大窗口可看到更多
step-output = 输出
step-variables-of = { $function } 的变量
step-statics = { $function } 的静态变量：{ $first }
step-globals = 全局：{ $first }
step-waits-at = { $function } 在第 { $line } 行等待
step-moves = 已移动 { $moves } 次

## 说明

step-start = 程序尚未运行。按 → 到第一次调用，或按 s 逐行执行。
step-next = 下一步：{ $event }
step-line = 执行第 { $line } 行
step-instruction = 执行指令 { $instruction }
step-exited = 程序已结束，退出状态为 { $status }。
step-error = 错误：{ $error }
step-past-illegal = 可以后退，查看是怎样走到这一步的。加上 { OPTION("no-pegs") } 则会继续运行。

## 提问与通知

step-wants-input = 程序在等待输入。回车送出一行，Ctrl-D 结束输入，Esc 取消。
step-ask-input = 输入：
step-ask-row = 跳到序号：
step-not-a-row = 序号是小于 2^128 的整数，例如 12。
step-no-such-row = 运行到序号 { $rows } 就结束了。
step-breakpoint-set = 已设置断点：c 前进到断点，C 后退到断点，b 取消断点。
step-no-code = 从这一行起没有代码。
step-speed = 按空格键以每秒 { $speed } 步播放。
step-playing = 正在播放，每秒 { $speed } 步   + 加快   - 减慢   空格 暂停
step-progress = 正在运行… 序号 { $row }   按 Esc 停止
step-interrupted = 尚未到达目标，已停止。
step-too-long = 已执行超过 { $limit } 步（{ OPTION("max-steps") }），暂停。是否有死循环？
step-uncountable = 到这里已执行超过 2^128 条指令，无法计数。请改用 ← 和 →。

## 按键

step-hint-help = 帮助
step-hint-quit = 退出
step-hint-row = 进退
step-hint-line = 逐行
step-hint-over = 跨过
step-hint-out = 跳出
step-hint-play = 播放
step-hint-go-to = 跳转
step-hint-frame = 选层
step-hint-bytecode = 字节码
step-hint-breakpoint = 断点
step-keys = 按键：大写字母表示后退
step-help-row = 跟踪表的一行：到下一次进栈或出栈之前
step-help-line = 一行语句
step-help-instruction = 一条指令
step-help-over = 跨过调用：走跟踪表的一行，但不进入更深的层次
step-help-out = 跳出当前调用
step-help-continue = 运行到断点
step-help-ends = 到结尾或开头（也可用 > 和 <）
step-help-go-to = 按序号跳转
step-help-play = 播放或暂停，步长与上一次单步相同
step-help-speed = 加快或减慢播放
step-help-frame = 选择栈中的一层，查看它的变量和等待的位置
step-help-cursor = 在程序中向下或向上移动光标
step-help-breakpoint = 在光标处或当前行设置、取消断点
step-help-bytecode = 显示或隐藏字节码和操作数栈
step-help-stop = 停止耗时的运行
step-help-quit = 退出
step-legend =
    ► 即将执行    » 所选的一层在此等待    ◄ 它的返回地址
    ● 断点        ○ 光标
step-close-help = 按任意键关闭本页。
