"""Rings given by SymPy polynomials."""

from typing import Any

import sympy

from ._native import InputError
from ._notation import Subject, evaluate, names_in, plain_names, polynomial, presentation


class SymPyRing(Subject):
    """Its moves are expressions in the user's symbols. A name that a move chooses becomes a new symbol."""

    def __init__(self, relations: list[Any], variables: list[Any], parameters: list[Any], over: str | None) -> None:
        polys = [f for f in relations if isinstance(f, sympy.Poly)]
        moduli = {f.domain.characteristic() for f in polys if f.domain.is_FiniteField}
        fields = {f"GF({p})" for p in moduli} | ({over} if over else set())
        if len(fields) > 1:
            raise InputError(f"the polynomials are over different fields: {', '.join(sorted(fields))}")
        expressions = [_expression(f) for f in relations]
        symbols = {symbol for f in expressions + polys for symbol in f.free_symbols}
        symbols |= {symbol for f in polys for symbol in f.gens if symbol.is_Symbol}
        by_name = {str(symbol): symbol for symbol in symbols}
        parameters, variables = (
            [by_name.get(name, sympy.Symbol(name)) if isinstance(name, str) else name for name in names]
            for names in (parameters, variables)
        )
        variables = variables or sorted(symbols - set(parameters), key=sympy.default_sort_key)
        names = plain_names([str(symbol) for symbol in variables + parameters])
        self.symbols = dict(zip(names, variables + parameters, strict=True))
        text = presentation(next(iter(fields), "K"), names[: len(variables)], [self.written(f) for f in expressions])
        super().__init__(text, names[len(variables) :])

    def element(self, text: str) -> Any:
        taken = {str(symbol) for symbol in self.symbols.values()}
        chosen = {name: sympy.Symbol(name + "'" * (name in taken)) for name in names_in(text)}
        return evaluate(text, chosen | self.symbols, sympy.S.One)

    def written(self, element: Any) -> str:
        if isinstance(element, str):
            return element
        f = _expression(element)
        symbols = {str(symbol): symbol for symbol in f.free_symbols - set(self.symbols.values())} | self.symbols
        try:
            terms = sympy.Poly(f, *symbols.values()).terms() if symbols else [((), f)]
        except sympy.PolynomialError as error:
            raise InputError(f"{f} is not a polynomial: {error}") from None
        for _, coefficient in terms:
            if not coefficient.is_Rational:
                raise InputError(f"{f} has the coefficient {coefficient}, which is not an exact rational number")
        return polynomial(((powers, str(c)) for powers, c in terms if c), list(symbols))


def _expression(value: Any) -> Any:
    value = sympy.sympify(value, strict=True)
    return value.lhs - value.rhs if isinstance(value, sympy.Equality) else value.as_expr()
