//! A proof's lines, sorted into its claim, its assumptions and its chains of equalities.
//!
//! Prose is passed over. That is safe, since only what a chain shows counts towards the proof.

use super::sentence::{self, lone_letter};
use super::spelling::{respell, uncommented};
use super::words::{self, Heading, Reasons};

/// One side of an equation, as typed.
#[derive(Clone, Debug)]
pub struct Side {
    pub line: usize,
    pub text: String,
    /// Why it equals the side before it.
    pub reasons: Reasons,
    /// Whether its reasons may be meant for another `=`, or be only a turn of phrase.
    pub is_loose: bool,
    /// Words after it that are neither a reason nor the rest of a sentence.
    pub unknown: Option<String>,
}

impl Side {
    fn new(line: usize, text: &str, after: &str) -> Side {
        let reasons = Reasons::named_in(after);
        let is_loose =
            words::goes_on(after) || reasons == Reasons::default() && words::cites_loosely(after);
        let is_known = is_loose || reasons != Reasons::default() || after.is_empty();
        Side {
            line,
            text: text.trim().to_owned(),
            reasons,
            is_loose,
            unknown: (!is_known).then(|| after.trim().to_owned()),
        }
    }
}

#[derive(Debug)]
pub struct Chain {
    pub sides: Vec<Side>,
    pub under: Option<Heading>,
    /// The words that lead up to it on its line.
    pub lead: String,
    /// A letter that was given a value, as in "base (n = 0)" or "let n = k + 1".
    pub given: Option<(char, String)>,
    /// The statement that it begins in, after any prose just before that.
    pub context: String,
}

impl Chain {
    pub fn line(&self) -> usize {
        self.sides[0].line
    }

    pub fn is_unreasoned(&self) -> bool {
        self.sides
            .iter()
            .all(|side| side.reasons == Reasons::default())
    }

    pub fn is_in_preamble(&self) -> bool {
        matches!(
            self.under,
            None | Some(Heading::Definition | Heading::Claim)
        )
    }
}

#[derive(Debug, Default)]
pub struct Layout {
    pub claim: Option<Chain>,
    pub assumptions: Vec<Chain>,
    pub chains: Vec<Chain>,
    /// The line of each heading.
    pub headings: Vec<(Heading, usize)>,
    /// Whether there is anything beside comments, headings and equations.
    pub has_prose: bool,
    /// A line that starts with `=` and has nothing to continue.
    pub dangling: Option<usize>,
    /// A line that compares a call or carries on a chain with `<` or the like, and whether it carries on.
    pub inequality: Option<(usize, bool)>,
    /// The first "n = 2^k".
    pub tie: Option<(char, String)>,
}

#[derive(Default)]
struct Reader {
    layout: Layout,
    under: Option<Heading>,
    given: Option<(char, String)>,
    context: String,
}

/// Finds the chains, and leaves them to be sorted.
pub fn read(text: &str) -> Layout {
    let mut reader = Reader::default();
    let mut carried = "";
    for (line, number) in text.lines().zip(1..) {
        for line in respell(uncommented(line)).lines() {
            let line = sentence::without_bullet(line.trim());
            if line.is_empty() {
                continue;
            }
            let unfinished = line
                .strip_suffix('=')
                .filter(|_| line.contains(char::is_alphanumeric));
            let line = format!("{carried}{}", unfinished.unwrap_or(line));
            sentence::clauses(&line).for_each(|clause| reader.line(clause, number));
            carried = if unfinished.is_some() { "=" } else { "" };
        }
    }
    reader.layout.chains.retain(|chain| chain.sides.len() > 1);
    reader.layout
}

impl Layout {
    pub fn heading(&self, wanted: Heading) -> Option<usize> {
        let found = self.headings.iter().find(|(heading, _)| *heading == wanted);
        found.map(|(_, line)| *line)
    }

    /// Takes the claim and the assumptions from among the chains. One that `is_definition` only
    /// copies out what is given.
    pub fn sort(&mut self, is_definition: impl Fn(&Chain) -> bool) {
        let has_parts = self.heading(Heading::Base).is_some();
        for chain in std::mem::take(&mut self.chains) {
            let announced = words::heading(&chain.lead) == Some(Heading::Assumption)
                || words::assumes(&chain.lead);
            let unreasoned = chain.is_unreasoned();
            let is_set = self.claim.is_none() && words::aims(&chain.lead);
            let stated = chain.is_in_preamble() && (unreasoned || is_set);
            let is_copy = match self.claim {
                Some(_) => has_parts,
                None => chain.under != Some(Heading::Claim),
            };
            let assumed = announced || unreasoned && chain.under == Some(Heading::Assumption);
            match chain.sides.len() {
                2 if stated && is_copy && is_definition(&chain) => {}
                _ if stated && self.claim.is_none() => self.claim = Some(chain),
                2 if assumed && !is_definition(&chain) => self.assumptions.push(chain),
                _ => self.chains.push(chain),
            }
        }
    }
}

