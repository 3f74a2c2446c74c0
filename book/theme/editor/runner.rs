//! Runs an exercise's examples on the Playground, for `shared/editor-program.js`.
//!
//! Each has a process of its own, so that one which overflows the stack or never ends spares the
//! rest. The Playground allows ten seconds in all, and caps what is printed.

use std::io::{self, Read};
use std::process::{self, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, panic, thread};

const PATIENCE: Duration = Duration::from_secs(3);
/// How many bytes are kept from the start of an example's output, and from its end.
const KEPT: usize = 3000;
const PASSED: i32 = 42;

/// Prints `example ENDING OUTPUT` for each, with the output in hexadecimal.
pub fn main(examples: &[fn()]) {
    if let Some(index) = env::args().nth(1) {
        run(examples[index.parse::<usize>().unwrap()]);
    }
    let watchers = (0..examples.len()).map(|index| thread::spawn(move || watch(index)));
    let mut failed = false;
    for watcher in watchers.collect::<Vec<_>>() {
        let (ending, output) = watcher.join().unwrap().unwrap();
        let output: String = output.iter().map(|byte| format!("{byte:02x}")).collect();
        println!("\nexample {ending} {output}");
        failed |= ending != "passed";
    }
    // The Playground sends the compiler's warnings only with a failure.
    process::exit(failed.into());
}

/// After a panic, the output ends with its line and its message, each after a zero byte.
fn run(example: fn()) -> ! {
    static PANIC: Mutex<String> = Mutex::new(String::new());
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().filter(|place| place.file() == file!());
        let line = place.map_or(0, |place| place.line());
        let said = panic.to_string();
        let lines = said.lines().skip(1).map(|line| shortened(line, 400));
        let message = shortened(&lines.collect::<Vec<_>>().join("\n"), KEPT - 100);
        *PANIC.lock().unwrap() = format!("\0{line}\0{}", message.replace('\0', ""));
    }));
    let roomy = thread::Builder::new().stack_size(8 << 20);
    let passed = roomy.spawn(example).unwrap().join().is_ok();
    println!(
        "{}",
        if passed {
            "".into()
        } else {
            PANIC.lock().unwrap().clone()
        }
    );
    process::exit(if passed { PASSED } else { 1 })
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().find(|&(at, _)| at >= most) {
        Some((at, _)) => format!("{} …", &text[..at]),
        None => text.to_owned(),
    }
}

fn watch(index: usize) -> io::Result<(&'static str, Vec<u8>)> {
    let (reader, writer) = io::pipe()?;
    let mut child = Command::new(env::current_exe()?)
        .arg(index.to_string())
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let output = thread::spawn(move || both_ends(reader));
    let started = Instant::now();
    let ending = loop {
        match child.try_wait()? {
            Some(status) if status.code() == Some(PASSED) => break "passed",
            Some(_) => break "failed",
            None if started.elapsed() > PATIENCE => break child.kill().map(|()| "late")?,
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    Ok((ending, output.join().unwrap()))
}

fn both_ends(mut output: impl Read) -> Vec<u8> {
    let (mut kept, mut chunk, mut cut) = (Vec::new(), [0; 1 << 16], false);
    while let Ok(length @ 1..) = output.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..length]);
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
            cut = true;
        }
    }
    if cut {
        kept.splice(KEPT..KEPT, "\n… (much is left out here) …\n".bytes());
    }
    kept
}
