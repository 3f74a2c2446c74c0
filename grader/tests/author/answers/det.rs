/// The determinant of the square matrix `m`, which has at least one row.
pub fn det(m: &[Vec<i64>]) -> i64 {
    if m.len() == 1 { return m[0][0]; }
    let mut total = 0;
    for c in 0..m.len() {
        let minor: Vec<Vec<i64>> = m[1..].iter().map(|r| { let mut r = r.clone(); r.remove(c); r }).collect();
        total += if c % 2 == 0 { 1 } else { -1 } * m[0][c] * det(&minor);
    }
    total
}

// == waits: empty m
fn go(m: &[Vec<i64>], cols: Vec<usize>) -> i64 {
    if m.is_empty() {
        return 1;
    }
    (0..cols.len())
        .map(|i| {
            let mut c = cols.clone();
            let x = m[0][c.remove(i)] * go(&m[1..], c);
            if i % 2 == 0 {
                x
            } else {
                -x
            }
        })
        .sum()
}
pub fn det(m: &[Vec<i64>]) -> i64 {
    go(m, (0..m[0].len()).collect())
}

// == passes
pub fn det(m: &[Vec<i64>]) -> i64 {
    match m.len() {
        1 => m[0][0],
        2 => m[0][0] * m[1][1] - m[0][1] * m[1][0],
        n => (0..n)
            .map(|i| {
                let s: Vec<Vec<i64>> = (0..n)
                    .filter(|&r| r != i)
                    .map(|r| m[r][1..].to_vec())
                    .collect();
                (-1i64).pow(i as u32) * m[i][0] * det(&s)
            })
            .sum(),
    }
}

// == fails
pub fn det(m: &[Vec<i64>]) -> i64 {
    if m.len() == 1 {
        return m[0][0];
    }
    let mut t = 0;
    for c in 0..m.len() {
        let s: Vec<Vec<i64>> = m[1..]
            .iter()
            .map(|r| {
                let mut r = r.clone();
                r.remove(c);
                r
            })
            .collect();
        t += if c == 1 { -1 } else { 1 } * m[0][c] * det(&s);
    }
    t
}

// == fails
pub fn det(m: &[Vec<i64>]) -> i64 {
    if m.len() == 1 {
        return m[0][0];
    }
    let mut t = 0;
    let mut g = 1;
    for c in 0..m.len() {
        if m[0][c] == 0 {
            continue;
        }
        let s: Vec<Vec<i64>> = m[1..]
            .iter()
            .map(|r| {
                let mut r = r.clone();
                r.remove(c);
                r
            })
            .collect();
        t += g * m[0][c] * det(&s);
        g = -g;
    }
    t
}
