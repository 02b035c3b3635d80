"""Power series, each a list of whole numbers from the constant term upwards."""

from math import gcd
from operator import add, mul, neg, sub

# The plain way is the quickest for terms of up to so many bits, or for lists of up to this length.
MANY_BITS = 2000
SHORT = 14


def quotient(top: list[int], bottom: list[int]) -> list[int]:
    """As many terms of `top / bottom` as `top` has. Each is rounded down unless it is whole."""
    if min(len(top), len(bottom)) > 2 * SHORT and max(map(int.bit_length, top)) > MANY_BITS:
        half = (len(top) + 1) // 2
        low = quotient(top[:half], bottom)
        carried = _middle([*bottom, *[0] * len(top)][1 : 2 * half], low)
        return low + quotient([*map(sub, top[half:], carried)], bottom)
    first, *others = bottom
    found: list[int] = []
    for term in top:
        found.append((term - sum(map(mul, others, reversed(found)))) // first)
    return found


def product(first: list[int], second: list[int]) -> list[int]:
    """As many terms of the product as `second` has."""
    zeros = [0] * (len(second) - 1)
    return _middle([*zeros, *first, *zeros][: 2 * len(second) - 1], second)


def _middle(wide: list[int], narrow: list[int]) -> list[int]:
    """The middle n terms of a product of 2n - 1 terms and n terms.

    This is Karatsuba's method: three products of half the size do the work of four.
    """
    size, half = len(narrow), len(narrow) // 2
    if size <= SHORT // 2:
        return terms_at(range(size - 1, len(wide)), wide, narrow)
    if size % 2:
        return _middle([0, *wide, 0], [*narrow, 0])[:size]
    centre = wide[half : half + size - 1]
    shared = _middle(centre, [*map(add, narrow[:half], narrow[half:])])
    low = _middle([*map(sub, wide[: size - 1], centre)], narrow[half:])
    high = _middle([*map(sub, wide[size:], centre)], narrow[:half])
    return [*map(add, shared * 2, low + high)]


def last_of_quotient(top: list[int], bottom: list[int]) -> tuple[int, int]:
    """Of the series `top / bottom`, the term in the last place of `top`, and what it is over.

    This is Bostan and Mori's method. Multiplying both by `bottom(-x)` leaves only even powers
    below, so every other term above can go. Digits double only as the lists halve.
    """
    scale = 1
    while len(top) > 1:
        mirrored = bottom.copy()
        mirrored[1::2] = map(neg, bottom[1::2])
        places = range((len(top) - 1) % 2, len(top), 2)
        top = terms_at(places, top, mirrored)
        bottom = terms_at(range(0, 2 * min(len(top), len(bottom)), 2), bottom, mirrored)
        if (shared := gcd(*bottom)) > 1:
            bottom, scale = [term // shared for term in bottom], scale * shared
    return top[0], scale * bottom[0]


def terms_at(places: range, first: list[int], second: list[int]) -> list[int]:
    """Just these terms of a product."""
    padded = first + [0] * (places[-1] + 1 - len(first))
    return [sum(map(mul, second, padded[n::-1])) for n in places]
