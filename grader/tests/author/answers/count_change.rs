/// The number of ways to make `amount` from any number of coins of the values in `coins`.
pub fn count_change(amount: i64, coins: &[i64]) -> u64 {
    if amount == 0 {
        1
    } else if amount < 0 || coins.is_empty() {
        0
    } else {
        count_change(amount - coins[0], coins) + count_change(amount, &coins[1..])
    }
}

// == passes
pub fn count_change(amount: i64, coins: &[i64]) -> u64 {
    if amount == 0 { return 1; }
    let mut total = 0;
    for i in 0..coins.len() {
        if coins[i] <= amount {
            total += count_change(amount - coins[i], &coins[i..]);
        }
    }
    total
}

// == fails
pub fn count_change(amount: i64, coins: &[i64]) -> u64 {
    if amount == 0 { return 1; }
    if coins.is_empty() { return 0; }
    count_change(amount - coins[0], coins) + count_change(amount, &coins[1..])
}
