//! A comment of the form `#Q=[hold](current)next;text`, which gives a page its queue.

#[derive(Debug, PartialEq)]
pub struct Quiz {
    pub hold: Option<char>,
    /// The current block, then those to come.
    pub queue: Vec<char>,
    pub text: String,
}

impl Quiz {
    pub fn parse(comment: &str) -> Option<Self> {
        let quiz = comment.strip_prefix("#Q=")?;
        let (blocks, text) = quiz.split_once(';').unwrap_or((quiz, ""));
        let (hold, queue) = blocks.trim().strip_prefix('[')?.split_once(']')?;
        let letters = |text: &str| -> Vec<char> {
            text.chars()
                .map(|letter| letter.to_ascii_uppercase())
                .filter(|&letter| "IOTSZJL".contains(letter))
                .collect()
        };
        Some(Self { hold: letters(hold).first().copied(), queue: letters(queue), text: text.into() })
    }

    pub fn comment(&self) -> String {
        let (hold, current): (String, String) = (self.hold.iter().collect(), self.queue.iter().take(1).collect());
        let next: String = self.queue.iter().skip(1).collect();
        format!("#Q=[{hold}]({current}){next}{}{}", if self.text.is_empty() { "" } else { ";" }, self.text)
    }

    /// The next page's comment, once this block is placed, through hold if need be.
    pub fn comment_after(mut self, placed: char) -> String {
        let current = self.queue.first().copied();
        let used = if current == Some(placed) {
            1
        } else if self.hold == Some(placed) {
            self.hold = current;
            self.queue.len().min(1)
        } else if self.hold.is_none() && self.queue.get(1) == Some(&placed) {
            self.hold = current;
            2
        } else {
            0
        };
        self.queue = self.queue.split_off(used);
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() { self.text } else { self.comment() }
    }
}
