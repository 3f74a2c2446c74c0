use std::collections::HashMap;

/// The number of ways up `steps` steps, one or two at a time.
pub fn stairs(steps: u32) -> u64 {
    climb(steps, &mut HashMap::new())
}

fn climb(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps < 2 { return 1; }
    if let Some(&ways) = memo.get(&steps) { return ways; }
    let ways = climb(steps - 1, memo) + climb(steps - 2, memo);
    memo.insert(steps, ways);
    ways
}

// == passes
pub fn stairs(steps: u32) -> u64 { if steps < 2 { 1 } else { stairs(steps - 1) + stairs(steps - 2) } }

// == passes
fn ahead(steps: u32, here: u64, next: u64) -> u64 { if steps == 0 { here } else { ahead(steps - 1, next, here + next) } }
pub fn stairs(steps: u32) -> u64 { ahead(steps, 1, 1) }

// == passes
static WAYS: std::sync::Mutex<u64> = std::sync::Mutex::new(0);
fn walk(steps: u32) { if steps < 2 { *WAYS.lock().unwrap() += 1 } else { walk(steps - 1); walk(steps - 2) } }
pub fn stairs(steps: u32) -> u64 { *WAYS.lock().unwrap() = 0; walk(steps); *WAYS.lock().unwrap() }

// == fails
pub fn stairs(steps: u32) -> u64 { if steps < 3 { steps.into() } else { stairs(steps - 1) + stairs(steps - 2) } }

// == fails
pub fn stairs(steps: u32) -> u64 { if steps > 60 { 0 } else if steps < 2 { 1 } else { stairs(steps - 1) + stairs(steps - 2) } }
