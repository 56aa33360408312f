//! A small N-Queens program with a choice of faults, which `testing_processes.rs` compiles by
//! itself. It is a module too, so that it is formatted and linted.

use std::io::{Read, Write};
use std::process::{Command, exit};
use std::time::Duration;

#[allow(dead_code)]
fn main() {
    let words: Vec<String> = std::env::args().collect();
    match words[1].as_str() {
        "right" => answer(),
        "exit-3" => {
            answer();
            eprintln!("out of \x1b[31mluck");
            exit(3);
        }
        "abort" => std::process::abort(),
        "silent" => {}
        "hungry" => {
            let memory = std::hint::black_box(vec![1_u8; 140 << 20]);
            answer();
            drop(memory);
        }
        "hoard" => {
            let _memory = std::hint::black_box(vec![1_u8; 280 << 20]);
            std::thread::sleep(Duration::from_secs(600));
        }
        "flood" => flood(std::io::stdout()),
        "flood-messages" => flood(std::io::stderr()),
        "leave-child" => {
            start_child(&words);
            answer();
        }
        "hang-with-child" => {
            start_child(&words);
            std::thread::sleep(Duration::from_secs(60));
        }
        // It holds a lock on a file for as long as it lives.
        "child" => {
            let file = std::fs::File::create(&words[2]).unwrap();
            file.lock().unwrap();
            std::fs::write(format!("{}.locked", words[2]), "").unwrap();
            std::thread::sleep(Duration::from_secs(60));
        }
        fault => panic!("no fault {fault}"),
    }
}

fn answer() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    for n in input.split_whitespace().skip(1).map(|word| word.parse::<usize>().unwrap()) {
        let mut odd: Vec<usize> = (1..n).step_by(2).collect();
        let mut even: Vec<usize> = (0..n).step_by(2).collect();
        if n % 6 == 2 {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        } else if n % 6 == 3 {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        let columns: Vec<String> = odd.iter().chain(&even).map(usize::to_string).collect();
        println!("{n}\n{}", columns.join(" "));
    }
}

fn flood(mut stream: impl Write) {
    while stream.write_all(&[b'7'; 1 << 16]).is_ok() {}
}

/// The child shares our pipes.
#[allow(clippy::zombie_processes)]
fn start_child(words: &[String]) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    #[cfg(target_os = "linux")]
    if words.get(3).is_some_and(|word| word == "stray") {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let sign = format!("{}.locked", words[2]);
    _ = std::fs::remove_file(&sign);
    command.args(["child", &words[2]]).spawn().unwrap();
    while !std::fs::exists(&sign).unwrap() {
        std::thread::sleep(Duration::from_millis(1));
    }
}
