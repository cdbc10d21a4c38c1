"""What the `lab` widget does alike for every lab."""
