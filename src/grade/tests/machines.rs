//! The same verdicts on other people's computers.

#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::*;

/// Returns the usual Python, for a user who has installed these modules with `pip install --user`.
fn python_with(home: &Path, modules: &[(&str, &str)]) -> Python {
    let launcher = home.join("python");
    let script = format!("#!/bin/sh\nPYTHONUSERBASE={home:?} exec python3 \"$@\"\n");
    fs::write(home.join("draft"), script).unwrap();
    // Another process writes it, so that no thread here can hold it open while it is run.
    assert!(Command::new("cp").arg(home.join("draft")).arg(&launcher).status().unwrap().success());
    fs::set_permissions(&launcher, fs::Permissions::from_mode(0o755)).unwrap();
    let site = Command::new(&launcher).args(["-m", "site", "--user-site"]).output().unwrap().stdout;
    let site = PathBuf::from(String::from_utf8(site).unwrap().trim());
    fs::create_dir_all(&site).unwrap();
    for (name, text) in modules {
        fs::write(site.join(name), text).unwrap();
    }
    Python::find(Some(&launcher)).unwrap()
}

#[test]
fn the_users_own_packages_are_found() {
    let home = tempfile::tempdir().unwrap();
    let python = python_with(home.path(), &[("course_tools.py", "size_of = len\n")]);
    let source = format!("from course_tools import size_of\n{}", PAIRS.replace("len(", "size_of("));
    for python in [python.sandboxed().ok(), Some(python)].iter().flatten() {
        assert_eq!(report_with(python, &source, 300).grade, ExamVerdict::Pass);
    }
}

/// On macOS, `poll()` for a hang-up alone returns as soon as there is data, with no events.
const MAC_POLL: &str = "import select
class Poll:
    def register(self, fd, events): self.fd = fd
    def poll(self, timeout=None):
        select.select([self.fd], [], [])
        return []
select.poll = Poll
select.is_stand_in = True
";
const NO_POLL: &str = "import select\ndel select.poll, select.POLLHUP\nselect.is_stand_in = True\n";

#[test]
fn a_checker_runs_and_is_ended_whatever_poll_does() {
    for select in [MAC_POLL, NO_POLL] {
        let home = tempfile::tempdir().unwrap();
        let python = python_with(home.path(), &[("usercustomize.py", select)]);
        let pid_file = home.path().join("pid");
        let source = format!(
            "import os, select\nassert select.is_stand_in\n\
             open({pid_file:?}, 'w').write(str(os.getpid()))\n{PAIRS}"
        );
        assert_eq!(report_with(&python, &source, 300).grade, ExamVerdict::Pass);
        let pid = fs::read_to_string(pid_file).unwrap().parse().unwrap();
        let pid = rustix::process::Pid::from_raw(pid).unwrap();
        assert!(rustix::process::test_kill_process(pid).is_err(), "it is still running");
    }
}

#[test]
fn time_spent_waiting_for_the_processor_is_not_counted() {
    // One call may take 3 s. This one is kept from running for longer, as on a busy machine.
    let wait = "    if not waits: waits.append(threading.Event().wait(3.5))\n    n = ";
    let source = format!(
        "import sys, threading\nwaits = vars(sys).setdefault('waits', [])\n{}",
        edited(PAIRS, &[("    n = ", wait)])
    );
    assert_eq!(report_with(&Python::find(None).unwrap(), &source, 60).grade, ExamVerdict::Pass);
}
