//! The shared sort, held to the standard one.

use gridwright::internal::rng::Rng;
use gridwright::internal::sorting::sort_by_key;

#[test]
fn it_sorts_as_the_standard_stable_sort_does() {
    let mut rng = Rng::new(1);
    for length in 0..200 {
        let mut ours: Vec<_> = (0..length).map(|place| (rng.bits() % 16, place)).collect();
        let mut standard = ours.clone();
        sort_by_key(&mut ours, |item| item.0);
        standard.sort_by_key(|item| item.0);
        assert_eq!(ours, standard);
    }
}
