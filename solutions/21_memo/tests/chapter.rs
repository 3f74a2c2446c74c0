//! The code that chapter 21 shows, and the claims that it makes.

use std::collections::HashMap;

/// The number of moves for `n` disks, counted just as `solve` makes them.
fn moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    moves(n - 1) + 1 + moves(n - 1)
}

/// The number of routes to the corner that is so many blocks down and across.
fn slow_routes(down: usize, across: usize) -> u64 {
    if down == 0 || across == 0 {
        return 1;
    }
    slow_routes(down - 1, across) + slow_routes(down, across - 1)
}

fn routes(down: usize, across: usize) -> u64 {
    let mut memo = HashMap::new();
    count(down, across, &mut memo)
}

fn count(down: usize, across: usize, memo: &mut HashMap<(usize, usize), u64>) -> u64 {
    if down == 0 || across == 0 {
        return 1;
    }
    let key = (down, across);
    if let Some(&known) = memo.get(&key) {
        return known;
    }
    let ways = count(down - 1, across, memo) + count(down, across - 1, memo);
    memo.insert(key, ways);
    ways
}

fn routes_by_table(down: usize, across: usize) -> u64 {
    let mut table = vec![vec![1; across + 1]; down + 1];
    for row in 1..=down {
        for column in 1..=across {
            table[row][column] = table[row - 1][column] + table[row][column - 1];
        }
    }
    table[down][across]
}

/// The most characters that can be kept when both lists are cut down to the same.
fn common(a: &[char], b: &[char]) -> usize {
    if a.is_empty() || b.is_empty() {
        return 0;
    }
    if a[0] == b[0] {
        return 1 + common(&a[1..], &b[1..]);
    }
    common(&a[1..], b).max(common(a, &b[1..]))
}

#[test]
fn the_listings_give_the_chapters_numbers() {
    assert_eq!(moves(10), 1023);
    for (down, across) in [(0, 3), (2, 2), (4, 4), (3, 7)] {
        let slow = slow_routes(down, across);
        assert_eq!(
            [routes(down, across), routes_by_table(down, across)],
            [slow; 2]
        );
    }
    assert_eq!([routes(2, 2), routes(4, 4)], [6, 70]);
    assert_eq!(routes(20, 20), 137_846_528_820);
    let [a, b] = ["tower", "store"].map(|it| it.chars().collect::<Vec<_>>());
    assert_eq!(common(&a, &b), 3);
}
