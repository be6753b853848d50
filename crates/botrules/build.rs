//! Compiles `data/crawlers.toml` into a static table, so that a fault in it fails the build and
//! users need no TOML parser at run time.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use toml::{Table, Value};

const DATA: &str = "data/crawlers.toml";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={DATA}");
    let data: Table = fs::read_to_string(DATA)?.parse()?;
    let table = |value: Option<&Value>| value.and_then(Value::as_table).cloned();
    let mut code = String::from("[");
    for crawler in data["crawler"].as_array().ok_or("`crawler` is no array")? {
        let mut own = table(Some(crawler)).ok_or("a crawler is no table")?;
        let mut facts = table(data.get("defaults")).ok_or("`defaults` is no table")?;
        if let Some(name) = own.remove("family") {
            let family = table(name.as_str().and_then(|name| data["family"].get(name)));
            overlay(&mut facts, family.ok_or(format!("no family {name}"))?);
        }
        overlay(&mut facts, own);
        // The compiler reports a missing or unknown field, and a value of the wrong type.
        code.push_str("Crawler {");
        for (field, value) in &facts {
            write!(code, "{field}: {},", expression(field, value))?;
        }
        code.push_str("},\n");
    }
    code.push(']');
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("crawlers.rs"), code)?)
}

/// Later facts replace earlier ones, but doubts add up.
fn overlay(facts: &mut Table, later: Table) {
    for (field, value) in later {
        match (facts.get_mut(&field), value) {
            (Some(Value::Array(doubts)), Value::Array(more)) if field == "unconfirmed" => {
                doubts.extend(more);
            }
            (_, value) => drop(facts.insert(field, value)),
        }
    }
}

fn expression(field: &str, value: &Value) -> String {
    let variant = |name: &str| -> String {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        name.split('-').map(capitalised).collect()
    };
    match (field, value) {
        ("purpose", Value::String(name)) => format!("Purpose::{}", variant(name)),
        ("obeys" | "crawl_delay", Value::String(name)) => format!("Stance::{}", variant(name)),
        ("dialect", Value::String(name)) => format!("Dialect::{}", variant(name)),
        ("page", Value::String(url)) if url.is_empty() => "None".to_owned(),
        ("page", Value::String(url)) => format!("Some({url:?})"),
        (_, Value::String(text)) => format!("{text:?}"),
        (_, Value::Array(items)) => {
            let items: Vec<_> = items.iter().map(|item| expression("", item)).collect();
            format!("&[{}]", items.join(", "))
        }
        (_, other) => other.to_string(),
    }
}
