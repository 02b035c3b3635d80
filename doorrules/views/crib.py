"""A crib's lines as rows to show, with their links and marks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from jinja2 import Environment
from markupsafe import Markup

from doorrules.kit.given import Given
from doorrules.kit.ruleset import RuleSet
from doorrules.kit.ruling import HouseRule
from doorrules.kit.topics import Line, Topic
from doorrules.referee.deeds import TOPICS, Deed
from doorrules.views.form import render

CRIB = "crib"  # its name among a rule set's charts, which the page redraws as rulings change


@dataclass(frozen=True)
class Row:
    """`mark` says whose number it is, and is empty for the book's."""

    heading: str
    line: Line
    link: str
    mark: str
    current: bool = False


def mark(line: Line, chosen: Mapping[str, str]) -> str:
    changed = Given(rulings=line.rulings, chosen=chosen).changed
    if any(isinstance(ruling, HouseRule) for ruling in changed):
        return "House rule"
    return "Your ruling" if changed else "Ours" if line.ours else ""


def link(rule_set: RuleSet, anchors: str, page: str, lent: Mapping[str, str]) -> str:
    """The address of the full rule. To carry rulings, it must name one of the page's tools."""
    anchor = next(iter(anchors.split()), "")
    if lent and rule_set.tools:
        tool = next((tool for tool in rule_set.tools if tool.id == anchor), rule_set.tools[0])
        pairs = [("tool", tool.id), *(("ruling", f"{name}={to}") for name, to in lent.items())]
        page += f"?{urlencode(pairs, safe='=')}"
    return f"{page}#{anchor}" if anchor else page


def lent(rule_set: RuleSet, chosen: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
    """The rulings that a link must carry, to show those `chosen` in place of the `own`."""
    return {
        ruling.id: chosen.get(ruling.id, ruling.default.id)
        for ruling in rule_set.all_rulings
        if chosen != own and (ruling.id in chosen or ruling.id in own)
    }


def topic_of(lines: Sequence[Line], deed: Deed, anchor: str) -> Topic | None:
    """That of an action. One part of a page may cover several topics, or none."""
    by_anchor = (line.topic for line in lines if anchor in line.anchors.split())
    return TOPICS.get(deed) or next(by_anchor, None)


def rows(
    rule_set: RuleSet,
    lines: Iterable[Line],
    chosen: Mapping[str, str],
    page: str = "",
    lent: Mapping[str, str] | None = None,
    current: Topic | None = None,
) -> list[Row]:
    editions = {name for tile in rule_set.tiles for name in tile.rulings}  # each is the book's
    ruled = {name: to for name, to in chosen.items() if name not in editions}
    return [
        Row(
            line.topic.label,
            line,
            link(rule_set, line.anchors, page, lent or {}),
            mark(line, ruled),
            line.topic is current,
        )
        for line in lines
    ]


def crib_html(env: Environment, name: str, rows: Iterable[Row]) -> Markup:
    return render(env, "crib", name=name, rows=rows)
