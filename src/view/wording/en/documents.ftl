## Documents and worksheets

document-title = Trace of { $program }
document-title-input = Trace of { $program } with input { $input }
document-name = Name:
