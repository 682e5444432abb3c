//! Serde support: a type that prints and parses is that string, and rules are their name.

use core::fmt;

use ::serde::de::{self, Deserialize, Deserializer, Visitor};
use ::serde::{Serialize, Serializer};

use super::Written;
use crate::analysis::Level;
#[cfg(feature = "std")]
use crate::analysis::Record;
use crate::{Board, Move, Outcome, Position, Rules, Square};

macro_rules! serialize_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

serialize_as_text!(Board, Level, Move, Outcome, Position, Square, Written);
#[cfg(feature = "std")]
serialize_as_text!(Record);

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.name())
    }
}

/// A serde visitor for a string: what the string should hold, and the function that parses it.
struct Text<T, E>(&'static str, fn(&str) -> Result<T, E>);

impl<T, E: fmt::Display> Visitor<'_> for Text<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<Error: de::Error>(self, text: &str) -> Result<T, Error> {
        self.1(text).map_err(Error::custom)
    }
}

macro_rules! deserialize_from_text {
    ($($type:ident),*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                let expected = concat!(stringify!($type), " as a string");
                deserializer.deserialize_str(Text(expected, str::parse))
            }
        }
    )*};
}

deserialize_from_text!(Level, Move, Position, Rules, Square);
#[cfg(feature = "std")]
deserialize_from_text!(Record);

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Outcome, D::Error> {
        deserializer.deserialize_str(Text("an outcome as a string", |text| match text {
            "win" => Ok(Outcome::Win),
            "draw" => Ok(Outcome::Draw),
            "loss" => Ok(Outcome::Loss),
            _ => Err("expected \"win\", \"draw\" or \"loss\""),
        }))
    }
}
