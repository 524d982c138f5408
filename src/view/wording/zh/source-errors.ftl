### 键是错误的种类，变量是该种类的字段。`$code` 是出错处的源代码，`$has_x` 表示可选值 `$x` 是否存在。

## 读取源程序

source-too-large = 程序超过了 1 MiB，framestep 最多只读这么多
stray-character = 字符 `{ $character }`（{ $code_point }）在 C 语言里没有意义
    .label = 不是 C 语言的符号
    .hint = 删掉它，或者把它放进字符串或注释里。
stray-text = 这像是说明文字，不是代码
    .hint = 在它前面加上 `//`，把它变成注释。
full-width = `{ $character }` 不是英文半角字符 `{ $ascii }`
    .label = 这里应输入 `{ $ascii }`
    .hint = 写代码时请把输入法切换到英文。全角符号和中文引号只能出现在字符串和注释里。
unclosed-comment = 这段注释没有结束
    .label = 注释从这里开始
    .hint = 用 `*/` 结束注释。
unclosed-quote = 引号 { $quote } 在本行内没有配对
    .label = 从这里开始
    .hint = 补上后一个 { $quote }。字符串里的换行要写成 `\n`。
bad-number = `{ $text }` 不是 C 语言能表示的数
    .hint = 名字不能以数字开头，乘号 `*` 不能省略，以 0 开头的数是八进制数。
bad-character-literal = { $text } 不是单个字节的字符
    .hint = 单引号里只能放一个 ASCII 字符。更长的文字和汉字要用双引号。
duplicate-label = 行号 ({ $label }) 用了两次
    .label = 第 { $first } 行已经用过
    .hint = 每行要用不同的行号，返回地址才能唯一确定一行。
numbered-lines = 各行以数字开头，像是连同行号一起复制的，但这个数接不上前一个
    .label = 是行号，还是代码？
    .hint = 请删掉行号，或者让它们从第一行到最后一行依次增大。
lost-line-breaks = 预处理指令的同一行后面还有代码，而且看不出各行原来在哪里结束
    .label = 预处理指令应独占一行
    .hint = 粘贴时可能丢了换行，请重新复制程序。没有换行时，`//` 注释和 `#define` 会吞掉它后面的代码。
bad-directive = 无法理解这条 `#{ $name }`
    .hint = 预处理命令有 #include、#define、#undef、#if、#ifdef、#ifndef、#elif、#else、#endif、#error 和 #pragma。注释以 `//` 开头。
unmatched-conditional = 这条 `#{ $code }` 没有配对
    .hint = 每条 #if、#ifdef 或 #ifndef 后面都要有一条 #endif。
error-directive = 程序用 `#error { $text }` 中止了编译
macro-arguments = 宏 `{ $name }` 需要 { $expected } 个参数，却给了 { $found } 个
macro-semicolon = 宏 `{ $code }` 带进来一个 `;`
    .label = `;` 被展开到了这里
    .hint = 去掉它的 `#define` 末尾的 `;`。
macro-too-large = 宏展开后超过了 4 MiB
    .label = 在这里达到上限
too-deep = 这里的嵌套超过了 256 层
    .hint = 把内层的部分移到变量或函数里。
chain-too-long = 这一串运算符或 `else if` 超过了 { $limit } 个
    .hint = 把它拆成几条语句。

## 语法

expected = 缺少 `{ $token }`
    .label = 在这后面加上 `{ $token }`
expected-expression = `{ $found }` 前面缺少表达式
    .label = 这里应是数、名字或 `(`
expected-name = `{ $found }` 前面缺少名字
    .label = 这里应是名字
    .hint = `int`、`double` 等关键字不能用作名字。
expected-declaration = 声明不能以 `{ $found }` 开头
    .label = 这里应是 `int` 这样的类型
    .hint = 语句要写在函数里面，说明文字要写成注释。看看前面是不是多了一个 `{"}"}`，或者函数首部后面多了 `;`。
expected-parameter = `{ $found }` 前面缺少形参的类型
    .label = 这里应是 `int` 这样的类型
    .hint = 如果这是函数调用，前面不要写类型，而且要写在函数里面。
