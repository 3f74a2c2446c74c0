#[derive(Default)]
pub struct Bag { items: Vec<u8>, total: u32 }
impl Bag {
    pub fn push(&mut self, item: u8) { self.items.push(item); self.total += u32::from(item) }
    pub fn total(&self) -> u32 { self.total }
}
// == passes
#[derive(Default)]
pub struct Bag { items: Vec<u8>, total: u32 }
impl Bag {
    pub fn push(&mut self, item: u8) { self.items.push(item); self.total += u32::from(item) }
    pub fn total(&self) -> u32 { self.items.iter().map(|item| u32::from(*item)).sum() }
}
// == fails
#[derive(Default)]
pub struct Bag { items: Vec<u8>, total: u32 }
impl Bag {
    pub fn push(&mut self, item: u8) { self.items.push(item); self.total += u32::from(item) }
    pub fn total(&self) -> u32 { self.items.iter().take(4).map(|item| u32::from(*item)).sum() }
}
