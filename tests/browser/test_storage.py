"""Storage that is full, switched off, cleared, or shared with another tab."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.long import long_campaign
from tests.support.pages import (
    about_this_campaign,
    begin,
    do,
    in_party,
    log,
    open_play,
    settled,
    stored,
    tap,
)

UNSAVED = "This is not being saved"
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"


def fill_up(page):
    page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") };
    }""")


def free_space(page):
    page.evaluate("() => { IDBObjectStore.prototype.put = window.put }")


def clear(page):
    page.evaluate(
        "new Promise((done) => indexedDB.deleteDatabase('doorrules').onsuccess = () => done())"
    )


def test_when_saving_fails_play_goes_on_and_catches_up_later(profile):
    page = open_play(profile)
    fill_up(page)
    tap(page, "Roll a door")
    tap(page, "Roll a door")
    expect(page.get_by_text(UNSAVED)).to_be_visible()
    with page.expect_download() as saved:
        tap(page, "Save the file")
    assert len(json.loads(saved.value.path().read_bytes())["doors"]) == 3
    free_space(page)
    tap(page, "Roll a door")
    expect(page.get_by_text(UNSAVED)).to_be_hidden()
    page.reload()
    expect(log(page)).to_have_count(4)


def test_play_works_with_no_storage_at_all(profile):
    profile.add_init_script("indexedDB.open = () => { throw new Error('refused') }")
    page = open_play(profile)
    tap(page, "Roll a door")
    expect(log(page)).to_have_count(2)
    expect(page.get_by_text(UNSAVED)).to_be_visible()


def test_two_tabs_never_overwrite_each_other(profile):
    profile.add_init_script(DEAF)  # so that only the check on saving can keep them straight
    first, second = open_play(profile), open_play(profile)
    for page in (first, second, first, second):
        tap(page, "Roll a door")
    tap(first, "Undo")
    expect(first.get_by_text("nothing was undone")).to_be_visible()
    first.reload()
    expect(log(first)).to_have_count(5)


def test_a_campaign_on_screen_is_saved_again_after_storage_is_cleared(profile):
    page = open_play(profile)
    tap(page, "Roll a door")
    clear(page)
    tap(page, "Roll a door")
    page.reload()
    expect(log(page)).to_have_count(3)


def test_a_fresh_tab_on_cleared_storage_does_not_replace_the_campaign_on_screen(profile):
    page = open_play(profile)
    tap(page, "Roll a door")
    clear(page)
    open_play(profile)
    expect(page.get_by_text("Both are kept")).to_be_visible()
    page.reload()
    expect(log(page)).to_have_count(3)


def lengths(page):
    """How many lines each stored campaign's log has."""
    return sorted(sum(key.startswith("log/") for key in each) for each in stored(page).values())


def look_again(page):
    """As when the GM comes back to a tab that slept through what the others said."""
    page.evaluate("""async () => {
      const channel = new BroadcastChannel("doorrules");
      window.post.call(channel, "first");
      await new Promise((done) => setTimeout(done, 300));
      document.dispatchEvent(new Event("visibilitychange"));
      await new Promise((done) => setTimeout(done, 300));
    }""")
    settled(page)


@pytest.fixture
def stale_and_ahead(profile):
    """Two tabs, one with a line in its log and one with four, on storage just cleared."""
    profile.add_init_script(f"window.post = BroadcastChannel.prototype.postMessage; {DEAF}")
    stale, ahead = open_play(profile), open_play(profile)
    for _ in range(3):
        tap(ahead, "+1 round")
    clear(ahead)
    return stale, ahead


def test_the_tab_that_is_further_on_wins_when_a_stale_one_saves_first(stale_and_ahead):
    stale, ahead = stale_and_ahead
    ahead.evaluate("() => { window.open_ = indexedDB.open; indexedDB.open = () => { throw 1 } }")
    look_again(stale)
    assert lengths(stale) == [1]
    ahead.evaluate("() => { indexedDB.open = open_ }")
    tap(ahead, "+1 round")
    expect(log(ahead)).to_have_count(5)
    tap(stale, "+1 round")
    expect(log(stale)).to_have_count(6)
    assert lengths(stale) == [6]


def test_a_stale_tab_follows_the_one_that_is_further_on_and_saves_first(stale_and_ahead):
    stale, ahead = stale_and_ahead
    tap(ahead, "+1 round")
    tap(stale, "+1 round")
    assert lengths(stale) == [6]


@pytest.mark.parametrize("taps", [1, 5])
def test_both_are_kept_when_a_stale_tab_plays_on_after_storage_is_cleared(stale_and_ahead, taps):
    stale, ahead = stale_and_ahead
    for _ in range(taps):
        tap(stale, "+1 round")
    tap(ahead, "+1 round")
    expect(ahead.get_by_text("Both are kept")).to_be_visible()
    assert lengths(ahead) == sorted([1 + taps, 4 + 1 + 1])  # one line says that it is a copy


