//! Reads values out of the machine, without disturbing it.

use super::Value;
use super::contents::{Contents, iterated};
use crate::bytecode::{Function, Instruction, Variable};
use crate::ir::arithmetic::float;
use crate::ir::{Container, Field, Length, Primitive, Spelling, StructKind, Structs, Type, Word};
use crate::vm::{Block, Machine, Memory, Pointer};

/// A value is cut where it would have more numbers, elements, characters or levels than these.
const MOST_NUMBERS: usize = 32;
const MOST_ELEMENTS: usize = 12;
const MOST_CHARACTERS: usize = 60;
const MOST_NODES: usize = 8;
const MOST_HOPS: usize = 2;
const MOST_LEVELS: usize = 8;
/// A string takes the room of this many numbers.
const NUMBERS_PER_STRING: usize = 4;
/// Enough UTF-8 for one character more than is shown, which tells that the text is cut.
const MOST_TEXT_BYTES: usize = 4 * (MOST_CHARACTERS + 1);

impl Value {
    /// What the machine's top frame is about to return, given the `word` that its observer was told.
    pub fn returned(machine: &Machine, word: Option<Word>) -> Option<Self> {
        let (program, pc) = (machine.program(), machine.pc());
        let Some(word) = word else {
            return (program.code[pc as usize] == Instruction::Return).then_some(Self::Unset);
        };
        Some(Self::result_of(program.function_at(pc), word, machine))
    }

    /// A reference is what it refers to.
    pub fn result_of(function: &Function, word: Word, machine: &Machine) -> Self {
        let mut inspector = Inspector::new(machine, &[]);
        match &function.result {
            Type::Pointer(referent) if function.gives_reference => {
                inspector.object(Pointer(word), referent)
            }
            ty => inspector.word(word, ty),
        }
    }
}

/// Looks at one variable.
pub struct Inspector<'a> {
    machine: &'a Machine,
    memory: &'a Memory,
    structs: &'a Structs,
    spelling: &'static dyn Spelling,
    /// Those of the variable's frame, which hold the lengths of its variable-length arrays.
    slots: &'a [Option<Word>],
    /// How many have been shown so far.
    numbers: usize,
    /// How many pointers were followed, and how many objects entered, on the way to this one.
    hops: usize,
    levels: usize,
}

impl<'a> Inspector<'a> {
    pub fn new(machine: &'a Machine, slots: &'a [Option<Word>]) -> Self {
        Self {
            machine,
            memory: machine.memory(),
            structs: &machine.program().structs,
            spelling: machine.program().spelling,
            slots,
            numbers: 0,
            hops: 0,
            levels: 0,
        }
    }

    /// The value of a variable whose slot holds `word`. A reference is what it refers to.
    #[inline(always)]
    pub fn slot(&mut self, word: Word, variable: &Variable) -> Value {
        match &variable.ty {
            Type::Pointer(referent) if variable.is_reference => {
                self.object(Pointer(word), referent)
            }
            ty => self.word(word, ty),
        }
    }

    /// The value of a word, which for an array or a struct is its address.
    #[inline(always)]
    pub fn word(&mut self, word: Word, ty: &Type) -> Value {
        self.numbers += 1;
        match ty {
            Type::Primitive(Primitive::Bool) => Value::Bool(word != 0),
            Type::Primitive(Primitive::Char) => Value::Character(word as u8),
            Type::Primitive(Primitive::Char16) => wide_character(word as u16),
            Type::Primitive(Primitive::ULong) => Value::Unsigned(word as u64),
            Type::Primitive(Primitive::Float) => Value::Float(float(word) as f32),
            Type::Primitive(Primitive::Double | Primitive::LongDouble) => {
                Value::Double(float(word))
            }
            Type::Primitive(_) => Value::Integer(word),
            Type::Pointer(_) if word == 0 => Value::Null(self.spelling.null()),
            Type::Pointer(pointee) if !self.spelling.shows_pointers() => {
                self.referent(Pointer(word), pointee)
            }
            Type::Pointer(pointee) => self.pointer(Pointer(word), pointee),
            _ => self.object(Pointer(word), ty),
        }
    }

