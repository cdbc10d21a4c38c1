"""A balance between a normal prior and the readings."""
