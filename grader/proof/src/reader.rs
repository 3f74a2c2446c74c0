//! Reads a proof line by line, for its headings and its chains.

use crate::conditions::{self, Binding};
use crate::layout::{Chain, Inequality, ProofLayout, Side};
use crate::sentence::{self, lone_letter};
use crate::spelling::{respell, uncommented};
use crate::words::{self, ProofPart, Reasons};

#[derive(Default)]
struct ProofReader {
    layout: ProofLayout,
    under: Option<ProofPart>,
    given: Option<Binding>,
    context: String,
}

/// Finds the chains, and leaves them to be sorted.
pub fn read(text: &str) -> ProofLayout {
    let mut reader = ProofReader::default();
    let lines = lines(text);
    for (at, (line, number)) in lines.iter().enumerate() {
        let is_continued = lines
            .get(at + 1)
            .is_some_and(|(next, _)| next.starts_with('='));
        let restored = reader.with_missing_sign(line, is_continued);
        let line = restored.as_ref().unwrap_or(line);
        sentence::clauses(line).for_each(|clause| reader.line(clause, *number));
    }
    reader.layout.chains.retain(|chain| chain.sides.len() > 1);
    reader.layout
}

/// The lines that say something, each with its number. An `=` that ends one is moved to the next.
fn lines(text: &str) -> Vec<(String, usize)> {
    let (mut lines, mut carried) = (Vec::new(), "");
    for (line, number) in text.lines().zip(1..) {
        for line in respell(uncommented(line)).lines() {
            let line = sentence::without_bullet(line.trim());
            if line.is_empty() {
                continue;
            }
            let unfinished = line
                .strip_suffix('=')
                .filter(|_| line.contains(char::is_alphanumeric));
            lines.push((format!("{carried}{}", unfinished.unwrap_or(line)), number));
            carried = if unfinished.is_some() { "=" } else { "" };
        }
    }
    lines
}

impl ProofReader {
    /// A formula that stands alone in the base case or the step carries on the chain, as if it had its `=`.
    /// Without a reason it may instead be the left side of the next line, or the rest of the last.
    fn with_missing_sign(&self, line: &str, is_continued: bool) -> Option<String> {
        let (lead, formula, reason) = sentence::lone_formula(line)?;
        let is_in_argument = matches!(
            self.under,
            Some(ProofPart::Base | ProofPart::Step | ProofPart::Assumption)
        );
        if !is_in_argument || self.ends_broken_side(line) {
            return None;
        }
        let sign = if is_continued && reason.is_empty() {
            ':'
        } else {
            '='
        };
        Some(
            format!("{lead} {sign} {formula}   {reason}")
                .trim()
                .to_owned(),
        )
    }

