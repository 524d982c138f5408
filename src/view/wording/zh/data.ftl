column-data = 数据
data-heading = 数据：
data-empty = 空
data-lost = 已丢失
data-freed = 已释放
no-such-variable = { OPTION("show") } 指定了 `{ $name }`，但程序里没有这个变量
    .hint = { $has_similar ->
        [yes] 你是想写 `{ $similar }` 吗？
       *[no] 请写全局变量、局部变量或参数的名字。要显示结构体的成员，请写结构体变量的名字。
    }
not-of-shape = `{ $name }` 的类型是 `{ $ty }`，不能显示为 { $shape }
    .hint = grid 需要二维数组，list 和 graph 需要结点，其余形状需要数组。
