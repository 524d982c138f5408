//! Types, and their sizes as gcc lays them out on x86-64.

use std::collections::HashMap;
use std::rc::Rc;

use strum::Display;

use super::tree::LocalId;

/// Sizes stop growing here, far past any memory limit, so that sums of them cannot overflow.
const HUGE: u64 = 1 << 62;

/// The types of numbers, in order of rank. The machine calls them as C does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Primitive {
    Bool,
    Char,
    #[strum(to_string = "unsigned char")]
    UChar,
    /// A small number that is no character.
    Byte,
    Short,
    #[strum(to_string = "unsigned short")]
    UShort,
    /// A unit of UTF-16.
    #[strum(to_string = "char")]
    Char16,
    Int,
    #[strum(to_string = "unsigned")]
    UInt,
    Long,
    #[strum(to_string = "long long")]
    LongLong,
    /// `unsigned long long` too: on x86-64 the two behave alike.
    #[strum(to_string = "unsigned long")]
    ULong,
    Float,
    Double,
    /// It takes the room that gcc gives it, but is only as precise as a `double`.
    #[strum(to_string = "long double")]
    LongDouble,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    Void,
    Primitive(Primitive),
    Pointer(Rc<Type>),
    Array(Rc<Type>, Length),
    Struct(usize),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Length {
    Fixed(u64),
    /// Known only at run time, and then kept in a local.
    Variable(LocalId),
    Unknown,
}

impl Type {
    pub const BOOL: Self = Self::Primitive(Primitive::Bool);
    pub const CHAR: Self = Self::Primitive(Primitive::Char);
    pub const CHAR16: Self = Self::Primitive(Primitive::Char16);
    pub const INT: Self = Self::Primitive(Primitive::Int);
    pub const LONG: Self = Self::Primitive(Primitive::Long);
    pub const SIZE: Self = Self::Primitive(Primitive::ULong);
    pub const DOUBLE: Self = Self::Primitive(Primitive::Double);

    pub fn pointer(&self) -> Self {
        Self::Pointer(Rc::new(self.clone()))
    }

    pub fn primitive(&self) -> Option<Primitive> {
        match self {
            Self::Primitive(primitive) => Some(*primitive),
            _ => None,
        }
    }

    pub fn pointee(&self) -> Option<&Self> {
        match self {
            Self::Pointer(pointee) => Some(pointee),
            _ => None,
        }
    }

    pub fn struct_id(&self) -> Option<usize> {
        match self {
            Self::Struct(id) => Some(*id),
            _ => None,
        }
    }

    /// How a number or a pointer is held in a word. Arrays and structs do not fit in one.
    pub fn scalar(&self) -> Option<Primitive> {
        self.primitive().or(self.pointee().map(|_| Primitive::Long))
    }

    pub fn is_integer(&self) -> bool {
        self.primitive().is_some_and(|primitive| !primitive.is_float())
    }

    pub fn is_character(&self) -> bool {
        matches!(self, Self::Primitive(Primitive::Char | Primitive::UChar | Primitive::Char16))
    }

    pub fn is_string(&self) -> bool {
        self.pointee().is_some_and(Self::is_character)
    }

    /// The element of an array of any number of dimensions; any other type itself.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Array(element, _) => element.innermost(),
            other => other,
        }
    }

    pub fn depth(&self) -> usize {
        match self {
            Self::Pointer(inner) | Self::Array(inner, _) => 1 + inner.depth(),
            _ => 0,
        }
    }

    /// Whether one can be read as the other: any two pointers, or integers that differ only in sign.
    pub fn is_held_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pointer(_), Self::Pointer(_)) => true,
            (Self::Primitive(a), Self::Primitive(b)) if !a.is_float() && !b.is_float() => {
                a.size() == b.size()
            }
            _ => self == other,
        }
    }

    /// Equality, but for array lengths that are not known until the program runs.
    pub fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Array(_, Length::Fixed(a)), Self::Array(_, Length::Fixed(b))) if a != b => false,
            (Self::Pointer(a), Self::Pointer(b)) | (Self::Array(a, _), Self::Array(b, _)) => {
                a.matches(b)
            }
            _ => self == other,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Field {
    pub name: Rc<str>,
    pub ty: Type,
    pub offset: u64,
    /// Whether it points to a block that lives only as long as it does; see `vm/owned.rs`.
    pub is_owner: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum StructKind {
    #[default]
    Struct,
    /// The same, but its name is all that it is called.
    Class,
    Union,
    /// It has no fields. A pointer to one points to the name of a function.
    Function,
    /// Its first two fields own its elements and count them, or its first is a struct of that form.
    /// The elements are an array, or else a chain of links, and then the third is the last link.
    Container(Container),
    /// Its fields are an element, the next link, which it owns, and the one before.
    Link,
    /// A link and its chain, or a container and an index, or else the iterator that it reverses.
    Iterator,
    /// A class of the library that is shown as its first field.
    Wrapper,
    /// One that is shown by its name, as a stream is.
    Opaque,
}

impl StructKind {
    /// Whether its fields are the program's to see, and not the insides of the library.
    pub fn shows_members(self) -> bool {
        matches!(self, Self::Struct | Self::Class | Self::Union)
    }
}

/// What a container of the library is to its user.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Container {
    Text,
    Sequence,
    Stack,
    Queue,
    Heap,
    Set,
    /// Each element is a struct of a key and a value.
    Map,
}

