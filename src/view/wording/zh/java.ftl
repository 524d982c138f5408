### 在 Java 程序中，以 `java-` 开头的键代替同名的普通键。

## 读入文本

java-stray-character = `{ $code }` 在 Java 中没有意义
    .label = 不属于这门语言
    .hint = 删掉它，或把它移进字符串或注释。
java-bad-number = `{ $code }` 不是 Java 能表示的数
    .hint = 大于 2147483647 的整数后面要加 `L`。名字不能以数字开头；以 0 开头的数是八进制。
java-bad-character-literal = { $code } 不是一个字符
    .hint = 单引号里只能放一个 `char`，更长的文字要用双引号。
bad-escape = { $code } 中有一个 `\` 不构成转义
    .hint = 反斜杠本身写作 `\\`。
not-a-statement = `{ $code }` 不是语句
    .label = 它的值会被丢掉
    .hint = 把它赋给变量、输出或用 `return` 返回。赋值要写 `=`，不是 `==`。
java-unsupported = { $construct ->
        [inheritance] 不支持继承
        [interface] 不支持自定义接口，也不能实现 `Comparable` 以外的接口
        [lambda] 不支持 lambda 表达式和方法引用
        [stream] 不支持 Stream
        [thread] 不支持线程
        [file] 不支持文件：程序只能读它的输入
        [window] 不支持窗口和图形
        [record] 不支持 record
        [local-class] 不支持匿名类和方法内的类
        [enum-body] 这里的 `enum` 常量不能有自己的类体
        [yield] 这里有值的 `switch` 要用 `->`，每个分支只写一个表达式
       *[library] 不支持 Java 类库中的 `{ $name }`
    }
    .hint = { $construct ->
        [inheritance] 把成员复制到同一个类里，或把另一个类作为字段。
        [interface] 去掉接口，直接用类作为类型。
        [lambda] 改写成循环或有名字的方法。要按自己的规则排序，可给类写一个 `compareTo`。
        [stream] 改写成循环。
        [thread] 直接调用该方法。跟踪不需要暂停。
        [file] 从 `System.in` 读入，并把文件作为输入：`framestep run Main.java < data.txt`。
        [window] 用 `Scanner` 读入，用 `System.out` 输出。
        [record] 改写成带字段和构造方法的类。
        [local-class] 在方法旁边写一个有名字的类。
        [enum-body] 在一个方法里用 `switch`。
        [yield] 改写成给变量赋值的 `switch` 语句。
       *[library] 支持字符串、包装类、`Math`、`Arrays`、`Scanner` 和常用集合。
    }

## 名字与类型

java-unknown-function = 没有方法 `{ $name }`
    .label = { $has_similar ->
        [yes] 是不是想写 `{ $similar }`？
       *[no] 这个调用所在的类都没有声明它
    }
java-unknown-type = 没有类 `{ $name }`
    .label = { $has_similar ->
        [yes] 是不是想写 `{ $similar }`？
       *[no] 本文件和 framestep 的类库中都没有它
    }
    .hint = { $has_similar ->
        [yes] {""}
       *[no] 一个程序就是一个文件。如果这个类在别的文件或题目的注释里，请把它复制过来。
    }
java-unknown-library-member = framestep 的 `{ $owner }` 没有 `{ $name }`
    .hint = 它只有 Java 中常用的那些方法，其余的不支持。
java-redefined = `{ $name }` 已经定义过
    .label = 第二次定义
    .hint = 给其中一个改名。两个方法只有参数不同才能同名。
java-no-function = 程序没有 `main`，也没有别的方法
    .hint = 加上 `public static void main(String[] args) {"{"} … {"}"}`。
java-needs-object = `{ $code }` 需要一个对象，而这里没有
    .hint = `main` 这样的 `static` 方法没有 `this`。把该成员也写成 `static`，或用 `new` 创建对象。
java-template-arguments = `{ $name }` 在 `<` 和 `>` 之间的类型个数不对
primitive-argument = `{ $name }` 不能写在 `<` 和 `>` 之间
    .label = 应写 `{ $boxed }`
java-too-many-instances = 这个程序产生了超过 { $limit } 个类或方法
    .hint = 是不是有泛型类或泛型方法用越来越大的类型使用自己？
java-unfit-for-library = framestep 的类库不能对这些类型做这件事
java-not-a-range = `for` 不能遍历 `{ $code }`，它是 `{ $found }`
    .hint = 它能遍历数组或集合。字符串请用 `toCharArray()`，映射请用 `keySet()`。
java-const-assignment = `{ $name }` 是 `final` 的，不能修改
java-misplaced-braces = 花括号列表在这里没有意义
    .hint = 它可以作为数组的值：`new int[] {"{"}1, 2, 3{"}"}`。

## 运行

java-stack-overflow = StackOverflowError：调用 `{ $function }` 时栈中已有 { $limit } 个工作记录
    .label = 多出的一次调用
    .hint = 检查递归出口：有没有出口？每次调用是否都在接近它？如果递归确实这么深，请调高 { OPTION("max-depth") }。
java-runaway = StackOverflowError：递归停不下来：{ $cause }
java-out-of-memory = OutOfMemoryError：程序需要的内存超过 { $limit } 字节
    .label = 放不下它
    .hint = 找找有没有写错的大小，或不停增长的集合。如果确实需要更多内存，请调高 { OPTION("max-memory") }。
java-negative-size = NegativeArraySizeException：这个数组的长度是负数
java-division-by-zero = ArithmeticException：`{ $left } { $operator } 0` 除以零
    .label = 除数是 0
    .hint = 先判断除数。在递归中，这常常就是漏掉的递归出口。
java-null-pointer = NullPointerException：`{ $code }` 需要对象，却遇到了 `null`
    .label = 这里遇到 `null`
    .hint = 先判断是否为 `null`。在链表或树的递归中，这就是递归出口。
outside-array = { $is_text ->
        [true] StringIndexOutOfBoundsException
       *[false] ArrayIndexOutOfBoundsException
    }：`{ $code }` 要取下标 { $index }，但长度是 { $length }
    .label = 越界
    .hint = 下标从 0 开始，到长度减一为止。检查 `<` 与 `<=`，以及递归出口。
java-bad-format = IllegalFormatException：framestep 不认识格式 `{ $conversion }`
    .hint = 可用 `%d`、`%f`、`%e`、`%s`、`%c`、`%b`、`%x`、`%o` 和 `%n`。`long` 也用 `%d`，百分号写作 `%%`。
java-missing-argument = MissingFormatArgumentException：格式里有 `{ $conversion }`，但没有对应的参数
java-format-mismatch = IllegalFormatConversionException：`{ $conversion }` 与 `{ $argument }` 不匹配，它是 `{ $found }`
    .hint = 请用 `{ $fitting }`。
java-uncaught = { $has_reason ->
        [yes] { $ty }：{ $reason }
       *[no] 抛出了 { $ty }，但没有被捕获
    }
    .label = 在这里抛出
    .hint = { $ty ->
        [InputMismatchException] 输入中是这个词，而程序要的是另一种内容或更小的数。
        [NumberFormatException] 这段文字不是该类型的数。输入结束时它是 `null`；`nextInt()` 之后 `nextLine()` 读到的是该行剩下的空串。
        [NoSuchElementException] 已经没有东西可取。如果这里在读输入，请把输入写在程序名后面，如 `framestep trace Main.java 3`。
        [EmptyStackException] 先判断 `isEmpty()`，或找找没有对应 `push` 的 `pop`。
        [IndexOutOfBoundsException] 下标从 0 开始，到 `size()` 减一为止。
        [StringIndexOutOfBoundsException] 检查递归出口：空字符串没有第一个字符可去掉。
        [ConcurrentModificationException] 遍历集合时修改了它。请遍历它的副本，或用迭代器的 `remove`。
        [ClassCastException] 要排序或作为树的键，类需要有 `compareTo`。
       *[other] 在任何工作记录里，包围这次调用的 `try` 都没有能捕获它的 `catch`。
    }

## 警告

wrapped = `{ $left } { $operator } { $right }` 超出 `{ $ty }` 的范围，回绕成 { $result }
    .label = 这里溢出
    .hint = { $ty ->
        [int] `int` 最大是 2147483647，Java 会保留低位继续运行。请用 `long`。
       *[other] `long` 最大是 9223372036854775807，Java 会保留低位继续运行。请用更小的数，或边算边取余。
    }
identity-of-text = `{ $code }` 比较的是不是同一个对象，而不是文字是否相同
    .label = 这里比较的是对象本身
    .hint = 请用 `equals` 或 `isEmpty()`。读入或拼接出的字符串是新对象。
