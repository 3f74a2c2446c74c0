/// The sum of the numbers from 1 to `n`.
pub fn triangle(n: i32) -> i32 {
    if n <= 0 { 0 } else { n + triangle(n - 1) }
}

// == waits: negative numbers
pub fn triangle(n: i32) -> i32 { if n == 0 { 0 } else { n + triangle(n - 1) } }

// == waits: negative numbers
pub fn triangle(n: i32) -> i32 { match n { ..0 => unimplemented!(), 0 => 0, _ => n + triangle(n - 1) } }

// == fails
pub fn triangle(n: i32) -> i32 { if n <= 1 { 1 } else { n + triangle(n - 1) } }
