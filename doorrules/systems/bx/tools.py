"""The rule set's tools: each hands its inputs to a procedure."""

from collections.abc import Sequence
from typing import Any

from doorrules.dungeon.terms import Condition
from doorrules.engine import Procedure, once
from doorrules.kit import attempts, house, pictures
from doorrules.kit.given import Given
from doorrules.kit.tool import DiceTool, Tool, Value
from doorrules.systems.bx import inputs, procedures
from doorrules.systems.bx.numbers import Spell
from doorrules.systems.bx.rulings import (
    FORCE,
    LISTEN,
    RETRY,
    SEARCH,
    SHUTS,
    STICKS_AGAIN,
    WANDERING,
)
from doorrules.words import percent


def force(given: Given) -> Procedure[Any]:
    forces = procedures.forcing(given[inputs.STRENGTH], given[inputs.PENALTY], given[FORCE])
    return procedures.force(forces, given[RETRY])


def listen(given: Given) -> Procedure[Any]:
    return procedures.listen(
        procedures.hearing(given[inputs.RACE], given[inputs.LISTENER_LEVEL], given[LISTEN])
    )


def breaking(given: Given) -> Sequence[Value]:
    every = given[WANDERING.turns]
    checks = (every and given[inputs.BREAK_TURNS] // every) + given[inputs.NOISE_CHECKS]
    monster = attempts.monster_chance(checks, WANDERING.comes(given))
    return [
        Value("checks", "Wandering checks", checks),
        Value("monster", "Chance of a monster", percent(monster)),
    ]


def close(given: Given) -> Procedure[Any]:
    sticks = given[inputs.WAS_STUCK] and given[STICKS_AGAIN]
    return procedures.left_behind(given[inputs.SHUTS], sticks)


def magic(given: Given) -> Sequence[Value]:
    spell = given[inputs.SPELL]
    passes = procedures.overcomes(
        spell, given[inputs.CASTER], given[inputs.OPENER], given[inputs.USES_MAGIC]
    )
    knock = "opens it" if spell is Spell.HOLD_PORTAL else "opens it, but the spell remains"
    return [Value("passes", "Gets through without Knock", passes), Value("knock", "Knock", knock)]


TOOLS = (
    DiceTool(
        id="force",
        title="Force a door",
        inputs=(inputs.STRENGTH, inputs.PENALTY),
        rulings=(RETRY, FORCE),
        procedure=force,
        retry="Tries",
        picture=lambda _, roll: pictures.after(roll, Condition.STUCK),
    ),
    DiceTool(
        id="pick",
        title="Pick a lock",
        inputs=(inputs.LEVEL,),
        procedure=lambda given: procedures.pick(procedures.picking(given[inputs.LEVEL])),
        picture=lambda _, roll: pictures.after(roll, Condition.LOCKED),
    ),
    DiceTool(
        id="trap",
        title="Find and remove a trap",
        inputs=(inputs.LEVEL, inputs.ALREADY_FOUND),
        procedure=lambda given: procedures.trap(given[inputs.LEVEL], given[inputs.ALREADY_FOUND]),
    ),
    DiceTool(
        id="spring",
        title="See if a trap springs",
        procedure=lambda _: once(procedures.springs, (procedures.STAYS_SET, procedures.SPRINGS)),
    ),
    DiceTool(
        id="listen",
        title="Listen at a door",
        rulings=(LISTEN,),
        inputs=(inputs.RACE, inputs.LISTENER_LEVEL),
        procedure=listen,
    ),
    DiceTool(
        id="search",
        title="Search for a secret door",
        rulings=(SEARCH,),
        inputs=(inputs.SEARCHERS,),
        procedure=lambda given: procedures.search(
            [procedures.finding(race, given[SEARCH]) for race in given[inputs.SEARCHERS]]
        ),
    ),
    WANDERING.tool(),
    Tool(
        id="break",
        title="Break a door down",
        rulings=(house.BREAK, *WANDERING.rules),
        inputs=(inputs.BREAK_TURNS, inputs.NOISE_CHECKS),
        values=breaking,
    ),
    DiceTool(
        id="close",
        title="Leave a door behind",
        inputs=(inputs.SHUTS, inputs.WAS_STUCK),
        rulings=(STICKS_AGAIN, SHUTS),
        procedure=close,
    ),
    Tool(
        id="magic",
        title="Pass a magical lock",
        inputs=(inputs.SPELL, inputs.CASTER, inputs.OPENER, inputs.USES_MAGIC),
        values=magic,
    ),
    DiceTool(id="hold", title="Cast Hold Portal", procedure=lambda _: once(procedures.hold_portal)),
)
