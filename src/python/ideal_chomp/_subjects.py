"""What a game is played on, from text or from the objects of another library."""

from collections.abc import Iterable
from typing import Any

from . import _native
from ._arguments import library, limits_as_errors, mismatch, names, text
from ._native import InputError
from ._notation import Subject, Term, is_letter

__all__ = ["Subject", "ring", "staircase"]


class _Typed(Subject):
    """A game that was given as text. A polynomial of SymPy or Sage is a move in it by the names of its variables."""

    def terms(self, element: Any) -> list[Term]:
        if library(element) == "sympy":
            from ._sympy import named_terms
        elif library(element) == "sage":
            from ._sage import named_terms
        else:
            raise mismatch("a move", "text, a square or a polynomial", element)
        terms, modulus = named_terms(element)
        with limits_as_errors():
            _, characteristic, declared = _native.describe(*self.typed[:2])
        if modulus and str(modulus) != characteristic:
            raise InputError(f"the move has the modulus {modulus}, which the ring's base has not: give it as text")
        for name in {name for _, powers in terms for name in powers}:
            if name not in declared and not is_letter(name):
                raise InputError(f"the move has the symbol {name!r}, which is no variable of the ring")
        return terms


def ring(
    value: Any, *, parameters: Iterable[Any] = (), variables: Iterable[Any] | None = None, over: str | None = None
) -> Subject:
    """Reads text, a Sage ring or ideal, or SymPy polynomials.

    `parameters` name elements of the field. For SymPy, `variables` are by default all the other symbols, and `over`
    names the field, such as "QQ" or "GF(5)". By default it is Z/n for a `Poly` with the modulus n, or else K: every
    algebraically closed field. Names come as a list, or as one text such as "s,t".
    """
    parameters = names("parameters", parameters)
    if isinstance(value, str | Subject) or library(value) == "sage":
        if variables is not None or over is not None or (parameters and not isinstance(value, str)):
            raise InputError("this ring names its own variables and field")
        if isinstance(value, str):
            return _Typed(text("a game", value), [text("a parameter", str(name)) for name in parameters])
        if isinstance(value, Subject):
            return value
        from ._sage import SageRing

        return SageRing(value)
    variables = [] if variables is None else names("variables", variables)
    listed = list(value) if isinstance(value, list | tuple | set | frozenset) else [value]
    if not any(library(item) == "sympy" for item in listed + variables):
        raise mismatch("a game", "text, a Sage ring or ideal, or SymPy polynomials", value)
    from ._sympy import SymPyRing

    return SymPyRing(listed, variables, parameters, None if over is None else text("over", over))


def staircase(value: Any) -> Subject:
    """Classical Chomp on a board such as "8x10", or on the staircase of a monomial ideal."""
    return _Typed(ring(value).text, is_board=True)
