"""Polynomials between the core's notation and the arithmetic of the user's ring."""

import ast
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_NAME = re.compile(r"[^\W\d_][\w']*")


class Subject:
    """A ring, a board or a sum, as the core reads it. Its moves are text."""

    def __init__(self, text: str, parameters: Sequence[str] = (), *, is_board: bool = False) -> None:
        self.text = text
        self.typed = (text, list(parameters), is_board)

    def __repr__(self) -> str:
        return self.text

    def element(self, text: str) -> Any:
        """A polynomial of the core as an element of the user's ring."""
        return text

    def written(self, element: Any) -> str:
        """An element of the user's ring, or a square, as the core reads it."""
        return str(element)


def plain_names(names: Sequence[str], spare: str = "x") -> list[str]:
    """The names themselves if the core is sure to keep them and tell them apart, or else numbered ones."""
    is_plain = all(re.fullmatch(r"[a-z]([1-9]\d*)?", name) for name in names)
    if is_plain and len(set(names)) == len(names) and not {"e", "i", "j"} & set(names):
        return list(names)
    return [f"{spare}{number}" for number in range(1, len(names) + 1)]


def polynomial(terms: Iterable[tuple[Sequence[int], str]], names: Sequence[str]) -> str:
    """Writes terms, each of which has its exponents and its coefficient."""
    products = ([c, *(f"{x}^{e}" for x, e in zip(names, powers, strict=True) if e)] for powers, c in terms)
    return "+".join("*".join(product) for product in products).replace("+-", "-") or "0"


def presentation(base: str, names: Sequence[str], relations: Sequence[str], *, is_local: bool = False) -> str:
    """A quotient of a ring of polynomials or of power series."""
    variables = f"[{','.join(names)}]" if names else ""
    if is_local:
        variables = f"[{variables}]"
    return base + variables + (f"/({', '.join(relations)})" if relations else "")


def names_in(text: str) -> list[str]:
    """The names that a polynomial of the core uses, each once."""
    return list(dict.fromkeys(_NAME.findall(text)))


def evaluate(text: str, values: Mapping[str, Any], one: Any) -> Any:
    """The value of a polynomial of the core. `one` gives the arithmetic."""
    names = {name: f"v{number}" for number, name in enumerate(values)}
    numbered = dict(zip(names.values(), values.values(), strict=True))

    def value(node: ast.expr) -> Any:
        match node:
            case ast.Constant(int(number)):
                return one * number
            case ast.Name(name):
                return numbered[name]
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(left, ast.Pow(), ast.Constant(int(exponent))):
                return value(left) ** exponent
            case ast.BinOp(left, ast.Mult(), right):
                return value(left) * value(right)
            case ast.BinOp(left, ast.Div(), right):
                return value(left) * value(right) ** -1
            case ast.BinOp(left, ast.Add(), right):
                return value(left) + value(right)
            case ast.BinOp(left, ast.Sub(), right):
                return value(left) - value(right)
        raise ValueError(f"{text} is not a polynomial")

    source = _NAME.sub(lambda name: names[name[0]], text).replace("^", "**")
    return value(ast.parse(source, mode="eval").body)
