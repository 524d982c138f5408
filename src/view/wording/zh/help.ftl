### 这里的文字没有对应的英文目录：英文写在命令和选项的注释里、内置程序的第一行，或者由 clap 给出。
### 帮助只在空格处折行，所以长句里要留有空格。

help-start = 跟踪你自己的程序，输入写在文件名后面：
    {"  "}framestep hw.c 3
    如果文件里只有函数，没有 main：
    {"  "}framestep hw.c --call "f(3)"
help-usage = 用法：
help-examples = 示例：
help-variable = [环境变量：{ $values }]
help-default = [默认：{ $values }]
help-choices = [可选：{ $values }]

help-heading-commands = 命令
help-heading-arguments = 参数
help-heading-options = 选项
help-heading-display = 显示
help-heading-limits = 上限
help-heading-frames = 工作记录
help-heading-data = 数据
help-heading-pegs = 塔与圆盘
help-heading-table = 表格
help-heading-lecture = 讲课
help-heading-theme = 主题

## 命令

help-about-framestep = 运行递归的 C、C++ 或 Java 程序，像教材那样显示它的递归工作栈。
help-about-run = 运行程序，显示它自己的输出
help-about-trace = 显示跟踪表：每次进栈、出栈各占一行
help-about-step = 在终端里单步运行，可以前进，也可以后退
help-about-slides = 制作讲课用的幻灯片：PowerPoint、Beamer 或图片
help-about-check = 按程序输出的汉诺塔步骤移动圆盘，并判断对错
help-about-grade = 批改多个程序：按汉诺塔的规则，或对照参考程序的输出
help-about-tree = 把各次调用画成一棵树
help-about-stats = 统计调用次数、跟踪表行数和最大递归深度
help-about-disasm = 对照源程序显示字节码
help-about-examples = 列出内置程序，或显示其中一个
help-about-completions = 生成 shell 的命令补全脚本
help-about-help = 显示本帮助，或某个命令的帮助
help-after-step = 方向键前进、后退，? 列出其他按键，q 退出。
    在这里，--max-steps 限制的是按一次键所做的工作。

## 参数和选项

help-help = 显示帮助
help-version = 显示版本
help-lang = 表头、说明和错误信息所用的语言 [默认：在终端里跟随系统，否则为 en]
help-color = 何时使用颜色
help-program = C、C++ 或 Java 文件、内置程序（如 hanoi），或表示标准输入的 -
help-input = 程序要读入的内容，每个词算一行 [默认：标准输入]
help-name = 要显示源代码的内置程序
help-shell = 将要加载脚本的 shell
help-call = 从这次调用开始运行，而不是 main，如 "hanoi(3,'A','B','C')" 或 "len([1,2,3])"
help-arg = 放进 main 的 argv 的一个词；可以多次使用
help-encoding = 程序和输入不是 UTF-8 时所用的编码，如 gbk、big5 或 cp936
help-format = 输出格式 [默认：text，或由 -o 的文件名决定]
help-slides-format = 输出格式；选 svg 时，-o 给出的是文件夹 [默认：由 -o 的文件名决定]
help-output = 写入这个文件，格式由扩展名决定
help-standalone = 像 -o 那样输出带源程序的完整文档，适用于 md、latex、typst 和 html
help-partial = 程序出错时也写出文件，内容到出错为止；退出状态仍是 1
help-width = 让表格不超过 N 个字符宽，N 至少为 40 [默认：终端的宽度，否则为 100]
help-layout = 每行一张幻灯片（steps），或把跟踪表分页排出（table）
help-expand = 显示每次调用的函数体：代入实际的值， 略去没有执行的分支
help-each = 对 A..B 中的每个整数各运行一次，如 1..10； 它取代输入或调用里的 {"{}"}， 没有 {"{}"} 时它就是输入
help-beside = 对每个整数也统计这个程序；可以多次使用
help-stats-format = 输出格式；csv 和 svg 需要 --each [默认：text，或由 -o 的文件名决定]
help-files = 要批改的程序，或存放它们的文件夹
help-grade-input = 每个程序要读入的一行，如 {"{}"} 或 "{"{}"} A B C"；可以多次使用
help-against = 输出与这个参考程序相同才算通过 [默认：按汉诺塔的规则评判]
help-to = 圆盘最后必须在哪根柱上 [默认：起始柱以外的任意一根]

help-max-depth = 工作记录最多有几层 [默认：100000；json 或 csv 格式的跟踪表为 1000]
help-max-memory = 程序最多可用多少内存，以字节计，或带单位 K、M、G，如 64M
help-max-steps = 最多执行多少条指令 [默认：1000000000；run 不限]
help-lecture = 生成整堂课：标题、问题、程序、 各次调用的函数体、每一步、 调用树、跟踪表和工作量的增长
help-parts = 只要一堂课里的这些部分，并按此顺序排列
help-title = 第一张幻灯片上的标题 [默认：程序的名字]
help-tree = 在每一步的幻灯片上画出到此为止的调用树
help-template = 使用这个 .pptx 或 .potx 文件的母版、 主题、字体和幻灯片大小
help-aspect = 幻灯片的宽高比 [默认：16:9]
help-fragment = 不写导言区，只写要放进你自己文档里的部分
help-tree-blank = 把这些内容留空，做成练习题 [默认：arguments,result,output]
help-tree-given = 练习题的前 N 次调用保留答案

