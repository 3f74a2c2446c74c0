//! The code that chapter 20 shows, and the claims that it makes.

use solution20_backtracking::queens;

/// Every rhythm of short and long notes, 1 and 2, that has this many notes.
fn rhythms(notes: usize) -> Vec<Vec<u32>> {
    let mut out = Vec::new();
    finish(notes, &mut Vec::new(), &mut out);
    out
}

/// Pushes onto `out` every rhythm that begins with `chosen`, and leaves `chosen`
/// as it found it.
fn finish(notes: usize, chosen: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
    if chosen.len() == notes {
        out.push(chosen.clone());
        return;
    }
    for note in [1, 2] {
        chosen.push(note); // choose
        finish(notes, chosen, out); // explore
        chosen.pop(); // undo
    }
}

/// The number of ways to go on from (`row`, `column`) to the far corner without
/// touching `trail`. Leaves `trail` as it found it.
fn trails(size: i32, row: i32, column: i32, trail: &mut Vec<(i32, i32)>) -> u64 {
    let is_outside = row < 0 || row >= size || column < 0 || column >= size;
    if is_outside || trail.contains(&(row, column)) {
        return 0;
    }
    if row == size - 1 && column == size - 1 {
        return 1;
    }
    let mut ways = 0;
    trail.push((row, column));
    for (down, across) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        ways += trails(size, row + down, column + across, trail);
    }
    trail.pop();
    ways
}

/// Whether `next` may follow `line`: it must be new, and not one more or one less
/// than the number before it.
fn may_follow(line: &[u32], next: u32) -> bool {
    let is_close = !line.is_empty() && line[line.len() - 1].abs_diff(next) == 1;
    !is_close && !line.contains(&next)
}

/// The good lines that begin with `line`, and the calls that it takes to count them.
fn lines(n: u32, line: &mut Vec<u32>) -> (u64, u64) {
    let mut counts = (u64::from(line.len() == n as usize), 1);
    for next in 1..=n {
        if may_follow(line, next) {
            line.push(next);
            let (found, calls) = lines(n, line);
            counts = (counts.0 + found, counts.1 + calls);
            line.pop();
        }
    }
    counts
}

#[test]
fn the_listings_give_the_chapters_numbers() {
    assert_eq!(rhythms(2), [[1, 1], [1, 2], [2, 1], [2, 2]]);
    assert_eq!(rhythms(0), [[]]);
    let counts = [2, 3, 4].map(|size| trails(size, 0, 0, &mut Vec::new()));
    assert_eq!(counts, [2, 12, 184]);
}

#[test]
fn pruning_saves_the_calls_that_the_chapter_says() {
    let pruned = [4, 6, 8].map(|n| lines(n, &mut Vec::new()));
    assert_eq!(pruned, [(2, 17), (90, 379), (5242, 19185)]);
    let whole = [4, 6, 8].map(|n: u64| (0..=n as u32).map(|it| n.pow(it)).sum::<u64>());
    assert_eq!(whole, [341, 55_987, 19_173_961]);
}

#[test]
fn the_queens_have_their_known_counts() {
    assert_eq!([5, 6, 7, 8].map(queens), [10, 4, 40, 92]);
}
