"""Dice, roll tables, rolling and exact odds. Nothing here knows any game."""

from doorrules.engine.attrition import Attrition, Stages, Worn
from doorrules.engine.chance import Chance
from doorrules.engine.dice import D6, D20, D100, Check, Dice
from doorrules.engine.odds import Odds
from doorrules.engine.outcome import Cost, Failed, Outcome, Tone
from doorrules.engine.procedure import Procedure, once
from doorrules.engine.roller import Roll, Roller, Throw
from doorrules.engine.tables import RollTable

__all__ = [
    "D6",
    "D20",
    "D100",
    "Attrition",
    "Chance",
    "Check",
    "Cost",
    "Dice",
    "Failed",
    "Odds",
    "Outcome",
    "Procedure",
    "Roll",
    "RollTable",
    "Roller",
    "Stages",
    "Throw",
    "Tone",
    "Worn",
    "once",
]
