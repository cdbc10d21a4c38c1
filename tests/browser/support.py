"""What browser tests share, besides the fixtures in conftest.py."""

from playwright.sync_api import Browser, Locator, Playwright, expect

from tests.tools import chromium_on_path

PATIENCE_MS = 60_000


def launch(playwright: Playwright) -> Browser:
    """No flag here loosens what a page may do. They only stop the browser from calling home."""
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return playwright.chromium.launch(executable_path=chromium_on_path(), args=quiet)


def ready(where, selector: str = "pw-lab") -> Locator:
    """Waits until a widget answers all that was done to it, and returns it.

    `where` is the widget's own locator, or a page or frame whose first `selector` is meant.
    """
    widget = (where if isinstance(where, Locator) else where.locator(selector)).first
    # Only a sleeping widget is scrolled to, so that waiting never moves a page that a test has put in place.
    if widget.get_attribute("data-state") == "static":
        widget.scroll_into_view_if_needed()
    return reaches(widget, "ready")


def reaches(widget: Locator, state: str) -> Locator:
    expect(widget).to_have_attribute("data-state", state, timeout=PATIENCE_MS)
    return widget
