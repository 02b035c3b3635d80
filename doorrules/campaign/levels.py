"""Whole levels: adding one to a campaign, and rolling its doors again."""

from dataclasses import replace
from itertools import count

from doorrules.campaign import moves
from doorrules.campaign.dealing import Tables
from doorrules.campaign.fields import renamed
from doorrules.campaign.game import Game
from doorrules.campaign.keying import Keyer
from doorrules.campaign.referees import party_of, usual_dealer
from doorrules.dungeon.level import Level


def add_level(game: Game, level: Level) -> int:
    """Add a level and enter it. If its name is taken, a number is added to it."""
    taken = {each.name for each in game.draft.campaign.levels.values()}
    names = (renamed(level.name, f" ({n})" if n > 1 else "") for n in count(1))
    number = game.draft.add_level(replace(level, name=next(n for n in names if n not in taken)))
    moves.enter_level(game, number)
    return number


def start_over(game: Game, level: Level | None, rulings: dict[str, str]) -> None:
    """Empty the campaign that holds prep's draft, then give it this level and its rule set."""
    draft = game.draft
    for number in draft.campaign.levels:
        draft.remove_level(number)
    for door in draft.campaign.doors_of(0):  # doors whose level was damaged
        draft.remove_door(door.id)
    if level:
        settings = draft.settings
        settings.name, settings.system, settings.rulings = level.name, level.system, rulings
        settings.dealer, draft.party = usual_dealer(level.system), party_of(game.referee)
        draft.add_level(level)
    game.entry.title = f"Open {level.name}" if level else "Send the level to play"


def roll_again(game: Game, number: int, tables: Tables) -> None:
    keyer = Keyer(game.draft.settings.system, game.rulings, tables=tables)
    level = keyer.level(game.draft.campaign.level(number))
    game.draft.levels[number] = replace(level, doors=[])
    for door in level.doors:
        game.draft.doors[door.id] = door
        game.position.timers.stop(*game.position.timers.of(door.id))
    game.entry.title = "Roll the level again"


def reroll(game: Game, number: int, tables: Tables) -> None:
    keyer = Keyer(game.draft.settings.system, game.rulings, tables=tables)
    door = keyer.door(game.draft.door(number))
    game.draft.doors[number] = door
    game.position.timers.stop(*game.position.timers.of(number))
    forget_seed(game, door.level)
    game.entry.title, game.entry.door = "Reroll the door", door.name


def forget_seed(game: Game, number: int) -> None:
    """Drop the level's seed, which no longer reproduces its doors."""
    if number and (level := game.draft.level(number)).seed is not None:
        game.draft.levels[number] = replace(level, seed=None)


def drop_doubtful(game: Game, number: int) -> None:
    for door in game.draft.campaign.doors_of(number):
        if door.doubtful:
            game.draft.remove_door(door.id)
    game.entry.title = "Drop every “door or window”"


def delete_level(game: Game, number: int) -> None:
    name = game.draft.campaign.level(number).name
    game.draft.remove_level(number)
    game.entry.headline = f"Deleted {name}"
    game.entry.alerts.append("Undo brings it back.")
