"""The operations that can make a huge number, checked, since Python cannot interrupt one."""

import operator
from typing import Any

from . import record, wire


def multiply(left: Any, right: Any) -> Any:
    return within_bounds(left * right)


def multiply_in_place(left: Any, right: Any) -> Any:
    return within_bounds(operator.imul(left, right))


def within_bounds(value: Any) -> Any:
    if type(value) is int and value.bit_length() > record.most_bits:
        record.stop(wire.OUT_OF_MEMORY)
    return value


def power(base: Any, exp: Any, mod: Any = None) -> Any:
    is_whole = type(base) is int and type(exp) is int and mod is None
    if is_whole and exp > 0 and (base.bit_length() - 1) * exp > record.most_bits:
        record.stop(wire.OUT_OF_MEMORY)
    return pow(base, exp, mod)


def shift(value: Any, places: Any) -> Any:
    if type(value) is int and type(places) is int and value and places > record.most_bits:
        record.stop(wire.OUT_OF_MEMORY)
    return value << places
