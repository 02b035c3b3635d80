"""What the GM does to the open level."""

from collections.abc import Callable
from typing import Concatenate

from doorrules.browser import common
from doorrules.browser.app import Run
from doorrules.browser.page import HOME, Context, Page
from doorrules.browser.prep import bench, listing
from doorrules.browser.storage import DRAFT
from doorrules.campaign import declaring, levels, mapping
from doorrules.campaign.change import Change
from doorrules.errors import StaleError
from doorrules.forms import door_form, level_forms
from doorrules.kit.tool import SEED

Edits = Callable[Concatenate[Change, int, ...], object]


def edit(page: Page, action: Callable[[Change], object]) -> None:
    chosen = bench.rulings_under(page, page.campaign.settings.system)

    def in_prep(change: Change) -> None:
        change.entry.prep, change.pending.settings.rulings = True, chosen
        action(change)

    page.change(in_prep)


def edits(action: Edits) -> Run:
    """The command that makes this change to the open level, with the command's arguments."""
    return lambda page, *rest: edit(
        page, lambda change: action(change, bench.level_id(page), *rest)
    )


def saves(action: Edits) -> Run:
    """The same for a form. What has been typed in it is the last argument."""
    return lambda page, *arguments: edits(action)(page, *arguments, page.typed())


def open_door(page: Page, number: int) -> None:
    common.view(page, "edit", number)


def open_room(page: Page, number: int) -> None:
    common.view(page, "room", number)


def level_form(page: Page, _: int) -> Context:
    return page.editing([level_forms.level_form(bench.open_level(page))])


def room_form(page: Page, number: int) -> Context:
    level = bench.open_level(page)
    room = mapping.room_of(level, number)
    others = {n: each for n, each in page.campaign.levels.items() if n != bench.level_id(page)}
    return page.editing([level_forms.room_form(room)]) | {
        "room": room,
        "level": level,
        "others": others,
    }


def new_door_form(page: Page, _: int) -> Context:
    return page.editing([level_forms.new_door_form(bench.open_level(page))])


def save_door(page: Page, number: int) -> None:
    edit(page, lambda change: door_form.edit_door(change, number, page.typed()))
    page.show(HOME, resume=number)


def add_door(page: Page) -> None:
    edits(level_forms.add_door)(page, page.typed(), bench.level_tables(page))
    door = bench.open_level(page).doors[-1]
    page.news = f"Added {door.name}"
    page.show(HOME, resume=door.id)


def remove_door(page: Page, number: int) -> None:
    page.news = f"Removed {page.campaign.door(number).name}. Undo brings it back"
    edit(page, lambda change: declaring.remove_door(change, number))


def roll_rest(page: Page, dealer: str) -> None:
    page.form.pop(SEED.name, None)
    edits(levels.roll_rest)(page, bench.level_tables(page), dealer)


def reroll(page: Page, number: int) -> None:
    tables = bench.level_tables(page)
    edit(page, lambda change: levels.reroll(change, number, tables))


def can_undo(page: Page) -> bool:
    """Prep undoes only its own changes, and not those made in play."""
    saved = page.saved
    return saved.can_undo and (page.key == DRAFT or saved.entry(saved.length).prep)


def undo(page: Page) -> None:
    if not bench.is_stored(page) or not can_undo(page):
        raise StaleError("There is nothing to undo here.")
    _step(page, common.undo)


def redo(page: Page) -> None:
    _step(page, common.redo)


def _step(page: Page, take: Callable[[Page], object]) -> None:
    """The rule set and the number of doors go back to those of the level that is then open."""
    before = bench.level_id(page)
    take(page)
    page.form = {"view": page.form.get("view", [""])}
    if bench.level_id(page) != before:
        listing.begin(page)
