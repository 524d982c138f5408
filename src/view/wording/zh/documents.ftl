## 文档与练习纸

document-title = { $program } 的执行过程
document-title-input = { $program } 的执行过程（输入 { $input }）
document-name = 姓名：
document-call = 调用：
document-arguments = argv：
document-input = 输入：
document-needs-output = Word 文档必须写入文件
    .hint = 请给出文件名，如 -o table.docx。
