//! Any position to a tower under the magnetic rules, on three pegs.
//!
//! The largest disk moves only while the others stand in one tower, all the same way up. So each
//! height is a shortest-path problem with 36 states, whose edges are that disk's moves and the
//! shortest transfers of the height below. What lies under the disks matters only through its colour.

use super::plan::{Effect, PegRoles, Plan, PlanPart, TransferId, Twist};
use hanoi_kit::{Board, Colour, Disk, Move, Peg, Rules};
use num_bigint::BigUint;
use std::collections::HashMap;

/// The upper face of the larger disk on each peg, where there is one.
type Floors = [Option<Colour>; 3];

/// A peg and the face that is up, as `2 * peg + face`.
type Stance = usize;
const STANCES: usize = 6;
const RED_ON_A: Stance = 0;

fn stance(peg: Peg, face: Colour) -> Stance {
    2 * peg.index() + usize::from(face == Colour::Blue)
}

fn peg(stance: Stance) -> Peg {
    Peg::from_index(stance / 2)
}

fn face(stance: Stance) -> Colour {
    [Colour::Red, Colour::Blue][stance % 2]
}

fn covered(mut floors: Floors, by: Stance) -> Floors {
    floors[peg(by).index()] = Some(face(by));
    floors
}

/// The transfers of one height of tower from red on A. Every other start is one of these, turned round.
struct TransfersFromRed(Option<HashMap<Floors, [Option<TransferId>; STANCES]>>);

impl TransfersFromRed {
    fn transfer(&self, floors: Floors, from: Stance, to: Stance) -> Option<(TransferId, PegRoles)> {
        let TransfersFromRed(Some(table)) = self else {
            return Some((Plan::NOTHING, PegRoles::SAME));
        };
        let seen = |colour: Colour| match face(from) {
            Colour::Red => colour,
            Colour::Blue => colour.other(),
        };
        let pegs = [0, 1, 2].map(|role| Peg::from_index((peg(from).index() + role) % 3));
        let floors = pegs.map(|peg| floors[peg.index()].map(seen));
        let role = Peg::from_index((peg(to).index() + 3 - peg(from).index()) % 3);
        let id = table.get(&floors)?[stance(role, seen(face(to)))]?;
        Some((id, PegRoles::of(pegs)))
    }

    fn taller(&self, plan: &mut Plan, disks: u32) -> TransfersFromRed {
        const ANY: [Option<Colour>; 3] = [None, Some(Colour::Red), Some(Colour::Blue)];
        let mut table = HashMap::new();
        for floors in (0..18).map(|at| [ANY[at / 9], ANY[at / 3 % 3], ANY[at % 3]]) {
            let mut smaller = [const { None }; STANCES];
            smaller[RED_ON_A] = Some(BigUint::ZERO);
            let mut ways = self.ways(plan, floors, RED_ON_A, smaller);
            let transfers = std::array::from_fn(|to| {
                let mut effect = Effect::plain(disks, Peg::A, peg(to));
                if face(to) == Colour::Blue {
                    effect.twist = Twist::TurnsOver;
                }
                Some(plan.add(effect, ways[to].take()?.parts))
            });
            table.insert(floors, transfers);
        }
        TransfersFromRed(Some(table))
    }

    /// The shortest way to a tower in each stance, given one more disk at `largest` and what it
    /// costs to have the smaller ones in a tower in each stance.
    fn ways(
        &self,
        plan: &Plan,
        floors: Floors,
        largest: Stance,
        smaller: [Option<BigUint>; STANCES],
    ) -> [Option<Way>; STANCES] {
        let mut best: [Option<Way>; STANCES * STANCES] = [const { None }; STANCES * STANCES];
        for (first, length) in smaller.into_iter().enumerate() {
            best[largest * STANCES + first] = length.map(|length| Way {
                first,
                parts: vec![],
                length,
            });
        }
        let mut settled = [false; STANCES * STANCES];
        loop {
            let open = (0..best.len()).filter(|&state| !settled[state]);
            let open = open.filter_map(|state| Some((state, best[state].as_ref()?)));
            let Some((state, way)) = open.min_by_key(|(_, way)| &way.length) else {
                return std::array::from_fn(|stance| best[stance * STANCES + stance].take());
            };
            let way = way.clone();
            settled[state] = true;
            for (next, part) in self.edges(floors, state / STANCES, state % STANCES) {
                if settled[next] {
                    continue;
                }
                let length = plan.length(&[part]) + &way.length;
                if best[next].as_ref().is_none_or(|old| length < old.length) {
                    let parts = [&way.parts[..], &[part]].concat();
                    best[next] = Some(Way {
                        parts,
                        length,
                        ..way
                    });
                }
            }
        }
    }

    fn edges(&self, floors: Floors, largest: Stance, smaller: Stance) -> Vec<(usize, PlanPart)> {
        let transfers = (0..STANCES).filter_map(|to| {
            let (id, roles) = self.transfer(covered(floors, largest), smaller, to)?;
            Some((largest * STANCES + to, PlanPart::Transfer(id, roles)))
        });
        let own_move = (peg(largest) != peg(smaller)).then(|| {
            let step = Move::new(peg(largest), Peg::third(peg(largest), peg(smaller)));
            let disk = |size, face| Disk {
                size,
                colour: Some(face),
            };
            let onto = floors[step.to.index()].map(|face| disk(2, face));
            let landed = Rules::Magnetic.judge(3, step, Some(disk(1, face(largest))), onto);
            let largest = stance(step.to, landed.ok()?.colour?);
            Some((largest * STANCES + smaller, PlanPart::Move(step)))
        });
        transfers.chain(own_move.flatten()).collect()
    }
}

#[derive(Clone)]
struct Way {
    /// Where the smaller disks form a tower before `parts` begin.
    first: Stance,
    parts: Vec<PlanPart>,
    length: BigUint,
}

pub fn solve(plan: &mut Plan, start: &Board, on: Peg) -> Option<Vec<PlanPart>> {
    // A peg's disks all show the same face, since unlike faces touch.
    let stance_on = |peg| Some(stance(peg, start.top(peg)?.colour?));
    let (mut floors, mut disks) = ([None; 3], Vec::new());
    for peg in start.position() {
        disks.push((floors, stance_on(peg)?));
        floors = covered(floors, stance_on(peg)?);
    }

    let (mut towers, mut by_height) = (TransfersFromRed(None), Vec::new());
    let mut lengths = [const { Some(BigUint::ZERO) }; STANCES];
    for (&(floors, largest), height) in disks.iter().rev().zip(1..) {
        let ways = towers.ways(plan, floors, largest, lengths);
        lengths = std::array::from_fn(|to| Some(ways[to].as_ref()?.length.clone()));
        by_height.push(ways.map(|way| way.map(|way| (way.first, way.parts))));
        towers = towers.taller(plan, height);
    }

    let ends = [Colour::Red, Colour::Blue].map(|face| stance(on, face));
    let possible = ends.into_iter().filter(|&end| lengths[end].is_some());
    let mut end = possible.min_by_key(|&end| &lengths[end])?;
    let mut backwards = Vec::new();
    for mut ways in by_height.into_iter().rev() {
        let (first, parts) = ways[end].take()?;
        backwards.extend(parts.into_iter().rev());
        end = first;
    }
    backwards.reverse();
    Some(backwards)
}
