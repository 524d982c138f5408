## 递归调用树

tree-title = 递归调用树
tree-back-to = 返回地址 { $line }
tree-repeats = 与 #{ $first } 重复
tree-by-main = 由 main 输出
tree-folded = 已折叠
tree-unwound = 因异常而出栈
tree-unfinished = 未返回
tree-more-calls = ⋮ 省略 { $count } 次调用
too-many-calls = 这棵调用树{ $is_exact ->
        [true] 共有
       *[false] 超过
    } { $calls } 次调用，而最多只能画 { $limit } 次
    .hint = 可用 { OPTION("depth") } 2 折叠深层调用，用 { OPTION("hide") } 略去辅助函数，或调高 { OPTION("max-rows") }。`framestep stats` 只统计调用次数，不画图。
tree-heading = { $program } 的递归调用树
tree-key-arguments = 没有写函数名的调用都是 { $function }。
tree-key-output = 绿色圆角框是输出的内容。
tree-key-repeats = 虚线框表示与前面的某次调用重复。
tree-too-dense = 为了放得下，这棵树的字号只有约 { $size } 磅
    .hint = 可用 { OPTION("depth") } 3 折叠深层调用，或用 { OPTION("hide") } 略去辅助函数。
tree-needs-output = 需要用 -o 指明幻灯片写到哪里
    .hint = 请加上 -o tree.pptx。
