## 练习场页面

page-programs = 程序
page-options = 选项
page-download = 下载
page-share = 分享
page-other-language = EN
page-open-full = 在新标签页打开 ↗
page-editor = 程序。按 Esc 键离开编辑器。
page-done = 完成
page-cancel = 取消
page-frames = 工作记录
page-limits = 上限
page-stride = 每一步走多远
page-key-backwards = 与以上四个键同按：向后退
page-key-breakpoint = 在编辑器中设置或清除断点，也可以点击行首的空白处
page-key-leave = 离开编辑器
page-cannot-start = 此浏览器无法运行 framestep。需要 Chrome 111、Firefox 121、Safari 16.4 或更新的版本，并允许 WebAssembly。
page-cannot-save = 此浏览器无法保存你的程序。离开之前，请先下载程序或生成分享链接。

stride-row = 按序号
stride-line = 逐行
stride-over = 跨过调用
stride-out = 跳出调用
stride-breakpoint = 到断点

## 运行

page-at-start = 尚未开始运行。
page-waits-for-input = 等待输入
page-still-running = 仍在运行
page-wants-input = 程序在等待输入。
page-give-input = 输入
page-end-input = 结束输入
page-stop = 停止
page-stopped = 已停止。你的程序保持原样。
page-again = 重新运行
page-too-deep = 表达式或语句嵌套太深，此浏览器无法处理。请把它拆成较短的几段。
page-crashed = 虚拟机已停止，可能是浏览器的内存不够了。你的程序保持原样。
page-fix = 全部改正
page-show-place = 定位
page-go-to-end = 跳到结尾
bad-field = { OPTION($option) } 不能是 `{ $text }`
    .hint = 清空该项，就能看到填写的示例。
download-too-large = 文件将超过 { $mebibytes } MiB
    .hint = 请用 { OPTION("rows") } 少选一些，或者改用没有这个限制的命令行。

## 练习

practice = 练习
practice-help = 练习：自己填写每个新进栈的工作记录和每个返回值
practice-returns-to = 返回地址
practice-returns = 的返回值是
practice-check = 检查
practice-wrong = 不太对。再试一次，或前进一步看答案。
practice-right = ✓ 正确。{ $asked } 题中有 { $right } 题一次答对。

## 选项，与命令行的选项同名

option-input = 输入
option-call = 调用
option-eof = 输入到此结束，不再询问
option-arg = main 的参数（每行一个）
option-every = 何时开始新的一步
option-locals = 显示局部变量
option-return-first = 返回地址放在最前
option-only = 只跟踪这些函数
option-hide = 隐藏这些函数
option-depth = 折叠深于此层的调用
option-show = 另外画出这些变量
option-no-data = 不画数据
option-pegs = 柱子的名称
option-disks = 圆盘个数
option-move-format = 移动的输出格式
option-no-pegs = 不显示柱子
option-max-steps = 步数上限
option-max-depth = 递归深度上限
option-max-memory = 内存上限
option-rows = 序号范围
option-columns = 表格的列
option-blank = 留空的单元格（练习题）
option-given = 练习题中预先填好的行数
option-layout = 幻灯片
option-max-rows = 行数上限
option-width = 表格宽度（字符数）
option-to = 圆盘最终应在的柱子
option-expand = 在调用树中展开函数体
option-data = JSON 和 CSV 中包含数据
option-each = n 的范围（n 代替第一个整数）
option-blank-tree = 调用树留空（练习题）
option-title = 课件标题
option-parts = 课件的各部分（按顺序）
option-template = 自己的 PowerPoint 模板
option-aspect = 幻灯片比例（不用模板时）
option-tree = 每一步都显示调用树
option-fragment = Beamer 和调用树不含导言区，以便插入自己的文档
every-call = 每次调用和返回
every-loop = 以及每轮循环
every-change = 以及每次改动
every-line = 以及每一行
layout-steps = 每一步一页
layout-table = 跟踪表

## 下载

page-download-options = 范围、练习题及其他
page-lecture-options = 课件与模板
page-no-template = 移除
template-changed = { $name } 已被改动或无法读取，请重新选择。
download-slides = 幻灯片
download-lecture = 完整课件
download-trace = 跟踪表
download-tree = 调用树
download-check = 汉诺塔判定
download-stats = 统计
download-growth = 各个 n 的统计
download-verdicts = 各个 n 的判定
download-run = 输出
download-disasm = 字节码
download-program = 程序
format-pptx = PowerPoint
format-beamer = Beamer
format-svg = SVG
format-player = 网页播放器
format-html = 网页
format-latex = LaTeX
format-docx = Word
format-typst = Typst
format-md = Markdown
format-text = 文本
format-csv = CSV
format-json = JSON
format-dot = Graphviz
format-mermaid = Mermaid

## 链接

share-link = 指向此程序当前这一步的链接
share-embed = 嵌入课程网页
share-copy = 复制
share-copied = 已复制
share-local = 本页是你电脑上的文件，所以链接只在本机有效。把这个文件放到网站上，链接就人人可用。
link-damaged = 这个链接已损坏，可能是复制时被截断了。请重新获取。
link-newer = 这个链接由更新版本的 framestep 生成，请用新版本打开。
link-unknown = 这个链接含有本版本不认识的内容，已忽略：{ $names }。它可能来自更新的版本。
link-no-example = 本版本没有名为 { $name } 的示例。

## 文件

page-new = 新建程序
page-open = 打开文件…
page-private = 也可以把文件拖到页面上。所有内容都不会离开你的浏览器。
page-encoding = 文件编码
page-encoding-help = 这个文件不是 UTF-8 编码。请选择能让下面几行正常显示的编码。
page-use-encoding = 打开
file-too-large = { $name } 太大，不像是一个程序。
file-unreadable = 无法读取 { $name }。
file-not-text = { $name } 不是程序的文本。请先把它另存为纯文本。

## 示例

gallery-delete = 删除 { $name }
gallery-delete-sure = 要永久删除 { $name } 的这份草稿吗？
shelf-drafts = 我的草稿
shelf-first = 递归入门
shelf-arrays = 查找与排序
shelf-backtracking = 回溯
shelf-pointers = 链表与树
shelf-hanoi = 汉诺塔的其他解法
shelf-java = Java 程序
shelf-mistakes = 找错
title-hanoi = 汉诺塔
title-factorial = 阶乘
title-fibonacci = 斐波那契数列
title-fibonacci_memo = 记忆化的斐波那契
title-gcd = 辗转相除法
title-ackermann = 阿克曼函数
title-binary_search = 折半查找
title-merge_sort = 归并排序
title-quicksort = 快速排序
title-heap_sort = 堆排序
title-string_reversal = 字符串逆置
title-permutations = 全排列
title-subsets = 子集
title-partitions = 用 vector 做整数划分
title-n_queens = N 皇后
title-maze = 迷宫
title-list_reversal = 链表逆置
title-tree_traversal = 中序遍历
title-search_tree = 二叉排序树
title-hanoi_zero = 以 0 为递归出口
title-hanoi_inline = 只用一个函数
title-hanoi_stack = 自己维护栈
title-hanoi_std_stack = 用 std::stack
title-hanoi_goto = 用 goto 模拟调用
title-hanoi_binary = 二进制计数
title-hanoi_via_source = 绕远路
title-hanoi_adjacent = 只许移到相邻的柱子
title-hanoi_four_pegs = 四根柱子
title-hanoi_java = 汉诺塔（Java）
title-search_tree_java = 二叉排序树（Java）
title-mistake_binary_typo = 一处笔误
title-mistake_missing_step = 漏掉一步
