"""A door as JSON. Stored records, the campaign file and the key file all use this shape."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from doorrules.dungeon.door import (
    BUILD,
    DETAILS,
    TRAP_DETAILS,
    Difficulty,
    Door,
    Key,
    Side,
    Stated,
    ToRoll,
    Trap,
)
from doorrules.dungeon.limits import LONGEST_NAME
from doorrules.dungeon.numbers import Numbers
from doorrules.dungeon.plan import Compass, Point
from doorrules.dungeon.terms import Condition, in_order
from doorrules.engine import Dice
from doorrules.formats.doorwords import description
from doorrules.formats.doorwords.to_door import as_door
from doorrules.formats.plain.jsonfile import MOST_DIGITS, Json, Node, are_numbers
from doorrules.keying.own_tables import rolled_words
from doorrules.kit import fields
from doorrules.kit.inputs import Input, maybe, one
from doorrules.kit.kinds import choice
from doorrules.referee.base import Referee
from doorrules.words import listed

WALL = maybe("wall", "Wall", choice(Compass))
TO_ROLL = one("unsaid", "Left to the dice", choice(ToRoll), ToRoll.ALL)


def read_name(node: Node) -> str:
    """A short text, which may be empty."""
    if len(node.text()) > LONGEST_NAME:
        raise node.wrong(f"up to {LONGEST_NAME} characters")
    return node.text()


def sheet_json(sheet: Numbers) -> Json:
    return {name: list(texts) for name, texts in sheet.texts.items()}


def read_sheet(node: Node, inputs: Sequence[Input[Any]]) -> Numbers:
    known = {entry.name: entry for entry in inputs}
    for name, texts in node.items():
        if name not in known:
            raise texts.wrong("one of this rule set’s numbers")
        texts.read(known[name])
    return Numbers({name: tuple(texts.texts()) for name, texts in node.items()})


def conditions_json(conditions: Iterable[Condition]) -> list[str]:
    return [condition.id for condition in in_order(conditions)]


def door_json(door: Door) -> Json:
    stated, hard, trap = door.stated, door.difficulty, door.trap
    trapped = door.has(Condition.TRAPPED) or trap != Trap()
    return {
        "name": door.name,
        "kind": door.kind.id,
        "material": door.material.id,
        "conditions": conditions_json(door.conditions),
        "notes": door.notes,
        "difficulty": _filled(
            force_dc=hard.force_dc,
            lift_dc=hard.lift_dc,
            pick_dc=hard.pick_dc,
            find_dc=hard.find_dc,
            hit_points=hard.hit_points,
            hardness=hard.hardness,
            pick_penalty=hard.pick_penalty,
        ),
        "trap": {"text": trap.text, "find_dc": trap.find_dc, "disarm_dc": trap.disarm_dc}
        if trapped
        else None,
        "keys": [{"name": key.name, "room": key.room} for key in door.keys],
        "bar_side": door.bar_side.id,
        "numbers": sheet_json(door.numbers),
        "level": door.level,
        "mark": door.mark,
        "at": door.at and list(door.at),
        "joins": door.joins and [room or None for room in door.joins],
        "wall": door.wall and door.wall.id,
        "words": door.words,
        "edited": door.edited,
        "doubtful": door.doubtful,
        "unsaid": door.to_roll.id,
        "blank": sorted(door.blank),
        "stated": stated
        and {
            "conditions": conditions_json(stated.conditions),
            "numbers": sheet_json(stated.numbers),
            "dealt": sorted(stated.dealt),
        },
        "tried": door.tried,
        "play": _play_json(door),
    }


def _play_json(door: Door) -> Json:
    happened = {
        "far_side": door.side is Side.FAR,
        "met": door.met,
        "undone": conditions_json(door.undone),
        "moved_unseen": door.moved_unseen,
        "found": conditions_json(door.found),
        "lost": door.lost,
        "wrecked": door.wrecked,
        "warned": door.warned,
        "opened": door.opened,
        "crossed": door.crossed,
        "held": door.held,
        "own_spikes": door.own_spikes,
        "tried_at_level": {str(hero): level for hero, level in door.tried_at_level.items()},
        "memory": sheet_json(door.memory),
    }
    return {name: value for name, value in happened.items() if value}


def _filled(**values: int | None) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def read_door(node: Node, referee: Referee | None) -> Door:
    """With no `referee`, it has no numbers yet."""
    own = referee.door_inputs if referee else ()
    door = Door(
        name=node["name"].read(fields.NAME),
        kind=node["kind"].read(fields.KIND),
        material=node["material"].read(fields.MATERIAL),
        conditions=set(node["conditions"].read(fields.CONDITIONS)),
        notes=node["notes"].read(fields.NOTES) or "",
        difficulty=_read_difficulty(node["difficulty"]),
        trap=_read_trap(node["trap"]) if "trap" in node else Trap(),
        keys=tuple(map(_read_key, node["keys"])),
        bar_side=node["bar_side"].read(fields.BAR_SIDE),
        numbers=read_sheet(node["numbers"], own),
        level=node.get("level", 0).whole(0),
        mark=read_name(node["mark"]),
        at=read_point(node["at"]) if "at" in node else None,
        joins=_read_joins(node["joins"]) if "joins" in node else None,
        wall=node.get("wall", []).read(WALL),
        words=node.get("words", "").read(fields.NOTES) or "",
        edited=node.get("edited", False).flag(),
        doubtful=node["doubtful"].flag(),
        to_roll=node["unsaid"].read(TO_ROLL),
        tried=read_counts(node["tried"]),
        blank=_read_names(node.get("blank", []), BUILD),
    )
    if "stated" in node:
        conditions = frozenset(node["stated"]["conditions"].read(fields.CONDITIONS))
        dealt = _read_names(node["stated"].get("dealt", []), DETAILS | TRAP_DETAILS)
        if "blank" not in node:
            dealt = _dealt_by_row(door)
            door.blank = dealt & BUILD
        door.stated = Stated(conditions, read_sheet(node["stated"]["numbers"], own), dealt)
    if node["play"].value:
        _read_play(node["play"], door, referee.door_memory if referee else ())
    return door


def _read_names(node: Node, known: frozenset[str]) -> frozenset[str]:
    if not known.issuperset(node.texts()):
        raise node.wrong(f"a list with any of {listed(sorted(known))}")
    return frozenset(node.texts())


def _dealt_by_row(door: Door) -> frozenset[str]:
    """Version 2 did not store what a GM's table had dealt, but the door's notes quote the row."""
    if door.to_roll is ToRoll.NOTHING or not (text := rolled_words(door.notes)):
        return frozenset()
    row = as_door(description.read(text))
    dealt = row.differences(Door()) - row.differences(door)
    return dealt if door.name == door.mark else dealt - BUILD


def _read_play(node: Node, door: Door, memory: Sequence[Input[Any]]) -> None:
    def flag(name: str) -> bool:
        return name in node and node[name].flag()

    door.side = Side.FAR if flag("far_side") else Side.NEAR
    door.met = flag("met")
    door.moved_unseen, door.wrecked, door.warned = (
        flag("moved_unseen"),
        flag("wrecked"),
        flag("warned"),
    )
    door.opened, door.crossed, door.held = flag("opened"), flag("crossed"), flag("held")
    door.own_spikes, door.lost = flag("own_spikes"), node.get("lost", 0).whole(0)
    door.undone = frozenset(node.get("undone", []).read(fields.CONDITIONS))
    door.found = frozenset(node.get("found", []).read(fields.CONDITIONS))
    door.memory = read_sheet(node.get("memory", {}), memory)
    for hero, level in node.get("tried_at_level", {}).items():
        if not hero.isdecimal() or len(hero) > MOST_DIGITS:
            raise level.wrong("kept by a hero’s id")
        door.tried_at_level[int(hero)] = level.whole(0)
    if door.wrecked:
        door.tidy()


def _read_difficulty(node: Node) -> Difficulty:
    stated = {}
    for name, value in node.items():
        if name not in fields.DIFFICULTY:
            raise value.wrong("one of a door’s difficulties")
        stated[name] = _number(value, fields.DIFFICULTY[name])
    return Difficulty(**stated)


def _read_trap(node: Node) -> Trap:
    dcs = (_number(node[name], fields.TRAP_FIND) for name in ("find_dc", "disarm_dc"))
    return Trap(node["text"].read(fields.TRAP) or "", *dcs)


def _number(node: Node, entry: Input[int | None]) -> int | None:
    return None if node.value is None else Node(str(node.whole()), node.path).read(entry)


def _read_key(node: Node) -> Key:
    return Key(node["name"].read(fields.NAME), node["room"].whole(1) if "room" in node else None)


def read_counts(node: Node) -> dict[str, int]:
    return {key: count.whole(0) for key, count in node.items()}


def read_dice(node: Node) -> Dice:
    text = read_name(node)
    try:
        return Dice.of(text)
    except ValueError:
        raise node.wrong("dice such as 2d4+1") from None


def read_numbers(node: Node, count: int) -> list[float]:
    numbers = [each.number() for each in node]
    if len(numbers) != count:
        raise node.wrong(f"a list of {count} numbers")
    return numbers


def read_point(node: Node) -> Point:
    x, y = read_numbers(node, 2)
    return x, y


def read_points(node: Node) -> list[Point]:
    """A plan has thousands, so they are read one by one only to say which is wrong."""
    with suppress(TypeError, ValueError):
        points = [(x, y) for x, y in node.value]
        if are_numbers(*chain(*points)) and len(points) == node.count():
            return points
    return list(map(read_point, node))


def read_pair(node: Node) -> tuple[int, int]:
    ids = [each.whole(1) for each in node]
    if len(ids) != 2:
        raise node.wrong("the ids of two rooms")
    return ids[0], ids[1]


def _read_joins(node: Node) -> tuple[int, int]:
    if node.count() == 2 and node.value[1] is None:
        return next(iter(node)).whole(1), 0
    return read_pair(node)
