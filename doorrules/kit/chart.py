"""Tables as a page shows them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeVar

from doorrules.engine import RollTable
from doorrules.engine.dice import span
from doorrules.kit.given import Given
from doorrules.kit.ruling import Ruling

T = TypeVar("T")


class Origin(Enum):
    """Where a table's numbers come from."""

    SOURCE = "Printed in the source"
    HOST = "From the host game"
    RULED = "Our ruling"
    WORKED = "Worked out from the rules"


@dataclass(frozen=True, eq=False)
class Chart:
    """A printed table or a grid of odds, drawn again whenever one of its `rulings` changes.

    A row's first cell heads it. A `Fraction` cell is a chance; anything else is shown as text.
    `across` says what the columns after the first have in common, such as "Door strength".
    """

    id: str
    title: str
    origin: Origin
    columns: Sequence[object]
    rows: Callable[[Given], Iterable[Sequence[object]]]
    note: str = ""
    across: str = ""
    rulings: tuple[Ruling[Any], ...] = ()
    table: RollTable[Any] | None = None


def roll_chart(
    table: RollTable[T],
    title: str,
    heading: str,
    words: Callable[[T], str],
    note: str = "",
) -> Chart:
    """A roll table's chart: range, result and chance. Rolling on the table lights up its row."""

    def rows(_: Given) -> list[Sequence[object]]:
        return [(span(low, high), words(row), table.chance(low, high)) for low, high, row in table]

    columns = (table.dice, heading, "Chance")
    return Chart(table.id, title, Origin.SOURCE, columns, rows, note, table=table)
