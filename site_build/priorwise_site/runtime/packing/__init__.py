"""Steps that run under Node, or in Pyodide under Node. The site build never imports them."""
