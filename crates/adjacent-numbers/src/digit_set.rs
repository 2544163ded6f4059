use std::fmt;

/// A set of the digits 1 to 9.
///
/// ```
/// let set = adjacent_numbers::neighbours(0, 0, &[[1, 5], [2, 5]])?;
/// assert!(set.contains(5));
/// assert_eq!(set.iter().collect::<Vec<_>>(), [2, 5]);
/// assert_eq!(set.to_string(), "{2, 5}");
/// # Ok::<(), adjacent_numbers::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet {
    /// Bit k stands for the digit k.
    bits: u16,
}

impl DigitSet {
    /// Whether `digit` is in the set.
    pub fn contains(self, digit: u8) -> bool {
        digit <= 9 && self.bits >> digit & 1 == 1
    }

    /// How many digits the set holds.
    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether the set holds no digit.
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// The digits in ascending order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (1..=9).filter(move |&digit| self.contains(digit))
    }

    /// The digits below `digit` that this set lacks.
    pub(crate) fn lacking_below(self, digit: u8) -> Self {
        (1..digit).filter(|&lower| !self.contains(lower)).collect()
    }
}

/// Numbers other than 1 to 9 are left out.
impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let digits = digits.into_iter().filter(|digit| (1..=9).contains(digit));
        Self { bits: digits.fold(0, |bits, digit| bits | 1 << digit) }
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for DigitSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}
