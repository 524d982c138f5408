## 文档与练习纸

document-title = { $program } 的执行过程
document-title-input = { $program } 的执行过程（输入 { $input }）
document-name = 姓名：
