"""Looking for and disarming a trap, in games that treat an alarm as one."""

from dataclasses import replace
from typing import Any

from doorrules.engine import Procedure, Roll
from doorrules.families.traps import SPRUNG
from doorrules.referee.base import Referee
from doorrules.referee.hazards import TRAP
from doorrules.referee.party import Hero
from doorrules.referee.scene import Action, Scene


def disarming(referee: Referee, procedure: Procedure[Any], hero: Hero, **more: Any) -> Action:
    action = TRAP.removing(procedure, hero, **more)

    def after(scene: Scene, roll: Roll) -> None:
        action.after(scene, roll)
        if roll.result == SPRUNG:
            referee.disturb(scene)

    return replace(action, after=after, rule="remove")
