//! A puzzle as people state it: on the command line, in a directive of the book, in an assignment.

use super::Puzzle;
use crate::text::composed;
use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi_kit::{Board, Peg, Rules};
use serde::{Deserialize, Deserializer, Serialize};

pub const MOST_DISKS: u32 = 10_000;
const MOST_MAGNETIC_DISKS: u32 = 3_000;

/// Whatever was said about a puzzle. [`PuzzleOptions::puzzle`] checks it and fills in the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "clap", command(next_help_heading = "Puzzle"))]
pub struct PuzzleOptions {
    /// The number of disks (of sizes, under the bicolor rules)
    #[cfg_attr(feature = "clap", arg(short, long = "disks", value_name = "N"))]
    pub n: Option<u32>,
    /// The peg that the tower starts on
    #[cfg_attr(feature = "clap", arg(long, value_name = "PEG"))]
    #[serde(deserialize_with = "loose_text")]
    pub from: Option<String>,
    /// The peg that the tower must reach
    #[cfg_attr(feature = "clap", arg(long, value_name = "PEG"))]
    #[serde(deserialize_with = "loose_text")]
    pub to: Option<String>,
    /// The starting position: one peg letter a disk, largest first, such as BAA
    #[cfg_attr(feature = "clap", arg(long, value_name = "POSITION"))]
    pub start: Option<String>,
    /// The position to reach
    #[cfg_attr(feature = "clap", arg(long, value_name = "POSITION"))]
    pub goal: Option<String>,
    /// classic (the default), adjacent, cyclic, magnetic or bicolor
    #[cfg_attr(feature = "clap", arg(long))]
    pub rules: Option<String>,
    /// How many pegs (3 to 8), or their names from the left, such as left,mid,right
    #[cfg_attr(feature = "clap", arg(long, value_name = "COUNT|NAMES"))]
    #[serde(deserialize_with = "loose_text")]
    pub pegs: Option<String>,
}

/// In a file, `4`, `"4"` and `["left", "mid", "right"]` are all natural to write.
fn loose_text<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a number, a name or a list of names")]
    enum Loose {
        Number(u64),
        Text(String),
        List(Vec<Loose>),
    }
    fn text(loose: Loose) -> String {
        match loose {
            Loose::Number(number) => number.to_string(),
            Loose::Text(text) => text,
            Loose::List(list) => list.into_iter().map(text).collect::<Vec<_>>().join(","),
        }
    }
    Ok(Option::deserialize(input)?.map(text))
}

