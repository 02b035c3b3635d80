"""Output that may hold a file's own text, which must not be able to drive the terminal."""

import re
import sys

_CONTROLS = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def write(text: str, is_json: bool = False) -> None:
    """Control characters are replaced or, in JSON, escaped."""
    sys.stdout.write(_CONTROLS.sub(lambda c: f"\\u{ord(c[0]):04x}" if is_json else "\ufffd", text))


def remark(*lines: str) -> None:
    sys.stderr.writelines(_CONTROLS.sub("\ufffd", line) + "\n" for line in lines)
