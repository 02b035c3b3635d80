"""The party searches a room's walls for secret doors."""

from dataclasses import replace

from doorrules.campaign import moves, tries, walking
from doorrules.campaign.change import Change
from doorrules.campaign.state import Campaign, Position
from doorrules.dungeon.door import Door
from doorrules.dungeon.effect import undoing
from doorrules.dungeon.terms import Condition
from doorrules.engine import Roll, Roller, Tone
from doorrules.errors import StaleError
from doorrules.kit.house_notes import faces_of
from doorrules.referee import choices
from doorrules.referee.deeds import Deed
from doorrules.referee.scene import Action, Choice
from doorrules.words import listed


def secret_doors(campaign: Campaign, here: Position) -> list[Door]:
    """The secret doors of the party's room, the easiest to find first."""
    secret = [door for door in campaign.doors.values() if Condition.SECRET in door.conditions]
    hidden = [door for door in secret if door.level == here.level and door.side_of(here.room)]
    return sorted(hidden, key=lambda door: door.difficulty.find_dc or 0)


def walls(campaign: Campaign, here: Position, hidden: Door | None) -> Door:
    """A stand-in door for a search of the party's room, with the room's count of tries."""
    known = campaign.explored.get(here.level)
    door = hidden.copy() if hidden else Door(conditions={Condition.CLOSED})
    door.tried = dict(known.searched.get(here.room, {})) if known else {}
    return door


def offered(campaign: Campaign, here: Position, choice: Choice) -> Action:
    """The search of that room, for its button."""
    hidden = next(iter(secret_doors(campaign, here)), None)
    return choices.searching(
        campaign.referee, campaign.scene(walls(campaign, here, hidden), choice)
    )


def search_from(change: Change, number: int) -> None:
    """A search at a door covers all the walls of its room, and the party stays at the door."""
    if walking.reaches(change, number):
        moves.approach(change, number)
        _search(change)


def search_room(change: Change) -> None:
    if not change.position.room:
        raise StaleError("The party is no longer in a room.")
    moves.leave_door(change)
    _search(change)


def _search(change: Change) -> None:
    """One search finds each secret door that its dice are good enough for."""
    campaign, here = change.pending.campaign, change.position
    others = secret_doors(campaign, here)
    easiest = others.pop(0) if others else None
    scene = change.scene(walls(campaign, here, easiest))
    last, action = tries.perform(change, scene, Deed.SEARCH, keep_trying=False)
    finder = action.who[0].id if len(action.who) == 1 else 0
    known = change.pending.exploration(here.level)
    searched = {**known.searched, here.room: scene.door.tried}
    change.pending.explored[here.level] = replace(known, searched=searched)
    level = change.pending.level(here.level)
    change.entry.door = level.rooms[here.room].name
    if easiest and not scene.door.has(Condition.SECRET):
        found = [easiest, *(door for door in others if _also_found(change, door, last, finder))]
        for door in found:
            change.referee.apply(change.scene_at(door.id), undoing(Condition.SECRET))
        walls_of = (f"{d.name} ({level.rooms[here.room].wall_with(d) or 'here'})" for d in found)
        change.entry.headline = f"Found: {listed(walls_of)}"


def _also_found(change: Change, door: Door, roll: Roll, finder: int) -> bool:
    """Would this roll's dice have found that door too?"""
    scene = change.scene(walls(change.pending.campaign, change.position, door))
    scene.choice = replace(scene.choice, hero=finder)
    search = choices.searching(change.referee, scene)
    return Roller(0, faces_of(roll)).run(search.procedure).result.tone is Tone.GOOD
