//! Looks up the tables of a rule set.

/// A table's last entry stands for any later one.
pub fn entry_of(table: &[u32], index: u32) -> u32 {
    table.get(index as usize).or(table.last()).copied().unwrap_or(0)
}
