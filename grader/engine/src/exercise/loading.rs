//! Reads an exercise's files, and names the line of any mistake in its settings.

use super::book::Book;
use super::check::Check;
use super::loaded::{Author, Exercise};
use super::package::{HINTS, Package, SETTINGS, STUB};
use super::settings::{BadSetting, CheckKind, Names, Settings, SettingsFile};
use super::work::PROOF;
use super::{hints, recurrence, stub, values};
use crate::interface::{Fields, Interface, Signature, Type};
use crate::language::Language;
use crate::text::is_in_a_name;
use anyhow::{Context, Result, anyhow, ensure};
use hanoi_proof::Theorem;
use std::collections::BTreeMap;
use std::sync::Arc;
use toml::Spanned;

impl Exercise {
    pub fn load(
        id: &str,
        author: Author,
        mut package: Package,
        language: &'static dyn Language,
        book: Book,
    ) -> Result<Exercise> {
        let text = package.text(SETTINGS).to_owned();
        let mut file: SettingsFile = toml::from_str(&text).context(SETTINGS)?;
        let theorem = file.recurrence.take();
        let theorem = theorem.map(|table| read_table(&text, table, recurrence::theorem));
        let theorem = theorem.transpose()?;
        for table in &mut file.check {
            table.get_mut().choose_language(language.words().name);
        }
        if package.recording.is_none() {
            add_proofs(&mut package, theorem.as_ref());
            stub::add(&mut package, id, file.give_base_case, language)?;
        }
        let files = language.files();
        let stub = package.text(&format!("{STUB}{}", files.root));
        let mut interface = language.interface(stub, package.text(files.drivers))?;
        add_from_solution(&mut interface, &package, language)?;
        let tables = file.check.iter().map(Spanned::get_ref);
        values::offer_functions(&mut interface, tables.clone());
        let names: Vec<&str> = interface.names().collect();
        ensure!(
            !names.is_empty(),
            "the solution has no public function. {}",
            language.words().to_publish
        );
        let mut judges = match package.text(files.judge) {
            "" => Interface::default(),
            judge => language.judges(stub, judge).context(files.judge)?,
        };
        values::offer_functions(&mut judges, tables);
        let checks = read_checks(
            &text,
            &file,
            language,
            &interface,
            &judges,
            theorem.is_some(),
        )?;
        ensure_judges_are_used(&judges, &checks, language)?;
        let advice = file.advice.into_iter();
        let advice = advice.map(|table| read_table(&text, table, |advice| advice.checked(book)));
        let advice = advice.collect::<Result<_>>()?;
        let traced = interface.function(file.trace.as_deref().unwrap_or(names[0]));
        Ok(Exercise {
            id: id.to_owned(),
            title: file.title.unwrap_or(match names.len() {
                ..=3 => names.join(", "),
                _ => id.to_owned(),
            }),
            hints: hints::read(package.text(HINTS)),
            hides_line: file.hide_line,
            traced: traced.context("`trace`")?.name.clone(),
            author,
            language,
            book,
            package,
            checks,
            theorem,
            interface,
            judges,
            advice,
        })
    }
}

/// A stub cannot show which functions answer by printing, which fields are private, or how their values are made. The solution does.
/// A starter needs only the first, which its recording has.
fn add_from_solution(
    interface: &mut Interface,
    package: &Package,
    language: &dyn Language,
) -> Result<()> {
    let files = language.files();
    let mut definitions = interface.types.definitions.values();
    let has_a_struct = definitions.any(|definition| definition.is_own && !definition.is_enum);
    let printing = match &package.recording {
        Some(recording) => recording.printing.clone(),
        None if has_a_struct || interface.functions.iter().any(Signature::may_print) => {
            let solution =
                language.interface(package.text(files.root), package.text(files.drivers))?;
            for (key, definition) in &mut interface.types.definitions {
                let written = solution.types.definitions.get(key);
                definition.fields = written.map_or(Fields::Public, |written| written.fields);
            }
            let printing = solution.printing();
            interface.constructors = solution.constructors;
            printing
        }
        None => Default::default(),
    };
    let types = &interface.types;
    let is_unknown =
        |kind: &Type| matches!(kind, Type::Named(key) if !types.definitions.contains_key(key));
    interface.constructors.retain(|constructor| {
        let mut kinds = constructor.kinds().chain([&constructor.returns]);
        !kinds.any(|kind| types.contains(kind, &is_unknown))
    });
    for function in &mut interface.functions {
        function.prints = printing.contains(&function.name);
    }
    Ok(())
}

