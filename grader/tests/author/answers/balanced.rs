/// Whether the brackets (), [] and {} in `s` are properly nested. Other characters are ignored.
pub fn balanced(s: &str) -> bool { go(&s.chars().collect::<Vec<_>>(), &mut Vec::new()) }
fn go(s: &[char], open: &mut Vec<char>) -> bool {
    let Some((&c, rest)) = s.split_first() else { return open.is_empty() };
    match c {
        '(' => open.push(')'),
        '[' => open.push(']'),
        '{' => open.push('}'),
        ')' | ']' | '}' => if open.pop() != Some(c) { return false },
        _ => {}
    }
    go(rest, open)
}

// == passes
pub fn balanced(s: &str) -> bool {
    let t: String = s.chars().filter(|c| "()[]{}".contains(*c)).collect();
    if t.is_empty() {
        return true;
    }
    let u = t.replace("()", "").replace("[]", "").replace("{}", "");
    u.len() < t.len() && balanced(&u)
}

// == passes
fn until(i: &mut std::str::Chars, end: Option<char>) -> bool {
    while let Some(c) = i.next() {
        let e = match c {
            '(' => ')',
            '[' => ']',
            '{' => '}',
            ')' | ']' | '}' => return Some(c) == end,
            _ => continue,
        };
        if !until(i, Some(e)) {
            return false;
        }
    }
    end.is_none()
}
pub fn balanced(s: &str) -> bool {
    until(&mut s.chars(), None)
}

// == fails
fn go(s: &[u8], a: i32, b: i32, c: i32) -> bool {
    if a < 0 || b < 0 || c < 0 {
        return false;
    }
    if s.is_empty() {
        return a + b + c == 0;
    }
    let r = &s[1..];
    match s[0] {
        b'(' => go(r, a + 1, b, c),
        b')' => go(r, a - 1, b, c),
        b'[' => go(r, a, b + 1, c),
        b']' => go(r, a, b - 1, c),
        b'{' => go(r, a, b, c + 1),
        b'}' => go(r, a, b, c - 1),
        _ => go(r, a, b, c),
    }
}
pub fn balanced(s: &str) -> bool {
    go(s.as_bytes(), 0, 0, 0)
}

// == fails
pub fn balanced(s: &str) -> bool {
    let t: Vec<char> = s.chars().filter(|c| "()[]{}".contains(*c)).collect();
    go(&t)
}
fn go(t: &[char]) -> bool {
    match t {
        [] => true,
        ['(', ')', r @ ..] | ['[', ']', r @ ..] | ['{', '}', r @ ..] => go(r),
        ['(', m @ .., ')'] | ['[', m @ .., ']'] | ['{', m @ .., '}'] => go(m),
        _ => false,
    }
}
