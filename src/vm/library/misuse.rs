//! Calls that C leaves undefined, but that the library carries out with a warning.

use super::Call;
use super::format::{Conversion, number, unknown};
use crate::ir::Warning;
use crate::vm::{Checked, Pointer};

impl Call<'_> {
    /// Warns if `written` bytes at `target` lie over the `read` bytes of an argument.
    pub(super) fn check_overlap(
        &mut self,
        target: Pointer,
        written: usize,
        source: usize,
        read: usize,
    ) {
        let from = self.pointer(source);
        let reaches = |start: Pointer, size: usize, other: Pointer| {
            usize::try_from(other.offset() - start.offset()).is_ok_and(|gap| gap < size)
        };
        if from.block() == target.block()
            && (reaches(target, written, from) || reaches(from, read, target))
        {
            let text = |index: usize| {
                self.memory.program.source.slice(self.site.arguments[index].1).to_owned()
            };
            let function = self.site.routine.to_string();
            self.memory.warn(Warning::Overlap { function, target: text(0), source: text(source) });
        }
    }

    /// The same for every string that `sprintf` is given.
    pub(super) fn check_overlaps(&mut self, written: usize) {
        let target = self.pointer(0);
        for index in 1..self.arguments.len() {
            if self.site.arguments[index].0.is_string()
                && self.pointer(index).block() == target.block()
                && let Ok(text) = self.string(index)
            {
                self.check_overlap(target, written, index, text.len() + 1);
            }
        }
    }

    /// Prints what glibc does for a `%` that starts no conversion, as in `"100%\n"`, and gives the
    /// rest of the format.
    #[cold]
    pub(super) fn lone_percent<'a>(
        &mut self,
        format: &'a [u8],
        text: &mut Vec<u8>,
    ) -> Checked<&'a [u8]> {
        let rest = match Conversion::parse(format, b"-+ #0") {
            // These mean something to glibc that is not supported here.
            Ok(it) if b"nmbBCSqZ'".contains(&it.letter) || it.text.contains(&b'*') => {
                return Err(unknown(it.text).into());
            }
            Ok(Conversion { text: whole, flags, width, precision, letter, .. }) => {
                let overridden = |flag: &u8| {
                    matches!(flag, b' ' if flags.contains(&b'+'))
                        || matches!(flag, b'0' if flags.contains(&b'-'))
                };
                text.push(b'%');
                text.extend(
                    b"#+ -0".iter().filter(|flag| flags.contains(flag) && !overridden(flag)),
                );
                text.extend(width);
                if let Some(digits) = precision {
                    text.extend(format!(".{}", number(digits).unwrap_or(0)).bytes());
                }
                text.push(letter);
                &format[whole.len()..]
            }
            // At the very end, it prints nothing.
            Err(_) => &[],
        };
        self.memory.warn(Warning::LonePercent);
        Ok(rest)
    }
}
