"""Rings given by Sage's quotient rings and ideals."""

import json
from typing import Any

from sage.rings.finite_rings.finite_field_base import FiniteField
from sage.rings.finite_rings.integer_mod_ring import IntegerModRing_generic
from sage.rings.ideal import Ideal_generic
from sage.rings.integer_ring import ZZ
from sage.rings.polynomial.multi_polynomial_ring_base import MPolynomialRing_base
from sage.rings.polynomial.polynomial_quotient_ring import PolynomialQuotientRing_generic
from sage.rings.polynomial.polynomial_ring import PolynomialRing_commutative
from sage.rings.polynomial.polynomial_ring_constructor import PolynomialRing
from sage.rings.quotient_ring import QuotientRing_nc
from sage.rings.rational_field import QQ

from . import _native
from ._native import InputError
from ._notation import Subject, evaluate, names_in, plain_names, polynomial, presentation


class SageRing(Subject):
    """Its moves lie in the ring, or in that of the ideal. One that chooses names is a polynomial in them over that."""

    def __init__(self, value: Any) -> None:
        self.ring, generators = (value.ring(), value.gens()) if isinstance(value, Ideal_generic) else (value, ())
        self.cover, relations = _cover(self.ring)
        has_variables = isinstance(self.cover, MPolynomialRing_base | PolynomialRing_commutative)
        self.base = self.cover.base_ring() if has_variables else self.cover
        self.names = plain_names(self.cover.variable_names()) if has_variables else []
        self.values = dict(zip(self.names, self.cover.gens(), strict=False))
        self.generator = next(name for name in [*"abcdfghkl", f"a{len(self.names) + 1}"] if name not in self.names)
        base = self._field()
        is_local = isinstance(self.cover, MPolynomialRing_base) and not self.cover.term_order().is_global()
        if is_local and not self.cover.term_order().is_local():
            raise InputError("a mixed ordering gives neither the polynomial nor the local ring")
        written = [self.written(f) for f in [*relations, *generators] if f]
        if base == "Z" and self.base.characteristic():
            written.insert(0, str(self.base.characteristic()))
        super().__init__(presentation(base, self.names, written, is_local=is_local))

    def _field(self) -> str:
        if self.base is ZZ or self.base is QQ:
            return "Z" if self.base is ZZ else "QQ"
        if isinstance(self.base, FiniteField):
            order = self.base.order()
            if self.base.degree() == 1:
                return f"GF({order})"
            self.values[self.generator] = self._root(order)
            return f"GF({order},'{self.generator}')"
        if isinstance(self.base, IntegerModRing_generic):
            return "Z"
        if str(self.base) == "Algebraic Field":
            return "CC"
        raise InputError(f"the coefficients must lie in ZZ, QQ, QQbar, GF(q) or Zmod(n), not in {self.base}")

    def _root(self, order: int) -> Any:
        """The core's generator of GF(q), as an element of the user's field."""
        field = _native.prove([(f"GF({order})[x]/(x)", [], False)], "first", _native.Task())
        generator = json.loads(field.summary())["field"]["generator"]
        own = self.base.gen()
        elements = (a for a in [own, *self.base])
        return next(a for a in elements if not evaluate(generator["polynomial"], {generator["name"]: a}, a**0))

    def _coefficient(self, c: Any) -> str:
        if self.generator in self.values:
            return f"{self.generator}^{c.log(self.values[self.generator])}"
        if self.base.characteristic():
            return str(ZZ(c))
        if c not in QQ:
            raise InputError(f"the coefficient {c} is not a rational number")
        return str(QQ(c))

    def element(self, text: str) -> Any:
        chosen = [name for name in names_in(text) if name not in self.values]
        ring = PolynomialRing(self.ring, chosen) if chosen else self.ring
        values = {name: ring(self.ring(value)) for name, value in self.values.items()}
        return evaluate(text, values | dict(zip(chosen, ring.gens(), strict=False)), ring.one())

    def written(self, element: Any) -> str:
        if isinstance(element, str):
            return element
        f = element if getattr(element, "parent", lambda: None)() is self.cover else self.ring(element)
        while f.parent() is not self.cover:
            f = f.lift()
        if not self.names:
            return self._coefficient(f) if f else "0"
        terms = ((powers if hasattr(powers, "__len__") else [powers], c) for powers, c in f.dict().items())
        return polynomial(((list(powers), self._coefficient(c)) for powers, c in terms), self.names)


def _cover(ring: Any) -> tuple[Any, list[Any]]:
    """The ring without its relations, and those."""
    if isinstance(ring, PolynomialQuotientRing_generic):
        return ring.polynomial_ring(), [ring.modulus()]
    if isinstance(ring, QuotientRing_nc) and not isinstance(ring, FiniteField):
        return ring.cover_ring(), list(ring.defining_ideal().gens())
    return ring, []
