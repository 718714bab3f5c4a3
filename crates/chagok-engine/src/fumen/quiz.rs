//! Fumen quizzes: comments of the form `#Q=[hold](current)next;text`, which give a page its queue.

#[derive(Debug, PartialEq)]
pub struct Quiz {
    pub hold: Option<char>,
    /// The current block, followed by the next ones.
    pub queue: Vec<char>,
    pub text: String,
}

impl Quiz {
    pub fn parse(comment: &str) -> Option<Self> {
        let Written { hold, queue, text } = Written::find(comment)?;
        let mut quiz = Self { hold: block_names(hold).next(), queue: block_names(queue).collect(), text: text.into() };
        // With no current block, the held one is played.
        if queue.trim_start().starts_with("()") {
            quiz.queue.splice(..0, quiz.hold.take());
        }
        Some(quiz)
    }

    /// Returns the first character in a quiz's hold or queue that does not belong there, such as a pattern's `*`.
    pub fn stray_mark(comment: &str) -> Option<char> {
        let Written { hold, queue, .. } = Written::find(comment)?;
        let is_known = |mark: char| mark.is_whitespace() || "(),".contains(mark) || is_block_name(mark);
        hold.chars().chain(queue.chars()).find(|&mark| !is_known(mark))
    }

    pub fn comment(&self) -> String {
        let hold: String = self.hold.iter().collect();
        let current: String = self.queue.iter().take(1).collect();
        let next: String = self.queue.iter().skip(1).collect();
        let separator = if self.text.is_empty() { "" } else { ";" };
        format!("#Q=[{hold}]({current}){next}{separator}{}", self.text)
    }

    /// Returns the next page's comment, once this block is placed, through hold if need be.
    pub fn comment_after(mut self, placed: char) -> String {
        if self.queue.first() == Some(&placed) {
            self.take_current();
        } else if self.hold == Some(placed) {
            self.hold = self.take_current();
        } else if self.hold.is_none() && self.queue.get(1) == Some(&placed) {
            self.hold = self.take_current();
            self.take_current();
        }
        if self.queue.is_empty() {
            let Some(held) = self.hold.take() else { return self.text };
            self.queue.push(held);
        }
        self.comment()
    }

    fn take_current(&mut self) -> Option<char> {
        if self.queue.is_empty() { None } else { Some(self.queue.remove(0)) }
    }
}

/// The three parts of a quiz comment, unparsed.
struct Written<'a> {
    hold: &'a str,
    queue: &'a str,
    text: &'a str,
}

impl<'a> Written<'a> {
    /// Splits a quiz comment. Where quizzes are chained, skips those that are used up.
    fn find(mut comment: &'a str) -> Option<Self> {
        while let Some(next) = comment.strip_prefix("#Q=[]();").filter(|next| next.starts_with("#Q=")) {
            comment = next;
        }
        let quiz = comment.strip_prefix("#Q=")?;
        let (blocks, text) = quiz.split_once(';').unwrap_or((quiz, ""));
        let (hold, queue) = blocks.trim().strip_prefix('[')?.split_once(']')?;
        Some(Self { hold, queue, text })
    }
}

fn is_block_name(mark: char) -> bool {
    "IOTSZJL".contains(mark.to_ascii_uppercase())
}

fn block_names(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&mark| is_block_name(mark)).map(|letter| letter.to_ascii_uppercase())
}
