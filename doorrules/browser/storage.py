"""The campaigns on this device. The page stores them, and knows nothing of their insides."""

import os
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any

from doorrules import systems
from doorrules.browser.tools import remembered
from doorrules.campaign.history import GROWING, History, names_of
from doorrules.campaign.saved.campaign import SavedCampaign
from doorrules.campaign.saved.opening import open_records
from doorrules.catalogue import checked

FIRST = "first"  # two tabs on a first visit must agree on one campaign
FIRST_SYSTEM = "adnd"  # where no game is chosen or asked for: it has the most bookkeeping to show
DRAFT = "level"  # prep's draft is kept as a campaign of one level, but is not listed as one
NEW_SIZE = "1 door, 1 line"
RECENT = 25  # actions whose records are read when a campaign is opened
BREAK = 6 * 3600  # seconds with no action, after which the next begins a new sitting
MOST_NAMED = 1000  # past this many actions, it is quicker to read them all than to name them


@dataclass(frozen=True)
class Label:
    """What the page stores about a campaign, apart from its records.

    `birth` tells it from a later one with the same id. Days are counted from 1970.
    """

    id: str
    revision: str = ""
    birth: str = ""
    name: str = "A campaign"
    system: str = FIRST_SYSTEM
    deleted: bool = False
    order: int = 0  # the highest was played last
    erased: bool = False  # only the label is left, so that no other tab saves it again
    played: int = 0  # the day on which it last changed
    size: str = ""
    lines: int = 0  # in its log, or 0 if that is not known
    backed_up: int = 0  # the day on which its file was last saved
    acted: int = 0  # the time of its last action in play, in seconds from 1970
    began: int = 0  # the number of the first action of that sitting

    @property
    def untouched(self) -> bool:
        """Has nothing been done in it since its first door was dealt?"""
        return self.size == NEW_SIZE

    @classmethod
    def read(cls, stored: dict[str, Any], rule_sets: list[str]) -> "Label":
        """Whatever is missing or damaged takes its default."""
        sound = {f.name: stored[f.name] for f in fields(cls) if type(stored.get(f.name)) is f.type}
        if sound.get("system") not in rule_sets:
            sound.pop("system", None)
        return cls(**sound)


class NeedsRecords(Exception):
    """The page must send this campaign's records, back to the action `oldest`, and ask again."""

    def __init__(self, label: Label, oldest: int) -> None:
        self.wanted: dict[str, object] = {"id": label.id, "oldest": 1, "except": (), "but": []}
        if oldest > max(1, label.lines - MOST_NAMED):
            # One action more than the label says, which shows whether the label is right.
            named = names_of(range(oldest, label.lines + 2))
            self.wanted |= {"oldest": oldest, "except": GROWING, "but": named}


def _needs_opening(label: Label) -> NeedsRecords:
    return NeedsRecords(label, label.lines - RECENT)


_open: dict[str, tuple[str, SavedCampaign]] = {}  # each with the revision that it was read at


def close_all() -> None:
    """Forget every campaign that has been read, as a restart does."""
    _open.clear()


def _token() -> str:
    return os.urandom(8).hex()


def _size(saved: SavedCampaign) -> str:
    counts = {
        "level": len(saved.campaign.levels),
        "door": len(saved.campaign.doors),
        "line": saved.length,
    }
    return ", ".join(f"{n:,} {thing}{'s' * (n > 1)}" for thing, n in counts.items() if n)


