"""A door: what it is, where it stands, and what has been done to it."""

from collections.abc import Hashable
from dataclasses import dataclass, field, fields
from operator import attrgetter

from doorrules.dungeon.numbers import Numbers
from doorrules.dungeon.plan import Compass, Point
from doorrules.dungeon.terms import (
    FASTENINGS,
    PASSABLE,
    Condition,
    DoorKind,
    Material,
    describe,
    in_order,
)
from doorrules.words import Word


@dataclass(frozen=True)
class Difficulty:
    """What a file or the GM states about a door. Any rule set may read it."""

    force_dc: int | None = None
    lift_dc: int | None = None
    pick_dc: int | None = None
    find_dc: int | None = None  # of a secret door
    hit_points: int | None = None
    hardness: int | None = None
    pick_penalty: int | None = None  # off a thief's percentage


@dataclass(frozen=True)
class Trap:
    text: str = ""
    find_dc: int | None = None
    disarm_dc: int | None = None


@dataclass(frozen=True)
class Key:
    """Within a level, keys with one name are one key. It lies in `room`, where that is known."""

    name: str
    room: int | None = None


class ToRoll(Word):
    """How much of a door's conditions is left to the dice. What is stated is always kept."""

    ALL = "all"
    FASTENING = "fastening"  # it is shut, but how, and whether trapped or alarmed, is not said
    HAZARDS = "hazards"  # only traps and alarms
    NOTHING = "nothing"


@dataclass(frozen=True)
class Stated:
    """A door's conditions and numbers before the rest were rolled, for rolling them again.

    `dealt` names the details that the GM's own tables have filled in since.
    """

    conditions: frozenset[Condition]
    numbers: Numbers
    dealt: frozenset[str] = frozenset()


# What a GM's own table may fill in, besides conditions: fields of a door, and of its trap.
BUILD = frozenset({"kind", "material"})
DETAILS = BUILD | {"difficulty", "bar_side"}
TRAP_DETAILS = frozenset(each.name for each in fields(Trap))


class Side(Word):
    """The near side is the one that a party meets first."""

    NEAR = "near"
    FAR = "far"

    @property
    def other(self) -> "Side":
        return Side.FAR if self is Side.NEAR else Side.NEAR


