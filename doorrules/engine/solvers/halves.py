"""A shortcut within the shortcut, for many tries whose fractions run to thousands of digits.

Half the tries have half the digits. Only a few sums are wanted from the whole, and each of those
is one pass over the two halves.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import accumulate
from operator import mul

from doorrules.engine.attrition import Attrition
from doorrules.engine.outcome import Cost
from doorrules.engine.solvers.renewal import FINE, RenewalSolver, Scaled
from doorrules.engine.solvers.series import MANY_BITS, product
from doorrules.engine.solvers.sums import multiply


def solver_for(attrition: Attrition, tries: int | None) -> RenewalSolver:
    whole = RenewalSolver(attrition, tries)
    if tries and tries > 1 and whole.bits > 2 * MANY_BITS:
        return HalvedSolver(attrition, tries)
    return whole


class HalvedSolver(RenewalSolver):
    """The first half has the odd try, if there is one."""

    def __init__(self, attrition: Attrition, tries: int) -> None:
        super().__init__(attrition, tries)
        self._second, self._is_odd = RenewalSolver(attrition, tries // 2), tries % 2

    @cached_property
    def _first(self) -> Scaled:
        damage, scale = self._second._at_the_end
        return (
            (product(self._gains, damage), scale * self._ways) if self._is_odd else (damage, scale)
        )

    def _after_the_first(self, terms: list[int], amount: int) -> int:
        """The weight with which the first half's damage and these come to less than `amount`."""
        return sum(map(mul, self._first[0], reversed([*accumulate(terms[:amount])])))

    def _less_than(self) -> tuple[Callable[[int], int], int]:
        damage, scale = self._second._at_the_end
        return cache(partial(self._after_the_first, damage)), scale * self._first[1]

    def moment(self, cost: Cost, power: int) -> Fraction | None:
        """A mean is the tries of the first half, and then those of the second."""
        if power > 1:
            return super().moment(cost, power)
        (damage, scale), visits = self._second._at_the_end, self._second._before_the_end
        first = sum(visits) + self._is_odd * sum(damage)
        second = self._after_the_first(visits, self._most)
        return Fraction(first * self._first[1] + second, scale * self._first[1])

    def _rough_end(self) -> list[int]:
        first, scale = self._first
        halves = [[term * FINE // scale for term in first], self._second._rough_end()]
        return [term // FINE for term in multiply(halves, self._most)]
