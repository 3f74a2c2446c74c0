//! The code that chapter 2 shows.

/// The number of orders in which `n` books can stand.
fn factorial(n: u32) -> u64 {
    if n == 0 {
        return 1;
    }
    u64::from(n) * factorial(n - 1)
}

fn push_then_call(n: u32, out: &mut Vec<u32>) {
    if n == 0 {
        return;
    }
    out.push(n % 10);
    push_then_call(n / 10, out);
}

fn call_then_push(n: u32, out: &mut Vec<u32>) {
    if n == 0 {
        return;
    }
    call_then_push(n / 10, out);
    out.push(n % 10);
}

/// The sum of `values`.
fn total(values: &[u32]) -> u32 {
    match values.len() {
        0 => 0,
        1 => values[0],
        length => {
            let (left, right) = values.split_at(length / 2);
            total(left) + total(right)
        }
    }
}

/// Pushes the whole numbers above `low` and below `high`, in order.
fn between(low: u32, high: u32, out: &mut Vec<u32>) {
    if high - low < 2 {
        return;
    }
    let middle = (low + high) / 2;
    between(low, middle, out);
    out.push(middle);
    between(middle, high, out);
}

#[test]
fn work_between_the_calls_puts_the_middle_in_its_place() {
    for high in 0..20 {
        let mut out = Vec::new();
        between(0, high, &mut out);
        assert_eq!(out, Vec::from_iter(1..high));
    }
}

#[test]
fn four_books_stand_in_24_orders() {
    assert_eq!([0, 1, 2, 3, 4].map(factorial), [1, 1, 2, 6, 24]);
}

#[test]
fn work_before_the_call_gives_the_digits_backwards() {
    let mut out = Vec::new();
    push_then_call(1883, &mut out);
    assert_eq!(out, [3, 8, 8, 1]);
}

#[test]
fn work_after_the_call_gives_the_digits_in_order() {
    let mut out = Vec::new();
    call_then_push(1883, &mut out);
    assert_eq!(out, [1, 8, 8, 3]);
}

#[test]
fn halving_counts_every_value_once() {
    let values = [1, 20, 300, 4000, 50000];
    for length in 0..=values.len() {
        let part = &values[..length];
        assert_eq!(total(part), part.iter().sum());
    }
}
