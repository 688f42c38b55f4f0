"""Polynomials between the core's notation and the arithmetic of the user's ring."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import count
from operator import add
from typing import Any

from ._arguments import as_number, digits, integer, mismatch, text

_NAME = re.compile(r"[^\W\d_][\w']*")

# A coefficient, and the exponent of each name.
Term = tuple[Fraction, Mapping[str, int]]


class Subject:
    """A ring, a board or a sum, as the core reads it. Its moves are text."""

    def __init__(self, text: str, parameters: Sequence[str] = (), *, is_board: bool = False) -> None:
        self.text = text
        self.typed = (text, list(parameters), is_board)

    def __repr__(self) -> str:
        return self.text

    def with_generator(self, generator: Mapping[str, str] | None) -> Subject:
        """The same, for the moves of a certificate that states this generator of a finite field, or none."""
        return self

    def element(self, text: str) -> Any:
        """A polynomial of the core as an element of the user's ring."""
        return text

    def written(self, move: Any) -> str:
        """Text, a number, a square or an element of the user's ring, as the core reads it."""
        if isinstance(move, str):
            return text("a move", move)
        if isinstance(move, tuple | list):
            return f"({','.join(digits(integer('a coordinate of a square', n)) for n in move)})"
        number = as_number(move)
        return polynomial(self.terms(move) if number is None else [(number, {})])

    def terms(self, element: Any) -> list[Term]:
        """The terms of another library's polynomial, in the core's names."""
        raise mismatch("a move in this game", "text", element)


def subject_of(games: Sequence[Subject]) -> Subject:
    """What reads and writes the moves in some games. Those of a sum are text."""
    return games[0] if len(games) == 1 else Subject("")


def plain_names(names: Sequence[str]) -> list[str]:
    """The names themselves if the core is sure to keep them and tell them apart, or else numbered ones.

    Those differ from all of the user's, so that no name in a verdict or in a typed move can be taken for another.
    """
    is_plain = all(re.fullmatch(r"[a-z]([1-9][0-9]*)?", name) for name in names)
    if is_plain and len(set(names)) == len(names) and not {"e", "i", "j"} & set(names):
        return list(names)
    stems = (letter * length for length in count(1) for letter in "xyzuvw")
    stem = next(stem for stem in stems if not any(re.fullmatch(rf"{stem}_?\d+", name) for name in names))
    return [f"{stem}{number}" for number in range(1, len(names) + 1)]


def is_letter(name: str) -> bool:
    """Whether a name is one letter. If it is not declared, a longer name may be read as a product or a power."""
    return len(name) == 1 and name.isalpha()


def polynomial(terms: Iterable[Term]) -> str:
    """Writes a sum of terms."""

    def written(c: Fraction, powers: Mapping[str, int]) -> str:
        factors = [name if e == 1 else f"{name}^{digits(e)}" for name, e in powers.items() if e]
        size = digits(abs(c.numerator)) + (f"/{digits(c.denominator)}" if c.denominator > 1 else "")
        return ("-" if c < 0 else "+") + "*".join(factors if factors and size == "1" else [size, *factors])

    return "".join(written(c, powers) for c, powers in terms if c).removeprefix("+") or "0"


def presentation(base: str, names: Sequence[str], relations: Sequence[str], *, is_local: bool = False) -> str:
    """A quotient of a ring of polynomials or of power series."""
    variables = f"[{','.join(names)}]" if names else ""
    if is_local:
        variables = f"[{variables}]"
    return base + variables + (f"/({', '.join(relations)})" if relations else "")


def names_in(text: str) -> list[str]:
    """The names that a polynomial of the core uses, each once."""
    return list(dict.fromkeys(_NAME.findall(text)))


def evaluate(text: str, values: Mapping[str, Any], number: Callable[[Fraction], Any]) -> Any:
    """The value of a polynomial of the core, in which only integers are denominators. `number` gives the arithmetic."""
    tokens = ["", *reversed(re.findall(rf"{_NAME.pattern}|\d+|\S", text))]

    def eat(sign: str) -> bool:
        return tokens[-1] == sign and bool(tokens.pop())

    def power() -> Any:
        if eat("("):
            base = total()
            eat(")")
        else:
            token = tokens.pop()
            base = number(Fraction(token)) if token.isdecimal() else values[token]
        return base ** int(tokens.pop()) if eat("^") else base

    def term() -> Any:
        if eat("-"):
            return -term()
        product = power()
        while tokens[-1] in ("*", "/"):
            product *= power() if tokens.pop() == "*" else number(Fraction(1, int(tokens.pop())))
        return product

    def total() -> Any:
        terms = [term()]
        while eat("+") or tokens[-1] == "-":
            terms.append(term())
        return reduce(add, terms)

    value = total()
    if tokens != [""]:
        raise ValueError(f"{text} is not a polynomial")
    return value
