"""Rings given by SymPy polynomials. Only the kinds of object and the domains that are named here are read."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy
from sympy.polys.domains import PolynomialRing
from sympy.polys.rings import PolyElement

from . import _native
from ._arguments import as_number, digits, limits_as_errors, mismatch
from ._native import InputError
from ._notation import Subject, Term, evaluate, is_letter, names_in, plain_names, polynomial, presentation


@dataclass(frozen=True)
class _Polynomial:
    """`terms` are keyed by symbols. `symbols` also has those of a `Poly` that occur in no term. No modulus is 0."""

    terms: list[tuple[Fraction, Counter[Any]]]
    symbols: set[Any]
    modulus: int

    def named(self, names: dict[Any, str]) -> list[Term]:
        return [(c, {names[symbol]: e for symbol, e in powers.items()}) for c, powers in self.terms]

    def occurring(self) -> set[Any]:
        return {symbol for _, powers in self.terms for symbol in powers}


class SymPyRing(Subject):
    """Its moves are expressions in the user's symbols. A name that a move chooses becomes a new symbol."""

    def __init__(self, values: list[Any], variables: list[Any], parameters: list[Any], over: str | None) -> None:
        relations = [_read(relation) for value in values for relation in _relations(value)]
        base, self.modulus = _base({f.modulus for f in relations} - {0}, over)
        symbols = {symbol for f in relations for symbol in f.symbols}
        variables, parameters = ([_find(name, symbols) for name in listed] for listed in (variables, parameters))
        variables = variables or sorted(symbols - set(parameters), key=_sort_key)
        declared = variables + parameters
        if repeated := [symbol for symbol, times in Counter(declared).items() if times > 1]:
            raise InputError(f"{repeated[0]} is named twice among the variables and parameters")
        occurring = {symbol for f in relations for symbol in f.occurring()}
        if undeclared := occurring - set(declared):
            raise InputError(f"{min(undeclared, key=_sort_key)} is neither a variable nor a parameter")
        names = dict(zip(declared, plain_names([str(symbol) for symbol in declared]), strict=True))
        # The core forgets a parameter that does not occur, and may give its name to something else.
        parameters = [symbol for symbol in parameters if symbol in occurring]
        self.taken = {str(symbol) for symbol in declared}
        self.symbols = {names[symbol]: symbol for symbol in variables + parameters}
        written = [polynomial(f.named(names)) for f in relations]
        super().__init__(presentation(base, [names[x] for x in variables], written), [names[t] for t in parameters])

    def _symbol(self, name: str) -> Any:
        """What a name of the core stands for."""
        if name in self.symbols:
            return self.symbols[name]
        while name in self.taken:
            name += "'"
        return sympy.Symbol(name)

    def element(self, text: str) -> Any:
        return evaluate(text, {name: self._symbol(name) for name in names_in(text)}, sympy.Rational)

    def terms(self, element: Any) -> list[Term]:
        f = _read(element)
        if f.modulus not in (0, self.modulus):
            raise InputError(f"the move has the modulus {f.modulus}, which the ring has not")
        names = {symbol: name for name, symbol in self.symbols.items()}
        for symbol in f.occurring() - set(names):
            # It may name a root, or the generator of a finite field.
            names[symbol] = symbol.name.rstrip("'")
            if not is_letter(names[symbol]) or self._symbol(names[symbol]) != symbol:
                raise InputError(f"the move has the symbol {sympy.srepr(symbol)}, which is not one of the ring's")
        return f.named(names)


def named_terms(element: Any) -> tuple[list[Term], int]:
    """The terms of a polynomial by the names of its symbols, and its modulus."""
    f = _read(element)
    names = {symbol: str(symbol) for symbol in f.occurring()}
    if len(set(names.values())) < len(names):
        raise InputError(f"{element} has two symbols with one name")
    return f.named(names), f.modulus


