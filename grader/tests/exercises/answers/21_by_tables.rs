pub fn ways_to_climb(steps: u32) -> u64 {
    (0..steps).fold((1, 0), |(last, before), _| (last + before, last)).0
}

pub fn ways_to_pay(amount: u32, coins: &[u32]) -> u64 {
    let mut ways = vec![0; amount as usize + 1];
    ways[0] = 1;
    for &coin in coins {
        for sum in coin..=amount {
            ways[sum as usize] += ways[(sum - coin) as usize];
        }
    }
    ways[amount as usize]
}

pub fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.chars().count()).collect();
    for x in a.chars() {
        let above = row.clone();
        row[0] += 1;
        for (j, y) in b.chars().enumerate() {
            row[j + 1] = (above[j] + usize::from(x != y)).min(above[j + 1] + 1).min(row[j] + 1);
        }
    }
    row[row.len() - 1]
}
