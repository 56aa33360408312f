//! Runs a program once, from a second `gridwright` process that does nothing else.
//!
//! That process is small, which matters because Linux counts a parent's memory towards its child's
//! peak. And it outlives ours: however we end, its standard input closes, and it stops the program.
//! It is sent the input, and answers with a line of JSON followed by the program's output.

use super::command::cannot_run;
use super::folder::Listing;
use super::memory;
use super::process_group::{self, ProcessGroup};
use crate::args::Supervise;
use crate::console::Failure;
use gridwright::Error;
use gridwright::internal::batch::testing::{Ending, Execution, MAX_OUTPUT_BYTES, RunOrder};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

/// How much of the end of standard error is kept.
const STDERR_BYTES: usize = 2000;
/// How long to wait for pipes that a process out of our reach keeps open.
const PIPE_WAIT: Duration = Duration::from_secs(2);
/// How long to wait for a killed program. One with much memory is slow to go.
const EXIT_WAIT: Duration = Duration::from_secs(30);

/// Every system's number for a file that does not exist.
const NOT_FOUND: i32 = 2;

/// The supervisor's first line: what it observed, or why the program cannot be run.
type Report = Result<Execution, Obstacle>;

#[derive(Serialize, Deserialize)]
enum Obstacle {
    /// The system's number for the error that starting the program gave.
    NotStarted(i32),
    Other(String),
}

pub fn run(command: &[OsString], order: &RunOrder) -> Result<Execution, Error> {
    let files = Listing::of_current_folder();
    let message = match ask_supervisor(command, order) {
        Ok(Ok(execution)) => {
            return Ok(Execution { written_file: files.first_change(), ..execution });
        }
        Ok(Err(Obstacle::NotStarted(code))) => {
            cannot_run(command, &io::Error::from_raw_os_error(code))
        }
        Ok(Err(Obstacle::Other(message))) => message,
        Err(error) => failed_run(command, &error),
    };
    Err(Error::Invalid(message))
}

fn failed_run(command: &[OsString], error: &io::Error) -> String {
    format!("cannot run {}: {error}", command[0].display())
}

fn ask_supervisor(command: &[OsString], order: &RunOrder) -> io::Result<Report> {
    let RunOrder { input, seconds, megabytes, .. } = order;
    let mut supervisor = Command::new(std::env::current_exe()?);
    supervisor.args(["supervise", &seconds.to_string(), &input.len().to_string()]);
    supervisor.args(megabytes.map(|limit| limit.to_string())).arg("--");
    supervisor.args(command).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut supervisor = process_group::in_own_group(&mut supervisor).spawn()?;
    // This pipe stays open until we end, which is how the supervisor knows that we have.
    let mut pipe = supervisor.stdin.take().expect("it was piped");
    // If the supervisor stops reading, its report says why.
    _ = pipe.write_all(input.as_bytes());
    let mut response = supervisor.wait_with_output()?.stdout;
    let end = response.iter().position(|&byte| byte == b'\n');
    let end = end.ok_or(io::Error::other("its supervisor was killed"))?;
    let output = response.split_off(end + 1);
    Ok(serde_json::from_slice::<Report>(&response)?.map(|it| Execution { output, ..it }))
}

/// `gridwright supervise`.
pub fn supervise(args: &Supervise) -> Result<u8, Failure> {
    let report: Report = input_file(args.input_bytes).map_err(Obstacle::Other).and_then(|input| {
        execute(args, input).map_err(|error| match error.raw_os_error() {
            Some(code) => Obstacle::NotStarted(code),
            // Windows looks for the program itself, and reports without a number.
            None if error.kind() == io::ErrorKind::NotFound => Obstacle::NotStarted(NOT_FOUND),
            None => Obstacle::Other(failed_run(&args.command, &error)),
        })
    });
    let line = serde_json::to_string(&report).expect("a report is plain data") + "\n";
    let output = report.map(|execution| execution.output).unwrap_or_default();
    let mut out = io::stdout();
    // Nobody reads this after Ctrl+C.
    _ = out.write_all(line.as_bytes()).and_then(|()| out.write_all(&output));
    Ok(0)
}

/// A judge gives a file, which a program may map into memory, or never read.
fn input_file(bytes: u64) -> Result<File, String> {
    let write = || {
        let mut file = tempfile::tempfile()?;
        io::copy(&mut io::stdin().take(bytes), &mut file)?;
        file.rewind()?;
        Ok(file)
    };
    write().map_err(|error: io::Error| {
        let folder = std::env::temp_dir();
        let reason =
            if folder.is_dir() { error.kind().to_string() } else { "it does not exist".into() };
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        format!(
            "cannot write the program's input in the temporary folder {}: {reason}; \
             set {variable} to another folder",
            folder.display()
        )
    })
}

enum Event {
    Output(Vec<u8>),
    /// The end of standard error, once that is closed.
    Stderr(Vec<u8>),
    OutputClosed,
    Exited(io::Result<ResUse>, Instant),
    /// It holds this many bytes, far more than it may.
    Runaway(u64),
    /// The process that started the supervisor has ended.
    Abandoned,
}

