pub struct Bag { items: Vec<u8>, total: u32 }
impl TryFrom<Vec<u8>> for Bag {
    type Error = ();
    fn try_from(items: Vec<u8>) -> Result<Self, ()> {
        let total = items.iter().map(|item| u32::from(*item)).sum();
        if total > 1000 { Err(()) } else { Ok(Bag { total, items }) }
    }
}
impl Bag {
    pub fn total(&self) -> u32 { self.total }
}
// == waits: input that may not be valid
pub struct Bag { items: Vec<u8>, total: u32 }
impl TryFrom<Vec<u8>> for Bag {
    type Error = ();
    fn try_from(items: Vec<u8>) -> Result<Self, ()> {
        let total = items.iter().map(|item| u32::from(*item)).sum();
        if total > 1000 { Err(()) } else { Ok(Bag { total, items }) }
    }
}
impl Bag {
    pub fn total(&self) -> u32 { self.items.iter().map(|item| u32::from(*item)).sum() }
}