def test_a_tab_in_a_form_saves_what_it_holds_as_soon_as_a_stale_one_has(profile):
    stale = profile.new_page()
    stale.add_init_script("delete BroadcastChannel.prototype.onmessage")
    stale.goto("play/")
    begin(stale)
    ahead = open_play(profile)
    for _ in range(3):
        tap(ahead, "+1 round")
    in_party(ahead, "Edit the party")
    clear(ahead)
    tap(stale, "+1 round")
    stale.wait_for_timeout(1000)
    assert lengths(stale) == [2, 4]
    tap(stale, "+1 round")
    expect(log(stale)).to_have_count(3)
    tap(ahead, "Cancel")
    expect(ahead.get_by_text("Both are kept")).to_be_visible()


LOST = "older lines of its log"
# Reads of the older log never come back. They alone ask for a limited number of records.
NEVER_READS_THE_REST = """
const getAll = IDBObjectStore.prototype.getAll;
IDBObjectStore.prototype.getAll = function (range, most) {
  if (most) throw new Error("not yet");
  return getAll.call(this, range);
};"""


@pytest.fixture
def long_log(profile):
    page = open_play(profile)
    in_party(page, "Campaigns")
    file = {"name": "long.json", "mimeType": "", "buffer": long_campaign(lines=302)}
    page.set_input_files("[type=file]", file)
    expect(log(page).first).to_contain_text("Line 302")
    settled(page)
    return page


def test_storage_cleared_just_after_opening_loses_no_line_of_the_log(long_log):
    long_log.reload()
    settled(long_log)
    long_log.wait_for_timeout(500)
    clear(long_log)
    about_this_campaign(long_log)
    with long_log.expect_download() as saved:
        do(long_log, "export")
    lines = json.loads(saved.value.path().read_bytes())["log"]
    assert [line["title"] for line in lines] == [f"Line {n}" for n in range(1, 303)]
    expect(long_log.get_by_text(LOST)).to_be_hidden()


def test_lines_that_were_cleared_before_they_could_be_read_are_said_to_be_lost(long_log):
    long_log.add_init_script(NEVER_READS_THE_REST)
    long_log.reload()
    settled(long_log)
    clear(long_log)
    tap(long_log, "+1 round")
    expect(long_log.get_by_text(LOST)).to_be_visible()


def test_a_tab_with_the_whole_log_does_not_give_way_to_one_that_lost_some(long_log):
    partial = long_log.context.new_page()
    partial.add_init_script(NEVER_READS_THE_REST)
    partial.goto("play/")
    settled(partial)
    clear(partial)
    tap(partial, "+1 round")
    tap(long_log, "+1 round")
    assert max(lengths(long_log)) > 302


def test_a_failed_save_and_another_tabs_save_are_both_kept(profile):
    profile.add_init_script(DEAF)
    first, second = open_play(profile), open_play(profile)
    fill_up(first)
    tap(first, "Roll a door")
    tap(second, "+1 round")
    free_space(first)
    tap(first, "Roll a door")
    expect(first.get_by_text("Both are kept")).to_be_visible()
    expect(first.get_by_text(UNSAVED)).to_be_hidden()
    for page, said in ((first, "New door"), (second, "1 round passes")):
        page.reload()
        expect(log(page).first).to_contain_text(said)
    expect(log(first).filter(has_text=re.compile("New door"))).to_have_count(3)


def test_a_level_is_saved_once_space_is_freed(page):
    page.goto("prep/")
    expect(page.get_by_role("button", name="Roll a level")).to_be_visible()
    fill_up(page)
    tap(page, "Roll a level")
    free_space(page)
    tap(page, "Edit D1")
    expect(page.get_by_text(UNSAVED)).to_be_hidden()
    tap(page, "Cancel")
    page.reload()
    expect(page.locator(".key li")).to_have_count(20)


def test_play_works_where_the_browser_cannot_say_if_storage_lasts(profile):
    profile.add_init_script("delete Navigator.prototype.storage")  # as over plain HTTP
    page = open_play(profile)
    expect(page.get_by_text("Never backed up")).to_be_visible()


@pytest.mark.parametrize(("estimates", "reminders"), [(False, 1), (True, 0)])
def test_safari_16s_word_that_storage_lasts_is_not_taken(profile, estimates, reminders):
    profile.add_init_script("if (isSecureContext) navigator.storage.persisted = async () => true")
    if not estimates:
        profile.add_init_script("delete self.StorageManager?.prototype.estimate")
    expect(open_play(profile).get_by_text("Never backed up")).to_have_count(reminders)


def test_leaving_an_unsaved_page_asks_first_where_only_return_value_counts(profile):
    page = open_play(profile)
    fill_up(page)
    tap(page, "Roll a door")
    page.evaluate("() => { Event.prototype.preventDefault = () => {} }")  # as before Chrome 119
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.goto("credits/")
    assert asked == ["beforeunload"]
