//! `botrules logs` beside GoAccess on a generated log, and on one ten times as long.
//! It needs GoAccess and GNU time.

use std::error::Error;

use testkit::measure;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let log = folder.path().join("access.log").display().to_string();
    let report = folder.path().join("report.json").display().to_string();
    let own = [env!("CARGO_BIN_EXE_botrules"), "logs", &log, "--format", "json"];

    testkit::incident::write(std::fs::File::create(&log)?, 1)?;
    let seconds = measure("botrules", &own, 5)?;
    let peer = measure("GoAccess", &["goaccess", &log, "--log-format=COMBINED", "-o", &report], 1)?;
    println!("botrules is {:.1}× as fast", peer / seconds);

    testkit::incident::write(std::fs::File::create(&log)?, 10)?;
    let longer = measure("botrules, ten times the log", &own, 3)?;
    println!("that takes {:.1}× as long", longer / seconds);
    Ok(())
}
