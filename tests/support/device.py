"""The play and prep pages without a browser: their requests, their storage and their buttons."""

import json
import re
from copy import copy, deepcopy
from functools import lru_cache
from html.parser import HTMLParser
from importlib import import_module

from jinja2 import FileSystemLoader

from doorrules.browser import idle, storage, uploads
from doorrules.sitegen.places import TEMPLATES
from doorrules.views.html import environment

ENV = environment(FileSystemLoader(TEMPLATES))
TICKED = ("checkbox", "radio")


def spoken(command):
    """`["go",3]` as tests write it: "go 3"."""
    return " ".join(map(str, json.loads(command)))


def encoded(words):
    """The last argument of some may have spaces in it."""
    parts = words.split(maxsplit={"take": 1, "stop-timer": 2}.get(words.split()[0], -1))
    numbers = not words.startswith(("switch", "follow", "erase", "ask-to", "about"))
    flags = {"True": True, "False": False}
    return json.dumps(
        [int(p) if numbers and re.fullmatch(r"-?\d+", p) else flags.get(p, p) for p in parts]
    )


class Markup:
    """The commands that a page offers, the fields that it would send, and its words."""

    def __init__(self, *slots):
        parsed = list(map(_Slot, slots))
        self.commands = [command for slot in parsed for command in slot.commands]
        self.fields = [list(field) for slot in parsed for field in slot.fields]
        self.text = "".join(slot.text for slot in parsed)


@lru_cache(maxsize=2000)  # most slots come again unchanged, and parsing is slower than playing
class _Slot(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.commands, self.fields, self.text, self._inside = [], [], "", None
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        has = dict(attrs)
        if tag == "button" and "value" in has and "disabled" not in has:
            self.commands.append(spoken(has["value"]))
        elif (
            tag == "input" and "name" in has and (has.get("type") not in TICKED or "checked" in has)
        ):
            self.fields.append([has["name"], has.get("value", "")])
        elif tag in ("select", "textarea"):
            self.fields.append([has["name"], ""])
            self._inside = tag
        elif tag == "option" and "selected" in has:
            self.fields[-1][1] = has["value"]

    def handle_endtag(self, tag):
        if tag == self._inside:
            self._inside = None

    def handle_data(self, data):
        self.text += data
        if self._inside == "textarea":
            self.fields[-1][1] += data


class Device:
    lasting, today, wide, game = True, 20_000, True, ""
    now = today * 86_400

    def __init__(self, folder, name="play", game="adnd"):
        """On the play page, it starts that game unless it is `None`."""
        self.labels, self.records, self.prefs, self.rulings = {}, {}, {}, {}
        self.upload = folder / "upload"
        self.open(name)
        if name == "play" and game:
            self.start(game)
            self.game = ""

    def start(self, game, **typed):
        """Fill in the start screen, and tap Play."""
        return self.tap("start", {"game": game, **typed}, fields=[])

    def open(self, name, query=()):
        """As after a restart: Python has forgotten everything."""
        storage.close_all()
        self.name, self.slots, self.trail = name, {}, []
        self.read = 0  # records taken from storage
        return self.tap("open", fields=list(query))

    def another_tab(self, name="play"):
        """It shares this device's storage, and starts from this tab's prefs."""
        tab = copy(self)
        tab.prefs = deepcopy(self.prefs)
        tab.open(name)
        return tab

    @property
    def page(self):
        return Markup(*self.slots.values())

    def tap(self, command, typed=None, fields=None, file=None, files=()):
        if command.startswith("create "):
            return self.start(command.split()[1])
        fields = self.page.fields if fields is None else fields
        fields = [pair for pair in fields if pair[0] not in (typed or {})]
        for name, texts in (typed or {}).items():
            fields += [[name, text] for text in ([texts] if isinstance(texts, str) else texts)]
        if self.trail:
            self.trail[-1][1] = fields
        if command == "back":
            view, fields = self.trail[-2] if len(self.trail) > 1 else ("", [])
            command = f"open {view and spoken(view)}"
        request = {"command": encoded(command), "fields": fields, "retry": False, "root": "/"}
        # A file is its name, what the script sends of it, and perhaps what the script says of it.
        files = [file] if file else files
        if files:
            request["files"] = [{"name": f[0], "size": len(f[1]), **dict(*f[2:])} for f in files]
        reply = self._ask(request, files)
        while wanted := reply.get("load"):
            key, left = wanted["id"], tuple(wanted["except"])
            records = {
                name: text
                for name, text in self.records[key].items()
                if not name.startswith(left) or name in wanted["but"]
            }
            self.read += len(records)
            stored = wanted | {"revision": self.labels[key]["revision"], "records": records}
            request["records"] = [*request.get("records", ()), stored]
            reply = self._ask(request, files)
        for save in reply.get("saves", ()):
            key = save["label"]["id"]
            assert save["base"] == self.labels.get(key, {}).get("revision")
            merged = self.records.get(key, {}) | save["changes"]
            self.records[key] = {name: text for name, text in merged.items() if text is not None}
            self.labels[key] = save["label"]
        self.prefs[self.name] = reply.get("prefs", self.prefs.get(self.name, {}))
        self.prefs["play"] = self.prefs.get("play", {}) | reply.get("playPrefs", {})
        self.game = reply.get("game", self.game)
        self.slots |= reply["slots"]
        if view := reply.get("view"):
            views = [name for name, _ in self.trail] + [view]
            self.trail[0 if reply["home"] else views.index(view) :] = [[view, self.page.fields]]
        idle.work()
        return reply

    def _ask(self, request, files):
        if files:
            uploads.PATH = self.upload
            self.upload.write_bytes(b"".join(each[1] for each in files))
        request = request | {
            "drawn": [],
            "wide": self.wide,
            "rulings": self.rulings,
            "game": self.game,
            "lasting": self.lasting,
            "today": self.today,
            "now": self.now,
            "labels": list(self.labels.values()),
            "prefs": self.prefs.get(self.name, {}),
        }
        answer = import_module(f"doorrules.browser.{self.name}").answer
        return json.loads(json.dumps(answer(ENV, json.loads(json.dumps(request)))))

    @property
    def stored(self):
        """The records of the campaign in play."""
        return self.records[self.prefs["play"]["campaign"]]

    def exported(self):
        return json.loads(self.tap("export")["download"]["text"])
