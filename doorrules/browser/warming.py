"""Plays a few taps, so that the snapshot has all that a first tap would import, load or compile.

It knows only the GM's game. Nothing of a campaign may come here, as the snapshot is stored.
"""

from typing import Any

from jinja2 import Environment

from doorrules import systems
from doorrules.browser import idle, play, storage
from doorrules.browser.tools import Reply
from doorrules.campaign.saved.campaign import SavedCampaign
from doorrules.catalogue import referee_of
from doorrules.views.html import command
from doorrules.views.key_text import as_html

EMPTY_DEVICE = {
    "root": "",
    "fields": [],
    "drawn": [],
    "rulings": {},
    "wide": True,
    "lasting": False,
    "today": 0,
    "now": 0,
}


def answer(env: Environment, request: dict[str, Any]) -> None:
    if (game := request["game"]) in systems.names():
        rehearse(env, game)
        as_html("**A key’s text**")


def rehearse(env: Environment, game: str) -> list[Reply]:
    device: dict[str, Any] = {**EMPTY_DEVICE, "game": game, "labels": [], "prefs": {}}
    taps = ("start",), ("sample",), ("look", 2), ("wait", referee_of(game).time.tick.id)
    replies = []
    records: dict[str, str] = {}
    try:
        for tap in taps:
            replies.append(play.answer(env, device | {"command": command(*tap)}))
            for save in replies[-1]["saves"]:
                device["labels"] = [save["label"]]
                records |= {name: text for name, text in save["changes"].items() if text}
    finally:
        storage.close_all()
        idle.jobs.clear()
    SavedCampaign.read(records, "", game)
    return replies
