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

    /// Its value as this part of a case. `+3` and `3.0` are 3, and so is a jump of `±3`.
    pub(super) fn number(&self, field: Field, limit: u32) -> Result<u32, Error> {
        let mut chars = self.text.chars().map(plain).peekable();
        let sign = chars.next_if(|&c| c == '+' || c == '-' || (c == '±' && field == Field::Jump));
        let (mut value, mut digits) = (0u32, 0);
        while let Some(digit) = chars.next_if(char::is_ascii_digit) {
            value = value.saturating_mul(10).saturating_add(digit as u32 - '0' as u32);
            digits += 1;
        }
        let point = chars.next_if_eq(&'.').is_some();
        let zeros = std::iter::from_fn(|| chars.next_if_eq(&'0')).count();

        let place = self.place;
        let is_floor = matches!(field, Field::Start | Field::Goal);
        let malformed = digits == 0 || chars.next().is_some() || (point && zeros == 0);
        if malformed || (self.is_cut() && value <= limit) {
            Err(Error::NotWhole { place, field, found: self.quote() })
        } else if sign == Some('-') || (is_floor && value == 0) {
            Err(Error::TooSmall { place, field, found: self.quote() })
        } else if value > limit {
            Err(Error::TooLarge { place, field, found: self.quote(), limit })
        } else if zeros == 3 && (1..1000).contains(&value) {
            // In much of Europe, 1.000 is a thousand.
            Err(Error::Thousands { place, found: self.quote() })
        } else {
            Ok(value)
        }
    }
}
