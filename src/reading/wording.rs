//! Errors and notices in English. Quoted text goes through `{:?}`, which escapes control
//! characters, so a file can't write to the terminal.

use std::fmt;

use super::{Counted, Form, ReadError, ReadNotice};

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Counted::Nodes => "nodes",
            Counted::Edges => "edges",
            Counted::Squares => "squares",
            Counted::Rows => "rows",
            Counted::Columns => "columns",
        })
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.place())?;
        match self {
            Self::Empty { .. } => f.write_str(
                "the input holds no node; write edges as in A B 7, or a maze as in S.#G",
            ),
            Self::NotText { .. } => f.write_str(
                "found a NUL character, so this is not plain text; save it as UTF-8 text or CSV",
            ),
            Self::LongLine { limit, .. } => {
                write!(f, "a line has at most {limit} bytes; give each edge or row a line")
            }
            Self::Garbled { found, .. } => {
                write!(f, "the name {found:?} is not UTF-8, and may be GBK; save the file as UTF-8")
            }
            Self::MatrixOrMaze { .. } => {
                f.write_str("a square of 0 and 1 may be a matrix or a maze")
            }
            Self::NoHeader { found, form, .. } => {
                let header = match form {
                    Form::Dimacs => "p sp N M",
                    Form::Maze => "height H, width W and map, on a line each",
                    _ => "N and M, and perhaps a start and a goal",
                };
                write!(f, "expected {header}, but found {found:?}")
            }
            Self::NotAnEdge { found, form: Form::Dimacs, .. } => {
                write!(f, "expected an arc, as in a 1 2 7, but found {found:?}")
            }
            Self::NotAnEdge { found, .. } => write!(
                f,
                "expected two names and perhaps a weight, as in A B 7 or New York,Boston,7, but \
                 found {found:?}"
            ),
            Self::LongName { found, limit, .. } => {
                write!(f, "a name has at most {limit} characters, but found {found:?}")
            }
            Self::NotNumber { found, .. } => write!(
                f,
                "a weight is a number such as 7, -2 or 0.35, but found {found:?}; begin a title \
                 with \"# \""
            ),
            Self::Thousands { found, .. } => write!(
                f,
                "the comma in {found:?} may mark thousands or decimals; leave it out, or write a \
                 point"
            ),
            Self::TooPrecise { found, .. } => {
                write!(f, "a weight has at most six decimals, but found {found:?}")
            }
            Self::TooHeavy { found, .. } => write!(
                f,
                "with {found:?} the weights add up to more than 15 digits, decimals included"
            ),
            Self::TooMany { what, limit, .. } => {
                write!(f, "the limit is {limit} {what}, and the input has more")
            }
            Self::Miscount { what, promised, actual, .. } => {
                write!(f, "the number of {what} is given as {promised}, but the input has {actual}")
            }
            Self::OutOfRange { found, first, last, .. } => {
                write!(f, "the nodes are {first} to {last}, but found {found:?}")
            }
            Self::UnknownNode { found, .. } => {
                write!(f, "{found:?} is given as the start or the goal, but is not a node")
            }
            Self::Ragged { expected, actual, .. } => {
                write!(f, "this row is {actual} wide, and should be {expected} wide")
            }
            Self::NotSquare { rows, columns, .. } => {
                write!(f, "a matrix is square, but this one is {rows} high and {columns} wide")
            }
            Self::Diagonal { found, .. } => write!(
                f,
                "the diagonal of a matrix is 0 or no edge, but found {found:?}; choose the form \
                 matrix to read it as a loop"
            ),
            Self::Misnamed { found, .. } => write!(
                f,
                "a matrix names each node once, in the same order along the top and the side, but \
                 found {found:?}"
            ),
            Self::BadSquare { found, allowed, .. } if found.is_empty() => {
                write!(f, "a square is one of {allowed}, but found a blank")
            }
            Self::BadSquare { found, allowed, .. } => {
                write!(f, "a square is one of {allowed}, but found {found:?}")
            }
            Self::TwoStarts { .. } => f.write_str("a maze has one start, and this is a second"),
            Self::TwoGoals { .. } => {
                f.write_str("a maze has one goal, marked G, E or T, and this is a second")
            }
        }
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.place())?;
        match self {
            Self::AlsoFits { form, .. } => {
                write!(f, "the input also fits the form {}", form.name())
            }
            Self::NotCount { found, edges, .. } => write!(
                f,
                "took {found:?} as an edge; if it is a count, its second number should be {edges}"
            ),
            Self::Label { found, .. } => write!(f, "skipped the heading {found:?}"),
            Self::Unread { found, .. } => {
                write!(f, "the graph has ended, so nothing from {found:?} on is read")
            }
            Self::Ends { found, .. } => write!(
                f,
                "took {found:?} as the start and the goal; if it is an edge, the count is one short"
            ),
            Self::NoWeight { found, .. } => {
                write!(f, "took {found:?} as an edge of weight 1, since it has no weight")
            }
            Self::LoneNode { found, .. } => write!(f, "took {found:?} as the name of a node"),
            Self::NumberAsName { found, .. } => {
                write!(f, "took {found:?} as a node; a weight comes after two names, as in A B 7")
            }
            Self::NumberedSides { .. } => {
                f.write_str("took the numbers along the top and the side as names")
            }
            Self::ZeroAsNoEdge { .. } => f.write_str("took each 0 off the diagonal as no edge"),
            Self::MayMeanNoEdge { found, .. } => {
                write!(f, "took {found:?} as a weight; if it means no edge, write INF")
            }
        }
    }
}
