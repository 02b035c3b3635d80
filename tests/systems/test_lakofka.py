from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from functools import partial
from itertools import product

import icepool
import pytest
from icepool import d

import doorrules
from doorrules.engine import Dice, Odds, Roller
from doorrules.kit.given import Given
from doorrules.systems.lakofka import RULE_SET, procedures
from doorrules.systems.lakofka.doors import Build
from doorrules.systems.lakofka.rulings import Weakest

odds = partial(doorrules.odds, "lakofka")
roll = partial(doorrules.roll, "lakofka")
calc = partial(doorrules.calc, "lakofka")

VAULT = ["latch=2", "bolt=5", "padlock=9", "wizard-lock"]


def opens(**inputs):
    return odds("force", **inputs).outcomes["opens"]


def strengths(**inputs):
    return {int(total): chance for total, chance in odds("door", **inputs).outcomes.items()}


def chances(die):
    return {total: F(ways, die.denominator()) for total, ways in die.items()}


def rows(name, **chosen):
    chart = RULE_SET.chart(name)
    return [tuple(row) for row in chart.rows(Given(rulings=chart.rulings, chosen=chosen))]


def test_the_chance_falls_with_the_doors_lead():
    found = [opens(door=door, strength=14) for door in range(13, 19)]
    assert found == [1, F(17, 20), F(13, 20), F(3, 10), 0, 0]


@pytest.mark.parametrize(("door", "needs"), [(13, 100), (14, 85), (15, 65), (16, 30), (17, 0)])
def test_every_face_of_a_push(door, needs):
    found = [roll("force", door=door, strength=14, faces=[n]).outcome for n in range(1, 101)]
    assert found == ["opens"] * needs + ["holds"] * (100 - needs)


def test_eleven_against_thirteen():
    assert opens(door=13, strength=11) == F(3, 10)
    assert opens(door=13, strength=11, tries=3) == F(657, 1000)
    assert odds("force", door=13, strength=11, until_done=True).means == {"rounds": F(10, 3)}


@pytest.mark.parametrize(("reading", "chance"), [("house-5", F(1, 20)), ("house-10", F(1, 10))])
def test_house_chances_at_a_lead_of_three(reading, chance):
    assert opens(door=17, strength=14, rulings={"lead": reading}) == chance
    assert opens(door=18, strength=14, rulings={"lead": reading}) == 0


@pytest.mark.parametrize(
    ("pushers", "door", "team", "chance"),
    [
        ([17, 16], 19, 20, 1),
        ([15, 17], 19, 19, F(17, 20)),
        ([17, 14], 19, 18, F(13, 20)),
        ([17, 3], 19, 18, F(13, 20)),
        ([16, 16], 19, 19, F(17, 20)),
        ([17, 16, 15], 23, 22, F(13, 20)),
        (["18/00"], 19, 18, F(13, 20)),
        (["18/91", 18], 21, 21, F(17, 20)),
        ([25], 27, 25, F(3, 10)),
    ],
)
def test_teams(pushers, door, team, chance):
    found = roll("force", door=door, strength=pushers)
    assert found.notes == [f"Strength {team} against a door of {door}."]
    assert opens(door=door, strength=pushers) == chance


def test_an_equal_helper_may_add_four():
    assert opens(door=19, strength=[16, 16], rulings={"equal": "series"}) == 1


@pytest.mark.parametrize(
    ("door", "die"),
    {
        "hut": 2 @ d(4) + 2,
        "shop": 3 @ d(4),
        "temple": d(6) + 7,
        "castle": d(6) + 8,
        "dungeon": 3 @ d(4) + 5,
        "warped": d(8) + 9,
        "rotten": d(8) + 2,
        "treasure": d(8) + 11,
    }.items(),
)
def test_every_door(door, die):
    assert strengths(door=door) == chances(die)


@pytest.mark.parametrize(
    ("securing", "die"),
    {
        "wooden-bar": d(4),
        "double-bar": 2 @ d(4) + 1,
        "iron-bar": d(6) + 2,
        "latch": d(4),
        "padlock": d(8) + 2,
        "bolt": d(6) + 1,
        "bolt-and-lock": 2 @ d(4) + 1,
        "hold-portal": icepool.Die([12]),
        "Wizard Lock": icepool.Die([12]),
        "bolt = 5": icepool.Die([5]),
        "own=d6": d(6),
    }.items(),
)
def test_every_securing(securing, die):
    assert strengths(door=10, securing=securing) == chances(die + 10)


