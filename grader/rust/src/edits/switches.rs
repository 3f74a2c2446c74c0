//! Writes many edits into one copy of the source, each behind a switch, and gets that to compile.

use anyhow::Result;
use hanoi_engine::source::{Diagnostic, Edit, Form, Place, Sources, Survey};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const SWITCH: &str = "::hanoi_harness::edit()";
/// The most compiles that are spent on finding the edits that compile.
const ROUNDS: usize = 8;

/// Compiles the edits with these numbers, less those that the compiler refuses. An edit is switched
/// on by its number plus one.
pub fn build<P>(
    survey: &Survey,
    sources: &Sources,
    mut edits: Vec<usize>,
    compile: impl Fn(&Sources) -> Result<Result<P, Vec<Diagnostic>>>,
) -> Result<Option<(P, Vec<usize>)>> {
    for _ in 0..ROUNDS {
        if edits.is_empty() {
            break;
        }
        let written = write(survey, sources, &edits);
        let errors = match compile(&written.sources)? {
            Ok(program) => return Ok(Some((program, edits))),
            Err(errors) => errors,
        };
        let refused = written.refused(survey, &edits, &errors);
        if refused.is_empty() {
            break;
        }
        edits.retain(|edit| !refused.contains(edit));
    }
    Ok(None)
}

#[derive(Default)]
struct Written {
    sources: Sources,
    /// The lines that each edit's text takes, and those that each site's own text does.
    edits: Vec<(String, RangeInclusive<u32>, usize)>,
    sites: Vec<(String, RangeInclusive<u32>, usize)>,
}

/// Text to put in at a byte.
enum Insertion {
    Plain(String),
    /// Begins or ends a site's own text.
    Open(usize, String),
    Close(usize, String),
    /// One edit's arm of a switch.
    Arm(usize, String),
}

fn write(survey: &Survey, sources: &Sources, edits: &[usize]) -> Written {
    let mut by_site: BTreeMap<usize, Vec<(usize, &str)>> = BTreeMap::new();
    for &edit in edits {
        for (site, text) in &survey.edits[edit].changes {
            by_site.entry(*site).or_default().push((edit, text));
        }
    }
    let mut written = Written::default();
    for (file, source) in sources {
        // At one byte, inner sites close first, then come gaps, and then outer sites open first.
        let mut insertions: Vec<((usize, u8, isize), Insertion)> = Vec::new();
        let mutable = survey.mutable.iter().filter(|it| it.0 == *file);
        insertions.extend(mutable.map(|it| ((it.1, 3, 0), Insertion::Plain("mut ".to_owned()))));
        for (&number, arms) in by_site
            .iter()
            .filter(|it| survey.sites[*it.0].file == *file)
        {
            let site = &survey.sites[number];
            let (before, after) = switch(number, site.form, &source[site.bytes.clone()], arms);
            let (start, end) = (
                site.bytes.start,
                if let Form::Pattern(end) = site.form {
                    end
                } else {
                    site.bytes.end
                },
            );
            if let Form::Pattern(_) = site.form {
                insertions.push((
                    (site.bytes.end, 0, isize::MIN),
                    Insertion::Plain(")".to_owned()),
                ));
            }
            let opening = (
                start,
                if site.form == Form::Gap { 1 } else { 2 },
                -(end as isize),
            );
            insertions.extend(before.into_iter().map(|it| (opening, it)));
            insertions.extend(
                after
                    .into_iter()
                    .map(|it| ((end, 0, -(start as isize)), it)),
            );
        }
        insertions.sort_by_key(|it| it.0);
        let (mut text, mut copied, mut line) = (String::new(), 0, 1);
        let mut put = |more: &str| {
            text += more;
            let first = line;
            line += more.matches('\n').count() as u32;
            first..=line
        };
        let mut opened = BTreeMap::new();
        for ((at, ..), insertion) in insertions {
            put(&source[copied..at]);
            copied = at;
            match insertion {
                Insertion::Plain(more) => drop(put(&more)),
                Insertion::Open(site, more) => drop(opened.insert(site, *put(&more).end())),
                Insertion::Close(site, more) => {
                    written
                        .sites
                        .push((file.clone(), opened[&site]..=*put(&more).start(), site))
                }
                Insertion::Arm(edit, more) => {
                    put("\n");
                    written.edits.push((file.clone(), put(&more), edit));
                    put("\n");
                }
            }
        }
        put(&source[copied..]);
        written.sources.insert(file.clone(), text);
    }
    written
}

