from collections import defaultdict
from fractions import Fraction as F
from itertools import islice, product
from math import sqrt

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doorrules.engine import Check, Dice, Failed, Odds, Outcome, Procedure, Roller, Worn
from doorrules.engine.solvers.halves import HalvedSolver, solver_for
from doorrules.kit.advantage import with_advantage
from doorrules.kit.attempts import attempt, wear_down
from doorrules.kit.common import CHECKS, HOLDS, OPENS, ROUNDS, STANDS

D3 = Dice((3,))
STATES = 4

# For each state and each face of a d3: where it leads (None to finish), and the checks it costs.
graphs = st.lists(
    st.tuples(*[st.tuples(st.none() | st.integers(0, STATES - 1), st.integers(0, 2))] * 3),
    min_size=STATES,
    max_size=STATES,
)


def walking(graph):
    def step(chance, state):
        target, checks = graph[state][chance.roll(D3, "Way") - 1]
        chance.spend(CHECKS, checks)
        return OPENS if target is None else Failed(target, HOLDS)

    return Procedure(step, 0, (OPENS, HOLDS), (CHECKS,))


@given(graphs, st.integers(1, 4))
def test_a_few_tries_match_every_sequence_of_faces(graph, tries):
    rolls = [
        Roller(0, faces).run(walking(graph), tries) for faces in product((1, 2, 3), repeat=tries)
    ]
    checks = [roll.spent["checks"] for roll in rolls]
    mean = F(sum(checks), len(rolls))
    odds = Odds(walking(graph), tries)
    assert odds.success == F(sum(roll.outcome == "opens" for roll in rolls), len(rolls))
    assert sum(odds.outcomes.values()) == 1
    assert odds.mean(CHECKS) == mean
    assert odds.variance(CHECKS) == F(sum(n * n for n in checks), len(rolls)) - mean**2
    won = [roll.spent["checks"] for roll in rolls if roll.outcome == "opens"]
    assert odds.mean_of_success(CHECKS) == (F(sum(won), len(won)) if won else None)


@given(graphs)
def test_until_done_is_the_limit_of_a_plain_walk(graph):
    live, opened, first, second = {0: (1.0, 0.0, 0.0)}, 0.0, 0.0, 0.0
    for _ in range(4000):
        after = defaultdict(lambda: (0.0, 0.0, 0.0))
        for state, (p, m1, m2) in live.items():
            for target, n in graph[state]:
                moved = (p / 3, (m1 + n * p) / 3, (m2 + 2 * n * m1 + n * n * p) / 3)
                after[target] = tuple(map(sum, zip(after[target], moved, strict=True)))
        done = after.pop(None, (0, 0, 0))
        opened, first, second, live = opened + done[0], first + done[1], second + done[2], after
    odds = Odds(walking(graph), None)
    assert float(odds.success) == pytest.approx(opened)
    assert float(odds.mean_of_success(CHECKS) or 0) == pytest.approx(opened and first / opened)
    assert sum(odds.outcomes.values()) == 1
    if odds.success == 1:
        assert float(odds.mean(CHECKS)) == pytest.approx(first)
        assert float(odds.variance(CHECKS)) == pytest.approx(second - first**2, abs=1e-6)
    else:
        assert odds.means == odds.variances == {"checks": None}


def test_a_geometric_wait():
    odds = Odds(attempt(lambda chance: chance.check(Check(30, 100), "Push")), None)
    assert (odds.mean(ROUNDS), odds.variance(ROUNDS)) == (F(10, 3), F(7, 10) / F(3, 10) ** 2)
    assert list(islice(odds.curve(), 3)) == [F(3, 10), F(51, 100), F(657, 1000)]


def blow(chance, damage):
    return max(chance.roll(damage, "Blow"), 0)


