//! The two disks of one size: the cheapest ways for them to make a tour and end in place.

use hanoi_kit::{Board, Colour, Move, Peg};
use num_bigint::BigUint;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex};

/// Where the two disks of one size stand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    red: Peg,
    blue: Peg,
    /// False unless they share a peg.
    red_on_top: bool,
}

impl Pair {
    /// A board's pairs, smallest first, if it has a red and a blue disk of every size.
    pub fn all(board: &Board) -> Option<Vec<Pair>> {
        let mut found = vec![[None; 2]; board.sizes() as usize];
        for &peg in board.pegs() {
            for (height, disk) in board.stack(peg).iter().enumerate() {
                let colour = usize::from(disk.colour? == Colour::Blue);
                found[disk.size as usize - 1][colour] = Some((peg, height));
            }
        }
        let pair = |[red, blue]: [Option<(Peg, usize)>; 2]| {
            let ((red, red_height), (blue, blue_height)) = (red?, blue?);
            Some(Pair {
                red,
                blue,
                red_on_top: red == blue && red_height > blue_height,
            })
        };
        found.into_iter().map(pair).collect()
    }

    fn stacked(on: Peg, red_on_top: bool) -> Pair {
        let (red, blue) = (on, on);
        Pair {
            red,
            blue,
            red_on_top,
        }
    }

    fn after(mut self, Move { from, to }: Move) -> Option<Pair> {
        let red_moves = self.red == from && (self.blue != from || self.red_on_top);
        if red_moves {
            self.red = to;
        } else if self.blue == from {
            self.blue = to;
        } else {
            return None;
        }
        self.red_on_top = red_moves && self.red == self.blue;
        Some(self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Transfers {
    None,
    Odd,
    Even,
}

/// What the larger disks ask of the smaller ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tour {
    /// The first and the last peg on which they must form a tower.
    stops: Option<(Peg, Peg)>,
    transfers: Transfers,
}

impl Tour {
    pub const FREE: Tour = Tour {
        stops: None,
        transfers: Transfers::None,
    };

    pub fn all() -> impl Iterator<Item = Tour> {
        let ends = Peg::THREE.map(|first| Peg::THREE.map(|last| (first, last)));
        let tours = ends.into_iter().flatten().flat_map(|(first, last)| {
            let stops = Some((first, last));
            let stays = (first == last).then_some(Transfers::None);
            let kinds = stays.into_iter().chain([Transfers::Odd, Transfers::Even]);
            kinds.map(move |transfers| Tour { stops, transfers })
        });
        tours.chain([Tour::FREE])
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PairStep {
    /// One disk of the pair moves.
    Move(Move),
    /// The tower of smaller disks moves.
    Transfer(Move),
}

/// One way for a pair to make its tour.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct PairRoute {
    pub moves: u32,
    pub transfers: u32,
    /// What it asks of the smaller disks.
    pub tour: Tour,
    pub way_in: Vec<PairStep>,
    /// Written as a transfer from `A` to `B`.
    pub special: Vec<PairStep>,
    pub way_out: Vec<PairStep>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum TourStage {
    WayIn,
    Special,
    WayOut,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct PairWalk {
    stage: TourStage,
    pair: Pair,
    route: PairRoute,
}

impl PairWalk {
    fn record(&mut self, step: PairStep) {
        match self.stage {
            TourStage::WayIn => self.route.way_in.push(step),
            TourStage::Special => self.route.special.push(step),
            TourStage::WayOut => self.route.way_out.push(step),
        }
    }

    fn with_smaller_on(&self, peg: Peg) -> PairWalk {
        let mut walk = self.clone();
        let (first, last) = self.route.tour.stops.unwrap_or((peg, peg));
        walk.route.tour.stops = Some((first, peg));
        if last != peg {
            walk.record(PairStep::Transfer(Move::new(last, peg)));
            walk.route.transfers += 1;
            walk.route.tour.transfers = match self.route.tour.transfers {
                Transfers::Odd => Transfers::Even,
                _ => Transfers::Odd,
            };
        }
        walk
    }

    fn moved(&self, step: Move) -> Option<PairWalk> {
        let pair = self.pair.after(step).filter(|_| step.from != step.to)?;
        let mut walk = self.with_smaller_on(Peg::third(step.from, step.to));
        walk.record(PairStep::Move(step));
        walk.route.moves += 1;
        Some(PairWalk { pair, ..walk })
    }

    /// Completes the tower that ends this stage, and lets plain transfers carry it to the next.
    fn next_stage(&self, tour: Tour) -> Option<PairWalk> {
        let (first, last) = tour.stops?;
        let (here, stage, there, swapped) = match (self.stage, tour.transfers) {
            (TourStage::WayIn, Transfers::None) => (first, TourStage::WayOut, last, false),
            (TourStage::WayIn, all) => (first, TourStage::Special, Peg::A, all == Transfers::Even),
            (TourStage::Special, _) => (Peg::B, TourStage::WayOut, last, false),
            (TourStage::WayOut, _) => return None,
        };
        if (self.pair.red, self.pair.blue) != (here, here) {
            return None;
        }
        let mut route = self.with_smaller_on(here).route;
        route.tour.stops = route.tour.stops.map(|(first, _)| (first, there));
        let pair = Pair::stacked(there, self.pair.red_on_top != swapped);
        Some(PairWalk { stage, pair, route })
    }
}

/// The cheapest route for each tour that it might ask of the smaller disks, whose plain transfer
/// takes `transfer` moves.
pub fn routes(start: Pair, goal: Pair, tour: Tour, transfer: &BigUint) -> Arc<[Arc<PairRoute>]> {
    type Searched = HashMap<(Pair, Pair, Tour, u32), Arc<[Arc<PairRoute>]>>;
    static KNOWN: LazyLock<Mutex<Searched>> = LazyLock::new(Mutex::default);
    // Past this price no saving in moves pays for a transfer, so larger sizes share their answers.
    const DEAR: u32 = 14;
    let price = u32::try_from(transfer).map_or(DEAR, |price| price.min(DEAR));
    let mut known = KNOWN.lock().expect("the search does not panic");
    let entry = known.entry((start, goal, tour, price));
    Arc::clone(entry.or_insert_with(|| search(start, goal, tour, price).into()))
}

fn search(pair: Pair, goal: Pair, tour: Tour, price: u32) -> Vec<Arc<PairRoute>> {
    let stage = tour.stops.map_or(TourStage::WayOut, |_| TourStage::WayIn);
    let route = PairRoute {
        moves: 0,
        transfers: 0,
        tour: Tour::FREE,
        way_in: vec![],
        special: vec![],
        way_out: vec![],
    };
    let first = PairWalk { stage, pair, route };
    let mut open = BinaryHeap::from([Reverse((0, first))]);
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    let state = |walk: &PairWalk| (walk.stage, walk.pair, walk.route.tour);
    while let Some(Reverse((_, walk))) = open.pop() {
        if !seen.insert(state(&walk)) {
            continue;
        }
        let steps = Peg::THREE.map(|from| Peg::THREE.map(|to| Move { from, to }));
        let moved = steps.into_iter().flatten().filter_map(|s| walk.moved(s));
        for next in moved.chain(walk.next_stage(tour)) {
            if !seen.contains(&state(&next)) {
                let cost = next.route.moves + price * next.route.transfers;
                open.push(Reverse((cost, next)));
            }
        }
        if walk.stage == TourStage::WayOut && walk.pair == goal {
            found.push(Arc::new(walk.route));
        }
    }
    found
}
