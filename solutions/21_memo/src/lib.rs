//! Chapter 21: recursions that must remember their answers.

use std::collections::HashMap;

/// The number of ways to climb `steps` stairs, taking one or two at a time.
pub fn ways_to_climb(steps: u32) -> u64 {
    climb(steps, &mut HashMap::new())
}

fn climb(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps <= 1 {
        return 1;
    }
    if let Some(&known) = memo.get(&steps) {
        return known;
    }
    let ways = climb(steps - 1, memo) + climb(steps - 2, memo);
    memo.insert(steps, ways);
    ways
}

/// The number of ways to pay exactly `amount`, with any number of each of `coins`.
pub fn ways_to_pay(amount: u32, coins: &[u32]) -> u64 {
    pay(amount, coins, &mut HashMap::new())
}

fn pay(amount: u32, coins: &[u32], memo: &mut HashMap<(u32, usize), u64>) -> u64 {
    if amount == 0 {
        return 1;
    }
    if coins.is_empty() {
        return 0;
    }
    let key = (amount, coins.len());
    if let Some(&known) = memo.get(&key) {
        return known;
    }
    let mut ways = pay(amount, &coins[1..], memo);
    if coins[0] <= amount {
        ways += pay(amount - coins[0], coins, memo);
    }
    memo.insert(key, ways);
    ways
}

/// The fewest insertions, deletions and replacements that turn `a` into `b`.
pub fn edit_distance(a: &str, b: &str) -> usize {
    let a: Vec<char> = a.chars().collect();
    let b: Vec<char> = b.chars().collect();
    edits(&a, &b, &mut HashMap::new())
}

fn edits(a: &[char], b: &[char], memo: &mut HashMap<(usize, usize), usize>) -> usize {
    if a.is_empty() || b.is_empty() {
        return a.len() + b.len();
    }
    let key = (a.len(), b.len());
    if let Some(&known) = memo.get(&key) {
        return known;
    }
    let change = if a[0] == b[0] { 0 } else { 1 };
    let pair = change + edits(&a[1..], &b[1..], memo);
    let delete = 1 + edits(&a[1..], b, memo);
    let insert = 1 + edits(a, &b[1..], memo);
    let fewest = pair.min(delete).min(insert);
    memo.insert(key, fewest);
    fewest
}
