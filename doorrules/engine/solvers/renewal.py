"""A shortcut for `Attrition`: every try adds the same damage, so one try is explored, once.

Damage is a polynomial whose nth term is the weight of having done n. With G for one try, N tries
are G^N, and all the tries before the Nth add up to (1 - G^N) / (1 - G). The points only come in at
the end, however they are rolled. The work does not grow with N, except in digits.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, zip_longest
from operator import mul

from doorrules.engine.attrition import Attrition, Worn
from doorrules.engine.outcome import Cost, Outcome
from doorrules.engine.solvers.explorer import sum_of
from doorrules.engine.solvers.sums import multiply_rounded, rounded

Scaled = tuple[list[int], int]  # a polynomial's terms, and what they are all over


class RenewalSolver:
    def __init__(self, attrition: Attrition, tries: int | None) -> None:
        self._attrition, self._tries = attrition, tries
        points = attrition.points
        if isinstance(points, Worn):
            self._targets = [(points, 1)]
        else:
            self._targets = [(Worn(total, total), weight) for total, weight in points.weights]
        self._most = self._targets[-1][0].left  # no term from here up can matter
        by_left = {worn.left: weight for worn, weight in self._targets}
        # The weight of the targets that outlast each amount of damage, from none upwards.
        self._outlast = [*accumulate(by_left.get(n, 0) for n in range(self._most, 0, -1))][::-1]
        self._gains, self._ways = sum_of(attrition.blow, tuple(attrition.attackers), self._most)
        self.can_succeed = self._gains[0] < self._ways
        self.reason = attrition.harmless

    def results(self) -> dict[Outcome, Fraction]:
        damage, scale = self._at_the_end
        below = [0, *accumulate(damage)]  # the weight of doing less than each amount
        sums: dict[Outcome, int] = defaultdict(int)
        for worn, ways in self._targets if damage else ():
            end = min(worn.left, len(damage))
            for mark, outcome in reversed(self._attrition.stages(worn.points)):
                start = min(max(mark - worn.lost, 0), end)
                if weight := below[end] - below[start]:
                    sums[outcome] += weight * ways
                end = start
        scale *= self._outlast[0]
        sums[self._attrition.gone] = scale - sum(sums.values())
        return {outcome: Fraction(weight, scale) for outcome, weight in sums.items()}

    def curve(self) -> Iterator[Fraction]:
        """`damage` and `gains` have one extra, last term: the weight of `_most` damage or more."""
        padding = [0] * (self._most - len(self._gains))
        damage = [*self._gains, *padding, self._ways - sum(self._gains)]
        gains = rounded(damage)
        while True:
            standing = self._standing(damage, sum(damage))
            yield 1 - standing
            if not standing:
                return
            sums = multiply_rounded(rounded(damage), gains)
            damage = [*sums[: self._most], sum(sums[self._most :])]

    def moment(self, cost: Cost, power: int) -> Fraction | None:
        """Try n + 1 is made if the target stood after n. It adds 1 to n, and 2n + 1 to n²."""
        if not self.can_succeed:
            return None if self._tries is None else Fraction(self._tries**power)
        mean = self._standing(*self._before_the_end)
        if power == 1:
            return mean
        # The sum of (n + 1)G^n below N is that of G^n, less N times G^N, all over 1 - G.
        (visits, scale), (last, last_scale) = self._before_the_end, self._at_the_end
        times = (self._tries or 0) * (scale // last_scale)
        rest = [a - times * b for a, b in zip_longest(visits, last, fillvalue=0)]
        return 2 * self._standing(*self._divide(rest, scale, 1)) - mean

    @cached_property
    def _at_the_end(self) -> Scaled:
        """G^N, by J. C. P. Miller's recurrence for the power of a series."""
        if not self.can_succeed:
            return [1], 1
        least = next((n for n, weight in enumerate(self._gains) if weight), self._most)
        if self._tries is None or least * self._tries >= self._most:
            return [], 1
        first, *others = self._gains[least:]
        terms = [first**self._tries]
        for n in range(1, self._most - least * self._tries):
            factors = (((self._tries + 1) * k - n) * weight for k, weight in enumerate(others, 1))
            terms.append(sum(map(mul, factors, reversed(terms))) // (n * first))
        return [0] * (least * self._tries) + terms, self._ways**self._tries

    @cached_property
    def _before_the_end(self) -> Scaled:
        """(1 - G^N) / (1 - G)."""
        last, scale = self._at_the_end
        rest = [a - b for a, b in zip_longest([scale], last, fillvalue=0)]
        least = next((n for n, weight in enumerate(self._gains) if n and weight), self._most)
        return self._divide(rest, scale, (self._most - 1) // least + 1)

    def _divide(self, terms: list[int], scale: int, depth: int) -> Scaled:
        """Divide by 1 - G, in whole numbers.

        No term is divided by the constant term of 1 - G more than `depth` times, so multiplying
        the scale by that power of it keeps every division exact.
        """
        idle, *gains = self._gains
        # Where G^N has terms, the result is a sum of lower powers, which its scale already fits.
        growth = 1 if self._at_the_end[0] else (self._ways - idle) ** depth
        found: list[int] = []
        for n in range(self._most):
            given = terms[n] * self._ways * growth if n < len(terms) else 0
            found.append((given + sum(map(mul, gains, reversed(found)))) // (self._ways - idle))
        return found, scale * growth

    def _standing(self, terms: list[int], scale: int) -> Fraction:
        """Each amount of damage, weighed by the chance of outlasting it."""
        return Fraction(sum(map(mul, terms, self._outlast)), scale * self._outlast[0])
