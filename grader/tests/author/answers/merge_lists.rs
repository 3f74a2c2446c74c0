#[derive(Debug, Clone, PartialEq)]
pub enum List { Nil, Cons(i32, Box<List>) }

/// Merges two sorted lists into one sorted list.
pub fn merge(a: List, b: List) -> List {
    match (a, b) {
        (List::Nil, l) | (l, List::Nil) => l,
        (List::Cons(x, xs), List::Cons(y, ys)) => if x <= y { List::Cons(x, Box::new(merge(*xs, List::Cons(y, ys)))) } else { List::Cons(y, Box::new(merge(List::Cons(x, xs), *ys))) },
    }
}

// == waits: unsorted items
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Nil,
    Cons(i32, Box<List>),
}
fn ins(x: i32, l: List) -> List {
    match l {
        List::Cons(y, r) if y < x => List::Cons(y, Box::new(ins(x, *r))),
        l => List::Cons(x, Box::new(l)),
    }
}
pub fn merge(a: List, b: List) -> List {
    match a {
        List::Nil => b,
        List::Cons(x, r) => ins(x, merge(*r, b)),
    }
}

// == waits: unsorted items
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Nil,
    Cons(i32, Box<List>),
}
pub fn merge(a: List, b: List) -> List {
    if let (List::Cons(x, _), List::Cons(y, _)) = (&a, &b) {
        if y < x {
            return merge(b, a);
        }
    }
    match a {
        List::Nil => b,
        List::Cons(x, r) => List::Cons(x, Box::new(merge(b, *r))),
    }
}

// == fails
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Nil,
    Cons(i32, Box<List>),
}
pub fn merge(a: List, b: List) -> List {
    match (a, b) {
        (List::Nil, l) | (l, List::Nil) => l,
        (List::Cons(x, xs), List::Cons(y, ys)) => {
            if x == y {
                List::Cons(x, Box::new(merge(*xs, *ys)))
            } else if x < y {
                List::Cons(x, Box::new(merge(*xs, List::Cons(y, ys))))
            } else {
                List::Cons(y, Box::new(merge(List::Cons(x, xs), *ys)))
            }
        }
    }
}

// == fails
#[derive(Debug, Clone, PartialEq)]
pub enum List {
    Nil,
    Cons(i32, Box<List>),
}
pub fn merge(a: List, b: List) -> List {
    match (a, b) {
        (List::Nil, l) | (l, List::Nil) => l,
        (List::Cons(x, xs), List::Cons(y, ys)) => List::Cons(
            x.min(y),
            Box::new(List::Cons(x.max(y), Box::new(merge(*xs, *ys)))),
        ),
    }
}