def _relations(value: Any) -> list[Any]:
    if isinstance(value, sympy.GroebnerBasis):
        # Even a basis of the zero ideal has its variables and its domain.
        return value.polys or [sympy.Poly(0, *value.gens, domain=value.domain)]
    return list(value) if isinstance(value, sympy.Tuple | sympy.FiniteSet) else [value]


def _base(moduli: set[int], over: str | None) -> tuple[str, int]:
    """The coefficients as the core reads them, and n if they are Z/n, or else 0."""
    if len(moduli) > 1:
        raise InputError(f"the polynomials have different moduli: {', '.join(map(digits, sorted(moduli)))}")
    modulus = max(moduli, default=0)
    if over is not None:
        with limits_as_errors():
            base, characteristic, names = _native.describe(over, [])
        own = int(characteristic or 0) if base in (f"Z/{characteristic}", f"GF({characteristic})") else 0
        if modulus not in (0, own):
            raise InputError(f"the polynomials have the modulus {digits(modulus)}, so they are not over {base}")
        if not own:
            return f"({over})" if names else base, 0
        modulus = own
    return f"Zmod({digits(modulus)})" if modulus else "K", modulus


def _sort_key(symbol: Any) -> tuple[Any, list[tuple[str, bool]]]:
    return sympy.default_sort_key(symbol), sorted(symbol.assumptions0.items())


def _find(name: Any, symbols: set[Any]) -> Any:
    """A variable or a parameter, which is given as a symbol or by its name."""
    if not isinstance(name, str):
        return _symbol(name)
    found = [symbol for symbol in symbols if str(symbol) == name] or [sympy.Symbol(name)]
    if len(found) > 1:
        raise InputError(f"several symbols have the name {name}: give the one that is meant")
    return found[0]


def _symbol(value: Any) -> Any:
    if type(value) not in (sympy.Symbol, sympy.Dummy):
        raise mismatch(f"the variable {value}", "a Symbol or a Dummy", value)
    if not value.is_commutative:
        raise InputError(f"the symbol {value} does not commute")
    return value


def _read(value: Any) -> _Polynomial:
    if isinstance(value, sympy.Poly):
        generators, domain = value.gens, value.domain
    elif isinstance(value, PolyElement):
        generators, domain = value.ring.symbols, value.ring.domain
    else:
        generators, domain = (), sympy.QQ
    while type(domain) is PolynomialRing:
        generators, domain = generators + domain.symbols, domain.domain
    if not (domain.is_ZZ or domain.is_QQ or domain.is_FiniteField):
        raise InputError(f"the domain must be ZZ, QQ, GF(p) or polynomials over those, not {domain}")
    f = _expression(value)
    if f.has(sympy.Float):
        raise InputError("a float is not an exact rational number")
    symbols = {_symbol(symbol) for symbol in (*generators, *f.free_symbols)}
    terms = [_term(term) for term in sympy.Add.make_args(sympy.expand(f))]
    return _Polynomial(terms, symbols, int(domain.characteristic()))


def _expression(value: Any) -> Any:
    if isinstance(value, sympy.Poly | PolyElement):
        return value.as_expr()
    if isinstance(value, sympy.Equality):
        return _expression(value.lhs) - _expression(value.rhs)
    if isinstance(value, sympy.Expr) and not value.is_Matrix:
        return value
    if (number := as_number(value)) is not None:
        return sympy.Rational(number)
    raise mismatch("a polynomial", "a SymPy expression, an equation, a Poly or a rational number", value)


def _term(product: Any) -> tuple[Fraction, Counter[Any]]:
    coefficient, powers = Fraction(1), Counter[Any]()
    for factor in sympy.Mul.make_args(product):
        base, exponent = factor.args if type(factor) is sympy.Pow else (factor, sympy.S.One)
        if isinstance(factor, sympy.Rational):
            coefficient *= Fraction(int(factor.p), int(factor.q))
        elif isinstance(base, sympy.Symbol) and isinstance(exponent, sympy.Integer) and exponent > 0:
            powers[_symbol(base)] += int(exponent)
        else:
            raise InputError(f"{factor} is neither an exact rational number nor a positive power of a symbol")
    return coefficient, powers
