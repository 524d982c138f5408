## 限制

stack-overflow = 递归停不下来：调用 `{ $function }` 时，栈里已有 { $limit } 个工作记录
    .label = 这次调用超出了上限
    .hint = 检查递归出口：有没有？每次调用是否都在向它靠近？如果递归确实有这么深，请调大 { OPTION("max-depth") }。
stack-memory = 递归停不下来：`{ $function }` 的工作记录占满了全部 { $limit } 字节内存
    .hint = 检查递归出口：有没有？每次调用是否都在向它靠近？如果程序确实需要更多内存，请调大 { OPTION("max-memory") }。
out-of-memory = 程序需要的内存超过了 { $limit } 字节
    .label = 放不下它
    .hint = 看看是不是大小算错了，或者有循环在不停地分配内存。如果确实需要更多，请调大 { OPTION("max-memory") }。单块内存最多 2 GiB。
negative-size = 这个数组或内存块的大小是负数
too-many-steps = 执行了 { $limit } 步，程序还没有结束
    .label = 当时运行到这里
    .hint = 看看有没有死循环。如果程序确实要运行这么久，请调大 { OPTION("max-steps") }。
count-too-large = 这次运行的行数、移动步数或输出行数超过了 2^128 - 1，framestep 无法再计数

## 算术

overflow = `{ $left } { $operator } { $right }` 超出了 `{ $ty }` 的范围
    .label = 这里溢出
    .hint = { $ty ->
        [int] `int` 最大是 2147483647。请改用 `long long`，并用 `%lld` 输出。
       *[other] `long long` 最大是 9223372036854775807。可以用小一些的数、边算边取余，或者用 `double` 求近似值。
    }
remainder-overflow = `{ $left } % -1` 会溢出，因为商超出了 `{ $ty }` 的范围
    .label = 这里溢出
    .hint = 处理器是同时求商和余数的。请先判断除数是否为 -1：这时余数总是 0。
number-too-large = { $value } 超出了 `{ $ty }` 的范围
    .hint = 请用范围更大的类型，如 `long long` 或 `double`。
division-by-zero = 除数为零：`{ $left } { $operator } 0`
    .label = 除数是 0
    .hint = 先判断除数是否为 0。在递归里，这往往就是漏掉的递归出口。
bad-shift = `{ $ty }` 不能移 { $amount } 位
    .hint = 位数必须在 0 到 { $most } 之间。要移到 63 位，请从 `1LL` 开始。

## 没有赋过值

unset-variable = `{ $name }` 还没有赋值就被使用了
    .label = 还没有值
    .hint = 局部变量的初值不是 0。请在声明时给它赋初值。
unset-memory = { $has_place ->
        [yes] `{ $place }` 还没有赋值就被使用了
       *[no] `{ $code }` 用到了还没有赋值的内存
    }
    .label = 还没有值
    .hint = 局部的数组和结构体，以及 `malloc` 或 `new` 得到的内存，初值都不是 0。请先逐项赋值，或者用 `= {"{"}0{"}"}`、`calloc`。
unset-copy = 这里要用 `{ $name }`，但它没有值：它来自 { $ended ->
        [true] `{ $origin }`，而这个函数在第 { $line } 行结束时没有返回值
       *[false] `{ $origin }`，而后者在第 { $line } 行时还没有赋值
    }
    .label = 还没有值
    .hint = { $ended ->
        [true] 每个分支都要用 `return` 返回一个值，递归的分支也一样：`return { $origin }(…);`。
       *[false] 局部变量以及 `malloc` 或 `new` 得到的内存，初值都不是 0。请先给 `{ $origin }` 赋值。
    }
unset-result = 这里要用 `{ $function }` 的返回值，但它没有值{ $has_origin ->
        [yes] ：它来自 { $ended ->
            [true] `{ $origin }`，而这个函数在第 { $line } 行结束时没有返回值
           *[false] `{ $origin }`，而后者在第 { $line } 行时还没有赋值
        }
       *[no] {""}
    }
    .label = 还没有值
    .hint = { $ended ->
        [true] 每个分支都要用 `return` 返回一个值，递归的分支也一样：`return { $origin }(…);`。
       *[false] 局部变量以及 `malloc` 或 `new` 得到的内存，初值都不是 0。每个分支都要给返回的结果赋值。
    }
