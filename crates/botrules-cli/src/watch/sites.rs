//! Reads the `SITES` argument.

use std::path::Path;

use botrules::Origin;
use botrules_input::Options;
use botrules_report::{Text, text};
use botrules_watch::Sites;

use crate::error::Error;
use crate::language::{language, said, say, word};
use crate::urls::{Intake, List};
use crate::{files, output};

/// So much of a file shows whether it has settings or a list.
const START: usize = 64 << 10;

/// Each row that is left out is named on standard error.
pub fn read(path: &Path, options: Options) -> Result<Sites, Error> {
    let (name, content) = (files::shown(&files::name(path)), word!("watch-cli.the-sites"));
    if let Some(origin) = files::site(path).filter(|_| !path.exists()) {
        return Ok(Sites::of([(origin, path.display().to_string())], language()));
    }
    // A pipe can be read only once.
    let is_toml = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
        || path.is_file()
            && Sites::is_toml(&botrules_input::decode_text(&files::read(path, content, START)?));
    if !is_toml {
        return list(path, options);
    }
    let in_file = |fault: Text| Text::joined([name.clone(), fault], ": ");
    let read = |named: &str| {
        let path = path.parent().unwrap_or(path).join(named);
        files::toml(&path, word!("watch-cli.the-expectations")).map_err(|it| it.to_string().into())
    };
    let sites = Sites::from_toml(&files::toml(path, content)?, language(), read);
    let sites = sites.map_err(|cause| botrules_watch::Error::Settings(in_file(cause.text())))?;
    for fault in &sites.faults {
        output::error(said(in_file(text!("watch-cli.left-out", fault = fault.clone()))));
    }
    Ok(sites)
}

fn list(path: &Path, options: Options) -> Result<Sites, Error> {
    let (mut intake, mut origins, mut others) =
        (Intake::of_any_origin(), indexmap::IndexMap::new(), 0);
    intake.read(&[], Some(List::open(path, options)?), |given, _| {
        match Origin::of(given).ok().filter(|it| botrules_fetch::is_web(it.scheme())) {
            Some(origin) => _ = origins.entry(origin).or_insert_with(|| given.to_owned()),
            None => {
                others += 1;
                output::error(say!("watch-cli.no-site", text = output::url_excerpt(given)));
            }
        }
        Ok(())
    })?;
    let mut sites = Sites::of(origins, language());
    sites.left_out = intake.rejected + others;
    Ok(sites)
}
