//! Finds the value that completes a sum with one look in a table, where a search would branch.

const SIZE: usize = 2048;
const PLACE_BITS: u32 = 10;

/// For each range of partial sums, the last value that could bring one into a window.
pub struct Finder {
    /// A value's place in the low bits, and `serial` in the high bits. Old entries thus compare
    /// lower, and the table never needs clearing.
    table: [u32; SIZE],
    serial: u32,
    /// The binary logarithm of the width of a range.
    shift: u32,
    high: i32,
}

impl Finder {
    pub fn new() -> Self {
        Self { table: [0; SIZE], serial: 0, shift: 0, high: 0 }
    }

    /// Indexes `values`, which ascend, for completing sums that must lie from `low` to `high`.
    #[inline(always)]
    pub fn index(&mut self, values: &[i32], low: i32, high: i32) {
        debug_assert!(values.len() <= 1 << PLACE_BITS);
        // Three ranges cover the window, and the values wrap round the table only a few times.
        let span = values[values.len() - 1] - values[0];
        let width = ((high - low) / 2).max(span / (4 * SIZE as i32));
        self.shift = i32::BITS - width.leading_zeros();
        self.serial += 1 << PLACE_BITS;
        self.high = high;
        for (value, entry) in values.iter().zip(self.serial..) {
            let range = ((low - value) >> self.shift) as usize;
            for offset in 0..3 {
                self.table[range.wrapping_add(offset) % SIZE] = entry;
            }
        }
    }

    /// Moves `place` on to the next value that, with `taken` and a later value, may be in the
    /// window. Returns the last place that this later value can have.
    #[inline(always)]
    pub fn next(&self, values: &[i32], place: &mut usize, taken: i32) -> Option<usize> {
        let most = (self.high - taken) >> 1;
        while let Some(value) = values.get(*place).filter(|&&value| value <= most) {
            let entry = self.table[((taken + value) >> self.shift) as usize % SIZE];
            if entry > self.serial + *place as u32 {
                return Some((entry - self.serial) as usize);
            }
            *place += 1;
        }
        None
    }
}
