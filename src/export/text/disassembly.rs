//! The bytecode beside the listing, with each return address marked.

use crate::bytecode::{Address, Instruction, Program, ReturnAddresses};
use crate::view::Words;
use crate::view::listing::listing;
use crate::view::text::{ADDRESS, Cell, FAINT, Grid, HEADING, clipped, styled, visible};

const WIDEST: usize = 44;

pub fn draw(program: &Program, words: &Words) -> String {
    let (lines, addresses) = (listing(&program.source), ReturnAddresses::of_own_calls(program));
    let mut sections = Vec::new();
    for (id, function) in program.functions.iter().enumerate().filter(|(_, it)| !it.is_library) {
        let mut grid = Grid::default();
        let mut last_line = None;
        for address in program.code_of(id).map(|it| it as Address) {
            let source = match program.code[address as usize] {
                Instruction::Line(line) if last_line.replace(line) != Some(line) => {
                    (line as usize).checked_sub(1).and_then(|index| lines.get(index))
                }
                _ => None,
            };
            let instruction = program.disassemble(address);
            let mark = addresses
                .get(address)
                .filter(|_| !program.is_after_library_call(address))
                .map(|to| words.say("return-address-mark", &[("line", &to.label)]));
            grid.line([
                Cell::new(source.map_or("", |line| &line.label)).right(),
                Cell::new(source.map_or(String::new(), |line| clipped(&line.text, WIDEST))),
                Cell::new(format!("{address:04}")).style(FAINT),
                Cell::new(instruction.mnemonic),
                Cell::new(clipped(&visible(&instruction.operand), WIDEST)),
                Cell::new(mark.unwrap_or_default()).style(ADDRESS),
            ]);
        }
        sections.push(format!(
            "{}\n{}",
            styled(&format!("{}:", function.name), HEADING),
            grid.draw("  ")
        ));
    }
    sections.join("\n")
}