def test_the_misprinted_doors():
    assert opens(door="temple", strength=10) == F(19, 30)
    assert opens(door="temple", strength=10, rulings={"temple": "printed"}) == 1
    assert opens(door="castle", strength=12) == F(4, 5)
    assert opens(door="castle", strength=12, rulings={"castle": "range"}) == F(239, 320)


def test_a_door_is_rolled_once():
    assert opens(door="dungeon", strength=12) == F(41, 64)
    found = odds("force", door="dungeon", strength=12, until_done=True)
    assert (found.outcomes["holds"], found.means["rounds"]) == (F(5, 32), None)
    tried = roll("force", door="warped", strength=12, tries=3, faces=[4, 66, 99, 65])
    assert (tried.outcome, tried.spent, len(tried.dice)) == ("opens", {"rounds": 3}, 4)


def test_a_push_resumes_from_the_rolled_door():
    door = roll("force", door="warped", strength=12, faces=[4, 66]).state
    unrolled = procedures.force(Build(Dice.of("d8+9")), 12, Weakest.ROLLED, None)
    assert Odds(replace(unrolled, start=door)).success == F(13, 20)


def test_the_barred_and_bolted_treasure_room():
    door = {"door": 19, "securing": ["wooden-bar", "bolt"]}
    found = strengths(**door)
    assert (min(found), max(found), found[28]) == (22, 30, F(1, 8))
    assert sum(total * chance for total, chance in found.items()) == 26
    hopeless = odds("force", **door, strength=[17, 15])
    assert (hopeless.outcomes["opens"], hopeless.means["rounds"]) == (0, 1)
    assert "door of 22 or more" in hopeless.impossible
    assert "take 20" in hopeless.impossible


def test_knock_takes_the_two_weakest():
    assert [strengths(door=15, securing=VAULT, knocks=n) for n in range(4)] == [
        {43: 1},
        {36: 1},
        {15: 1},
        {15: 1},
    ]
    assert opens(door=15, securing=VAULT, knocks=2, strength=15) == F(17, 20)
    found = calc("vault", door=15, securing=VAULT, extra=10).values
    assert {name: n for name, n in found.items() if name.startswith(("strength", "points"))} == {
        "strength": 43,
        "points": 53,
        "strength_after_1": 36,
        "points_after_1": 46,
        "strength_after_2": 15,
        "points_after_2": 15,
    }


@pytest.mark.parametrize("knocks", range(5))
@pytest.mark.parametrize("reading", ["rolled", "kind", "stuck", "halves"])
def test_knock_against_brute_force(reading, knocks):
    double = [a + b + 1 for a, b in product(range(1, 5), repeat=2)]
    totals = Counter()
    for door, padlock, bar, latch, bolt in product(
        range(3, 11), range(3, 11), double, range(1, 5), range(2, 8)
    ):
        values = [latch, bolt, bar, padlock, 12]  # by their averages
        if reading == "halves":
            values[2:3] = bar // 2, (bar + 1) // 2
        if reading == "stuck":
            values, door = [*values, door], 0
        totals[door + sum((values if reading == "kind" else sorted(values))[2 * knocks :])] += 1
    securings = ["padlock", "wizard-lock", "double-bar", "latch", "bolt"]
    found = strengths(door="rotten", securing=securings, knocks=knocks, rulings={"knock": reading})
    assert found == {total: F(ways, totals.total()) for total, ways in totals.items()}


def test_nine_securings_against_icepool():
    kept = d(8).map(lambda face: face + 2).highest(9, 5) + d(8) + 11
    assert strengths(door="treasure", securing=["padlock"] * 9, knocks=2) == chances(kept)


def test_a_spell_goes_last_in_a_tie_and_its_points_go_with_it():
    tie = calc("vault", door=10, securing=["wizard-lock", "own=12", "latch=1"]).values
    assert tie["points_after_1"] == "27–42"
    beaten = calc("vault", door=10, securing=["wizard-lock", "own=13", "latch=1"]).values
    assert beaten["points_after_1"] == 23


def test_points():
    metal = {"door": 19, "securing": ["iron-bar=6", "wizard-lock"], "material": "metal"}
    assert calc("vault", **metal).values["strength"] == 37
    found = [calc("vault", **metal, extra=extra).values["points"] for extra in (5, 20, None)]
    assert found == [42, 57, "42–57"]
    assert "42–57" in roll("door", **metal).notes[-1]
    assert calc("vault", door=28, extra=20).values["points"] == 28
    assert calc("vault", door=28, material="stone", extra=20).values["points"] == 48


