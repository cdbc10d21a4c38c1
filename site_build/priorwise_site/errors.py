"""What goes wrong for whoever builds a site or runs a command."""


class UserError(Exception):
    """Something that the user can put right. The message says what and how, and is shown with no traceback."""


class AuthorError(UserError):
    """A mistake in a page. `where` is the block or the sentence that holds it."""

    def __init__(self, page: str, where: str, message: str) -> None:
        super().__init__(f"{page}, {where}: {message}")
