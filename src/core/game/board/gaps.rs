//! Increasing lists of position numbers as a certificate writes them: the gaps, in base 32.

const LAST_DIGIT: u8 = b'0';
const OTHER_DIGIT: u8 = b']';

pub(crate) fn encode(numbers: &[usize]) -> String {
    let (mut text, mut previous) = (String::new(), 0);
    for &number in numbers {
        crate::host::pace(1);
        let gap = number - std::mem::replace(&mut previous, number);
        for place in (0..=gap.ilog2() / 5).rev() {
            let zero = if place == 0 { LAST_DIGIT } else { OTHER_DIGIT };
            text.push(char::from(zero + (gap >> (5 * place) & 31) as u8));
        }
    }
    text
}

/// For text that the checker has accepted.
pub(crate) fn decode(text: &str) -> Vec<usize> {
    let (mut numbers, mut previous, mut gap) = (Vec::new(), 0, 0);
    for byte in text.bytes() {
        if byte >= OTHER_DIGIT {
            gap = 32 * (gap + usize::from(byte - OTHER_DIGIT));
        } else {
            previous += std::mem::take(&mut gap) + usize::from(byte - LAST_DIGIT);
            numbers.push(previous);
        }
    }
    numbers
}
