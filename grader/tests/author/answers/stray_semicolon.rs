/// The sum of the decimal digits of `n`.
pub fn digit_sum(n: u64) -> u64 {
    if n == 0 { 0 } else { n % 10 + digit_sum(n / 10) }
}

// == fails
pub fn digit_sum(n: u64) -> u64 {
    if n == 0 {
        return 0;;
    }
    n % 10 + digit_sum(n / 100)
}

// == passes
pub fn digit_sum(n: u64) -> u64 {
    ;
    fn last(n: u64) -> u64 { n % 10 };
    if n == 0 { return 0;; }
    last(n) + digit_sum(n / 10)
}

// == fails
pub fn digit_sum(mut n: u64) -> u64 {
    let mut sum = 0;;
    while n > 0 { sum += n % 10; n /= 10; }
    sum
}
