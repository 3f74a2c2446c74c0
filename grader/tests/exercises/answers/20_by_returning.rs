pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let Some((&last, rest)) = items.split_last() else { return vec![vec![]] };
    subsets(rest).into_iter().flat_map(|it| [[&it[..], &[last]].concat(), it]).collect()
}

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    if items.len() < 2 {
        return vec![items.to_vec()];
    }
    let mut all = Vec::new();
    for shorter in permutations(&items[1..]) {
        for at in 0..=shorter.len() {
            let mut longer = shorter.clone();
            longer.insert(at, items[0]);
            all.push(longer);
        }
    }
    all
}

pub fn queens(n: u32) -> u64 {
    let is_safe = |order: &&Vec<i32>| {
        (0..order.len()).all(|i| (0..i).all(|j| (order[i] - order[j]).unsigned_abs() as usize != i - j))
    };
    permutations(&(0..n as i32).collect::<Vec<_>>()).iter().filter(is_safe).count() as u64
}
