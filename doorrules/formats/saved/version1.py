"""Brings what the first release stored up to version 2.

There, a door's `numbers` also held its stated difficulties and all that had happened to it, each
door had its own timers, and rulings belonged to the device.
"""

from collections.abc import Mapping
from contextlib import suppress

from doorrules.campaign import fields
from doorrules.campaign.referees import referee_of
from doorrules.errors import FileError
from doorrules.formats.description import stated_in_notes
from doorrules.formats.jsonfile import Json, Node, parse
from doorrules.formats.saved import numbers, records
from doorrules.formats.saved.doors import read_counts
from doorrules.formats.saved.history import Changes, dump, read_step
from doorrules.kit.inputs import maybe
from doorrules.kit.kinds import whole

COUNT = maybe("count", "Count", whole(0, 10**9))
FLAGS = ("wrecked", "warned", "crossed", "held", "own-spikes", "opened")
PROGRESS = ("lost", "work", "worked")  # in breaking it
FOUND = {"trap-found": "trapped", "alarm-found": "alarmed"}
PICKED_BY_LEVEL = ("adnd", "bx")  # whose count of tries at a lock was the thief's level
SETTINGS = ("name", "system", "dealer", "kind", "material")
WHERE = ("clock", "current", "seen")


def door(node: Node, system: str) -> Node:
    """As a key has it today. `system` is empty for a door that no rule set has keyed."""
    noted, trap = stated_in_notes(node["notes"].text())
    parts = play_apart(node, system)
    if system == "bx" and _opened_without_springing(node, parts["play"]):
        parts["play"]["opened"] = True
    tried = read_counts(node["tried"])
    for key in (key for key in tried if key.startswith("pick/") and system in PICKED_BY_LEVEL):
        parts["play"].setdefault("tried_at_level", {})[key.removeprefix("pick/")] = tried[key]
        tried[key] = min(tried[key], 1)
    parts |= {key: node[key].value for key in ("name", "kind", "material", "conditions", "notes")}
    parts |= {
        "difficulty": {name: value for name, value in vars(noted).items() if value is not None},
        "trap": vars(trap) if any(vars(trap).values()) else None,
        "keys": [],
        "bar_side": "far",
        "mark": "",
        "at": node["at"].value,
        "doubtful": node.get("doubtful", False).value,
        "unsaid": node.get("unsaid", "nothing").value,
        "tried": tried,
    }
    if "stated" in node:
        before = node["stated"]
        kept = play_apart(before, system)["numbers"]
        parts["stated"] = {"conditions": before["conditions"].value, "numbers": kept}
    return Node(parts, node.path)


def _opened_without_springing(node: Node, play: Json) -> bool:
    """Basic/Expert had no `opened`, without which going through would roll for the trap again."""
    left_open = play.get("wrecked") or "may-shut" in play.get("memory", {})
    return bool(left_open) and {"open", "trapped"} <= set(node["conditions"].texts())


def play_apart(node: Node, system: str) -> Json:
    """A door's `numbers`, less what has happened to it in `play`."""
    memory = {entry.name for entry in referee_of(system).door_memory} if system else set()
    kept: Json = {}
    play: Json = {}
    for name, texts in node["numbers"].items():
        if name in FLAGS:
            play[name.replace("-", "_")] = texts.read(fields.WRECKED)
        elif name in PROGRESS:
            play["lost"] = texts.read(COUNT) or 0
        elif name in FOUND:
            sought = FOUND.values() if system == "bx" else [FOUND[name]]  # one search found either
            there = node["conditions"].texts() if texts.read(fields.WRECKED) else []
            play["found"] = play.get("found", []) + [each for each in sought if each in there]
        elif name in memory:
            play.setdefault("memory", {})[name] = texts.value
        else:
            kept[name] = texts.value
    return {"numbers": kept, "play": play}


def _campaign_door(node: Node, system: str) -> Json:
    return dict(numbers.parted(door(node, system), system).value)


def campaign_file(top: Node, rulings: Mapping[str, str]) -> Node:
    system = records.read_system(top["system"])
    doors = [
        _campaign_door(node, system) | {"id": node["id"].value, "timers": node["timers"].value}
        for node in top["doors"]
    ]
    added = {"rulings": dict(rulings), "timers": [], "level": 0, "room": 0, "levels": []}
    return Node(top.value | added | {"doors": doors})


def system_of(stored: Mapping[str, str], labelled: str) -> str:
    with suppress(FileError):
        return records.read_system(parse(stored.get("table", ""))["system"])
    return labelled


def campaign_records(stored: Mapping[str, str], system: str, rulings: Mapping[str, str]) -> Changes:
    """The changes that migrate these records, with every step of Undo."""
    state = _State(system, rulings)
    now = {key: text for key, text in stored.items() if not key.startswith(("log/", "undo/"))}
    changes = state.becomes(now) | {"table": None, "version": str(records.VERSION)}
    steps = (key[5:] for key in stored if key.startswith("undo/"))
    for number in sorted(map(int, filter(str.isdecimal, steps)), reverse=True):
        with suppress(FileError):  # a damaged step stays damaged, and Undo stops there
            before = read_step(stored.get(f"undo/{number}", ""))
            changes[f"undo/{number}"] = dump(state.becomes(before))
    return changes


class _State:
    """What has to be remembered while Undo is followed back.

    `table` has become `settings` and `position`, and the second also has every door's timers.
    """

    def __init__(self, system: str, rulings: Mapping[str, str]) -> None:
        self.system, self.rulings = system, dict(rulings)
        self.where: Json = dict.fromkeys(WHERE, 0)
        self.timers: dict[int, list[Json]] = {}
        self.written: Changes = {}

    def becomes(self, texts: Mapping[str, str | None]) -> Changes:
        """A text that cannot be read is carried over as it is."""
        changes: Changes = {}
        for key, text in texts.items():
            kind, _, number = key.partition("/")
            new = "settings" if key == "table" else key
            changes[new] = text
            with suppress(FileError):
                if key == "table":
                    changes[new] = self._settings(parse(text or ""))
                elif kind == "door" and number.isdecimal():
                    self.timers.pop(int(number), None)
                    changes[new] = text and self._door(parse(text), int(number))
        timers = [timer for each in self.timers.values() for timer in each]
        changes["position"] = dump(self.where | {"timers": timers, "level": 0, "room": 0})
        for key in changes.keys() & {"settings", "position"}:
            if self.written.get(key) == changes[key]:
                del changes[key]
            else:
                self.written[key] = changes[key]
        return changes

    def _settings(self, table: Node) -> str:
        self.where = {name: table[name].whole(0) for name in WHERE}
        return dump({name: table[name].value for name in SETTINGS} | {"rulings": self.rulings})

    def _door(self, node: Node, number: int) -> str:
        text = dump(_campaign_door(node, self.system))
        if timers := records.door_timers(node, number, referee_of(self.system)):
            self.timers[number] = timers
        return text
