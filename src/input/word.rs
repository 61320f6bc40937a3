//! The text between two separators, and its value as a number.

use super::{Error, Field, Place, chars::plain};

/// No number needs more bytes. A word is cut here, so an endless one is refused at once.
const LONGEST: usize = 40;

#[derive(Debug)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) place: Place,
    /// The separator just before it.
    pub(super) before: char,
}

impl Word {
    pub(super) fn is_cut(&self) -> bool {
        self.text.len() > LONGEST
    }

    /// The text, for a message.
    pub(super) fn quote(&self) -> String {
        self.text.clone() + if self.is_cut() { "…" } else { "" }
    }

    /// The place just after it.
    pub(super) fn end(&self) -> Place {
        let column = self.place.column.saturating_add(self.text.chars().count() as u32);
        Place { column, ..self.place }
    }

    /// A `#` needs a space after it, so that a spreadsheet's `#N/A` is not skipped.
    pub(super) fn begins_comment(&self) -> bool {
        self.text.bytes().all(|byte| byte == b'#') || self.text.starts_with("//")
    }

    pub(super) fn begins_with_number(&self) -> bool {
        let mut chars = self.text.chars().map(plain);
        chars.find(|c| !matches!(c, '+' | '-' | '±' | '.')).is_some_and(|c| c.is_ascii_digit())
    }

    /// Its value as this part of a case. `+3`, `3.0` and `3E+00` are 3, and so is a jump of `±3`.
    pub(super) fn number(&self, field: Field, limit: u32) -> Result<u32, Error> {
        let least = u32::from(matches!(field, Field::Start | Field::Goal));
        match self.text.parse() {
            Ok(value) if (least..=limit).contains(&value) && !self.is_cut() => Ok(value),
            _ => self.unusual_number(field, least, limit),
        }
    }

    #[cold]
    fn unusual_number(&self, field: Field, least: u32, limit: u32) -> Result<u32, Error> {
        let text: String = self.text.chars().map(plain).collect();
        let is_sign = |c| c == '+' || c == '-' || (c == '±' && field == Field::Jump);
        let digits = text.strip_prefix(is_sign).unwrap_or(&text).as_bytes();
        let (place, found) = (self.place, self.quote());
        match whole_value(digits).filter(|&value| value > limit || !self.is_cut()) {
            None => Err(Error::NotWhole { place, field, found }),
            Some(value) if value < least || text.starts_with('-') => {
                Err(Error::TooSmall { place, field, found })
            }
            Some(value) if value > limit => Err(Error::TooLarge { place, field, found, limit }),
            // In much of Europe, 1.000 is a thousand.
            Some(1..1000) if digits.ends_with(b".000") => Err(Error::Thousands { place, found }),
            Some(value) => Ok(value),
        }
    }
}

/// The exact value of `12`, `12.0` or `1.2e+1`, if it is whole. It saturates, and never wraps.
fn whole_value(text: &[u8]) -> Option<u32> {
    let (mantissa, exponent) = split(text, b'e').unwrap_or((text, b"0"));
    let (whole, fraction) = split(mantissa, b'.').unwrap_or((mantissa, b"0"));
    let exponent = exponent.strip_prefix(b"+").unwrap_or(exponent);
    let is_digits = |part: &&[u8]| !part.is_empty() && part.iter().all(u8::is_ascii_digit);
    if ![whole, fraction, exponent].iter().all(is_digits) {
        return None;
    }
    let append =
        |value: u32, digit: &u8| value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
    let shift = exponent.iter().fold(0, append).min(2 * LONGEST as u32) as usize;
    let shifted = fraction.iter().chain(std::iter::repeat(&b'0')).take(shift);
    let is_whole = fraction.iter().skip(shift).all(|&digit| digit == b'0');
    is_whole.then(|| whole.iter().chain(shifted).fold(0, append))
}

fn split(text: &[u8], mark: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|byte| byte.to_ascii_lowercase() == mark)?;
    Some((&text[..at], &text[at + 1..]))
}
