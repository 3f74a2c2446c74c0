//! The Rust that "Rust for Python programmers" shows, and its claims.

use std::collections::HashMap;

// These lines fit a phone, and are written as a beginner would write them.
#[rustfmt::skip]
#[allow(unknown_lints, clippy::manual_is_multiple_of, clippy::map_entry)]
mod shown {
    use super::HashMap;

    fn double(n: u32) -> u32 {
        // A comment.
        2 * n
    }

    fn price(disks: u32) -> u32 {
        let each = 3;
        let mut total = 10;
        total += each * disks;
        total
    }

    fn grains(square: u32, bags: u32) -> u64 {
        2_u64.pow(square) / u64::from(bags)
    }

    fn fare(age: u32, member: bool) -> u32 {
        if age < 5 {
            0
        } else if age < 18 || member {
            2
        } else {
            4
        }
    }

    fn divisors(n: u32) -> u32 {
        let mut count = 0;
        for k in 1..=n {
            if n % k == 0 {
                count += 1;
            }
        }
        count
    }

    fn squares(n: u32) -> Vec<u32> {
        let mut out = Vec::new();
        for k in 0..n {
            out.push(k * k);
        }
        out
    }

    fn zeros(v: &[i32]) -> u32 {
        if v.is_empty() {
            return 0;
        }
        let rest = zeros(&v[1..]);
        if v[0] == 0 {
            return rest + 1;
        }
        rest
    }

    fn add_twice(x: u32, out: &mut Vec<u32>) {
        out.push(x);
        out.push(x);
    }

    fn doubled(x: u32) -> Vec<u32> {
        let mut out = Vec::new();
        add_twice(x, &mut out);
        out
    }

    fn clock(t: u32) -> (u32, u32) {
        (t / 60, t % 60)
    }

    fn hours(t: u32) -> u32 {
        let (h, _) = clock(t);
        h
    }

    fn half(n: u32) -> Option<u32> {
        if n % 2 == 1 {
            return None;
        }
        Some(n / 2)
    }

    fn quarter(n: u32) -> Option<u32> {
        let h = half(n)?;
        half(h)
    }

    fn points(top: Option<u32>) -> u32 {
        match top {
            None => 0,
            Some(1) => 10,
            Some(disk) => disk + 1,
        }
    }

    fn same_ends(word: &str) -> bool {
        let v: Vec<char> =
            word.chars().collect();
        if v.is_empty() {
            return true;
        }
        v[0] == v[v.len() - 1]
    }

    type Tally = HashMap<char, u32>;

    fn tally(word: &str) -> Tally {
        let mut seen = HashMap::new();
        for c in word.chars() {
            if seen.contains_key(&c) {
                seen.insert(c, seen[&c] + 1);
            } else {
                seen.insert(c, 1);
            }
        }
        seen
    }

    struct Score {
        moves: u32,
    }

    impl Score {
        fn new() -> Score {
            Score { moves: 0 }
        }

        fn add(&mut self, more: u32) {
            self.moves += more;
        }
    }

    enum Shape {
        Square(u32),
        Oblong(u32, u32),
    }

    fn area(shape: Shape) -> u32 {
        match shape {
            Shape::Square(s) => s * s,
            Shape::Oblong(w, h) => w * h,
        }
    }

    enum Sum {
        Number(i32),
        Plus(Box<Sum>, Box<Sum>),
    }

    fn value(s: &Sum) -> i32 {
        match s {
            Sum::Number(n) => *n,
            Sum::Plus(a, b) => {
                value(a) + value(b)
            }
        }
    }

    fn plus(a: Sum, b: Sum) -> Sum {
        Sum::Plus(Box::new(a), Box::new(b))
    }

    /// `book/tests/python.test.mjs` expects the same of the Python.
    #[test]
    fn each_function_gives_what_its_python_gives() {
        assert_eq!((double(4), price(2), grains(10, 3)), (8, 16, 341));
        assert_eq!([fare(4, false), fare(9, false), fare(30, true), fare(30, false)], [0, 2, 2, 4]);
        assert_eq!((divisors(12), zeros(&[0, -1, 0])), (6, 2));
        assert_eq!((squares(4), doubled(7)), (vec![0, 1, 4, 9], vec![7, 7]));
        assert_eq!((clock(135), hours(135)), ((2, 15), 2));
        assert_eq!([12, 6, 3].map(quarter), [Some(3), None, None]);
        assert_eq!([None, Some(1), Some(4)].map(points), [0, 10, 5]);
        assert_eq!(["", "été", "et"].map(same_ends), [true, true, false]);
        assert_eq!(tally("aba"), Tally::from([('a', 2), ('b', 1)]));
        assert_eq!([Shape::Square(3), Shape::Oblong(2, 5)].map(area), [9, 10]);
        let [one, two, three] = [1, 2, 3].map(Sum::Number);
        assert_eq!(value(&plus(plus(one, two), three)), 6);
        let mut score = Score::new();
        score.add(2);
        assert_eq!(score.moves, 2);
    }
}

#[test]
fn the_tables_are_right() {
    assert_eq!((-7 / 2, -7 % 2), (-3, -1));
    assert_eq!(("né".len(), "né".chars().count()), (3, 2));
    let joined = [vec![1, 2], vec![0; 2]].concat();
    assert_eq!(joined.split_at(1), (&[1][..], &[2, 0, 0][..]));
    assert_eq!(joined.iter().sum::<u32>(), 3);
    let notes = HashMap::from([((1, 2), 3)]);
    assert_eq!(notes.get(&(1, 2)).copied(), Some(3));
}
