//! Tells a page that is an empty shell, which only scripts fill.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use lol_html::html_content::Element;
use lol_html::{RewriteStrSettings, doc_text, element, rewrite_str};

/// A shell may have a heading or a slogan of up to so many letters beside the place that scripts fill.
const LETTER_LIMIT: usize = 150;
/// A text that only says to wait, or that loading has failed, has at most so many.
const NOTICE_LIMIT: usize = 100;
/// What a visitor does not read, or reads on every page.
const NO_CONTENT: &str = "head, title, script, style, noscript, template:not([shadowrootmode]), svg, nav, \
                          header, footer, dialog, [role=dialog], a[href^='#']:not([href*='/']), button";
/// The usual places that scripts fill: those of frameworks, and those of any page.
const APPS: &str = "#app, #root, #__next, #__nuxt, #___gatsby, #svelte, #q-app, app-root, [ng-view], \
                    [ui-view], [data-reactroot]";
const MAINS: &str = "#main, #content, main";
/// What is content without any text.
const PICTURES: &str = "img, video, canvas, iframe, form";

/// The content of some part of a page.
#[derive(Default)]
struct Part {
    /// Whether the page has such a part, and how many of its elements are open.
    exists: Cell<bool>,
    open: Rc<Cell<usize>>,
    text: RefCell<String>,
    has_picture: Cell<bool>,
}

impl Part {
    fn enter(&self, element: &mut Element<'_, '_>) -> lol_html::HandlerResult {
        self.exists.set(true);
        if let Some(handlers) = element.end_tag_handlers() {
            let open = Rc::clone(&self.open);
            open.set(open.get() + 1);
            handlers.push(Box::new(move |_| {
                open.set(open.get().saturating_sub(1));
                Ok(())
            }));
        }
        Ok(())
    }

    fn is_open(&self) -> bool {
        self.open.get() > 0
    }

    fn letters(&self) -> usize {
        self.text.borrow().chars().filter(|c| c.is_alphanumeric()).count()
    }

    /// Whether its text only asks the visitor to wait, or says that loading has failed.
    fn is_notice(&self) -> bool {
        const WORDS: &str = "loading wait javascript error failed wrong sorry unavailable lädt geladen \
                             fehler chargement cargando 読み込み中";
        let text = self.text.borrow().to_lowercase();
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        self.letters() <= NOTICE_LIMIT
            && (words.any(|word| WORDS.split(' ').any(|it| it == word))
                || text.contains("could not"))
    }

    fn is_empty(&self) -> bool {
        self.is_notice() || self.letters() == 0 && !self.has_picture.get()
    }
}

/// How much a page shows.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "render"), expect(dead_code, reason = "only a rendering compares two"))]
pub(crate) struct Content {
    /// The letters outside menus, headers and footers.
    pub letters: usize,
    /// Whether that is next to nothing.
    pub is_empty: bool,
    /// Whether all that it shows is such as "Loading" or "Error".
    pub is_notice: bool,
}

pub(crate) fn measure(html: &str) -> Content {
    let [hidden, heading, page, main, app] = [(); 5].map(|()| Part::default());
    page.open.set(1);
    // An app's shell often has the site's name as a heading.
    let parts = || {
        let parts = [&page, &main].into_iter().chain((!heading.is_open()).then_some(&app));
        parts.filter(|part| part.is_open() && !hidden.is_open())
    };
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!(NO_CONTENT, |it| hidden.enter(it)))
        .append_element_content_handler(element!("h1", |it| heading.enter(it)))
        .append_element_content_handler(element!(APPS, |it| app.enter(it)))
        .append_element_content_handler(element!(MAINS, |it| main.enter(it)))
        .append_element_content_handler(element!(PICTURES, |it| {
            parts().filter(|_| !is_ornament(it)).for_each(|part| part.has_picture.set(true));
            Ok(())
        }))
        .append_document_content_handler(doc_text!(|text| {
            // A banner about cookies has no markup that all would share.
            let is_banner = !app.is_open() && !main.is_open() && text.as_str().contains("ookies");
            for part in parts().filter(|_| !is_banner) {
                part.text.borrow_mut().extend([text.as_str(), " "]);
            }
            Ok(())
        }));
    let is_read = rewrite_str(html, settings).is_ok();
    let mount = [&app, &main].into_iter().find(|part| part.exists.get());
    let is_empty = mount.is_some_and(|it| it.is_empty() && page.letters() <= LETTER_LIMIT);
    Content {
        letters: page.letters(),
        is_empty: is_read && (is_empty || page.is_empty()),
        is_notice: mount.unwrap_or(&page).is_notice(),
    }
}

/// Whether it is the image of a logo or a spinner.
fn is_ornament(element: &Element<'_, '_>) -> bool {
    let values = ["src", "class"].map(|name| element.get_attribute(name).unwrap_or_default());
    let mut words = values.iter().flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()));
    words.any(|word| ["logo", "spinner", "loader", "loading", "preloader"].contains(&word))
}
