## 网页播放器的各栏

player-output = 输出
player-tree = 调用树
player-stack = 栈
player-table = 跟踪表
player-tree-help = 调用树。用方向键可以跳到上层调用、第一个下层调用或左右相邻的调用。
player-start = 起点
player-earlier-output = ⋮ 此前的各步从略
player-question = 新进栈的工作记录里是什么？再前进一步揭晓。
player-folded = 整个调用合为一步
player-failure = 错误：{ $reason }
player-no-script = 本页需要启用 JavaScript 才能播放。

## 播放器的控件

player-first = 回到开头
player-back = 后退
player-play = 播放或暂停
player-next = 前进
player-last = 跳到结尾
player-go-to = 跳到指定的一步
player-speed = 速度
player-predict = 预测
player-predict-help = 预测：先隐藏新进栈的值，下一步再揭晓
player-theme = 浅色或深色
player-full-screen = 全屏
player-keys = 按键
player-space = 空格
player-close = 关闭
