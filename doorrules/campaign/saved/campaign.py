"""A campaign read from its records, and changed one undoable action at a time."""

from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from doorrules.campaign.change import Change
from doorrules.campaign.history import Changes, History, dump
from doorrules.campaign.log import Entry
from doorrules.campaign.saved import bounds, ids, level_records, records, version2
from doorrules.campaign.saved.log import entry_json, stored_entry
from doorrules.campaign.state import Campaign, Pending
from doorrules.dungeon.level import Level
from doorrules.engine import Roller
from doorrules.errors import FileError
from doorrules.formats.ours.doors import door_json, read_door
from doorrules.formats.ours.levels import fits
from doorrules.formats.plain.jsonfile import Node, parse
from doorrules.referee.party import Party
from doorrules.words import listed

SINGLES = {"settings": "the settings", "position": "the clock", "party": "the party"}

# Each kind of numbered record, and the campaign's dictionary of them.
NUMBERED = {"level": "levels", "explored": "explored", "door": "doors"}


class SavedCampaign(History):
    """The records are `version`, `ids`, those in `SINGLES`, and such as `door/N`. Each is JSON.

    One that cannot be read is listed in `damaged` and left as it is, and what `campaign` held
    before stands in for it.
    """

    def __init__(self, stored: Mapping[str, str], campaign: Campaign) -> None:
        super().__init__(stored)
        self.campaign = campaign
        self.damaged: set[str] = set()
        self._stamped: tuple[Level | None, int] = None, 0  # a level is replaced, never changed

    @classmethod
    def read(cls, stored: Mapping[str, str], name: str, system: str) -> "SavedCampaign":
        """The records are of today's version. `opening` takes any."""
        saved = cls(stored, Campaign.new(name, system, {}))
        saved.campaign.party = Party([])
        with suppress(FileError):  # `restored` counts them afresh
            saved.campaign.ids = ids.read_ids(parse(stored.get("ids", "")))
        saved.restored({*SINGLES, *stored})
        return saved

    @classmethod
    def of(cls, campaign: Campaign, log: Iterable[Entry] = ()) -> "SavedCampaign":
        texts = {"version": str(records.VERSION), **_texts(campaign, {}, {})}
        texts |= {f"log/{n}": dump(entry_json(entry)) for n, entry in enumerate(log, 1)}
        saved = cls({key: text for key, text in texts.items() if text}, campaign)
        saved.unsaved = dict(saved.records)
        saved.keep_ids()
        return saved

    def _before(self, changes: Changes) -> str:
        """Each step names the version that wrote it."""
        return super()._before(changes | {"version": None})

    def _step(self, way: str, number: int) -> Changes:
        step = super()._step(way, number)
        if step.pop("version", None):
            return step
        return version2.step(step, self.records, self.campaign.settings.system)

    def restored(self, keys: Iterable[str]) -> None:
        order, keys = [*SINGLES, *NUMBERED], set(keys)
        keys = {level_records.owner(key) for key in keys if not self._reread_room(key, keys)}
        parts = [part for key in {"position", *keys} if (part := key.partition("/"))[0] in order]
        for kind, slash, number in sorted(parts, key=lambda part: order.index(part[0])):
            key = kind + slash + number
            self.damaged.discard(key)
            try:
                self._read(key, kind, number)
            except FileError:
                self.damaged.add(key)
        self._stay_on_the_map()
        self.keep_ids(self.damaged)

    def _reread_room(self, key: str, among: Container[str]) -> bool:
        """Is it a room of a level that stands, and now read? That saves reading the whole level."""
        owner, levels = level_records.owner(key), self.campaign.levels
        number = owner.removeprefix("level/")
        if key.startswith("room/") and owner not in among and number.isdecimal():
            with suppress(FileError, KeyError):
                levels[int(number)] = level_records.with_room(
                    levels[int(number)], self.records[key]
                )
                return True
        return False

    def stamp(self, number: int) -> int:
        """It changes whenever anything but the level's doors does."""
        if (level := self.campaign.levels[number]) is not self._stamped[0]:
            self._stamped = level, hash((*level_records.records_of(number, level, self.records),))
        return self._stamped[1]

    def keep_ids(self, names: Iterable[str] = ()) -> None:
        """See that no id in the campaign, or in these records' names, is ever given out again."""
        self.campaign.ids = ids.highest(self.campaign, names)
        if (text := dump(self.campaign.ids)) != self.records.get("ids"):
            self.write({"ids": text})

    def _read(self, key: str, kind: str, number: str) -> None:
        campaign = self.campaign
        if kind in NUMBERED and number.isdecimal():
            kept = getattr(campaign, NUMBERED[kind])
            kept.pop(int(number), None)
            if key in self.records:
                kept[int(number)] = self._numbered(kind, int(number), parse(self.records[key]))
        elif key == "settings":
            campaign.settings = records.read_settings(parse(self.records.get(key, "")))
        elif key == "position":
            campaign.position = records.read_position(
                parse(self.records.get(key, "")), campaign.referee
            )
        elif key == "party":
            campaign.party = records.read_party(parse(self.records.get(key, "")), campaign.referee)

    def _numbered(self, kind: str, number: int, node: Node) -> object:
        if kind == "level":
            return level_records.read(node, self.records)
        if kind == "explored":
            return records.read_explored(node, self.campaign.levels.get(number))
        door = read_door(node, self.campaign.referee)
        level = self.campaign.levels.get(door.level)
        door.id, door.level = number, door.level if level else 0
        if not fits(door, level):  # its level is damaged, so it stands by itself
            door.joins, door.keys = None, ()
        return door

    def _stay_on_the_map(self) -> None:
        campaign, here = self.campaign, self.campaign.position
        level = campaign.levels.get(here.level)
        here.level = here.level if level else 0
        here.room = here.room if level and here.room in level.rooms else 0
        here.door, here.seen = (n if n in campaign.doors else 0 for n in (here.door, here.seen))

    @property
    def unread(self) -> list[str]:
        """What is damaged, in the GM's words."""
        words = (
            key.replace("explored/", "what was explored of level ") for key in sorted(self.damaged)
        )
        return [SINGLES.get(key, key.replace("/", " ")) for key in words]

    def entry(self, number: int) -> Entry:
        return stored_entry(self.line(number))

    @contextmanager
    def change(self, dice: Roller | None = None) -> Iterator[Change]:
        """Everything done to the game is kept as one action, or on an error none of it."""
        pending = Pending(self.campaign)
        change = Change(pending, dice or Roller())
        yield change
        change.finish()
        stand_ins = self._written(Pending(self.campaign)) if self.damaged else {}
        changes = {
            key: text
            for key, text in self._written(pending).items()
            if text != (stand_ins.get(key) if key in self.damaged else self.records.get(key))
        }
        if changes or pending.entry.headline:
            bounds.check_numbers([*changes.values(), dump(pending.ids)])
            self.commit(changes, dump(entry_json(pending.entry)))
            self.damaged -= changes.keys()
            pending.take_effect()
            self.keep_ids()

    def _written(self, pending: Pending) -> Changes:
        return _texts(pending, self.campaign.levels, self.records)

    def give_up_damaged(self) -> None:
        """Replace damaged records with their stand-ins, or else drop them. This can be undone."""
        entry = Entry(self.campaign.position.clock, f"Gave up on {listed(self.unread)}")
        stand_ins = self._written(Pending(self.campaign))
        changes = {key: stand_ins.get(key) for key in self.damaged}
        for level in (key[6:] for key in self.damaged if key.startswith("level/")):
            changes |= self._cut_loose(int(level))
        self.commit(changes, dump(entry_json(entry)))
        self.damaged = set()
        self.restored(changes)

    def _cut_loose(self, level: int) -> Changes:
        """Detach a lost level's doors and exploration, so that no new level inherits them."""
        doors = {f"door/{n}": door for n, door in self.campaign.doors.items()}
        parts = (key for key in self.records if level_records.owner(key) == f"level/{level}")
        gone: Changes = dict.fromkeys((f"explored/{level}", *parts))
        return gone | {
            key: dump(door_json(door))
            for key, door in doors.items()
            if parse(self.records[key])["level"].value == level
        }


def _texts(
    parts: Campaign | Pending, old: Mapping[int, Level], stored: Mapping[str, str]
) -> Changes:
    texts: Changes = {
        "settings": dump(records.settings_json(parts.settings)),
        "position": dump(records.position_json(parts.position)),
        "party": dump(records.party_json(parts.party)),
    }
    for number, level in parts.levels.items():
        texts |= level_records.texts(number, level, old.get(number), stored)
    for number, explored in parts.explored.items():
        texts[f"explored/{number}"] = dump(records.explored_json(explored)) if explored else None
    for number, door in parts.doors.items():
        texts[f"door/{number}"] = dump(door_json(door)) if door else None
    return texts
