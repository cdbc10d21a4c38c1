"""Values, beliefs, quantities, models and errors: the types that everything else is built on."""
