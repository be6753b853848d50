//! Every `$ command` in the README and the manual gives the output that is shown under it.

use std::fs;
use std::path::Path;

use crate::{ROOT, run};

#[test]
fn the_shown_outputs_are_real() {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    let docs = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    for page in docs.chain([Path::new(ROOT).join("README.md")]) {
        for block in fs::read_to_string(&page).unwrap().split("```console\n$ ").skip(1) {
            let (command, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let args = command
                .strip_prefix("botrules ")
                .or(command.strip_prefix("cargo run -q --release -- "));
            assert_eq!(run(args.unwrap(), "").stdout, shown, "{}: {command}", page.display());
            count += 1;
        }
    }
    assert!(count >= 4);
}
