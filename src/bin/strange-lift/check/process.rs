//! One run of someone's program, within limits of time, output and memory.
//!
//! Its three streams are temporary files, as on a judge. Unlike pipes they never block, however
//! little the program reads and however much it writes.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, ErrorKind, Read, Seek, Write},
    path::{Path, PathBuf},
    process::ExitStatus,
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{folder::Folder, interrupt};
use crate::failure::Failure;

pub const MOST_OUTPUT: u64 = 1 << 20;

/// Resident memory, children included. Address space would not do: a JVM reserves gigabytes.
pub const MOST_MEMORY: u64 = 1 << 30;

/// Listing the processes takes milliseconds, and most runs are over before the first look.
const MEMORY_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime(Duration),
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub end: End,
    /// Or what it wrote to a file in its folder.
    pub stdout: String,
    pub stderr: String,
    pub elapsed: Duration,
    /// False also for a program that maps its input, or opens it again as `/dev/stdin`.
    pub read_input: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

pub struct Program {
    command: Vec<OsString>,
    /// Where it runs, if not here.
    pub place: Option<PathBuf>,
    pub variables: Vec<(&'static str, &'static str)>,
    folder: Option<Folder>,
}

impl Program {
    pub fn new(command: Vec<OsString>) -> Program {
        Program { command, place: None, variables: Vec::new(), folder: None }
    }

    /// Lets it read and write named files.
    pub fn in_folder(self, folder: Folder) -> Program {
        Program { place: Some(folder.path.clone()), folder: Some(folder), ..self }
    }

    pub fn run(&self, input: &str, limit: Duration) -> Result<Run, Failure> {
        let run = self.try_run(input, limit);
        if interrupt::is_asked() {
            return Err(Failure::Interrupted);
        }
        run.map_err(|error| {
            let path = Path::new(&self.command[0]);
            let advice = match error.kind() {
                ErrorKind::NotFound if path.is_file() && path.components().count() == 1 => {
                    "; put ./ before a program in this folder"
                }
                _ if path.is_file() => "; give a compiled program, or an interpreter and its file",
                _ => "",
            };
            Failure::refused(format!("can't run {}: {error}{advice}", path.display()))
        })
    }

    fn try_run(&self, input: &str, limit: Duration) -> io::Result<Run> {
        let (mut stdin, mut stdout, mut stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        self.folder.iter().try_for_each(|folder| folder.prepare(input))?;
        let streams = (stdin.try_clone()?, stdout.try_clone()?, stderr.try_clone()?);
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(streams.0).stdout(streams.1).stderr(streams.2);
            command.envs(self.variables.iter().copied());
            if let Some(place) = &self.place {
                command.current_dir(place);
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let started = Instant::now();
        let mut family = Family { leader: command.spawn()?, system: None };
        let written = || self.folder.as_ref().and_then(Folder::output);
        let output_size =
            || Ok(stdout.metadata()?.len().max(written().map_or(0, |(size, _)| size)));
        let end = watch(&mut family, started, limit, &output_size, &mut stderr)?;
        let elapsed = started.elapsed();
        drop(family);
        // A contest reads only the file, so what is printed beside it is debugging.
        if let Some((1.., file)) = written() {
            stdout = File::open(file)?;
        }
        Ok(Run {
            end,
            stdout: text_from(&mut stdout)?,
            stderr: text_from(&mut stderr)?,
            elapsed,
            read_input: stdin.stream_position()? > 0,
        })
    }
}

fn scratch() -> io::Result<File> {
    tempfile::tempfile().map_err(|error| io::Error::other(format!("no temporary file: {error}")))
}

fn text_from(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn watch(
    family: &mut Family,
    started: Instant,
    limit: Duration,
    output_size: &dyn Fn() -> io::Result<u64>,
    stderr: &mut File,
) -> io::Result<End> {
    let mut next_look = MEMORY_INTERVAL;
    loop {
        // Read first, so that a delay of our own is never held against the program.
        let elapsed = started.elapsed();
        let status = family.leader_status()?;
        if output_size()? > MOST_OUTPUT {
            return Ok(End::Flooded);
        }
        if let Some(status) = status {
            return Ok(End::Exited(status));
        }
        if elapsed > limit || interrupt::is_asked() {
            return Ok(End::OutOfTime(limit));
        }
        if elapsed > next_look {
            if family.memory() > MOST_MEMORY {
                return Ok(End::OutOfMemory);
            }
            next_look = started.elapsed() + MEMORY_INTERVAL;
        }
        // Judges ignore debugging output, so it is thrown away rather than held against anyone.
        if stderr.metadata()?.len() > MOST_OUTPUT {
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        thread::sleep((elapsed / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)));
    }
}

/// A process and all that it has started. Dropping it kills them.
struct Family {
    leader: Box<dyn ChildWrapper>,
    system: Option<System>,
}

impl Family {
    /// Asks the bare process, since a Windows job would also wait for whatever it left running.
    fn leader_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }

    fn members(&mut self) -> Vec<&Process> {
        let system = self.system.get_or_insert_with(System::new);
        let wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let (all, leader) = (system.processes(), Pid::from_u32(self.leader.id()));
        let belongs = |process: &&Process| {
            let line = std::iter::successors(Some(process.pid()), |pid| all.get(pid)?.parent());
            // Windows reuses the numbers of dead parents, which can close a ring.
            line.take(all.len()).any(|pid| pid == leader)
        };
        all.values().filter(belongs).collect()
    }

    fn memory(&mut self) -> u64 {
        self.members().iter().map(|process| process.memory()).sum()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // A child can leave its process group, but not a Windows job.
        if cfg!(unix) && matches!(self.leader_status(), Ok(None)) {
            for member in self.members() {
                member.kill();
            }
        }
        // This fails only when nothing is left to kill.
        let _ = self.leader.start_kill();
        let _ = self.leader.wait();
    }
}
