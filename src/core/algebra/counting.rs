//! Powers and permutations of anything.

/// By repeated squaring.
pub fn power<T>(one: T, base: &T, exponent: u64, times: impl Fn(&T, &T) -> T) -> T {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(one, |power, bit| {
        let square = times(&power, &power);
        if exponent >> bit & 1 == 1 { times(base, &square) } else { square }
    })
}

/// In lexicographic order, if the items rise.
pub fn permutations(items: &[usize]) -> Vec<Vec<usize>> {
    let starting_with = |&first: &usize| {
        let others: Vec<usize> = items.iter().copied().filter(|&item| item != first).collect();
        permutations(&others).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if items.is_empty() { vec![vec![]] } else { items.iter().flat_map(starting_with).collect() }
}
