"""The core's generator of a finite field, as an element of Sage's field, which may have another."""

import json
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from sage.matrix.constructor import matrix
from sage.rings.polynomial.polynomial_ring_constructor import PolynomialRing

from . import _native
from ._native import InputError
from ._notation import Term, evaluate, names_in


class Generator:
    """A root of `equation`, which is by default the Conway polynomial. Conjugate roots give isomorphic rings.

    Nothing is computed until the generator is used, since the core knows a Conway polynomial only up to a limit.
    """

    def __init__(self, field: Any, name: str, equation: str | None = None) -> None:
        self.field = field
        self.name = name
        self.equation = equation

    @cached_property
    def value(self) -> Any:
        """The field's own generator if that is a root, or else the least root."""
        equation, ring = self.equation or _conway(int(self.field.order())), PolynomialRing(self.field, "s")
        f = evaluate(equation, dict.fromkeys(names_in(equation), ring.gen()), lambda c: ring(c.numerator))
        return self.field.gen() if not f(self.field.gen()) else min(f.roots(multiplicities=False), key=self._vector)

    def terms(self, c: Any) -> list[Term]:
        """An element of the field, as a polynomial in the generator."""
        vector = self._vector(c)
        if any(vector[1:]):
            vector = (matrix(self.field.prime_subfield(), [vector]) * self._from_own_basis).list()
        return [(Fraction(int(n)), {self.name: e}) for e, n in enumerate(vector) if n]

    @cached_property
    def _from_own_basis(self) -> Any:
        powers = [self._vector(self.value**e) for e in range(self.field.degree())]
        return matrix(self.field.prime_subfield(), powers).inverse()

    def _vector(self, c: Any) -> list[int]:
        """The coordinates by the powers of the field's own generator."""
        return [int(n) for n in c.polynomial().padded_list(self.field.degree())]


@cache
def _conway(order: int) -> str:
    """A certificate states the polynomial if its ring uses the generator."""
    try:
        certificate = _native.prove([(f"GF({order})[x]/(x-a)", [], False)], "first", _native.Task())
    except _native.Open as reason:
        raise InputError(f"over GF({order}) the coefficients must lie in the prime field: {reason}") from None
    return str(json.loads(certificate.summary())["field"]["generator"]["polynomial"])
