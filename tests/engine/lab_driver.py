"""Plays a reader at a widget, through the entry point that the browser uses."""

import json
from html.parser import HTMLParser

from priorwise.entry import handle

PUBLIC = "https://example.org/course/"
AXES = ("row", "test", "column")


def place_of(control):
    return {axis: int(control.get(f"data-{axis}", 0)) for axis in AXES}


class Markup(HTMLParser):
    """The elements of some HTML, each as its attributes with "tag" added, and its text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data

    def find(self, **wanted):
        wanted = {name.rstrip("_").replace("_", "-"): value for name, value in wanted.items()}
        return [element for element in self.elements if wanted.items() <= element.items()]


class Lab:
    """A lab as the build leaves it. Each method is one thing that a reader does, and returns the lab."""

    def __init__(self, *, page=None, **fields):
        self.page = page or {"root": "../", "public": PUBLIC, "owner": True}
        self.seed = 0
        self.reply = {"fields": fields, "state": {}}
        self._ask([], None)

    def send(self, *events):
        """Several events in one request: each a kind, name and value, and perhaps `at` and `fresh`."""
        self.seed += 1
        return self._ask(
            [dict(zip(("kind", "name", "value", "at", "fresh"), event, strict=False)) for event in events], self.seed
        )

    def type(self, name, text, **at):
        return self.send(("type", name, text, at))

    def slide(self, name, stop, **at):
        return self.send(("slide", name, str(stop), at))

    def press(self, name, value="", **at):
        return self.send(("press", name, value, at))

    def paste(self, name, text, **at):
        return self.send(("paste", name, text, at))

    def open(self, fragment):
        return self.send(("link", "", fragment))

    @property
    def fields(self):
        return self.reply["fields"]

    @property
    def html(self):
        return self.reply["html"]

    @property
    def markup(self):
        return Markup(self.html)

    @property
    def text(self):
        return self.markup.text

    def control(self, name, **at):
        """The first control of this name at this place."""
        wanted = {axis: at.get(axis, 0) for axis in AXES}
        return next(each for each in self.markup.find(name=name) if place_of(each) == wanted)

    def thumb(self, name):
        """The range input of a slider."""
        return self.markup.find(type="range", data_name=name)[0]

    def exact(self, key):
        """The fraction on a tile."""
        return self.markup.find(data_result=key)[0].get("data-exact")

    def _ask(self, events, seed):
        request = {"widget": "lab", "id": "pw-1", "events": events, "seed": seed, "page": self.page}
        self.reply = json.loads(handle(json.dumps(request | {key: self.reply[key] for key in ("fields", "state")})))
        return self
