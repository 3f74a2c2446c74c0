//! Larger cases, drawn from a seed, with the edges: zeros, repeats, negatives, and the ends of each range.

use super::arranging::arrange;
use super::domain::{Domain, Stated};
use super::edges;
use crate::checks::quirks::{USUAL_LENGTH, USUAL_NUMBER};
use crate::interface::{Float, Integer, Type, Value};
use fastrand::Rng;

/// The sizes that cases take in turn.
const SIZES: [usize; 22] = {
    const LONG: usize = USUAL_LENGTH;
    [
        2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 25, LONG,
    ]
};
const MOST_NODES: usize = 300;
/// How many of the first turns put every parameter at an end of what is stated.
pub const CORNERS: usize = 16;

/// One case in the making.
struct Drawing<'a> {
    domain: &'a Domain<'a>,
    random: &'a mut Rng,
    size: usize,
    /// How large the numbers are that come from nowhere in particular.
    magnitude: i128,
    has_negatives: bool,
    /// Whether numbers may come from anywhere in their range, stated or not.
    is_far: bool,
    /// The end of its range that the parameter in hand must be at: the upper one if true.
    end: Option<bool>,
    letters: Vec<char>,
    /// The numbers and lengths so far. A search finds nothing unless its target comes from its list.
    earlier: Vec<i128>,
    /// The texts so far, where the function takes a set or a map. Its keys mean something only if they come up again.
    keys: Option<Vec<Value>>,
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// The case for one turn, unless it came out beyond what is stated.
pub fn case(domain: &Domain, random: &mut Rng, turn: usize) -> Option<Vec<Value>> {
    let size = SIZES[turn % SIZES.len()];
    let mut letters = domain.letters.clone();
    random.shuffle(&mut letters);
    letters.truncate(pick(random, &[2, 4, 8, usize::MAX]));
    let mut draw = Drawing {
        magnitude: pick(
            random,
            &[
                3,
                size as i128,
                size as i128,
                2 * size as i128,
                30,
                100,
                USUAL_NUMBER,
            ],
        ),
        has_negatives: random.bool(),
        is_far: turn >= CORNERS && random.u8(..6) == 0,
        letters: if random.u8(..3) == 0 {
            domain.few_letters.clone()
        } else {
            letters
        },
        end: None,
        earlier: Vec::new(),
        keys: domain.has_keys().then(Vec::new),
        domain,
        random,
        size,
    };
    let is_even = draw.random.u8(..3) > 0;
    let (mut case, mut length): (Vec<Value>, _) = (Vec::new(), None);
    for (at, parameter) in domain.function.parameters.iter().enumerate() {
        let (kind, stated) = (&parameter.kind, domain.stated(parameter));
        draw.end = (turn < CORNERS).then_some(turn >> (at % 4) & 1 == 0);
        if let Some(values) = stated.values {
            case.push(draw.random.choice(values)?.clone());
            continue;
        }
        let twin = domain.function.parameters[..at]
            .iter()
            .position(|parameter| parameter.kind == *kind && domain.types.grows(kind));
        let value = match twin.filter(|_| stated.range.is_none() && draw.random.u8(..3) == 0) {
            Some(twin) => draw.similar_to(case[twin].clone(), kind),
            None => {
                let own = draw.length(stated);
                let size = if !domain.types.grows(kind) {
                    0
                } else if is_even {
                    *length.get_or_insert(own)
                } else {
                    own
                };
                let mut value = draw.value(kind, stated, size, 0)?;
                if !domain.is_built(kind) {
                    arrange(domain.types, kind, stated, &mut value, draw.random);
                }
                draw.note(&value);
                value
            }
        };
        case.push(value);
    }
    domain.admit(case)
}

