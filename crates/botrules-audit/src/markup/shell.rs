//! Tells a page that is an empty shell, which only scripts fill.

use std::cell::Cell;
use std::rc::Rc;

use lol_html::{RewriteStrSettings, doc_text, element, rewrite_str};

/// A shell may have a heading or a slogan of up to so many letters beside the place that scripts fill.
const LETTER_LIMIT: usize = 150;
/// What a visitor does not read, or reads on every page.
const NO_CONTENT: &str = "head, title, script, style, noscript, template:not([shadowrootmode]), \
                          svg, nav, header, footer";
/// The usual places that scripts fill.
const MOUNTS: &str = "#app, #root, #__next, #__nuxt, #___gatsby, #svelte, #q-app, #main, #content, \
                      main, app-root, [ng-view], [ui-view], [data-reactroot]";
/// What is content without any text. The image of a spinner is not.
const PICTURES: &str = "img:not([src*=spin]):not([src*=load]):not([class*=spin]):not([class*=load]), video, canvas, iframe, form";

/// Whether `html`, which has scripts, has next to no content of its own.
pub(crate) fn is_empty(html: &str) -> bool {
    // Counts of the open elements of each kind, which their end tags count down.
    let [hidden, mounts] = [(); 2].map(|()| Rc::new(Cell::new(0_usize)));
    let [has_mount, has_picture, is_picture_mounted] = [false; 3].map(Cell::new);
    let (mut all, mut mounted) = (String::new(), String::new());
    let enter = |element: &mut lol_html::html_content::Element<'_, '_>, open: &Rc<Cell<usize>>| {
        if let Some(handlers) = element.end_tag_handlers() {
            let open = Rc::clone(open);
            open.set(open.get() + 1);
            handlers.push(Box::new(move |_| {
                open.set(open.get().saturating_sub(1));
                Ok(())
            }));
        }
        Ok(())
    };
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!(NO_CONTENT, |it| enter(it, &hidden)))
        .append_element_content_handler(element!(MOUNTS, |it| {
            has_mount.set(true);
            enter(it, &mounts)
        }))
        .append_element_content_handler(element!(PICTURES, |_| {
            has_picture.set(has_picture.get() || hidden.get() == 0);
            is_picture_mounted
                .set(is_picture_mounted.get() || hidden.get() == 0 && mounts.get() > 0);
            Ok(())
        }))
        .append_document_content_handler(doc_text!(|text| {
            if hidden.get() == 0 {
                let letters = || text.as_str().chars().filter(|c| c.is_alphanumeric());
                all.extend(letters());
                mounted.extend(letters().filter(|_| mounts.get() > 0));
            }
            Ok(())
        }));
    let is_read = rewrite_str(html, settings).is_ok();
    let is_placeholder = |text: &str| text.is_empty() || is_waiting_notice(text);
    is_read
        && match has_mount.get() {
            true => is_placeholder(&mounted) && all.chars().count() <= LETTER_LIMIT,
            false => is_placeholder(&all),
        }
        && (!has_picture.get()
            || is_waiting_notice(&all)
            || has_mount.get() && !is_picture_mounted.get())
}

/// Whether some `letters` only ask the visitor to wait, or say that loading has failed.
fn is_waiting_notice(letters: &str) -> bool {
    const WORDS: [&str; 14] = [
        "error",
        "failed",
        "couldnot",
        "wentwrong",
        "fehler",
        "loading",
        "pleasewait",
        "enablejavascript",
        "lädt",
        "geladen",
        "laden",
        "chargement",
        "cargando",
        "読み込み",
    ];
    letters.len() <= 60 && WORDS.iter().any(|word| letters.to_lowercase().contains(word))
}
