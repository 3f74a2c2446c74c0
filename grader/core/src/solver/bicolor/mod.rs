//! Any position to any other under the bicolor rules, on three pegs.
//!
//! Either disk of a size moves only while all smaller disks stand in one tower. So the larger disks
//! hand the smaller ones a tour: form a tower, make some transfers, then go to the goal. A plain
//! transfer swaps the tower's lowest pair and leaves the other pairs as they were, so a pair gets its
//! colours right on the way in, on the way out, or during one special transfer. Trying each such
//! choice at each size gives the shortest solution.

mod pair;

use super::plan::{Effect, PegRoles, Plan, PlanPart, TransferId, Twist};
use hanoi_kit::{Board, Move, Peg};
use num_bigint::BigUint;
use pair::{Pair, PairRoute, PairStep, Tour};
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

/// The tests hold the construction against exhaustive search for up to this many sizes.
pub const SEARCHED: u32 = 6;

pub fn solve(plan: &mut Plan, start: &Board, goal: &Board) -> Option<Vec<PlanPart>> {
    let plain = plain_transfers(plan, start.sizes());
    let chosen = choose(plan, &plain, &Pair::all(start)?, &Pair::all(goal)?)?;

    // The solution so far is `before`, the special transfer if there is one yet, then `after`.
    let (mut before, mut after) = (VecDeque::new(), VecDeque::new());
    let mut special: Option<PegRoles> = None;
    for (route, &smaller) in chosen.iter().zip(plain.iter().rev().skip(1)) {
        let parts = |steps: &[PairStep], roles: PegRoles| -> Vec<PlanPart> {
            let part = |&step| match step {
                PairStep::Move(step) => PlanPart::Move(roles.step(step)),
                PairStep::Transfer(step) => {
                    PlanPart::Transfer(smaller, roles_for(roles.step(step)))
                }
            };
            steps.iter().map(part).collect()
        };
        let [way_in, way_out] = [&route.way_in, &route.way_out].map(|s| parts(s, PegRoles::SAME));
        let mut middle = match special {
            Some(roles) => {
                way_in.into_iter().rev().for_each(|p| before.push_front(p));
                after.extend(way_out);
                parts(&route.special, roles)
            }
            None => [way_in, before.drain(..).collect(), way_out].concat(),
        };
        let found = middle.iter().enumerate().find_map(|(at, part)| match part {
            PlanPart::Transfer(_, roles) => Some((at, *roles)),
            PlanPart::Move(_) => None,
        });
        if let Some((at, roles)) = found {
            special = Some(roles);
            let rest = middle.drain(at..).skip(1);
            rest.rev().for_each(|part| after.push_front(part));
        }
        before.extend(middle);
    }
    Some(before.into_iter().chain(after).collect())
}

fn roles_for(Move { from, to }: Move) -> PegRoles {
    PegRoles::of([from, to, Peg::third(from, to)])
}

/// The plain transfer from `A` to `B` of each number of pairs.
fn plain_transfers(plan: &mut Plan, sizes: u32) -> Vec<TransferId> {
    let mut transfers = vec![Plan::NOTHING];
    for size in 1..=sizes {
        let smaller = transfers[size as usize - 1];
        let smaller = |from, to| PlanPart::Transfer(smaller, roles_for(Move::new(from, to)));
        let one = PlanPart::Move(Move::new(Peg::A, Peg::B));
        let parts = vec![smaller(Peg::A, Peg::C), one, one, smaller(Peg::C, Peg::B)];
        let mut effect = Effect::plain(2 * size, Peg::A, Peg::B);
        effect.twist = Twist::SwapsLowestPair;
        transfers.push(plan.add(effect, parts));
    }
    transfers
}

/// What each pair does in a shortest solution, largest first. The slices start at the smallest pair.
fn choose(
    plan: &Plan,
    plain: &[TransferId],
    start: &[Pair],
    goal: &[Pair],
) -> Option<Vec<Arc<PairRoute>>> {
    let mut lengths: HashMap<Tour, BigUint> = Tour::all().map(|t| (t, BigUint::ZERO)).collect();
    let mut by_size = Vec::new();
    for ((&start, &goal), &smaller) in start.iter().zip(goal).zip(plain) {
        let transfer = &plan[smaller].length;
        let (mut next, mut chosen) = (HashMap::new(), HashMap::new());
        for tour in Tour::all() {
            let routes = pair::routes(start, goal, tour, transfer);
            let priced = routes.iter().filter_map(|route| {
                // The smaller disks' own length includes their one special transfer.
                let plain = transfer * route.transfers.saturating_sub(1);
                Some((plain + route.moves + lengths.get(&route.tour)?, route))
            });
            if let Some((length, route)) = priced.min_by(|(one, _), (other, _)| one.cmp(other)) {
                next.insert(tour, length);
                chosen.insert(tour, Arc::clone(route));
            }
        }
        lengths = next;
        by_size.push(chosen);
    }
    let mut tour = Tour::FREE;
    let follow = |mut chosen: HashMap<Tour, Arc<PairRoute>>| {
        let route = chosen.remove(&tour)?;
        tour = route.tour;
        Some(route)
    };
    by_size.into_iter().rev().map(follow).collect()
}
