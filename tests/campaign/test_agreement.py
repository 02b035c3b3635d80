"""A rule page's tool, play's forecast and play's dice all tell the same story."""

from math import sqrt
from statistics import mean, pstdev

import pytest

from doorrules import calc, systems
from doorrules.engine import Roller, Tone
from doorrules.kit.common import CHECKS
from doorrules.kit.pictures import picture
from doorrules.referee import house_notes
from doorrules.referee.party import STONE_TOOLS
from tests.support.sitting import Sitting, throws

pytestmark = pytest.mark.slow

RUNS = 40
SIGMAS = 4.5
# Checks are still rolled, but never interrupt. A forecast ends at the door, before any walk.
NO_MONSTERS = {"wander": "0", "every": "2", "pace": "0"}

# The sample party at a door (with the faces that roll its numbers), and the same as a tool's input.
ALIKE = [
    ("adnd", "stuck", [], "force", "force", {"state": "stuck", "strength": "17 15 11"}),
    ("adnd", "locked", [], "force", "force", {"state": "locked", "strength": "17 15 11"}),
    ("adnd", "locked", [], "pick", "pick", {"level": "3"}),
    ("bx", "stuck", [], "force", "force", {"strength": "17"}),
    ("bx", "locked", [], "pick", "pick", {"level": "3"}),
    ("dicey", "stuck", [], "force", "open", {"door": "stuck", "body": "4"}),
    ("dicey", "locked", [], "pick", "open", {"door": "locked", "reflex": "4"}),
    ("jarvis", "barred", [], "force", "force", {"state": "barred", "chance": "3"}),
    ("lakofka", "stuck", [4, 4, 4], "force", "force", {"door": "17", "strength": "17 15"}),
    ("lakofka", "closed", [4, 4, 4], "break", "bash", {"points": "17", "damage": "d8+1 d6+1"}),
    ("lakofka", "locked", [], "pick", "pick", {"level": "3"}),
    ("shadowdark", "stuck", [], "force", "force", {"bonus": "3"}),
    ("cairn", "stuck", [], "force", "force", {"score": "17"}),
    ("adnd2", "stuck", [], "force", "force", {"score": "10"}),
    ("own", "stuck", [], "force", "force", {"bonus": "3"}),
    ("pf2", "locked", [], "pick", "pick", {"lock": "simple", "bonus": "8", "spares": "1"}),
    ("srd35", "locked", [], "pick", "pick", {"dc": "20", "bonus": "9"}),
    ("srd5", "locked", [], "pick", "pick", {"dc": "15", "bonus": "5"}),
    ("wfrp", "locked", [1], "pick", "pick", {"rating": "20", "dex": "45"}),
]


def forecast_of(table, action):
    return next(each for each in table.forecasts.values() if each.action.id == action)


def seeded(table, seed):
    table.seed = seed * 1000
    return table


def test_every_rule_set_is_compared_with_its_tools():
    assert {case[0] for case in ALIKE} == set(systems.names())


@pytest.mark.parametrize(("system", "door", "faces", "action", "name", "texts"), ALIKE)
def test_a_tool_has_plays_odds_and_draws_the_door_as_play_leaves_it(
    system, door, faces, action, name, texts
):
    rule_set = systems.load(system)
    tool = rule_set.tool(name)
    texts = {key: text.split() for key, text in texts.items()}
    given = rule_set.given(tool, texts | ({"until-done": ["yes"]} if tool.retry else {}), {})
    page, play = tool.odds(given), forecast_of(Sitting(system, door, faces), action).odds
    assert (page.success, page.means) == (play.success, play.means)
    assert next(page.curve()) == next(play.curve())
    for seed in range(12):
        roll, table = Roller(seed).run(tool.procedure(given)), Sitting(system, door, faces)
        table.act(action, [face for throw in roll.dice for face in throw.faces])
        left = picture(table.door, table.referee.worn(table.scene))
        assert tool.picture(given, roll) == left


@pytest.mark.parametrize(
    ("system", "inputs", "material", "checks"),
    [("bx", {"turns": 6}, "stone", 3), ("adnd", {}, "wood", 3)],
)
def test_breaking_brings_the_checks_that_its_tool_gives(system, inputs, material, checks):
    table = Sitting(system, "locked", rulings={"wander": "0"}, material=material)
    table.campaign.party.numbers[STONE_TOOLS] = True
    assert calc(system, "break", **inputs).values["checks"] == checks
    assert forecast_of(table, "break").all_checks(table.referee, table.scene) == checks
    assert len(throws(table.act("break"), "Wandering")) == checks


def play_out(table, forecast):
    """The ticks and wandering checks that it took, or `None` if a step failed."""
    checks = 0
    for step in forecast.steps:
        entry = table.act(step.action.id, keep_trying=True)
        while entry.tone == "danger" and not table.door.passable:  # a hero was hurt
            checks += len(throws(entry, "Wandering"))
            entry = table.act(step.action.id, keep_trying=True)
        checks += len(throws(entry, "Wandering"))
        if entry.tone == Tone.BAD:
            return None
    assert table.door.passable
    return table.clock, checks


@pytest.mark.parametrize("door", ["stuck", "locked", "boarded"])
@pytest.mark.parametrize("system", systems.names())
def test_play_rolls_what_it_forecasts(monkeypatch, system, door):
    # Naming the house rules in each line of the log would replay every try four times over.
    monkeypatch.setattr(house_notes, "house_rules", lambda *_: [])
    first = Sitting(system, door, rulings=NO_MONSTERS)
    for forecast in (each for each in first.forecasts.values() if each.unaided):
        tables = (seeded(Sitting(system, door, rulings=NO_MONSTERS), n) for n in range(RUNS))
        done = [run for table in tables if (run := play_out(table, forecast))]
        chance = forecast.chance
        assert abs(len(done) - RUNS * chance) <= SIGMAS * sqrt(RUNS * chance * (1 - chance))
        if len(done) < RUNS // 4:
            continue
        ticks, checks = zip(*done, strict=True)
        expected = forecast.all_checks(first.referee, first.scene)
        if not any(any(step.odds.variances.values()) for step in forecast.steps):
            assert set(done) == {(forecast.ticks, expected)}, forecast.name
            continue
        error = SIGMAS / sqrt(len(done))
        assert abs(mean(ticks) - forecast.ticks) <= error * max(pstdev(ticks), 0.5), forecast.name
        # Routine checks are forecast as a rate, and these runs all start just after one.
        slack = 0.5 if CHECKS in forecast.steps[-1].action.procedure.costs else 1
        assert abs(mean(checks) - expected) <= error * pstdev(checks) + slack, forecast.name