    fn line(&mut self, text: &str, number: usize) {
        if !text.contains(char::is_alphanumeric) && text != "=" {
            return;
        }
        if self.ends_broken_side(text)
            && let Some(begun) = self
                .layout
                .chains
                .last_mut()
                .and_then(|chain| chain.sides.pop())
        {
            let whole = format!("{} {text}", begun.text);
            return self.equation(String::new(), "", &whole, begun.line);
        }
        if self.context.contains('=') || words::heading(text).is_some() {
            self.context.clear();
        }
        self.context = format!("{} {text}", self.context);
        self.layout.power = self
            .layout
            .power
            .take()
            .or_else(|| conditions::power_given(text));
        self.note_inequality(text, number);
        let heading = self.note_heading(text, number);
        let mut lead = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('=') {
            let (words, left) = sentence::lead_and_expression(before);
            lead.push_str(words);
            match lone_letter(left) {
                Some(letter) => {
                    let (value, remainder) = after.split_at(sentence::end_of_value(after));
                    self.given = Some(Binding {
                        letter,
                        value: value.to_owned(),
                    });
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
            if let Some(chain) = self.layout.chains.last_mut()
                && chain.is_in_preamble()
                && text.starts_with("for ")
                && !text.ends_with([',', ':'])
            {
                chain.context += text;
            }
        } else if heading == Some(ProofPart::Claim) {
            self.layout.has_prose |= text.contains('(');
        }
    }

    /// Enters the part that this line heads, if it heads one.
    fn note_heading(&mut self, text: &str, number: usize) -> Option<ProofPart> {
        let before = text.split('=').next().unwrap_or_default();
        // Once the proof is under way, the word "definition" is a reason.
        let may_define = matches!(self.under, None | Some(ProofPart::Claim))
            && (before.contains(':') || self.layout.chains.is_empty());
        let heading = words::heading(before)
            .filter(|heading| may_define || *heading != ProofPart::Definition);
        if let Some(heading) = heading {
            (self.under, self.given) = (Some(heading), None);
            self.layout.headings.push((heading, number));
        }
        // "When n = 0" is over by "Now assume".
        if words::assumes(before) {
            self.given
                .take_if(|given| given.value.trim().parse::<i64>().is_ok());
        }
        heading
    }

    /// Whether this text is the rest of the last side: a long sum may be broken before a sign.
    fn ends_broken_side(&self, text: &str) -> bool {
        let rest = text.strip_prefix(['+', '-']).map(str::trim_start);
        let (Some(rest), Some(chain)) = (rest, self.layout.chains.last()) else {
            return false;
        };
        !text.contains('=')
            && !rest.starts_with(['-', '>'])
            && words::first_word(rest) != Some(0)
            && chain.under == self.under
            && matches!(&chain.sides[..], [_, .., last] if last.reasons == Reasons::default())
    }

    fn note_inequality(&mut self, text: &str, number: usize) {
        for (at, sign) in text.match_indices(['<', '>', '≤', '≥', '≠']) {
            let (before, after) = (text[..at].trim_end(), text[at + sign.len()..].trim_start());
            let carries_on =
                before.is_empty() && words::first_word(after) != Some(0) && !after.starts_with('-');
            let has_call = |text: &str| {
                text.as_bytes()
                    .windows(2)
                    .any(|pair| pair[0].is_ascii_alphabetic() && b"(_".contains(&pair[1]))
            };
            let (right, _) = sentence::expression_and_reason(after);
            let compares = has_call(sentence::last_expression(before))
                || has_call(right) && !after.contains('=');
            let is_news = self
                .layout
                .inequality
                .is_none_or(|earlier| carries_on && !earlier.carries_on);
            if is_news
                && (carries_on
                    || compares && !before.contains('=') && !before.ends_with(['-', ',']))
            {
                self.layout.inequality = Some(Inequality {
                    line: number,
                    carries_on,
                });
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
            sides: vec![Side::new(line, text, "", "")],
            under,
            lead,
            given,
            context: self.context.clone(),
        });
    }

    fn equation(&mut self, lead: String, left: &str, mut rest: &str, line: usize) {
        let reasons = Reasons::leading(&lead);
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
            chain.given = conditions::case(remark)
                .filter(|_| chain.is_in_preamble())
                .or(chain.given.take());
            if !(text.is_empty() && words::names_a_side(words)) {
                let stop = &piece.trim_start()[text.len()..];
                let stop = stop.strip_suffix(words).unwrap_or(stop);
                sides.push(Side::new(line, text, stop, remark));
            }
            match more {
                Some(more) => rest = more,
                None => break,
            }
        }
        share_reasons(&mut sides, reasons);
        chain.sides.extend(sides);
    }
}

/// A reason covers the signs before it on its line that have none of their own.
fn share_reasons(sides: &mut [Side], mut reasons: Reasons) {
    let are_several = sides.len() > 1;
    for side in sides.iter_mut().rev() {
        if side.reasons != Reasons::default() {
            reasons = side.reasons;
        } else {
            (side.reasons, side.is_loose) = (reasons, side.is_loose || are_several);
        }
    }
}
