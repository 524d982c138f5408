## Documents and worksheets

document-title = Trace of { $program }
document-title-input = Trace of { $program } with input { $input }
document-name = Name:
document-call = Call:{" "}
document-arguments = argv:{" "}
document-input = Input:{" "}
document-needs-output = a Word document has to go to a file
    .hint = Name one, as in -o table.docx.