impl Reader {
    fn line(&mut self, text: &str, number: usize) {
        if !text.contains(char::is_alphanumeric) && text != "=" {
            return;
        }
        if self.context.contains('=') || words::heading(text).is_some() {
            self.context.clear();
        }
        self.context = format!("{} {text}", self.context);
        self.layout.tie = self
            .layout
            .tie
            .take()
            .or_else(|| sentence::power_given(text));
        self.note_inequality(text, number);
        let before = text.split('=').next().unwrap_or_default();
        // Once the proof is under way, the word "definition" is a reason.
        let may_define = matches!(self.under, None | Some(Heading::Claim))
            && (before.contains(':') || self.layout.chains.is_empty());
        let heading = words::heading(before).filter(|it| may_define || *it != Heading::Definition);
        if let Some(heading) = heading {
            (self.under, self.given) = (Some(heading), None);
            self.layout.headings.push((heading, number));
        }
        let mut lead = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('=') {
            let (words, left) = sentence::lead_and_expression(before);
            lead.push_str(words);
            match lone_letter(left) {
                Some(letter) => {
                    let (value, remainder) = after.split_at(sentence::end_of_value(after));
                    self.given = Some((letter, value.to_owned()));
                    rest = remainder.trim_start_matches([')', ']']);
                }
                None if left.trim().is_empty() && words::names_a_side(words) => rest = after,
                None => return self.equation(lead, left, after, number),
            }
        }
        let (words, alone) = rest.rsplit_once(':').unwrap_or(("", rest));
        if words::first_word(alone).is_none() && alone.contains(char::is_alphanumeric) {
            self.open(lead + words, alone, number);
        } else if heading.is_none() {
            self.layout.has_prose = true;
            self.reason_on_its_own_line(text);
        } else if heading == Some(Heading::Claim) {
            self.layout.has_prose |= text.contains('(');
        }
    }

    fn note_inequality(&mut self, text: &str, number: usize) {
        for (at, sign) in text.match_indices(['<', '>', '≤', '≥', '≠']) {
            let (before, after) = (text[..at].trim_end(), text[at + sign.len()..].trim_start());
            let carries_on =
                before.is_empty() && words::first_word(after) != Some(0) && !after.starts_with('-');
            let has_call = |text: &str| {
                text.as_bytes()
                    .windows(2)
                    .any(|it| it[0].is_ascii_alphabetic() && b"(_".contains(&it[1]))
            };
            let compares = has_call(sentence::lead_and_expression(before).1)
                || has_call(sentence::expression_and_reason(after).0) && !after.contains('=');
            let is_news = self
                .layout
                .inequality
                .is_none_or(|(_, earlier)| carries_on && !earlier);
            if is_news
                && (carries_on
                    || compares && !before.contains('=') && !before.ends_with(['-', ',']))
            {
                self.layout.inequality = Some((number, carries_on));
            }
        }
    }

    fn reason_on_its_own_line(&mut self, text: &str) {
        let last = self
            .layout
            .chains
            .last_mut()
            .filter(|chain| chain.sides.len() > 1);
        if let Some(side) = last.and_then(|chain| chain.sides.last_mut())
            && side.reasons == Reasons::default()
            && words::is_only_a_reason(text)
        {
            side.reasons = Reasons::named_in(text);
            // It may as well lead in to the next line, or sum up.
            side.is_loose = words::words(text).len() > 3
                || text.ends_with([':', ','])
                || words::concludes(text);
        }
    }

    fn open(&mut self, lead: String, text: &str, line: usize) {
        let (under, given) = (self.under, self.given.clone());
        self.layout.chains.push(Chain {
            sides: vec![Side::new(line, text, "")],
            under,
            lead,
            given,
            context: self.context.clone(),
        });
    }

    fn equation(&mut self, lead: String, left: &str, mut rest: &str, line: usize) {
        let mut reasons = Reasons::leading(&lead);
        if !left.trim().is_empty() {
            self.open(lead, left, line);
        }
        let Some(chain) = self
            .layout
            .chains
            .last_mut()
            .filter(|chain| chain.under == self.under)
        else {
            self.layout.dangling.get_or_insert(line);
            return;
        };
        let mut sides = Vec::new();
        loop {
            let (piece, more) = rest
                .split_once('=')
                .map_or((rest, None), |(piece, more)| (piece, Some(more)));
            let (text, words) = sentence::expression_and_reason(piece);
            // In "by definition, T(n) = …" the next sign belongs to the reason.
            let more = more.filter(|_| sentence::is_plain(words));
            if words::bounds_a_letter(words) {
                chain.lead.push_str(" for all");
            }
            let remark = if more.is_some() {
                words
            } else {
                &rest[piece.len() - words.len()..]
            };
            if !(text.is_empty() && words::names_a_side(words)) {
                sides.push(Side::new(line, text, remark));
            }
            match more {
                Some(more) => rest = more,
                None => break,
            }
        }
        // A reason covers the signs before it on its line that have none of their own.
        let are_several = sides.len() > 1;
        for side in sides.iter_mut().rev() {
            if side.reasons != Reasons::default() {
                reasons = side.reasons;
            } else {
                (side.reasons, side.is_loose) = (reasons, side.is_loose || are_several);
            }
        }
        chain.sides.extend(sides);
    }
}
