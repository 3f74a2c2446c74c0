pub struct Pile<T> { items: Vec<T> }
impl<T> Default for Pile<T> { fn default() -> Self { Pile { items: Vec::new() } } }
impl<T: Ord + Clone> Pile<T> {
    pub fn add(&mut self, item: T) { self.items.push(item); self.items.sort() }
    pub fn least(&self) -> Option<T> { self.items.first().cloned() }
}
// == passes
pub struct Pile<T> { items: Vec<T> }
impl<T> Default for Pile<T> { fn default() -> Self { Pile { items: Vec::new() } } }
impl<T: Ord + Clone> Pile<T> {
    pub fn add(&mut self, item: T) { self.items.push(item); self.items.sort() }
    pub fn least(&self) -> Option<T> { self.items.iter().min().cloned() }
}
// == fails
pub struct Pile<T> { items: Vec<T> }
impl<T> Default for Pile<T> { fn default() -> Self { Pile { items: Vec::new() } } }
impl<T: Ord + Clone> Pile<T> {
    pub fn add(&mut self, item: T) { self.items.push(item); self.items.sort() }
    pub fn least(&self) -> Option<T> { self.items.last().cloned() }
}
