//! Compiles the Fluent files in `words/` into static tables.
//!
//! A missing translation or argument so stops the build, nothing is parsed at run time, and the
//! linker drops the words that a program never says, which keeps the page small.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Comment, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// One way to say a message, and the value that each of some arguments must have for it.
#[derive(Clone, Default)]
struct Variant {
    conditions: Vec<(String, String)>,
    template: String,
}

/// A message in one language.
struct Wording {
    /// `name`, or `name.attribute`.
    id: String,
    variants: Vec<Variant>,
    /// The commands after `Shown by:` in its own comment, or else in its group's.
    shown_by: Vec<String>,
}

impl Wording {
    fn shown_arguments(&self) -> BTreeSet<&str> {
        let pieces = self.variants.iter().flat_map(|it| it.template.split('{').skip(1));
        pieces.filter_map(|piece| piece.split('}').next()).collect()
    }

    fn arguments(&self) -> BTreeSet<&str> {
        let selectors = self.variants.iter().flat_map(|it| &it.conditions);
        selectors.map(|(name, _)| name.as_str()).chain(self.shown_arguments()).collect()
    }

    /// The words, such as `yes`, by which it selects on the argument `name`. Numbers are left out,
    /// since languages differ in their plurals.
    fn keys(&self, name: &str) -> BTreeSet<&str> {
        let conditions = self.variants.iter().flat_map(|it| &it.conditions);
        let keys = conditions.filter(|(own, _)| own == name).map(|(_, key)| key.as_str());
        keys.filter(|key| *key != "one" && key.parse::<u64>().is_err()).collect()
    }

    fn as_rust(&self) -> String {
        let variants =
            self.variants.iter().map(|it| format!("(&{:?}, {:?}),", it.conditions, it.template));
        format!("&[{}]", String::from_iter(variants))
    }
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=words");
    let (english, german) = (read("words/en")?, read("words/de")?);
    let (in_english, in_german) = (by_id(&english)?, by_id(&german)?);
    if let Some(id) = in_german.keys().find(|id| !in_english.contains_key(*id)) {
        return Err(format!("`{id}` is missing in English").into());
    }
    let symbol = |id: &str| id.replace('-', "_").replace('.', "__").to_uppercase();
    let optional = |id: String| match in_english.contains_key(&*id) {
        true => format!("Some(&{})", symbol(&id)),
        false => "None".to_owned(),
    };
    let kind_of = |id: &str| {
        let code = id.split('.').next().unwrap_or(id);
        // A message with a value and a remedy is a kind of finding.
        let is_kind =
            in_english.contains_key(code) && in_english.contains_key(&*format!("{code}.remedy"));
        is_kind.then(|| format!("&KIND_{}", symbol(code)))
    };

    let (mut statics, mut entries, mut kinds) = (String::new(), String::new(), String::new());
    for (&id, &en) in &in_english {
        let de = in_german.get(id).ok_or_else(|| format!("`{id}` is missing in German"))?;
        if en.shown_arguments() != de.shown_arguments() {
            return Err(format!("`{id}` shows other arguments in German than in English").into());
        }
        // A mistyped key would silently choose the default variant.
        let differs =
            |keys: [BTreeSet<&str>; 2]| keys[0] != keys[1] && keys.iter().all(|it| !it.is_empty());
        if let Some(name) =
            en.arguments().into_iter().find(|name| differs([en.keys(name), de.keys(name)]))
        {
            return Err(format!("`{id}` selects by other values of `{name}` in German").into());
        }
        let own_remedy = format!("{id}-remedy");
        let remedies = [&in_english, &in_german].map(|it| it.get(&*own_remedy).copied());
        let wordings = [en, de].into_iter().chain(remedies.into_iter().flatten());
        let arguments = Vec::from_iter(BTreeSet::from_iter(wordings.flat_map(Wording::arguments)));
        let (name, remedy) = (symbol(id), optional(own_remedy));
        writeln!(
            statics,
            "static {name}: Message = Message {{ id: {id:?}, variants: [{}, {}], remedy: {remedy} }};",
            en.as_rust(),
            de.as_rust(),
        )?;
        let kind = kind_of(id).map_or("None".to_owned(), |kind| format!("Some({kind})"));
        writeln!(
            entries,
            "Entry {{ id: {id:?}, message: &{name}, arguments: &{arguments:?}, kind: {kind}, shown_by: &{:?} }},",
            en.shown_by,
        )?;
    }
    for Wording { id, shown_by, .. } in english.iter().filter(|it| !it.id.contains('.')) {
        let Some(kind) = kind_of(id) else { continue };
        let (name, explanation) = (symbol(id), optional(format!("{id}.explanation")));
        writeln!(
            statics,
            "static KIND_{name}: Kind = Kind {{ summary: &{name}, remedy: &{name}__REMEDY, \
             explanation: {explanation}, command_line: {}, shown_by: &{shown_by:?} }};",
            optional(format!("{id}.command-line")),
        )?;
        writeln!(kinds, "{kind},")?;
    }
    let code = format!(
        "{statics}\n/// Every message, sorted by id.\npub const ENTRIES: &[Entry] = &[{entries}];\n\
         /// Every kind of finding, in the order of the files.\npub const KINDS: &[&Kind] = &[{kinds}];"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), code)?)
}

