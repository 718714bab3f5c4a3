//! The choices of appearance that both a page and a player can make.

named! {
    pub enum Theme { Light = "light", Dark = "dark" }
}

named! {
    /// Plain squares, the usual cotton patchwork, or one of the fabrics that are earned.
    pub enum CellLook {
        Original = "original",
        Patchwork = "patchwork",
        Ramie = "ramie",
        Hemp = "hemp",
        Nubi = "nubi",
        Silk = "silk",
        Brocade = "brocade",
    }
}
