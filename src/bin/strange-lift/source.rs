//! A file or standard input. The lift's cases are handed over as they arrive.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, BufWriter, ErrorKind, Read, StdoutLock, Write},
    mem::{Discriminant, discriminant},
    path::PathBuf,
};

use encoding_rs_io::DecodeReaderBytes;
use strange_lift::{
    MAX_FLOORS, Puzzle,
    input::{Case, Error, Event, Notice, Reader},
};

use crate::failure::{Failure, tell};

pub type Output = BufWriter<StdoutLock<'static>>;

const PIECE_BYTES: usize = 1 << 16;
const MOST_BYTES: u64 = 1_000_000_000;
/// A file with a label on every case would otherwise bury everything else.
const NOTICES_OF_A_KIND: u64 = 20;
const NOT_UTF8: &str = "part of the input is not UTF-8, and may be GBK: save it as UTF-8";

#[derive(clap::Args)]
pub struct Source {
    /// The input [default: standard input]
    file: Option<PathBuf>,
}

impl Source {
    /// Calls `answer` with each case's number, from 1, and its puzzle. A case whose start or goal
    /// is above the roof has none.
    pub fn answer_each(
        &self,
        mut answer: impl FnMut(u64, Option<&Puzzle>, &mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(PIECE_BYTES, io::stdout().lock());
        let mut notices = Notices::default();
        let mut number = 0;
        let (bytes, may_wait) = self.open().map_err(|error| self.unreadable(&error))?;
        let outcome = self.read(bytes, may_wait, |events| {
            for event in events.drain(..) {
                match event {
                    Event::Case(case) => {
                        number += 1;
                        let puzzle = if let Case::Puzzle(it) = &case { Some(it) } else { None };
                        answer(number, puzzle, &mut out)?;
                    }
                    Event::Notice(notice) => notices.show(&notice, &mut out)?,
                    _ => {}
                }
            }
            // The next read may wait for someone who is waiting for these answers.
            if may_wait {
                out.flush()?;
            }
            Ok(())
        });
        out.flush()?;
        outcome
    }

    /// All of the text, for a reader that has to look ahead.
    pub fn whole_text(&self) -> Result<String, Failure> {
        let mut text = Vec::new();
        let read =
            |(bytes, _)| DecodeReaderBytes::new(bytes).take(MOST_BYTES + 1).read_to_end(&mut text);
        if self.open().and_then(read).map_err(|error| self.unreadable(&error))? as u64 > MOST_BYTES
        {
            return Err(Failure::refused("the input is larger than the limit of 1 GB"));
        }
        Ok(String::from_utf8(text)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }

    /// Reads piece by piece, and hands over what each piece held.
    fn read(
        &self,
        bytes: impl Read,
        may_wait: bool,
        mut deliver: impl FnMut(&mut Vec<Event>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut text = DecodeReaderBytes::new(bytes);
        let mut reader = Reader::new(MAX_FLOORS);
        let mut piece = vec![0; PIECE_BYTES];
        let mut events = Vec::new();
        let mut skipped_garbled_label = false;
        let mut pass_on = |events: &mut Vec<Event>, outcome: Result<(), Error>| {
            skipped_garbled_label |= events
                .iter()
                .any(|event| matches!(event, Event::Notice(notice) if is_garbled(notice)));
            deliver(events)?;
            match outcome {
                // A judge may send no case at all, and expects no answer.
                Err(error @ Error::NoCase { closed: true, .. }) => tell("notice", error),
                Err(error) if skipped_garbled_label || is_garbled(&error) => {
                    return Err(Failure::refused(format!("{error}; {NOT_UTF8}")));
                }
                outcome => outcome.map_err(Failure::refused)?,
            }
            Ok(())
        };
        while !(may_wait && reader.is_closed()) {
            let outcome = match text.read(&mut piece) {
                Ok(0) => break,
                Ok(length) => reader.push(&piece[..length], &mut events),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(self.unreadable(&error)),
            };
            pass_on(&mut events, outcome)?;
        }
        let outcome = reader.finish(&mut events);
        pass_on(&mut events, outcome)
    }

    /// The bytes, and whether a read may wait, as it does on a keyboard or a pipe.
    fn open(&self) -> io::Result<(Box<dyn Read>, bool)> {
        match &self.file {
            Some(path) if path.as_os_str() != "-" => {
                let file = File::open(path)?;
                let may_wait = !file.metadata()?.is_file();
                Ok((Box::new(file), may_wait))
            }
            _ => Ok((Box::new(io::stdin().lock()), !stdin_is_file())),
        }
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        Failure::Refused(match &self.file {
            Some(path) => format!("can't read {path:?}: {error}"),
            None => format!("can't read standard input: {error}"),
        })
    }
}

/// Whether a message quotes bytes that are not UTF-8, which the reader shows as U+FFFD.
fn is_garbled(message: &impl ToString) -> bool {
    message.to_string().contains(char::REPLACEMENT_CHARACTER)
}

#[cfg(unix)]
fn stdin_is_file() -> bool {
    use std::os::fd::AsFd;
    let file = io::stdin().as_fd().try_clone_to_owned().map(File::from);
    file.and_then(|file| file.metadata()).is_ok_and(|metadata| metadata.is_file())
}

#[cfg(not(unix))]
fn stdin_is_file() -> bool {
    false
}

/// How many notices of each kind have come.
#[derive(Default)]
struct Notices(HashMap<Discriminant<Notice>, u64>);

impl Notices {
    fn show(&mut self, notice: &Notice, out: &mut Output) -> io::Result<()> {
        let count = self.0.entry(discriminant(notice)).or_default();
        *count += 1;
        if *count <= NOTICES_OF_A_KIND {
            // On a terminal, it then stands between the answers that it lies between.
            out.flush()?;
            tell("notice", notice);
        } else if *count == NOTICES_OF_A_KIND + 1 {
            tell("notice", format_args!("{notice} (no more of this kind will be shown)"));
        }
        Ok(())
    }
}
