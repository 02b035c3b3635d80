"""Reads JSON that came from outside, and says where it is not as expected."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeVar

from doorrules.errors import FileError, InputError
from doorrules.kit.inputs import Input

T = TypeVar("T")
Json = dict[str, Any]

MOST_BYTES = 100 * 2**20
TOO_BIG = f"it is larger than {MOST_BYTES // 2**20} MB."
LARGEST_NUMBER = 10**12
MOST_DIGITS = 100
DEEPEST = 100

_STRING = re.compile(rb'"[^"]*+"?')
_WRAPPED = re.compile(r'^\{\s*"[^"\n]*" *:', re.MULTILINE)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise FileError(f"it has more than {most:,} {things}.")


def count_values(data: bytes) -> int:
    """At least as many as there are, counted before parsing takes the memory."""
    return sum(map(data.count, b",[{"))


def check_not_wrapped(text: str) -> None:
    """For text that does not start as JSON, such as some pasted with its Markdown fence."""
    if _WRAPPED.search(text[:500]):
        raise FileError("it is JSON with other lines around it. Keep only from its { to its }.")


def _too_deep(data: bytes) -> bool:
    """In a browser, deep nesting would overflow the stack before Python could notice."""
    narrow = data.replace(b"\0", b"")  # UTF-16 puts one between a backslash and what it escapes
    unescaped = narrow.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Most strings are now `""`. `replace` drops them without the memory that `sub` takes for each.
    brackets = _STRING.sub(b"", unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b""))
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return next((depth for depth in depths if not 0 < depth <= DEEPEST), 0) > DEEPEST


def _whole(digits: str) -> int:
    """`int` takes quadratic time, and we lift Python's limit on digits for exact odds."""
    if len(digits) > MOST_DIGITS:
        raise FileError(f"it has a number of more than {MOST_DIGITS} digits.")
    return int(digits)


_DECODER = json.JSONDecoder(parse_int=_whole)


def parse(data: bytes | str) -> "Node":
    """Bytes are a user's file. Text is one of our own records."""
    if isinstance(data, bytes) and _too_deep(data):
        raise FileError(f"its JSON is nested too deeply, more than {DEEPEST} levels.")
    try:
        if isinstance(data, str):
            return Node(_DECODER.decode(data))
        return Node(json.loads(data, parse_int=_whole))
    except FileError:
        raise
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise FileError("it is empty.") from None
        if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
            raise FileError("it is cut short: its JSON stops part-way.") from None
        raise FileError(f"it is not valid JSON, at line {error.lineno}: {error.msg}.") from None
    except ValueError as error:
        raise FileError(f"it is not readable as JSON ({error}).") from None


@lru_cache(maxsize=1024)
def _read(entry: Input[Any], texts: tuple[str, ...]) -> Any:
    """Cached, because thousands of doors have the same few values."""
    return entry.read(texts)


def are_numbers(*values: Any) -> bool:
    """Are they all numbers, and in range even when they are added up?"""
    return {int, float}.issuperset(map(type, values)) and sum(map(abs, values)) <= LARGEST_NUMBER


class Node:
    """A value in a JSON document, which knows the way to itself."""

    __slots__ = ("path", "value")

    def __init__(self, value: Any, path: str = "") -> None:
        self.value = value
        self.path = path

    def wrong(self, wanted: str) -> FileError:
        return FileError(f"{self.path.lstrip('.')[:80] or 'its top level'} should be {wanted}.")

    def _as(self, kind: type[T], wanted: str) -> T:
        if type(self.value) is not kind:
            raise self.wrong(wanted)
        return self.value

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and self.value.get(key) is not None

    def __getitem__(self, key: str) -> "Node":
        if type(self.value) is not dict:
            raise self.wrong("an object")
        return Node(self.value.get(key), f"{self.path}.{key}")

    def get(self, key: str, default: object) -> "Node":
        if type(self.value) is dict and (found := self.value.get(key)) is not None:
            return Node(found, f"{self.path}.{key}")
        return Node(default)

    def __iter__(self) -> Iterator["Node"]:
        for n, value in enumerate(self._as(list, "a list")):
            yield Node(value, f"{self.path}[{n}]")

    def count(self) -> int:
        """A list's length, so that a long one can be refused before it is read."""
        return len(self._as(list, "a list"))

    def items(self) -> Iterator[tuple[str, "Node"]]:
        return ((key, self[key]) for key in self._as(dict, "an object"))

    def text(self) -> str:
        # JSON can spell half a surrogate pair, which no file or page can hold.
        text = self._as(str, "text")
        return text if text.isascii() else text.encode("utf-8", "replace").decode()

    def texts(self) -> list[str]:
        return [item.text() for item in self]

    def flag(self) -> bool:
        return self._as(bool, "true or false")

    def whole(self, least: int = -LARGEST_NUMBER) -> int:
        """Some programs write 3 as `3.0`."""
        if type(self.value) is not float or not self.value.is_integer():
            self._as(int, "a whole number")
        if not least <= self.value <= LARGEST_NUMBER:
            raise self.wrong(f"from {least:,} to {LARGEST_NUMBER:,}")
        return int(self.value)

    def number(self) -> float:
        if not are_numbers(self.value):
            raise self.wrong(f"a number from {-LARGEST_NUMBER:,} to {LARGEST_NUMBER:,}")
        number: float = self.value
        return number

    def read(self, entry: Input[T]) -> T:
        """The value of an input, from one text or a list of them."""
        try:
            texts = tuple(self.texts()) if type(self.value) is list else (self.text(),)
            value: T = _read(entry, texts)
            return value
        except InputError as error:
            raise FileError(f"in {self.path.lstrip('.')}, {error.problem}") from None


def check_format(top: Node, name: str, newest: int, what: str) -> None:
    """Refuse a file that is not one of our own of this kind, or is from a later release."""
    if "format" not in top or top["format"].value != name:
        raise FileError(f"it is not {what} saved by this site.")
    if (version := top["version"].whole(1)) > newest:
        raise FileError(
            f"it is from a newer version of this site (format {version}, and this one reads up "
            f"to {newest}). Update the site, and try again."
        )
