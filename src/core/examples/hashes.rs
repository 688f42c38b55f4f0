//! Prints the hashes of a certificate or more from each searcher. If it is built with them in `EXPECTED_HASHES`, it
//! panics unless it finds the same: `scripts/check-wasm.sh` compares WebAssembly with the native build in that way.

use ideal_chomp_checker::Limits;
use ideal_chomp_core::game::board::Outline;
use ideal_chomp_core::game::staircase::hilbert_functions;
use ideal_chomp_core::host::Plain;
use ideal_chomp_core::input::ring::parse;
use ideal_chomp_core::prove::{Options, Prover};

const RINGS: [(&str, bool); 21] = [
    ("K[x,y,z]/(x^2,y^2,z^2,xyz)", true),
    ("K[x,y]/(x^3,y^4)", false),
    ("K[x,y]/(x^2-1,y^2-x)", true),
    ("K[x]/(x^4-x-1)", true),
    ("K[x,y]/(x^2-123456789012345*y,y^2)", false),
    ("K[[x,y]]/(y^2-x^3,x^2*y)", false),
    ("QQ[x,y]/(x^2,x*y^2,y^3)", false),
    ("GF(2)[x,y]/(x^4,y^3)", true),
    ("GF(9)[x,y]/(x^3,y^2)", true),
    ("GF(2147483629)[x]/((x^2+1)*(x-5))", true),
    ("K[x,y]", false),
    ("K[x,y]/(xy)", false),
    ("K[x,y]/(x^2-x)", false),
    ("K[x,y]/(y^2-x^3-x-1)", false),
    ("K[x,y]/((x+y^2)^2+y^2-1)", false),
    ("K[[x,y]]/((y^2-x^3)^2+x^8)", false),
    ("K[[x,y,z]]/(y^2-x*z,z^2-x^2*y,x^3-y*z)", false),
    ("Z[x]/(x^2-x)", false),
    ("Z/1000000016000000063", false),
    ("Z[x]/(8,x^2)", true),
    ("Z[x]/(x^2+5)", false),
];

fn main() {
    let prover = Prover::new(&Limits::default(), Plain::shared());
    let rings = RINGS.map(|(text, grundy)| {
        prover.ring(&parse(text, &[]).expect("it is a ring"), &Options { grundy, ..Options::default() })
    });
    let boards = [(vec![11, 12], false), (vec![6, 7], true), (vec![2, 3, 4], true)]
        .map(|(sides, grundy)| prover.board(&Outline::with_sides(sides), grundy));
    let classes = hilbert_functions(7).into_iter().scan(Vec::new(), |known, hilbert| {
        Some(prover.class(&hilbert, known).inspect(|class| known.push(class.clone())))
    });
    let all = rings.into_iter().chain(boards).chain(classes);
    let hashes: Vec<_> = all.map(|verified| verified.expect("it is decided").sealed().hash().to_owned()).collect();
    match option_env!("EXPECTED_HASHES") {
        Some(expected) => assert_eq!(hashes.join("\n"), expected),
        None => println!("{}", hashes.join("\n")),
    }
}
