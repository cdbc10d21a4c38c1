"""What goes wrong for whoever builds a site or runs a command."""


class UserError(Exception):
    """Something that the user can put right. The message says what and how, and is shown with no traceback."""