class Storage:
    """One request's view of it. Whatever it changes goes back to the page in `saves`.

    If this tab could not save a campaign and another tab saved it meanwhile, the page keeps this
    tab's as a copy. `copies` has the id of each copy, by that of its original.
    """

    def __init__(self, request: dict[str, Any]) -> None:
        stored = [label for label in request["labels"] if isinstance(label["id"], str)]
        rule_sets = systems.names()
        self.labels = {label["id"]: Label.read(label, rule_sets) for label in stored}
        self._stored = dict(self.labels)
        self.copies = {label["from"]: label["id"] for label in stored if label.get("from")}
        self.saves: list[dict[str, Any]] = []
        self._sent = {sent["id"]: sent for sent in request.get("records", ())}
        self._rulings, self._today = request["rulings"], request.get("today", 0)
        self._now = request.get("now", 0)

    def own_rulings(self, system: str) -> dict[str, str]:
        """Those chosen on the rule pages, which a new campaign starts with."""
        return checked(system, remembered(systems.load(system), self._rulings))

    def listed(self, deleted: bool = False) -> list[Label]:
        """The campaigns, starting with the one played last."""
        labels = (label for key, label in self.labels.items() if key != DRAFT and not label.erased)
        return sorted((e for e in labels if e.deleted == deleted), key=lambda each: -each.order)

    def last_under(self, system: str | None) -> str | None:
        """The campaign played last under this rule set, or under any."""
        return next((each.id for each in self.listed() if system in (None, each.system)), None)

    def open(self, key: str) -> SavedCampaign:
        """Records are read again only when they have changed."""
        label = self.labels[key]
        if key not in _open or _open[key][0] != label.revision:
            if key not in self._sent or self._sent[key]["revision"] != label.revision:
                raise _needs_opening(label)
            sent = self._sent[key]["records"].items()
            texts = {name: text if isinstance(text, str) else "" for name, text in sent}
            saved = open_records(texts, label.name, label.system, self.own_rulings)
            saved.oldest = self._sent[key]["oldest"]
            if saved.oldest > 1 and saved.length != label.lines:
                raise NeedsRecords(label, 1)
            _open[key] = label.revision, saved
        return _open[key][1]

    def to_come_back_to(self, key: str) -> dict[str, object]:
        """How the campaign stands, and the records that a newly started Python will ask for."""
        label = self.labels[key]
        return {"revision": label.revision, "wanted": _needs_opening(label).wanted}

    def reach_back(self, history: History, number: int) -> NeedsRecords:
        """Ask for twice as much history as was wanted. What the command changed is dropped."""
        key = next(key for key, (_, saved) in _open.items() if saved is history)
        del _open[key]
        label = self._stored[key]
        return NeedsRecords(label, 2 * number - label.lines)

    def free_name(self, name: str) -> str:
        taken = {label.name for label in self.labels.values() if not label.erased}
        return next(n for k in count(1) if (n := f"{name} {k}" if k > 1 else name) not in taken)

    def erase(self, key: str) -> None:
        old = self.labels[key]
        label = self.labels[key] = Label(key, _token(), old.birth, "", deleted=True, erased=True)
        self.saves.append({"label": vars(label), "base": old.revision, "changes": {}})
        _open.pop(key, None)

    def add(self, saved: SavedCampaign) -> str:
        key = _token() if self.labels.keys() - {DRAFT} else FIRST
        self.save(key, saved)
        return key

    def save(self, key: str, saved: SavedCampaign, **about: Any) -> None:
        """The page refuses the save if another tab has moved the records on from `base`."""
        old, settings = self.labels.get(key), saved.campaign.settings
        order = max((label.order for label in self.labels.values()), default=0) + 1
        about = {"name": settings.name, "system": settings.system, "order": order, **about}
        about["lines"] = saved.length
        if saved.unsaved:
            about = {
                "played": self._today,
                "size": _size(saved),
                **self._sitting(old, saved),
                **about,
            }
        label = self.labels[key] = replace(
            old or Label(key, birth=_token()), revision=_token(), **about
        )
        changes, saved.unsaved = saved.unsaved, {}
        self.saves.append({"label": vars(label), "base": old and old.revision, "changes": changes})
        _open[key] = label.revision, saved

    def _sitting(self, old: Label | None, saved: SavedCampaign) -> dict[str, int]:
        """A change made in prep between two sittings belongs to neither."""
        if saved.length >= saved.oldest and saved.entry(saved.length).prep:
            return {}
        goes_on = old and old.acted and self._now - old.acted <= BREAK
        began = min(old.began, saved.length + 1) if old and goes_on else saved.length
        return {"acted": self._now, "began": began}

    def save_in_place(self, key: str, saved: SavedCampaign, **about: Any) -> None:
        """For what is not play: the campaign keeps its place in the list, and its dates."""
        kept = ("order", "played", "acted", "began")
        self.save(key, saved, **{name: getattr(self.labels[key], name) for name in kept}, **about)

    def save_migrated(self) -> None:
        """Save each campaign that was migrated as it opened, keeping its place in the list."""
        for key, (revision, saved) in list(_open.items()):
            if saved.unsaved and key in self.labels and self.labels[key].revision == revision:
                self.save_in_place(key, saved)
