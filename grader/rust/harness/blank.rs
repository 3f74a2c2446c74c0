//! The answer of a smaller call that is cut out: its type's default, where the type has one.

use std::marker::PhantomData;

/// A method of `&Blank::<T>::TYPE` is `HasBlank`'s where `T` has a default, and `LacksBlank`'s where it has not.
pub struct Blank<T>(PhantomData<T>);

impl<T> Blank<T> {
    pub const TYPE: Blank<T> = Blank(PhantomData);
}

pub trait HasBlank<T> {
    fn __blank(&self) -> Option<T>;
}

impl<T: Default> HasBlank<T> for Blank<T> {
    fn __blank(&self) -> Option<T> {
        Some(T::default())
    }
}

pub trait LacksBlank<T> {
    fn __blank(&self) -> Option<T> {
        None
    }
}

impl<T> LacksBlank<T> for &Blank<T> {}
