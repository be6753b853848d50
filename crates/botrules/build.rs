//! Compiles the files in `data/` into static tables, so that a fault in them fails the build and
//! users need no TOML parser at run time.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use toml::{Table, Value};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let data: Table = fs::read_to_string("data/crawlers.toml")?.parse()?;
    let defaults = table(data.get("defaults"))?;
    let mut crawlers = Vec::new();
    for crawler in data["crawler"].as_array().ok_or("`crawler` is no array")? {
        let (mut facts, mut own) = (defaults.clone(), table(Some(crawler))?);
        if let Some(name) = own.remove("family") {
            overlay(&mut facts, table(name.as_str().and_then(|name| data["family"].get(name)))?);
        }
        overlay(&mut facts, own);
        crawlers.push(facts);
    }
    for (purpose, section) in fs::read_to_string("data/community.toml")?.parse::<Table>()? {
        let mut shared = table(Some(&section))?;
        shared.remove("crawlers");
        shared.insert("purpose".into(), purpose.into());
        shared.extend(
            "operator = 'unknown'\ncommunity_listed = true\nconfirmed = false".parse::<Table>()?,
        );
        for crawler in section["crawlers"].as_array().ok_or("`crawlers` is no array")? {
            let mut facts = defaults.clone();
            overlay(&mut facts, shared.clone());
            overlay(&mut facts, table(Some(crawler))?);
            crawlers.push(facts);
        }
    }
    let is_set = |facts: &Table, field| facts[field].as_bool() == Some(true);
    let (current, others): (Vec<_>, Vec<_>) = crawlers
        .iter()
        .partition(|facts| !is_set(facts, "retired") && !is_set(facts, "community_listed"));
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("current.rs"), array(&current)?)?;
    Ok(fs::write(Path::new(&folder).join("others.rs"), array(&others)?)?)
}

/// Refuses a description without its German, which would else be inherited from another text.
fn table(value: Option<&Value>) -> Result<Table, String> {
    let table =
        value.and_then(Value::as_table).ok_or(format!("expected a table, not {value:?}"))?;
    if table.contains_key("description") != table.contains_key("description_de") {
        return Err(format!("`description` and `description_de` must both be given in {table:?}"));
    }
    Ok(table.clone())
}

/// The compiler reports a missing or unknown field, and a value of the wrong type.
fn array(crawlers: &[&Table]) -> Result<String, std::fmt::Error> {
    let mut code = String::from("[");
    for facts in crawlers {
        code.push_str("Crawler {");
        for (field, value) in *facts {
            write!(code, "{field}: {},", expression(field, value))?;
        }
        code.push_str("},\n");
    }
    Ok(code + "]")
}

/// Later facts replace earlier ones, except that the lists of unconfirmed facts are joined.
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
        ("page" | "successor", Value::String(text)) if text.is_empty() => "None".to_owned(),
        ("page" | "successor", Value::String(text)) => format!("Some({text:?})"),
        (_, Value::String(text)) => format!("{text:?}"),
        (_, Value::Array(items)) => {
            let items: Vec<_> = items.iter().map(|item| expression("", item)).collect();
            format!("&[{}]", items.join(", "))
        }
        (_, other) => other.to_string(),
    }
}
