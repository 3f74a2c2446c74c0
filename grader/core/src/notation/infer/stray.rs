//! A piece that does not have the list's shape: another wording of a move, a remark, or damage.

use super::Layout;
use crate::notation::boards::is_drawing;
use crate::notation::template::{Fields, Role, Roles, Slot};
use crate::notation::token::{Grain, Kind, Token};
use crate::notation::words::{self, Meaning};
use hanoi_kit::Peg;

pub enum Stray<'a> {
    /// One of a kind that recurs beside the moves, such as a trace of the calls.
    Beside,
    /// A move in other words, as a base case often prints.
    Reworded(Roles),
    /// A prompt, and from this token on the first move.
    Prompted(usize, Fields<'a>),
    Remark,
    /// A lone number: a count, or what is left of a move.
    Number,
    Damaged,
}

/// Whether two words in the pegs' slots go with the names that other moves have. `bare` says that
/// the moves have no fixed word or arrow.
pub fn belong(pegs: [&str; 2], names: &[&str], bare: bool, grain: Grain) -> bool {
    let known = |peg: &&str| names.iter().any(|name| words::same(name, peg));
    let sort = |name: &str| {
        name.parse::<char>()
            .ok()
            .map(|letter| (letter.is_ascii_digit(), letter.is_uppercase()))
    };
    let alike = |peg: &&str| {
        let titled = words::means(peg, &[Meaning::Heading, Meaning::Count])
            || peg.parse::<u64>().is_ok_and(|number| number > 9);
        // "OK" also falls into two letters.
        let in_reach = grain != Grain::Fine
            || peg.parse().ok().and_then(Peg::from_letter).is_some()
            || peg.parse::<u8>().is_ok();
        // Where three pegs are known, two more words are a title's.
        let open = names.len() < 3 || peg.len() == 1;
        !titled && in_reach && open && names.iter().any(|name| sort(name) == sort(peg))
    };
    let is_header = || {
        bare && pegs
            .iter()
            .all(|peg| words::means(peg, &[Meaning::From, Meaning::To]))
    };
    pegs.iter().any(known) || pegs.iter().all(alike) && !is_header()
}

impl Layout {
    pub fn is_name(&self, token: &Token) -> bool {
        self.names.iter().any(|name| name == token.text)
    }

    /// A name, or in a list too short to have used every peg, the likes of one.
    pub fn may_be_name(&self, token: &Token) -> bool {
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        let short = token.letter().is_some() || token.number().is_some_and(|number| number <= 3);
        let unseen = names.len() < 3 && short && !self.template.has_word(token);
        self.is_name(token) || unseen && belong([token.text; 2], &names, true, self.grain)
    }

    pub fn has_numbered_pegs(&self) -> bool {
        self.names
            .iter()
            .all(|name| name.starts_with(|first: char| first.is_ascii_digit()))
    }

