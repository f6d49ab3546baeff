//! Tests of the wheels, which let pip install the program.

use std::fs;

use super::xvfb::Display;
use super::*;

fn native_wheel() -> PathBuf {
    artefact(&format!("_{}.whl", std::env::consts::ARCH))
}

#[test]
fn pip_gives_the_command_in_a_fresh_environment() {
    let display = Display::start();
    let path = |name: &str| display.folder.path().join(name);
    display.run("python3", "-m venv fresh");
    let mut pip = display.command(path("fresh/bin/pip"));
    assert_succeeds(pip.args(["install", "--no-index"]).arg(native_wheel()));

    let checkboard = || display.command(path("fresh/bin/checkboard"));
    fs::write(path("mine.py"), STARTER).unwrap();
    let (status, text) = outcome(checkboard().args(["grade", "mine.py", "--json"]));
    assert_eq!(status, 0);
    assert_eq!(json(&text)["submissions"][0]["verdict"], "pass");
    display.follow(checkboard(), "--fresh mine.py").click(&[(0, 0), (1, 1)]).shows("the_end", true);
}

#[test]
fn each_wheel_holds_the_program_and_its_licences_and_no_python() {
    for path in [native_wheel(), artefact("win_amd64.whl")] {
        let wheel = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
        let names: Vec<String> = wheel.file_names().map(|name| name.unwrap().into()).collect();
        let has = |part: &str| names.iter().any(|name| name.contains(part));
        assert!(has("scripts/checkboard") && has("LICENCES.txt") && !has(".py"), "{names:?}");
    }
}
