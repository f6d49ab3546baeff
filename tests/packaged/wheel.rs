use std::fs;

use super::xvfb::Display;
use super::*;

#[test]
fn pip_gives_the_command_in_a_fresh_environment() {
    let display = Display::start();
    let path = |name: &str| display.folder.path().join(name);
    display.run("python3", "-m venv fresh");
    let mut pip = display.command(path("fresh/bin/pip"));
    let wheel = artefact(&format!("_{}.whl", std::env::consts::ARCH));
    assert_eq!(outcome(pip.args(["install", "--no-index"]).arg(wheel)).0, 0);

    let checkboard = || display.command(path("fresh/bin/checkboard"));
    fs::write(path("mine.py"), STARTER).unwrap();
    let (status, text) = outcome(checkboard().args(["grade", "mine.py", "--json"]));
    assert_eq!((status, &json(&text)["submissions"][0]["verdict"]), (0, &"pass".into()));
    display.follow(checkboard(), "--fresh mine.py").click(&[(0, 0), (1, 1)]).shows("the_end", true);
}

#[test]
fn each_wheel_holds_the_program_and_its_licences_and_no_python() {
    for ending in [&format!("_{}.whl", std::env::consts::ARCH), "win_amd64.whl"] {
        let wheel = zip::ZipArchive::new(fs::File::open(artefact(ending)).unwrap()).unwrap();
        let names: Vec<String> = wheel.file_names().map(|name| name.unwrap().into()).collect();
        let has = |part: &str| names.iter().any(|name| name.contains(part));
        assert!(has("scripts/checkboard") && has("LICENCES.txt") && !has(".py"), "{names:?}");
    }
}
