"""The Jinja2 environment. The build and the browser give it the same templates."""

import json
from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache

from jinja2 import BaseLoader, Environment, StrictUndefined

from doorrules import words
from doorrules.kit.kinds import as_id
from doorrules.kit.real_dice import how_to_roll
from doorrules.views import roll

_COMPACT = json.JSONEncoder(separators=(",", ":"))


@lru_cache(maxsize=500, typed=True)
def command(verb: str, *arguments: Hashable) -> str:
    """A button's value. `browser.app` runs it."""
    return _COMPACT.encode([verb, *arguments])


def environment(loader: BaseLoader) -> Environment:
    env = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.filters.update(
        amount=words.amount,
        as_id=as_id,
        how_to_roll=how_to_roll,
        upper_first=words.upper_first,
        listed=words.listed,
        percent=words.percent,
        rough_percent=words.rough_percent,
        lines=roll.lines,
        unused=roll.unused,
        telling=roll.telling,
    )
    env.globals["command"] = command
    env.tests["chance"] = lambda cell: isinstance(cell, Fraction)
    return env