unexpected-end = 程序还没写完就结束了
    .label = 这后面还应有内容
unclosed-brace = 这个 `{"{"}` 没有配对
    .label = 从这里开始
    .hint = 这一层或它里面的某一层少了一个 `{"}"}`。
else-without-if = 这个 `else` 没有对应的 `if`
    .hint = `if` 只管一条语句。多条语句要用花括号括起来，`if (…)` 后面也不要紧跟 `;`。
bad-type-words = `{ $words }` 不是类型
    .hint = `int`、`double` 等关键字不能用作名字。
nested-function = 函数 `{ $name }` 写在了另一个函数里面
    .hint = 多半是上一个函数少了结尾的 `{"}"}`。
unsupported = { $construct ->
        [java] 这像是 Java 程序，但文件名表示它是 C 程序
        [python] 这像是 Python 程序，而 framestep 运行的是 C、C++ 和 Java 程序
        [inheritance] 不支持继承
        [lambda] 不支持 lambda 表达式
        [specialization] 不支持模板特化，也不支持在所属的类之外定义嵌套类
        [variadic-template] 不支持带 `...` 的模板和以模板为参数的模板
        [library] 不支持 C++ 库里的 `{ $name }`
        [file] 不支持文件：程序只能读取它的输入
        [bit-field] 不支持位域
        [variadic] 不支持定义带 `...` 的函数，也不支持指向它的指针
        [namespace] 不支持 `std` 以外的命名空间
        [member-pointer] 不支持成员指针
        [allocator] 不支持自定义 `operator new` 或 `operator delete`
        [auto-parameter] `auto` 只能用于变量和返回值
        [string-stream] 不支持把 `stringstream` 当作 `ostream` 或 `istream` 使用
        [rare-form] 不支持 C++ 的这种写法：`{ $name }`
       *[alike-overloads] 两个 `{ $name }` 函数只在 `enum`、`typedef` 或 `const` 上有区别，不支持这样的重载
    }
    .hint = { $construct ->
        [java] 请把文件名改为以 `.java` 结尾。
        [python] 改写成带类型和花括号的 C 函数。可参考 `framestep examples hanoi`。
        [inheritance] 把成员合并到一个类里，或者把另一个类作为成员。
        [lambda] 把它写成有名字的函数，再传入这个函数。
        [specialization] 为这种情况单独写一个普通的函数或类。
        [variadic-template] 按参数个数分别写出各个函数。
        [library] 支持字符串、pair 以及常用的容器和算法。请改用它们，或者自己写结构体或函数。
        [file] 用 `scanf` 读、`printf` 写，把文件作为输入：`framestep run program.c < data.txt`。
        [bit-field] 去掉 `: 位数`。
        [variadic] 改为传递数组和它的长度。
        [namespace] 去掉声明外面的命名空间。
        [member-pointer] 改写成以对象为参数的函数。
        [allocator] 把它删去即可，`new` 和 `delete` 照常可用。
        [auto-parameter] 写出具体的类型，或者把函数写成模板。
        [string-stream] 只向它读写数字和字符串，再传递它的 `str()`。
        [rare-form] 程序本身很可能没有错。请把这一处改成更普通的写法。
       *[alike-overloads] 给其中一个改名。
    }

## 名字

unknown-name = `{ $name }` 没有声明
    .label = { $has_similar ->
        [yes] 是想写 `{ $similar }` 吗？
       *[no] 这里没有叫这个名字的变量
    }
    .hint = { $has_similar ->
        [yes] {""}
       *[no] 要先声明再使用，如 `int { $name };`。变量只在声明它的那对花括号里有效。
    }
unknown-function = 没有名为 `{ $name }` 的函数
    .label = { $has_similar ->
        [yes] 是想写 `{ $similar }` 吗？
       *[no] 程序里和函数库里都没有它
    }
unknown-type = `{ $name }` 不是类型
    .label = { $has_similar ->
        [yes] 是想写 `{ $similar }` 吗？
       *[no] 前面没有叫这个名字的 `typedef` 或 `struct`
    }
    .hint = { $has_similar ->
        [yes] {""}
       *[no] 教材常把这样的类型留给读者定义。请先定义它，如 `typedef int { $name };`。
    }