/// A program's structs. Types refer to them by number, as a struct may point to its own kind.
#[derive(Debug, Clone, Default)]
pub struct Structs(Vec<Struct>);

#[derive(Debug, Clone, Default)]
struct Struct {
    name: Option<Rc<str>>,
    kind: StructKind,
    /// Whether it has an owner among its fields, at any depth.
    owns_blocks: bool,
    fields: Vec<Field>,
    positions: HashMap<Rc<str>, usize>,
    /// `None` until the fields are known.
    size: Option<u64>,
    alignment: u64,
}

impl Structs {
    pub fn declare(&mut self, kind: StructKind) -> usize {
        self.0.push(Struct { kind, ..Struct::default() });
        self.0.len() - 1
    }

    /// Gives a struct its tag or, if it has none, the name of its first `typedef`.
    pub fn name(&mut self, id: usize, name: &Rc<str>) {
        self.0[id].name.get_or_insert_with(|| name.clone());
    }

    /// Lays out the fields, whatever offsets they come with.
    pub fn define(&mut self, id: usize, members: Vec<Field>) {
        let (mut end, mut alignment) = (0_u64, 1);
        for field in members {
            let start = if self.kind(id) == StructKind::Union { 0 } else { end };
            let offset = start.next_multiple_of(self.alignment(&field.ty));
            end = end.max(HUGE.min(offset + self.size_of(&field.ty).unwrap_or(0)));
            alignment = alignment.max(self.alignment(&field.ty));
            self.0[id].owns_blocks |= field.is_owner || self.owns_blocks(&field.ty);
            let Struct { fields, positions, .. } = &mut self.0[id];
            positions.insert(field.name.clone(), fields.len());
            fields.push(Field { offset, ..field });
        }
        self.0[id].size = Some(end.max(1).next_multiple_of(alignment));
        self.0[id].alignment = alignment;
    }

    pub fn name_of(&self, id: usize) -> Option<&str> {
        self.0[id].name.as_deref()
    }

    pub fn kind(&self, id: usize) -> StructKind {
        self.0[id].kind
    }

    pub fn kind_of(&self, ty: &Type) -> Option<StructKind> {
        ty.struct_id().map(|id| self.kind(id))
    }

    pub fn container(&self, ty: &Type) -> Option<Container> {
        if let Some(StructKind::Container(container)) = self.kind_of(ty) {
            Some(container)
        } else {
            None
        }
    }

    pub fn owns_blocks(&self, ty: &Type) -> bool {
        ty.innermost().struct_id().is_some_and(|id| self.0[id].owns_blocks)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn fields(&self, id: usize) -> &[Field] {
        &self.0[id].fields
    }

    /// A field without a name goes by that of its first member.
    pub fn name_of_field(&self, id: usize, position: usize) -> &str {
        let field = &self.fields(id)[position];
        match field
            .ty
            .struct_id()
            .filter(|&inner| field.name.is_empty() && !self.fields(inner).is_empty())
        {
            Some(inner) => self.name_of_field(inner, 0),
            None => &field.name,
        }
    }

    pub fn position(&self, id: usize, name: &str) -> Option<usize> {
        self.0[id].positions.get(name).copied()
    }

    /// The size in bytes, where it is known before the program runs.
    pub fn size_of(&self, ty: &Type) -> Option<u64> {
        match ty {
            Type::Struct(id) => self.0[*id].size,
            Type::Array(element, Length::Fixed(length)) => {
                Some(HUGE.min(self.size_of(element)?.saturating_mul(*length)))
            }
            Type::Primitive(Primitive::LongDouble) => Some(16),
            _ => ty.scalar().map(|scalar| scalar.size() as u64),
        }
    }

    fn alignment(&self, ty: &Type) -> u64 {
        match ty.innermost() {
            Type::Struct(id) => self.0[*id].alignment.max(1),
            other => self.size_of(other).unwrap_or(1),
        }
    }
}
