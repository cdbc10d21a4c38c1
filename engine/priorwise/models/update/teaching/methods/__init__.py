"""The right ways: for each kind of question, the working that the lessons teach."""
