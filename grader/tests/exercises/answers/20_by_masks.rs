fn grow(items: &[i32], from: usize, chosen: Vec<i32>, out: &mut Vec<Vec<i32>>) {
    for at in from..items.len() {
        grow(items, at + 1, [&chosen[..], &[items[at]]].concat(), out);
    }
    out.push(chosen);
}

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = Vec::new();
    grow(items, 0, Vec::new(), &mut out);
    out
}

fn exchange(items: &mut [i32], from: usize, out: &mut Vec<Vec<i32>>) {
    if from == items.len() {
        out.push(items.to_vec());
    }
    for at in from..items.len() {
        items.swap(from, at);
        exchange(items, from + 1, out);
        items.swap(from, at);
    }
}

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = Vec::new();
    exchange(&mut items.to_vec(), 0, &mut out);
    out
}

fn place(all: u32, columns: u32, left: u32, right: u32) -> u64 {
    let (mut free, mut ways) = (all & !(columns | left | right), u64::from(columns == all));
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        ways += place(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    ways
}

pub fn queens(n: u32) -> u64 {
    place((1 << n) - 1, 0, 0, 0)
}
