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