missing-return = `{ $function }` 结束时没有返回值，而调用者在第 { $caller_line } 行要用这个值
    .label = 在这里结束
    .hint = 每个分支都要用 `return` 返回一个值，递归的分支也一样：`return { $function }(…);`。

## 指针与数组

null-pointer = `{ $code }` 访问了空指针
    .label = 指针是 NULL
    .hint = 先判断指针是否为 NULL。对链表或树递归时，这就是递归出口。
out-of-bounds = { $has_name ->
        [yes] `{ $name }{ $index }` 越界了：数组的范围是 `{ $name }{ $first }` 到 `{ $name }{ $last }`
       *[no] 元素 { $index } 越界了：这块内存的范围是 { $first } 到 { $last }
    }
    .label = 越界
    .hint = 下标从 0 开始，最大是长度减 1。检查一下该用 `<` 还是 `<=`。
too-small = 这里需要 { $needed } 个字节，但{ $has_name ->
        [yes] {" "}`{ $name }`{" "}
       *[no] 这块内存
    }从该位置起只有 { $room } 个
    .label = 越界
    .hint = 字符串末尾的 `\0` 还要占一个字节。用 `malloc` 时，要申请对象本身的大小，而不是指针的大小。
far-outside = 下标 { $index } 远远超出了任何数组的范围
    .label = 越界
unterminated = { $has_name ->
        [yes] `{ $name }` 里的字符串
       *[no] 这个字符串
    }末尾没有 `\0`
    .hint = 在最后一个字符后面存入 '\0'，并给它留出位置。
read-only = 字符串常量不能修改
    .hint = 请声明成数组，得到一份副本：写 `char s[] = "…";`，而不是 `char *s = "…";`。
use-after-free = `{ $code }` 用到了已在第 { $line } 行释放的内存
    .hint = 释放 `p` 之前，先取出还要用的内容，如 `p->next`。`realloc` 之后，要用它返回的指针。
dead-frame = { $has_name ->
        [yes] `{ $name }`{" "}
       *[no] 这个值
    }属于 `{ $function }` 的工作记录，而这个记录已经出栈
    .label = 这里还指向那个工作记录
    .hint = 函数返回后，它的局部变量就不存在了。请返回值本身，或者用 `malloc` 分配内存。
out-of-scope = { $has_name ->
        [yes] `{ $name }`{" "}
       *[no] 这个值
    }已经不存在：它所在的语句块结束了
    .label = 这里还指向它
    .hint = 把它声明在花括号外面，让它和指针存在得一样久。
dangling = `{ $code }` 用到了已经失效的内存
    .hint = 指针指向的是已经出栈的工作记录，或已经释放的内存。
double-free = 这块内存已在第 { $line } 行释放过
    .label = 第二次释放
    .hint = 每块内存只释放一次。释放后把指针置为 NULL，再次 `free` 就没有危害。在 C++ 里，如果类没有拷贝构造函数和 `operator=`，副本与原对象就共用同一个指针。
bad-free = 这不是 `malloc` 或 `new` 返回的指针
    .hint = 只能释放这类内存块的起始地址。变量和数组会自动释放。
unrelated-pointers = 这两个指针不指向同一个数组，不能相减
wrong-pointee = 这里把指针当作指向 `{ $expected }` 来用，但它指向的是{ $has_name ->
        [yes] {" "}`{ $name }` 里的
       *[no] {""}
    } `{ $found }`
    .label = 它指向另一种类型
    .hint = 警告里指出了这个指针是在哪里被赋成错误类型的。

## 输入与输出

bad-format = 这个函数不认识格式说明 `{ $conversion }`
    .hint = 百分号要写成 `%%`；`scanf` 的格式里不能指定精度。
missing-argument = 格式里有 `{ $conversion }`，却没有与它对应的参数
format-mismatch = `{ $conversion }` 与 `{ $argument }` 不匹配，后者是 `{ $found }`
    .hint = { $has_fitting ->
        [yes] 请用 `{ $fitting }`。
       *[no] `%d` 用于 `int`，`%s` 用于字符串，`%p` 用于指针。`printf` 要的是值，不加 `&`。
    }