impl PuzzleOptions {
    /// Takes one `key=value`. Returns false, changing nothing, if the key is not one of a puzzle's.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool> {
        let field = match key {
            "n" => {
                let n = value.parse().ok();
                self.n = Some(n.with_context(|| format!("`{value}` is not a number of disks"))?);
                return Ok(true);
            }
            "from" => &mut self.from,
            "to" => &mut self.to,
            "start" => &mut self.start,
            "goal" => &mut self.goal,
            "rules" => &mut self.rules,
            "pegs" => &mut self.pegs,
            _ => return Ok(false),
        };
        *field = Some(value.to_owned());
        Ok(true)
    }

    /// The same options for another number of disks.
    pub fn with_disks(&self, disks: u32) -> PuzzleOptions {
        let n = Some(disks);
        PuzzleOptions { n, ..self.clone() }
    }

    pub fn rules(&self) -> Result<Rules> {
        let Some(name) = &self.rules else {
            return Ok(Rules::default());
        };
        let spelled = name.to_lowercase().replace("colour", "color");
        let found = Rules::ALL.into_iter().find(|rules| rules.name() == spelled);
        let all = Rules::ALL.map(Rules::name).join(", ");
        found.ok_or_else(|| anyhow!("there are no `{name}` rules; the rules are {all}"))
    }

    /// The pegs' names from the left, if `pegs` lists them.
    pub fn given_names(&self) -> Result<Option<Vec<String>>> {
        let Some(list) = self.pegs.as_ref().filter(|pegs| pegs.contains(',')) else {
            return Ok(None);
        };
        let names: Vec<String> = list.split(',').map(|name| composed(name.trim())).collect();
        for (at, name) in names.iter().enumerate() {
            ensure!(!name.is_empty(), "peg {} of `{list}` has no name", at + 1);
            ensure!(!names[..at].contains(name), "two pegs are named `{name}`");
        }
        Ok(Some(names))
    }

    /// The pegs' names from the left: those given, or else letters.
    pub fn names(&self) -> Result<Vec<String>> {
        let given = self.given_names()?;
        let count = match (&given, &self.pegs) {
            (Some(names), _) => names.len(),
            (None, None) => 3,
            (None, Some(count)) => count.trim().parse().ok().with_context(|| {
                format!(
                    "`{count}` is neither a number of pegs nor their names, such as left,mid,right"
                )
            })?,
        };
        ensure!(
            (3..=Peg::ALL.len()).contains(&count),
            "a board has 3 to 8 pegs, not {count}"
        );
        Ok(given.unwrap_or_else(|| Peg::ALL[..count].iter().map(Peg::to_string).collect()))
    }

    /// The number of disks, if `n` or a position says it.
    pub fn disks(&self) -> Option<u32> {
        let position = self.start.as_ref().or(self.goal.as_ref());
        self.n.or(position.map(|text| text.chars().count() as u32))
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        let (rules, names) = (self.rules()?, self.names()?);
        let disks = self.disks();
        let disks = disks.context("the number of disks is missing: give -n, --start or --goal")?;
        let most = match rules {
            Rules::Magnetic => MOST_MAGNETIC_DISKS,
            _ => MOST_DISKS,
        };
        ensure!(
            disks <= most,
            "{disks} disks are too many: the limit under the {rules} rules is {most}"
        );
        if rules == Rules::Bicolor {
            let ends = [&self.from, &self.to, &self.start, &self.goal];
            ensure!(
                ends.iter().all(|end| end.is_none()),
                "the bicolor puzzle has its own start and goal: leave out --from, --to, --start and --goal"
            );
            let pegs = names.len();
            ensure!(pegs == 3, "the bicolor rules need 3 pegs, not {pegs}");
            return Ok(Puzzle::bicolor(disks).named(names));
        }

        let board = |position: &Option<String>, peg: &Option<String>, usual, flags| {
            let position = match (position, peg) {
                (Some(_), Some(_)) => bail!("give only one of {flags}"),
                (Some(letters), None) => read_position(letters, disks, names.len())?,
                (None, Some(name)) => vec![find_peg(name, &names)?; disks as usize],
                (None, None) => vec![usual; disks as usize],
            };
            Ok(Board::at(rules, names.len(), &position))
        };
        let (first, last) = (Peg::A, Peg::from_index(names.len() - 1));
        let start = board(&self.start, &self.from, first, "--start and --from")?;
        let goal = board(&self.goal, &self.to, last, "--goal and --to")?;
        if let (None, None, Some(peg)) = (&self.start, &self.goal, start.tower_peg()) {
            let name = &names[peg.index()];
            ensure!(
                start != goal,
                "the tower would start and end on {name}: give different pegs with --from and --to"
            );
        }
        Ok(Puzzle::new(start, goal).named(names))
    }
}

/// The peg with this name. One that differs only in its capitals will do.
pub(crate) fn peg_named(word: &str, names: &[String]) -> Option<Peg> {
    let word = composed(word);
    let exact = names.iter().position(|name| *name == word);
    let any_case = |name: &String| name.to_lowercase() == word.to_lowercase();
    exact
        .or(names.iter().position(any_case))
        .map(Peg::from_index)
}

/// The peg with this letter, among so many pegs.
pub(crate) fn peg_lettered(word: &str, pegs: usize) -> Option<Peg> {
    Peg::from_letter(word.parse().ok()?).filter(|peg| peg.index() < pegs)
}

/// The peg with this name, or else with this letter.
pub fn find_peg(name: &str, names: &[String]) -> Result<Peg> {
    let found = peg_named(name, names).or(peg_lettered(name, names.len()));
    found.ok_or_else(|| {
        anyhow!(
            "there is no peg `{name}`; the pegs are {}",
            names.join(", ")
        )
    })
}

fn read_position(letters: &str, disks: u32, pegs: usize) -> Result<Vec<Peg>> {
    let last = Peg::from_index(pegs - 1);
    let peg = |letter| {
        let peg = Peg::from_letter(letter).filter(|&peg| peg <= last);
        peg.with_context(|| {
            format!("`{letter}` in the position `{letters}` is not one of the pegs A to {last}")
        })
    };
    let position: Vec<Peg> = letters.chars().map(peg).collect::<Result<_>>()?;
    ensure!(
        position.len() == disks as usize,
        "the position `{letters}` has {}, but the puzzle has {disks}",
        crate::text::counted(position.len(), "disk")
    );
    Ok(position)
}
