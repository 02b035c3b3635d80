"""A shortcut for `Attrition`: every try adds the same damage, so one try is explored, once.

Damage is a polynomial whose nth term is the weight of having done n. With G for one try, N tries
are G^N, and all the tries before the Nth add up to (1 - G^N) / (1 - G). The points only come in at
the end, however they are rolled. The work does not grow with N, except in digits.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, zip_longest
from operator import mul, neg, sub

from doorrules.engine.attrition import Attrition, Worn
from doorrules.engine.outcome import Cost, Outcome
from doorrules.engine.solvers.explorer import sum_of
from doorrules.engine.solvers.series import MANY_BITS, last_of_quotient, quotient, terms_at
from doorrules.engine.solvers.sums import multiply, rounded

Scaled = tuple[list[int], int]  # a polynomial's terms, and what they are all over
STRIDE = 10  # the tries that the curve adds up at once
FINE = 1 << 256  # the scale of a rough variance


class RenewalSolver:
    def __init__(self, attrition: Attrition, tries: int | None) -> None:
        self._attrition, self._tries = attrition, tries
        points = attrition.points
        if isinstance(points, Worn):  # each target is its points, those left, and its weight
            self._targets = [(points.points, points.left, 1)]
        else:
            self._targets = [(total, total, weight) for total, weight in points.weights]
        self._most = self._targets[-1][1]  # no term from here up can matter
        by_left = {left: weight for _, left, weight in self._targets}
        # A weaker target is the strongest with a head start of damage. These are their weights.
        self._head_starts = [by_left.get(n, 0) for n in range(self._most, 0, -1)]
        # The weight of the targets that outlast each amount of damage, from none upwards.
        self._outlast = [*accumulate(self._head_starts)][::-1]
        self._gains, self._ways = sum_of(attrition.blow, tuple(attrition.attackers), self._most)
        self._one_less_gains = [self._ways - self._gains[0], *map(neg, self._gains[1:])]  # 1 - G
        self.can_succeed = self._gains[0] < self._ways
        self.reason = attrition.harmless
        self._least = next((n for n, weight in enumerate(self._gains) if weight), self._most)

    @property
    def bits(self) -> int:
        """The length of the fractions for one target that may outlast the tries, or else 0."""
        if len(self._targets) > 1 or not (self._tries and self.can_succeed):
            return 0
        return self._ways.bit_length() * self._tries * (self._least * self._tries < self._most)

    def results(self) -> dict[Outcome, Fraction]:
        below, scale = self._less_than()
        sums: dict[str, int] = defaultdict(int)  # by id, which is quicker to look up
        outcomes = {self._attrition.gone.id: self._attrition.gone}
        for points, left, ways in self._targets if below(self._most) else ():
            end, lost = left, points - left
            for mark, outcome in reversed(self._attrition.stages(points)):
                start = min(max(mark - lost, 0), end)
                if weight := below(end) - below(start):
                    sums[outcome.id] += weight * ways
                    outcomes.setdefault(outcome.id, outcome)
                end = start
        scale *= self._outlast[0]
        sums[self._attrition.gone.id] = scale - sum(sums.values())
        return {outcomes[name]: Fraction(weight, scale) for name, weight in sums.items()}

    def _less_than(self) -> tuple[Callable[[int], int], int]:
        """The weight of doing less than any amount in all the tries, and what that is over."""
        damage, scale = self._at_the_end
        return [0, *accumulate(damage + [0] * (self._most - len(damage)))].__getitem__, scale

    def curve(self) -> Iterator[Fraction]:
        """Each point pairs the damage of some whole strides with that of the tries since.

        Each list has one extra, last term: the weight of `_most` damage or more.
        """
        padding = [0] * (self._most - len(self._gains))
        since = [[*self._gains, *padding, self._ways - sum(self._gains)]]
        strides = [*self._head_starts, 0]
        while True:
            for n in range(STRIDE):
                if n == len(since):
                    since.append(self._add_rounded(since[-1], since[0]))
                standing = sum(map(mul, accumulate(since[n]), strides[-2::-1]))
                ways = sum(since[n]) * sum(strides)
                yield Fraction(ways - standing, ways)
                if not standing:
                    return
            strides = self._add_rounded(strides, since[-1])

    def _add_rounded(self, first: list[int], second: list[int]) -> list[int]:
        sums = multiply([rounded(first), rounded(second)], len(first) + len(second))
        return [*sums[: self._most], sum(sums[self._most :])]

    def moment(self, cost: Cost, power: int) -> Fraction | None:
        """Try n + 1 is made if the target stood after n. It adds 1 to n, and 2n + 1 to n²."""
        if not self.can_succeed:
            return None if self._tries is None else Fraction(self._tries**power)
        last, scale = self._at_the_end
        if not last and scale.bit_length() > MANY_BITS:
            return self._endless(1) if power == 1 else 2 * self._endless(2) - self._endless(1)
        if power == 1:
            return self._standing(self._before_the_end, scale)
        return self._square(self._before_the_end, last, scale)

    def rough_variance(self) -> Fraction:
        """For tries that vary in number: the same sums, rounded to a scale of few digits."""
        last = self._rough_end()
        visits = self._before(last, FINE)
        variance = self._square(visits, last, FINE) - self._standing(visits, FINE) ** 2
        return max(variance, Fraction(1, FINE))

    def _rough_end(self) -> list[int]:
        exact, scale = self._at_the_end
        return [term * FINE // scale for term in exact]

    def _square(self, visits: list[int], last: list[int], scale: int) -> Fraction:
        """The sum of (n + 1)G^n below N is that of G^n, less N times G^N, all over 1 - G."""
        rest = [a - (self._tries or 0) * b for a, b in zip_longest(visits, last, fillvalue=0)]
        return 2 * self._standing(self._divide(rest), scale) - self._standing(visits, scale)

    def _endless(self, power: int) -> Fraction:
        """`_standing` for 1 / (1 - G) or its square, where the tries cannot run out."""
        bottom = self._one_less_gains
        if power == 2:
            bottom = terms_at(range(min(2 * len(bottom) - 1, self._most)), bottom, bottom)
        weight, scale = last_of_quotient(self._outlast[::-1], bottom)
        return Fraction(weight * self._ways**power, scale * self._outlast[0])

    @cached_property
    def _at_the_end(self) -> Scaled:
        """G^N, by J. C. P. Miller's recurrence for the power of a series."""
        if not self.can_succeed:
            return [1], 1
        least = self._least
        if self._tries is None or least * self._tries >= self._most:
            # `_divide` needs a factor for each try that can do damage, and one for the variance.
            smallest = next((n for n, weight in enumerate(self._gains) if n and weight), self._most)
            return [], self._one_less_gains[0] ** ((self._most - 1) // smallest + 2)
        first, *others = self._gains[least:]
        terms = [first**self._tries]
        # Term n weighs the one k before it by ((N + 1)k - n) times the kth of the others.
        factors = [(self._tries + 1) * k * weight for k, weight in enumerate(others, 1)]
        for n in range(1, self._most - least * self._tries):
            factors = [*map(sub, factors, others)]
            terms.append(sum(map(mul, factors, reversed(terms))) // (n * first))
        return [0] * (least * self._tries) + terms, self._ways**self._tries

    @cached_property
    def _before_the_end(self) -> list[int]:
        return self._before(*self._at_the_end)

    def _before(self, last: list[int], scale: int) -> list[int]:
        """(1 - G^N) / (1 - G), from G^N and over its scale."""
        one = [scale] + [0] * (self._most - 1)
        return self._divide([a - b for a, b in zip_longest(one, last, fillvalue=0)])

    def _divide(self, terms: list[int]) -> list[int]:
        """Divide by 1 - G. Every division is exact at the scale of `_at_the_end`."""
        return quotient([term * self._ways for term in terms], self._one_less_gains)

    def _standing(self, terms: list[int], scale: int) -> Fraction:
        """Each amount of damage, weighed by the chance of outlasting it."""
        return Fraction(sum(map(mul, terms, self._outlast)), scale * self._outlast[0])
