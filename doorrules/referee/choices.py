"""What the party can do at a door."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from doorrules.dungeon.door import Door
from doorrules.dungeon.effect import (
    CLOSE,
    CROSS,
    HOLD,
    LET_GO,
    OPEN,
    UNSPIKE,
    Effect,
    leaving,
    undoing,
)
from doorrules.dungeon.terms import BARS, Condition
from doorrules.engine import Outcome, Roll, Tone
from doorrules.kit import house
from doorrules.kit.advantage import with_advantage
from doorrules.kit.attempts import futile
from doorrules.kit.common import STAYS_LOCKED, TURNS
from doorrules.referee import actions
from doorrules.referee.base import Referee, Way, has_rule
from doorrules.referee.deeds import LOOKING, Deed
from doorrules.referee.needs import Hindrance
from doorrules.referee.party import KNOCKS_LEFT
from doorrules.referee.scene import Action, Scene, certain
from doorrules.words import listed

NO_LOCK = "It is not locked."
NOTHING_TO_PICK = replace(STAYS_LOCKED, headline="There is nothing to pick")

WITHOUT_DICE = {
    Deed.OPEN: certain("It opens", OPEN),
    Deed.CLOSE: certain("It is shut", CLOSE),
    Deed.KEY: certain("The lock turns", undoing(Condition.LOCKED)),
    Deed.LOCK: certain("It is locked", leaving(Condition.LOCKED)),
    Deed.UNBAR: certain("It comes free", undoing(*BARS)),
    Deed.PULL: certain("The spikes come out", UNSPIKE),
    Deed.HOLD: certain("It is held", HOLD),
    Deed.LET_GO: certain("Nobody holds it", LET_GO),
}


def ways(referee: Referee, scene: Scene) -> list[Way]:
    """Each way that the party might try at a shut door, hopeless ones included."""
    return list(each_way(referee, scene))


def each_way(referee: Referee, scene: Scene) -> Iterator[Way]:
    """The same as `ways`, but each is worked out only when it is wanted."""
    if not (scene.door.passable or scene.door.has(Condition.SECRET) or not scene.heroes):
        yield from (_adjusted(referee, scene, way) for way in _ways(referee, scene))


def others(referee: Referee, scene: Scene) -> list[Action]:
    """Every action that is not a way through. At an open or secret door, the main one is first."""
    if not scene.heroes:
        return []
    hidden = scene.door.has(Condition.SECRET)
    offered = [referee.search(scene)] if hidden else _others(referee, scene)
    return [_adjusted(referee, scene, action) for action in offered]


def named(referee: Referee, scene: Scene, name: str) -> Action | None:
    for offered in (others,) if name in LOOKING else (each_way, others):
        for action in offered(referee, scene):
            if action.id == name:
                return action
    return None


def _adjusted(referee: Referee, scene: Scene, action: Action) -> Action:
    if scene.choice.edge and action.who and not referee.has_advantage:
        action = replace(action, procedure=with_advantage(action.procedure, scene.choice.edge > 0))
    return _within_tries(referee, scene, action)


def searching(referee: Referee, scene: Scene) -> Action:
    return _adjusted(referee, scene, referee.search(scene))


def _within_tries(referee: Referee, scene: Scene, action: Action) -> Action:
    """A try beyond those allowed takes its time, and fails."""
    used = (scene.door.tries(action.id, hero.id) for hero in action.who)
    if action.allowed is None or min(used, default=0) < action.allowed:
        return action
    names, old = listed(hero.name for hero in action.who), action.procedure
    why = f"{names} {'has' if len(action.who) == 1 else 'have'} no try left at this."
    failure = next(outcome for outcome in old.outcomes if outcome.tone is Tone.BAD)
    takes = next((cost for cost in old.costs if cost in (*referee.time.units, TURNS)), None)
    return replace(
        action,
        procedure=futile(why, failure, takes),
        repeats=False,
        counted=False,
        number=Hindrance.TRIED,
    )


def _ways(referee: Referee, scene: Scene) -> Iterator[Way]:
    door = scene.door
    if door.own_spikes and door.has(Condition.SPIKED_SHUT):
        yield _simply(Deed.PULL)
    if door.has(*BARS) and door.side is door.bar_side:
        yield _simply(Deed.UNBAR, "" if door.has(Condition.BARRED) else "Draw the bolt")
    if referee.is_free(door):
        yield _simply(Deed.OPEN)
    else:
        yield _limited(referee, scene, Deed.FORCE, referee.force)
    if door.has(Condition.LOCKED):
        yield _limited(referee, scene, Deed.PICK, referee.pick)
    else:
        yield actions.picking(
            futile(NO_LOCK, NOTHING_TO_PICK, takes=None),
            [scene.anyone],
            rule="",
            number=Hindrance.UNLOCKED if Condition.LOCKED in door.undone else Hindrance.NO_LOCK,
        )
    yield referee.batter(scene)
    yield from referee.other_ways(scene)
    if KNOCKS_LEFT in referee.party_inputs and scene.party.numbers[KNOCKS_LEFT]:
        yield referee.knock(scene)
    if door.has(Condition.LOCKED):
        yield _key(scene)


def _simply(deed: Deed, label: str = "") -> Action:
    return Action(deed=deed, label=label, procedure=WITHOUT_DICE[deed])


def _limited(referee: Referee, scene: Scene, deed: Deed, offer: Callable[[Scene], Way]) -> Way:
    """The way, with `house.TRIES` applied: heroes with no tries left stand back."""
    most = scene.rulings.get(house.TRIES)
    if not most or deed not in referee.limited:
        return offer(scene)
    fresh = [hero for hero in scene.heroes if scene.door.tries(deed, hero.id) < most]
    heroes = fresh if any(hero in fresh for hero in scene.actors) else scene.actors
    way = offer(replace(scene, party=replace(scene.party, heroes=heroes)))
    if way.deed is not deed:
        return way
    left = most - max((scene.door.tries(deed, hero.id) for hero in way.who), default=0)
    return replace(way, left=left) if left > 0 else replace(way, allowed=most)


def _key(scene: Scene) -> Way:
    key = _simply(Deed.KEY, "Use the keys" if len(scene.door.keys) > 1 else "")
    if scene.party.has_keys_to(scene.door):
        return key
    return replace(key, scarce=True, hint="If they have it.")


def _others(referee: Referee, scene: Scene) -> Iterator[Action]:
    door = scene.door
    if door.passable:
        yield _crossing(referee, referee.go_through(scene))
    yield referee.listen(scene)
    if len(door.rooms) == 2 and referee.shows_beyond(door) and not door.has(Condition.SECRET):
        name = scene.anyone.name
        sees = certain(f"{name} looks through")
        yield Action(
            deed=Deed.LOOK, procedure=sees, who=[scene.anyone], told=f"{name} looks through."
        )
    yield from referee.traps(scene)
    if door.has(Condition.SPIKED_OPEN):
        yield _simply(Deed.PULL)
    elif door.passable and not door.wrecked:
        if has_rule(referee, "left_open"):
            yield _simply(Deed.LET_GO if door.held else Deed.HOLD)
        yield _simply(Deed.CLOSE)
    if not door.passable:
        yield from _fastenings(door)
    if not door.wrecked:
        yield from referee.others(scene)
    yield referee.search(scene)


def _fastenings(door: Door) -> Iterator[Action]:
    """What was picked, unlocked or lifted can be done up again. A bar is, from its own side."""

    def fresh_tries(scene: Scene) -> None:
        scene.door.tried = scene.door.tries_apart_from(Deed.PICK)

    if Condition.LOCKED in door.undone:
        hint = "With its key, or as it was opened."
        yield replace(_simply(Deed.LOCK), success=fresh_tries, hint=hint)
    if (bars := door.undone & BARS) and door.side is door.bar_side:
        label = "" if Condition.BARRED in bars else "Bolt it again"
        yield Action(deed=Deed.BAR, label=label, procedure=certain("It is fast", leaving(*bars)))


def _crossing(referee: Referee, action: Action) -> Action:
    def follows(scene: Scene, roll: Roll) -> None:
        if scene.door.crossed or not scene.door.opened:  # else opening it set off its hazards
            referee.disturb(scene)

    def after(scene: Scene, roll: Roll) -> Effect | None:
        _apply(referee, scene, action.after(scene, roll))
        return None if scene.report.stopped_short else CROSS

    return replace(action, follows=follows, after=after)


def follow(referee: Referee, scene: Scene, action: Action, roll: Roll) -> None:
    """Do all that one try does."""
    if roll.state is not None:
        _apply(referee, scene, action.progress(roll.state))
    _apply(referee, scene, action.follows(scene, roll))
    _apply(referee, scene, action.after(scene, roll))
    conclude(referee, scene, action, roll.result)


def conclude(referee: Referee, scene: Scene, action: Action, outcome: Outcome) -> None:
    """Use up supplies and apply the outcome. A forecast, which rolls nothing, calls only this."""
    for supply, count in action.uses.items():
        scene.party.numbers[supply] -= count
    _apply(referee, scene, outcome.effect)
    if outcome.tone is Tone.GOOD:
        _apply(referee, scene, action.success(scene))


def _apply(referee: Referee, scene: Scene, effect: Effect | None) -> None:
    if effect:
        referee.apply(scene, effect)
