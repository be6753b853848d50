//! The URLs in a page's JSON: structured data, and import maps.

use serde_json::Value;

use super::References;
use crate::role::Role;

/// Adds the images and videos that JSON-LD names.
pub(super) fn collect_structured(json: &str, found: &mut References) {
    // The parser bounds the nesting, and with that the recursion below.
    if let Ok(value) = serde_json::from_str(json) {
        collect(&value, None, found);
    }
}

/// `role` is what the property that holds `value` makes of a URL.
fn collect(value: &Value, role: Option<Role>, found: &mut References) {
    match value {
        // A caption or a name may stand where a URL is expected.
        Value::String(url) if url.contains(['/', '.']) && !url.contains(' ') => {
            found.extend(role.map(|role| (url.clone(), role)));
        }
        Value::Array(items) => items.iter().for_each(|item| collect(item, role, found)),
        Value::Object(properties) => {
            let is_image = properties.get("@type").is_some_and(|kind| kind == "ImageObject");
            let own = role.or(is_image.then_some(Role::DescribedImage));
            for (name, value) in properties {
                let role = match &**name {
                    "url" => own,
                    "contentUrl" => own.or(Some(Role::Media)),
                    name => is_image_property(name).then_some(Role::DescribedImage),
                };
                collect(value, role, found);
            }
        }
        _ => {}
    }
}

/// Whether the property of schema.org with this name holds an image.
pub(super) fn is_image_property(name: &str) -> bool {
    matches!(name, "image" | "logo" | "photo" | "screenshot" | "thumbnail" | "thumbnailUrl")
}

/// Adds the modules of an import map.
pub(super) fn collect_imports(json: &str, found: &mut References) {
    let map: Value = serde_json::from_str(json).unwrap_or_default();
    let scopes = map["scopes"].as_object().into_iter().flat_map(|scopes| scopes.values());
    let tables = scopes.chain([&map["imports"]]).filter_map(Value::as_object);
    let urls = tables.flat_map(|table| table.values()).filter_map(Value::as_str);
    // One that ends in a slash is only the start of many URLs.
    found.extend(urls.filter(|url| !url.ends_with('/')).map(|url| (url.to_owned(), Role::Script)));
}
