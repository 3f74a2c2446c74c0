//! The book, the kit, the stubs, the solutions and the grader's own source, carried inside the binary.

/// Each file under its path in the repository, sorted by path. The exercises' manifests are left out.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The text of a file, by its path in the repository, such as `solutions/03_solve/src/lib.rs`.
pub fn text(path: &str) -> Option<&'static str> {
    let found = FILES.binary_search_by_key(&path, |(name, _)| name).ok()?;
    let (_, bytes) = FILES[found];
    str::from_utf8(bytes).ok()
}

/// Every file under a folder, each with its path from that folder.
pub fn under(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let prefix = format!("{folder}/");
    let first = FILES.partition_point(|(name, _)| **name < *prefix);
    let inside =
        move |&(name, bytes): &(&'static str, _)| Some((name.strip_prefix(&prefix)?, bytes));
    FILES[first..].iter().map_while(inside)
}
