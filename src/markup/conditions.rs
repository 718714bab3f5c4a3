//! Evaluates the conditions in the markup, such as `data-if="paused !panel | over"`, against the view's flags.
//!
//! `|` separates alternatives. Within one, every flag must be set, and `!` negates a flag.

use crate::dom::{attribute, find_all, set_attribute};
use web_sys::HtmlElement;

/// How the condition in a `source` attribute sets a `target` attribute. A value of `None` removes the target.
struct Binding {
    source: &'static str,
    target: &'static str,
    when_true: Option<&'static str>,
    when_false: Option<&'static str>,
}

const BINDINGS: [Binding; 5] = [
    Binding { source: "data-if", target: "hidden", when_true: None, when_false: Some("") },
    Binding { source: "data-disabled", target: "disabled", when_true: Some(""), when_false: None },
    Binding { source: "data-inert", target: "inert", when_true: Some(""), when_false: None },
    Binding { source: "data-pressed", target: "aria-pressed", when_true: Some("true"), when_false: Some("false") },
    Binding { source: "data-expanded", target: "aria-expanded", when_true: Some("true"), when_false: Some("false") },
];

struct Condition {
    element: HtmlElement,
    binding: &'static Binding,
    text: String,
    /// The result last written to the element, if any.
    held: Option<bool>,
}

/// Every condition in the markup, collected once, so that a change of flags touches only the elements it affects.
pub struct Conditions(Vec<Condition>);

impl Conditions {
    pub fn read(root: &HtmlElement) -> Self {
        let mut conditions = Vec::new();
        for binding in &BINDINGS {
            for element in find_all(root, &format!("[{}]", binding.source)) {
                conditions.push(Condition { text: attribute(&element, binding.source), element, binding, held: None });
            }
        }
        Self(conditions)
    }

    pub fn follow(&mut self, flags: &[&str]) {
        for Condition { element, binding, text, held } in &mut self.0 {
            let holds = holds(text, flags);
            if *held != Some(holds) {
                *held = Some(holds);
                set_attribute(element, binding.target, if holds { binding.when_true } else { binding.when_false });
            }
        }
    }
}

fn holds(condition: &str, flags: &[&str]) -> bool {
    let word_holds = |word: &str| match word.strip_prefix('!') {
        Some(flag) => !flags.contains(&flag),
        None => flags.contains(&word),
    };
    condition.split('|').any(|alternative| alternative.split_ascii_whitespace().all(word_holds))
}
