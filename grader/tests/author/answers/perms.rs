/// Returns all the permutations of the letters of `s`, in any order. The letters are all different.
pub fn permutations(s: &str) -> Vec<String> {
    if s.is_empty() { return vec![String::new()]; }
    let mut out = Vec::new();
    for (i, c) in s.char_indices() {
        let rest = format!("{}{}", &s[..i], &s[i + c.len_utf8()..]);
        for p in permutations(&rest) { out.push(format!("{c}{p}")); }
    }
    out
}

// == passes
pub fn permutations(s: &str) -> Vec<String> {
    let mut cs: Vec<char> = s.chars().collect(); let mut out = vec![]; go(&mut cs, 0, &mut out); out
}
fn go(cs: &mut Vec<char>, k: usize, out: &mut Vec<String>) {
    if k == cs.len() { out.push(cs.iter().collect()); return; }
    for i in k..cs.len() { cs.swap(k, i); go(cs, k + 1, out); cs.swap(k, i); }
}

// == waits: repeated items
pub fn permutations(s: &str) -> Vec<String> {
    let mut out = vec![]; go(s, &mut String::new(), &mut out); out
}
fn go(s: &str, cur: &mut String, out: &mut Vec<String>) {
    if cur.len() == s.len() { out.push(cur.clone()); return; }
    for c in s.chars() { if !cur.contains(c) { cur.push(c); go(s, cur, out); cur.pop(); } }
}

// == fails
pub fn permutations(s: &str) -> Vec<String> {
    if s.chars().count() == 1 { return vec![s.to_string()]; }
    let mut out = Vec::new();
    for (i, c) in s.char_indices() {
        let rest = format!("{}{}", &s[..i], &s[i + c.len_utf8()..]);
        for p in permutations(&rest) { out.push(format!("{c}{p}")); }
    }
    out
}

// == fails
pub fn permutations(s: &str) -> Vec<String> {
    let mut cs: Vec<char> = s.chars().collect(); let mut out = vec![]; go(&mut cs, 0, &mut out); out
}
fn go(cs: &mut Vec<char>, k: usize, out: &mut Vec<String>) {
    if k == cs.len() { out.push(cs.iter().collect()); return; }
    for i in k..cs.len() { cs.swap(k, i); go(cs, k + 1, out); }
}
