"""Adding up amounts whose odds are lists: the nth entry is the weight of the amount n."""

from itertools import repeat
from operator import add, mul

PRECISION = 1 << 52  # what weights add up to once they are rounded
WIDTH = 14  # bytes for each weight of a product, which is at most about PRECISION squared


def multiply(first: list[int], second: list[int], below: int) -> list[int]:
    """The weights of the two amounts' sum, as far as it is `below` a limit."""
    size = min(len(first) + len(second) - 1, below)
    sums = [0] * size
    start = next((n for n, weight in enumerate(first) if weight), size)
    first = first[start:]
    for shift, weight in enumerate(second[: max(size - start, 0)], start):
        if weight:
            end = shift + len(first)
            sums[shift:end] = map(add, sums[shift:end], map(mul, first, repeat(weight)))
    return sums


def rounded(weights: list[int]) -> list[int]:
    """Scale a larger total down to `PRECISION`. Rounding up keeps any weight from becoming 0."""
    total = sum(weights)
    return weights if total <= PRECISION else [-(-n * PRECISION // total) for n in weights]


def multiply_rounded(first: list[int], second: list[int]) -> list[int]:
    """`multiply` for rounded weights, by Kronecker substitution: each list is one integer."""
    a, b = (int.from_bytes(b"".join(n.to_bytes(WIDTH) for n in each)) for each in (first, second))
    product = (a * b).to_bytes(WIDTH * (len(first) + len(second) - 1))
    return [int.from_bytes(product[at : at + WIDTH]) for at in range(0, len(product), WIDTH)]
