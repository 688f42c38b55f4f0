//! The median time of one call of the library, in seconds. `benches/python.py` compares Python with it.

use std::time::Instant;

use ideal_chomp::{Options, parse, prove};

const CALLS: usize = 2001;

fn main() {
    for ring in ["K[x]/(x^2)", "K[x,y]/(x,y)^2"] {
        let call = |_| {
            let start = Instant::now();
            let certificate = parse(ring).and_then(|ring| prove(&ring, &Options::default())).expect("it is decided");
            assert!(certificate.winner(0).is_some());
            start.elapsed()
        };
        let mut times: Vec<_> = (0..CALLS).map(call).collect();
        times.sort();
        println!("{ring}\t{}", times[CALLS / 2].as_secs_f64());
    }
}