fn by_id(wordings: &[Wording]) -> Result<BTreeMap<&str, &Wording>> {
    let mut map = BTreeMap::new();
    match wordings.iter().find(|&it| map.insert(it.id.as_str(), it).is_some()) {
        Some(Wording { id, .. }) => Err(format!("`{id}` is defined twice").into()),
        None => Ok(map),
    }
}

/// The messages of one language, in the order of its files.
fn read(folder: &str) -> Result<Vec<Wording>> {
    let mut wordings = Vec::new();
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    for path in paths.collect::<Result<BTreeSet<_>>>()? {
        let source = fs::read_to_string(&path)?.replace('\r', "");
        let resource = fluent_syntax::parser::parse(&*source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{}:{line}: {}", path.display(), errors[0])
        })?;
        let mut of_group = Vec::new();
        for entry in resource.body {
            match entry {
                Entry::GroupComment(comment) => of_group = commands(&comment).unwrap_or_default(),
                Entry::Message(message) => {
                    let name = message.id.name;
                    let own = message.comment.as_ref().and_then(commands);
                    let shown_by = own.unwrap_or_else(|| of_group.clone());
                    let value = message.value.iter().map(|value| (name.to_owned(), value));
                    let attributes = message.attributes.iter();
                    let attributes =
                        attributes.map(|it| (format!("{name}.{}", it.id.name), &it.value));
                    for (id, pattern) in value.chain(attributes) {
                        let variants =
                            flatten(pattern).map_err(|cause| format!("`{id}` {cause}"))?;
                        wordings.push(Wording { id, variants, shown_by: shown_by.clone() });
                    }
                }
                _ => {}
            }
        }
    }
    Ok(wordings)
}

fn commands(comment: &Comment<&str>) -> Option<Vec<String>> {
    let list = comment.content.iter().find_map(|line| line.strip_prefix("Shown by: "))?;
    Some(list.split(", ").map(String::from).collect())
}

/// Multiplies out the selections of `pattern`. The first variant whose conditions hold is the right one.
fn flatten(pattern: &Pattern<&str>) -> Result<Vec<Variant>> {
    let mut variants = vec![Variant::default()];
    for element in &pattern.elements {
        let endings = alternatives(element)?;
        let join = |start: &Variant, end: &Variant| Variant {
            conditions: [&*start.conditions, &end.conditions].concat(),
            template: [&*start.template, &end.template].concat(),
        };
        // Two selections by one argument cannot go different ways.
        let is_possible = |variant: &Variant| {
            let all = &variant.conditions;
            all.iter().all(|a| all.iter().all(|b| a.0 != b.0 || a.1 == b.1))
        };
        let pairs = variants.iter().flat_map(|start| endings.iter().map(|end| join(start, end)));
        variants = pairs.filter(is_possible).collect();
    }
    Ok(variants)
}

fn alternatives(element: &PatternElement<&str>) -> Result<Vec<Variant>> {
    use InlineExpression::{StringLiteral, VariableReference};

    let plain =
        |template: &str| vec![Variant { conditions: Vec::new(), template: template.into() }];
    let expression = match element {
        PatternElement::TextElement { value } => return Ok(plain(value)),
        PatternElement::Placeable { expression } => expression,
    };
    match expression {
        Expression::Inline(StringLiteral { value }) if !value.contains(['{', '\\']) => {
            Ok(plain(value))
        }
        Expression::Inline(VariableReference { id }) => Ok(plain(&format!("{{{}}}", id.name))),
        Expression::Select { selector: VariableReference { id }, variants } => {
            let mut cases = Vec::from_iter(variants);
            cases.sort_by_key(|case| case.default);
            let mut all = Vec::new();
            for case in cases {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = case.key;
                for mut variant in flatten(&case.value)? {
                    variant
                        .conditions
                        .extend((!case.default).then(|| (id.name.into(), key.into())));
                    all.push(variant);
                }
            }
            Ok(all)
        }
        _ => Err("uses more of Fluent than text, variables and selections by a variable".into()),
    }
}
