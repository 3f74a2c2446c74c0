fn pair(steps: u32) -> (u64, u64) {
    if steps == 0 {
        return (1, 0);
    }
    let (last, before) = pair(steps - 1);
    (last + before, last)
}

pub fn ways_to_climb(steps: u32) -> u64 {
    pair(steps).0
}

fn pay(left: usize, coins: &[u32], known: &mut Vec<Vec<Option<u64>>>) -> u64 {
    let Some(&coin) = coins.first() else { return u64::from(left == 0) };
    if known[coins.len()][left].is_none() {
        let mut ways = 0;
        for spent in (0..=left).step_by(coin as usize) {
            ways += pay(left - spent, &coins[1..], known);
        }
        known[coins.len()][left] = Some(ways);
    }
    known[coins.len()][left].unwrap()
}

pub fn ways_to_pay(amount: u32, coins: &[u32]) -> u64 {
    pay(amount as usize, coins, &mut vec![vec![None; amount as usize + 1]; coins.len() + 1])
}

fn edits<'a>(a: &'a str, b: &'a str, seen: &mut std::collections::BTreeMap<(&'a str, &'a str), usize>) -> usize {
    let (Some(x), Some(y)) = (a.chars().next(), b.chars().next()) else {
        return a.chars().chain(b.chars()).count();
    };
    if !seen.contains_key(&(a, b)) {
        let (p, q) = (&a[x.len_utf8()..], &b[y.len_utf8()..]);
        let best = match x == y {
            true => edits(p, q, seen),
            false => 1 + [(p, q), (a, q), (p, b)].map(|(a, b)| edits(a, b, seen)).into_iter().min().unwrap(),
        };
        seen.insert((a, b), best);
    }
    seen[&(a, b)]
}

pub fn edit_distance(a: &str, b: &str) -> usize {
    edits(a, b, &mut Default::default())
}