unknown-field = `{ $owner }` 没有成员 `{ $name }`
    .label = { $has_similar ->
        [yes] 是想写 `{ $similar }` 吗？
       *[no] 不是它的成员
    }
unknown-label = 这个函数里没有标号 `{ $name }`
    .label = { $has_similar ->
        [yes] 是想写 `{ $similar }` 吗？
       *[no] 无处可跳
    }
never-defined = `{ $name }` 只有原型，没有函数体
    .hint = 把函数的定义加到这个文件里，并检查两处的拼写是否一致。
redefined = `{ $name }` 定义了两次
    .label = 第二次定义
    .hint = 给其中一个改名。只有在 C++ 里，并且参数不同时，两个函数才能同名。
prototype-mismatch = `{ $name }` 的原型与定义不一致
    .hint = 两处的返回类型和各参数的类型都要相同。
no-main = 程序没有 `main` 函数
    .hint = 加上 `main`，或者从对 `{ $function }({ $parameters })` 的一次调用开始运行，例如：
        { OPTION("call", $call) }
no-function = 程序没有 `main` 函数，也没有别的函数
    .hint = 加上 `int main(void) {"{"} … {"}"}`。
fragment = 这只是程序的一个片段：其中没有定义 { $has_others ->
        [yes] `{ $others }` 和 `{ $name }`
       *[no] `{ $name }`
    }
    .label = 这里用到了
    .hint = 请把缺少的定义补在前面（题目常把它们写在注释里），再加上 `main`，或者用 { OPTION("call") } 从一次调用开始运行。
main-parameters = `main` 的参数或返回类型不合规定
    .hint = 写成 `int main(void)` 或 `int main(int argc, char *argv[])`。
call-expected = { OPTION("call") } 后面应是对程序自己的某个函数的调用
    .hint = 例如：{ OPTION("call") } "hanoi(3, 'A', 'B', 'C')"

## 类型

not-a-function = `{ $name }` 不是函数
    .hint = 可能有变量遮住了同名的函数，也可能 `(` 前面漏了乘号 `*`。
not-a-value = `{ $name }` 是类型，不是值
function-as-value = 函数 `{ $name }` 被当成了值
    .hint = 调用函数要加上圆括号和实参。
method-as-value = 成员函数 `{ $name }` 被当成了值
    .hint = 调用它要加上圆括号和实参。要把它传给 `sort` 等函数，须声明为 `static`。
unknown-library-member = framestep 的 `{ $owner }` 没有 `{ $name }`
    .hint = 这里只提供标准库中常用的成员，其余的不支持。
undeclared-method = `{ $owner }` 没有声明带这些参数的 `{ $name }`
    .hint = 请在类里声明它，参数和 `const` 都要一致。
private-member = `{ $name }` 是 `{ $owner }` 的私有成员
    .hint = `class` 里 `public:` 之前的成员都是私有的。
needs-object = `{ $code }` 需要一个对象，而这里没有
    .hint = 只有非 `static` 的成员函数才有 `this`。在别处要写成“对象.成员”。
no-overload = 没有哪个 `{ $name }` 接受 ({ $found })
    .label = 这些实参与各个重载都不匹配
template-arguments = `{ $name }` 是模板，却没有给出它需要的参数
    .hint = 把全部参数写在 `<` 和 `>` 之间，如 `vector<int>` 或 `map<string, int>`。framestep 不会根据初值推导它们。
too-many-instances = 这个程序的模板实例超过了 { $limit } 个
    .hint = 是否有模板以越来越大的参数使用它自己？即使只用到指向实例的指针，framestep 也会生成这个实例。
unfit-for-library = { $has_lack ->
        [yes] 库在这里需要 `{ $lack }`，但没有这样的定义
       *[no] framestep 的库无法对这些类型执行这个操作
    }
    .hint = 要排序或者用作键，类型必须有 `operator<`；用作无序容器的键，则要有 `operator==` 和哈希函数。要填充容器，类型必须有无参构造函数。
not-a-range = `for` 无法遍历 `{ $code }`，它的类型是 `{ $found }`
    .hint = 只能遍历数组或容器。作为形参的数组只是指针，请改用下标。
