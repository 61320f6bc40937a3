//! Bytes into lines, words and labels.

use super::{
    Error, Event, Field, Notice, Place,
    cases::Cases,
    chars::{self, Utf8},
    label::Label,
    word::Word,
};
use crate::MAX_FLOORS;

/// Reads an input that arrives in pieces. What it finds doesn't depend on where they are cut, and
/// it holds only the case that it is in the middle of.
///
/// ```
/// use strange_lift::input::{Event, Reader};
///
/// let mut reader = Reader::new(200);
/// let mut events = Vec::new();
/// reader.push(b"5 1 5\n3 3 ", &mut events)?;
/// assert!(events.is_empty());
/// reader.push(b"1 2 5\n", &mut events)?;
/// assert!(matches!(events[..], [Event::Case(_)]));
/// reader.finish(&mut events)?;
/// # Ok::<(), strange_lift::input::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader {
    utf8: Utf8,
    /// The place of the next character.
    place: Place,
    previous: char,
    word: Word,
    /// The label or comment that takes the rest of this line.
    label: Option<Label>,
    cases: Cases,
    /// The input has ended before the text, and a notice has said so.
    unread: bool,
    error: Option<Error>,
}

impl Reader {
    /// A reader that refuses buildings of more than `max_floors`, or than [`MAX_FLOORS`].
    pub fn new(max_floors: u32) -> Reader {
        let place = Place { line: 1, column: 1 };
        Reader {
            utf8: Utf8::default(),
            place,
            previous: '\n',
            word: Word { text: String::new(), place, before: '\n' },
            label: None,
            cases: Cases::new(max_floors.min(MAX_FLOORS), place),
            unread: false,
            error: None,
        }
    }

    /// Reads the next piece of UTF-8, and appends what it finds to `events`. A case is found as
    /// soon as a separator follows its last jump.
    ///
    /// # Errors
    /// At the first thing that can't be read, and on every call from then on. What came before
    /// it is in `events`.
    pub fn push(&mut self, bytes: &[u8], events: &mut Vec<Event>) -> Result<(), Error> {
        if self.error.is_none() {
            self.error = self.scan(bytes, events).err();
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    /// Whether a closing 0 or an "output" label has ended the input, so that no case can follow.
    pub fn is_closed(&self) -> bool {
        self.cases.is_closed() || self.unread
    }

    /// Ends the input, and appends what remains to `events`.
    ///
    /// # Errors
    /// As [`Reader::push`], or if the input ends inside a case or holds none.
    pub fn finish(mut self, events: &mut Vec<Event>) -> Result<(), Error> {
        self.push(b"\n", events)?;
        self.cases.finish(self.unread, events)
    }

    fn scan(&mut self, mut rest: &[u8], events: &mut Vec<Event>) -> Result<(), Error> {
        while !self.unread {
            if matches!(self.previous, ' ' | '\n') && self.label.is_none() && self.utf8.is_idle() {
                let used = self.cases.plain_jumps(rest, self.place);
                if used > 0 {
                    rest = &rest[used..];
                    self.place.column = self.place.column.saturating_add(used as u32);
                    self.previous = ' ';
                }
            }
            let Some(c) = self.utf8.next(&mut rest) else { break };
            self.character(c, events)?;
            self.advance(c);
        }
        Ok(())
    }

    fn character(&mut self, c: char, events: &mut Vec<Event>) -> Result<(), Error> {
        if chars::ends_line(c) {
            self.end_word(c, events)?;
            self.end_label(events)?;
            self.cases.end_line(events);
            return Ok(());
        }
        if c == '\0' && !self.cases.is_closed() {
            return Err(Error::NotText { place: self.place });
        }
        if self.word.is_cut() || (!c.is_ascii_digit() && chars::separates(c)) {
            self.end_word(c, events)?;
        } else if self.label.is_none() {
            if self.word.text.is_empty() {
                (self.word.place, self.word.before) = (self.place, self.previous);
            }
            self.word.text.push(c);
        }
        if let Some(label) = &mut self.label {
            label.push(c);
        }
        Ok(())
    }

    fn advance(&mut self, c: char) {
        match (self.previous, c) {
            ('\r', '\n') => {}
            // An editor shows no column for a byte-order mark.
            ('\n', '\u{feff}') if self.place.line == 1 => {}
            _ if chars::ends_line(c) => {
                self.place = Place { line: self.place.line.saturating_add(1), column: 1 };
            }
            _ => self.place.column = self.place.column.saturating_add(1),
        }
        self.previous = c;
    }

    fn end_word(&mut self, after: char, events: &mut Vec<Event>) -> Result<(), Error> {
        let word = &self.word;
        if word.text.is_empty() {
            return Ok(());
        }
        if self.cases.is_closed() {
            // Some judges close with `0 0 0`.
            if word.number(Field::Floors, 0).is_err() {
                self.stop(word.place, word.quote(), events);
            }
        } else if word.begins_comment() || (self.cases.allows_label() && !word.begins_with_number())
        {
            self.label = Some(Label::new(word));
        } else {
            self.cases.word(word, after, events)?;
        }
        self.word.text.clear();
        Ok(())
    }

    fn end_label(&mut self, events: &mut Vec<Event>) -> Result<(), Error> {
        let Some(label) = self.label.take() else { return Ok(()) };
        let place = label.place;
        if label.heads_output() && self.cases.any_case() && self.cases.allows_label() {
            self.cases.report_lone_zero(events);
            self.stop(place, label.quote(), events);
        } else if label.holds_data() {
            return Err(Error::Named { place, found: label.quote() });
        } else {
            events.push(Event::Notice(Notice::Label { place, found: label.quote() }));
        }
        Ok(())
    }

    fn stop(&mut self, place: Place, found: String, events: &mut Vec<Event>) {
        events.push(Event::Notice(Notice::Unread { place, found }));
        self.unread = true;
    }
}
