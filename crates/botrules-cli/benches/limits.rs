//! Each command on a robots.txt, wishes or expectations file that is just under its limit.

use std::error::Error;
use std::fs;
use std::process::Command;
use std::time::Instant;

use botrules::SIZE_LIMIT;

const TOML_LIMIT: usize = 4 << 20;
/// What a merge may add before the file is too large.
const ROOM: usize = 4 << 10;
const BUDGET: (f64, f64) = (2.0, 200.0);

/// `start`, and then as many parts as fit into `limit` bytes.
fn filled(start: &str, limit: usize, part: impl Fn(usize) -> String) -> String {
    let mut text = start.to_owned();
    for part in (0..).map(part) {
        if text.len() + part.len() > limit {
            break;
        }
        text += &part;
    }
    text
}

/// Letters only, since Google cuts a name at a digit.
fn word(number: usize) -> String {
    number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}

fn robots_files() -> Vec<(&'static str, String)> {
    let file = |start: &str, part: &dyn Fn(String, usize) -> String| {
        filled(start, SIZE_LIMIT - ROOM, |n| part(word(n), n))
    };
    let star = "User-agent: *\nDisallow: /private/\n";
    let mixed = |w: String, n: usize| match n % 6 {
        0 => format!("Disallow: /*?{w}=\n"),
        1 => format!("Disallow: /shop/{w}/*.pdf$\n"),
        2 => format!("Allow: /shop/{}/{w}\n", word(n / 7)),
        _ => format!("Disallow: /shop/{w}/\n"),
    };
    vec![
        ("short rules", file(star, &|w, _| format!("Disallow: /{w}\n"))),
        ("mixed rules", file(star, &mixed)),
        (
            "one group of names",
            file(&format!("{star}\n"), &|w, _| format!("User-agent: x{w}\n")) + "Disallow: /\n",
        ),
        ("a group a name", file(star, &|w, _| format!("User-agent: x{w}\nDisallow: /\n"))),
        (
            "own rules a name",
            file(star, &|w, _| format!("User-agent: x{w}\nDisallow: /\nAllow: /{w}\n")),
        ),
        (
            "delays",
            file(star, &|w, n| format!("User-agent: x{w}\nCrawl-delay: {n}\n")) + "Disallow: /\n",
        ),
        ("decomposed rules", file(star, &|w, _| format!("Disallow: /u\u{308}{w}\n"))),
        (
            "groups that reopen",
            file(
                &filled(star, SIZE_LIMIT / 2, |n| format!("Disallow: /{}\n", word(n))),
                &|w, _| format!("User-agent: x{w}\nDisallow: /q{w}\n"),
            ),
        ),
        ("sitemaps", file(star, &|w, _| format!("Sitemap: https://example.com/{w}.xml\n"))),
        ("junk lines", file(star, &|_, _| "x\n".to_owned())),
    ]
}

fn toml_files() -> Vec<(&'static str, &'static str, String)> {
    let list = |start: &str, limit, item: &dyn Fn(String) -> String| {
        filled(&format!("version = 1\n{start} = ["), limit - 2, |n| {
            format!("\"{}\",\n", item(word(n)))
        }) + "]"
    };
    let tables = |limit, table: &dyn Fn(String) -> String| {
        filled("version = 1\n", limit, |n| table(word(n)))
    };
    let (test, generate) = ("test SMALL FILE", "generate --config FILE");
    let everyone = "[[expect]]\neveryone = true\n";
    let exceptions = Vec::from_iter((0..999).map(|n| format!("/*.{}$", word(n))));
    vec![
        ("URLs", test, list(&format!("{everyone}closed"), TOML_LIMIT, &|w| format!("/admin/{w}"))),
        (
            "broken URLs",
            test,
            list(&format!("{everyone}open"), TOML_LIMIT, &|w| format!("/admin/{w}")),
        ),
        (
            "patterns",
            test,
            list(&format!("{everyone}all-closed"), TOML_LIMIT, &|w| format!("/admin/x{w}/")),
        ),
        (
            "a million pairs",
            test,
            list(&format!("{everyone}except = {exceptions:?}\nall-closed"), 25_000, &|w| {
                format!("/admin/x{w}/")
            }),
        ),
        ("tables", test, tables(TOML_LIMIT, &|w| format!("{everyone}closed = \"/admin/{w}\"\n"))),
        (
            "agents",
            test,
            list("[[expect]]\nclosed = \"/admin/\"\nagents", TOML_LIMIT, &|w| format!("x{w}")),
        ),
        ("paths that fit", generate, list("disallow", 250_000, &|w| format!("/{w}/"))),
        ("paths, too many", generate, list("disallow", TOML_LIMIT, &|w| format!("/{w}/"))),
        ("the same path", generate, list("disallow", TOML_LIMIT, &|_| "/a".into())),
        ("honeypots", generate, list("honeypots", 110_000, &|w| format!("/{w}/"))),
        (
            "sitemaps",
            generate,
            list("sitemaps", TOML_LIMIT, &|w| format!("https://example.com/{w}")),
        ),
        (
            "agents that fit",
            generate,
            tables(450_000, &|w| format!("[agents.x{w}]\naccess = \"block\"\n")),
        ),
        (
            "agents, too many",
            generate,
            tables(TOML_LIMIT, &|w| format!("[agents.x{w}]\naccess = \"block\"\n")),
        ),
    ]
}

