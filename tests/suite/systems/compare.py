"""A script leaves a quotient ring in Q, or else its ideal in I."""

# ruff: noqa: S102, BLE001
# Running a script is the point, and any failure of it is a result.

import passagemath_singular as sage
from sage.repl.preparse import preparse_file


def describe(script, relations, generator):
    names = dict(vars(sage), x=sage.polygen(sage.ZZ))
    exec(preparse_file(script), names)
    ring = names["P"]
    if "Q" not in names:
        theirs = names["I"]
    else:
        theirs = ring.ideal(0) if names["Q"] is ring else names["Q"].defining_ideal()
    field = ring.base_ring()
    over = field if field.is_field() else sage.ZZ
    plain = sage.PolynomialRing(over, ring.ngens(), ring.variable_names())
    theirs = plain.ideal([field.characteristic(), *map(plain, theirs.gens())])
    roots = [field.gen()]
    if generator and "modulus" in script:
        conway = sage.GF(field.order(), "c").modulus()
        roots = conway.roots(field, multiplicities=False)
    code = preparse_file(f"ours = [{relations}]")
    same = False
    for root in roots:
        scope = {**vars(sage), **plain.gens_dict(), generator: root}
        exec(code, scope)
        same |= theirs == plain.ideal(scope["ours"])
    local = all((1 + v).lm() == 1 for v in ring.gens())
    size = "Z" if over is sage.ZZ else field.order() if field.is_finite() else 0
    return f"{size} {','.join(ring.variable_names())} {local:d} {same:d}"


def compare(number, script, relations, generator):
    try:
        print("case", number, describe(script, relations, generator))
    except Exception as error:
        print("case", number, repr(error)[:200])
