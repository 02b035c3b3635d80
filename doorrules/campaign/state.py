"""A campaign as it stands, and the draft on which one action changes it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TypeVar

from doorrules.campaign.flame import Flame
from doorrules.campaign.log import Entry
from doorrules.catalogue import party_of, referee_of, referee_under, rulings_of, usual_dealer
from doorrules.dungeon.door import Door
from doorrules.dungeon.level import Level, Passage, Stairs
from doorrules.dungeon.limits import MOST_DOORS, MOST_PASSAGES, MOST_ROOMS
from doorrules.dungeon.terms import Condition, DoorKind, Material
from doorrules.engine import Roller
from doorrules.errors import DoorRulesError, StaleError
from doorrules.keying.own_tables import Tables
from doorrules.kit.given import Given
from doorrules.referee.base import Referee
from doorrules.referee.clock import Timers
from doorrules.referee.party import Party
from doorrules.referee.scene import Choice, Scene

T = TypeVar("T")

MOST_LEVELS = 200
WITH_IDS = ("level", "door", "hero", "room")
LEVEL_GONE = "That level is no longer in this campaign."
ROOM_GONE = "That room is no longer in this level."
DOOR_GONE = "That door is no longer in this campaign."

_NUMBERED_DOOR = re.compile(r"Door (\d{1,9})")


@dataclass
class Settings:
    """New doors are of this `kind` and `material`, and dealt from the table of `dealer`.

    `rulings` has the reading of each ruling and house rule that is not the usual one. The GM's
    own `tables` come before the dealer's, and before ours.
    """

    name: str
    system: str
    dealer: str
    kind: DoorKind = DoorKind.DUNGEON
    material: Material = Material.WOOD
    rulings: dict[str, str] = field(default_factory=dict)
    tables: Tables = field(default_factory=dict)


@dataclass
class Position:
    """When and where the party is. Levels, rooms and doors are known by id, and 0 is none.

    `seen` is the last door that the players knew of, which is what they are shown.
    """

    clock: int = 0
    timers: Timers = field(default_factory=Timers)
    level: int = 0
    room: int = 0
    door: int = 0
    seen: int = 0
    flame: Flame | None = None  # the party's light, if it burns in real time


@dataclass(frozen=True)
class Explored:
    """The `rooms` of a level that the party has entered, and the one that it was in `last`.

    `searched` counts each room's searches, by `search/hero id`.
    """

    rooms: frozenset[int] = frozenset()
    last: int = 0
    searched: Mapping[int, Mapping[str, int]] = field(default_factory=dict)


@dataclass
class Campaign:
    """Every door is in `doors`, with or without a level. `level` gives a level with its doors.

    `ids` has the highest id that a `level`, a `door`, a `hero` and an added `room` have ever had.
    Undo does not take it back, so a command for something that has gone never lands on a newcomer.
    """

    settings: Settings
    party: Party
    position: Position = field(default_factory=Position)
    doors: dict[int, Door] = field(default_factory=dict)
    levels: dict[int, Level] = field(default_factory=dict)
    explored: dict[int, Explored] = field(default_factory=dict)
    ids: dict[str, int] = field(default_factory=lambda: dict.fromkeys(WITH_IDS, 0), compare=False)

    @classmethod
    def new(cls, name: str, system: str, rulings: dict[str, str]) -> "Campaign":
        """An empty one, with the sample party."""
        settings = Settings(name, system, usual_dealer(system), rulings=rulings)
        return cls(settings, party_of(referee_of(system)))

    @property
    def referee(self) -> Referee:
        return referee_under(self.settings.system, self.settings.rulings)

    @property
    def rulings(self) -> Given:
        return rulings_of(self.settings.system, self.settings.rulings)

    def doors_of(self, level: int) -> list[Door]:
        return [door for _, door in sorted(self.doors.items()) if door.level == level]

    def level(self, number: int) -> Level:
        if number not in self.levels:
            raise StaleError(LEVEL_GONE)
        doors, system = self.doors_of(number), self.settings.system
        return replace(self.levels[number], doors=doors, system=system)

    def door(self, number: int) -> Door:
        if number not in self.doors:
            raise StaleError(DOOR_GONE)
        return self.doors[number]

    def scene(self, door: Door, choice: Choice | None = None) -> Scene:
        """A read-only scene, for looking at a door from where the party stands."""
        here = self.position
        if door.level == here.level and door.side_of(here.room) is door.side.other:
            door = replace(door, side=door.side.other)
        scene = Scene(door, self.party, self.rulings, Roller(0), here.clock, here.timers)
        scene.choice = choice or scene.choice
        return scene


class Pending:
    """Copies of whatever one action is changing, and the log entry that will tell of it.

    In `doors` and `levels`, `None` is one that has been removed.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.ids = campaign, dict(campaign.ids)
        self.settings = replace(campaign.settings)
        self.position = replace(campaign.position, timers=Timers(campaign.position.timers))
        self.party = campaign.party.copy()
        self.doors: dict[int, Door | None] = {}
        self.levels: dict[int, Level | None] = {}
        self.explored: dict[int, Explored | None] = {}
        self.entry = Entry(self.position.clock, "")

    def door(self, number: int) -> Door:
        if number not in self.doors:
            self.doors[number] = self.campaign.door(number).copy()
        if not (door := self.doors[number]):
            raise StaleError(DOOR_GONE)
        return door

    def level(self, number: int) -> Level:
        """A level without its doors. To change it, put another in `levels`."""
        if not (level := self.levels.get(number, self.campaign.levels.get(number))):
            raise StaleError(LEVEL_GONE)
        return level

    def whole_level(self, number: int) -> Level:
        """With its doors as they now stand. To change it, give another to `put_level`."""
        doors = {**self.campaign.doors, **self.doors}
        own = [door for _, door in sorted(doors.items()) if door and door.level == number]
        return replace(self.level(number), doors=own, system=self.settings.system)

    def put_level(self, number: int, level: Level) -> None:
        """Its doors take the place of those that it had. A new one has no id yet."""
        before = {door.id: door for door in self.whole_level(number).doors}
        for door in level.doors:
            if door.id and before.pop(door.id) is not door:
                self.doors[door.id] = door
        for gone in before:
            self._drop_door(gone)
        self.add_doors([replace(door, level=number) for door in level.doors if not door.id])
        self.levels[number] = replace(level, doors=[])

    def exploration(self, level: int) -> Explored:
        known = self.explored.get(level, self.campaign.explored.get(level))
        return known or Explored()

    def add_doors(self, doors: list[Door]) -> None:
        if _count(self.campaign.doors, self.doors) + len(doors) > MOST_DOORS:
            raise DoorRulesError(f"A campaign holds up to {MOST_DOORS:,} doors.")
        names = self._door_names()
        for door in doors:
            door.id, door.name = self._new_id("door"), door.name or next(names)
            self.doors[door.id] = door

    def _door_names(self) -> Iterator[str]:
        """These count on from the doors that there are, so that Undo leaves no gap as in ids."""
        doors = [door for door in {**self.campaign.doors, **self.doors}.values() if door]
        taken = (int(found[1]) for door in doors if (found := _NUMBERED_DOOR.fullmatch(door.name)))
        yield from (f"Door {number}" for number in count(max([len(doors), *taken]) + 1))

    def add_level(self, level: Level) -> int:
        if _count(self.campaign.levels, self.levels) >= MOST_LEVELS:
            raise DoorRulesError(f"A campaign holds up to {MOST_LEVELS} levels.")
        number = self._new_id("level")
        # Stairs from another campaign cannot lead to its levels here.
        stairs = [replace(s, to_room=0, to_level=0) if s.to_level else s for s in level.stairs]
        self.levels[number] = replace(level, doors=[], stairs=stairs)
        self.add_doors([replace(door.copy(), level=number) for door in level.doors])
        return number

    def new_hero_id(self) -> int:
        return self._new_id("hero")

    def new_room_id(self, level: Level) -> int:
        if len(level.rooms) >= MOST_ROOMS:
            raise DoorRulesError(f"A level holds up to {MOST_ROOMS:,} rooms.")
        self.ids["room"] = max([self.ids["room"], *level.rooms])
        return self._new_id("room")

    def remove_door(self, number: int) -> None:
        """Its doorway stays open, unless it was a secret door or may have been a window."""
        door = self.door(number)
        if door.joins and all(door.joins) and not (door.doubtful or door.has(Condition.SECRET)):
            level = self.level(door.level)
            if len(level.passages) >= MOST_PASSAGES:
                raise DoorRulesError(
                    f"A level holds up to {MOST_PASSAGES:,} passages, and this door’s doorway "
                    "would be one more. Leave the door open instead."
                )
            passages = [*level.passages, Passage(door.joins, door.at, door.wall)]
            self.levels[door.level] = replace(level, passages=passages)
        self._drop_door(number)

    def _drop_door(self, number: int) -> None:
        here = self.position
        self.doors[number] = None
        here.timers.stop(*here.timers.of(number))
        here.door, here.seen = (0 if each == number else each for each in (here.door, here.seen))

    def remove_level(self, number: int) -> None:
        for door in self.campaign.doors_of(number):
            self._drop_door(door.id)
        self.levels[number] = self.explored[number] = None
        self.redirect_stairs(number, lambda _: 0)
        self.party.keys = frozenset(key for key in self.party.keys if key[0] != number)
        if self.position.level == number:
            self.position.level = self.position.room = 0

    def redirect_stairs(self, number: int, onward: Callable[[int], int]) -> None:
        """Other levels' stairs into this one now lead to the room `onward`, or with 0 nowhere."""

        def redirected(old: Stairs) -> Stairs:
            room = onward(old.to_room)
            return replace(old, to_room=room, to_level=number if room else 0)

        for other, level in {**self.campaign.levels, **self.levels}.items():
            if level and any(each.to_level == number for each in level.stairs):
                stairs = [redirected(s) if s.to_level == number else s for s in level.stairs]
                self.levels[other] = replace(level, stairs=stairs)

    def take_effect(self) -> None:
        campaign = self.campaign
        campaign.settings, campaign.position = self.settings, self.position
        campaign.party, campaign.ids = self.party, self.ids
        _merge(campaign.doors, self.doors)
        _merge(campaign.levels, self.levels)
        _merge(campaign.explored, self.explored)

    def _new_id(self, kind: str) -> int:
        self.ids[kind] += 1
        return self.ids[kind]


def _merge(kept: dict[int, T], changed: Mapping[int, T | None]) -> None:
    for number, new in changed.items():
        if new is None:
            kept.pop(number, None)
        else:
            kept[number] = new


def _count(kept: Mapping[int, object], changed: Mapping[int, object]) -> int:
    return len(kept) + sum((new is not None) - (n in kept) for n, new in changed.items())
