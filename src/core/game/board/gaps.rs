//! Increasing lists of position numbers as a certificate writes them: the gaps, in base 32.

const LAST_DIGIT: u8 = b'0';
const OTHER_DIGIT: u8 = b']';

/// A stretch of a list. Stretches can be written at once, and joined afterwards.
#[derive(Default)]
pub(crate) struct Stretch {
    /// Its first and last numbers, or 0 while it is empty.
    first: usize,
    last: usize,
    /// The gaps between them.
    text: Vec<u8>,
}

impl Stretch {
    #[inline]
    pub(crate) fn push(&mut self, number: usize) {
        match std::mem::replace(&mut self.last, number) {
            0 => self.first = number,
            last => write(&mut self.text, number - last),
        }
    }
}

#[inline]
fn write(text: &mut Vec<u8>, gap: usize) {
    let digit = |place: u32, zero: u8| zero + (gap >> (5 * place) & 31) as u8;
    if gap >= 1 << 10 {
        text.extend((2..=gap.ilog2() / 5).rev().map(|place| digit(place, OTHER_DIGIT)));
    }
    // Nearly all gaps have one digit or two, in no pattern that a branch could follow.
    let short = gap < 32;
    text.extend_from_slice(&[
        digit(u32::from(!short), if short { LAST_DIGIT } else { OTHER_DIGIT }),
        digit(0, LAST_DIGIT),
    ]);
    text.truncate(text.len() - usize::from(short));
}

/// The text of the whole list.
pub(crate) fn join(stretches: Vec<Stretch>) -> String {
    let mut text = Vec::with_capacity(stretches.iter().map(|stretch| stretch.text.len() + 16).sum());
    let mut last = 0;
    for stretch in stretches.into_iter().filter(|stretch| stretch.first > 0) {
        write(&mut text, stretch.first - std::mem::replace(&mut last, stretch.last));
        text.extend_from_slice(&stretch.text);
    }
    String::from_utf8(text).expect("digits are ASCII")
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
