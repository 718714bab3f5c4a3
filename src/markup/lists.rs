//! Renders a list's rows as copies of its `<template data-list>`, placed after that template.

use crate::dom::{OrThrow, attribute, find, find_all, set_attribute};
use chagok_app::markup::names::List;
use chagok_app::markup::view::Row;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlTemplateElement};

/// Updates a list, reusing row elements so that a focused button keeps the focus. Does nothing if the list's panel has
/// not loaded yet.
pub fn show(root: &HtmlElement, list: List, rows: &[Row]) {
    for template in find_all(root, &format!("[data-list={}]", list.0)) {
        show_after(&template, rows);
    }
}

fn show_after(template: &HtmlElement, rows: &[Row]) {
    let pattern = template.unchecked_ref::<HtmlTemplateElement>().content().first_element_child();
    let (Some(parent), Some(pattern)) = (template.parent_element(), pattern) else { return };
    let mut spare = find_all(&parent, ":scope > [data-key]");
    let mut previous = template.clone();
    for row in rows {
        // A button is reused only for the same key, so that it never becomes another under the focus or a finger.
        let fits = |element: &HtmlElement| row.button.is_none() || attribute(element, "data-key") == row.key;
        let element = if let Some(index) = spare.iter().position(fits) {
            spare.remove(index)
        } else {
            let element: HtmlElement = pattern.clone_node_with_deep(true).or_throw().unchecked_into();
            parent.insert_before(&element, previous.next_sibling().as_ref()).or_throw();
            element
        };
        fill(&element, row);
        previous = element;
    }
    for surplus in spare {
        surplus.remove();
    }
}

fn fill(element: &HtmlElement, row: &Row) {
    set_attribute(element, "data-key", Some(&row.key));
    set_attribute(element, "aria-current", row.is_marked.then_some("true"));
    set_attribute(element, "disabled", row.is_disabled.then_some(""));
    set_attribute(element, "data-kind", Some(row.kind).filter(|kind| !kind.is_empty()));
    if let Some(radio) = find(element, "[type=radio]") {
        set_attribute(&radio, "value", Some(&row.key));
        set_attribute(&radio, "disabled", row.is_disabled.then_some(""));
    }
    let mut cells = find_all(element, "[data-cell]");
    if let Some(button) = row.button {
        set_attribute(element, "data-do", Some(button.command));
        set_attribute(element, "value", Some(button.value));
        set_attribute(element, "class", Some(button.class));
        cells.push(element.clone());
    } else if cells.is_empty() {
        // A row with no cells, such as an `<option>`, is its own cell.
        set_attribute(element, "value", Some(&row.key));
        cells.push(element.clone());
    }
    let mut texts = row.cells.iter().map(String::as_str);
    for cell in cells {
        // If `data-cell` names an attribute, that takes one text, and the cell's content takes the next.
        let target = attribute(&cell, "data-cell");
        if !target.is_empty() {
            set_attribute(&cell, &target, texts.next());
        }
        cell.set_text_content(texts.next());
    }
}
