"""A door that nobody had keyed: the GM says what it is, or asks the dice."""

from collections.abc import Iterable
from dataclasses import dataclass

from doorrules.campaign import levels, mapping, placing
from doorrules.campaign.change import Change
from doorrules.campaign.moves import go_to
from doorrules.catalogue import NO_DEALER, checked_dealer
from doorrules.dungeon.door import Door
from doorrules.dungeon.level import Level
from doorrules.dungeon.plan import Compass, Point
from doorrules.dungeon.rooms import door_marks
from doorrules.dungeon.terms import Condition, DoorKind, Material
from doorrules.keying import dealing, own_tables
from doorrules.words import Word

ACROSS = 0.8  # squares from a door on a map to the rooms on its two sides


class State(Word):
    """What a GM says of a door in one word."""

    CLOSED = "closed"
    STUCK = "stuck"
    LOCKED = "locked"
    BARRED = "barred"
    SECRET = "secret"
    PORTCULLIS = "portcullis"
    OPEN = "open"
    MAGIC = "magic"


MEANS = {State.PORTCULLIS: Condition.CLOSED, State.MAGIC: Condition.SEALED}


@dataclass(frozen=True)
class Said:
    """With no `state` the dice are asked. With no `material` it is the campaign's usual one."""

    state: State | None = None
    material: Material | None = None
    trapped: bool = False


@dataclass(frozen=True)
class Spot:
    """Where a new door is. Its `level` and `room` may be 0."""

    level: int = 0
    room: int = 0
    at: Point | None = None
    wall: Compass | None = None


def new_door(change: Change, dealer: str | None = None) -> None:
    """The party comes on a rolled door that is on no level."""
    _meet(change, _dealt(change, dealer))


def meet_door(change: Change, conditions: Iterable[Condition]) -> None:
    _meet(change, _usual(change, conditions))


def say_door(change: Change, said: Said, spot: Spot) -> int:
    """Gives its id. On a level it moves nobody."""
    if said.state:
        door = _usual(change, {MEANS.get(said.state) or Condition(said.state)})
        door.kind = DoorKind.PORTCULLIS if said.state is State.PORTCULLIS else door.kind
    else:
        door = _dealt(change, None)
    door.material, door.edited = said.material or door.material, True
    door.conditions |= {Condition.TRAPPED} if said.trapped else set()
    door.tidy()
    if spot.level:
        _put(change, door, spot)
    else:
        _meet(change, door)
    return door.id


def _usual(change: Change, conditions: Iterable[Condition]) -> Door:
    settings = change.pending.settings
    return Door("", settings.kind, settings.material, set(conditions))


def _dealt(change: Change, dealer: str | None) -> Door:
    """With no `dealer` it comes from the GM's own table, or else from the campaign's."""
    settings = change.pending.settings
    if dealer is None and (table := settings.tables.get(own_tables.Use.DOORS)):
        own_tables.deal_new(door := _usual(change, ()), table, change.dice)
        return door
    if (dealer := checked_dealer(dealer or settings.dealer)) == NO_DEALER:
        return _usual(change, {Condition.CLOSED})
    return _usual(change, dealing.conditions(dealer, change.dice))


def _meet(change: Change, door: Door) -> None:
    change.pending.add_doors([door])
    go_to(change, door.id)
    change.entry.title = "New door"


def _put(change: Change, door: Door, spot: Spot) -> None:
    level = change.pending.whole_level(spot.level)
    door.level, door.at, door.wall = spot.level, spot.at, spot.wall
    door.name = door.mark = next(door_marks(level))
    near = mapping.room_of(level, spot.room).id if spot.room else 0
    if between := _between(level, spot.at, near):
        door.joins, door.wall = between, None
    elif near or (level.plan and not level.rooms and not level.plan.to_scale):
        door.joins = near or mapping.add_room(change, spot.level).id, 0
    change.pending.add_doors([door])
    change.referee.survey(change.scene(door))
    own_tables.arm(door, change.pending.settings.tables, change.dice)
    levels.forget_seed(change, spot.level)
    change.entry.is_about(door)
    change.entry.title, change.entry.detail = "New door", f"{door.state}."
    room = level.rooms.get(door.joins[0]) if door.joins else None
    side = f" to the {wall}" if room and (wall := room.wall_with(door)) else ""
    change.entry.headline = f"{room.name if room else 'This level'} has a new door{side}"


def _between(level: Level, at: Point | None, near: int) -> tuple[int, int] | None:
    """The rooms that a map draws on either side of that point, the `near` one first."""
    steps = (side.step for side in Compass) if at else ()
    around = (
        placing.room_at(level, (at[0] + x * ACROSS, at[1] + y * ACROSS)) for x, y in steps if at
    )
    found = sorted(dict.fromkeys(room.id for room in around if room), key=lambda room: room != near)
    return (found[0], (*found, 0)[1]) if found else None
