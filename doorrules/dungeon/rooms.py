"""Changes to a level's rooms that every door, passage and flight of stairs must follow."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from itertools import count, product
from string import ascii_uppercase

from doorrules.dungeon.door import Door, Key
from doorrules.dungeon.level import Level, Passage, Stairs


def letters(taken: Container[str | None] = ()) -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in count(1):
        marks = map("".join, product(ascii_uppercase, repeat=length))
        yield from (mark for mark in marks if mark not in taken)


def free_mark(level: Level) -> str:
    """A GM's own rooms count from 1. Among a file's they take letters, to be told apart."""
    marks = {room.mark for room in level.rooms.values()}
    if any(room.ref or not room.mark.isdecimal() for room in level.rooms.values()):
        return next(letters(marks))
    return str(max(map(int, marks), default=0) + 1)


def door_marks(level: Level) -> Iterator[str]:
    marks = (door.on_its_pin for door in level.doors)
    last = max((int(mark) for mark in marks if mark.isdecimal()), default=0)
    return (f"D{number}" for number in count(last + 1))


def renumbered(level: Level, ids: Mapping[int, int]) -> Level:
    """Its ways and keys name rooms by these new `ids`. Its `rooms` are left to the caller."""

    def new(room: int) -> int:
        return ids.get(room, room)

    def door(old: Door) -> Door:
        keys = tuple(Key(key.name, key.room and new(key.room)) for key in old.keys)
        joins = old.joins and (new(old.joins[0]), new(old.joins[1]))
        return (
            old
            if (keys, joins) == (old.keys, old.joins)
            else replace(old.copy(), keys=keys, joins=joins)
        )

    def passage(old: Passage) -> Passage:
        return replace(old, joins=(new(old.joins[0]), new(old.joins[1])))

    def stairs(old: Stairs) -> Stairs:
        far = old.to_room if old.to_level else new(old.to_room)
        return replace(old, room=new(old.room), to_room=far)

    return replace(
        level,
        doors=list(map(door, level.doors)),
        passages=list(map(passage, level.passages)),
        stairs=list(map(stairs, level.stairs)),
    )
