//! Numbers are printed as the standard library's slower formatting prints them.

use gridwright::internal::number::{decimal, exact};
use gridwright::internal::rng::Rng;

#[test]
fn shortest_digits_agree_with_the_standard_library() {
    let mut rng = Rng::new(1);
    let mut values = vec![1.0, -100.0, 1e-5, 9.9e-6, 1e15, 1e16, 5e-324, f64::MAX];
    for _ in 0..20_000 {
        let digits = rng.bits() as i64 % 10i64.pow(1 + rng.below(15) as u32);
        let power = rng.below(60) as i32 - 35;
        values.push(format!("{digits}e{power}").parse().unwrap());
    }
    for value in values.into_iter().filter(|&value| value != 0.0) {
        let is_plain = (1e-5..1e16).contains(&value.abs());
        assert_eq!(exact(value), if is_plain { format!("{value}") } else { format!("{value:e}") });
        let (digits, power) = decimal(value);
        assert_eq!(format!("{digits}e{power}").parse(), Ok(value));
        assert_ne!(digits % 10, 0);
    }
    assert_eq!((exact(-0.0).as_str(), decimal(0.0)), ("0", (0, 0)));
    for _ in 0..20_000 {
        let value = f64::from_bits(rng.bits());
        assert!(value.is_nan() || exact(value).parse() == Ok(value));
    }
}
