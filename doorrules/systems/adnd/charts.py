"""The tables and odds grids on the rule set's page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from doorrules.dungeon.terms import Material
from doorrules.engine import Odds
from doorrules.families import adnd1
from doorrules.families.adnd1 import skills
from doorrules.families.adnd1.rulings import WANDERING
from doorrules.kit import attempts
from doorrules.kit.chart import Chart, Origin
from doorrules.kit.common import CHECKS, ROUNDS
from doorrules.kit.given import Given
from doorrules.systems.adnd import forcing, numbers, procedures
from doorrules.systems.adnd.forcing import Barrier, Forcing
from doorrules.systems.adnd.numbers import Opener, State
from doorrules.systems.adnd.rulings import BREAK, FORCING, Readings
from doorrules.words import amount

Rows = Iterator[Sequence[object]]


def bands() -> dict[Opener, str]:
    """Each chance on the Strength table, with the run of scores that have it."""
    found = {}
    for opener, run in groupby(adnd1.STRENGTH_TABLE, lambda row: Opener.of(row.lowest)):
        rows = list(run)
        low, high = rows[0].lowest, rows[-1].highest
        found[opener] = (
            replace(rows[0], highest=high).band if low.score == high.score else f"{low}–{high}"
        )
    return found


def doors() -> Iterator[tuple[str, Barrier]]:
    for material in Material:
        yield material.label, Barrier(material)
        for state in (State.STUCK, State.LOCKED, State.BARRED):
            yield f"{state.label} {material}", Barrier(material, frozenset({state}))


def materials(_: Given) -> Rows:
    chances = {
        Material.WOOD: "As usual",
        Material.STONE: f"−{numbers.STONE_STEPS}",
        Material.METAL: f"÷ {numbers.METAL_DIVISOR}, rounded down",
    }
    for material, chance in chances.items():
        ones = numbers.LOCK_ONES.get(material)
        yield (
            material.label,
            chance,
            f"{ones} dice show 1" if ones else f"Strength {numbers.MIGHTY} or magic",
        )


def strengths(_: Given) -> Rows:
    for row in adnd1.STRENGTH_TABLE:
        yield row.band, Opener.of(row.lowest), f"{row.gates_percent}%"


def first_try(size: int, given: Given) -> Rows:
    readings = Readings.of(given)
    teams = [[readings.ruled(opener)] * size for opener in bands()]
    for name, door in doors():
        yield (
            name,
            *(Odds(forcing.force(door, team, readings, Forcing())).success for team in teams),
        )


def price(given: Given) -> Rows:
    team = [Readings.of(given).ruled(numbers.USUAL_OPENER)] * numbers.OPENERS
    for name, door in doors():
        odds = Odds(forcing.force(door, team, Readings.of(given), Forcing()), None)
        rounds, checks = odds.mean(ROUNDS), odds.mean(CHECKS)
        if rounds is not None and checks is not None:
            yield name, amount(rounds), amount(checks)


def breaking(given: Given) -> Rows:
    for material in numbers.BREAK_TURNS:
        for name, sturdy in ((material.label, False), (f"Sturdy {material}", True)):
            work = procedures.breaking(material, sturdy, given[BREAK])
            monster = attempts.monster_chance(work.checks, WANDERING.comes(given))
            yield name, work.turns, work.checks, monster


def spikes(_: Given) -> Rows:
    for material in Material:
        yield material.label, *procedures.spikes_needed(material).values()


def races(_: Given) -> Rows:
    for race, hears in adnd1.HEARS.items():
        yield race.label, hears, skills.finding(race)


def thieves(_: Given) -> Rows:
    for level, picks in adnd1.THIEF_PICKS.items():
        yield level, f"{picks}%", f"{adnd1.THIEF_TRAPS[level]}%", f"{adnd1.THIEF_HEARS[level]}%"


def grid(name: str, title: str, size: int) -> Chart:
    columns = ("Door", *bands().values())
    rows = partial(first_try, size)
    return Chart(name, title, Origin.WORKED, columns, rows, across="Strength", rulings=FORCING)


LASTS = numbers.SPIKE_LASTS.span

CHARTS = (
    Chart(
        "materials",
        "What the door is made of",
        Origin.SOURCE,
        ("Door", "Chance", "If locked"),
        materials,
    ),
    Chart(
        "strength",
        "Strength against doors and gates",
        Origin.HOST,
        ("Strength", f"Doors, in {numbers.DIE}", "Gates"),
        strengths,
    ),
    grid("alone", "One opener’s chance in a round", 1),
    grid("team", f"The chance in a round for {numbers.OPENERS} equal openers", numbers.OPENERS),
    Chart(
        "price",
        "What forcing costs, on average",
        Origin.WORKED,
        ("Door", "Rounds", "Wandering checks"),
        price,
        note=f"For {numbers.OPENERS} openers, each with {numbers.USUAL_OPENER} in {numbers.DIE} or "
        "your house rule’s chance. "
        "Doors that they can never force are left out.",
        rulings=FORCING,
    ),
    Chart(
        "breaking",
        "What breaking costs",
        Origin.WORKED,
        ("Door", "Turns", "Checks", "A monster"),
        breaking,
        note=f"The last column uses the host game’s {numbers.WANDERING} for each check, or your "
        "house rule.",
        rulings=(BREAK, WANDERING.chance),
    ),
    Chart(
        "spikes",
        "Spikes needed",
        Origin.SOURCE,
        ("Door", f"For {LASTS} rounds", f"For {LASTS} turns"),
        spikes,
    ),
    Chart(
        "races",
        "Listening and searching by race",
        Origin.HOST,
        ("Race", "Hears", "Secret doors"),
        races,
    ),
    Chart(
        "thieves", "A thief’s chances", Origin.HOST, ("Level", "Locks", "Traps", "Hears"), thieves
    ),
)