    /// The value that is stored at an address.
    pub fn object(&mut self, address: Pointer, ty: &Type) -> Value {
        let Some((block, offset)) = self.locate(address) else { return Value::Nowhere };
        if self.levels >= MOST_LEVELS {
            return Value::More;
        }
        self.levels += 1;
        let value = match (ty, ty.scalar()) {
            (_, Some(scalar)) => {
                block.get(offset, scalar).map_or(Value::Unset, |word| self.word(word, ty))
            }
            (Type::Array(element, _), _) => {
                self.elements(address, element, self.size_of(ty).unwrap_or(usize::MAX))
            }
            (Type::Struct(id), _) => self.record(address, *id),
            _ => Value::More,
        };
        self.levels -= 1;
        value
    }

    /// A struct of the program's own is its members. The insides of the library's are never shown.
    fn record(&mut self, address: Pointer, id: usize) -> Value {
        let (fields, ty) = (self.structs.fields(id), Type::Struct(id));
        match (self.structs.kind(id), fields.first()) {
            (StructKind::Container(_), _) => Contents::of(self.machine, address, &ty)
                .map_or(Value::Unset, |it| self.contents(&it)),
            (StructKind::Iterator, _) => match iterated(self.machine, address, &ty) {
                Some((Pointer::NULL, _)) => Value::Name("end".into()),
                Some((element, _)) if self.locate(element).is_none() => Value::Nowhere,
                Some((element, ty)) => Value::Pointer(self.object(element, ty).into()),
                None => Value::Unset,
            },
            (StructKind::Wrapper, Some(first)) => match self.object(address, &first.ty) {
                // The constant of an `enum`, or a large number, only keeps its name as a string.
                Value::String(name) if first.ty.pointee().is_some() => Value::Name(name.into()),
                value => value,
            },
            (StructKind::Link, Some(first)) => self.object(address, &first.ty),
            (StructKind::Wrapper | StructKind::Opaque, _) => {
                Value::Name(self.structs.name_of(id).unwrap_or_default().into())
            }
            (StructKind::Function, _) => {
                let name = self.memory.block(address).and_then(|it| string(it, 0, it.size()));
                name.map_or(Value::Nowhere, |name| Value::Name(name.into()))
            }
            (StructKind::Union, _) => {
                let active = self.memory.active_member(address, id).unwrap_or(0);
                self.fields(address, fields.get(active).into_iter())
            }
            _ => self.fields(address, fields.iter()),
        }
    }

    /// A stack that is too long loses its bottom, and any other container its end.
    fn contents(&mut self, contents: &Contents) -> Value {
        if let Some(text) = contents.text() {
            self.numbers += NUMBERS_PER_STRING;
            let units = text.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
            let is_wide = *contents.element == Type::CHAR16;
            return Value::String(if is_wide { shortened_units(units) } else { shortened(text) });
        }
        let (count, is_stack) = (contents.count, contents.kind == Container::Stack);
        let start = if is_stack { count.saturating_sub(MOST_ELEMENTS) } else { 0 };
        let (mut addresses, mut shown) =
            (contents.addresses(start..start + MOST_ELEMENTS), Vec::new());
        if is_stack {
            addresses.reverse();
        }
        for address in addresses {
            if self.numbers < MOST_NUMBERS {
                shown.push(self.object(address, contents.element));
            }
        }
        self.numbers += usize::from(count == 0);
        shown.extend((shown.len() < count).then_some(Value::More));
        if is_stack {
            shown.reverse();
        }
        if contents.kind == Container::Map {
            Value::Map(shown.into_iter().map(entry).collect())
        } else {
            Value::Array(shown)
        }
    }

    fn locate(&self, address: Pointer) -> Option<(&'a Block, usize)> {
        let (block, offset) =
            (self.memory.block(address)?, usize::try_from(address.offset()).ok()?);
        (offset <= block.size()).then_some((block, offset))
    }

    fn size_of(&self, ty: &Type) -> Option<usize> {
        match ty {
            Type::Array(element, Length::Variable(slot)) => self
                .size_of(element)?
                .checked_mul(usize::try_from((*self.slots.get(*slot)?)?).ok()?),
            Type::Array(element, Length::Fixed(length)) => {
                self.size_of(element)?.checked_mul(*length as usize)
            }
            _ => self.structs.size_of(ty).map(|size| size as usize),
        }
    }

