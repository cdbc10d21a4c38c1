"""The faces of a lab, and the parts that they share."""
