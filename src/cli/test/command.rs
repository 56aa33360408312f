//! Says why a command cannot start, and what to type in its place.

use std::borrow::Cow;
use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::Path;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// What runs a source file, by its extension.
const INTERPRETERS: [(&str, &str); 11] = [
    ("py", PYTHON),
    ("sh", "sh"),
    ("bash", "bash"),
    ("js", "node"),
    ("mjs", "node"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("php", "php"),
    ("lua", "lua"),
    ("jar", "java -jar"),
    ("java", "java"),
];

/// What compiles one, before `-o PROGRAM SOURCE`.
const COMPILERS: [(&str, &str); 6] = [
    ("c", "cc -O2 -DONLINE_JUDGE"),
    ("cc", "c++ -O2 -DONLINE_JUDGE"),
    ("cpp", "c++ -O2 -DONLINE_JUDGE"),
    ("cxx", "c++ -O2 -DONLINE_JUDGE"),
    ("rs", "rustc -O"),
    ("go", "go build"),
];

/// The characters that only a shell can act on.
const SHELL_SIGNS: &str = "|&;<>$`*()";

/// Refuses a script whose `#!/usr/bin/env` line was saved on Windows. It would start, but only for
/// `env` to look for a name that ends in a carriage return.
pub fn validate(command: &[OsString]) -> Result<(), String> {
    let path = Path::new(&command[0]);
    let is_local_file = cfg!(unix) && path.components().count() > 1 && path.is_file();
    let line = is_local_file.then(|| shebang_of(path)).flatten().unwrap_or_default();
    match line.split(' ').collect::<Vec<_>>()[..] {
        [env, name] if env.ends_with("/env") && name.ends_with("\r\n") => {
            let error = io::Error::other("its first line ends in a carriage return");
            Err(cannot_run(command, &error))
        }
        _ => Ok(()),
    }
}

pub fn cannot_run(command: &[OsString], error: &io::Error) -> String {
    let words: Vec<String> = command.iter().map(|word| word.to_string_lossy().into()).collect();
    let reason = match repair(&words, error.kind()) {
        Some(Repair { reason, preparation, words }) => {
            let line = quoted([words_before(command), words].concat());
            let steps: Vec<String> = preparation.into_iter().chain([line]).collect();
            format!("{reason}. Try:\n    {}", steps.join("\n    "))
        }
        None => error.to_string(),
    };
    format!("cannot run {}: {reason}", command[0].display())
}

/// Our own command line, up to and with the `--`.
fn words_before(command: &[OsString]) -> Vec<String> {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    words[..words.len() - command.len()].to_vec()
}

struct Repair {
    reason: &'static str,
    /// A line to run first.
    preparation: Option<String>,
    words: Vec<String>,
}

fn repair(words: &[String], error: ErrorKind) -> Option<Repair> {
    if Path::new(&words[0]).is_file() {
        return repair_file(words, error);
    }
    if !words[0].contains(char::is_whitespace) {
        return None;
    }
    let split = shell_words::split(&as_posix(&words[0])).ok().filter(|split| !split.is_empty())?;
    let needs_shell =
        words[0].contains(|sign| SHELL_SIGNS.contains(sign)) || split[0].contains('=');
    if needs_shell {
        let shell = if cfg!(windows) { ["cmd", "/c"] } else { ["sh", "-c"] };
        let words = shell.map(String::from).into_iter().chain([words.join(" ")]).collect();
        return Some(Repair { reason: "it needs a shell", preparation: None, words });
    }
    let words = [&split, &words[1..]].concat();
    let reason = "it is one string, but the program and each argument must be words of their own";
    let is_file = Path::new(&words[0]).is_file();
    Some(match is_file.then(|| repair_file(&words, error)).flatten() {
        Some(further) => Repair { reason, ..further },
        None => Repair { reason, preparation: None, words },
    })
}

/// The first word names a file that exists.
fn repair_file(words: &[String], error: ErrorKind) -> Option<Repair> {
    let path = Path::new(&words[0]);
    let extension = path.extension().unwrap_or_default();
    let tool_in = |table: &[(&str, &'static str)]| {
        table.iter().find(|(known, _)| extension == *known).map(|&(_, tool)| tool)
    };
    let starting_with = |program: String| [&[program], &words[1..]].concat();
    if let Some(compiler) = tool_in(&COMPILERS) {
        let program = as_path(&path.with_extension(env::consts::EXE_EXTENSION));
        let files = quoted([program.clone(), words[0].clone()]);
        let preparation = Some(format!("{compiler} -o {files}"));
        let reason = "it is source code, which must be compiled first";
        return Some(Repair { reason, preparation, words: starting_with(program) });
    }
    if let Some(interpreter) =
        interpreter_named_in(path).or(tool_in(&INTERPRETERS).map(String::from))
    {
        let interpreter = interpreter.split_whitespace().map(String::from);
        let words = interpreter.chain(words.iter().cloned()).collect();
        let reason = "it is a script, which needs its interpreter";
        return Some(Repair { reason, preparation: None, words });
    }
    let program = as_path(path);
    if error == ErrorKind::NotFound && program != words[0] {
        let reason = "it is not on the PATH, so it needs ./ before it";
        return Some(Repair { reason, preparation: None, words: starting_with(program) });
    }
    (error == ErrorKind::PermissionDenied && cfg!(unix)).then(|| Repair {
        reason: "it may not be executed",
        preparation: Some(format!("chmod +x {}", quoted([program.clone()]))),
        words: starting_with(program),
    })
}

/// What follows the `#!` that starts a script, with the line's end.
fn shebang_of(script: &Path) -> Option<String> {
    const LONGEST_LINE: u64 = 256;
    let file = std::fs::File::open(script).ok()?;
    let mut line = String::new();
    io::BufReader::new(file.take(LONGEST_LINE)).read_line(&mut line).ok()?;
    line.strip_prefix("#!").map(String::from)
}

/// The program that a script's `#!` line names, if that is installed.
fn interpreter_named_in(script: &Path) -> Option<String> {
    let line = shebang_of(script)?;
    let mut words = line.split_whitespace();
    let program = words.find(|word| !word.ends_with("/env") && !word.starts_with('-'))?;
    let folders = env::var_os("PATH")?;
    let is_installed = env::split_paths(&folders).any(|folder| folder.join(program).is_file());
    is_installed.then(|| program.to_owned())
}

/// A bare name would be looked for on the `PATH`.
fn as_path(path: &Path) -> String {
    let is_bare = path.components().count() == 1;
    if is_bare { Path::new(".").join(path) } else { path.to_owned() }.display().to_string()
}

/// Keeps the backslashes of a Windows path from being read as escapes.
fn as_posix(command: &str) -> Cow<'_, str> {
    if cfg!(windows) { command.replace('\\', "/").into() } else { command.into() }
}

/// The words as they must be typed in this system's shell.
fn quoted(words: impl IntoIterator<Item = String>) -> String {
    if !cfg!(windows) {
        return shell_words::join(words);
    }
    let is_special = |sign: char| sign.is_whitespace() || SHELL_SIGNS.contains(sign);
    let quote = |word: String| match word.is_empty() || word.contains(is_special) {
        true => format!("\"{}\"", word.replace('"', "\\\"")),
        false => word,
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}