help-grade-max-depth = 每次运行中工作记录最多有几层
help-grade-max-memory = 每次运行最多可用多少内存，以字节计，或带单位 K、M、G
help-grade-max-steps = 每次运行最多执行多少条指令
help-max-rows = 供阅读的格式最多有几行 [默认：10000；docx 为 1000；幻灯片为 500]
help-tree-max-rows = 树中最多有几次调用 [默认：10000；画在幻灯片或纸上时为 500]

help-only = 只显示这些函数的工作记录
help-hide = 不显示这些函数的工作记录
help-locals = 在工作记录里显示局部变量
help-every = 除进栈、出栈外，还让什么另起一行： 循环的每一轮（loop）、每次改动（change） 或每一行代码（line）； 这时也显示 main 和局部变量 [默认：call]
help-depth = 把深于第 N 层的每次调用折叠成一步
help-tree-depth = 把深于第 N 层的每次调用折叠成一个结点

help-show = 也画出这个变量，或指定它的形状： value、array、grid、board、stack、 queue、table、list、tree 或 graph
help-data = 在 json 或 csv 里也给出数组、链表和树
help-no-data = 不画数据，指针所指的内容写在工作记录里

help-pegs = 3 到 8 根柱的名字，各不相同，起始柱在前 [默认：取自 main 里的调用]
help-disks = 圆盘数，最多 128 [默认：读入的数，或取自 main 里的调用]
help-move-format = 一步移动的输出格式，如 '{"{disk}: {from}-->{to}"}'，其中 {"{from}"} 和 {"{to}"} 各出现一次；可以多次使用 [默认：从运行中推断]
help-no-pegs = 不显示塔与圆盘

help-rows = 显示哪些行，从 1 起，由小到大，如 5..9、5..、..9 或 5； 多段用逗号隔开，如 1..4,13..
help-columns = 依次显示哪些列
help-return-first = 把返回地址写在工作记录的最前面
help-blank = 把这些单元格留空，做成练习题
help-given = 练习题的前 N 行保留答案

## 命令行写错时

usage-unknown-command = 没有 `{ $argument }` 这个命令
usage-unknown-argument = 这里不能用 `{ $argument }`
usage-missing-argument = 缺少 `{ $argument }`
usage-bad-value = `{ $value }` 不能用作 `{ $argument }` 的值
usage-missing-value = `{ $argument }` 后面缺少值
usage-needless-value = `{ $argument }` 不需要值 `{ $value }`
usage-repeated = `{ $argument }` 只能用一次
usage-conflict = `{ $argument }` 不能和 `{ $other }` 一起使用
usage-not-utf8 = 命令行里有不是 UTF-8 编码的文字
usage-wrong = 无法理解这条命令
usage-similar = 是想写 `{ $values }` 吗？
usage-choices = 可选的值有：{ $values }。
usage-meaning = 它的含义是：{ $values }
usage-more = 详细用法见 `{ $values }`。

## 内置程序

example-hanoi = 汉诺塔：各行带有行号，返回地址就是行号。
example-factorial = 阶乘：每层调用一次，返回时相乘。
example-fibonacci = 斐波那契数：一行里有两次调用，同样的计算做了又做。
example-gcd = 辗转相除法：尾递归，返回时不再做任何事。
example-ackermann = 阿克曼函数：一次调用的结果是另一次调用的实参。
example-binary_search = 折半查找：每次调用只保留一半的范围。
example-merge_sort = 归并排序：深入时拆分，返回时归并。
example-quicksort = 快速排序：先划分，再分别对两侧排序。
example-permutations = 全排列：选择，递归，再撤销选择。
example-partitions = C++ 的整数划分：把一个加数放进 vector，递归，再把它取出。
example-n_queens = N 皇后：回溯法，每返回一次就撤回一个皇后。
example-string_reversal = 字符串逆置：各层处理的是同一串字符。
example-list_reversal = 链表逆置：工作栈记住了回去的路。
example-tree_traversal = 中序遍历：栈里就是从根出发的路径。
example-fibonacci_memo = 带备忘录的斐波那契数：每个数只算一次。
example-heap_sort = 堆排序：a[i] 的孩子是 a[2i + 1] 和 a[2i + 2]。
example-maze = 迷宫：工作栈就是走过的路，每返回一次就退回一步。
example-search_tree = 二叉排序树：新的关键字在返回途中挂到树上。
example-subsets = 子集：先选上下一个数，再试试不选它。
example-hanoi_zero = 以 0 为递归出口的汉诺塔：代码更短，调用次数加倍。
example-hanoi_inline = 只用一个函数 move 的汉诺塔，自己输出每一步。
example-hanoi_stack = 非递归的汉诺塔：用自己的栈做中序遍历。
example-hanoi_std_stack = 用 std::stack 写的 C++ 汉诺塔：每个任务代表一次调用。
example-hanoi_goto = 用 goto 写的汉诺塔：亲手完成机器为一次调用所做的事。
example-hanoi_binary = 不用栈的汉诺塔：由 k 的二进制位得出第 k 步。
example-hanoi_via_source = 绕远路的汉诺塔：合乎规则，但要 (3^n - 1) / 2 步。
example-hanoi_adjacent = 只能在相邻柱之间移动的汉诺塔：三次调用，3^n - 1 步。
example-hanoi_four_pegs = 四柱汉诺塔（Frame-Stewart 算法）：10 个圆盘只需 49 步。
example-hanoi_java = 用 Java 写的汉诺塔：每一步都拼接出一个字符串。
example-search_tree_java = 用 Java 写的二叉排序树：先插入，再中序遍历。
example-mistake_binary_typo = 小规模测试查不出的错误：hanoi_binary 里有一处笔误。
example-mistake_missing_step = 遗漏造成的错误：hanoi_via_source 少了最后一次调用。
