## 标题

slide-row = 序号 { $row }
slide-rows = 序号 { $first }–{ $last }
slide-question = { $program } 的已知条件
slide-level = 递归层次 { $level }

## 小标题与图形的名称

slide-listing = 程序
slide-line-numbers = 行号
slide-return-address = 返回地址
slide-output = 输出
slide-table = 跟踪表
slide-peg = { $name } 柱
slide-disk = { $number } 号盘
slide-push = 进栈
slide-pop = 出栈
slide-move = { $number } 号盘的移动

## 句子的各部分

slide-folded = 执行完整个调用
slide-print = 输出
slide-and-more = {" "}等内容
slide-comma = ，
slide-then = 然后
slide-stop = 。

## 错误

deck-needs-output = 需要用 -o 指明幻灯片写到哪里
    .hint = PowerPoint 用 -o deck.pptx，Beamer 用 -o deck.tex，网页用 -o deck.html，图片用 -f svg -o 文件夹。
foreign-picture = 不能覆盖 `{ $path }`：它不是 framestep 写的，或者后来被修改过
    .hint = 请把它移走，或用 -o 另选一个文件夹。
