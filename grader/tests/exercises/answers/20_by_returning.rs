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

fn placings(n: i32, rows: i32) -> Vec<Vec<i32>> {
    if rows == 0 {
        return vec![vec![]];
    }
    let longer = |above: Vec<i32>| {
        let is_safe = |at: &i32| above.iter().rev().zip(1..).all(|(other, gap)| other != at && (other - at).abs() != gap);
        (0..n).filter(is_safe).map(|at| [&above[..], &[at]].concat()).collect::<Vec<_>>()
    };
    placings(n, rows - 1).into_iter().flat_map(longer).collect()
}

pub fn queens(n: u32) -> u64 {
    placings(n as i32, n as i32).len() as u64
}
