## 文件

no-program = 没有文件 `{ $path }`，也没有叫这个名字的内置程序
    .hint = { $has_similar ->
        [yes] 是想写 `{ $similar }` 吗？
       *[no] 用 `framestep examples` 可以列出内置程序。
    }
call-as-program = `{ $path }` 是一次调用，而这里应写程序的名字
    .hint = 请试试：framestep { $command } { $arguments }
cannot-read = 无法读取 `{ $path }`：{ $reason }
cannot-write = 无法写入 `{ $path }`：{ $reason }
read-only-file = `{ $path }` 是只读文件，没有被替换
    .hint = 请给输出文件另起一个名字，或者去掉该文件的只读属性。
not-utf8 = `{ $path }` 不是 UTF-8 编码的文本
    .hint = 如果文件是在中文 Windows 上保存的，请加上 { OPTION("encoding") } gbk。其他编码的名称有 big5、shift_jis、windows-1252 等。
bad-encoding = `{ $path }` 不是 { $encoding } 编码的文本
    .hint = 请用 { OPTION("encoding") } 指明保存文件时所用的编码，例如 { $others } 之一。
damaged-text = `{ $path }` 标明是 { $encoding } 编码的文本，但有一部分不是
    .hint = 请在编辑器里打开它，改正乱码后重新保存。
not-text = `{ $path }` 含有零字节，不是程序文本
    .hint = 请把程序保存为 UTF-8 编码的纯文本。
utf16-without-mark = `{ $path }` 含有零字节：它不是文本，或者是不带字节顺序标记（BOM）的 UTF-16
    .hint = 如果是 UTF-16，请加上 { OPTION("encoding") } utf-16le。
not-written = 没有写入 `{ $path }`{ $is_older_kept ->
        [true] ，那里还是以前的内容
       *[false] {""}
    }。{ $offers_partial ->
        [true] 加上 { OPTION("partial") }，可以写出到出错为止的运行过程和这个错误。
       *[false] {""}
    }
partly-written = `{ $path }` 里是到这个错误为止的运行过程。
overwrites-program = -o 指定的是程序文件本身：`{ $path }`
    .hint = 请给输出文件另起一个名字。
unknown-extension = 从扩展名看不出 `{ $path }` 的格式
    .hint = 请使用 { $known } 之一，或者用 -f 指明格式。

## 选项

no-such-function = { OPTION($option) } 指定了 `{ $name }`，但程序里没有这个函数
    .hint = { $has_similar ->
        [yes] 是想写 `{ $similar }` 吗？
       *[no] 库函数没有工作记录。
    }
bad-goal = { OPTION("to") } { $peg } 不是圆盘可以移往的柱：{ $pegs }
not-for-format = { OPTION($option) } 不适用于 { $format } 格式
too-many-rows = 这张跟踪表{ $is_exact ->
        [true] 有
       *[false] 超过
    } { $rows } 行，而这种格式最多容纳 { $limit } 行
    .hint = { $is_exact ->
        [true] {""}
       *[false] 程序此时仍在运行；如果不该如此，请找一找死循环。
    }可以用 { OPTION("rows") } 1..{ $suggested } 选取一部分，用 { OPTION("depth") } 2 折叠深层调用，或者调大 { OPTION("max-rows") }。`trace -f csv` 和 `-f json` 不限行数。
no-such-row = 跟踪表到第 { $rows } 行就结束了，没有 { OPTION("rows") } 所要的行
too-much-input = 输入太长，最多只能保留 { $mebibytes } MiB
    .hint = 请检查输入是否有结尾。只运行、不跟踪时不限输入的总量，但单次读取不能超过这个长度。

## 没有用上的输入

input-unread = 输入 `{ $unread }` 始终没有被读取
    .hint = 程序没有读入任何内容就结束了。它用的可能是写在 `main` 里的值。
input-left-over = 程序读入了 `{ $read }`，但输入 `{ $unread }` 始终没有被读取
    .hint = 每个 { OPTION("input") } 各占一行，程序还没读到这里就结束了。
arguments-unread = `main` 没有用到 `argv`，所以 { OPTION("arg") } 不起作用
    .hint = 程序用 `scanf` 或 `cin` 读入的内容应作为 { OPTION("input") } 给出。

use-call = 这是一次调用，不是输入。要从它开始运行，请用：
    { OPTION("call", $call) }
use-values = 这是一次调用，不是输入。只需给出程序要读入的内容：`{ $values }`。
use-arguments = `main` 从 `{ $name }` 取值，而 { OPTION("input") } 不会放进去。请用 { OPTION("arg") } 逐个给出{ $has_example ->
        [yes] ，例如 { OPTION("arg", $example) }。
       *[no] 。
    }
full-width-input = `{ $character }` 不是半角字符 `{ $ascii }`。请把输入法切换到英文（半角）后重新输入。
cut-word = 程序只读了 `{ $word }` 的前一部分。读入一个数时，遇到不属于它的字符就会停下。
spaces-were-read = `%c` 把换行或空格当作字符读了进去。请改用 `" %c"`，其中的空格会跳过它们。
nothing-reads = { $has_call ->
        [yes] 程序里没有读入数据的语句。要试别的值，请修改 `main`，或者从一次调用开始运行：
            { OPTION("call", $call) }
       *[no] 程序里没有读入数据的语句。要试别的值，请修改程序，或者写在 { OPTION("call") } 里。
    }

## 运行中的提示

call-returned = { $call } 的返回值是 { $value }
call-gave-nothing = { $call } 结束时没有返回值
rows-unreached = 跟踪表只有 { $rows } 行，所以没有 { OPTION("rows") } 所要的第 { $first } 行及以后各行。
hide-move = 程序自己定义了 `move`，所以它的调用也有工作记录。加上 { OPTION("hide") } move 可得到教材上的表。
no-recursion = 这次运行没有递归。加上 { OPTION("every") } loop，可让循环的每一轮各占一行。
too-large-for-mermaid = Mermaid 会拒绝这张图：它有 { $edges } 条边、{ $characters } 个字符，而上限分别是 { $most_edges } 和 { $most_characters }。可以用 { OPTION("depth") } 折叠深层调用，或者改用 svg 或 dot 格式。
waiting-for-input = （等待输入；按 { $key } 结束）
progress = 正在运行… 第 { $row } 行
progress-plain = 正在运行…
progress-steps = 正在运行… 已执行 { $steps } 步
