## 对每个 n 运行一次

too-many-sizes = { OPTION("each") } 最多只能有 { $limit } 个整数
no-slot = 输入 `{ $input }` 里没有给 { OPTION("each") } 的整数留出位置
    .hint = 在该放整数的地方写 {"{}"}；或者不写输入，这个整数就是全部输入。
needs-each = { $format } 格式用于多次运行的统计
    .hint = 请加上范围，如 { OPTION("each") } 1..10。
too-many-programs = 一张图最多画 { $limit } 个程序
error-in-run = { $program } 在 n = { $n } 时：{ $message }

stats-steps = 指令数
growth-uncounted = 多得数不清
growth-logarithmic = { $measure }（对数刻度）
growth-description = { $programs } 的工作量随 n 的增长

## 批改

for-size = n = { $n }：
use-grade = `check` 只评判一个程序，`{ $word }` 被当成了它的输入。要评判多个程序，请用：
use-grade-for-folder = `check` 只评判一个程序。要评判文件夹里的全部程序，请用：
passed-over = 下列各项里没有 C、C++ 或 Java 文件，所以不在表中。压缩包需要先解压。
no-submissions = 没有可以批改的程序
    .hint = 文件夹里要有 `.c`、`.cpp`、`.java` 之类的文件。
marking-failed = framestep 自身在这个程序上出了错，请人工批改
model-too-long = 参考程序的输出超过了所能保存的 { $mebibytes } MiB
    .hint = 请缩小 { OPTION("each") } 的范围。
progress-marking = 正在批改…

marks-file = 文件
marks-verdict = 结论
marks-input = 出错的输入
marks-reason = 原因
marks-at-line = 第 { $line } 行：{ $reason }
marks-passed = 共 { $all } 份，通过 { $passed } 份。
grade-optimal = 最优
grade-solved = 完成
grade-unfinished = 未完成
grade-illegal = 违规
grade-unclear = 无法判定
grade-error = 出错
grade-same = 相同
grade-different = 不同
differs-line = 输出的第 { $number } 行是 `{ $printed }`，应为 `{ $expected }`。
differs-silent = 没有任何输出，而参考程序输出 `{ $expected }`。
differs-shorter = 输出提前结束，缺少第 { $number } 行 `{ $expected }`。
differs-longer = 输出比参考程序的多，多出的从第 { $number } 行 `{ $printed }` 开始。
differs-endless = 输出比参考程序的多，多出的全是空白。
differs-value = 调用返回 `{ $returned }`，应为 `{ $expected }`。
silent-model = 参考程序既没有输出，也没有返回值，无从比较
