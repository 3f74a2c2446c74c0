//! Runs the examples that students get, against the solution.

use crate::languages::LanguageId;
use crate::runner::system::{Capture, Exit, Limits};
use crate::runner::{Conditions, Interpreter, Toolchain, Tools};
use anyhow::Result;
use hanoi_engine::exercise::{Exercise, Package, STUB};
use hanoi_engine::source::named;
use hanoi_rust::EXAMPLES;
use hanoi_rust::ROOT;
use hanoi_rust::stub;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// For building the examples, and for running them.
const EXAMPLES_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory: 4 << 30,
};

/// Why the solution fails them under `cargo test` or `python -m doctest`, if it does.
pub fn examples_problem(
    exercise: &Exercise,
    package: &Package,
    conditions: &Conditions,
) -> Result<Option<String>> {
    fs::create_dir_all(&conditions.scratch)?;
    let folder = tempfile::tempdir_in(&conditions.scratch)?;
    let (commands, advice) = match &conditions.tools {
        Tools::Rust(toolchain) => (
            cargo_test(exercise, package, toolchain, folder.path())?,
            format!("{STUB}{EXAMPLES}. Mend that file, or delete it to have it written again"),
        ),
        Tools::Python(interpreter) => (
            vec![doctest(exercise, package, interpreter, folder.path())?],
            "the stub's examples. Mend them in the solution's docstrings, or in the stub if you have edited that".to_owned(),
        ),
    };
    for mut command in commands {
        command.current_dir(&folder).env_remove("RUST_BACKTRACE");
        let capture = Capture {
            limits: EXAMPLES_LIMITS,
            patience: 5 * EXAMPLES_LIMITS.cpu,
            ..Capture::default()
        };
        let output = capture.run(command)?;
        if !output.succeeded() {
            let said = [output.stdout, output.stderr].concat();
            let mut said = crate::text::clipped(String::from_utf8_lossy(&said).trim(), 1500);
            if matches!(output.exit, None | Some(Exit::OutOfCpu)) {
                said += "\n\nThe examples did not end, and were stopped.";
            }
            return Ok(Some(format!(
                "The solution does not pass {advice}.\n\n{said}"
            )));
        }
    }
    Ok(None)
}

/// Writes the solution and the examples in a folder, and gives the commands that build and run them there.
fn cargo_test(
    exercise: &Exercise,
    package: &Package,
    toolchain: &Toolchain,
    folder: &Path,
) -> Result<Vec<Command>> {
    let name = format!("ex{}", exercise.id.replace('-', "_"));
    for (file, text) in exercise.solution().sources {
        let text = if file == ROOT {
            stub::opened(&text)?
        } else {
            text
        };
        crate::files::replace(&folder.join(file), text.as_bytes())?;
    }
    fs::write(
        folder.join("examples.rs"),
        package.text(&format!("{STUB}{EXAMPLES}")),
    )?;
    let mut library = toolchain.command();
    library.args([ROOT, "--crate-type=rlib", "--crate-name", &name]);
    let mut tests = toolchain.command();
    tests.args(["examples.rs", "--test", "--extern"]);
    tests.arg(format!("{name}=lib{name}.rlib"));
    let program = format!("examples{}", std::env::consts::EXE_SUFFIX);
    Ok(vec![library, tests, Command::new(folder.join(program))])
}

/// The same for Python.
fn doctest(
    exercise: &Exercise,
    package: &Package,
    interpreter: &Interpreter,
    folder: &Path,
) -> Result<Command> {
    let (root, solution) = (LanguageId::Python.root(), LanguageId::Python.solution());
    let stub = format!("{STUB}{root}");
    let path = named(&stub, &exercise.id);
    crate::files::replace(&folder.join(&path), package.text(&stub).as_bytes())?;
    fs::write(folder.join(solution), exercise.package.text(root))?;
    let mut python = interpreter.command();
    python.env("PYTHONPATH", &interpreter.libraries);
    python.args(["-c", include_str!("run_doctests.py"), &path, solution]);
    Ok(python)
}
