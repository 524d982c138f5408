//! How C writes a type and a value.

use crate::ir::{ContainerUse, Length, Spelling, StructKind, Structs, Type};

/// In the name of a function's type, where the `*` of a pointer to it goes: `int (…)(char)`.
pub const FUNCTION_NAME: &str = "(…)";

#[derive(Debug)]
pub struct CSpelling;

impl Spelling for CSpelling {
    fn null(&self) -> &'static str {
        "NULL"
    }

    fn shows_pointers(&self) -> bool {
        true
    }

    fn container_use(&self, function: &str) -> Option<ContainerUse> {
        Some(match function.rsplit("::").next()? {
            "push" | "push_back" | "push_front" | "insert" | "emplace" | "emplace_back" => {
                ContainerUse::Adds
            }
            "pop" | "pop_back" | "pop_front" | "erase" => ContainerUse::Takes,
            "at" | "operator[]" => ContainerUse::Reads,
            _ => return None,
        })
    }

    fn type_name(&self, mut ty: &Type, structs: &Structs) -> String {
        let mut around = String::new();
        let base = loop {
            ty = match ty {
                Type::Void => break "void".to_owned(),
                Type::Primitive(primitive) => break primitive.to_string(),
                Type::Struct(id) => {
                    let name = structs.name_of(*id).unwrap_or("{…}");
                    match structs.kind(*id) {
                        StructKind::Struct => break format!("struct {name}"),
                        StructKind::Union => break format!("union {name}"),
                        // Its name is its result and then its parameters, with a place between them.
                        StructKind::Function => {
                            return name.replace(FUNCTION_NAME, &format!("({around})"));
                        }
                        _ => break name.to_owned(),
                    }
                }
                Type::Pointer(pointee) => {
                    around.insert(0, '*');
                    pointee
                }
                Type::Array(element, length) => {
                    if around.starts_with('*') {
                        around.insert(0, '(');
                        around.push(')');
                    }
                    let length = if let Length::Fixed(length) = length {
                        length.to_string()
                    } else {
                        String::new()
                    };
                    around.extend(["[", &length, "]"]);
                    element
                }
            };
        };
        let gap = if around.starts_with(['*', '(']) { " " } else { "" };
        format!("{base}{gap}{around}")
    }
}
