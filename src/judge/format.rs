//! The two forms of input, and finding out which one a program reads.

use serde::Serialize;

use super::{cases::sample, session::Session};
use crate::Puzzle;

/// The form of input that a program reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Many cases, and a closing 0 (HDU 1548)
    Hdu,
    /// One case per run, with no closing 0 (Luogu P1135)
    Luogu,
}

impl Format {
    /// The text that a program is given for these cases.
    pub fn input(self, cases: &[Puzzle]) -> String {
        let text: String = cases.iter().map(Puzzle::to_string).collect();
        if self == Format::Hdu { text + "0\n" } else { text }
    }

    pub(super) fn other(self) -> Format {
        if self == Format::Hdu { Format::Luogu } else { Format::Hdu }
    }
}

/// Asks only about the statement's sample, which even a wrong program has usually been tried on.
/// A program that reads many cases says more to two of them than to one, right or not.
pub(super) async fn find(session: &mut Session) -> Format {
    let once = session.run_afresh(vec![sample()], Format::Hdu).await;
    if !once.is_answered() {
        let bare = session.run_afresh(vec![sample()], Format::Luogu).await;
        if bare.is_answered() || once.was_stopped() {
            return Format::Luogu;
        }
    }
    let twice = session.run_afresh(vec![sample(), sample()], Format::Hdu).await;
    let (first, both) = (once.run.output.trim(), twice.run.output.trim());
    let says_more = both.len() > first.len() && both.starts_with(first);
    if says_more || twice.run.ending != once.run.ending { Format::Hdu } else { Format::Luogu }
}
