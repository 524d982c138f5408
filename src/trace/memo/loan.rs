//! Lets a call be known by what is in the strings and the small objects that it is given.
//!
//! Their blocks are older than the call, so using them would keep it from being skipped. For
//! as long as it runs, they are therefore lent a new birth. That is sound because all that is in
//! them is part of the call's key, and because it is remembered only if it leaves them as they were.

use crate::ir::tree::FunctionId;
use crate::ir::{Container, Type, Word};
use crate::trace::contents::Contents;
use crate::vm::{Block, Machine, Pointer};

/// A larger block would take longer to look up than most calls take to run.
const LARGEST: usize = 256;

#[derive(Debug, Clone, Default)]
pub struct Loan(Vec<Lent>);

#[derive(Debug, Clone)]
struct Lent {
    block: Pointer,
    image: Box<[u8]>,
    birth: u64,
}

impl Loan {
    /// For the call that the machine is paused before. Takes out of its `arguments` the addresses
    /// that cannot matter, and adds to `texts` what stands in for them.
    pub fn of(
        function: FunctionId,
        arguments: &mut [Option<Word>],
        texts: &mut Vec<u8>,
        machine: &Machine,
    ) -> Self {
        let (program, mut loan) = (machine.program(), Self::default());
        for (position, parameter) in program.functions[function].parameters().iter().enumerate() {
            let address =
                arguments[position].filter(|_| parameter.ty.pointee().is_some()).map(Pointer);
            // Its address stays in the key, as the program may compare that.
            if let Some(address) =
                address.filter(|it| machine.memory().block(*it).is_some_and(Block::is_collected))
            {
                if let Some(object) = Lent::of(address, machine) {
                    note(texts, position, &object.image);
                    loan.0.push(object);
                }
                continue;
            }
            let is_text = |ty: &&Type| program.structs.container(ty) == Some(Container::Text);
            let Some((ty, word)) = parameter.ty.pointee().filter(is_text).zip(arguments[position])
            else {
                continue;
            };
            let Some(text) = Contents::of(machine, Pointer(word), ty) else { continue };
            let [Some(holder), Some(letters)] =
                [Pointer(word), text.first].map(|it| Lent::of(it, machine))
            else {
                continue;
            };
            // Where there is another way to it, such as a global's name, its address does matter.
            let is_inside =
                |it: &Word| [holder.block, letters.block].contains(&Pointer(*it).start());
            let is_apart = holder.block.block() > program.statics.len()
                && machine.memory().block(holder.block).map(|it| it.size() as u64)
                    == program.structs.size_of(ty)
                && machine.arguments(function).flatten().filter(is_inside).count() == 1;
            arguments[position].take_if(|_| is_apart);
            let after_address = &holder.image[if is_apart { size_of::<Word>() } else { 0 }..];
            for image in [after_address, &letters.image] {
                note(texts, position, image);
            }
            loan.0.extend([holder, letters]);
        }
        loan
    }

    /// Counts its blocks as used by the caller, whether the call is then run or skipped.
    pub fn touch(&self, machine: &Machine) {
        self.0.iter().for_each(|lent| machine.memory().touch(lent.block));
    }

    pub fn begin(&mut self, machine: &mut Machine) {
        for lent in &mut self.0 {
            lent.birth = machine.replace_birth(lent.block, None);
        }
    }

    /// Returns whether the call has left all as it was.
    pub fn end(&self, machine: &mut Machine) -> bool {
        let mut is_intact = true;
        // One block may have been lent twice.
        for lent in self.0.iter().rev() {
            let now = machine.memory().block(lent.block);
            is_intact &= now.is_some_and(|block| *block.image() == *lent.image);
            if now.is_some() {
                machine.replace_birth(lent.block, Some(lent.birth));
            }
        }
        is_intact
    }
}

fn note(texts: &mut Vec<u8>, position: usize, image: &[u8]) {
    texts.extend([position, image.len()].map(usize::to_le_bytes).as_flattened());
    texts.extend(image);
}

impl Lent {
    fn of(address: Pointer, machine: &Machine) -> Option<Self> {
        let block = machine.memory().block(address).filter(|block| block.size() <= LARGEST)?;
        Some(Self { block: address.start(), image: block.image().into(), birth: 0 })
    }
}