/// What goes before a site's own text, and what after. Each arm is checked by itself, so that one
/// compile reports every edit of the wrong type.
fn switch(
    site: usize,
    form: Form,
    own: &str,
    arms: &[(usize, &str)],
) -> (Vec<Insertion>, Vec<Insertion>) {
    let each = |body: &dyn Fn(&str) -> String| -> Vec<Insertion> {
        arms.iter()
            .map(|(edit, text)| Insertion::Arm(*edit, format!("{} => {},", edit + 1, body(text))))
            .collect()
    };
    let plain = |text: &str| Insertion::Plain(text.to_owned());
    let around = |first: Insertion, arms: Vec<Insertion>, last: Insertion| {
        [first].into_iter().chain(arms).chain([last]).collect()
    };
    let heading = plain(&format!(" match {SWITCH} {{"));
    // The site's own text comes first, so that it decides any type that is still open.
    let numbers: String = arms
        .iter()
        .map(|(edit, _)| format!("| {}", edit + 1))
        .collect();
    let own_first = format!(" match {SWITCH} {{ __edit if !matches!(__edit, {numbers}) =>");
    match form {
        Form::Gap => (
            around(
                heading,
                each(&|it| format!("{{ {it} }}")),
                plain("_ => {} }; "),
            ),
            Vec::new(),
        ),
        Form::Statement => (
            vec![Insertion::Open(site, format!("{own_first} {{ "))],
            around(
                Insertion::Close(site, "; }".into()),
                each(&|it| format!("{{ {it}; }}")),
                plain("_ => loop {} }"),
            ),
        ),
        Form::Returned => (
            vec![Insertion::Open(site, format!("{own_first} ("))],
            around(
                Insertion::Close(site, "),".into()),
                each(&|it| format!("return {it}")),
                plain("_ => loop {} }"),
            ),
        ),
        Form::Pattern(_) => (
            vec![Insertion::Open(site, "__number @ (_ | ".into())],
            around(
                Insertion::Close(site, format!(" if match {SWITCH} {{")),
                each(&|it| format!("matches!(__number, {it})")),
                plain(&format!("_ => matches!(__number, {own}) }}")),
            ),
        ),
        Form::Value | Form::Values => {
            let wrap = if form == Form::Values {
                "::hanoi_harness::boxed"
            } else {
                ""
            };
            let open = format!(" ({{ let __switched; {own_first} __switched = {wrap}(");
            let arms = each(&|it| format!("__switched = {wrap}({it})"));
            (
                vec![Insertion::Open(site, open)],
                around(
                    Insertion::Close(site, "),".into()),
                    arms,
                    plain("_ => loop {} } __switched })"),
                ),
            )
        }
    }
}

impl Written {
    /// The edits that these errors rule out.
    fn refused(&self, survey: &Survey, edits: &[usize], errors: &[Diagnostic]) -> Vec<usize> {
        fn holding<'a>(
            all: &'a [(String, RangeInclusive<u32>, usize)],
            place: &'a Place,
        ) -> impl Iterator<Item = usize> + 'a {
            all.iter()
                .filter(|it| it.0 == place.file && it.1.contains(&place.line))
                .map(|it| it.2)
        }
        // A value that is used after a move is the fault of the edit that moved it, unless the use is itself new.
        let edit_of = |error: &Diagnostic| {
            let blamed: Vec<usize> = error
                .places
                .iter()
                .flat_map(|it| holding(&self.edits, it))
                .collect();
            let adds = |&edit: &usize| {
                survey.edits[edit]
                    .changes
                    .iter()
                    .any(|it| survey.sites[it.0].form == Form::Gap)
            };
            let is_movers = error.code == "E0382" && !blamed.first().is_some_and(adds);
            blamed
                .get(usize::from(is_movers))
                .or(blamed.first())
                .copied()
        };
        let mut refused: Vec<usize> = errors.iter().filter_map(edit_of).collect();
        for error in errors.iter().filter(|it| edit_of(it).is_none()) {
            // An error in the student's own text comes of a switch around it, or of an edit that
            // settled a type another way.
            let Some(place) = error.places.first() else {
                continue;
            };
            let (site, before) = (holding(&self.sites, place).next(), refused.len());
            let nearest = self
                .edits
                .iter()
                .filter(|it| it.0 == place.file)
                .min_by_key(|it| it.1.start().abs_diff(place.line));
            let function = site
                .map(|it| survey.sites[it].function)
                .or(nearest.map(|it| survey.edits[it.2].function));
            let is_at_site = |edit: &Edit| edit.changes.iter().any(|it| Some(it.0) == site);
            let is_about_moves = error.code.starts_with("E05") && error.code != "E0599"
                || ["E0382", "E0716"].contains(&&*error.code);
            let guesses: [&dyn Fn(&Edit) -> bool; 4] = [
                &|it| is_about_moves && is_at_site(it),
                &|it| it.is_risky,
                &is_at_site,
                &|_| true,
            ];
            let in_function = || {
                edits
                    .iter()
                    .copied()
                    .filter(|&it| Some(survey.edits[it].function) == function)
            };
            // An edit that is refused for itself may be the cause, so the others get one more round.
            if !is_about_moves && in_function().any(|it| refused.contains(&it)) {
                continue;
            }
            for guess in guesses {
                if refused.len() == before {
                    refused.extend(in_function().filter(|&it| guess(&survey.edits[it])));
                }
            }
        }
        refused
    }
}
