/// The value of a Roman numeral such as "MCMXIV". `s` is a valid numeral in capitals, or empty (worth 0).
pub fn roman(s: &str) -> i32 {
    let b = s.as_bytes();
    if b.is_empty() { return 0; }
    if b.len() > 1 && val(b[0]) < val(b[1]) { roman(&s[1..]) - val(b[0]) } else { roman(&s[1..]) + val(b[0]) }
}
fn val(c: u8) -> i32 { match c { b'I' => 1, b'V' => 5, b'X' => 10, b'L' => 50, b'C' => 100, b'D' => 500, b'M' => 1000, _ => panic!("not a Roman digit") } }

// == waits: may not be valid
pub fn roman(s: &str) -> i32 { let v: Vec<char> = s.chars().collect(); go(&v) }
fn go(v: &[char]) -> i32 { match v { [] => 0, [a, b, r @ ..] if val(*a) < val(*b) => val(*b) - val(*a) + go(r), [a, r @ ..] => val(*a) + go(r) } }
fn val(c: char) -> i32 { match c { 'I' => 1, 'V' => 5, 'X' => 10, 'L' => 50, 'C' => 100, 'D' => 500, _ => 1000 } }

// == waits: may not be valid
const T: [(&str, i32); 13] = [("M",1000),("CM",900),("D",500),("CD",400),("C",100),("XC",90),("L",50),("XL",40),("X",10),("IX",9),("V",5),("IV",4),("I",1)];
pub fn roman(s: &str) -> i32 { go(s, 0) }
fn go(s: &str, k: usize) -> i32 { if s.is_empty() { 0 } else if let Some(r) = s.strip_prefix(T[k].0) { T[k].1 + go(r, k) } else { go(s, k + 1) } }

// == waits: may not be valid
const T: [(&str, i32); 12] = [("CM",900),("XC",90),("XL",40),("IX",9),("IV",4),("M",1000),("D",500),("C",100),("L",50),("X",10),("V",5),("I",1)];
pub fn roman(s: &str) -> i32 { go(s, 0) }
fn go(s: &str, k: usize) -> i32 { if s.is_empty() { 0 } else if let Some(r) = s.strip_prefix(T[k].0) { T[k].1 + go(r, 0) } else { go(s, k + 1) } }
