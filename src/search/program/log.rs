//! A program's steps in little room: only what each one changed.

use super::shape::Branching;

/// The log grows a block at a time, so that it is never copied whole and has no room to spare.
const BLOCK_STEPS: usize = 4096;

/// A value's place in [`Log::values`].
pub type Code = u16;

/// A place, and the value that it takes.
pub type Write = (u16, Code);

/// What is known of a step besides its writes and its remark.
#[derive(Clone, Copy)]
pub struct Facts {
    /// 0 if the step names none.
    pub source_line: u32,
    pub branching: Branching,
    /// Whether the position is closer to the goal than any before it.
    pub is_best: bool,
}

pub struct Step<'a> {
    pub facts: Facts,
    pub writes: &'a [Write],
    pub remark: &'a str,
}

struct Entry {
    facts: Facts,
    writes_end: u32,
    remark_end: u32,
}

#[derive(Default)]
struct Block {
    entries: Vec<Entry>,
    writes: Vec<Write>,
    remarks: String,
}

#[derive(Default)]
pub struct Log {
    /// Each different value once.
    pub values: Vec<Option<f64>>,
    /// Whether the steps make a search tree.
    pub branches: bool,
    blocks: Vec<Block>,
    steps: usize,
    bytes: usize,
}

impl Log {
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The memory that the steps take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn push(&mut self, Step { facts, writes, remark }: Step) {
        if self.steps.is_multiple_of(BLOCK_STEPS) {
            self.blocks.push(Block::default());
        }
        let block = &mut self.blocks[self.steps / BLOCK_STEPS];
        block.writes.extend(writes);
        block.remarks += remark;
        let writes_end = block.writes.len() as u32;
        let remark_end = block.remarks.len() as u32;
        block.entries.push(Entry { facts, writes_end, remark_end });
        if block.entries.len() == BLOCK_STEPS {
            block.writes.shrink_to_fit();
            block.remarks.shrink_to_fit();
        }
        self.steps += 1;
        self.bytes += size_of::<Entry>() + size_of_val(writes) + remark.len();
    }

    /// `index` counts from 0.
    #[inline]
    pub fn step(&self, index: usize) -> Step<'_> {
        let block = &self.blocks[index / BLOCK_STEPS];
        let entry = &block.entries[index % BLOCK_STEPS];
        let before = block.entries[..index % BLOCK_STEPS].last();
        let writes_start = before.map_or(0, |before| before.writes_end);
        let remark_start = before.map_or(0, |before| before.remark_end);
        Step {
            facts: entry.facts,
            writes: &block.writes[writes_start as usize..entry.writes_end as usize],
            remark: &block.remarks[remark_start as usize..entry.remark_end as usize],
        }
    }
}
