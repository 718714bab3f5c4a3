//! Files in, by choosing or dropping; text out, by the clipboard or a download.

use super::dom::{self, closest, find, set_attribute, window};
use super::focus;
use super::page::{Page, spawn};
use crate::app::{Panel, files};
use js_sys::{Array, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, HtmlInputElement, Url};

pub fn listen(page: &Rc<Page>) {
    page.on(&page.root, "dragover", |_, event| event.prevent_default());
    page.on(&page.root, "drop", |page, event| {
        if open_first(page, &dom::get(event, "dataTransfer")) {
            event.prevent_default();
        }
    });
    page.on(&page.root, "change", |page, event| {
        if let Some(picker) = closest(event, "[type=file]") {
            open_first(page, &picker);
            // Or choosing the same file again, once mended, would be no change.
            picker.unchecked_ref::<HtmlInputElement>().set_value("");
        }
    });
}

pub fn pick_file(page: &Page) {
    if let Some(picker) = find(&page.root, "[type=file]") {
        picker.click();
    }
}

/// `holder` is anything with `files`. Returns whether it had one.
fn open_first(page: &Rc<Page>, holder: &JsValue) -> bool {
    let Ok(file) = dom::get(&dom::get(holder, "files"), "0").dyn_into::<File>() else { return false };
    let page = page.clone();
    spawn(Box::pin(async move {
        let bytes = if file.size() > files::MAX_BYTES as f64 {
            Err(sentence!("error.too-large", files::MAX_BYTES / 1024))
        } else {
            let buffer = dom::settled(Ok(file.array_buffer().into())).await;
            buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| sentence!("error.unreadable"))
        };
        page.update(|app| app.open_file(&file.name(), bytes));
    }));
    true
}

pub fn copy(page: &Rc<Page>) {
    let text = page.read(|app| JsValue::from(&app.shared.text));
    page.after(dom::call(&dom::get(&window().navigator(), "clipboard"), "writeText", &[&text]), |page, outcome| {
        match outcome {
            Some(_) => drop(page.update(|app| app.notify(sentence!("notice.copied")))),
            None => show_selected(page),
        }
    });
}

pub fn save(page: &Rc<Page>) {
    let (text, name) = page.read(|app| (JsValue::from(&app.shared.text), app.shared.file_name));
    // A sandbox, which has no origin, refuses a download without a word.
    let sandboxed = window().origin() == "null" && window().top().ok().flatten() != Some(window());
    if download(&text, name).is_none() || sandboxed {
        show_selected(page);
    }
}

fn download(text: &JsValue, name: &str) -> Option<()> {
    let (link, blob) = (dom::create("a")?, Blob::new_with_str_sequence(&Array::of1(text)).ok()?);
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    set_attribute(&link, "href", Some(&url));
    set_attribute(&link, "download", Some(name));
    link.click();
    Url::revoke_object_url(&url).ok()
}

fn show_selected(page: &Rc<Page>) {
    page.update(|app| {
        app.open(Panel::Share);
        app.notify(sentence!("notice.selected"));
    });
    focus::take(page);
}