    fn fields<'f>(&mut self, address: Pointer, fields: impl Iterator<Item = &'f Field>) -> Value {
        let mut shown = Vec::new();
        for field in fields {
            if shown.len() >= MOST_ELEMENTS || self.numbers > 2 * MOST_NUMBERS {
                shown.push((field.name.clone(), Value::More));
                break;
            }
            self.numbers += 1;
            match self.object(address.plus(field.offset as usize), &field.ty) {
                Value::Struct(members) if field.name.is_empty() => shown.extend(members),
                value => shown.push((field.name.clone(), value)),
            }
            self.numbers -= 1;
        }
        Value::Struct(shown)
    }

    /// The elements in at most `size` bytes. A run of unset ones at the end is shown as one `?`.
    fn elements(&mut self, address: Pointer, element: &Type, size: usize) -> Value {
        let Some((block, start)) = self.locate(address) else { return Value::Nowhere };
        let size = size.min(block.size() - start);
        if let Some(text) = string(block, start, size).filter(|_| *element == Type::CHAR) {
            self.numbers += NUMBERS_PER_STRING;
            return Value::String(text);
        }
        if self.memory.is_wide_text(block) {
            return self.referent(address, element);
        }
        // The rows of a variable-length array may not have been measured yet; then it is shown flat.
        let element = if self.size_of(element).is_some() { element } else { element.innermost() };
        let stride = self.size_of(element).unwrap_or(1).max(1);
        let (count, mut shown) = (size / stride, Vec::new());
        while shown.len() < count.min(MOST_ELEMENTS) && self.numbers < MOST_NUMBERS {
            let value = self.object(address.plus(shown.len() * stride), element);
            shown.push(if is_blank(&value) { Value::Unset } else { value });
        }
        let used =
            shown.iter().rposition(|value| *value != Value::Unset).map_or(0, |last| last + 1);
        // A container's spare room is no part of it.
        if block.is_owned() && used < shown.len() {
            shown.truncate(used);
        } else if count > shown.len() || count > used + 4 {
            shown.truncate(used + 1);
            shown.push(Value::More);
        }
        Value::Array(shown)
    }

    /// Where a pointer is only the way to an object, it is shown as that object.
    fn referent(&mut self, pointer: Pointer, declared: &Type) -> Value {
        let Some((block, _)) = self
            .locate(pointer)
            .filter(|_| self.structs.kind_of(declared) != Some(StructKind::Opaque))
        else {
            return Value::Name(self.spelling.type_name(declared, self.structs).into());
        };
        if block.is_read_only() {
            self.numbers += NUMBERS_PER_STRING;
            return Value::String(shortened_units(block.units()));
        }
        let ty = self.memory.type_of(block);
        // Only the program's own objects can lead on and on.
        let hop = usize::from(self.structs.kind_of(&ty) == Some(StructKind::Class));
        if self.hops + hop > MOST_HOPS {
            return Value::More;
        }
        self.hops += hop;
        let value = match self.link(&ty) {
            Some((id, link)) => self.list(pointer, id, link),
            None => self.object(pointer, &ty),
        };
        self.hops -= hop;
        value
    }

    fn pointer(&mut self, pointer: Pointer, target: &Type) -> Value {
        let Some((block, offset)) = self.locate(pointer) else { return Value::Nowhere };
        if matches!(self.structs.kind_of(target), Some(StructKind::Function | StructKind::Opaque)) {
            return self.object(pointer, target);
        }
        if self.hops >= MOST_HOPS {
            return Value::More;
        }
        let whole = match self.memory.type_of(block) {
            only if block.is_owned() && only == *target => {
                Type::Array(only.into(), Length::Unknown)
            }
            whole => whole,
        };
        let target = if *target == Type::Void { whole.innermost() } else { target };
        let is_link = |field: &Field| field.ty.innermost().pointee() == Some(target);
        let is_node =
            target.struct_id().is_some_and(|id| self.structs.fields(id).iter().any(is_link));
        let rest = self.rest_of_array(&whole, offset, target.innermost()).filter(|_| !is_node);
        self.hops += 1;
        let value = match (rest, self.link(target)) {
            (Some(size), None) => self.elements(pointer, target, size),
            _ if offset == block.size() => Value::Nowhere,
            (_, Some((id, link))) => self.list(pointer, id, link),
            (None, None) => Value::Pointer(self.object(pointer, target).into()),
        };
        self.hops -= 1;
        value
    }

    /// If `offset` is in an array of `element`, the bytes from there to the end of that array.
    fn rest_of_array(&self, whole: &Type, offset: usize, element: &Type) -> Option<usize> {
        let size = |ty| self.structs.size_of(ty).map(|size| size as usize);
        match whole {
            // A string stops at its row; a number may walk on through a whole table.
            Type::Array(inner, _)
                if inner.innermost() == element
                    && !(element.is_character() && **inner != *element) =>
            {
                Some(size(whole).map_or(usize::MAX, |size| size.saturating_sub(offset)))
            }
            Type::Array(inner, _) => self.rest_of_array(
                inner,
                offset.checked_rem(size(inner).unwrap_or(usize::MAX))?,
                element,
            ),
            Type::Struct(id) if whole != element => {
                let field = self
                    .structs
                    .fields(*id)
                    .iter()
                    .rfind(|field| field.offset as usize <= offset)?;
                self.rest_of_array(&field.ty, offset - field.offset as usize, element)
            }
            _ => None,
        }
    }

    /// For a struct with just one pointer to its own kind: its number, and that field's offset.
    fn link(&self, node: &Type) -> Option<(usize, u64)> {
        let Type::Struct(id) = node else { return None };
        let mut links =
            self.structs.fields(*id).iter().filter(|field| field.ty.pointee() == Some(node));
        links.next().filter(|_| links.next().is_none()).map(|link| (*id, link.offset))
    }

    fn list(&mut self, mut node: Pointer, id: usize, link: u64) -> Value {
        let mut shown = Vec::new();
        let end = loop {
            let Some((block, offset)) = self.locate(node) else {
                break if node.is_null() {
                    Value::Null(self.spelling.null())
                } else {
                    Value::Nowhere
                };
            };
            if shown.len() >= MOST_NODES || self.numbers >= MOST_NUMBERS {
                break Value::More;
            }
            let data = self.structs.fields(id).iter().filter(|field| field.offset != link);
            shown.push(match self.fields(node, data) {
                Value::Struct(mut only) if only.len() == 1 => only.remove(0).1,
                several => several,
            });
            match block.get(offset + link as usize, Primitive::Long) {
                Some(next) => node = Pointer(next),
                None => break Value::Unset,
            }
        };
        shown.push(end);
        Value::List(shown)
    }
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Array(elements) => !elements.is_empty() && elements.iter().all(is_blank),
        Value::Struct(fields) => {
            !fields.is_empty() && fields.iter().all(|(_, value)| is_blank(value))
        }
        other => matches!(other, Value::Unset | Value::More),
    }
}