def test_fifty_warns_and_does_not_block():
    assert [bool(calc("vault", door=n).figures[0].warning) for n in (49, 50)] == [False, True]
    assert [len(roll("door", door=n).notes) for n in (49, 50)] == [1, 2]


def test_large_is_over_thirty_square_feet():
    assert [calc("vault", size=size).values["large"] for size in ("5x6", "4 × 8")] == [False, True]


def test_bashing_twenty_eight_points():
    bash = partial(odds, "bash", points=28, damage="d8+1")
    assert bash(tries=3).outcomes["broken"] == 0
    assert bash(tries=4).outcomes["broken"] == F(491, 4096)
    assert bash(until_done=True).means["rounds"] == F(1535737082147, 274877906944)


def test_rolled_points_and_blows_that_never_heal_against_icepool():
    damage = 3 @ ((d(4) - 2).clip(0, None) + d(6))
    found = odds("bash", points="3d4+5", damage=["d4-2", "d6"], tries=3)
    assert found.outcomes["broken"] == chances(damage >= 3 @ d(4) + 5)[True]


@pytest.mark.parametrize(
    ("inputs", "blows"),
    [
        ({"weapon": "battle-axe", "strength": 16}, ["d8+1"]),
        ({"weapon": "long-sword", "strength": "18/00"}, ["d8+6"]),
        ({"weapon": "two-handed-sword", "strength": "18/76", "large": True}, ["3d6+4"]),
        ({"weapon": ["club", "halberd"], "strength": [3, 18]}, ["d6-1", "d10+2"]),
        ({"weapon": "club", "strength": "", "damage": "d4"}, ["d4", "d6"]),
    ],
)
def test_weapons_and_strength(inputs, blows):
    assert [str(throw.dice) for throw in roll("bash", points=200, **inputs).dice] == blows


def test_bashing_resumes_and_remembers_the_rolled_points():
    door = roll("bash", points="d8+11", damage="d6", tries=2, faces=[3, 6, 5]).state
    assert (door.points, door.left) == (14, 3)
    assert Roller(faces=[3]).run(procedures.bash(door, [Dice.of("d6")])).outcome == "broken"


def test_long_bashes_are_allowed():
    assert odds("bash", points=200, damage=["d12"] * 8, tries=200).outcomes["broken"] == 1
    assert odds("bash", points=200, damage=["d6-1"] * 8, until_done=True).outcomes["broken"] == 1


def test_harmless_blows_are_impossible():
    found = odds("bash", damage="d4-4", until_done=True)
    assert (found.outcomes["stands"], found.means["rounds"]) == (1, None)
    assert found.impossible


def test_wards():
    assert calc("wards", area=2500, wards=8, cap=3).values == {
        "density": F(16, 5),
        "allowed": 7,
        "excess": 1,
    }
    assert "excess" not in calc("wards", cap="").values


@pytest.mark.parametrize(
    ("gems", "link", "feet"),
    [
        ([20_000, 30_000], "limited-wish", 2000),
        (["30,000 gp", 20_000], "wish", F(20_000, 3)),
        ([10_000] + [100_000] * 5, "wish", F(10_000, 3)),
    ],
)
def test_range(gems, link, feet):
    assert calc("teleporter", gem=gems, link=link).values["range_feet"] == feet


@pytest.mark.parametrize(
    ("gems", "uses", "reset"),
    [
        ((10_000, 19_999), "7 a week", "1 hour"),
        ((20_000, 49_000, 49_500), "10 a week", "2 turns"),
        ((50_000, 99_500), "7 a week", "2 turns"),
        ((100_000,), "12 a day", "1 turn"),
    ],
)
def test_uses_go_by_the_cheapest_gem(gems, uses, reset):
    for gem in gems:
        found = calc("teleporter", gem=[200_000, gem])
        assert (found.values["uses"], found.values["reset"]) == (uses, reset)
        assert any(figure.warning for figure in found.figures) == (50_000 in gems)


def test_the_suspect_band_may_be_daily():
    found = calc("teleporter", gem=[50_000] * 2, rulings={"uses": "day"})
    assert (found.values["uses"], found.figures[1].warning) == ("7 a day", "")


def test_one_gem_is_not_enough():
    assert "second gem" in calc("teleporter", gem=20_000).figures[0].warning


def test_spells():
    assert calc("teleporter").values["spells"] == (
        "Enchant an Item, Teleport, Magic Mouth and Permanency on each gem, then one Limited Wish"
    )
    assert "ESP, Know A" in calc("teleporter", thought=True, only="alignment").values["spells"]
    assert "Locate Object" in calc("teleporter", only="class").values["spells"]


