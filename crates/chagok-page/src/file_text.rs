//! The outcome of reading or fetching a file.

use chagok_base::sentence::Sentence;

/// A file's text, or the reason why the page could not read it.
pub type FileText = std::result::Result<String, FileFailure>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileFailure {
    OtherOrigin,
    TooLarge,
    Unreadable,
    Encoding,
    Damaged,
    Cors,
    Network,
    Status(u32),
}

impl FileFailure {
    /// Reads a failure as `www/platform/files.js` describes it: by a name, or else by an HTTP status.
    pub fn of(name: Option<&str>, status: Option<u32>) -> Self {
        match name {
            Some("origin") => Self::OtherOrigin,
            Some("size") => Self::TooLarge,
            Some("unreadable") => Self::Unreadable,
            Some("encoding") => Self::Encoding,
            Some("damaged") => Self::Damaged,
            Some("cors") => Self::Cors,
            _ => status.map_or(Self::Network, Self::Status),
        }
    }

    pub fn sentence(self, max_bytes: usize) -> Sentence {
        match self {
            Self::OtherOrigin => sentence!("error.other-origin"),
            Self::TooLarge => sentence!("error.too-large", max_bytes / 1024),
            Self::Unreadable => sentence!("error.unreadable"),
            Self::Encoding => sentence!("error.encoding"),
            Self::Damaged => sentence!("error.zip"),
            Self::Cors => sentence!("error.fetch.cors"),
            Self::Network => sentence!("error.fetch"),
            Self::Status(status) => sentence!("error.fetch.status", status),
        }
    }

    /// Whether the failure may be temporary, so that a retry is worth offering.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::Cors | Self::Network | Self::Status(_))
    }
}