@dataclass
class Door:
    """A door in plain terms, with the `numbers` that one rule set has given it."""

    name: str = ""
    kind: DoorKind = DoorKind.DUNGEON
    material: Material = Material.WOOD
    conditions: set[Condition] = field(default_factory=set)
    notes: str = ""
    difficulty: Difficulty = Difficulty()
    trap: Trap = Trap()  # what it is like, if the door is trapped
    keys: tuple[Key, ...] = ()  # its lock needs all of them
    bar_side: Side = Side.FAR  # of any bar or bolt
    numbers: Numbers = field(default_factory=Numbers)

    # Where it stands.
    id: int = 0  # within a campaign
    level: int = 0  # 0 for none
    mark: str = ""  # on the plan, whatever the door is called
    at: Point | None = None
    joins: tuple[int, int] | None = None  # the near room, and the far one or else 0
    wall: Compass | None = None  # of the near room, where that is stated
    doubtful: bool = False  # it may be a window

    # How it was keyed.
    words: str = ""  # those in a written key that it was taken from
    edited: bool = False  # by the GM, so a corrected key leaves it alone
    to_roll: ToRoll = ToRoll.NOTHING
    blank: frozenset[str] = frozenset()  # those of `BUILD` that nobody has stated
    stated: Stated | None = None  # `None` until it has been rolled

    # What has happened to it in play: everything from here on.
    side: Side = Side.NEAR  # where the party last stood
    met: bool = False  # the party has stood at it
    undone: frozenset[Condition] = frozenset()  # sound fastenings, which could be done up again
    moved_unseen: bool = False  # it has opened or shut since it was last in the party's sight
    found: frozenset[Condition] = frozenset()  # the hazards that the party knows of
    lost: int = 0  # towards breaking it, in the rule set's own measure
    wrecked: bool = False
    warned: bool = False  # so whatever is beyond cannot be surprised
    opened: bool = False  # by the party, and not yet shut again
    crossed: bool = False  # since it last opened
    held: bool = False  # open, by a hero
    own_spikes: bool = False
    tried: dict[str, int] = field(default_factory=dict)  # counts, by `action/hero id`
    tried_at_level: dict[int, int] = field(default_factory=dict)  # a thief's last try at the lock
    memory: Numbers = field(default_factory=Numbers)  # whatever else the rule set has to remember

    def has(self, *conditions: Condition) -> bool:
        """Does the door have any of these conditions?"""
        return not self.conditions.isdisjoint(conditions)

    @property
    def passable(self) -> bool:
        return self.has(*PASSABLE)

    @property
    def looks_open(self) -> bool:
        """As the party last saw it."""
        return self.passable != self.moved_unseen

    @property
    def on_its_pin(self) -> str:
        """`7` for the mark `D7`."""
        return self.mark.removeprefix("D")

    @property
    def state(self) -> str:
        """`Locked and trapped`, or `Wrecked`."""
        return "Wrecked" if self.wrecked else describe(self.conditions)

    @property
    def unnoted_trap(self) -> str:
        """The trap's text, unless the notes have it, however their lines are broken."""
        noted = " ".join(self.trap.text.split()) in " ".join(self.notes.split())
        return "" if noted else self.trap.text

    @property
    def brief_state(self) -> str:
        """`Secret, locked`, for where there is little room. What is hidden comes first."""
        listed = sorted(in_order(self.conditions), key=lambda each: each is not Condition.SECRET)
        said = [each for each in listed if each is not Condition.CLOSED] or listed
        return self.state if self.wrecked else ", ".join(each.label for each in said).capitalize()

    @property
    def signature(self) -> Hashable:
        """Equal for doors that the party would get through in just the same ways."""
        counts = (self.numbers.texts, self.memory.texts, self.tried, self.tried_at_level)
        return (
            *(self.kind, self.material, frozenset(self.conditions), self.difficulty, self.keys),
            *(self.side is self.bar_side, self.lost, self.warned, self.own_spikes),
            *(frozenset(each.items()) for each in counts),
        )

    @property
    def rooms(self) -> tuple[int, ...]:
        """Those that it is known to join."""
        return tuple(filter(None, self.joins or ()))

    def room_on(self, side: Side) -> int | None:
        return self.joins and self.joins[side is Side.FAR]

    def side_of(self, room: int) -> Side | None:
        """Which of its sides that room is on, if either. A door may have one room on both."""
        if not (room and self.joins and room in self.joins):
            return None
        return self.side if self.room_on(self.side) == room else self.side.other

    def tidy(self) -> None:
        """A wreck is open. A door is `CLOSED` when, and only when, neither fastened nor open."""
        if self.wrecked:
            self.conditions -= {*FASTENINGS, *PASSABLE, Condition.SECRET}
            self.conditions.add(Condition.OPEN)
            self.undone = frozenset()
        self.conditions.discard(Condition.CLOSED)
        if not self.has(*FASTENINGS, *PASSABLE):
            self.conditions.add(Condition.CLOSED)
        self.undone -= self.conditions
        self.found &= frozenset(self.conditions)
        self.opened, self.held = self.opened and self.passable, self.held and self.passable

    def tries(self, action: str, hero: int) -> int:
        return self.tried.get(f"{action}/{hero}", 0)

    def count_try(self, action: str, hero: int) -> None:
        self.tried[f"{action}/{hero}"] = self.tries(action, hero) + 1

    def tries_apart_from(self, *actions: str) -> dict[str, int]:
        return {key: n for key, n in self.tried.items() if key.partition("/")[0] not in actions}

    def differences(self, other: "Door") -> frozenset[str]:
        """The `DETAILS` and `TRAP_DETAILS` in which two doors differ."""
        parts = ((self, other, DETAILS), (self.trap, other.trap, TRAP_DETAILS))
        return frozenset(
            name for a, b, names in parts for name in names if getattr(a, name) != getattr(b, name)
        )

    @property
    def is_played(self) -> bool:
        return bool(_in_play(self) != _UNPLAYED)

    def unplayed(self) -> "Door":
        """A copy to which nothing has happened."""
        return Door(*_as_keyed(self)).copy()

    def moved(self, at: Point | None) -> "Door":
        """It shares all else with this one."""
        twin = Door(*_as_keyed(self), *_in_play(self))  # several times quicker than `replace`
        twin.at = at
        return twin

    def copy(self) -> "Door":
        twin = self.moved(self.at)
        twin.conditions, twin.numbers = set(self.conditions), self.numbers.copy()
        twin.tried, twin.tried_at_level = dict(self.tried), dict(self.tried_at_level)
        twin.memory = self.memory.copy()
        return twin


_FIELDS = [each.name for each in fields(Door)]
_as_keyed = attrgetter(*_FIELDS[: _FIELDS.index("side")])
_in_play = attrgetter(*_FIELDS[_FIELDS.index("side") :])
_UNPLAYED = _in_play(Door())
