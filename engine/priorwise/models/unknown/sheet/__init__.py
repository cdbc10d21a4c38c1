"""Takes a problem's data from a file or from a spreadsheet's cells, with a row for each observation."""
