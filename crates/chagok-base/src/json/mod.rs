//! Reads and writes JSON. Text is parsed into a `Value` by our own lenient reader, and serde's derives do the rest.

mod bytes;
mod reader;
mod typed;
mod value;
mod writer;

pub use bytes::Bytes;
pub use reader::parse;
pub use typed::read;
pub use value::{MAX_DEPTH, MAX_KEYS, Value};
pub use writer::{write, write_object};