def halfway(points):
    return (0, STANDS), (-(-points // 2), Outcome("half", "Half"))


damages = st.builds(Dice, st.lists(st.integers(2, 6), max_size=2).map(tuple), st.integers(-4, 3))
points = st.sampled_from([Dice.fixed(1), Dice.fixed(17), Dice.of("2d6"), Worn(12, 5)])


@given(points, st.lists(damages, min_size=1, max_size=3), st.sampled_from([1, 2, 7, 25, None]))
def test_the_shortcut_for_attrition_matches_the_general_solver(points, attackers, tries):
    assert_same_as_general(wear_down(points, blow, attackers, stages=halfway), tries)


def seldom(chance, damage):
    """A hit is so rare that the fractions grow long."""
    return blow(chance, damage) if chance.reach(Dice.of("30d100"), 1700, "Hit") else 0


@settings(max_examples=25)
@given(points, damages, st.sampled_from([3, 25, None]))
def test_so_do_its_shortcuts_for_long_fractions(points, damage, tries):
    assert_same_as_general(wear_down(points, seldom, [damage, D3], stages=halfway), tries)


@pytest.mark.parametrize("points", [Dice.fixed(1), Dice.fixed(19), Worn(30, 22)])
@pytest.mark.parametrize("tries", [24, 25])
def test_and_so_do_tries_taken_in_two_halves(points, tries):
    procedure = wear_down(points, seldom, [Dice.of("2d6-3"), D3], stages=halfway)
    assert isinstance(solver_for(procedure.attrition, tries), HalvedSolver)
    assert_same_as_general(procedure, tries)


def test_halves_allow_for_damage_that_every_try_does():
    def at_least_one(chance, damage):
        return 1 + seldom(chance, damage)

    procedure = wear_down(Dice.fixed(30), at_least_one, [D3], stages=halfway)
    assert isinstance(solver_for(procedure.attrition, 27), HalvedSolver)
    assert_same_as_general(procedure, 27)


def assert_same_as_general(procedure, tries):
    general = Procedure(procedure.step, procedure.start, procedure.outcomes, procedure.costs)
    quick, plain = Odds(procedure, tries), Odds(general, tries)
    assert next(quick.curve()) == next(plain.curve())
    for rough, exact in zip(islice(quick.curve(), 23), islice(plain.curve(), 23), strict=True):
        assert abs(rough - exact) < 1e-12
        assert (rough == 0, rough == 1) == (exact == 0, exact == 1)
    assert (quick.outcomes, quick.means) == (plain.outcomes, plain.means)
    assert quick.variances == plain.variances
    variance = plain.variance(ROUNDS)
    expected = None if variance is None else pytest.approx(sqrt(variance), rel=1e-12, abs=1e-30)
    assert quick.deviation(ROUNDS) == plain.deviation(ROUNDS) == expected
    assert bool(quick.deviation(ROUNDS)) == bool(variance)


def test_a_deviation_is_never_rounded_to_nothing():
    """It takes a second round only if every die shows 1."""
    assert (
        0
        < Odds(wear_down(Dice.fixed(101), blow, [Dice.of("100d100")]), 2).deviation(ROUNDS)
        < 1e-30
    )


def aided(chance, target):
    helped = chance.aside().check(Check(1, 3), "Help")
    return chance.reach(D3 + helped, target, "Push") + chance.reach(D3, target, "Pull")


@given(st.integers(1, 4), st.sampled_from([None, True, False]), st.sampled_from([1, 3, None]))
def test_rolls_taken_as_one_have_the_odds_and_dice_that_they_have_apart(target, better, tries):
    def counting(roll):
        def step(chance, count):
            chance.spend(ROUNDS)
            count += roll(chance, target - count % 2)
            return OPENS if count > 2 else Failed(count, HOLDS)

        procedure = Procedure(step, 0, (OPENS, HOLDS), (ROUNDS,))
        return procedure if better is None else with_advantage(procedure, better)

    both = counting(aided), counting(lambda chance, target: chance.as_one(aided, target))
    apart, as_one = (Odds(procedure, tries) for procedure in both)
    assert (as_one.outcomes, as_one.means) == (apart.outcomes, apart.means)
    assert as_one.variances == apart.variances
    first, second = ([throw.faces for throw in Roller(1).run(each, 3).dice] for each in both)
    assert first == second


def test_a_long_curve_keeps_the_smallest_chances():
    """Each try has one way in 100⁴ to do a point, so the door can first fall on the 30th."""
    rare = Odds(wear_down(Dice.fixed(30), blow, [Dice.of("4d100-399")]), None)
    assert [chance > 0 for chance in islice(rare.curve(), 31)] == [False] * 29 + [True] * 2
    sure = Odds(wear_down(Dice.fixed(30), blow, [Dice.of("4d100-3")]), None)
    assert [chance == 1 for chance in sure.curve()] == [False] * 29 + [True]


@pytest.mark.parametrize("attackers", [1, 3, 6])
def test_attrition_matches_icepool(attackers):
    damage = attackers @ (icepool.d8 + 1)

    def hit(left):
        return (left - damage).clip(0, None)

    procedure = wear_down(Dice.fixed(70), blow, [Dice.of("d8+1")] * attackers)
    assert Odds(procedure, None).mean(ROUNDS) == icepool.Die([70]).mean_time_to_absorb(hit)
    tries = 12 // attackers
    assert Odds(procedure, tries).success == icepool.map(hit, 70, repeat=tries).probability(0)
