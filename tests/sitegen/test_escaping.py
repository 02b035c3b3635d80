"""The browser's templates escape just as MarkupSafe does."""

from fractions import Fraction

import pytest
from markupsafe import Markup, escape

from doorrules.browser.templates import quick_escape
from doorrules.dungeon.terms import Condition

TEXT = """<b title='a'>"Tom" & Jerry</b>"""


@pytest.mark.parametrize(
    "value", [TEXT, Markup(TEXT), [TEXT], 1, 1.0, True, Fraction(1), Condition.LOCKED]
)
def test_a_value_is_escaped_the_same_whatever_came_before(value):
    for other in (Markup(TEXT), TEXT, 1, "locked"):
        quick_escape(other)
        assert quick_escape(value) == escape(value)