def test_every_face_of_an_arrival():
    found = [roll("arrival", faces=[face]).outcome for face in range(1, 101)]
    assert found == ["high"] * 4 + ["on-target"] * 94 + ["low"] * 2
    assert odds("arrival", tries=10).outcomes["on-target"] == F(94, 100) ** 10


@pytest.mark.parametrize(("wish", "faces"), [(False, (50, 30, 15, 5)), (True, (5, 30, 15, 50))])
def test_every_face_of_tampering(wish, faces):
    counts = dict(zip(("explodes", "teleports", "unlisted", "harmless"), faces, strict=True))
    found = [roll("tamper", wish=wish, faces=[face]).outcome for face in range(1, 101)]
    assert found == list(Counter(counts).elements())
    assert odds("tamper", wish=wish).outcomes == {name: F(n, 100) for name, n in counts.items()}


def test_the_missing_row():
    assert odds("tamper", until_done=True).outcomes["explodes"] == F(50, 85)
    assert roll("tamper", tries=2, faces=[81, 96]).outcome == "harmless"
    assert odds("tamper", rulings={"missing": "harmless"}).outcomes["harmless"] == F(1, 5)
    assert odds("tamper", rulings={"missing": "teleports"}).outcomes["teleports"] == F(9, 20)


def test_blast_and_stun():
    found = odds("tamper", gem=25_000)
    assert found.means == {"damage": F(5, 2), "stun": F(3, 2)}
    assert found.means["damage"] / found.outcomes["explodes"] == 5
    assert "1,250 gp" in roll("tamper", gem=25_000, faces=[1]).notes[0]
    sent = roll("tamper", others=5, faces=[51, 5, 4, 3])
    assert sent.notes == ["They land at number 5 of the 5 other gems, stunned for 7 rounds."]


def test_grids():
    assert (13, 0, 0, F(13, 20), 1, 1, 1, 1) in rows("grid")
    assert rows("first-try")[4][:4:3] == ("Dungeon", F(41, 64))
    assert rows("leads", lead="house-5")[-2][1] == F(1, 20)
    assert rows("rounds")[-1][1] == "1"  # 3d6+6 nearly always does 10


@pytest.mark.parametrize(
    ("tool", "name", "inputs"),
    [
        *(("force", "door", {"door": text}) for text in ("barn", 0, 101, "")),
        *(("force", "strength", {"strength": text}) for text in (2, 26, 40, "17/50", "")),
        *(
            ("force", "securing", {"securing": text})
            for text in ("own", "rope", "bolt=", "bolt=0", "own=d100", "wizard-lock=5", "=5")
        ),
        ("force", "securing", {"securing": ["bolt"] * 10}),
        ("force", "securing", {"securing": ["own=d20"] * 4, "knocks": 1}),
        ("force", "knocks", {"knocks": -1}),
        ("bash", "points", {"points": 201}),
        ("bash", "damage", {"damage": "999999999999d6"}),
        ("bash", "damage", {"damage": "35d2-40"}),
        ("bash", "damage", {"damage": ""}),
        ("bash", "strength", {"strength": 16}),
        ("bash", "strength", {"weapon": "club", "strength": 19}),
        ("bash", "strength", {"weapon": ["club", "club"], "strength": 16}),
        ("bash", "weapon", {"damage": ["d6"] * 8, "weapon": "club"}),
        ("tamper", "gem", {"gem": 9999}),
        ("vault", "extra", {"extra": 21}),
        *(("vault", "size", {"size": text}) for text in ("4", "nanx4", "0x8")),
        ("teleporter", "gem", {"gem": [9999, 20_000]}),
        ("teleporter", "gem", {"gem": [20_000] * 3, "link": "limited-wish"}),
        ("teleporter", "gem", {"gem": [20_000] * 7, "link": "wish"}),
    ],
)
def test_bad_input_is_refused_by_name(tool, name, inputs):
    with pytest.raises(doorrules.InputError, match=f"^{name}"):
        (calc if tool in ("vault", "teleporter") else odds)(tool, **inputs)


def test_a_rolled_door_names_the_securings_that_took_no_dice():
    rolled = roll("door", door="hut", securing=["latch", "bolt=5", "wizard-lock"], faces=[1, 1, 1])
    assert rolled.notes[0] == "Securings that need no roll: Bolt +5 and Wizard Lock +12."
