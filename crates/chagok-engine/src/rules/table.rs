//! Looks up the tables of a rule set.

/// Returns the entry at an index, the last entry for an index past the end, or 0 for an empty table.
pub fn entry_of(table: &[u32], index: u32) -> u32 {
    table.get(index as usize).or(table.last()).copied().unwrap_or(0)
}
