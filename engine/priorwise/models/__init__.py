"""A folder for each kind of problem. `priorwise.core.registry` lists them."""
