"""One room as the GM sees it: its text, its keys, its ways out, and searching its walls."""

from dataclasses import dataclass

from doorrules.campaign import placing, searching
from doorrules.campaign.state import Campaign
from doorrules.dungeon.door import Door
from doorrules.dungeon.exits import Exit, exits
from doorrules.dungeon.level import Level, Stairs
from doorrules.dungeon.plan import Compass
from doorrules.dungeon.sketch import drawable
from doorrules.dungeon.terms import Condition, DoorKind
from doorrules.referee.scene import Choice
from doorrules.views.key_text import as_html
from doorrules.views.rollable import dice_as_buttons
from doorrules.words import upper_first

ARROWS = {
    Compass.NORTH: "ArrowUp",
    Compass.EAST: "ArrowRight",
    Compass.SOUTH: "ArrowDown",
    Compass.WEST: "ArrowLeft",
}
SPARE_KEYS = "zxvqijo"  # for the exits that have no arrow


@dataclass(frozen=True)
class Way:
    """An exit's tile. It has a `door`, or else a `path` of rooms to walk."""

    title: str
    state: str
    key: str
    door: Door | None
    path: tuple[int, ...]


class RoomView:
    """The party may not be `here`: looking at another room changes nothing."""

    def __init__(self, campaign: Campaign, level: Level, number: int, choice: Choice) -> None:
        position, party = campaign.position, campaign.party
        self.room, self.here, self._level = level.rooms[number], number == position.room, level
        self.text = dice_as_buttons(as_html(self.room.notes), self.room.name)
        self.exits = self._ways()
        self.stairs = [
            (place, each, _leads(campaign, level, each))
            for place, each in enumerate(level.stairs)
            if each.room == number
        ]
        lying = (key.name for door in level.doors for key in door.keys if key.room == number)
        self.keys = [
            name for name in dict.fromkeys(lying) if (position.level, name) not in party.keys
        ]
        self.search = None
        if self.here and any(not hero.away for hero in party.heroes):
            self.search = searching.offered(campaign, position, choice).figure
        self.searcher = next((hero.name for hero in party.heroes if hero.id == choice.hero), "")

    @property
    def could_be_the_keys(self) -> bool:
        """Has the key not been told which of its rooms this is?"""
        loose = (thing.sort is placing.Sort.ROOM for thing in placing.unplaced(self._level))
        return not (self.room.ref or self.room.title or self.room.outside) and any(loose)

    @property
    def can_move(self) -> bool:
        return bool(self._level.plan) and not (self.room.floors or self.room.outline)

    def _ways(self) -> list[Way]:
        arrows, spare, ways = dict(ARROWS), iter(SPARE_KEYS), []
        level = drawable(self._level) if self._level.plan else self._level  # or no side is guessed
        for way in exits(level, self.room.id):
            key = (way.wall and arrows.pop(way.wall, "")) or next(spare, "")
            ways.append(Way(heading(level, way), _state(way.door), key, way.door, way.path))
        return ways


def heading(level: Level, way: Exit) -> str:
    """`East, to 4`, or as much of that as is known."""
    far = level.rooms.get(way.path[-1])
    to = ("outside" if far.outside else f"to {far.mark}") if far else ""
    pin = way.door.on_its_pin if way.door else ""
    return upper_first(", ".join(filter(None, (way.wall, to))) or f"door {pin}".rstrip())


def _state(door: Door | None) -> str:
    if door and door.kind is DoorKind.PORTCULLIS and door.conditions == {Condition.CLOSED}:
        return door.kind.label
    return door.brief_state if door else "No door"


def _leads(campaign: Campaign, level: Level, stairs: Stairs) -> str:
    far = campaign.levels.get(stairs.to_level) if stairs.to_level else level
    room = far.rooms.get(stairs.to_room) if far else None
    names = [each.name for each in (far, room) if each and each is not level]
    return f"To {', '.join(names)}" if names else ""
