"""Work that can be done between one tap and the next."""

from collections import deque
from collections.abc import Callable

jobs: deque[Callable[[], object]] = deque(maxlen=1)  # only the newest is worth doing


def work() -> None:
    while jobs:
        jobs.pop()()
