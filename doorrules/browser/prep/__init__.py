"""The prep page: its table of commands, and its table of views."""

from typing import Any

from jinja2 import Environment

from doorrules.browser import common, own_tables, saying
from doorrules.browser.app import App, Command, Screen
from doorrules.browser.page import HOME, Page
from doorrules.browser.prep import adding, bench, editing, key, listing, lists, opening, sending
from doorrules.browser.prep.editing import edits, saves
from doorrules.browser.prep.mapping import HOST
from doorrules.browser.targets import Target
from doorrules.browser.tools import Reply
from doorrules.campaign import levels, mapping, stairs
from doorrules.forms import level_forms

NOTHING, CAMPAIGN, LEVEL, *_ = Target


def reopen(page: Page, name: str = "", of: int = 0) -> None:
    """Return to a view, with the fields as the user left them. A new visit names none, and its
    fields are the address's query. After a reload the page is `blank` too."""
    if name:
        common.view(page, name, of)
    else:
        page.form = {}
    if not name or page.request.get("blank"):
        listing.begin(page)


COMMANDS = {
    **common.COMMANDS,
    "open": Command(reopen, NOTHING),
    "tick": Command(listing.tick, NOTHING),
    "stop-listing": Command(listing.stop, NOTHING),
    # Starting a draft.
    "roll": Command(opening.roll, NOTHING),
    "import": Command(opening.open_file, NOTHING),
    "paste": Command(opening.paste, NOTHING),
    "offer": Command(opening.ask_first, NOTHING),
    "accept": Command(opening.accept, NOTHING),
    "list-mean": Command(lists.choose_meaning, NOTHING),
    "list-encoding": Command(lists.choose_encoding, NOTHING),
    "list-toggle": Command(lists.toggle, NOTHING),
    "list-accept": Command(lists.accept, NOTHING),
    "convert": Command(opening.convert, LEVEL),
    "work-on": Command(bench.work_on, NOTHING),
    **own_tables.commands(bench.tables, bench.change_tables),
    # Changing the open level.
    "add-files": Command(adding.add_files, LEVEL),
    "add-pasted": Command(adding.add_pasted, LEVEL),
    "edit": Command(editing.open_door, LEVEL),
    "edit-room": Command(editing.open_room, LEVEL),
    "edit-door": Command(editing.save_door, LEVEL),
    "save-room": Command(saves(level_forms.edit_room), LEVEL),
    "save-level": Command(saves(level_forms.edit_level), LEVEL),
    "add-door": Command(editing.add_door, LEVEL),
    "remove-door": Command(editing.remove_door, LEVEL),
    "remove-room": Command(edits(mapping.remove_room), LEVEL),
    "remove-stairs": Command(edits(stairs.remove), LEVEL),
    "lead-stairs": Command(edits(stairs.lead), LEVEL),
    **saying.commands(HOST, LEVEL),
    "drop-doubtful": Command(edits(levels.drop_doubtful), LEVEL),
    "roll-rest": Command(editing.roll_rest, LEVEL),
    "reroll": Command(editing.reroll, LEVEL),
    "undo": Command(editing.undo),
    "redo": Command(editing.redo),
    # Taking it away.
    "print": Command(sending.print_key, LEVEL),
    "link": Command(sending.download_link, LEVEL),
    "file": Command(sending.download_file, LEVEL),
    "download": Command(sending.download, LEVEL),
    "play": Command(sending.play, LEVEL),
}

SCREENS = {
    HOME.name: Screen(key.context, NOTHING),
    "edit": Screen(common.editing_door, LEVEL, form=True),
    "level": Screen(editing.level_form, LEVEL, form=True),
    "room": Screen(editing.room_form, LEVEL, form=True),
    "add": Screen(editing.new_door_form, LEVEL, form=True),
    "part": Screen(adding.context, LEVEL, form=True),
    "share": Screen(sending.sharing, LEVEL),
    "paste": Screen(opening.pasting, NOTHING, form=True),
    "offer": Screen(opening.offer, NOTHING, form=True),
    "list": Screen(lists.context, NOTHING, form=True),
    "tables": Screen(bench.tables_context, NOTHING, form=True),
}

APP = App(COMMANDS, SCREENS, bench.enter, bench.seen, key.draw)


def answer(env: Environment, request: dict[str, Any]) -> Reply:
    page = Page(env, request)
    return listing.unobtrusive(page, APP.answer(page))
