"""Wearing something down: the same blows each try, until its points are gone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from doorrules.engine.chance import Chance
from doorrules.engine.dice import Dice
from doorrules.engine.outcome import Cost, Failed, Outcome
from doorrules.engine.procedure import Procedure

# The outcomes while points are left, each with the damage at which it starts, from 0 upwards.
Stages = Sequence[tuple[int, Outcome]]


@dataclass(frozen=True)
class Worn:
    """Something part-way to being worn down."""

    points: int
    left: int

    @classmethod
    def by(cls, lost: int, points: int) -> "Worn":
        """At least one point is left, in case `points` was lowered after the damage was done."""
        return cls(points, max(points - lost, 1))

    @property
    def lost(self) -> int:
        return self.points - self.left


@dataclass(frozen=True, eq=False, kw_only=True)
class Attrition:
    """`points` are rolled once, unless already `Worn`. Each try `takes` one of that cost.

    `blow` gives the damage of each of `attackers`, never below zero. As no blow can see the points
    that are left, the odds have a shortcut.
    """

    points: Dice | Worn
    label: str
    blow: Callable[[Chance, Any], int]
    attackers: Sequence[Any]
    takes: Cost
    stages: Callable[[int], Stages]  # given the full points
    gone: Outcome
    at_once: str  # a note for when the first try is enough
    harmless: str  # the reason, where no blow can do damage

    def procedure(self, outcomes: tuple[Outcome, ...]) -> Procedure[Worn | None]:
        start = self.points if isinstance(self.points, Worn) else None
        return Wearing(self.step, start, outcomes, (self.takes,), attrition=self)

    def standing(self, worn: Worn) -> Outcome:
        return [outcome for mark, outcome in self.stages(worn.points) if worn.lost >= mark][-1]

    def step(self, chance: Chance, worn: Worn | None) -> Outcome | Failed[Worn | None]:
        first = worn is None
        if worn is None:
            assert isinstance(self.points, Dice)
            points = chance.roll(self.points, self.label)
            worn = Worn(points, points)
        chance.spend(self.takes)
        if self.harmless:
            chance.impossible(self.harmless)
            return Failed(worn, self.standing(worn))
        left = worn.left - chance.total(self.blow, self.attackers, enough=worn.left)
        if not left:
            if first and self.at_once:
                chance.note(self.at_once)
            return self.gone
        chance.note(f"{left} of {worn.points} points left.")
        worn = Worn(worn.points, left)
        return Failed(worn, self.standing(worn))


@dataclass(frozen=True, eq=False, kw_only=True)
class Wearing(Procedure[Worn | None]):
    """A procedure whose odds can take the shortcut."""

    attrition: Attrition
