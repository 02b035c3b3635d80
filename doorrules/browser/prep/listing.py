"""A long key is listed a part at a time, so that its plan and first rooms need not wait.

Until the key is whole, the tab's prefs say how many doors are listed, and whether the GM has
stopped it. The page asks for each further part with the command `tick`.
"""

from doorrules.browser import common
from doorrules.browser.page import Page
from doorrules.browser.tools import Reply
from doorrules.dungeon.door import Door
from doorrules.dungeon.level import Level

AT_ONCE = 400  # a level with no more doors than this is always listed whole
FIRST, STEP = 40, 500  # doors
LISTED, STOPPED = "listed", "stopped"


def begin(page: Page) -> None:
    page.prefs |= {LISTED: FIRST, STOPPED: False}


def finish(page: Page) -> None:
    page.prefs.pop(LISTED, None)
    page.prefs.pop(STOPPED, None)


def is_partial(page: Page) -> bool:
    return LISTED in page.prefs


def tick(page: Page) -> None:
    if is_partial(page) and not page.prefs[STOPPED]:
        page.prefs[LISTED] += STEP
    common.redraw(page)


def stop(page: Page, stopped: bool) -> None:
    page.prefs[STOPPED] = stopped


def doors(page: Page, level: Level) -> list[Door]:
    """Those to list now: the first in the key's order, or else all in the level's."""
    count = page.prefs.get(LISTED, len(level.doors))
    if len(level.doors) <= max(count, AT_ONCE):
        finish(page)
        return level.doors
    places = {room.id: place for place, room in enumerate(level.in_key_order())}

    def place(door: Door) -> int:
        room = level.room_of(door)
        return places[room.id] if room else len(places)

    return sorted(level.doors, key=place)[:count]


def pinned(page: Page, placed: list[Door], listed: list[Door], going: bool) -> list[Door]:
    """Thousands of pins are slow to lay out, so most come with the second part."""
    if not going or page.prefs[LISTED] > FIRST:
        return placed
    ids = {door.id for door in listed}
    return [door for door in placed if door.id in ids]


def carry_on(page: Page, waits: bool) -> bool:
    """Whether the page will ask for the next part. It `waits` while the GM is marking the map."""
    if going := is_partial(page) and not (waits or page.prefs[STOPPED]):
        page.reply["askAgainIn"] = 1
    return going


def unobtrusive(page: Page, reply: Reply) -> Reply:
    """A further part takes no message off the screen, and none follows a problem."""
    slots = reply.get("slots", {})
    if is_partial(page) and (slots.get("problem") or "goto" in reply):
        reply["askAgainIn"] = 0
    elif page.verb == "tick":
        slots.pop("state", None)
        slots.pop("said", None)
    return reply