/// Reads one table of the settings. An error names the first line of the table that has the
/// mistake's word, or else the table's heading.
fn read_table<T, U>(
    text: &str,
    table: Spanned<T>,
    read: impl FnOnce(T) -> Result<U, BadSetting>,
) -> Result<U> {
    let (before, rest) = text.split_at(table.span().start);
    read(table.into_inner()).map_err(|BadSetting { word, why }| {
        let lines = rest.lines().skip(1);
        let mut lines = lines.take_while(|line| !line.starts_with("[["));
        let within = lines.position(|line| has_word(line, &word));
        let line = before.matches('\n').count() + 1 + within.map_or(0, |at| at + 1);
        anyhow!("{SETTINGS}, line {line}: {why}")
    })
}

fn has_word(line: &str, word: &str) -> bool {
    let stands_alone = |(at, _): (usize, &str)| {
        !line[..at].ends_with(is_in_a_name) && !line[at + word.len()..].starts_with(is_in_a_name)
    };
    !word.is_empty()
        && !line.trim_start().starts_with('#')
        && line.match_indices(word).any(stands_alone)
}

/// Adds the worked proof and the unfinished one, unless the author has written them.
fn add_proofs(package: &mut Package, theorem: Option<&Theorem>) {
    if let Some(theorem) = theorem {
        let worked = package.files.entry(PROOF.to_owned());
        worked.or_insert_with(|| recurrence::worked(theorem));
        let unfinished = package.files.entry(format!("{STUB}{PROOF}"));
        unfinished.or_insert_with(|| recurrence::unfinished(theorem));
    }
}

/// The checks that are written, and then those that are implied.
fn read_checks(
    text: &str,
    file: &SettingsFile,
    language: &dyn Language,
    interface: &Interface,
    judges: &Interface,
    has_theorem: bool,
) -> Result<Vec<Arc<Check>>> {
    let in_checks = file.check.iter().flat_map(|table| &table.get_ref().counts);
    let counts = file.counts.iter().chain(in_checks);
    let counts: BTreeMap<_, _> = counts.map(|(key, counts)| (key.clone(), *counts)).collect();
    let read = |mut settings: Settings, earlier: &[Arc<Check>]| {
        if settings.kind.is_proof() && !has_theorem {
            return Err(BadSetting::new("kind", "a proof needs a `[recurrence]`"));
        }
        settings.recursion = settings.recursion.or(file.recursion);
        settings.counts = counts.clone();
        let check = Check::new(language, settings, earlier, interface)?;
        check.validate(language, &interface.types, judges)?;
        Ok(Arc::new(check))
    };
    let mut checks = Vec::new();
    for table in file.check.iter().cloned() {
        checks.push(read_table(text, table, |settings| read(settings, &checks))?);
    }
    for settings in implied(&checks, interface, has_theorem) {
        checks.push(read(settings, &checks).map_err(|bad| anyhow!(bad.why))?);
    }
    Ok(checks)
}

/// A check of each function that no check names, and of a recurrence that none proves.
fn implied(checks: &[Arc<Check>], interface: &Interface, has_theorem: bool) -> Vec<Settings> {
    let is_checked = |name: &str| checks.iter().any(|check| check.position(name).is_some());
    let unchecked = interface.names().filter(|name| !is_checked(name));
    let functions = unchecked.map(|name| Settings {
        function: Names(vec![name.to_owned()]),
        ..Settings::default()
    });
    let parts = [
        (CheckKind::ProofBase, "proof: base", 3),
        (CheckKind::ProofStep, "proof: step", 7),
    ];
    let is_written = |kind| checks.iter().any(|check| check.settings.kind == kind);
    let parts = parts
        .into_iter()
        .filter(|(kind, ..)| has_theorem && !is_written(*kind));
    let proofs = parts.map(|(kind, name, points)| Settings {
        name: Some(name.to_owned()),
        points: Some(points),
        kind,
        ..Settings::default()
    });
    functions.chain(proofs).collect()
}

fn ensure_judges_are_used(
    judges: &Interface,
    checks: &[Arc<Check>],
    language: &dyn Language,
) -> Result<()> {
    let (file, mut used) = (language.files().judge, Vec::new());
    for check in checks {
        let functions = check.functions.iter();
        used.extend(functions.filter_map(|function| check.judge(function, judges)));
    }
    for name in judges.names() {
        ensure!(
            used.iter().any(|judge| judge.name == name),
            "`{name}` in {file} judges nothing. Give it the name of the function that it judges, or {}.",
            language.words().to_hide
        );
    }
    Ok(())
}
