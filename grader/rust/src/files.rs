//! The names of the Rust files in an exercise's folder.

use hanoi_engine::exercise::Work;
use hanoi_engine::source::{Sources, words};

/// The source that the others hang from.
pub const ROOT: &str = "src/lib.rs";
pub const JUDGE: &str = "judge.rs";
pub const DRIVERS: &str = "drivers.rs";
pub const EXAMPLES: &str = "tests/examples.rs";

/// A piece of work that is one file.
pub fn work(root: &str) -> Work {
    Work {
        sources: Sources::from([(ROOT.to_owned(), root.to_owned())]),
        proof: None,
    }
}

/// False for an old copy left beside the real files, which no file names as a module or by its path.
pub fn is_used(file: &str, sources: &Sources) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file);
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let module = module.rsplit('/').next().unwrap_or(module);
    let names_it = |text: &String| {
        let words = Vec::from_iter(words(text).filter(|word| !word.is_empty()));
        words.windows(2).any(|pair| pair == ["mod", module]) || text.contains(&format!("{name}\""))
    };
    file == ROOT || sources.values().any(names_it)
}