input-ended = 程序要读入数据，但没有输入
    .label = 没有数据可读
    .hint = 把输入写在程序名后面，如 `framestep trace hanoi 3`。
input-used-up = 程序还要读入数据，但输入已经用完
    .label = 没有数据可读
    .hint = { $took_gaps ->
        [true] `%c` 把各词之间的换行或空格也读进去了。请把这些字符连在一起输入，或者改用 `" %c"`，其中的空格会跳过它们。
       *[false] 要么是输入不够，要么是程序读的次数太多。如果是递归，请检查停止读入的条件。
    }
stream-failed = 之前的一次读入失败了，所以 `cin` 不再读入任何内容
    .label = 这里没有读到
    .hint = 可能是 `getline` 遇到了过长的行，或 `get` 遇到了空行。继续读入之前，请先调用 `cin.clear()`。
input-mismatch = 程序要按 `{ $expected }` 读入，遇到的却是 `{ $found }`
    .label = 这里读不了它
    .hint = 请按格式输入，格式里的逗号等符号也要照样输入。
not-a-number = 程序要读入一个数，遇到的却是 `{ $found }`
    .label = 这里读不了它
assertion-failed = 断言 `{ $code }` 不成立

## 对象

outside-container = `{ $code }` 要取第 { $index } 号元素，但{ $count ->
        [0] 容器是空的
        [1] 只有第 0 号元素
       *[other] 一共只有 { $count } 个元素，从 0 开始编号
    }
    .label = 越界
    .hint = { $count ->
        [0] `[]` 不会添加元素。请用 `push_back`，或者先给出大小，如 `vector<int> v(n)`。
       *[other] 下标从 0 开始，最大是 `size()` 减 1。检查一下该用 `<` 还是 `<=`。
    }
empty-container = `{ $code }` 需要一个元素，但容器是空的
    .hint = 先用 `empty()` 判断，或者找一找哪次 `pop` 没有对应的 `push`。
iterator-at-end = `{ $code }` 超出了容器中元素的范围
    .hint = `end()` 在最后一个元素之后，`find` 找不到时返回的也是它。使用之前先和它比较。
stale = { $has_change ->
        [yes] `{ $code }` 所指的元素已被第 { $line } 行的 `{ $change }` 移走或删除
       *[no] `{ $code }` 所指的元素属于一个已在第 { $line } 行结束的容器
    }
    .label = 已经不在那里
    .hint = { $has_change ->
        [yes] 改动容器可能使指向其中元素的引用、指针和迭代器失效。请改存下标或副本，或者重新查找这个元素。`for (x : v)` 也持有迭代器。
       *[no] 元素随容器一起结束。请保存一份副本。
    }
freed-by-destructor = `{ $code }` 要用的内存已经被 `~{ $class }` 在第 { $line } 行释放
    .label = 已经释放
    .hint = 对象是否被复制、赋值或按值传递过？那样两个对象共用一个指针，各释放一次。请给 `{ $class }` 写拷贝构造函数和 `operator=`，或者改为按引用传递。如果不是，请在释放之前先取出需要的内容。
unconstructed = `{ $code }` 用到的对象从未构造，或者已经析构
    .hint = `malloc` 不会调用构造函数。含有 `string` 或容器的结构体要用 `new` 分配。
no-function-pointed-to = `{ $code }` 通过函数指针调用，但它没有指向这种类型的函数
    .hint = 先让指针指向一个函数，其参数要与这次调用相符。
uncaught = { $has_reason ->
        [yes] 这里抛出的 `{ $ty }` 没有被捕获：{ $reason }
       *[no] 这里抛出的 `{ $ty }` 没有被捕获
    }
    .hint = 各层调用外面的 `try` 都没有针对这个类型的 `catch`。

## 汉诺塔

unknown-disks = 从程序和输入里看不出有几个圆盘
    .hint = 请用 { OPTION("disks") } N 指明。
bad-disks = 不能有 { $disks } 个圆盘：圆盘数应在 0 到 { $most } 之间
    .hint = 如果这个数不是圆盘数，请用 { OPTION("disks") } N 指明。
