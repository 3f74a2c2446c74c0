//! Chapter 7's countdown, as an iterator.

/// Counts down to 1.
struct Countdown {
    left: u32,
}

impl Countdown {
    fn new(start: u32) -> Countdown {
        Countdown { left: start }
    }
}

impl Iterator for Countdown {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        if self.left == 0 {
            return None;
        }
        let number = self.left;
        self.left -= 1;
        Some(number)
    }
}

#[test]
fn a_countdown_stops_after_one() {
    assert_eq!(Countdown::new(3).collect::<Vec<_>>(), [3, 2, 1]);
}

#[test]
fn a_long_countdown_starts_without_being_finished() {
    assert_eq!(Countdown::new(4_000_000_000).next(), Some(4_000_000_000));
}
