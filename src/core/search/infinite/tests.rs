
use ideal_chomp_checker::format::{Case, Claim, Condition};
use ideal_chomp_checker::{Limits, Verified};

use super::terms::{Map, power, symbol, variable};
use crate::Error;
use crate::algebra::{Coefficients, Poly};
use crate::game::Ring;
use crate::host::Plain;
use crate::input::ring::parse;
use crate::prove::{Options, Prover};

fn read(text: &str) -> Ring {
    let parameters = ["a", "b"].map(String::from).into_iter().filter(|name| text.contains(&format!("{name}*")));
    parse(text, &parameters.collect::<Vec<_>>()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn prove(ring: &Ring) -> Result<Verified, Error> {
    Prover::new(&Limits::default(), Plain::shared()).ring(ring, &Options::default())
}

fn cases(verified: &Verified) -> &[Case] {
    let Claim::Ring(claim) = verified.claim() else { panic!("another kind of claim") };
    &claim.cases
}

/// As in the reference tables: `A;2:B` is A, but B where 2 = 0.
fn winners(ring: &Ring) -> String {
    let verified = prove(ring).unwrap_or_else(|error| panic!("{ring}: {error}"));
    let (general, special) = cases(&verified).split_last().unwrap();
    let exception = |case: &Case| {
        let zeros = case.when.iter().filter_map(|c| if let Condition::Zero(p) = c { Some(p.as_str()) } else { None });
        format!(";{}:{:?}", zeros.collect::<Vec<_>>().join(","), case.winner)
    };
    let exceptions = special.iter().filter(|case| case.winner != general.winner).map(exception);
    format!("{:?}{}", general.winner, exceptions.collect::<String>())
}

/// The ring after linear changes, a triangular one, more linear ones and a shift, all invertible over Z.
fn disguised(ring: &Ring, seed: u64) -> Ring {
    let (k, mut random) = (Coefficients::INTEGERS, fastrand::Rng::with_seed(seed));
    let (mut disguised, names) = (ring.clone(), &ring.presentation);
    let n = names.variables.len();
    let mut maps = Vec::new();
    for exponent in [1, 1, 2, 1, 1].into_iter().filter(|_| n > 1) {
        let i = random.usize(..n);
        let mut other = || (i + random.usize(1..n)) % n;
        let shift = if exponent == 1 { variable(other()) } else { k.mul(&variable(other()), &variable(other())) };
        let image = k.add(variable(i), k.scale(&shift, &[1, -1, 2, -2][random.usize(..4)].into()));
        maps.push(Map::identity(n).sending(&k, i, image, &Poly::one()));
    }
    if !names.power_series {
        maps.push(Map::of((0..n).map(|i| k.add(power(i, 1), Poly::constant(random.i8(-3..=3))))));
    }
    let place = |names: &[String], name: &str| names.iter().position(|known| known == name);
    let index = |name: &str| place(&names.variables, name).map(symbol).or(place(&names.parameters, name).map(|v| v as u16));
    let name = |v: u16| v.checked_sub(symbol(0)).map_or_else(|| &names.parameters[usize::from(v)], |v| &names.variables[usize::from(v)]).clone();
    for relation in &mut disguised.presentation.relations {
        *relation = maps.iter().fold(Poly::read(relation, index).unwrap(), |p, map| map.apply(&k, &p)).text(name);
    }
    disguised
}

#[test]
#[ignore]
fn scratch() {
    let seeds: u64 = std::env::var("SEEDS").map_or(0, |s| s.parse().unwrap());
    for line in std::fs::read_to_string(std::env::var("RINGS").unwrap()).unwrap().lines() {
        let row: Vec<_> = line.split('\t').collect();
        for seed in 0..=seeds {
            let ring = if seed == 0 { read(row[0]) } else { disguised(&read(row[0]), seed) };
            let start = std::time::Instant::now();
            match prove(&ring) {
                Ok(verified) => {
                    let time = start.elapsed();
                    let found = winners(&ring);
                    let moves: Vec<_> = cases(&verified).iter().map(|c| format!("{:?}:{}", c.when.last(), c.r#move.as_ref().map_or("-".into(), |m| format!("{} {:?}", m.polynomial, m.such_that)))).collect();
                    let bad = row.get(1).is_some_and(|want| *want != found);
                    if seed == 0 || bad || time.as_millis() > 700 {
                        println!("{} {} #{seed} {found} {time:.0?} {:.200}", if bad { "BAD" } else { "ok" }, row[0], moves.join(" | "));
                    }
                }
                Err(error) => println!("ERR {} #{seed} {:.0?} {:.230} {:.300}", row[0], start.elapsed(), error.to_string(), if seed > 0 { ring.to_string() } else { String::new() }),
            }
        }
    }
}
