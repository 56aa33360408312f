//! Runs a program once, from a second `gridwright` process that does nothing else.
//!
//! That process is small, which matters because Linux counts a parent's memory towards its child's
//! peak. And it outlives ours: however we end, its standard input closes, and it stops the program.
//! It is sent the input, and answers with a line of JSON followed by the program's output.

use super::family::{self, Family};
use crate::args::Supervise;
use crate::console::Failure;
use gridwright::Error;
use gridwright::internal::batch::testing::{Ending, MAX_OUTPUT_BYTES, Run};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

const MESSAGE_BYTES: usize = 2000;
/// How long to wait for pipes that a process out of our reach keeps open.
const GRACE: Duration = Duration::from_secs(2);

/// The supervisor's first line: the run, or why the program cannot be run.
type Report = Result<Run, String>;

pub fn run(command: &[OsString], input: &str, seconds: f64) -> Result<Run, Error> {
    let program = Path::new(&command[0]).display();
    let report = ask_supervisor(command, input, seconds).unwrap_or_else(|it| Err(it.to_string()));
    report.map_err(|reason| Error::Invalid(format!("cannot run {program}: {reason}")))
}

fn ask_supervisor(command: &[OsString], input: &str, seconds: f64) -> io::Result<Report> {
    let mut supervisor = Command::new(std::env::current_exe()?);
    supervisor.args(["supervise", &seconds.to_string(), &input.len().to_string(), "--"]);
    supervisor.args(command).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut supervisor = family::set_apart(&mut supervisor).spawn()?;
    let mut lifeline = supervisor.stdin.take().expect("it was piped");
    // If the supervisor stops reading, its report says why.
    _ = lifeline.write_all(input.as_bytes());
    let mut answer = supervisor.wait_with_output()?.stdout;
    let end = answer.iter().position(|&byte| byte == b'\n');
    let output = answer.split_off(end.ok_or(io::Error::other("its supervisor was killed"))? + 1);
    Ok(serde_json::from_slice::<Report>(&answer)?.map(|run| Run { output, ..run }))
}

/// `gridwright supervise`.
pub fn supervise(args: &Supervise) -> Result<u8, Failure> {
    let report: Report = watch(args).map_err(|error| match error.kind() {
        ErrorKind::NotFound if is_bare_file_name(Path::new(&args.command[0])) => {
            "it is not on the PATH; put ./ before a program in this folder".to_owned()
        }
        _ => error.to_string(),
    });
    let line = serde_json::to_string(&report).expect("a report is plain data") + "\n";
    let output = report.map(|run| run.output).unwrap_or_default();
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
    Messages(Vec<u8>),
    OutputClosed,
    Exited(io::Result<ResUse>, Instant),
    Abandoned,
}

fn watch(args: &Supervise) -> io::Result<Run> {
    // A judge gives a file, which a program may map into memory, or never read.
    let mut input = tempfile::tempfile()?;
    io::copy(&mut io::stdin().take(args.input_bytes), &mut input)?;
    input.rewind()?;
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let started = Instant::now();
    let (mut child, family) = Family::spawn(&mut command)?;

    let (sender, events) = mpsc::channel();
    let (output, messages) = child.stdout.take().zip(child.stderr.take()).expect("they were piped");
    in_thread(&sender, move |sender| {
        let output = output.take(MAX_OUTPUT_BYTES as u64 + 1);
        read_pieces(output, |piece| _ = sender.send(Event::Output(piece.to_vec())));
        Event::OutputClosed
    });
    in_thread(&sender, |_| Event::Messages(end_of(messages)));
    in_thread(&sender, move |_| Event::Exited(child.wait4(), Instant::now()));
    in_thread(&sender, |_| {
        read_pieces(io::stdin(), |_| {});
        Event::Abandoned
    });

    let limit = Duration::from_secs_f64(args.seconds);
    let mut seen = Seen::default();
    seen.listen(&events, started + limit, |seen| {
        seen.exit.is_some() || seen.is_flooded() || seen.is_abandoned
    });
    family.kill();
    // The program cannot survive that, but a large one takes time to go.
    seen.listen(&events, Instant::now() + 15 * GRACE, |seen| seen.exit.is_some());
    family::kill_strays();
    seen.listen(&events, Instant::now() + GRACE, |seen| seen.closed_pipes == 2);

    let is_flooded = seen.is_flooded();
    let (exit, ended) = seen.exit.ok_or(io::Error::other("it could not be stopped"))?;
    let ResUse { status, rusage } = exit?;
    let ending = match status.code() {
        _ if is_flooded => Ending::Flood,
        _ if ended - started >= limit => Ending::OutOfTime,
        Some(0) => Ending::Success,
        Some(code @ 1..) => Ending::Crash(format!("exit code {code}")),
        _ => Ending::Crash(status.to_string().replacen(':', "", 1)),
    };
    Ok(Run {
        ending,
        seconds: (ended - started).as_secs_f64(),
        processor_seconds: (rusage.utime + rusage.stime).as_secs_f64(),
        peak_bytes: rusage.maxrss,
        messages: String::from_utf8_lossy(&seen.messages).into_owned(),
        output: seen.output,
    })
}

#[derive(Default)]
struct Seen {
    output: Vec<u8>,
    messages: Vec<u8>,
    closed_pipes: usize,
    exit: Option<(io::Result<ResUse>, Instant)>,
    is_abandoned: bool,
}

impl Seen {
    fn is_flooded(&self) -> bool {
        self.output.len() > MAX_OUTPUT_BYTES
    }

    fn listen(&mut self, events: &Receiver<Event>, until: Instant, is_done: fn(&Self) -> bool) {
        while !is_done(self)
            && let Ok(event) = events.recv_timeout(until.saturating_duration_since(Instant::now()))
        {
            match event {
                Event::Output(piece) => self.output.extend(piece),
                Event::OutputClosed => self.closed_pipes += 1,
                Event::Messages(end) => {
                    self.messages = end;
                    self.closed_pipes += 1;
                }
                Event::Exited(exit, at) => self.exit = Some((exit, at)),
                Event::Abandoned => self.is_abandoned = true,
            }
        }
    }
}

/// Sends what `work` returns.
fn in_thread(sender: &Sender<Event>, work: impl FnOnce(&Sender<Event>) -> Event + Send + 'static) {
    let sender = sender.clone();
    thread::spawn(move || _ = sender.send(work(&sender)));
}

fn read_pieces(mut pipe: impl Read, mut take: impl FnMut(&[u8])) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        take(&buffer[..length]);
    }
}

fn end_of(pipe: impl Read) -> Vec<u8> {
    let mut end = Vec::new();
    read_pieces(pipe, |piece| {
        end.extend_from_slice(piece);
        end.drain(..end.len().saturating_sub(MESSAGE_BYTES));
    });
    end
}
