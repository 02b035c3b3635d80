"""Draws the table screen: the clock, the map, the door, the result, and the tab beside them."""

from collections.abc import Hashable
from functools import lru_cache, partial
from itertools import islice

from jinja2 import Environment
from markupsafe import Markup

from doorrules import systems
from doorrules.browser import common, idle, saying
from doorrules.browser.page import HOME, Context, Page, Slots, View
from doorrules.browser.play import recap, rooms, start
from doorrules.browser.play.acting import can_undo, look_ahead
from doorrules.browser.play.campaigns import START, days_ago
from doorrules.browser.play.looking import choice, door_in_view, looking, room_in_view
from doorrules.campaign import upkeep
from doorrules.campaign.log import Entry
from doorrules.campaign.saved.log import stored_entry
from doorrules.catalogue import D100
from doorrules.dungeon.level import Level
from doorrules.forms.groups import Group
from doorrules.kit.ruleset import RuleSet
from doorrules.views import crib, crib_lines
from doorrules.views.board import Board
from doorrules.views.pins import pins
from doorrules.views.plan import Drawing, Trail
from doorrules.views.players import PlayersView
from doorrules.views.result import ResultView
from doorrules.views.room import RoomView
from doorrules.views.time import TimeView

TABS = ("door", "map", "party", "log", "rules")
PANES = ("bar", "plan", "room", "head", "result", "who", "acts", "side", "log", "tabs", "backup")
LINES_SHOWN = 20
LINES_TOLD = 3


def news(
    page: Page, _: int, undone: Entry | None = None, other_game: RuleSet | None = None
) -> Context:
    """What a command may have to add to the screen when no sheet is over it."""
    return {"undone": undone, "other_game": other_game}


def draw(page: Page, view: View, context: Context) -> Slots:
    """A view is a tab, or else a sheet over whichever tab was shown last."""
    if page.prefs.get("players"):
        return _alone(page, View("players"), _players(page))
    is_sheet = view.name not in (HOME.name, "players", recap.RECAP.name, *TABS)
    page.reply["played"] = _played(page) if page.key else None
    if not page.key:
        view, context = (view, context) if is_sheet else (START, start.context(page))
        return _alone(page, view, page.render(f"sheets/{view.name}.html", **context))
    if not is_sheet and (page.verb in recap.ARRIVING or view == recap.RECAP) and recap.is_due(page):
        slots = _alone(page, recap.RECAP, page.render("sheets/recap.html", **recap.context(page)))
        del page.reply["revision"]  # it is not a screen to come back to
        return slots
    campaign = page.campaign
    home = "map" if campaign.position.level else "door"
    tab = page.prefs["tab"] = view.name if view.name in TABS else page.prefs.get("tab", home)
    if is_sheet:
        sheet = page.render(f"sheets/{view.name}.html", campaign=campaign, **context)
        context = news(page, 0)
    else:
        sheet, page.view = Markup(), View(tab)
        page.reply |= page.storage.to_come_back_to(page.key)  # see last-screen.ts
        page.reply["until"] = recap.due_at(page)
    page.reply |= {"tab": tab, "home": page.view == View(home)}
    idle.jobs.append(partial(look_ahead, campaign, choice(page)))
    state = page.render(
        "play/state.html", warning=page.warning, unread=page.saved.unread, **context
    )
    slots = {"app": sheet, "state": state}
    if not (sheet or state.strip() or page.news) and _is_on_screen(page):
        page.reply["askAgainIn"] = 1  # so that a tap that is waiting goes before the drawing
        return slots
    return _panes(page, tab, is_sheet, context["undone"]) | slots


def _is_on_screen(page: Page) -> bool:
    """Is the page opening on its last screen, with nothing changed since but the time?"""
    return page.verb == "open" and bool(page.request.get("resumed") == page.reply["revision"])


def _played(page: Page) -> Context:
    """The search page shows numbers under this campaign's rulings."""
    settings = page.campaign.settings
    return {"name": settings.name, "system": settings.system, "rulings": settings.rulings}


def _alone(page: Page, view: View, html: str) -> Slots:
    """The GM's panes are emptied, not just hidden, so that no secret stays in the page."""
    page.view = view
    page.reply |= {"tab": view.name, "home": True}
    if page.key:
        page.reply |= page.storage.to_come_back_to(page.key)
    warning = "" if page.prefs.get("players") else page.warning
    state = warning and page.render("play/state.html", warning=warning, unread=(), **news(page, 0))
    return dict.fromkeys((*PANES, "said"), "") | {"app": html, "state": state}


def _players(page: Page) -> str:
    if not page.key:
        return page.render("play/players.html", seen=None)
    entries = map(page.saved.entry, range(page.saved.length, 0, -1))
    told = list(islice((entry.told for entry in entries if entry.told), LINES_TOLD))
    seen, time = PlayersView(page.campaign), _time(page)
    return page.render("play/players.html", seen=seen, time=time, told=told)


