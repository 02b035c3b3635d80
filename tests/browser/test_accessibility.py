from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.pages import ready

DOCS = Path(__file__).parent.parent.parent / "site"
PAGES = [
    f"{path.relative_to(DOCS).with_suffix('').as_posix()}/".removeprefix("index/")
    for path in sorted(DOCS.rglob("*.md"))
]
TABS = 3  # each goes through its share of the pages, since Python and axe are slow to start

FOLLOW = """(href) => new Promise((resolve) => {
  document.addEventListener("started", resolve, { once: true });
  const link = document.querySelector("main").appendChild(document.createElement("a"));
  Object.assign(link, { href }).click();
}).then(() => null)"""


def faults_in_use(page):
    buttons = page.get_by_role("button", name="Roll", exact=True)
    buttons.evaluate_all("buttons => buttons.forEach((button) => button.click())")
    expect(page.locator("[data-outcome]")).to_have_count(buttons.count())
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    page.locator("details").evaluate_all("all => all.forEach((each) => each.open = true)")
    return faults(page)


@pytest.mark.parametrize("tab", range(TABS))
def test_a_page_in_use_is_accessible_and_fits_a_small_phone(page, tab):
    first, *others = PAGES[tab::TABS]
    page.goto(first)
    ready(page)
    root, found = page.url.removesuffix(first), {first: faults_in_use(page)}
    for address in others:
        page.evaluate(FOLLOW, root + address)
        assert page.url.partition("?")[0] == root + address
        found[address] = faults_in_use(page)
    assert found == {address: [] for address in found}
