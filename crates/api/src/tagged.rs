//! Reads an enum from a JSON object in which one field names the variant.
//!
//! Serde's own `tag` first copies the whole object into a tree, which can be 50 times its size.
//! Here the fields stay text until the variant is known, so a wrong shape is refused at once.

use std::collections::BTreeMap;

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, EnumAccess, Error as _, VariantAccess, Visitor,
    value::{EnumAccessDeserializer, MapDeserializer},
};
use serde_json::{Error, value::RawValue};

pub struct Object<'de> {
    tag: &'static str,
    fields: BTreeMap<String, &'de RawValue>,
}

/// `derived` is the function that `#[serde(remote = "Self")]` gives the enum.
pub fn read<'de, D: Deserializer<'de>, T>(
    json: D,
    tag: &'static str,
    derived: fn(EnumAccessDeserializer<Object<'de>>) -> Result<T, Error>,
) -> Result<T, D::Error> {
    let object = Object { tag, fields: BTreeMap::deserialize(json)? };
    derived(EnumAccessDeserializer::new(object)).map_err(|cause| {
        // It would count from the start of the field, and so mislead.
        let place = format!(" at line {} column {}", cause.line(), cause.column());
        D::Error::custom(cause.to_string().trim_end_matches(&place))
    })
}

impl<'de> EnumAccess<'de> for Object<'de> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Result<(S::Value, Self), Error> {
        let name = self.fields.remove(self.tag).ok_or_else(|| Error::missing_field(self.tag))?;
        Ok((seed.deserialize(name)?, self))
    }
}

impl<'de> VariantAccess<'de> for Object<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(MapDeserializer::new(self.fields.into_iter()))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.struct_variant(&[], visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(MapDeserializer::new(self.fields.into_iter()))
    }
}
