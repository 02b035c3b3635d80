"""Draws prep: the open level's plan and key, or a form in their place."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable
from fractions import Fraction

from markupsafe import Markup

from doorrules import systems
from doorrules.browser import saying
from doorrules.browser.page import HOME, Context, Page, Slots, View
from doorrules.browser.prep import bench, listing
from doorrules.browser.prep.editing import can_undo
from doorrules.browser.prep.mapping import HOST
from doorrules.browser.storage import DRAFT
from doorrules.campaign import levels, placing
from doorrules.catalogue import D100, name_of, usual_dealer
from doorrules.dungeon.door import Door
from doorrules.dungeon.level import Level
from doorrules.dungeon.routes import Routes
from doorrules.engine import Cost
from doorrules.keying.keyer import Keyer
from doorrules.referee.prospects import Prospects
from doorrules.views import reach
from doorrules.views.board import key_places
from doorrules.views.key_text import as_html
from doorrules.views.paper import Paper
from doorrules.views.pins import pins
from doorrules.views.plan import Drawing
from doorrules.words import counted

UNPLACED = {
    placing.Sort.ROOM: Cost("", "room", "rooms"),
    placing.Sort.DOOR: Cost("", "door", "doors"),
    placing.Sort.STAIRS: Cost("", "flight of stairs", "flights of stairs"),
}

_prospects: dict[Hashable, Prospects] = {}  # the last that was used
_rows: dict[str, tuple[Fraction, Markup]] = {}  # each door's chance and row, by the row's id


def draw(page: Page, view: View, context: Context) -> Slots:
    html = page.render(f"prep/{view.name}.html", **context)
    if view != HOME:  # hidden fields keep the settings until the key is back
        names = (entry.name for entry in bench.settings(page).inputs)
        html += page.render("prep/kept.html", kept={n: page.form.get(n, []) for n in names})
    warning = page.warning or (page.news and f"{page.news}.")
    unread = page.saved.unread if bench.is_stored(page) else []
    said = ""
    if bench.level_id(page):
        count = len(bench.open_level(page).doors)
        said = f"The key has {count} door{'s' * (count != 1)}."
    page.reply["home"] = view == HOME
    state = page.render("play/state.html", warning=warning, unread=unread, other_game=None)
    return {"app": html, "state": state, "said": said}


def context(
    page: Page, _: int, resume: int = 0, just_made: bool = False, asking: bool = False
) -> Context:
    """`resume` is the door whose form has just closed. A level `just_made` is scrolled to."""
    stored = bench.is_stored(page)
    if resume or not bench.level_id(page):
        listing.finish(page)
    return {
        "settings": bench.settings(page),
        "steps": {"undo": stored and can_undo(page), "redo": stored and page.saved.can_redo},
        "others": _other_levels(page),
        "tables": bench.tables(page),
        "just_made": just_made,
        "asking": saying.context(HOST, page) if asking else None,
        **(_key(page, resume, asking) if bench.level_id(page) else {"level": None}),
    }


def _other_levels(page: Page) -> list[tuple[str, int, str]]:
    """The draft, and those of the campaign that was played last."""
    storage, opened = page.storage, (page.key, bench.level_id(page))
    keys = dict.fromkeys((DRAFT, page.key, storage.last_under(None) or DRAFT))
    return [
        (key, number, level.name)
        for key in keys
        if key in storage.labels
        for number, level in storage.open(key).campaign.levels.items()
        if (key, number) != opened
    ]


def _key(page: Page, resume: int, asking: bool) -> Context:
    level, number = bench.open_level(page), bench.level_id(page)
    key = bench.campaign_for(page, level.system)
    source = page.storage.open(key).campaign if key else page.campaign
    who = (level.system, source.party.signature, *bench.rulings_under(page, level.system).items())
    if who not in _prospects:
        _prospects.clear()
        _prospects[who] = Prospects(source.referee, source.party, bench.rulings(page))
    plan = hash((page.key, page.saved.stamp(number)))
    drawn = set(page.request["drawn"] if page.shown == HOME else ())
    doors = listing.doors(page, level)
    whole, seen_by = not listing.is_partial(page), hash((who, plan))
    chances, rows = _door_rows(page, level, doors, _prospects[who], seen_by, resume, drawn)
    by_room: dict[int, list[Markup]] = defaultdict(list)
    beside: dict[int, list[Door]] = defaultdict(list)
    for door, row in zip(doors, rows, strict=True):
        room = level.room_of(door)
        by_room[room.id if room else 0].append(row)
        for other in set(door.rooms) - {room and room.id}:
            beside[other].append(door)
    rooms = level.in_key_order()
    while not whole and 0 not in by_room and rooms[-1].id not in by_room:
        rooms.pop()
    drawing = Drawing.of(level, plan) if level.plan or level.rooms else None
    in_hand = saying.in_hand(HOST, page)
    going = listing.carry_on(page, waits=asking or bool(in_hand))
    pinned = listing.pinned(page, (drawing.level if drawing else level).doors, doors, going)
    return {
        "level": level,
        "rule_set": systems.load(level.system),
        "referee": source.referee,
        "campaign_name": page.storage.labels[key].name if key else "",
        "is_draft": page.key == DRAFT,
        "unsaid": len(levels.left_to_dice(page.campaign, number)),
        "dealers": list(dict.fromkeys((usual_dealer(level.system), D100))),
        "name_of": name_of,
        "as_html": as_html,
        "rooms": rooms,
        "by_room": by_room,
        "beside": beside,
        "whole": whole,
        "listed": len(doors),
        "going": going,
        **(_reach(level, chances) if whole else {"hard_to_reach": ()}),
        "drawing": drawing,
        # A picture is put on the paper at once, so that it has loaded before any print.
        "paper": drawing and (whole or level.picture) and Paper(drawing),
        "drawn": drawn,
        "pins": pins(page.env, pinned, resume, "edit", drawn),
        "window": f"{page.key}-{number}",
        "in_hand": in_hand,
        "unplaced": _counted(level),
    }


def _reach(level: Level, chances: list[Fraction]) -> Context:
    routes = Routes(level, chances)
    return {
        "routes": routes,
        "hard_to_reach": reach.hard_to_reach(level, routes),
        "reach": reach.sentences(level, routes),
    }


def _counted(level: Level) -> list[str]:
    counts = Counter(thing.sort for thing in placing.unplaced(level))
    return [counted(n, UNPLACED[sort]) for sort, n in counts.items()]


def _door_rows(
    page: Page,
    level: Level,
    doors: list[Door],
    prospects: Prospects,
    seen_by: int,
    resume: int,
    drawn: Container[str],
) -> tuple[list[Fraction], list[Markup]]:
    """A row is worked out only if its door has changed, and sent only if the page lacks it."""
    template, keyer = page.env.get_template("prep/row.html"), Keyer(level.system, prospects.rulings)
    saved, known, names = page.saved, dict(_rows), []
    _rows.clear()
    for door in doors:
        name = (
            f"door-{door.id}-{hash((seen_by, door.id == resume, saved.records[f'door/{door.id}']))}"
        )
        if name not in known:
            chance = prospects.chance(door)
            html = template.render(
                name=name,
                door=door,
                level=level,
                facts=keyer.facts(door),
                numbers=prospects.numbers(door),
                chance=chance,
                keys=key_places(door.keys, level),
                resume=door.id == resume,
                can_reroll=levels.can_reroll(saved.campaign, door),
            )
            known[name] = chance, Markup(html)
        _rows[name] = known[name]
        names.append(name)
    rows = [Markup(f'<li id="{n}" data-drawn></li>') if n in drawn else _rows[n][1] for n in names]
    return [_rows[name][0] for name in names], rows
