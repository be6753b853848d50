//! What `--write` and `--fix` leave of a file besides its text.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

use crate::run;

#[test]
fn owner_group_mode_and_links_stay() {
    let commands = [
        "lint FILE --fix --unsafe-fixes",
        "tidy FILE --write",
        "generate --merge FILE --disallow /b --write",
    ];
    for (args, is_linked) in commands.into_iter().flat_map(|args| [(args, false), (args, true)]) {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["robots.txt", "link.txt"].map(|name| folder.path().join(name));
        let old = "user-agent:*\nDisalow:/a\n";
        fs::write(&file, old).unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away. For others, the owner that must stay is they themselves.
        chown(&file, Some(33), Some(33)).ok();
        if is_linked {
            fs::hard_link(&file, &link).unwrap();
        }
        let about =
            || file.metadata().map(|it| (it.uid(), it.gid(), it.mode(), it.nlink())).unwrap();
        let before = about();

        let outcome = run(&args.replace("FILE", file.to_str().unwrap()), "");
        assert_ne!(fs::read_to_string(&file).unwrap(), old, "{args}: {outcome}");
        assert_eq!(about(), before, "{args}");
        assert_eq!(outcome.stderr.contains("hard links"), is_linked, "{args}: {outcome}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1 + usize::from(is_linked));
    }
}

#[test]
fn another_file_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "buy milk\n").unwrap();
    for args in
        ["tidy FILE --check", "tidy FILE --write", "generate --merge FILE --ai block --write"]
    {
        assert_eq!(
            run(&args.replace("FILE", file.path().to_str().unwrap()), "").status,
            2,
            "{args}"
        );
        assert_eq!(fs::read_to_string(&file).unwrap(), "buy milk\n");
    }
}
