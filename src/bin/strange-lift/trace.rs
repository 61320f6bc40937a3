//! `trace`: the steps of each case's search, one JSON object to a line.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde::Serialize;

use crate::{
    failure::Failure,
    method::{Method, MethodOptions},
    source::{Output, Source},
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    method: MethodOptions,
}

const EXAMPLES: &str = r#"Each line has "case", counted from 1, and "kind". A case's last line has the kind "finish".

Examples:
  echo 5 1 5  3 3 1 2 5 | strange-lift trace
  strange-lift trace --algorithm dijkstra input.txt | jq 'select(.kind == "take").floor'"#;

#[derive(Serialize)]
struct Line<S> {
    case: u64,
    #[serde(flatten)]
    step: S,
}

pub fn run(options: &Options) -> Result<ExitCode, Failure> {
    let method = Method::choose(&options.method);
    options.source.answer_each(|case, puzzle, out| match puzzle {
        Some(puzzle) => method.search(case, puzzle, |step| write_line(out, case, step)),
        // There is nothing to search, but every case ends with a line that gives its result.
        None => Ok(write_line(out, case, serde_json::json!({ "kind": "finish", "route": null }))?),
    })?;
    Ok(ExitCode::SUCCESS)
}

fn write_line(out: &mut Output, case: u64, step: impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Line { case, step })?;
    out.write_all(b"\n")
}
