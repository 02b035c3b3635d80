"""A button for each door on a plan. A large map has hundreds, so each is drawn only once."""

from collections.abc import Container, Iterable
from functools import lru_cache
from struct import pack

from jinja2 import Environment
from markupsafe import Markup

from doorrules.dungeon.door import Door
from doorrules.dungeon.limits import MOST_DOORS
from doorrules.dungeon.plan import Point
from doorrules.dungeon.terms import BARS, HAZARDS, Condition

BLOCK = 16  # pins that are sent, or left as they are, together


def pins(
    env: Environment, doors: Iterable[Door], current: int, verb: str, drawn: Container[str]
) -> Markup:
    """Tapping one gives the command `verb`, with the door's id. The page has the blocks `drawn`."""
    shown = [
        (d.at, d.id, d.mark, d.name, frozenset(d.conditions), d.wrecked, d.id == current)
        for d in doors
        if d.at
    ]
    blocks = []
    for first in range(0, len(shown), BLOCK):
        block = shown[first : first + BLOCK]
        places = b"".join([pack("dd", *pin[0]) for pin in block])  # as -1 and -2 have one hash
        name = f"pins-{hash((verb, places, *block))}"
        if name in drawn:
            blocks.append(f'<div data-block="{name}" data-drawn></div>')
        else:
            html = "".join(_pin(env, verb, *pin) for pin in block)
            blocks.append(f'<div data-block="{name}">{html}</div>')
    return Markup("".join(blocks))


@lru_cache(maxsize=2 * MOST_DOORS)
def _pin(
    env: Environment,
    verb: str,
    at: Point,
    number: int,
    mark: str,
    name: str,
    conditions: frozenset[Condition],
    wrecked: bool,
    current: bool,
) -> str:
    door = Door(name, conditions=set(conditions), id=number, mark=mark, at=at, wrecked=wrecked)
    template = env.get_template("play/pin.html")
    return template.render(door=door, verb=verb, shape=_shape(door), current=current)


def _shape(door: Door) -> str:
    """Each has a shape of its own, so that colour is never the only sign."""
    if door.has(Condition.SECRET):
        return "secret"
    if door.has(*HAZARDS):
        return "trapped"
    if door.passable:
        return "open"
    return "fast" if door.has(Condition.LOCKED, Condition.SEALED, *BARS) else "shut"
