//! Chapter 20: trying every choice.

/// Every subset of `items`, each in the items' own order.
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = Vec::new();
    choose(items, &mut Vec::new(), &mut out);
    out
}

/// Pushes `chosen` followed by each subset of `rest`, and leaves `chosen` as it was.
fn choose(rest: &[i32], chosen: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
    if rest.is_empty() {
        out.push(chosen.clone());
        return;
    }
    choose(&rest[1..], chosen, out);
    chosen.push(rest[0]);
    choose(&rest[1..], chosen, out);
    chosen.pop();
}

/// Every order in which `items` can stand.
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = Vec::new();
    arrange(items, &mut Vec::new(), &mut out);
    out
}

/// Pushes every order that begins with `placed`, and leaves `placed` as it was.
fn arrange(items: &[i32], placed: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
    if placed.len() == items.len() {
        out.push(placed.clone());
        return;
    }
    for &item in items {
        if !placed.contains(&item) {
            placed.push(item);
            arrange(items, placed, out);
            placed.pop();
        }
    }
}

/// The number of ways to place `n` queens so that none attacks another.
pub fn queens(n: u32) -> u64 {
    fill(n as usize, &mut Vec::new())
}

/// The ways to fill the remaining rows, when row `r` has its queen in `columns[r]`.
fn fill(n: usize, columns: &mut Vec<usize>) -> u64 {
    if columns.len() == n {
        return 1;
    }
    let mut ways = 0;
    for column in 0..n {
        if is_safe(columns, column) {
            columns.push(column);
            ways += fill(n, columns);
            columns.pop();
        }
    }
    ways
}

/// Whether the next row's queen may stand in this column.
fn is_safe(columns: &[usize], column: usize) -> bool {
    for (row, &other) in columns.iter().enumerate() {
        if other == column || other.abs_diff(column) == columns.len() - row {
            return false;
        }
    }
    true
}
