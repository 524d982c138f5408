//! Splits a line into words, numbers, marks and the names of pegs.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    pub is_peg: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_number(&self) -> bool {
        self.text.as_bytes()[0].is_ascii_digit()
    }

    /// Whether it may differ from one move to the next.
    pub fn is_slot(&self) -> bool {
        self.is_peg || self.is_number()
    }

    pub fn is_mark(&self) -> bool {
        !self.is_peg && !self.text.starts_with(char::is_alphanumeric)
    }
}

/// Without spaces, and without the marks at either end, which only indent or separate.
pub fn tokens<'a>(line: &'a str, pegs: &[String]) -> Vec<Token<'a>> {
    let (mut tokens, mut rest) = (Vec::with_capacity(16), line.trim_start());
    while !rest.is_empty() {
        let peg = peg_length(rest, pegs);
        let length = peg.or_else(|| look_alike(rest, pegs)).unwrap_or_else(|| word_length(rest));
        let (text, after) = rest.split_at(length);
        let token = Token { text, start: line.len() - rest.len(), is_peg: peg.is_some() };
        if !(tokens.is_empty() && token.is_mark()) {
            tokens.push(token);
        }
        rest = after.trim_start();
    }
    tokens.truncate(tokens.iter().rposition(|token| !token.is_mark()).map_or(0, |last| last + 1));
    tokens
}

/// The longest name that starts the text and ends with a word, or that is half of one such as `AC`.
fn peg_length(text: &str, pegs: &[String]) -> Option<usize> {
    let is_whole = |name: &str| {
        let after = &text[name.len()..];
        let word = &after[..word_length(after)];
        !name.chars().last().zip(after.chars().next()).is_some_and(joins)
            || (name.starts_with(char::is_alphabetic) && pegs.iter().any(|peg| peg == word))
    };
    let names = pegs.iter().filter(|name| {
        name.bytes().next() == text.bytes().next() && text.starts_with(*name) && is_whole(name)
    });
    names.map(String::len).max()
}

/// The length of a name such as `Peg 4` that starts the text, where the pegs differ only in that place.
fn look_alike(text: &str, pegs: &[String]) -> Option<usize> {
    let [one, other, ..] = pegs else { return None };
    let name = text
        .get(..one.len())
        .filter(|_| one.len() > 1 && one.len() == other.len() && word_length(one) < one.len())?;
    let fits = |((found, one), other): ((char, char), char)| {
        found == one
            || (one != other && found.is_numeric() == one.is_numeric() && found.is_alphanumeric())
    };
    let differences = one.chars().zip(other.chars()).filter(|(one, other)| one != other).count();
    (differences == 1 && name.chars().zip(one.chars()).zip(other.chars()).all(fits))
        .then_some(name.len())
}

fn word_length(text: &str) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    pairs.find(|&(before, (_, after))| !joins((before, after))).map_or(text.len(), |(_, it)| it.0)
}

/// Whether two characters are in one word. Words end as in `rodA`, `1to3` and `从A移到C`.
fn joins((before, after): (char, char)) -> bool {
    /// From here on come the scripts that put no spaces between words.
    const EAST_ASIAN: char = '\u{2E80}';
    let is_letter = |character: char| character.is_alphabetic() && character < EAST_ASIAN;
    (before.is_ascii_digit() && after.is_ascii_digit())
        || (is_letter(before)
            && is_letter(after)
            && !(before.is_lowercase() && after.is_uppercase()))
}

#[cfg(test)]
mod tests {
    use super::tokens;

    #[test]
    fn pegs_are_whole_words() {
        for (pegs, line, expected) in [
            ("A,B,C", "  | All of rodA -> C.\n", "All of rod [A] - > [C]"),
            ("A,B,C", "从A移到C", "从 [A] 移 到 [C]"),
            ("A,B,C", "AC CAB", "[A] [C] CAB"),
            ("1,2,3", "12: 1to3", "12 : [1] to [3]"),
            ("T,T 2,T 3", "T 2, T 21", "[T 2] , [T] 21"),
            ("1号柱,2号柱,3号柱", "1号盘1号柱4号柱", "1 号 盘 [1号柱] 4号柱"),
            ("a,b,c", "ação a b", "ação [a] [b]"),
        ] {
            let pegs: Vec<_> = pegs.split(',').map(String::from).collect();
            let shown = tokens(line, &pegs).into_iter().map(|token| {
                if token.is_peg { format!("[{}]", token.text) } else { token.text.to_owned() }
            });
            assert_eq!(shown.collect::<Vec<_>>().join(" "), expected);
        }
    }
}
