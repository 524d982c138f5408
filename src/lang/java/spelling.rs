//! How Java writes a type and a value.

use crate::ir::{ContainerUse, Primitive, Spelling, Structs, Type};

/// Each primitive type, with the class of its boxes.
pub const PRIMITIVES: [(&str, Primitive, &str); 8] = [
    ("boolean", Primitive::Bool, "Boolean"),
    ("byte", Primitive::Byte, "Byte"),
    ("short", Primitive::Short, "Short"),
    ("char", Primitive::Char16, "Character"),
    ("int", Primitive::Int, "Integer"),
    ("long", Primitive::Long, "Long"),
    ("float", Primitive::Float, "Float"),
    ("double", Primitive::Double, "Double"),
];

pub fn primitive_named(name: &str) -> Option<Primitive> {
    PRIMITIVES.iter().find(|it| it.0 == name).map(|it| it.1)
}

/// A reference to an object points to a struct, and any other pointer is an array. A `String` is one of
/// `char`, and an `Object` points to `void`.
#[derive(Debug)]
pub struct JavaSpelling;

impl Spelling for JavaSpelling {
    fn null(&self) -> &'static str {
        "null"
    }

    fn shows_pointers(&self) -> bool {
        false
    }

    fn container_use(&self, function: &str) -> Option<ContainerUse> {
        Some(match function {
            "add" | "addFirst" | "addLast" | "append" | "offer" | "push" | "put" => {
                ContainerUse::Adds
            }
            "remove" | "removeFirst" | "removeLast" | "poll" | "pollLast" | "pop"
            | "deleteCharAt" | "setLength" => ContainerUse::Takes,
            "get" | "charAt" => ContainerUse::Reads,
            "set" | "setCharAt" => ContainerUse::Writes,
            _ => return None,
        })
    }

    fn type_name(&self, ty: &Type, structs: &Structs) -> String {
        match ty {
            Type::Void => "void".to_owned(),
            Type::Primitive(primitive) => {
                let known = PRIMITIVES.iter().find(|it| it.1 == *primitive);
                known.map_or_else(|| primitive.to_string(), |it| it.0.to_owned())
            }
            Type::Struct(id) => structs.name_of(*id).unwrap_or_default().to_owned(),
            Type::Pointer(target) | Type::Array(target, _) => match **target {
                Type::Void => "Object".to_owned(),
                Type::Primitive(Primitive::Char16) => "String".to_owned(),
                Type::Struct(_) => self.type_name(target, structs),
                _ => self.type_name(target, structs) + "[]",
            },
        }
    }
}
