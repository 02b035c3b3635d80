"""Each rule set's crib."""

import pytest

from doorrules import systems
from doorrules.catalogue import referee_of
from doorrules.kit.encounters import THE_GMS_CALL
from doorrules.kit.topics import Table, Topic
from doorrules.views import crib, crib_lines
from tests.support.sitting import Sitting
from tests.systems.test_house_rules import ask

OTHER_VALUES = {
    "naturals": "yes",
    "light": "real-time",
    "pick-time": "7",
    "traps-time": "7",
    **dict.fromkeys(("pick-dice", "traps-dice", "listen-dice", "search-dice"), "d100"),
    **dict.fromkeys(("round-name", "turn-name", "forcing-name", "skill-name"), "beat"),
    "dice": "3d6",
    "under": "yes",
    "known": "7",
    "square": "7",
}


@pytest.mark.parametrize("system", systems.names())
def test_it_has_each_topic_and_its_links_land(site, system):
    html = (site / "rules" / system / "index.html").read_text("utf-8")
    lines = crib_lines.lines(system, {})
    lacking = [Topic.ENCOUNTERS] if referee_of(system).encounters is THE_GMS_CALL else []
    assert [line.topic for line in lines] == [topic for topic in Topic if topic not in lacking]
    assert html.count("data-crib") == 1
    rules = systems.load(system).house_rules
    assert [rule.id for rule in rules if f'name="{system}/{rule.id}"' not in html] == []
    assert html.index("data-crib") < html.index("data-tool=")
    assert [a for line in lines for a in line.anchors.split() if f'id="{a}"' not in html] == []


@pytest.mark.parametrize("rule_set", systems.load_all(), ids=lambda rule_set: rule_set.id)
def test_every_house_rule_shows_and_marks_each_line_that_it_changes(rule_set):
    usual = crib_lines.lines(rule_set.id, {})
    for rule in rule_set.house_rules:
        chosen = {rule.id: OTHER_VALUES.get(rule.id, "5")}
        if rule.default.value == chosen[rule.id] == "real-time":
            chosen = {rule.id: "game-time"}
        lines = crib_lines.lines(rule_set.id, chosen)
        changed = [line for line, was in zip(lines, usual, strict=True) if line != was]
        assert {crib.mark(line, chosen) for line in changed} == {"House rule"}, rule.id


@pytest.mark.parametrize(
    ("system", "topic", "number", "mark"),
    [
        ("bx", Topic.STUCK_DOORS, "1–5 in 6", ""),
        ("bx", Topic.BREAKING, "2 turns", "Ours"),
        ("adnd", Topic.LISTENING, "2 in 20", ""),
        ("lakofka", Topic.BARS, "Door’s strength +1–4", ""),
        ("jarvis", Topic.BARS, "×3 as hard", ""),
        ("dicey", Topic.LOCKS, "3 successes", ""),
        ("srd5", Topic.STUCK_DOORS, "DC 15", "Ours"),
        ("srd35", Topic.BARS, "DC 25", ""),
    ],
)
def test_a_line_has_the_books_number(system, topic, number, mark):
    (line,) = (line for line in crib_lines.lines(system, {}) if line.topic is topic)
    assert (line.number, crib.mark(line, {})) == (number, mark)


@pytest.mark.parametrize("edition", ["5.1", "5.2", "2024"])
def test_the_edition_of_a_game_is_not_marked_as_the_gms_ruling(edition):
    chosen = {"edition": edition}
    rows = crib.rows(systems.load("srd5"), crib_lines.lines("srd5", chosen), chosen)
    assert {row.mark for row in rows} == {"", "Ours"}


def line_on(system, topic, **chosen):
    return next(line for line in crib_lines.lines(system, chosen) if line.topic == topic)


