/// Whether `s` reads the same both ways, ignoring case and everything but ASCII letters and digits.
pub fn is_palindrome(s: &str) -> bool {
    let c: Vec<char> = s.chars().filter(|c| c.is_ascii_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect();
    go(&c)
}
fn go(c: &[char]) -> bool { c.len() < 2 || (c[0] == c[c.len() - 1] && go(&c[1..c.len() - 1])) }

// == passes
pub fn is_palindrome(s: &str) -> bool {
    let t = s.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let mut i = t.chars();
    match (i.next(), i.next_back()) {
        (Some(a), Some(b)) => a.eq_ignore_ascii_case(&b) && is_palindrome(i.as_str()),
        _ => true,
    }
}

// == passes
fn rev(s: &str) -> String {
    match s.chars().next() {
        None => String::new(),
        Some(c) => {
            let mut r = rev(&s[1..]);
            r.push(c);
            r
        }
    }
}
pub fn is_palindrome(s: &str) -> bool {
    let t: String = s
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_lowercase();
    rev(&t) == t
}

// == fails
pub fn is_palindrome(s: &str) -> bool {
    let t = s.trim_matches(|c: char| !c.is_ascii_alphabetic());
    let mut i = t.chars();
    match (i.next(), i.next_back()) {
        (Some(a), Some(b)) => a.eq_ignore_ascii_case(&b) && is_palindrome(i.as_str()),
        _ => true,
    }
}

// == fails
pub fn is_palindrome(s: &str) -> bool {
    let t = s.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let mut i = t.chars();
    match (i.next(), i.next_back()) {
        (Some(a), Some(b)) => a == b && is_palindrome(i.as_str()),
        _ => true,
    }
}
