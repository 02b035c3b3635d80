"""Back never shows the players a GM's screen, and never throws away dice that were rolled."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PREFIX
from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import begin, do, go, log, open_play, ready, settled, tap, use_real_dice
from tests.support.visited import Visited

# Notes each frame that is about to be painted with anything but the players' view in it.
# The address does not tell: it strays for a moment at each Back, while play may still be starting.
WATCH = """
const look = () => {
  const main = document.querySelector("main");
  const shown = main?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const secret = !main?.matches(".play") || main.querySelector(".key, .pane-tabs *");
  if (sessionStorage.watching && shown && secret && !main.querySelector(".players")) {
    sessionStorage.leaked = `${location.pathname} showed ${main.className}`;
  }
  requestAnimationFrame(look);
};
if (location.host) requestAnimationFrame(look);
addEventListener("pageshow", (event) => event.persisted && (sessionStorage.thawed = true));
"""


@pytest.fixture(scope="module")
def visited(playwright, site):
    """With the back-forward cache, which Playwright otherwise switches off."""
    with Host(site, PREFIX) as host:
        caching = Visited(
            playwright,
            host,
            executable_path=chromium.executable(),
            ignore_default_args=["--disable-back-forward-cache"],
        )
        yield caching
        caching.close()


def players(page):
    return page.get_by_role("region", name="The players’ view")


def show_the_players(page):
    tap(page, "Party")
    tap(page, "Players’ view")
    page.evaluate("sessionStorage.watching = true")


def step(page, by):
    page.evaluate("(by) => void setTimeout(() => history.go(by))", by)
    page.wait_for_timeout(300)


def still_with_the_players(page):
    expect(players(page)).to_be_visible()
    settled(page)
    assert page.url.endswith("/play/")
    assert page.evaluate("sessionStorage.leaked") is None


@pytest.fixture
def keyed(profile):
    """Prep, with a level's key on screen."""
    profile.add_init_script(WATCH)
    page = profile.new_page()
    page.goto("prep/")
    tap(page, "Roll a level")
    return page


@pytest.mark.parametrize("reload", [False, True])
def test_back_stays_on_the_players_view(keyed, reload):
    tap(keyed, "Play this level")
    expect(log(keyed)).to_have_count(1)
    show_the_players(keyed)
    if reload:
        keyed.reload(wait_until="commit")
        keyed.wait_for_selector("main")
    for by in (-1, -1, -1, -1, -2, -3):
        step(keyed, by)
    still_with_the_players(keyed)


@pytest.mark.parametrize("cached", [True, False])
def test_a_jump_back_to_a_page_that_was_loaded_apart_stays_there_too(keyed, cached):
    if cached:  # prep is thrown out of the cache when it hears that play has saved
        keyed.goto("rules/jarvis/")
        ready(keyed)
    before = keyed.evaluate("history.length")
    keyed.goto("play/")
    begin(keyed)
    show_the_players(keyed)
    step(keyed, before - keyed.evaluate("history.length"))
    still_with_the_players(keyed)
    assert bool(keyed.evaluate("sessionStorage.thawed")) == cached
    step(keyed, -1)
    still_with_the_players(keyed)


def test_back_is_as_it_was_once_the_gm_has_the_screen_again(keyed):
    tap(keyed, "Play this level")
    expect(log(keyed)).to_have_count(1)
    show_the_players(keyed)
    step(keyed, -1)
    tap(keyed, "Back to the GM’s view")
    keyed.go_back()
    expect(keyed.get_by_role("button", name="Map", exact=True)).to_have_attribute(
        "aria-current", "true"
    )
    keyed.go_back()
    expect(keyed.get_by_role("heading", level=1)).to_be_visible()
    assert keyed.url.endswith("/prep/")


def test_an_address_typed_over_the_players_view_opens_and_has_its_own_back(profile):
    page = open_play(profile)
    show_the_players(page)
    page.goto("credits/")
    go(page, "AD&D doors")
    page.go_back()
    expect(page.get_by_role("heading", name="Credits")).to_be_visible()


@pytest.mark.parametrize("by_button", [False, True])
def test_leaving_the_pad_keeps_the_tries_already_rolled(page, by_button):
    page.goto("play/?door=stuck&system=bx")
    settled(page)
    use_real_dice(page)
    do(page, "act", "force", 1)
    do(page, "face", 6)
    do(page, "keep", "force", 1)
    do(page, "face", 5)
    if by_button:
        tap(page, "Stop here")
    else:
        page.go_back()
    expect(log(page)).to_have_count(3)
    expect(page.locator(".said kbd")).to_have_text(["5"])
    expect(page.locator("[data-typed-into]")).to_have_count(0)


@pytest.mark.parametrize(
    ("leave", "kept"),
    [
        (lambda page: page.keyboard.press("Escape"), 1),
        (lambda page: step(page, -1), 1),
        (lambda page: tap(page, "Discard"), 0),
    ],
    ids=["escape", "back", "discard"],
)
def test_a_typed_note_is_kept_unless_it_is_discarded(page, leave, kept):
    page.goto("play/")
    begin(page)
    tap(page, "Map")
    do(page, "paper")
    tap(page, "Write")
    page.get_by_label("Your note").fill("The kobolds fled west")
    leave(page)
    expect(page.get_by_label("Your note")).to_have_count(0)
    expect(page.get_by_role("region", name="The room").get_by_text("kobolds")).to_have_count(kept)
    tap(page, "Write")
    page.keyboard.type("!")  # which is added at the end
    expect(page.get_by_label("Your note")).to_have_value("The kobolds fled west" * kept + "!")
