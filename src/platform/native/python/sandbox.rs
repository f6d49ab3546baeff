//! Confines Python with bubblewrap, and explains why when that does not work.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::platform::native::files::find_program;

/// The only folder in the sandbox that can be written to. The harness fills it from [`GIVEN`].
pub(super) const SCRATCH: &str = "/scratch";
/// The read-only folder in the sandbox that holds the harness and the student's files.
const GIVEN: &str = "/given";
const SCRATCH_BYTES: u64 = 64 << 20;
/// Linux itself follows no longer chain of symbolic links.
const MAX_LINKS: usize = 40;
/// The parts of the system that code in the sandbox may read.
const SYSTEM_PATHS: [&str; 10] = [
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/bin",
    "/lib",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/nix/store",
];

#[derive(Clone, Debug)]
pub(super) struct Sandbox {
    pub program: PathBuf,
    /// Before version 0.7, bubblewrap cannot limit a folder's size, and only the harness does.
    can_limit_size: bool,
}

impl Sandbox {
    /// Returns the system's bubblewrap, or the reason why there is no sandbox.
    pub fn find() -> Result<Self, String> {
        if !cfg!(target_os = "linux") {
            return Err("only Linux has one".into());
        }
        let program = find_program("bwrap")
            .and_then(|program| path::absolute(program).ok())
            .ok_or("bubblewrap (bwrap) is not installed; install it to get one")?;
        let help = Command::new(&program).arg("--help").output();
        let can_limit_size =
            help.is_ok_and(|help| String::from_utf8_lossy(&help.stdout).contains("--size"));
        Ok(Self { program, can_limit_size })
    }

    /// Gives `command` the arguments with which bubblewrap starts `python`. It can then read only
    /// the system's programs and libraries, `python_paths` and the folder `given`.
    pub fn confine(
        &self,
        command: &mut Command,
        python: &Path,
        python_paths: Vec<PathBuf>,
        given: &Path,
    ) {
        command.args(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
        for path in readable_paths(python, python_paths) {
            command.arg("--ro-bind-try").arg(&path).arg(&path);
        }
        command.args(["--proc", "/proc", "--dev", "/dev"]);
        command.arg("--ro-bind").arg(given).arg(GIVEN);
        if self.can_limit_size {
            command.arg("--size").arg(SCRATCH_BYTES.to_string());
        }
        command.args(["--tmpfs", SCRATCH]);
        for path in ["/proc", "/dev", "/"] {
            command.args(["--remount-ro", path]);
        }
        command.env("CHECKBOARD_SCRATCH", SCRATCH);
        command.args(["--chdir", GIVEN]).arg(python);
    }
}

fn readable_paths(python: &Path, python_paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM_PATHS.iter().map(PathBuf::from).collect();
    paths.extend(python_paths);
    // A virtual environment's python is a link, or a chain of links, to the real one.
    let chain = std::iter::successors(Some(python.to_owned()), |link| link_target(link));
    for link in chain.take(MAX_LINKS) {
        let is_readable = paths.iter().any(|folder| link.starts_with(folder));
        if !is_readable {
            paths.push(link);
        }
    }
    paths.retain(|path| path.exists());
    paths
}

fn link_target(link: &Path) -> Option<PathBuf> {
    let target = fs::read_link(link).ok()?;
    Some(link.parent()?.join(target))
}

/// Explains why a trial run in the sandbox failed, from what it wrote to stderr.
pub(super) fn failure_reason(stderr: &str) -> String {
    let last_line = stderr.lines().map(str::trim).rfind(|line| !line.is_empty());
    let message = last_line.unwrap_or("it gives no reason");
    let is_blocked =
        ["namespace", "uid map", "RTM_NEWADDR"].iter().any(|sign| message.contains(sign));
    if !is_blocked {
        format!("bubblewrap is installed, but cannot start this Python ({message})")
    } else if apparmor_restricts_namespaces() {
        format!(
            "AppArmor blocks bubblewrap ({message}); an administrator can allow it with a profile \
             for bwrap"
        )
    } else {
        format!("this system does not let bubblewrap make its namespaces ({message})")
    }
}

fn apparmor_restricts_namespaces() -> bool {
    let setting = fs::read_to_string("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
    setting.is_ok_and(|setting| setting.trim() == "1")
}
