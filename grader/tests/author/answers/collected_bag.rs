pub struct Bag { items: Vec<u8>, total: u32 }
impl FromIterator<u8> for Bag {
    fn from_iter<I: IntoIterator<Item = u8>>(items: I) -> Bag {
        let items = Vec::from_iter(items);
        Bag { total: items.iter().map(|item| u32::from(*item)).sum(), items }
    }
}
impl Bag {
    pub fn push(&mut self, item: u8) { self.items.push(item); self.total += u32::from(item) }
    pub fn total(&self) -> u32 { self.total }
}
// == passes
pub struct Bag { items: Vec<u8>, total: u32 }
impl FromIterator<u8> for Bag {
    fn from_iter<I: IntoIterator<Item = u8>>(items: I) -> Bag {
        let items = Vec::from_iter(items);
        Bag { total: items.iter().map(|item| u32::from(*item)).sum(), items }
    }
}
impl Bag {
    pub fn push(&mut self, item: u8) { self.items.push(item); self.total += u32::from(item) }
    pub fn total(&self) -> u32 { self.items.iter().map(|item| u32::from(*item)).sum() }
}
// == fails
pub struct Bag { items: Vec<u8>, total: u32 }
impl FromIterator<u8> for Bag {
    fn from_iter<I: IntoIterator<Item = u8>>(items: I) -> Bag {
        let items = Vec::from_iter(items);
        Bag { total: items.iter().map(|item| u32::from(*item)).sum(), items }
    }
}
impl Bag {
    pub fn push(&mut self, item: u8) { self.items.push(item); self.total += u32::from(item) }
    pub fn total(&self) -> u32 { self.items.iter().take(4).map(|item| u32::from(*item)).sum() }
}
