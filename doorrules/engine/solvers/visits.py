"""How often each state of a chain is visited, exactly.

Weights stay whole numbers over one shared scale. That is several times quicker than `Fraction`,
which reduces after every sum.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import lcm, prod

from doorrules.engine.solvers.chain import DONE, Chain

Weights = dict[int, int]
Paid = list[list[tuple[int, int, int]]]
Matrix = tuple[tuple[int, ...], ...]


def walk(chain: Chain, paid: Paid | None = None) -> Iterator[tuple[Weights, Weights, int]]:
    """Before each try, yield `live`, `owed` and the scale that both are over.

    `live` is the chance of being in each state. `owed` is that chance times the mean of `paid`
    spent on the way there.
    """
    live: Weights = {0: 1}
    owed: Weights = {}
    scale = 1
    while live:
        yield live, owed, scale
        growth = lcm(*{chain.out_of[state] for state in live})
        scale *= growth
        owed = _advance(chain, owed, growth)
        if paid:
            _add_payments(chain, paid, live, growth, owed)
        live = _advance(chain, live, growth)


def _advance(chain: Chain, weights: Weights, growth: int) -> Weights:
    after: Weights = defaultdict(int)
    for state, weight in weights.items():
        weight *= growth // chain.out_of[state]
        for target, ways in chain.onward[state]:
            after[target] += weight * ways
    return after


def _add_payments(chain: Chain, paid: Paid, visits: Weights, growth: int, owed: Weights) -> None:
    for state, weight in visits.items():
        weight *= growth // chain.out_of[state]
        for target, amount, ways in paid[state]:
            if target != DONE:
                owed[target] += weight * (amount * ways)


def within(chain: Chain, tries: int, paid: Paid | None = None) -> tuple[Weights, Weights, int]:
    """What `walk` yields, summed over the first `tries` tries."""
    visits: Weights = {}
    debts: Weights = {}
    scale = 1
    for _, (live, owed, now) in zip(range(tries), walk(chain, paid), strict=False):
        growth, scale = now // scale, now
        for sums, more in ((visits, live), (debts, owed)):
            for state in sums:
                sums[state] *= growth
            for state, weight in more.items():
                sums[state] = sums.get(state, 0) + weight
    return visits, debts, scale


def forever(
    chain: Chain, states: set[int], paid: Paid | None = None
) -> tuple[Weights, Weights, int]:
    """The same sums with no limit on tries, over `states`, from each of which the chain can end."""
    blocks = [[_Block(chain, block) for block in level] for level in _levels(chain, states)]
    # Every division below is exact at this scale.
    scale = prod(lcm(*{block.divisor for block in level}) for level in blocks)
    ordered = [block for level in blocks for block in level]
    visits = _settle(chain, ordered, {0: scale})
    if not paid:
        return visits, {}, scale
    growth = scale * lcm(*set(chain.out_of))
    payments: Weights = defaultdict(int)
    _add_payments(chain, paid, visits, growth, payments)
    visits = {state: weight * growth for state, weight in visits.items()}
    return visits, _settle(chain, ordered, payments), scale * growth


def _levels(chain: Chain, states: set[int]) -> Iterator[list[list[int]]]:
    """Blocks of states, each led into only from earlier levels or from within itself.

    A block is one state, except the last: it holds every longer cycle and all that follows one.
    """
    waiting = dict.fromkeys(states, 0)
    for state in states:
        for target, _ in chain.onward[state]:
            if target != state and target in waiting:
                waiting[target] += 1
    ready = [state for state, count in waiting.items() if not count]
    while ready:
        yield [[state] for state in ready]
        level, ready = ready, []
        for state in level:
            del waiting[state]
            for target, _ in chain.onward[state]:
                if target in waiting:
                    waiting[target] -= 1
                    if not waiting[target]:
                        ready.append(target)
    if waiting:
        yield [list(waiting)]


class _Block:
    """States solved together. Arrivals times `inverse`, over `divisor`, are visits per way."""

    def __init__(self, chain: Chain, states: list[int]) -> None:
        self.states = states
        rows = []
        for state in states:
            onward = dict(chain.onward[state])
            rows.append(tuple(chain.out_of[s] * (s == state) - onward.get(s, 0) for s in states))
        self.inverse, self.divisor = _invert(tuple(rows))


@cache
def _invert(matrix: Matrix) -> tuple[Matrix, int]:
    """Gauss-Jordan elimination. A chain that can end never gives a zero pivot."""
    size = len(matrix)
    rows = [
        [*map(Fraction, row), *(Fraction(i == j) for j in range(size))]
        for i, row in enumerate(matrix)
    ]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    divisor = lcm(*(value.denominator for row in rows for value in row[size:]))
    return tuple(tuple(int(value * divisor) for value in row[size:]) for row in rows), divisor


def _settle(chain: Chain, blocks: list[_Block], inflow: Weights) -> Weights:
    """Let `inflow` run through the chain, and total what passes through each state."""
    arrivals = defaultdict(int, inflow)
    visits = {}
    for block in blocks:
        entering = [arrivals[state] // block.divisor for state in block.states]
        for column, state in enumerate(block.states):
            share = sum(n * row[column] for n, row in zip(entering, block.inverse, strict=True))
            visits[state] = share * chain.out_of[state]
            for target, ways in chain.onward[state]:
                arrivals[target] += share * ways
    return visits