impl Drawing<'_> {
    fn note(&mut self, value: &Value) {
        match value {
            Value::Integer(number) => self.earlier.push(*number),
            Value::List(items) => self.earlier.push(items.len() as i128),
            _ => {}
        }
        value
            .parts()
            .iter()
            .take(USUAL_LENGTH)
            .for_each(|part| self.note(part));
    }

    /// A list that is the same as another, or nearly, or a part of it.
    fn similar_to(&mut self, mut value: Value, kind: &Type) -> Value {
        if let (Value::List(items), Type::List(_) | Type::Text) = (&mut value, kind)
            && !items.is_empty()
        {
            let [one, other] = [(); 2].map(|()| self.random.usize(..items.len()));
            match self.random.u8(..6) {
                0 => self.random.shuffle(items),
                1 => drop(items.remove(one)),
                2 => items[one] = items[other].clone(),
                3 => items.swap(one, other),
                4 => *items = items[one.min(other)..=one.max(other)].to_vec(),
                _ => {}
            }
        }
        value
    }

    fn length(&mut self, stated: Stated) -> usize {
        let usual = if self.random.u8(..4) == 0 {
            self.random.usize(..=self.size)
        } else {
            self.size
        };
        let Some(lengths) = stated.lengths.map(|span| span.within(0..=i128::MAX)) else {
            return if self.is_far && self.random.u8(..4) == 0 {
                pick(self.random, &[70, 130, 300])
            } else {
                usual
            };
        };
        let (least, most) = (*lengths.start() as usize, *lengths.end() as usize);
        match self.end {
            Some(true) => most,
            _ if !(least..=most).contains(&usual) || self.random.u8(..12) == 0 => {
                self.random.usize(least..=most)
            }
            _ => usual,
        }
    }

    fn number(&mut self, kind: Integer, stated: Stated, is_alone: bool) -> i128 {
        let range = stated.numbers(kind);
        let (first, last) = (*range.start(), *range.end());
        if let Some(is_upper) = self.end.filter(|_| stated.range.is_some() && is_alone) {
            return if is_upper { last } else { first };
        }
        let is_free = self.is_far || stated.range.is_some() && is_alone;
        let simplest = 0.clamp(first, last);
        let bits = last.unsigned_abs().max(first.unsigned_abs()).max(1).ilog2() + 1;
        let jitter = pick(self.random, &[0, 0, 0, 1, -1]);
        let number = match self.random.u8(..12) {
            0..4 if is_alone && !self.earlier.is_empty() => {
                let earlier = pick(self.random, &self.earlier);
                let power = u32::try_from(earlier)
                    .ok()
                    .and_then(|exponent| 2_i128.checked_pow(exponent));
                let power = power.filter(|_| is_free && bits > 32 && self.random.u8(..3) > 0);
                match power {
                    Some(power) => {
                        let any = self.random.i128(0..=power);
                        pick(self.random, &[power - 1, power / 2 + jitter, any])
                    }
                    None => earlier.saturating_add(jitter),
                }
            }
            4 if !self.domain.numbers.is_empty() => {
                pick(self.random, &self.domain.numbers).saturating_add(jitter)
            }
            5 if is_alone => self.size as i128,
            5 if self.random.bool() => simplest,
            0 | 6 | 7 if is_free => {
                let bit = self.random.u32(..=bits);
                let edges: Vec<i128> = edges::numbers(range.clone(), [bit].into_iter()).collect();
                pick(self.random, &edges)
            }
            1 | 8 if is_free => self.random.i128(range.clone()),
            2 | 9 if is_free => self.random.i128(range.clone()) >> self.random.u32(..bits.min(127)),
            _ => simplest.saturating_add(self.random.i128(
                if self.has_negatives && first < simplest {
                    -self.magnitude
                } else {
                    0
                }..=self.magnitude,
            )),
        };
        if range.contains(&number) {
            number
        } else {
            self.random.i128(
                first.max(simplest.saturating_sub(self.magnitude))
                    ..=last.min(simplest.saturating_add(self.magnitude)),
            )
        }
    }

    /// Its fraction is one that binary holds exactly, so that sums and comparisons do not hang on rounding.
    fn float(&mut self, kind: Float, stated: Stated, is_alone: bool) -> Option<Value> {
        let whole = self.number(Float::WHOLE, stated, is_alone) as f64;
        let fraction = pick(self.random, &[0.0, 0.0, 0.5, 0.5, 0.25, 0.75, 0.125]);
        stated.float(kind, whole + fraction).or_else(|| {
            let (least, most) = stated.range?.reals.clone().into_inner();
            let share = f64::from(self.random.u8(..=64)) / 64.0;
            let between = least.max(-1e6) * (1.0 - share) + most.min(1e6) * share;
            stated.float(kind, format!("{between:.3e}").parse().ok()?)
        })
    }

    /// Where there are keys, it is often one that came before, or several of those in a row.
    fn text(&mut self, size: usize, is_alone: bool) -> Value {
        if let Some(keys) = self.keys.as_ref().filter(|keys| !keys.is_empty())
            && self.random.u8(..3) > u8::from(!is_alone)
        {
            let count = if is_alone && self.random.bool() {
                size / 2 + 1
            } else {
                1
            };
            let chosen = (0..count).filter_map(|_| self.random.choice(keys));
            return Value::List(chosen.flat_map(Value::parts).cloned().collect());
        }
        let letters = (0..size).map(|_| Value::Char(pick(self.random, &self.letters)));
        let text = Value::List(letters.collect());
        if let Some(keys) = &mut self.keys {
            let start = self.random.usize(..=size);
            let piece = text.parts()[start..].iter().take(self.random.usize(1..=4));
            keys.push(match is_alone {
                true => Value::List(piece.cloned().collect()),
                false => text.clone(),
            });
        }
        text
    }

    /// A value of about `size` items or nodes. It is `None` for a type that has no end.
    fn value(&mut self, kind: &Type, stated: Stated, size: usize, depth: usize) -> Option<Value> {
        (depth < 2 * MOST_NODES + 50).then_some(())?;
        let types = self.domain.types;
        Some(match kind.pointee() {
            Type::Integer(integer) => Value::Integer(self.number(*integer, stated, depth == 0)),
            Type::Float(float) => self.float(*float, stated, depth == 0)?,
            Type::Bool => Value::Integer(self.random.bool().into()),
            Type::Char => Value::Char(pick(self.random, &self.letters)),
            Type::London => Value::Variant(
                self.random.usize(..hanoi_kit::London::all().len()),
                Vec::new(),
            ),
            Type::Board | Type::Tower => Value::List(
                (0..size.min(12))
                    .map(|_| Value::Variant(self.random.usize(..3), Vec::new()))
                    .collect(),
            ),
            Type::Text => self.text(size, depth == 0),
            Type::Set(_, item) | Type::Map(_, item)
                if !types.contains(item, &|part| matches!(part, Type::Named(_))) =>
            {
                let draw_item = |_| {
                    let size = self.random.usize(1..=3);
                    self.value(item, stated, size, depth + 1)
                };
                Value::List((0..size).map(draw_item).collect::<Option<_>>()?)
            }
            Type::List(row) if row.is_sequence() => self.grid(row, stated, size, depth)?,
            Type::List(item) | Type::Set(_, item) | Type::Map(_, item) => {
                let is_branching = types.grows(item) && !(depth == 0 && stated.lengths.is_some());
                let count = if is_branching {
                    size.min(self.random.usize(1..=4))
                } else {
                    size
                };
                Value::List(self.parts(&vec![&**item; count], stated, size, depth)?)
            }
            Type::Array(item, length) => {
                Value::List(self.parts(&vec![&**item; *length], stated, size, depth)?)
            }
            Type::Tuple(parts) => {
                Value::List(self.parts(&parts.iter().collect::<Vec<_>>(), stated, size, depth)?)
            }
            Type::Option(item) => {
                let is_some = match types.grows(item) {
                    true => size > 0,
                    false => self.random.u8(..5) > 0,
                };
                match is_some {
                    true => Value::Variant(1, vec![self.value(item, stated, size, depth + 1)?]),
                    false => Value::Variant(0, Vec::new()),
                }
            }
            Type::Named(key) if self.domain.built.has(key) => {
                self.domain.built.drawn(key, size, self.random)?.clone()
            }
            Type::Named(key) => self.variant(key, stated, size, depth)?,
            Type::Pointer(..) | Type::Function(_) => return None,
        })
    }

    fn grid(&mut self, row: &Type, stated: Stated, size: usize, depth: usize) -> Option<Value> {
        let rows = match depth == 0 && stated.lengths.is_some() {
            true => size,
            false => size.min(self.random.usize(1..=8)),
        };
        let columns = match self.random.bool() {
            true => rows.min(8),
            false => self.random.usize(1..=6),
        };
        let is_ragged = self.random.u8(..3) == 0;
        let draw_row = |_| {
            let length = match is_ragged {
                true => self.random.usize(..=columns),
                false => columns,
            };
            self.value(row, stated, length, depth + 1)
        };
        (0..rows)
            .map(draw_row)
            .collect::<Option<_>>()
            .map(Value::List)
    }

    /// While there is size to use, a variant that holds its own type is taken.
    fn variant(&mut self, key: &str, stated: Stated, size: usize, depth: usize) -> Option<Value> {
        let types = self.domain.types;
        let variants = &types.get(key).variants[..self.domain.variants(key)];
        let is_itself = |kind: &Type| matches!(kind, Type::Named(other) if other == key);
        let recurs = |tag: usize| {
            variants[tag]
                .fields
                .iter()
                .any(|field| types.contains(field, &is_itself))
        };
        let suits: Vec<usize> = (0..variants.len())
            .filter(|&tag| recurs(tag) == (size > 0))
            .collect();
        let tag = match suits.is_empty() {
            true => self.random.usize(..variants.len()),
            false => pick(self.random, &suits),
        };
        let size = match recurs(tag) {
            true => size.min(MOST_NODES).saturating_sub(1),
            false => size,
        };
        let fields: Vec<&Type> = variants[tag].fields.iter().collect();
        Some(Value::Variant(
            tag,
            self.parts(&fields, stated, size, depth)?,
        ))
    }

    /// Shares a size among the parts that can grow.
    fn parts(
        &mut self,
        kinds: &[&Type],
        stated: Stated,
        mut size: usize,
        depth: usize,
    ) -> Option<Vec<Value>> {
        let grows: Vec<bool> = kinds
            .iter()
            .map(|kind| self.domain.types.grows(kind))
            .collect();
        let is_text = |at: usize| *kinds[at].pointee() == Type::Text && kinds.len() > 1;
        let mut parts = Vec::new();
        for (at, kind) in kinds.iter().enumerate() {
            let own = match grows[at] {
                false => 0,
                true if is_text(at) => self.random.usize(..=3),
                true if (at + 1..kinds.len()).any(|later| grows[later] && !is_text(later)) => {
                    self.random.usize(..=size)
                }
                true => size,
            };
            size -= if is_text(at) { 0 } else { own };
            parts.push(self.value(kind, stated, own, depth + 1)?);
        }
        Some(parts)
    }
}
