## 递归调用树

tree-title = 递归调用树
tree-back-to = 返回地址 { $line }
tree-repeats = 与 #{ $first } 重复
tree-by-main = 由 main 输出
tree-folded = 已折叠
tree-unfinished = 未返回
tree-more-calls = ⋮ 省略 { $count } 次调用
too-many-calls = 这棵调用树{ $is_exact ->
        [true] 共有
       *[false] 超过
    } { $calls } 次调用，而最多只能画 { $limit } 次
    .hint = 可用 { OPTION("depth") } 2 折叠深层调用，用 { OPTION("hide") } 略去辅助函数，或调高 { OPTION("max-rows") }。`framestep stats` 只统计调用次数，不画图。
