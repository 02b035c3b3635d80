"""A browser profile that tests take turns with, so that none of them starts Python from nothing.

It is a device that has been to the site before and holds nothing of its user's. It keeps Python's
snapshots, and one tab that stays open keeps the compiled wasm for the others in its process.
"""

from contextlib import ExitStack, contextmanager

from tests.support import chromium
from tests.support.pages import ready, watch
from tests.support.sizes import PHONE


class Profile:
    """One test's turn. It offers only as much of a browser context as can be undone."""

    def __init__(self, context, undoing, forget):
        self._context, self._undoing, self._forget = context, undoing, forget
        self._viewport = PHONE

    def sized(self, viewport):
        self._viewport = viewport
        return self

    def with_clipboard(self):
        self._context.grant_permissions(["clipboard-read", "clipboard-write"])
        self._undoing.callback(self._context.clear_permissions)
        return self

    def as_another_device(self):
        """Its pages are closed, and all that they stored of the user's is gone."""
        self._forget()
        return self

    def new_page(self):
        page = self._context.new_page()
        if self._viewport != PHONE:
            page.set_viewport_size(self._viewport)
        return page

    def add_init_script(self, script):
        self._undoing.enter_context(self._context.add_init_script(script))

    def route(self, pattern, handler):
        self._undoing.enter_context(self._context.route(pattern, handler))


class Visited:
    def __init__(self, playwright, host, service_workers="block", **launching):
        self._origin = host.url.removesuffix(host.prefix)
        launching = {"executable_path": chromium.lightest()} | launching
        self._browser = playwright.chromium.launch(args=["--process-per-site"], **launching)
        self._context = self._browser.new_context(
            base_url=host.url, viewport=PHONE, service_workers=service_workers
        )
        self._faults = []
        watch(self._context, host, self._faults)
        self.keeper = self._context.new_page()
        self.keeper.goto("credits/")
        ready(self.keeper)
        self._session = self._context.new_cdp_session(self.keeper)

    @contextmanager
    def turn(self):
        with ExitStack() as undoing:
            undoing.callback(self._forget)
            yield Profile(self._context, undoing, self._forget)

    def _forget(self):
        for page in self._context.pages[1:]:
            page.close()
        users = {"origin": self._origin, "storageTypes": "indexeddb,local_storage"}
        self._session.send("Storage.clearDataForOrigin", users)
        faults, self._faults[:] = self._faults.copy(), []
        assert faults == []

    def close(self):
        self._browser.close()