    /// The move in a piece of the list's own shape. A title may have that shape, but not such pegs.
    pub fn read<'a>(&self, tokens: &[Token<'a>]) -> Option<Fields<'a>> {
        let mut templates = [&self.template].into_iter().chain(&self.others);
        let fields = templates.find_map(|template| template.read(tokens))?;
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        let bare = self.fixed_slots().next().is_none();
        let belongs = |from| belong([from, fields.to], &names, bare, self.grain);
        (fields.from.is_none_or(belongs) && !(fields.are_mixed() && self.has_numbered_pegs()))
            .then_some(fields)
    }

    /// The words that are neither the moves' own nor pegs.
    pub fn own_words<'a>(&self, tokens: &'a [Token]) -> impl Iterator<Item = &'a Token<'a>> {
        tokens.iter().filter(|token| {
            token.is_word() && !self.template.has_word(token) && !self.is_name(token)
        })
    }

    /// Whether it has a word of a title, a prompt or a total.
    pub fn is_remark(&self, tokens: &[Token]) -> bool {
        use Meaning::*;
        self.own_words(tokens).any(|word| {
            word.means(&[Disks, Count, Time, Heading, Prompt, Step]) && word.text.len() > 1
                || matches!(word.text, "n" | "N")
        })
    }

    pub fn is_close(&self, tokens: &[Token]) -> bool {
        self.distance(tokens) <= (self.template.slots.len() / 3).max(1)
    }

    /// `opening` says that no move has come yet.
    pub fn stray<'a>(&self, text: &str, tokens: &[Token<'a>], opening: bool) -> Stray<'a> {
        // A level of an upright picture has no bars where each peg holds a disk.
        let is_level = self.illustrated
            && tokens.len() > 2
            && tokens.iter().all(|token| token.kind == Kind::Number)
            && (self.fixed_slots().next().is_some()
                || !self.has_numbered_pegs()
                || !text.contains(','));
        let wording = self.wording(text, tokens);
        if is_level || self.beside.contains(&wording) {
            return Stray::Beside;
        }
        // The lines beside may be the real moves, with these as their echo, so a torn one is damage too.
        let is_torn =
            |whole: &String| whole.starts_with(&wording) && whole[wording.len()..].contains('@');
        if wording.contains('@') && !text.ends_with(':') && self.beside.iter().any(is_torn) {
            return Stray::Damaged;
        }
        let own_words = || self.own_words(tokens);
        if let Some(prompted) = self.prompted(text, tokens).filter(|_| opening) {
            return prompted;
        }
        if let [only] = tokens
            && only.kind == Kind::Number
            && only.text == text
        {
            return if self.is_name(only) {
                Stray::Number
            } else {
                Stray::Remark
            };
        }
        if opening && self.is_torn_first(text, tokens) || self.are_run_together(text, tokens) {
            return Stray::Damaged;
        }
        let (close, wordless) = (self.is_close(tokens), own_words().next().is_none());
        let names = self
            .names
            .iter()
            .filter(|&name| tokens.iter().any(|token| token.text == name))
            .count();
        let marked = tokens
            .iter()
            .any(|token| self.fixed_slots().any(|slot| slot.fits(token)));
        let numbered = self.has_numbered_pegs();
        // Pegs alone are a move with one too many, unless they stand in order as a heading.
        let heading = (opening || self.illustrated) && tokens.is_sorted_by_key(|token| token.text);
        let lists_pegs = !numbered && names >= 3 && !marked && (heading || !(wordless && close));
        // Between moves, a whole move with a word or two added is still a move.
        let annotated = !opening
            && close
            && self.fixed_slots().count() > 1
            && !own_words().any(|word| word.means(&[Meaning::Disks]));
        if self.is_remark(tokens) && !annotated
            || lists_pegs
            || is_drawing(text) && !is_drawing(&self.template.text)
        {
            return Stray::Remark;
        }
        let nearly = close && names >= 2 && self.template.slots.len() > 2;
        let titled = own_words().next().is_some() && !marked && !nearly;
        if opening && (text.ends_with(':') || names == 0 || titled) {
            return Stray::Remark;
        }
        if let Some(roles) = self.reworded(tokens, opening).filter(|_| !self.stated) {
            return Stray::Reworded(roles);
        }
        let has_pegs = if numbered {
            wordless && names > 0 || marked && names >= 2
        } else {
            names >= 2 || wordless && names > 0
        };
        let all_words = self.fixed_slots().count() > 2
            && self
                .fixed_slots()
                .all(|slot| tokens.iter().any(|token| slot.fits(token)));
        let shaped = !opening && marked && self.template.read(tokens).is_some();
        let damaged = (close || all_words || shaped) && (names > 0 || marked)
            || !opening && (self.is_fragment(tokens) || has_pegs && !self.stated);
        if damaged {
            Stray::Damaged
        } else {
            Stray::Remark
        }
    }

    fn fixed_slots(&self) -> impl Iterator<Item = &Slot> {
        self.template
            .slots
            .iter()
            .filter(|slot| slot.role().is_none())
    }

    /// Whether a line before the moves is part of one, perhaps after a prompt. A title is no such
    /// thing, though it may begin alike: it ends in a colon, or numbers the start 0.
    fn is_torn_first(&self, text: &str, tokens: &[Token]) -> bool {
        let prompt = |at: &usize| {
            let gap = &text[tokens[at - 1].end()..tokens[*at].at];
            gap.contains([':', '?']) && !self.template.has_word(&tokens[at - 1])
        };
        let is_torn = |part: &[Token]| {
            let has_peg = part.iter().any(|word| word.is_word() && self.is_name(word));
            let first = part.first().map_or("", |token| token.text);
            let begins =
                matches!(&self.template.slots[0], Slot::Word(word) if word.starts_with(first));
            let has_word = part.len() > 1
                && part
                    .iter()
                    .any(|it| self.fixed_slots().any(|slot| slot.fits(it)))
                || begins && first.len() > 1;
            let numbers_the_start = !has_peg && part.iter().any(|token| token.text == "0");
            (has_peg || has_word) && !numbers_the_start && self.is_fragment(part)
        };
        let mut answers = (1..tokens.len()).filter(prompt).map(|at| &tokens[at..]);
        let is_first_move = |part: &[Token]| {
            part.len() > 2 && self.template.begins_with(&part[..part.len() - 1]) && is_torn(part)
        };
        !text.ends_with(':') && !is_drawing(text) && (is_torn(tokens) || answers.any(is_first_move))
    }

    /// Whether it is made of two moves that have lost the break between them, as `A -> CA -> B` is.
    fn are_run_together(&self, text: &str, tokens: &[Token]) -> bool {
        let fixed = self.fixed_slots().filter_map(|slot| match slot {
            Slot::Word(word) => Some(word),
            _ => None,
        });
        let parts: Vec<&String> = self.names.iter().chain(fixed).collect();
        let mut pegs = 0;
        for mut word in tokens
            .iter()
            .filter(|token| token.is_word())
            .map(|token| token.text)
        {
            while !word.is_empty() {
                let starts = parts.iter().filter(|part| word.starts_with(part.as_str()));
                let Some(part) = starts.max_by_key(|part| part.len()) else {
                    return false;
                };
                pegs += usize::from(self.names.contains(part));
                word = &word[part.len()..];
            }
        }
        pegs == 4 && self.names.len() < 4 && !is_drawing(text)
    }

    /// A prompt ends with no line break, so with piped input the first move follows on its line.
    fn prompted<'a>(&self, text: &str, tokens: &[Token<'a>]) -> Option<Stray<'a>> {
        let at = tokens.len().checked_sub(self.template.slots.len())?;
        let (prompt, fields) = (&tokens[..at], self.read(&tokens[at..])?);
        let gap = &text[prompt.last()?.at..tokens[at].at];
        let asks = gap.contains('?')
            || gap.contains("]:")
            || prompt.iter().any(|word| word.means(&[Meaning::Prompt]));
        let has_number = prompt.iter().any(|token| token.kind == Kind::Number);
        let states_task = prompt.iter().any(|word| {
            self.is_name(word)
                || ["goal", "task"]
                    .iter()
                    .any(|task| words::same(task, word.text))
        });
        let ends = gap.contains([':', '?', '>', '=', '[']);
        let certain = self.fixed_slots().count() > 3;
        (asks && (ends || !has_number) || ends && !states_task && (!has_number || certain))
            .then_some(Stray::Prompted(at, fields))
    }

    /// The roles in a piece that has the template's values and most of its words.
    pub fn reworded(&self, tokens: &[Token], opening: bool) -> Option<Roles> {
        let slots = &self.template.slots;
        let shared = self
            .fixed_slots()
            .filter(|slot| tokens.iter().any(|token| slot.fits(token)))
            .count();
        let bare = tokens
            .iter()
            .all(|token| !token.is_word() || self.is_name(token));
        let alike = match self.fixed_slots().count() {
            0 => bare,
            1 => bare || shared == 1,
            fixed => shared * 2 >= fixed,
        };
        let arrows = tokens
            .iter()
            .filter(|token| token.kind == Kind::Arrow)
            .count();
        let backwards = |kind| {
            slots.contains(&Slot::Mark(kind)) != tokens.iter().any(|token| token.kind == kind)
        };
        let negative = tokens
            .iter()
            .any(|token| token.kind == Kind::Quantity && token.text.starts_with('-'));
        if !alike || arrows > 1 || backwards(Kind::BackArrow) || negative {
            return None;
        }
        let mut found = vec![None; tokens.len()];
        for kind in [Kind::Word, Kind::Number] {
            let is_value = |&at: &usize| {
                tokens[at].kind == kind && (kind == Kind::Number || self.may_be_name(&tokens[at]))
            };
            let values: Vec<usize> = (0..tokens.len()).filter(is_value).collect();
            let roles = slots.iter().filter_map(|slot| match *slot {
                Slot::Value(role, Some(of)) if of == kind => Some(role),
                _ => None,
            });
            let roles: Vec<Role> = roles.collect();
            if roles.len() == values.len() {
                roles
                    .iter()
                    .zip(values)
                    .for_each(|(&role, at)| found[at] = Some(role));
                continue;
            }
            // "Move the top disk" and "Move disk 2" may share a list.
            let labelled = tokens
                .windows(2)
                .position(|pair| pair[0].means(&[Meaning::Disk]) && pair[1].kind == kind);
            let top = tokens.iter().any(|word| {
                ["top", "smallest", "the"]
                    .iter()
                    .any(|top| words::same(top, word.text))
            });
            let optional =
                kind == Kind::Number && !self.has_numbered_pegs() && self.template.has(Role::From);
            match (labelled, values.len()) {
                (Some(at), 1) if optional && !opening => found[at + 1] = Some(Role::Disk),
                (None, 0) if optional && top => {}
                _ => return None,
            }
        }
        let mut pegs = tokens
            .iter()
            .zip(&found)
            .filter(|(_, role)| role.is_some_and(Role::is_peg));
        (pegs.all(|(peg, _)| self.may_be_name(peg)) && self.keeps_direction(tokens))
            .then_some(found)
    }

    /// Whether "from" and "to" come in the template's order.
    fn keeps_direction(&self, tokens: &[Token]) -> bool {
        let is_from = |word: &str| {
            let [from, to] =
                [Meaning::From, Meaning::To].map(|meaning| words::means(word, &[meaning]));
            (from || to).then_some(from)
        };
        let own = self.fixed_slots().filter_map(|slot| match slot {
            Slot::Word(word) => is_from(word),
            _ => None,
        });
        let mut said = tokens
            .iter()
            .filter(|token| !self.is_name(token))
            .filter_map(|token| is_from(token.text));
        match (own.last(), said.next_back()) {
            (Some(own), Some(said)) => own == said,
            (None, said) => said != Some(true),
            (Some(_), None) => true,
        }
    }

    fn suits(&self, slot: &Slot, token: &Token) -> bool {
        slot.fits(token) && (!slot.role().is_some_and(Role::is_peg) || self.may_be_name(token))
    }

    /// How many tokens must be added, dropped or changed to give a move.
    fn distance(&self, tokens: &[Token]) -> usize {
        let mut row: Vec<usize> = (0..=tokens.len()).collect();
        for slot in &self.template.slots {
            let mut diagonal = row[0];
            row[0] += 1;
            for (at, token) in tokens.iter().enumerate() {
                let changed = diagonal + usize::from(!self.suits(slot, token));
                diagonal = row[at + 1];
                row[at + 1] = changed.min(row[at] + 1).min(diagonal + 1);
            }
        }
        row[tokens.len()]
    }

    /// Whether it is how a move begins or ends. The tear may be inside a word.
    pub fn is_fragment(&self, tokens: &[Token]) -> bool {
        let slots = &self.template.slots;
        let partly = |slot: &Slot, token: &Token, has: fn(&str, &str) -> bool| match slot {
            Slot::Word(word) => has(word, token.text),
            slot => {
                self.suits(slot, token)
                    || slot.role().is_some_and(Role::is_peg)
                        && self.names.iter().any(|name| has(name, token.text))
            }
        };
        let begins = slots
            .iter()
            .zip(tokens)
            .all(|(slot, token)| partly(slot, token, |word, part| word.starts_with(part)));
        let ends = slots
            .iter()
            .rev()
            .zip(tokens.iter().rev())
            .all(|(slot, token)| partly(slot, token, |word, part| word.ends_with(part)));
        tokens.len() <= slots.len() && (begins || ends)
    }
}
