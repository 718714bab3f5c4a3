//! A bit stream, most significant bit first, and the variable-length integer codes that short codes use.

#[derive(Clone, Default)]
pub struct Bits {
    bits: Vec<bool>,
    /// Index of the next bit to read.
    position: usize,
}

impl Bits {
    pub fn append(&mut self, other: &Self) {
        self.bits.extend_from_slice(&other.bits);
    }

    pub fn left_to_read(&self) -> usize {
        self.bits.len() - self.position
    }

    pub fn write_flag(&mut self, flag: bool) {
        self.bits.push(flag);
    }

    pub fn read_flag(&mut self) -> Option<bool> {
        let flag = *self.bits.get(self.position)?;
        self.position += 1;
        Some(flag)
    }

    pub fn write_fixed(&mut self, value: u64, width: u32) {
        for index in (0..width).rev() {
            self.write_flag((value >> index) & 1 == 1);
        }
    }

    pub fn read_fixed(&mut self, width: u32) -> Option<u64> {
        let mut value = 0;
        for _ in 0..width {
            value = (value << 1) | u64::from(self.read_flag()?);
        }
        Some(value)
    }

    /// Writes one of `count` values in truncated binary, which gives the first few of them one bit less.
    pub fn write_choice(&mut self, value: u32, count: u32) {
        let (width, shorter) = truncated(count);
        if value < shorter {
            self.write_fixed(value.into(), width);
        } else {
            self.write_fixed((value + shorter).into(), width + 1);
        }
    }

    pub fn read_choice(&mut self, count: u32) -> Option<u32> {
        let (width, shorter) = truncated(count);
        let value = self.read_fixed(width)? as u32;
        if value < shorter { Some(value) } else { Some(2 * value + u32::from(self.read_flag()?) - shorter) }
    }

    /// Writes an Exp-Golomb number, which is shortest when it has about `order` bits.
    pub fn write_number(&mut self, value: u32, order: u32) {
        let shifted = u64::from(value) + (1 << order);
        self.write_fixed(0, shifted.ilog2() - order);
        self.write_fixed(shifted, shifted.ilog2() + 1);
    }

    pub fn read_number(&mut self, order: u32) -> Option<u32> {
        let mut width = order;
        // A damaged code may hold any number of zeros, which would overflow the shift below.
        while !self.read_flag()? && width <= u32::BITS {
            width += 1;
        }
        (((1 << width) | self.read_fixed(width)?) - (1 << order)).try_into().ok()
    }
}

/// Returns the width of a shorter codeword in truncated binary, and how many values get one.
fn truncated(count: u32) -> (u32, u32) {
    let width = count.max(1).ilog2();
    (width, (2 << width) - count.max(1))
}

/// An adaptive Exp-Golomb coder, whose order follows the size of the recent values.
#[derive(Clone, Copy)]
pub struct Series {
    /// Moving average of the values' bit widths, in sixteenths of a bit.
    mean_width: u32,
}

impl Series {
    pub fn with_initial_width(width: u32) -> Self {
        Self { mean_width: 16 * width }
    }

    pub fn write(&mut self, value: u32, bits: &mut Bits) {
        bits.write_number(value, self.order());
        self.learn(value);
    }

    pub fn read(&mut self, bits: &mut Bits) -> Option<u32> {
        bits.read_number(self.order()).inspect(|&value| self.learn(value))
    }

    /// Writes a value as its distance from a guess, and then a sign bit if both signs are possible.
    pub fn write_near(&mut self, value: u32, guess: u32, bits: &mut Bits) {
        let miss = value.abs_diff(guess);
        self.write(miss, bits);
        if (1..=guess).contains(&miss) {
            bits.write_flag(value > guess);
        }
    }

    pub fn read_near(&mut self, guess: u32, bits: &mut Bits) -> Option<u32> {
        let miss = self.read(bits)?;
        let is_less = (1..=guess).contains(&miss) && !bits.read_flag()?;
        if is_less { Some(guess - miss) } else { guess.checked_add(miss) }
    }

    fn order(self) -> u32 {
        self.mean_width / 16
    }

    fn learn(&mut self, value: u32) {
        self.mean_width = (3 * self.mean_width + 16 * (u32::BITS - value.leading_zeros())) / 4;
    }
}
