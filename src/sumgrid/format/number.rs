//! A number together with how much of it was printed.

use crate::text::{ParseError, Word};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: f64,
    /// The power of ten to which it may have been rounded, or [`Number::NOT_ROUNDED`].
    pub rounded_to: i16,
}

impl Number {
    pub const NOT_ROUNDED: i16 = i16::MIN;

    pub fn exact(value: f64) -> Self {
        Self { value, rounded_to: Self::NOT_ROUNDED }
    }

    /// Only a number with a decimal point can be rounded, at its last digit.
    #[inline]
    pub fn parse(word: Word) -> Result<Self, ParseError> {
        match Self::parse_plain(word.text) {
            Some((number, length)) if length == word.text.len() => Ok(number),
            _ => Self::parse_scaled(word, 0),
        }
    }

    /// The plain decimal that `text` opens with, and its length. Nearly all numbers are such, and
    /// one pass over them is faster than the several of [`Number::parse_scaled`].
    #[inline]
    pub fn parse_plain(text: &str) -> Option<(Self, usize)> {
        /// Up to this length, the digits and their power of ten are both exact in an `f64`, so
        /// their quotient is right.
        const MOST_EXACT: usize = 15;
        const LONGEST: usize = 32;
        let bytes = text.as_bytes();
        let mut digits = 0u64;
        let mut point = None;
        let mut length = 0;
        for &byte in bytes.iter().take(LONGEST) {
            match byte {
                b'0'..=b'9' => {
                    digits = digits.wrapping_mul(10).wrapping_add(u64::from(byte - b'0'))
                }
                b'.' if point.is_none() && length > 0 => point = Some(length),
                _ => break,
            }
            length += 1;
        }
        if length == 0
            || !matches!(bytes.get(length), None | Some(b' ' | b'\n' | b',' | b';' | b']'))
        {
            return None;
        }
        let decimals = point.map_or(0, |point| length - point - 1);
        let value = if length <= MOST_EXACT {
            digits as f64 / 10u64.pow(decimals as u32) as f64
        } else {
            text[..length].parse().ok()?
        };
        let rounded_to = match point {
            None => Self::NOT_ROUNDED,
            Some(_) if value == 0.0 => return None,
            Some(point) => -shown_decimals(point, decimals),
        };
        Some((Self { value, rounded_to }, length))
    }

    /// Reads `word` as printed under the scale factor 10^`scale`.
    #[inline]
    pub fn parse_scaled(word: Word, scale: i16) -> Result<Self, ParseError> {
        let mut value = word.real()?;
        if scale != 0 {
            let text = [word.text, "e", itoa::Buffer::new().format(scale)].concat();
            let scaled = Word { text: &text, ..word }.real();
            value = scaled.map_err(|error| word.error(error.expected))?;
        }
        let bytes = word.text.as_bytes();
        let Some(point) = bytes.iter().position(|&byte| byte == b'.') else {
            return Ok(Self::exact(value));
        };
        let decimals = bytes[point + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let power = word.text.get(point + decimals + 2..).map(|power| power.parse().unwrap_or(0));
        // Only a zero such as 0.0000 may stand for a small number.
        if value == 0.0 && (decimals < 4 || power.is_some()) {
            return Ok(Self::exact(value));
        }
        let figures = point - usize::from(matches!(bytes[0], b'-' | b'+'));
        let decimals = shown_decimals(figures, decimals);
        Ok(Self { value, rounded_to: power.unwrap_or(scale).saturating_sub(decimals) })
    }

    pub fn is_rounded_to_zero(self) -> bool {
        self.value == 0.0 && self.rounded_to != Self::NOT_ROUNDED
    }

    /// The values that may have been printed as this number.
    pub fn bounds(self) -> RangeInclusive<f64> {
        // The last bits are lost to binary arithmetic, but never so many that two integers match.
        let noise = (self.value.abs() * 4.0 * f64::EPSILON).min(1e-3);
        let slack = noise + libm::exp10(self.rounded_to.into()) / 2.0;
        self.value - slack..=self.value + slack
    }

    /// The number as MATLAB's `single` holds it, which is good for six figures.
    pub fn to_single(self) -> Self {
        let value = f64::from(self.value as f32);
        let rounded_to = libm::log10(value.abs()).floor() as i16;
        if value.fract() == 0.0 {
            Self::exact(value)
        } else {
            Self { value, rounded_to: rounded_to - 5 }
        }
    }
}

/// Since `%g` drops trailing zeros, a short number counts as printed to four decimals or five
/// figures.
fn shown_decimals(before_point: usize, after_point: usize) -> i16 {
    after_point.max(5usize.saturating_sub(before_point.max(1))).min(400) as i16
}
