/// Every subset of `items`.
pub fn subsets(items: &[u8]) -> Vec<Vec<u8>> {
    let Some((last, rest)) = items.split_last() else { return vec![vec![]] };
    let without = subsets(rest);
    let with: Vec<Vec<u8>> = without.iter().map(|subset| [&subset[..], &[*last]].concat()).collect();
    [without, with].concat()
}

// == waits: the order of the items
pub fn subsets(items: &[u8]) -> Vec<Vec<u8>> {
    let [first, rest @ ..] = items else { return vec![vec![]] };
    subsets(rest).into_iter().flat_map(|subset| [[&subset[..], &[*first]].concat(), subset]).collect()
}

// == fails
pub fn subsets(items: &[u8]) -> Vec<Vec<u8>> {
    let [first, rest @ ..] = items else { return vec![vec![]] };
    subsets(rest).into_iter().flat_map(|subset| [vec![*first], subset]).collect()
}
