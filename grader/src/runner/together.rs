//! One program for several of a student's exercises, since starting the compiler and linking are most of a build.
//! Each exercise is a module of it, and still runs in a process of its own.

use super::conditions::Conditions;
use super::executable::{Executable, ProgramFile};
use super::rustc::Build;
use anyhow::Result;
use hanoi_engine::run::Program;
use hanoi_engine::source::{Map, Sources};
use hanoi_rust::ROOT;
use hanoi_rust::compiling::{Compiled, Compiler};
use hanoi_rust::glue;
use hanoi_rust::glue::Glue;
use hanoi_rust::instrument::{Instrumented, Reach, instrument};
use hanoi_rust::tokens::tokens;
use std::collections::BTreeSet;
use std::sync::Arc;

/// With one of these, a file could mean something else as a module, reach another exercise or its files,
/// or learn where its own code stands.
const APART: &str = "crate super extern unsafe macro_export macro_use global_allocator mod env os process fs \
    module_path type_name line column include include_str include_bytes stringify Location location";

pub struct BuildPiece<'a> {
    /// Such as `exercises/03_solve`.
    pub folder: String,
    pub sources: &'a Sources,
    pub glue: Glue,
    pub conditions: &'a Conditions,
}

/// Whether these sources mean the same as a module as they do alone.
pub fn can_share(sources: &Sources) -> bool {
    let tokens = sources
        .get(ROOT)
        .filter(|_| sources.len() == 1)
        .and_then(|source| tokens(source));
    tokens.is_some_and(|tokens| {
        let words: Vec<&str> = tokens.iter().map(String::as_str).collect();
        let apart = BTreeSet::from_iter(APART.split(' '));
        let is_apart = |at: usize| match words[at..] {
            // Most attributes of a whole crate mean nothing on a module.
            ["#", "!", "[", name, ..] => !["doc", "allow", "warn", "deny"].contains(&name),
            _ => apart.contains(words[at].trim_start_matches("r#")),
        };
        !(0..words.len()).any(is_apart)
    })
}

/// A piece, instrumented and with its glue.
struct Module {
    /// Its index among the pieces.
    piece: usize,
    file: String,
    text: String,
    map: Map,
}

/// A program for each piece that compiles beside the others as it stands. The rest must be built alone.
pub fn build_together(pieces: &[BuildPiece]) -> Result<Vec<Option<Box<dyn Program>>>> {
    let mut programs: Vec<Option<Box<dyn Program>>> = pieces.iter().map(|_| None).collect();
    if pieces.len() < 2 || pieces[0].conditions.toolchain().is_err() {
        return Ok(programs);
    }
    let conditions = pieces[0].conditions;
    let scratch = Arc::new(conditions.new_folder()?);
    let build = Build {
        scratch: scratch.path(),
        folder: ".",
        conditions,
    };
    let program = format!("together{}", std::env::consts::EXE_SUFFIX);
    let modules = compile(&build, &program, modules(pieces)?)?;
    for (arguments, module) in modules.into_iter().enumerate() {
        let file = ProgramFile {
            scratch: scratch.clone(),
            name: program.clone(),
            arguments,
        };
        let compiled = Compiled {
            map: module.map,
            missing: Vec::new(),
        };
        let BuildPiece {
            folder,
            glue,
            conditions,
            ..
        } = &pieces[module.piece];
        let executable = Executable::of(folder, glue.clone(), compiled, file, conditions);
        programs[module.piece] = Some(Box::new(executable));
    }
    Ok(programs)
}

fn modules(pieces: &[BuildPiece]) -> Result<Vec<Module>> {
    let mut modules = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        if can_share(piece.sources)
            && !piece.glue.wants_debug
            && let Instrumented::Done(spliced, map) = instrument(piece.sources, Reach::Everything)?
            && !map.has_blind_spot
        {
            let (text, _) = piece.glue.after(&spliced[ROOT], &[]);
            modules.push(Module {
                piece: at,
                file: format!("{}/{ROOT}", piece.folder),
                text,
                map,
            });
        }
    }
    Ok(modules)
}

/// Returns the modules that are in the program. A second attempt is without those that had errors in the first.
fn compile(build: &Build, program: &str, mut modules: Vec<Module>) -> Result<Vec<Module>> {
    // A panic names its file, which must read as it does in a program of its own.
    let remap = "--remap-path-prefix=./src/../=";
    let options = ["-Cstrip=symbols", "-o", program, remap];
    for _ in 0..2 {
        let before = modules.len();
        if before < 2 {
            break;
        }
        let Ok(output) = build.rustc(&sources(&modules), &options)? else {
            break;
        };
        if output.errors.is_empty() {
            return Ok(modules);
        }
        let errors = || output.errors.iter().map(|error| &error.rendered);
        modules.retain(|module| !errors().any(|error| error.contains(&module.file)));
        if modules.len() == before {
            break;
        }
    }
    Ok(Vec::new())
}

/// The modules' files, and a root that chooses one by the number of the program's arguments.
fn sources(modules: &[Module]) -> Sources {
    let (mut sources, mut declared, mut dispatches) =
        (Sources::new(), String::new(), String::new());
    for Module {
        piece, file, text, ..
    } in modules
    {
        declared += &format!("#[path = {:?}] mod m{piece};\n", format!("../{file}"));
        dispatches += &format!("crate::m{piece}::__hanoi::dispatch,");
        sources.insert(file.clone(), text.clone());
    }
    let chosen = format!("[{dispatches}][count as usize - 1]");
    sources.insert(ROOT.to_owned(), glue::program(&declared, &chosen));
    sources
}
