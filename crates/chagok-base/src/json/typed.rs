//! Turns a `Value` into a struct, list, map or plain value through `Deserialize`.
//! Derived enums and newtypes are not supported. An enum's field is read through `named::by_name`.

use super::value::Value;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use std::fmt;

/// Deserializes a value, or returns `None` if it has the wrong shape. A `null` field counts as absent.
pub fn read<T: DeserializeOwned>(value: Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// A deserialization error. It has no message, since the caller reports the damage in the player's language.
#[derive(Debug)]
pub struct WrongShape;

impl fmt::Display for WrongShape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("wrong shape")
    }
}

impl std::error::Error for WrongShape {}

impl serde::de::Error for WrongShape {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    // Serde's defaults for these two methods would link in float formatting.
    fn invalid_type(_: serde::de::Unexpected, _: &dyn serde::de::Expected) -> Self {
        Self
    }

    fn invalid_value(_: serde::de::Unexpected, _: &dyn serde::de::Expected) -> Self {
        Self
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = WrongShape;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        match self {
            Self::Null | Self::Other(_) => visitor.visit_unit(),
            Self::Bool(flag) => visitor.visit_bool(flag),
            Self::Int(number) => visitor.visit_i64(number),
            Self::Text(text) => visitor.visit_string(text),
            Self::Bytes(bytes) => visitor.visit_byte_buf(bytes),
            Self::List(items) => visitor.visit_seq(SeqDeserializer::new(items.into_iter())),
            Self::Map(entries) => visit_entries(entries, visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        if self.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// Accepts only a map. Serde would also accept a list of the fields, which none of our formats uses.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        _fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        let Self::Map(entries) = self else { return Err(WrongShape) };
        visit_entries(entries, visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct seq
        tuple tuple_struct map enum identifier
    }
}

fn visit_entries<'de, V: Visitor<'de>>(mut entries: Vec<(String, Value)>, visitor: V) -> Result<V::Value, WrongShape> {
    entries.retain(|(_, value)| !value.is_null());
    visitor.visit_map(MapDeserializer::new(entries.into_iter()))
}

impl IntoDeserializer<'_, WrongShape> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
