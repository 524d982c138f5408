//! The numbers by which a program calls its disks. Any will do, if each disk keeps one of its own.

use std::rc::Rc;

use super::{Breach, Footprint};

/// For each disk, from the smallest, its number once it has been given one.
#[derive(Debug, Clone)]
pub struct Numbering(Rc<Vec<Option<u32>>>);

impl Numbering {
    pub fn open(disks: u32) -> Self {
        Self(vec![None; disks as usize].into())
    }

    /// From 1 for the smallest.
    pub fn usual(disks: u32) -> Self {
        Self(Rc::new((1..=disks).map(Some).collect()))
    }

    pub fn check(&mut self, disk: u32, claimed: u32) -> Result<(), Breach> {
        let index = disk as usize - 1;
        match self.0[index] {
            Some(number) if number == claimed => Ok(()),
            None if !self.0.contains(&Some(claimed)) => {
                Rc::make_mut(&mut self.0)[index] = Some(claimed);
                Ok(())
            }
            _ if self.is_usual() => Err(Breach::WrongDisk { claimed, disk }),
            _ => Err(Breach::Renumbered { claimed }),
        }
    }

    /// Whether both give the same numbers to the disks of a footprint.
    pub fn agrees_with(&self, other: &Self, footprint: Footprint) -> bool {
        let agree = |index: usize| self.0.get(index) == other.0.get(index);
        Rc::ptr_eq(&self.0, &other.0) || (0..footprint.largest() as usize).all(agree)
    }

    fn is_usual(&self) -> bool {
        (1..).zip(self.0.iter()).all(|(disk, number)| number.is_none_or(|number| number == disk))
    }
}