fn execute(args: &Supervise, mut input: File) -> io::Result<Execution> {
    let memory_limit = args.megabytes.map(|limit| u64::from(limit) << 20);
    memory::let_stack_grow(memory_limit);
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).stdout(Stdio::piped()).stderr(Stdio::piped());
    // The copy shares our position in the file, which shows whether the program read any.
    command.stdin(input.try_clone()?);
    let started = Instant::now();
    let (mut child, group) = ProcessGroup::spawn(&mut command)?;

    let (sender, events) = mpsc::channel();
    let output = child.stdout.take().expect("it was piped");
    let stderr = child.stderr.take().expect("it was piped");
    in_thread(&sender, move |sender| {
        let output = output.take(MAX_OUTPUT_BYTES as u64 + 1);
        read_chunks(output, |chunk| _ = sender.send(Event::Output(chunk.to_vec())));
        Event::OutputClosed
    });
    in_thread(&sender, |_| Event::Stderr(end_of(stderr)));
    if let Some(limit) = memory_limit {
        let process = child.id();
        in_thread(&sender, move |_| Event::Runaway(memory::wait_for_runaway(process, limit)));
    }
    in_thread(&sender, move |_| Event::Exited(child.wait4(), Instant::now()));
    in_thread(&sender, |_| {
        read_chunks(io::stdin(), |_| {});
        Event::Abandoned
    });

    let limit = Duration::from_secs_f64(args.seconds);
    let mut observed = Observed::default();
    observed.listen(&events, started + limit, |observed| {
        let must_stop = observed.has_too_much_output() || observed.runaway_bytes.is_some();
        observed.exit.is_some() || must_stop || observed.is_abandoned
    });
    group.kill();
    observed.listen(&events, Instant::now() + EXIT_WAIT, |observed| observed.exit.is_some());
    process_group::kill_strays();
    observed.listen(&events, Instant::now() + PIPE_WAIT, |observed| observed.closed_pipes == 2);

    let has_too_much_output = observed.has_too_much_output();
    let (exit, ended) = observed.exit.ok_or(io::Error::other("it could not be stopped"))?;
    let ResUse { status, rusage } = exit?;
    let peak_bytes = rusage.maxrss.max(observed.runaway_bytes.unwrap_or_default());
    let ending = if has_too_much_output {
        Ending::TooMuchOutput
    } else if memory_limit.is_some_and(|limit| peak_bytes > limit) {
        Ending::OutOfMemory
    } else if ended - started >= limit {
        Ending::OutOfTime
    } else if status.success() {
        Ending::Success
    } else {
        Ending::Crash { how: describe_crash(status) }
    };
    Ok(Execution {
        ending,
        seconds: (ended - started).as_secs_f64(),
        processor_seconds: Some((rusage.utime + rusage.stime).as_secs_f64()),
        peak_bytes,
        stderr: String::from_utf8_lossy(&observed.stderr).into_owned(),
        ignored_input: input.stream_position()? == 0,
        had_segfault: is_segfault(status),
        written_file: None,
        output: observed.output,
    })
}

fn is_segfault(status: ExitStatus) -> bool {
    status.to_string().contains("SIGSEGV")
}

/// Completes "it ended with …".
fn describe_crash(status: ExitStatus) -> String {
    const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;
    // The standard library names a signal, as in "signal: 11 (SIGSEGV)".
    let named = status.to_string().replacen(':', "", 1);
    match status.code() {
        Some(WINDOWS_STACK_OVERFLOW) => {
            "a stack overflow; on Windows, the linker sets the size of the stack".to_owned()
        }
        Some(code @ 1..) => format!("exit code {code}"),
        _ if is_segfault(status) => {
            named + ", which comes from a bad index or pointer, or from a full stack"
        }
        _ => named,
    }
}

#[derive(Default)]
struct Observed {
    output: Vec<u8>,
    stderr: Vec<u8>,
    closed_pipes: usize,
    exit: Option<(io::Result<ResUse>, Instant)>,
    runaway_bytes: Option<u64>,
    is_abandoned: bool,
}

impl Observed {
    fn has_too_much_output(&self) -> bool {
        self.output.len() > MAX_OUTPUT_BYTES
    }

    fn listen(&mut self, events: &Receiver<Event>, until: Instant, is_done: fn(&Self) -> bool) {
        while !is_done(self)
            && let Ok(event) = events.recv_timeout(until.saturating_duration_since(Instant::now()))
        {
            match event {
                Event::Output(chunk) => self.output.extend(chunk),
                Event::OutputClosed => self.closed_pipes += 1,
                Event::Stderr(end) => {
                    self.stderr = end;
                    self.closed_pipes += 1;
                }
                Event::Exited(exit, at) => self.exit = Some((exit, at)),
                Event::Runaway(bytes) => self.runaway_bytes = Some(bytes),
                Event::Abandoned => self.is_abandoned = true,
            }
        }
    }
}

/// Does `work` on a new thread, and sends the event that it returns.
fn in_thread(sender: &Sender<Event>, work: impl FnOnce(&Sender<Event>) -> Event + Send + 'static) {
    let sender = sender.clone();
    thread::spawn(move || _ = sender.send(work(&sender)));
}

fn read_chunks(mut pipe: impl Read, mut take: impl FnMut(&[u8])) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        take(&buffer[..length]);
    }
}

fn end_of(pipe: impl Read) -> Vec<u8> {
    let mut end = Vec::new();
    read_chunks(pipe, |chunk| {
        end.extend_from_slice(chunk);
        end.drain(..end.len().saturating_sub(STDERR_BYTES));
    });
    end
}