const ROBOTS_COMMANDS: [&str; 19] = [
    "describe FILE",
    "describe FILE --format html",
    "diff SMALL FILE --format html",
    "check -r FILE /a --all-agents --explain",
    "check -r FILE",
    "diff SMALL FILE",
    "diff SMALL FILE --format json",
    "diff FILE EDITED",
    "diff FIRST_GROUP FILE",
    "test FILE PROMISES",
    "lint FILE",
    "lint COPY --fix --unsafe-fixes",
    "tidy FILE",
    "tidy FILE --minimize",
    "generate --merge FILE --ai block --disallow /intern/",
    "generate --merge FILE --allow-agent xb --disallow-for GPTBot /x --crawl-delay 5",
    "generate --merge FILE --block-agent GPTBot --server nginx",
    "logs LOG --robots FILE --proposed FILE",
    "survey FILE",
];

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo bench` passes `--bench`; any other argument picks rows by their text.
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with("--")).unwrap_or_default();
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples");
    // `BOTRULES_INPUTS` names a folder in which the inputs are kept, for a profiler.
    let scratch = tempfile::tempdir()?;
    let folder =
        std::env::var_os("BOTRULES_INPUTS").map_or(scratch.path().into(), std::path::PathBuf::from);
    for (from, to) in
        [("robots.txt", "SMALL"), ("expectations.toml", "PROMISES"), ("access.log", "LOG")]
    {
        fs::copy(format!("{examples}/{from}"), folder.join(to))?;
    }
    let robots = robots_files();
    let of_robots = robots
        .iter()
        .flat_map(|(shape, text)| ROBOTS_COMMANDS.map(|args| (*shape, args, text.clone())));
    let (mut slowest, mut largest, mut over) = (0.0_f64, 0.0_f64, 0);
    for (shape, args, text) in of_robots.chain(toml_files()) {
        let name = format!("{shape}: {args}");
        if !name.contains(&wanted) {
            continue;
        }
        let edited = text.replacen("/private/", "/p/", 1);
        let first_group = text.split("\nUser-agent:").next().unwrap_or_default();
        for (file, text) in
            [("FILE", &*text), ("COPY", &text), ("EDITED", &edited), ("FIRST_GROUP", first_group)]
        {
            fs::write(folder.join(file), text)?;
        }
        let mut command = Command::new("/usr/bin/time");
        command.args(["-f", "\n%M", env!("CARGO_BIN_EXE_botrules")]).args(args.split(' '));
        let start = Instant::now();
        let output = command
            .current_dir(&folder)
            .stdout(fs::File::create(folder.join("OUTPUT"))?)
            .output()?;
        let (seconds, stderr) =
            (start.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
        let megabytes = stderr.lines().last().unwrap_or_default().parse::<f64>()? / 1e3;
        let is_over = seconds > BUDGET.0 || megabytes > BUDGET.1;
        let remark = match () {
            () if stderr.contains("too complex")
                || is_over
                    && fs::read_to_string(folder.join("OUTPUT"))?.contains("too complex") =>
            {
                "  a proof gave up"
            }
            () if is_over => "  OVER",
            () => "",
        };
        println!(
            "{name:<100} {seconds:>5.2} s {megabytes:>5.0} MB, exit {}{remark}",
            output.status.code().unwrap_or(-1)
        );
        (slowest, largest, over) =
            (slowest.max(seconds), largest.max(megabytes), over + usize::from(is_over));
    }
    println!(
        "At most {slowest:.2} s and {largest:.0} MB; over {} s or {} MB: {over}",
        BUDGET.0, BUDGET.1
    );
    Ok(())
}
