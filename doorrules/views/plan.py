"""The one drawing of a level's plan, for play, prep, paper and the players.

Lengths are in grid squares.
"""

from collections.abc import Hashable, Iterable
from functools import cached_property

from doorrules.campaign.state import Campaign, Explored
from doorrules.dungeon.level import Level, Room
from doorrules.dungeon.plan import Floor, Plan, Point
from doorrules.dungeon.sketch import drawable, is_surveyed

MARGIN = 1


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def square(at: Point) -> Floor:
    return at[0] - 0.5, at[1] - 0.5, 1, 1


def _floors_path(floors: Iterable[Floor]) -> str:
    return "".join(
        f"M{number(x)} {number(y)}h{number(w)}v{number(h)}h{number(-w)}z" for x, y, w, h in floors
    )


def _walls_path(walls: Iterable[list[Point]]) -> str:
    return "".join(
        "M" + "L".join(f"{number(x)} {number(y)}" for x, y in wall) for wall in walls if wall
    )


class Drawing:
    """`name` changes whenever the ground does, so a page that has it is not sent it again."""

    def __init__(self, level: Level, name: str) -> None:
        self.level, self.name, self._plan = level, name, level.plan or Plan()

    @classmethod
    def of(cls, level: Level, stamp: Hashable) -> "Drawing":
        """The `stamp` changes with the level, less its doors. A sketch follows those too."""
        doors = () if is_surveyed(level) else level.doors
        ways, places = [(d.joins, d.wall) for d in doors], [d.at for d in doors]
        name = hash((stamp, *ways, str(places)))  # as text, since -1 and -2 have one hash
        return cls(drawable(level), f"ground-{name}")

    @property
    def is_to_scale(self) -> bool:
        return self._plan.to_scale

    @cached_property
    def floors(self) -> str:
        return _floors_path(self._plan.floors)

    @cached_property
    def walls(self) -> str:
        return _walls_path(self._plan.walls)

    @cached_property
    def box(self) -> Floor:
        points = [door.at for door in self.level.doors if door.at]
        points += [point for wall in self._plan.walls for point in wall]
        points += [at for x, y, w, h in self._plan.floors for at in ((x, y), (x + w, y + h))]
        points += [room.middle for room in self.level.rooms.values() if room.middle]
        if self.level.backdrop and self.level.picture:
            x, y, width, height = self.level.backdrop.box
            points += [(x, y), (x + width, y + height)]
        xs, ys = zip(*points or [(0, 0)], strict=True)
        left, top = min(xs) - MARGIN, min(ys) - MARGIN
        return left, top, max(xs) + MARGIN - left, max(ys) + MARGIN - top

    @property
    def rooms(self) -> list[Room]:
        """Those that have a place on the plan."""
        return [room for room in self.level.rooms.values() if room.middle]

    @property
    def stairs(self) -> list[Point]:
        """Those with no place of their own are drawn in a corner of a room that has walls."""
        found = []
        for each in self.level.stairs:
            x, y, width, _ = self.largest(room := self.level.rooms[each.room])
            found += [each.at] if each.at else [(x + width - 0.5, y + 0.5)] * bool(room.floors)
        return found

    def path(self, room: Room) -> str:
        """A room that has only a point is a disc."""
        rings = "".join(f"{_walls_path([ring])}z" for ring in room.outline)
        x, y = self.middle(room)
        disc = f"M{number(x - 0.7)} {number(y)}a.7 .7 0 0 0 1.4 0a.7 .7 0 0 0-1.4 0z"
        return _floors_path(room.floors) + rings or (disc if room.middle else "")

    def largest(self, room: Room) -> Floor:
        usual = square(self.middle(room))
        return max(room.floors, key=lambda floor: floor[2] * floor[3], default=usual)

    def middle(self, room: Room) -> Point:
        return room.middle or (0, 0)


class Trail:
    """The rooms of a drawing that the party has `entered`, and where it stands.

    On a plan with no rooms, the `party` is drawn at its door. `name` changes with the rest.
    """

    def __init__(self, campaign: Campaign, drawing: Drawing, looked_at: int = 0) -> None:
        here, rooms = campaign.position, drawing.level.rooms
        known = campaign.explored.get(here.level, Explored()).rooms
        self.entered = [rooms[each] for each in sorted(known & rooms.keys())]
        self.room = rooms.get(here.room)
        self.looked_at = rooms.get(looked_at) if looked_at != here.room else None
        door = campaign.doors.get(here.door) if not rooms else None
        self.party = (
            drawing.middle(self.room) if self.room and self.room.middle else door and door.at
        )
        shown = [each and (each.id, each.at) for each in (self.room, self.looked_at, *self.entered)]
        self.name = f"trail-{hash(str((drawing.name, self.party, shown)))}"
