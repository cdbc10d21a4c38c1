"""Steps that run under Node, in Pyodide under Node, or in the reader's browser."""
