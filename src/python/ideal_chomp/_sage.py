"""Rings given by Sage's quotient rings and ideals. Only the kinds of ring that are named here are read."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from sage.rings.finite_rings.finite_field_base import FiniteField
from sage.rings.finite_rings.integer_mod_ring import IntegerModRing_generic
from sage.rings.ideal import Ideal_generic
from sage.rings.integer_ring import ZZ
from sage.rings.polynomial.polynomial_quotient_ring import PolynomialQuotientRing_generic
from sage.rings.polynomial.polynomial_ring_constructor import PolynomialRing
from sage.rings.quotient_ring import QuotientRing_nc
from sage.rings.rational_field import QQ
from sage.structure.element import Element
from sage.structure.parent import Parent

from ._arguments import digits, has_class, mismatch
from ._native import InputError
from ._notation import Subject, Term, evaluate, is_letter, names_in, plain_names, polynomial, presentation
from ._sage_fields import Generator

# Other subclasses of Sage's base class, such as the Boolean polynomials, have relations of their own.
_POLYNOMIAL_RINGS = {"PolynomialRing_commutative", "MPolynomialRing_libsingular", "MPolynomialRing_polydict"}
# In a block, Sage passes Singular's names of orders on without knowing them.
_SINGULAR_GLOBAL = {"lp", "dp", "Dp"}
_SINGULAR_LOCAL = {"ls", "ds", "Ds"}


class SageRing(Subject):
    """Its moves lie in the ring, or in that of the ideal. One that chooses names is a polynomial in them over that."""

    def __init__(self, value: Any) -> None:
        self.ring, relations = (value.ring(), [*value.gens()]) if isinstance(value, Ideal_generic) else (value, [])
        if not isinstance(self.ring, Parent):
            raise mismatch("a game from Sage", "a ring or an ideal", value)
        self.cover = self.ring
        while quotient := _as_quotient(self.cover):
            self.cover, earlier = quotient
            relations = earlier + [f.lift() for f in relations]
        has_variables = _is_polynomial_ring(self.cover)
        self.base = self.cover.base_ring() if has_variables else self.cover
        self.names = plain_names(self.cover.variable_names()) if has_variables else []
        base = _base_text(self.base)
        self.generator = None
        if isinstance(self.base, FiniteField) and self.base.degree() > 1:
            # Moves call it by the first free letter, and no variable is called e.
            self.generator = Generator(self.base, next(letter for letter in "abcde" if letter not in self.names))
            base = f"GF({self.base.order()},'{self.generator.name}')"
        is_local = bool(self.names) and hasattr(self.cover, "term_order") and _is_local(self.cover.term_order())
        written = [polynomial(self._terms(f)) for f in relations if f]
        super().__init__(presentation(base, self.names, written, is_local=is_local))

    def with_generator(self, generator: Mapping[str, str] | None) -> Subject:
        stated = copy.copy(self)
        stated.generator = Generator(self.base, generator["name"], generator["polynomial"]) if generator else None
        return stated

    def element(self, text: str) -> Any:
        values = dict(zip(self.names, self.cover.gens(), strict=False))
        if self.generator and self.generator.name in names_in(text):
            values[self.generator.name] = self.generator.value
        chosen = [name for name in names_in(text) if name not in values]
        ring = PolynomialRing(self.ring, chosen) if chosen else self.ring

        def image(value: Any) -> Any:
            return ring(self.ring(self.cover(value)))

        values = {name: image(value) for name, value in values.items()}
        values |= dict(zip(chosen, ring.gens(), strict=False))
        return evaluate(text, values, lambda c: image(self.base(c.numerator) / self.base(c.denominator)))

    def terms(self, element: Any) -> list[Term]:
        if not isinstance(element, Element):
            raise mismatch("a move", "text or an element of the ring", element)
        parent = element.parent()
        if not (_is_polynomial_ring(parent) and parent.base_ring() is self.ring):
            return self._terms(self._lifted(element))
        chosen = parent.variable_names()
        if not all(is_letter(name) and name not in self.names for name in chosen):
            raise InputError(f"the move lies in {parent}, whose variables do not name roots")
        return [
            (c, {**powers, **outer})
            for coefficient, outer in _monomials(element, chosen)
            for c, powers in self.terms(coefficient)
        ]

    def _lifted(self, element: Any) -> Any:
        """The element before the relations. Sage would also convert by the positions of variables, so it is coerced."""
        try:
            f = (self.cover if self.cover.has_coerce_map_from(element.parent()) else self.ring).coerce(element)
        except (TypeError, ValueError, ArithmeticError, NotImplementedError):
            raise InputError(f"the move lies in {element.parent()}, and not in {self.ring}") from None
        while _as_quotient(f.parent()):
            f = f.lift()
        return f

    def _terms(self, f: Any) -> list[Term]:
        monomials = list(_monomials(f, self.names))
        if self.generator is None:
            return [(_rational(c), powers) for c, powers in monomials]
        return [(n, {**power, **powers}) for c, powers in monomials for n, power in self.generator.terms(c)]


def named_terms(element: Any) -> tuple[list[Term], int]:
    """The terms of a polynomial by the names of its variables, and its modulus."""
    parent: Any = element.parent() if isinstance(element, Element) else None
    base, names = (parent.base_ring(), parent.variable_names()) if _is_polynomial_ring(parent) else (parent, ())
    if not (base is ZZ or base is QQ or isinstance(base, IntegerModRing_generic)):
        raise mismatch("a move from Sage in a typed ring", "a polynomial over ZZ, QQ or Zmod(n)", element)
    return [(_rational(c), powers) for c, powers in _monomials(element, names)], int(base.characteristic())


def _is_polynomial_ring(ring: Any) -> bool:
    """By the names of classes, since not every build of Sage has them all."""
    return has_class(ring, _POLYNOMIAL_RINGS)


def _as_quotient(ring: Any) -> tuple[Any, list[Any]] | None:
    """The ring that this is a quotient of, and the relations. Zmod(n) counts as a base."""
    if isinstance(ring, PolynomialQuotientRing_generic):
        return ring.polynomial_ring(), [ring.modulus()]
    if isinstance(ring, QuotientRing_nc) and not isinstance(ring, IntegerModRing_generic):
        return ring.cover_ring(), list(ring.defining_ideal().gens())
    return None


def _base_text(base: Any) -> str:
    if base is ZZ or base is QQ:
        return "Z" if base is ZZ else "QQ"
    if isinstance(base, FiniteField):
        return f"GF({digits(int(base.order()))})"
    if isinstance(base, IntegerModRing_generic):
        return f"Zmod({digits(int(base.order()))})"
    if has_class(base, {"AlgebraicField"}):
        return "QQbar"
    raise InputError(f"{base} is not read: give polynomials over ZZ, QQ, QQbar, GF(q) or Zmod(n), or a quotient")


def _is_local(order: Any) -> bool:
    """Whether every variable is less than 1. Otherwise every one must be greater."""
    sides = set(_below_one(order))
    if len(sides) > 1:
        raise InputError("a mixed ordering gives neither the polynomial nor the local ring")
    return sides == {True}


def _below_one(order: Any) -> Iterator[bool]:
    """For each variable, or each block of them, whether it is less than 1."""
    if order.is_block_order():
        for block in order.blocks():
            yield from _below_one(block)
    elif order.name() == "matrix" and order.matrix().is_square() and order.matrix().det():
        # The first row in which two monomials differ compares them.
        for column in order.matrix().columns():
            yield next(weight for weight in column if weight) < 0
    elif order.is_global() or order.name() in _SINGULAR_GLOBAL:
        yield False
    elif order.is_local() or order.name() in _SINGULAR_LOCAL:
        yield True
    else:
        raise InputError(f"this is not a known monomial order: {order}")


def _monomials(f: Any, names: Any) -> Iterator[tuple[Any, dict[str, int]]]:
    """Each coefficient of a polynomial or a number, with the exponents of the names."""
    for powers, c in (f.dict() if _is_polynomial_ring(f.parent()) else {(): f}).items():
        exponents = powers if hasattr(powers, "__len__") else [powers]
        yield c, {name: int(e) for name, e in zip(names, exponents, strict=True) if e}


def _rational(c: Any) -> Fraction:
    if c.parent().characteristic():
        return Fraction(int(c))
    if c not in QQ:
        raise InputError(f"the coefficient {c} is not a rational number")
    return Fraction(int(QQ(c).numerator()), int(QQ(c).denominator()))
