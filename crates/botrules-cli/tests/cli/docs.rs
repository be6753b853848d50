//! The README, the manual and the examples hold what they say.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{ROOT, finish, run};

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|it| it.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let all = docs.chain(["README.md", "CONTRIBUTING.md"].map(|name| Path::new(ROOT).join(name)));
    all.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

#[test]
fn the_shown_outputs_are_real() {
    let mut count = 0;
    for (page, text) in pages() {
        for block in text.split("```console\n$ ").skip(1) {
            let (command, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let args =
                command.strip_prefix("botrules ").or(command.strip_prefix("cargo run -q -- "));
            assert_eq!(run(args.unwrap(), "").stdout, shown, "{}: {command}", page.display());
            count += 1;
        }
    }
    assert!(count >= 4);
}

#[test]
fn every_link_leads_somewhere() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        kept.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    for (page, text) in pages() {
        let links = text.split("](").skip(1).flat_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let text = fs::read_to_string(&target).unwrap_or_default();
            let has_heading =
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
            assert!(target.exists() && (wanted.is_empty() || has_heading), "{page:?}: {link}");
        }
    }
}

#[test]
fn the_ci_recipe_fails_on_a_broken_promise_and_not_on_a_change() {
    let folder = tempfile::tempdir().unwrap();
    let bin = Path::new(env!("CARGO_BIN_EXE_botrules")).parent().unwrap();
    let shell = |script: &str| {
        let mut shell = Command::new("sh");
        shell.current_dir(&folder).env("E", format!("{ROOT}/examples"));
        shell.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()));
        finish(crate::piped(&mut shell), script)
    };
    let start = "git init -q && git config user.name a && git config user.email a@example.com &&
        git commit -q --allow-empty -m empty && git tag empty &&
        cp $E/robots.txt $E/expectations.toml . && git add . && git commit -qm first";
    assert_eq!(shell(start).status, 0);
    assert_eq!(shell("$E/guard.sh empty").status, 0);
    let changed =
        shell("printf '\nUser-agent: CCBot\nDisallow: /\n' >> robots.txt; $E/guard.sh HEAD");
    assert!(changed.status == 0 && changed.stdout.contains("CCBot"), "{changed}");
    let broken = shell("cp $E/robots-proposed.txt robots.txt; $E/guard.sh HEAD");
    assert!(broken.status == 1 && broken.stdout.contains("BROKEN"), "{broken}");
    assert_eq!(shell("$E/guard.sh no-such-branch").status, 2);
}