/// The text in a `char` array, if it is set up to a closing zero or further than is shown.
fn string(block: &Block, start: usize, size: usize) -> Option<String> {
    let most = size.min(MOST_TEXT_BYTES);
    let bytes = &block.bytes()[start..start + most];
    let length = bytes.iter().position(|&byte| byte == 0).or((most < size).then_some(most))?;
    block.is_set(start..start + most.min(length + 1)).then(|| shortened(&bytes[..length]))
}

fn shortened(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_TEXT_BYTES)]);
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into_owned(),
    }
}

fn shortened_units(units: impl Iterator<Item = u16>) -> String {
    let start: Vec<_> = units.take(2 * MOST_CHARACTERS + 2).collect();
    shortened(String::from_utf16_lossy(&start).as_bytes())
}

/// One that is not ASCII stands bare, as a letter does.
fn wide_character(unit: u16) -> Value {
    match char::from_u32(unit.into()) {
        _ if unit < 0x80 => Value::Character(unit as u8),
        Some(letter) if letter.is_alphanumeric() => Value::Name(letter.to_string().into()),
        Some(other) => Value::Name(format!("{other:?}").into()),
        None => Value::Name(format!("'\\u{unit:04x}'").into()),
    }
}

/// The key and the value in an element of a map.
fn entry(element: Value) -> (Value, Value) {
    let members = if let Value::Struct(members) = element { members } else { Vec::new() };
    let mut values = members.into_iter().map(|(_, value)| value);
    (values.next().unwrap_or(Value::More), values.next().unwrap_or(Value::More))
}
