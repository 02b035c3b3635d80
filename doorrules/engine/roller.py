"""Runs a procedure with seeded dice or typed faces, and keeps every face."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from random import Random
from typing import Any, TypeVar

from doorrules.engine.chance import Chance
from doorrules.engine.dice import Dice
from doorrules.engine.outcome import Cost, Failed, Outcome
from doorrules.engine.procedure import Procedure
from doorrules.engine.tables import RollTable
from doorrules.errors import InputError

T = TypeVar("T")

TRY_BUDGET = 100_000
ANY_TOTAL = range(-99, 1000)
KEPT = {
    True: "With advantage, the better of two rolls counts.",
    False: "With disadvantage, the worse of two rolls counts.",
}


@dataclass(frozen=True)
class Total:
    """What a player says that they got, with their own bonuses added."""

    number: int


@dataclass(frozen=True)
class Throw:
    """One roll of some dice. The first `typed` of its faces came from real dice.

    A player's `Total` has no faces, and its `dice` are that number.
    """

    label: str
    dice: Dice
    faces: tuple[int, ...]
    typed: int = 0
    needs: str = ""
    passed: bool | None = None
    row: str = ""  # "table-id/index" when rolled on a table

    @property
    def total(self) -> int:
        return sum(self.faces) + self.dice.bonus


@dataclass(frozen=True)
class Roll:
    """A finished run. `tries` holds each try's throws and notes in order.

    `state` is where a further try would start, or `None` once the procedure has finished.
    """

    result: Outcome
    seed: int
    tries: tuple[tuple[Throw | str, ...], ...]
    costs: dict[Cost, int]
    state: Any
    impossible: str
    unused_faces: tuple[int, ...]

    @property
    def outcome(self) -> str:
        return self.result.id

    @property
    def dice(self) -> list[Throw]:
        return [event for events in self.tries for event in events if isinstance(event, Throw)]

    @property
    def notes(self) -> list[str]:
        return [event for events in self.tries for event in events if isinstance(event, str)]

    @property
    def spent(self) -> dict[str, int]:
        return {cost.id: amount for cost, amount in self.costs.items()}


class Roller(Chance):
    """Uses the typed `faces` first, in order, and then dice from the seed."""

    def __init__(self, seed: int | None = None, faces: Sequence[int | Total] = ()) -> None:
        self.seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        self.faces = deque(faces)
        self.events: list[Throw | str] = []
        self._costs: dict[Cost, int] = {}
        self._impossible = ""
        self._team: Sequence[str] = ()
        self._rolling = ""  # whose dice these are

    @cached_property
    def _random(self) -> Callable[[], float]:
        """Seeding is slow, and a roller that only looks at a procedure needs none."""
        return Random(self.seed).random

    def run(
        self, procedure: Procedure[Any], tries: int | None = 1, team: Sequence[str] = ()
    ) -> Roll:
        """Make up to `tries` tries. With `None`, go on until done or plainly hopeless.

        Tries that outlast `TRY_BUDGET` end as the last one did, with a note to say so.

        Labels bear the names of a `team`. A team of one rolls every die. Otherwise the dice pass
        to whoever `one_of` names, or to each in turn when `total` has an item for each.
        """
        self._team, self._rolling = team, team[0] if len(team) == 1 else ""
        self._costs = dict.fromkeys(procedure.costs, 0)
        self._impossible = ""
        made: list[tuple[Throw | str, ...]] = []
        state = procedure.start
        while True:
            first = len(self.events)
            while not isinstance(state, Outcome | Failed):
                state = procedure.step(self, state)
            made.append(tuple(self.events[first:]))
            if isinstance(state, Outcome):
                return self._finish(state, made, None)
            endless = tries is None and self._impossible and not procedure.limited
            if len(made) == tries or endless:
                return self._finish(state.outcome, made, state.state)
            if len(made) == TRY_BUDGET:
                self.note(f"We stop after {TRY_BUDGET:,} tries, though more might yet succeed.")
                made[-1] += (self.events[-1],)
                return self._finish(state.outcome, made, state.state)
            state = state.state

    def _finish(self, result: Outcome, made: list[tuple[Throw | str, ...]], state: Any) -> Roll:
        self._team, self._rolling = (), ""
        unused = tuple(face for face in self.faces if isinstance(face, int))
        return Roll(result, self.seed, tuple(made), self._costs, state, self._impossible, unused)

    def face(self, sides: int, label: str) -> int:
        """The next die: a typed face while any are left."""
        if not self.faces:
            # Only random() keeps its sequence from one Python version to the next.
            return int(self._random() * sides) + 1
        face = self.faces.popleft()
        assert isinstance(face, int), "a total answers for a whole throw"
        if face == 0 and sides in (10, 100):  # these dice show their top face as zeros
            return sides
        if not 1 <= face <= sides:
            raise InputError("faces", f"a d{sides} has no {face} ({label}). Use 1 to {sides}.")
        return face

    def read(self, dice: Dice, label: str, meaning: Callable[[int], T], needs: str = "") -> T:
        label = f"{label} ({self._rolling})" if self._rolling else label
        if not dice.sides:
            return meaning(dice.bonus)
        self.rolling(dice, label, needs)
        if self.faces and isinstance(total := self.faces[0], Total):
            self.faces.popleft()
            dice = Dice.fixed(total.number)
        typed = min(len(self.faces), len(dice.sides))
        faces = tuple(self.face(sides, label) for sides in dice.sides)
        result = meaning(sum(faces) + dice.bonus)
        passed = result if needs and isinstance(result, bool) else None
        self.events.append(Throw(label, dice, faces, typed, needs, passed))
        return result

    def rolling(self, dice: Dice, label: str, needs: str) -> None:
        """Called before each throw."""

    def twice(self, roll: Callable[[], T], better: bool) -> tuple[T, ...]:
        if self.faces and isinstance(self.faces[0], Total):
            return (roll(),)
        both = super().twice(roll, better)
        if KEPT[better] not in self.events:
            self.note(KEPT[better])
        return both

    def ask_as_check(self, dice: Dice, target: int, label: str) -> bool:
        return bool(self.faces) and isinstance(self.faces[0], Total)

    def one_of(self, role: str, place: int) -> str:
        if not self._team:
            return super().one_of(role, place)
        self._rolling = self._team[place - 1]
        return role

    def table(self, table: RollTable[T], label: str, modifier: int = 0) -> T:
        result = super().table(table, label, modifier)
        throw = self.events.pop()
        assert isinstance(throw, Throw)
        self.events.append(replace(throw, row=f"{table.id}/{table.index(throw.total)}"))
        return result

    def total(
        self, part: Callable[[Chance, T], int], items: Sequence[T], enough: int | None = None
    ) -> int:
        so_far = 0
        for place, item in enumerate(items):
            if len(items) == len(self._team):
                self._rolling = self._team[place]
            so_far += part(self, item)
            if enough is not None and so_far >= enough:
                return enough
        return so_far

    def spend(self, cost: Cost, amount: int = 1) -> None:
        self._costs[cost] += amount

    def note(self, text: str) -> None:
        self.events.append(text)

    def impossible(self, reason: str) -> None:
        self._impossible = reason


class NeedsFace(Exception):
    """An `AskingRoller` needs the next real die of a throw. `has` counts those already given."""

    def __init__(self, dice: Dice, has: int, label: str, needs: str, open_ended: bool) -> None:
        self.dice, self.has, self.label, self.needs = dice, has, label, needs
        self.sides = dice.sides[has]
        self.of_two = 0  # 1 or 2, where the throw is made twice
        # A player may add bonuses that we know nothing of, but only to a roll that must be high.
        self.totals = ANY_TOTAL if open_ended else range(dice.low, dice.high + 1)
        self.takes_total = not has and (open_ended or bool(dice.bonus) or len(dice.sides) > 1)


class AskingRoller(Roller):
    """Rolls nothing itself. Run the whole action again with each face that it asks for."""

    _reaching = False

    def twice(self, roll: Callable[[], T], better: bool) -> tuple[T, ...]:
        places = count(1)

        def numbered() -> T:
            place = next(places)
            try:
                return roll()
            except NeedsFace as need:
                need.of_two = place
                raise

        return super().twice(numbered, better)

    def reach(self, dice: Dice, target: int, label: str) -> bool:
        self._reaching = True
        reached = super().reach(dice, target, label)
        self._reaching = False
        return reached

    def ask_as_check(self, dice: Dice, target: int, label: str) -> bool:
        if not self.faces:
            self.reach(dice, target, label)
        return super().ask_as_check(dice, target, label)

    def rolling(self, dice: Dice, label: str, needs: str) -> None:
        self._throw = dice, len(self.faces), label, needs

    def face(self, sides: int, label: str) -> int:
        if not self.faces:
            raise NeedsFace(*self._throw, self._reaching)
        return super().face(sides, label)
