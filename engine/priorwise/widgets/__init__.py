"""What a reader touches: fields, state and events in; new fields, state and HTML out."""
