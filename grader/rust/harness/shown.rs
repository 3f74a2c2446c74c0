//! Turns a traced call's values into text, where their types allow it.

use crate::printing::briefly;
use std::cell::Cell;
use std::fmt::Debug;
use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most bytes of one value, until a trace has used up `ROOM`, and from then on.
const LONGEST: [usize; 2] = [600, 32];
const ROOM: usize = 2 << 20;

static USED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Set while a value is being formatted, which may itself run the student's code.
    static SHOWING: Cell<bool> = const { Cell::new(false) };
}

pub fn begin() {
    USED.store(0, Relaxed);
    SHOWING.set(false);
}

pub fn is_showing() -> bool {
    SHOWING.get()
}

pub fn text(value: &dyn Debug) -> String {
    let most = LONGEST[usize::from(USED.load(Relaxed) > ROOM)];
    SHOWING.set(true);
    let text = briefly(format_args!("{value:?}"), most);
    SHOWING.set(false);
    USED.fetch_add(text.len(), Relaxed);
    text
}

/// Reads what a `&mut` argument points to. It must not outlive the call that was given the argument.
pub type Watcher = Box<dyn Fn() -> String>;

/// A method of `&Shown(&x)` is `Readable`'s where `x` has `Debug`, and `Opaque`'s where it has not.
pub struct Shown<'a, T: ?Sized>(pub &'a T);

pub trait Readable {
    fn __shown(&self) -> Option<&dyn Debug>;
    fn __watcher(&self) -> Option<Watcher>;
}

impl<T: Debug + ?Sized> Readable for Shown<'_, T> {
    fn __shown(&self) -> Option<&dyn Debug> {
        Some(&self.0)
    }

    fn __watcher(&self) -> Option<Watcher> {
        let place = &raw const *self.0;
        // SAFETY: the caller lends the value for the whole call, and the call's frame, which owns
        // the watcher, reads it only after the function's body has finished with it.
        unsafe {
            let read: Box<dyn Fn() -> String + '_> = Box::new(move || text(&&*place));
            Some(mem::transmute::<Box<dyn Fn() -> String + '_>, Watcher>(
                read,
            ))
        }
    }
}

pub trait Opaque {
    fn __shown(&self) -> Option<&dyn Debug> {
        None
    }

    fn __watcher(&self) -> Option<Watcher> {
        None
    }
}

impl<T: ?Sized> Opaque for &Shown<'_, T> {}