def _panes(page: Page, tab: str, covered: bool, undone: Entry | None) -> Slots:
    """A phone shows one tab at a time, so the panes of the others are not worked out."""
    campaign, wide, latest = page.campaign, page.request["wide"], common.latest(page)
    level = campaign.level(campaign.position.level) if campaign.position.level else None
    time, result = _time(page), latest and ResultView(latest)
    panes: dict[str, Context] = {
        "bar": {"can_undo": can_undo(page)},
        "result": {"latest": latest, "news": page.news, "undone": undone, "result": result},
        "log": _log(page, wide or tab == "log"),
    }
    if wide or tab == "door":
        door = door_in_view(page)
        board = Board(campaign, door, choice(page)) if door else None
        acts = {"board": board, "again": _again(page, board), "d100": D100}
        panes |= {"head": {"board": board}, "acts": acts}
        panes["result"] = {**panes["result"], "in_view": door.id if door else 0}
    if wide or tab == "map":
        panes |= {"plan": _plan(page, level), "room": _room(page, level)}
    if tab == "party":
        panes["side"] = {"prefs": page.prefs, "rule_set": systems.load(campaign.settings.system)}
    elif tab == "rules":
        panes["side"] = _rules(page, None if covered else latest)
    shared = {"campaign": campaign, "saved": page.saved, "level": level, "tab": tab, "time": time}
    slots = dict.fromkeys(PANES, "") | _steady_panes(page, tab, latest)
    slots |= {name: page.render(f"play/{name}.html", **shared, **panes[name]) for name in panes}
    if "plan" not in panes:
        del slots["plan"]  # it keeps its place while it is hidden
    said = " ".join((f"{latest.headline or latest.title}.", *latest.sentences)) if latest else ""
    said = time.news if page.verb == "tick" else page.news or said.strip()
    return slots | {"said": Markup.escape(said)}


def _steady_panes(page: Page, tab: str, latest: Entry | None) -> Slots:
    """Those that most taps leave as they were."""
    party = page.campaign.party
    short = party.short_names
    here = tuple((hero.id, short[hero.id]) for hero in party.heroes if not hero.away)
    backup = "" if latest and (latest.dangers or latest.beyond) else _backup(page)
    return {
        "who": _steady(page.env, "who", choice=choice(page), here=here),
        "tabs": _steady(page.env, "tabs", tab=tab),
        "backup": _steady(page.env, "backup", backup=backup),
    }


@lru_cache
def _steady(env: Environment, name: str, **context: Hashable) -> Markup:
    return Markup(env.get_template(f"play/{name}.html").render(context))


def _time(page: Page) -> TimeView:
    """If the clock on screen will go out of date, the script is told when to ask again."""
    time = TimeView(page.campaign, page.now)
    if time.changes_in:
        page.reply["askAgainIn"] = time.changes_in * 1000
    return time


def _backup(page: Page) -> str:
    if page.request["lasting"]:
        return ""
    day = page.storage.labels[page.key].backed_up
    return f"Backed up {days_ago(page, day)}" if day else "Never backed up"


def _again(page: Page, board: Board | None) -> str:
    """The action that has just failed at this door, if it is worth trying again."""
    if not board:
        return ""
    hopeful = (way.action.id for way in board.ways if way.action.repeats and way.odds.success)
    last = looking(page).get("again")
    return next((each for each in hopeful if last == [board.door.id, each, page.saved.length]), "")


def _plan(page: Page, level: Level | None) -> Context:
    campaign, door = page.campaign, door_in_view(page)
    if not level or not (level.plan or level.rooms):
        doors = level.doors if level else campaign.doors_of(0)
        return {"drawing": None, "doors": doors, "door": door}
    drawn, stamp = page.request["drawn"], page.saved.stamp(campaign.position.level)
    drawing = Drawing.of(level, (page.key, campaign.position.level, stamp))
    trail = Trail(campaign, drawing, room_in_view(page))
    return {
        "drawing": drawing,
        "drawn": drawn,
        "trail": trail,
        "is_a_guess": bool(level.backdrop and trail.room and trail.party)
        and not level.rooms[campaign.position.room].middle,
        "pins": pins(page.env, drawing.level.doors, door.id if door else 0, "look", drawn),
        "in_hand": saying.in_hand(rooms.HOST, page),
        "tapped": saying.Chosen.on(page).at if page.view == rooms.SAY else None,
    }


def _room(page: Page, level: Level | None) -> Context:
    number = room_in_view(page)
    return {"view": level and number and RoomView(page.campaign, level, number, choice(page))}


def _rules(page: Page, latest: Entry | None) -> Context:
    settings = page.campaign.settings
    rule_set, chosen = systems.load(settings.system), settings.rulings
    lines = crib_lines.lines(rule_set.id, chosen)
    address = f"{page.request['root']}rules/{rule_set.id}/"
    lent = crib.lent(rule_set, chosen, page.storage.own_rulings(rule_set.id))
    topic = crib.topic_of(lines, latest.deed, latest.rule) if latest else None
    return {
        "rule_set": rule_set,
        "rows": crib.rows(rule_set, lines, chosen, address, lent, topic),
        "full": crib.link(rule_set, latest.rule if latest else "", address, lent),
    }


def _log(page: Page, in_view: bool) -> Context:
    """Lines that the page already has are not sent again."""
    length, system = page.saved.length, page.campaign.settings.system
    shown = LINES_SHOWN * (looking(page).get("pages", 1) if in_view else 1)
    drawn, lines = set(page.request["drawn"]), []
    for number in range(length, max(length - shown, 0), -1):
        record = page.saved.line(number)
        name = f"line-{number}-{hash((system, record))}"
        if name in drawn:
            lines.append(Markup(f'<li id="{name}" data-drawn></li>'))
        else:
            lines.append(_line(page.env, name, record, system, page.request["root"]))
    typed = {upkeep.LINE.name: page.form.get(upkeep.LINE.name, [])}
    return {"lines": lines, "note": Group("", "", [upkeep.LINE], typed)}


@lru_cache(maxsize=LINES_SHOWN * 8)
def _line(env: Environment, name: str, record: str, system: str, root: str) -> Markup:
    entry = stored_entry(record)
    clock = entry.clock(system)
    line = env.get_template("play/line.html")
    return Markup(line.render(name=name, entry=entry, clock=clock, rules=f"{root}rules/{system}/"))
