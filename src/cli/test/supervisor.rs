//! Runs a program once, from a second `gridwright` process that does nothing else.
//!
//! That process is small, which matters because Linux counts a parent's memory towards its child's
//! peak. And it outlives ours: however we end, its standard input closes, and it stops the program.
//! It is sent the input, and answers with a line of JSON followed by the program's output.

use super::process_group::{self, ProcessGroup};
use crate::args::Supervise;
use crate::console::Failure;
use gridwright::Error;
use gridwright::internal::batch::testing::{Ending, Execution, MAX_OUTPUT_BYTES};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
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

/// The supervisor's first line: what it observed, or why the program cannot be run.
type Report = Result<Execution, String>;

pub fn run(command: &[OsString], input: &str, seconds: f64) -> Result<Execution, Error> {
    let program = Path::new(&command[0]).display();
    let report = ask_supervisor(command, input, seconds).unwrap_or_else(|it| Err(it.to_string()));
    report.map_err(|reason| Error::Invalid(format!("cannot run {program}: {reason}")))
}

fn ask_supervisor(command: &[OsString], input: &str, seconds: f64) -> io::Result<Report> {
    let mut supervisor = Command::new(std::env::current_exe()?);
    supervisor.args(["supervise", &seconds.to_string(), &input.len().to_string(), "--"]);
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
    let report: Report = execute(args).map_err(|error| match error.kind() {
        ErrorKind::NotFound if is_bare_file_name(Path::new(&args.command[0])) => {
            "it is not on the PATH; put ./ before a program in this folder".to_owned()
        }
        _ => error.to_string(),
    });
    let line = serde_json::to_string(&report).expect("a report is plain data") + "\n";
    let output = report.map(|execution| execution.output).unwrap_or_default();
    let mut out = io::stdout();
    // Nobody reads this after Ctrl+C.
    _ = out.write_all(line.as_bytes()).and_then(|()| out.write_all(&output));
    Ok(0)
}

fn is_bare_file_name(path: &Path) -> bool {
    path.components().count() == 1 && path.is_file()
}

enum Event {
    Output(Vec<u8>),
    /// The end of standard error, once that is closed.
    Stderr(Vec<u8>),
    OutputClosed,
    Exited(io::Result<ResUse>, Instant),
    /// The process that started the supervisor has ended.
    Abandoned,
}

fn execute(args: &Supervise) -> io::Result<Execution> {
    // A judge gives a file, which a program may map into memory, or never read.
    let mut input = tempfile::tempfile()?;
    io::copy(&mut io::stdin().take(args.input_bytes), &mut input)?;
    input.rewind()?;
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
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
    in_thread(&sender, move |_| Event::Exited(child.wait4(), Instant::now()));
    in_thread(&sender, |_| {
        read_chunks(io::stdin(), |_| {});
        Event::Abandoned
    });

    let limit = Duration::from_secs_f64(args.seconds);
    let mut observed = Observed::default();
    observed.listen(&events, started + limit, |observed| {
        observed.exit.is_some() || observed.has_too_much_output() || observed.is_abandoned
    });
    group.kill();
    observed.listen(&events, Instant::now() + EXIT_WAIT, |observed| observed.exit.is_some());
    process_group::kill_strays();
    observed.listen(&events, Instant::now() + PIPE_WAIT, |observed| observed.closed_pipes == 2);

    let has_too_much_output = observed.has_too_much_output();
    let (exit, ended) = observed.exit.ok_or(io::Error::other("it could not be stopped"))?;
    let ResUse { status, rusage } = exit?;
    let ending = match status.code() {
        _ if has_too_much_output => Ending::TooMuchOutput,
        _ if ended - started >= limit => Ending::OutOfTime,
        Some(0) => Ending::Success,
        Some(code @ 1..) => Ending::Crash(format!("exit code {code}")),
        // The standard library names the signal, as in "signal: 11 (SIGSEGV)".
        _ => Ending::Crash(status.to_string().replacen(':', "", 1)),
    };
    Ok(Execution {
        ending,
        seconds: (ended - started).as_secs_f64(),
        processor_seconds: (rusage.utime + rusage.stime).as_secs_f64(),
        peak_bytes: rusage.maxrss,
        stderr: String::from_utf8_lossy(&observed.stderr).into_owned(),
        output: observed.output,
    })
}

#[derive(Default)]
struct Observed {
    output: Vec<u8>,
    stderr: Vec<u8>,
    closed_pipes: usize,
    exit: Option<(io::Result<ResUse>, Instant)>,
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
