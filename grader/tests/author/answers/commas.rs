/// Writes `n` with a comma between groups of three digits: -1234567 becomes "-1,234,567".
pub fn commas(n: i32) -> String {
    if n > -1000 && n < 1000 { n.to_string() } else { format!("{},{:03}", commas(n / 1000), (n % 1000).abs()) }
}

// == passes
pub fn commas(n: i32) -> String {
    let s = group(&n.unsigned_abs().to_string());
    if n < 0 { format!("-{s}") } else { s }
}
fn group(s: &str) -> String {
    if s.len() <= 3 { return s.to_string(); }
    let (a, b) = s.split_at(s.len() - 3);
    group(a) + "," + b
}

// == passes
pub fn commas(n: i32) -> String { let mut s = String::new(); if n < 0 { s.push('-'); } put((n as i64).abs(), 0, &mut s); s }
fn put(n: i64, pos: u32, out: &mut String) {
    if n >= 10 { put(n / 10, pos + 1, out); }
    out.push((b'0' + (n % 10) as u8) as char);
    if pos > 0 && pos % 3 == 0 { out.push(','); }
}

// == waits: large inputs
pub fn commas(n: i32) -> String {
    if n < 0 { format!("-{}", commas(-n)) } else if n < 1000 { n.to_string() } else { format!("{},{:03}", commas(n / 1000), n % 1000) }
}

// == waits: negative numbers
pub fn commas(n: i32) -> String {
    if n >= -1000 && n < 1000 { n.to_string() } else { format!("{},{:03}", commas(n / 1000), (n % 1000).abs()) }
}