nothing-to-throw = `throw;` 不在 `catch` 里面
    .hint = 请写出要抛出的值。不支持在 `catch` 调用的函数里重新抛出。
argument-count = `{ $name }` 需要 { $expected } 个参数，却给了 { $found } 个
move-arguments = 库函数 `move` 无法输出这些参数
    .hint = 请写成 `move(n, x, z)`、`move(x, n, z)` 或 `move(x, z)`，或者自己定义 `move`。
stream-direction = `{ $name }` 的箭头方向反了
    .hint = 应写成 `{ $name } { $needed } …`。
misplaced-stream = `{ $name }` 不能这样用
    .hint = 输出写 `cout << 值 << endl;`，输入写 `cin >> 变量;`。
needs-address = 这里需要 `{ $code }` 的地址，而不是它的值
    .label = 应写成 `&{ $code }`
mismatch = 这里需要 `{ $expected }`，而 `{ $code }` 是 `{ $found }`
    .label = 这是 `{ $found }`
string-for-character = 这里需要 `char`，却写成了字符串
    .hint = 字符要用单引号：'{ $text }'。
character-for-string = 这里需要字符串，而 { $code } 是 `char`
    .hint = 字符串要用双引号。输出单个字符可以用 `putchar`。
reinterpretation = 不支持把内存当作另一种类型来读：这里把 `{ $from }` 强制转换成了 `{ $to }`
    .hint = 请转换值而不是指针，如 `(int)x`，或者用 `memcpy` 复制字节。
bad-operands = `{ $operator }` 不能用于 `{ $left }` 和 `{ $right }`
bad-operand = `{ $operator }` 不能用于 `{ $found }`
    .label = 这是 `{ $found }`
void-value = `{ $code }` 没有值
    .label = 这是 `void`
    .hint = 给函数加上返回类型并用 `return` 返回一个值，或者把调用单独写成一条语句。
not-assignable = `{ $code }` 不是变量
    .label = 它不能被修改，也没有地址
    .hint = 比较是否相等要写 `==`。
array-assignment = 数组不能整体赋值
    .hint = 用循环逐个复制元素；字符串用 `strcpy`。
const-assignment = `{ $name }` 是 `const`，不能修改
needs-variable = 引用必须绑定到 `{ $expected }` 类型的变量
    .hint = 先把值存入这种类型的变量，或者把引用声明为 `const`。
not-a-struct = `{ $found }` 没有成员
    .label = 这不是结构体
wrong-member-operator = 这里应该用 `{ $needed }`，而不是 `{ $used }`
    .hint = 结构体用 `.`，指向结构体的指针用 `->`。
unknown-size = 这里无法确定 `{ $ty }` 的大小
    .hint = 数组要给出长度，结构体要先定义再使用，变量不能是 `void` 类型。
not-constant = 这里的 `{ $code }` 必须是常量
    .hint = 请用数字、`#define`、`enum`，或者值为常量的 `const`。
bad-length = 数组不能有 { $length } 个元素
too-many-initializers = 初值太多，`{ $ty }` 放不下
    .label = 没有位置放它
misplaced-braces = 花括号括起的列表在这里没有意义
    .hint = 它只能用来初始化数组或结构体。
misplaced-brackets = 方括号括起的列表在这里没有意义
    .hint = 它只能用作数组、链表或二叉树类型的实参。
misplaced-null = `{ $code }` 表示二叉树里空缺的孩子，但这里是数组
    .hint = 二叉树的结点是结构体，其中有两个指向同类结点的指针。
unlinked-node = 没有结点可以链接到 `{ $code }`
    .hint = 二叉树按层序书写：每个结点有两个孩子的位置，`null` 则没有。链表到第一个 `null` 就结束了。
too-many-nodes = 方括号里的链表或二叉树最多只能有 { $limit } 项
    .hint = 更大的请在 `main` 里建立。
misplaced-jump = 这个 `{ $keyword }` 不在循环里
    .hint = 要退出函数，请用 `return`。
misplaced-case = 这个标号不在 `switch` 里
duplicate-case = 这个 `switch` 已经有相同的标号
type-too-deep = 这个类型的嵌套超过了 256 层