@pytest.mark.parametrize(
    ("system", "topic", "chosen", "case", "cells"),
    [
        ("bx", "stuck-doors", {}, "13–15", ["3"]),
        ("bx", "locks", {}, "6", ["45"]),
        ("bx", "breaking", {"break": "3"}, "Stone", ["9"]),
        ("bx", "encounters", {}, "12", ["friendly"]),
        ("adnd", "stuck-doors", {}, "16–18/50", ["3"]),
        ("adnd", "stuck-doors", {}, "18/51–99", ["4"]),
        ("adnd", "spikes", {}, "Metal", ["3", "6"]),
        ("adnd2", "stuck-doors", {}, "17", ["10"]),
        ("adnd2", "bars", {}, "18/00", ["6"]),
        ("lakofka", "stuck-doors", {}, "2 less", ["30%"]),
        ("lakofka", "stuck-doors", {}, "3+ less", ["never"]),
        ("jarvis", "bars", {"bar": "4"}, "Barred", ["4"]),
        ("dicey", "locks", {}, "Magic", ["4", "Mind"]),
        ("wfrp", "locks", {}, "Gate", ["40–70"]),
        ("wfrp", "listening", {"listen": "-10"}, "Soft", ["20%"]),
        ("pf2", "locks", {}, "Good", ["30", "5"]),
        ("pf2", "breaking", {"broken": "destroyed"}, "Iron", ["18", "72"]),
        ("srd35", "stuck-doors", {}, "Strong", ["23", "25"]),
        ("srd5", "breaking", {"edition": "2024"}, "Stone", ["17", "40"]),
        ("srd5", "stuck-doors", {"force": "12"}, "Strong", ["17"]),
        ("shadowdark", "stuck-doors", {}, "Hard", ["15"]),
        ("cairn", "bars", {}, "Stone", ["−6"]),
        ("own", "bars", {}, "Metal", ["+9"]),
    ],
)
def test_a_table_has_the_numbers_in_force(system, topic, chosen, case, cells):
    cases, *rows = line_on(system, topic, **chosen).table.rows
    assert [row[cases.index(case)] for row in rows] == cells


def test_one_chance_for_everyone_leaves_no_table_by_strength():
    assert line_on("bx", "stuck-doors", force="2").table is None
    assert line_on("adnd", "stuck-doors", force="2").table is None


def test_a_table_refuses_a_row_of_the_wrong_length():
    with pytest.raises(ValueError, match="a cell for each"):
        Table.of("Lock", "DC", {"Poor": 15, "Good": 30}).and_row("Successes", [2])


def test_an_encounter_gives_its_distance_as_dice():
    assert "(d6+4) × 10 feet, or d3 × 10 feet after surprise" in line_on("adnd", "encounters").text
    assert "close on 1, near on 2–4 or far on 5–6" in line_on("shadowdark", "encounters").text


def test_a_house_rule_that_cannot_be_read_says_why_and_the_rest_stand():
    slots = ask("chart", "wfrp/crib", [], spikes="lots", listen=" −10")["slots"]
    assert "“lots” will not do" in slots["problem-spikes"]
    assert "a whole number from 1 to 12" in slots["problem-spikes"]
    assert slots["problem-listen"] == ""
    assert "<b>4 spikes</b>" in slots["chart"]
    assert "<b>50%</b>" in slots["chart"]


def test_a_page_redraws_it_under_the_rulings_in_force():
    html = ask("chart", "bx/crib", [], force="2", retry="turn")["slots"]["chart"]
    assert "<b>2 in 6</b> <i>1 turn</i>" in html


@pytest.mark.parametrize(
    ("system", "door", "action", "topic"),
    [
        ("dicey", "locked", "pick", Topic.LOCKS),
        ("jarvis", "stuck", "find-trap", Topic.TRAPS),
        ("jarvis", "stuck", "listen", Topic.LISTENING),
        ("jarvis", "boarded", "boards", Topic.BARS),
        ("wfrp", "stuck", "force", Topic.STUCK_DOORS),
        ("bx", "closed", "open", None),
    ],
)
def test_a_result_has_its_line(system, door, action, topic):
    entry = Sitting(system, door).act(action)
    assert crib.topic_of(crib_lines.lines(system, {}), entry.deed, entry.rule) is topic


def test_a_link_carries_what_differs_from_this_device():
    bx, chosen = systems.load("bx"), {"listen": "3"}
    lent = crib.lent(bx, chosen, {"retry": "once"})
    link = "bx/?tool=listen&ruling=retry=round&ruling=listen=3#listen"
    assert crib.link(bx, "listen", "bx/", lent) == link
    assert crib.link(bx, "listen", "bx/", crib.lent(bx, chosen, chosen)) == "bx/#listen"
