"""Arguments in the types that the core takes. Whatever does not fit raises `InputError`."""

import operator
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from numbers import Integral, Number
from typing import Any, SupportsFloat, cast

from ._native import InputError, Open, Task

# Python refuses to print much longer integers, and the core reads only shorter ones.
_MOST_BITS = 14_000
# The classes of SymPy and Sage that are lists. Their polynomials and rings can be iterated too, and are none.
_LISTS = {"list", "tuple", "Tuple", "FiniteSet", "MatrixBase", "FreeModuleElement"}


def library(value: object) -> str:
    """The library that an object comes from, if it is "sage" or "sympy". Neither is imported to find out."""
    modules = {str(kind.__module__).partition(".")[0] for kind in type(value).__mro__}
    return next(iter(modules & {"sage", "sympy"}), "")


def has_class(value: object, names: set[str]) -> bool:
    """Like `isinstance`, by the names of classes, which need not be imported or even exist."""
    return any(kind.__name__ in names for kind in type(value).__mro__)


def mismatch(what: str, expected: str, value: object) -> InputError:
    """The error for a value of the wrong type."""
    return InputError(f"{what} must be {expected}, not {type(value).__name__}")


@contextmanager
def limits_as_errors() -> Iterator[None]:
    """For a call that has no way to answer `Undecided`."""
    try:
        yield
    except Open as reason:
        raise InputError(*reason.args) from None


def text(what: str, value: object) -> str:
    """A string that has an encoding."""
    if not isinstance(value, str):
        raise mismatch(what, "text", value)
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"{what} is not valid Unicode: {error}") from None
    return value


def integer(what: str, value: Any) -> int:
    """An integer of any library, but no truth value."""
    if isinstance(value, bool):
        raise mismatch(what, "an integer", value)
    try:
        return operator.index(value)
    except TypeError:
        raise mismatch(what, "an integer", value) from None


def as_number(value: object) -> Fraction | None:
    """The value, if it is a fraction or an integer of any library, but no truth value."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return Fraction(int(value))
    return value if isinstance(value, Fraction) else None


def positive(what: str, value: object) -> int:
    """A positive integer. A huge one is cut to what the core can take, which is still past all its limits."""
    number = integer(what, value)
    if number < 1:
        raise InputError(f"{what} must be positive")
    return min(number, sys.maxsize)


def digits(number: int) -> str:
    """An integer in decimal."""
    if number.bit_length() > _MOST_BITS:
        raise InputError(f"an integer of {number.bit_length()} bits is too long")
    return str(number)


def characteristic_text(value: object) -> str:
    """A characteristic in decimal, as a summary has it. The core tests whether it is one."""
    what = "the characteristic"
    return text(what, value) if isinstance(value, str) else digits(integer(what, value))


def is_list(value: Any) -> bool:
    """Whether this holds several values. Text holds none, though it can be iterated."""
    if library(value):
        return has_class(value, _LISTS)
    try:
        iter(value)
    except TypeError:
        return False
    return not isinstance(value, str | bytes | bytearray | memoryview)


def several(what: str, values: Any) -> list[Any]:
    """The values of a list, or of anything like one."""
    if not is_list(values):
        raise mismatch(what, "a list", values)
    return list(values)


def names(what: str, values: object) -> list[Any]:
    """Names or symbols: a list, or one text with commas or spaces between the names."""
    listed = values.replace(",", " ").split() if isinstance(values, str) else several(what, values)
    for name in listed:
        if not (isinstance(name, str) or library(name) == "sage" or getattr(name, "is_Symbol", None) is True):
            raise mismatch(f"each of the {what}", "a name or a symbol", name)
    return listed


def _flag(what: str, value: object) -> bool:
    if type(value).__name__ not in ("bool", "bool_"):  # Python's or NumPy's.
        raise mismatch(what, "True or False", value)
    return bool(value)


def _seconds(value: object) -> float:
    if not isinstance(value, Number) or isinstance(value, bool):
        raise mismatch("timeout", "a number of seconds", value)
    try:
        return float(cast(SupportsFloat, value))
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"timeout must be a number of seconds: {error}") from None


def task(
    *,
    timeout: object = None,
    limits: object = 1,
    characteristic: object = None,
    grundy: object = False,
    moves: object = False,
    first_move: str | None = None,
) -> Task:
    """What to ask of the core, and at what cost."""
    return Task(
        timeout=None if timeout is None else _seconds(timeout),
        limits=positive("limits", limits),
        characteristic=None if characteristic is None else characteristic_text(characteristic),
        grundy=_flag("grundy", grundy),
        moves=_flag("moves", moves),
        first_move=first_move,
    )
