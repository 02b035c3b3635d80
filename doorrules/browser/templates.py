"""Loads the templates that the build compiled into modules."""

from collections.abc import MutableMapping
from functools import lru_cache
from importlib import import_module
from typing import Any

from jinja2 import BaseLoader, Environment, Template
from markupsafe import Markup, escape


def module_name(template: str) -> str:
    return "template_" + template.removesuffix(".html").replace("/", "_")


_escape_again = lru_cache(maxsize=1000)(escape)


def quick_escape(value: object) -> str:
    """In the browser, MarkupSafe has no C to call, and each tap escapes much the same words."""
    if type(value) is Markup:
        return value
    return _escape_again(value) if type(value) is str else escape(value)


class CompiledLoader(BaseLoader):
    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        module = import_module(module_name(name))
        vars(module)["escape"] = quick_escape
        # Jinja2 gives a `ChainMap`, which every render would be slow to copy.
        return Template.from_module_dict(environment, vars(module), dict(globals or {}))
