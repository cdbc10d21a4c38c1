# A student who searches should find the lessons first.
search:
  boost: 0.3
