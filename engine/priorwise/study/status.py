"""How far a student has got with one question. Each letter is also how saved progress writes it."""

UNTOUCHED, WRONG, FIRST_TIME, LATER, SHOWN = "-", "w", "r", "l", "s"
SETTLED = (FIRST_TIME, LATER, SHOWN)
