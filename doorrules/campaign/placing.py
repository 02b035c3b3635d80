"""The GM taps the map to say where a room, a door or a flight of stairs is."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from doorrules.campaign import mapping, stairs
from doorrules.campaign.change import Change
from doorrules.dungeon.door import Door
from doorrules.dungeon.level import Level, Room
from doorrules.dungeon.plan import Point
from doorrules.dungeon.sketch import is_surveyed
from doorrules.errors import DoorRulesError, StaleError
from doorrules.words import Word

NEAR = 1.0  # squares from a door on the map, within which a tap is meant for it


class Sort(Word):
    ROOM = "room"
    DOOR = "door"
    STAIRS = "stairs"


class Thing(NamedTuple):
    """Stairs have no id, so their `number` is their place in the level's list."""

    sort: Sort
    number: int


def unplaced(level: Level) -> Iterator[Thing]:
    """What a key has given to a picture or to walls. With neither, things lay themselves out."""
    if level.backdrop or is_surveyed(level):
        loose = {n for n, room in level.rooms.items() if not (room.middle or room.outside)}
        rooms = (room for room in level.in_key_order() if room.id in loose) if loose else ()
        yield from (Thing(Sort.ROOM, room.id) for room in rooms)
        yield from (Thing(Sort.DOOR, door.id) for door in level.doors if not door.at)
        yield from (Thing(Sort.STAIRS, n) for n, each in enumerate(level.stairs) if not each.at)


def name(level: Level, thing: Thing) -> str:
    """Empty if it is no longer there."""
    if thing.sort is Sort.ROOM:
        return room.name if (room := level.rooms.get(thing.number)) else ""
    if thing.sort is Sort.STAIRS:
        flights = level.stairs[thing.number : thing.number + 1]
        return "".join(f"the stairs in {level.rooms[each.room].name}" for each in flights)
    return "".join(_door(level, door) for door in level.doors if door.id == thing.number)


def _door(level: Level, door: Door) -> str:
    if not door.joins:
        return door.name
    near, far = (level.rooms.get(room) for room in door.joins)
    assert near
    which = " ".join(filter(None, ("the", near.wall_with(door), "door of", near.name)))
    return f"{which}, to {far.name}" if far else which


def room_at(level: Level, at: Point) -> Room | None:
    return next((room for room in level.rooms.values() if room.holds(at)), None)


def place(change: Change, number: int, thing: Thing, at: Point) -> None:
    """Put it there, or move it there. Where a map has drawn one already, the two become one."""
    level = change.pending.whole_level(number)
    if not (called := name(level, thing)):
        raise StaleError("That is no longer in this level.")
    if thing.sort is Sort.ROOM:
        _place_room(change, number, level, level.rooms[thing.number], at)
    elif thing.sort is Sort.DOOR:
        _place_door(change, level, change.pending.door(thing.number), at)
    else:
        stairs.put(change, number, thing.number, replace(level.stairs[thing.number], at=at))
    change.entry.title, change.entry.headline = f"Place {called}", "It is on the map"


def _place_room(change: Change, number: int, level: Level, room: Room, at: Point) -> None:
    if room.floors or room.outline:
        raise DoorRulesError(f"{room.name} has its walls on the map, so it cannot be moved.")
    if drawn := room_at(level, at):
        mapping.merge_rooms(change, number, drawn.id, room.id)
    else:
        mapping.put_room(change, number, replace(room, at=at))


def _place_door(change: Change, level: Level, door: Door, at: Point) -> None:
    others = (each for each in level.doors if each.id != door.id and not each.words)
    close = [(dist(each.at, at), each) for each in others if each.at and dist(each.at, at) <= NEAR]
    if close and door.words and not door.at and is_surveyed(level):
        mapping.merge_doors(change, min(close, key=lambda pair: pair[0])[1], door)
    else:
        door.at = at
