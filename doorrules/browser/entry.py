"""What the Web Worker calls."""

import gc
import json
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module

from doorrules.browser import idle, tools  # noqa: F401  # so that the snapshot has `tools`
from doorrules.browser.templates import CompiledLoader
from doorrules.views.html import environment

_env = environment(CompiledLoader())
sys.set_int_max_str_digits(0)  # exact fractions can run to thousands of digits


class Unmounted(BaseException):
    """Names the bundle that an import needs. It is no `Exception`, so nothing else catches it."""


def serve() -> None:
    """Pass the worker's request to the `answer` of the module here that its `app` names.

    If a bundle is lacking, its name is the reply. The worker then mounts it, and asks again.
    """
    gc.disable()  # until `rest`
    with open("/request", "rb", buffering=0) as file:  # noqa: PTH123
        request = json.loads(file.read())
    try:
        app = import_module(f"doorrules.browser.{request['app']}")
        reply = json.dumps(app.answer(_env, request))
    except Unmounted as bundle:
        reply = str(bundle)
    with open("/reply", "wb", buffering=0) as out:  # noqa: PTH123
        out.write(reply.encode())
    _freeze_once()


@cache
def _freeze_once() -> None:
    """What starting has made is there for good, so no collection need look at it."""
    gc.freeze()


def rest() -> None:
    """The worker calls this a moment after its reply, unless another request has come."""
    gc.enable()
    with suppress(Unmounted):
        idle.work()
