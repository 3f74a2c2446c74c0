//! Every figure in the manual, each measured beside its peer. `cargo bench -- AREA` runs one area.

mod ci;
mod class;
mod diagnosis;
mod exercises;
mod install;
mod lists;
mod measure;
mod mutants;
mod own;
mod page;
mod python;
mod students;
mod wrong;

type Area = (&'static str, fn() -> anyhow::Result<()>);

const AREAS: &[Area] = &[
    ("exercises", exercises::run),
    ("own", own::run),
    ("mutants", diagnosis::mutants),
    ("faults", diagnosis::faults),
    ("wrong", wrong::run),
    ("diagnosis", diagnosis::speed),
    ("lists", lists::run),
    ("class", class::run),
    ("python", python::run),
    ("students", students::run),
    ("page", page::run),
    ("install", install::run),
    ("ci", ci::run),
];

fn main() -> anyhow::Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let wanted: Vec<&String> = wanted.iter().filter(|word| *word != "--bench").collect();
    let names: Vec<&str> = AREAS.iter().map(|area| area.0).collect();
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(&word.as_str())) {
        anyhow::bail!("no benchmark is called {unknown}; there are {names:?}");
    }
    println!("| what | ours | peer | ratio |\n|---|---|---|---|");
    for (name, run) in AREAS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run()?;
        }
    }
    Ok(())
}
