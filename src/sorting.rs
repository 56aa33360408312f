//! Stable sorting outside inner loops. The standard sort adds kilobytes of wasm for every call
//! site, so these sort indices through one shared copy of it.

use std::cmp::Ordering;

#[inline(never)]
fn sorted_indices(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..length).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

pub fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let before = items.to_vec();
    let indices = sorted_indices(before.len(), &|a, b| compare(&before[a], &before[b]));
    for (item, index) in items.iter_mut().zip(indices) {
        item.clone_from(&before[index]);
    }
}

pub fn sort_by_key<T: Clone, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

pub fn sort<T: Clone + Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}
