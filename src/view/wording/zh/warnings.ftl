## 求值顺序

read-and-changed = 同一个表达式里既读取又修改了 `{ $name }`，结果因编译器而异
    .label = C 语言没有规定先后顺序
    .hint = framestep 从左往右求值，gcc 往往不是这样。请用单独的语句修改 `{ $name }`，或者不修改它，写成 `{ $name } - 1` 或 `{ $name } + 1`。
changed-twice = 同一个表达式里两次修改了 `{ $name }`，结果因编译器而异
    .label = C 语言没有规定先后顺序
    .hint = 请把每次修改写成单独的语句。
changed-by-call = `{ $call }` 修改了 `{ $name }`{ $has_before ->
        [yes] （从 { $before } 变成 { $after }）
       *[no] {""}
    }，而同一个表达式里还用到它，结果因编译器而异
    .label = C 语言没有规定先后顺序
    .hint = framestep 从左往右求值，gcc 往往不是这样。请把调用写成单独的语句，先把返回值存入变量。

## 数与类型

sign-bit = `{ $text }` 超出了 `{ $ty }` 的范围，这里与 gcc 一样取 { $result }
    .label = 移位移到了符号位
    .hint = 请对无符号或更宽的 1 移位，如 `(1ULL << n) - 1`，或者用 `INT_MAX`、`LLONG_MAX` 等常量。
pointer-mismatch = 这里需要 `{ $expected }`，而 `{ $text }` 是 `{ $found }`
    .label = 这是 `{ $found }`
    .hint = { $lacks_address ->
        [true] 需要的是它的地址：应写成 `&{ $text }`。
       *[false] 请让两边的类型一致。结构体要指向同类结点，必须有标签：`typedef struct Node {"{"} struct Node *next; {"}"} Node;`。
    }
const-changed = 这里修改了 `{ $name }`，而它是 `const`
    .hint = 编译器可能继续使用旧值，也可能把它放在不能修改的内存里。请去掉 `const`，或者修改它的副本。

## 数组与字符串

outside-row = 下标 { $index } 超出了 `{ $name }` 这一行：范围是 0 到 { $last }
    .label = 访问到了另一行
    .hint = 每一维的下标都要在自己的范围内。要一次遍历所有行，请用指向首元素的指针。
text-past-row = 这个字符串需要 { $needed } 个字节，但 `{ $name }` 这一行从该位置起只有 { $room } 个
    .label = 写到了下一行
    .hint = 字符串末尾的 `\0` 还要占一个字节。请把每一行加长。
empty-array = 数组 `{ $name }` 没有元素，C 语言不允许这样
    .label = 长度是 0
    .hint = 请在声明之前先处理长度为 0 的情况。
overlap = `{ $function }` 读取的 `{ $source }` 与写入的 `{ $target }` 有重叠，结果因库而异
    .label = 两者重叠
    .hint = 请用 `memmove`，或者在另一个数组里生成结果。
lone-percent = 格式里有一个 `%` 后面不是格式说明
    .hint = 百分号要写成 `%%`。

## 笔误

assigned-in-test = 这个条件把 `{ $name }` 赋值为 { $value }，并没有做比较
    .label = `=` 是赋值
    .hint = 比较要写成 `{ $name } == { $value }`。
empty-if = 这个 `;` 结束了 `if`，所以无论条件是否成立，后面的语句都会执行
    .label = 这就是 `if` 的全部语句
    .hint = 请删去这个 `;`。
pointer-as-character = `{ $text }` 是指针，所以这里判断的是空指针，而不是字符串的结尾
    .label = 这是指针，不是字符
    .hint = 请判断它指向的字符，如 `*s == '\0'`。
lost-fraction = 这是整数除法，只要 `{ $divisor }` 大于 1，结果就是 0
    .label = 小数部分被舍去了
    .hint = 请把 `1` 写成 `1.0`。
