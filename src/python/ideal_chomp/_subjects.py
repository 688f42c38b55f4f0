"""What a game is played on, from text or from the objects of another library."""

from collections.abc import Iterable
from typing import Any

from ._notation import Subject

__all__ = ["Subject", "ring", "staircase"]


def _library(value: object) -> str:
    """The library that an object comes from. Neither is imported unless the user has done so."""
    modules = {kind.__module__.partition(".")[0] for kind in type(value).__mro__}
    return next(iter(modules & {"sage", "sympy"}), "")


def ring(
    value: Any, *, parameters: Iterable[Any] = (), variables: Iterable[Any] | None = None, over: str | None = None
) -> Subject:
    """Reads text, a Sage ring or ideal, or SymPy polynomials.

    `parameters` name elements of the field. For SymPy, `variables` are by default all the other symbols, and `over`
    names the field, such as "QQ" or "GF(5)". By default it is that of a `Poly` with a modulus, or else K: every
    algebraically closed field.
    """
    parameters = parameters.replace(",", " ").split() if isinstance(parameters, str) else list(parameters)
    if isinstance(value, str | Subject) or _library(value) == "sage":
        if variables is not None or over is not None or (parameters and not isinstance(value, str)):
            raise TypeError("this ring names its own variables and field")
        if isinstance(value, str):
            return Subject(value, [str(name) for name in parameters])
        if isinstance(value, Subject):
            return value
        from ._sage import SageRing

        return SageRing(value)
    relations = list(value) if isinstance(value, list | tuple | set) or hasattr(value, "exprs") else [value]
    variables = list(variables or ())
    if not any(_library(item) == "sympy" for item in relations + variables):
        raise TypeError(f"expected text, a Sage ring or ideal, or SymPy polynomials, not {type(value).__name__}")
    from ._sympy import SymPyRing

    return SymPyRing(getattr(value, "polys", relations), variables, parameters, over)


def staircase(value: Any) -> Subject:
    """Classical Chomp on a board such as "8x10", or on the staircase of a monomial ideal."""
    return Subject(ring(value).text, is_board=True)
