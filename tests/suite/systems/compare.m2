-- The value of a script is an ideal or a quotient ring.
describeCase = (script, relationText) -> (
    found := value script;
    theirs := ideal(if instance(found, Ideal) then gens found else presentation found);
    ambientRing := ring theirs;
    use ambientRing;
    field := coefficientRing ambientRing;
    ours := ideal apply(value("{" | relationText | "}"), f -> promote(f, ambientRing));
    plain := field(monoid[Variables => numgens ambientRing]);
    into := map(plain, ambientRing, gens plain);
    isLocal := all(gens ambientRing, v -> leadMonomial(1 + v) == 1);
    fieldSize := if instance(field, GaloisField) then field.order else if field === ZZ then "Z" else char field;
    demark(" ", {toString fieldSize, demark(",", toString \ gens ambientRing), if isLocal then "1" else "0",
        if into theirs == into ours then "1" else "0"}));
compare = (number, script, relationText, generator) -> (
    scan({symbol x, symbol y, symbol z, symbol a, symbol b, symbol I, symbol J, symbol S, symbol R}, s -> s <- s);
    print("case " | toString number | " " | try describeCase(script, relationText) else "an error"));
