"""Lines that several cribs share: those of the house rules that any rule set may have."""

from doorrules.dungeon.terms import Material
from doorrules.engine import Cost
from doorrules.kit import house
from doorrules.kit.common import TURNS
from doorrules.kit.given import Given
from doorrules.kit.ruling import HouseRule
from doorrules.kit.topics import Line, Topic
from doorrules.words import counted

TRIES = Cost("tries", "try", "tries")


def no_rule(topic: Topic) -> Line:
    return Line(topic, "No rule", "", "")


def retries(given: Given) -> str:
    most = given[house.TRIES]
    return f"{counted(most, TRIES)} each." if most else "No limit on tries."


def one_try(topic: Topic, rule: HouseRule[int], given: Given, cost: str = "") -> Line:
    """The line for a topic that the book lacks, where one of `house`'s chances stands in."""
    number = rule.reads.format(given[rule])
    return Line(topic, number, cost, "One try each.", "in-play", (rule,), ours=True)


def breaking(given: Given, anchors: str = "in-play", turn: Cost = TURNS) -> Line:
    wood, stone, metal = (given[house.BREAK] * house.BREAK_TIMES[made] for made in Material)
    text = f"For wood, with no roll. Stone takes {stone}, and metal {metal}."
    number = counted(wood, turn)
    return Line(Topic.BREAKING, number, "loud", text, anchors, (house.BREAK,), ours=True)


def monsters(
    given: Given,
    wandering: house.Wandering = house.WANDERING,
    entering: HouseRule[int] = house.ENTER,
    anchors: str = "",
    units: tuple[Cost, Cost] = (TURNS, TURNS),
) -> Line:
    """The `units` are those of the time between checks, and of entering a room."""
    every, enter = given[wandering.turns], given[entering]
    text = f"Check every {counted(every, units[0])}." if every else "No routine checks."
    text += f" Entering a room takes {counted(enter, units[1])}." if enter else ""
    number, rules = str(wandering.comes(given)), (*wandering.rules, entering)
    return Line(Topic.MONSTERS, number, "", text, anchors, rules, wandering.chance.ours)
