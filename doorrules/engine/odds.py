"""Exact odds for a procedure: its outcomes, and the mean and spread of its costs."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from math import sqrt
from typing import Any

from doorrules.engine.attrition import Wearing
from doorrules.engine.outcome import Cost, Outcome, Tone
from doorrules.engine.procedure import Procedure
from doorrules.engine.solvers.general import GeneralSolver
from doorrules.engine.solvers.halves import solver_for
from doorrules.engine.solvers.renewal import FINE, RenewalSolver


class Odds:
    """The odds of up to `tries` tries, or with `None` of going on until done.

    Each figure is worked out when it is first read. A mean or variance is `None` where the
    tries may never end.
    """

    def __init__(self, procedure: Procedure[Any], tries: int | None = 1) -> None:
        self.procedure = procedure
        self.tries = tries
        self._solver: GeneralSolver | RenewalSolver
        if isinstance(procedure, Wearing):
            self._solver = solver_for(procedure.attrition, tries)
        else:
            self._solver = GeneralSolver(procedure, tries)
        self._moments: dict[tuple[Cost, int], Fraction | None] = {}

    def __repr__(self) -> str:
        return f"Odds(outcomes={self.outcomes}, means={self.means})"

    @property
    def outcomes(self) -> dict[str, Fraction]:
        return {outcome.id: chance for outcome, chance in self.results.items()}

    @property
    def means(self) -> dict[str, Fraction | None]:
        return {cost.id: self.mean(cost) for cost in self.procedure.costs}

    @property
    def variances(self) -> dict[str, Fraction | None]:
        return {cost.id: self.variance(cost) for cost in self.procedure.costs}

    @cached_property
    def results(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome: the declared ones first, and numbers in order."""
        found = dict.fromkeys(self.procedure.outcomes, Fraction(0))
        found.update(self._solver.results())
        return dict(sorted(found.items(), key=lambda pair: pair[0].number or 0))

    @property
    def success(self) -> Fraction:
        good = (chance for outcome, chance in self.results.items() if outcome.tone is Tone.GOOD)
        return sum(good, Fraction(0))

    @property
    def impossible(self) -> str:
        """Why no number of tries can succeed, or nothing where some can."""
        return "" if self._solver.can_succeed else self._solver.reason

    def curve(self) -> Iterator[Fraction]:
        """The chance of success within one try, two tries, and so on while any try is left.

        When wearing a door down, all but the first are rounded, though never to 0 or 1. The error
        grows with the tries, to about 1e-11 after 1,000.
        """
        return self._solver.curve()

    def mean(self, cost: Cost) -> Fraction | None:
        return self._moment(cost, 1)

    def mean_of_success(self, cost: Cost) -> Fraction | None:
        """The mean over just the runs that end in success, or `None` if there are none."""
        if (success := self.success) in (0, 1):
            return self.mean(cost) if success else None
        solver = self._solver
        if not isinstance(solver, GeneralSolver):
            solver = GeneralSolver(self.procedure, self.tries)
        return solver.spent_on_success(cost) / success

    def variance(self, cost: Cost) -> Fraction | None:
        mean, square = self._moment(cost, 1), self._moment(cost, 2)
        return None if mean is None or square is None else square - mean**2

    def deviation(self, cost: Cost) -> float | None:
        """The standard deviation, which is quicker than `variance` where the fractions are long."""
        if (mean := self.mean(cost)) is None:
            return None
        if isinstance(self._solver, RenewalSolver) and mean.denominator > FINE:
            return sqrt(self._solver.rough_variance())
        return sqrt(self.variance(cost) or 0)

    def _moment(self, cost: Cost, power: int) -> Fraction | None:
        if (cost, power) not in self._moments:
            self._moments[cost, power] = self._solver.moment(cost, power)
        return self._moments[cost, power]
