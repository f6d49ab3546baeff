//! bubblewrap: what the code inside may see, and why it cannot be had.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::platform::native::files::find_program;

/// The only place that can be written. The harness fills it from `GIVEN`.
pub(super) const SCRATCH: &str = "/scratch";
const GIVEN: &str = "/given";
const SCRATCH_BYTES: u64 = 64 << 20;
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
    /// Before version 0.7 it cannot size a folder, and the harness alone keeps the limit.
    has_sizes: bool,
}

impl Sandbox {
    pub fn find() -> Result<Self, String> {
        if !cfg!(target_os = "linux") {
            return Err("only Linux has one".into());
        }
        let program = find_program("bwrap").and_then(|program| std::path::absolute(program).ok());
        let program =
            program.ok_or("bubblewrap (bwrap) is not installed; install it to get one")?;
        let help = Command::new(&program).arg("--help").output().map(|help| help.stdout);
        Ok(Self {
            program,
            has_sizes: String::from_utf8_lossy(&help.unwrap_or_default()).contains("--size"),
        })
    }

    /// Gives `command` the arguments that show `python`, its `folders` and `given`, and start it.
    pub fn confine(
        &self,
        command: &mut Command,
        python: &Path,
        folders: Vec<PathBuf>,
        given: &Path,
    ) {
        command.args(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
        let mut shown: Vec<PathBuf> =
            SYSTEM_PATHS.map(PathBuf::from).into_iter().chain(folders).collect();
        // An environment's python is a link, or a chain of them, to the real one.
        let target = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
        for hop in std::iter::successors(Some(python.to_owned()), target).take(40) {
            if !shown.iter().any(|folder| hop.starts_with(folder)) {
                shown.push(hop);
            }
        }
        for path in shown.into_iter().filter(|path| path.exists()) {
            command.arg("--ro-bind-try").args([&path, &path]);
        }
        command.args(["--proc", "/proc", "--dev", "/dev", "--ro-bind"]).arg(given).arg(GIVEN);
        if self.has_sizes {
            command.args(["--size", &SCRATCH_BYTES.to_string()]);
        }
        command.args(["--tmpfs", SCRATCH]);
        command.args(["/proc", "/dev", "/"].into_iter().flat_map(|path| ["--remount-ro", path]));
        command.env("CHECKBOARD_SCRATCH", SCRATCH).args(["--chdir", GIVEN]).arg(python);
    }

    /// Why a trial failed, from what it wrote to stderr.
    pub fn failure_reason(stderr: &str) -> String {
        let said = stderr
            .lines()
            .rfind(|line| !line.trim().is_empty())
            .unwrap_or("it gives no reason")
            .trim();
        let is_blocked =
            ["namespace", "uid map", "RTM_NEWADDR"].iter().any(|sign| said.contains(sign));
        let apparmor = fs::read_to_string("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
        match (is_blocked, apparmor.is_ok_and(|setting| setting.trim() == "1")) {
            (true, true) => format!(
                "AppArmor blocks bubblewrap ({said}); an administrator can allow it with a profile for bwrap"
            ),
            (true, false) => {
                format!("this system does not let bubblewrap make its namespaces ({said})")
            }
            _ => format!("bubblewrap is installed, but cannot start this Python ({said})"),
        }
    }
}
