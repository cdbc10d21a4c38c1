"""Named quantities, mistaken rules, problem generators and marking."""
