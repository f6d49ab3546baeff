//! Finds the user's Python, and starts it with a bare environment, in a sandbox if there is one.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::platform::native::files::find_program;

const PROBE: &str = "import json, site, sys; assert sys.version_info >= (3, 8); \
                     print(json.dumps([sys.executable, sys.prefix, sys.base_prefix, \
                     site.getuserbase(), site.getusersitepackages()]))";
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
pub(crate) struct Python {
    executable: PathBuf,
    prefixes: [PathBuf; 2],
    /// Where `pip install --user` puts things, and the folder of packages within it.
    user_base: PathBuf,
    user_site: PathBuf,
    bubblewrap: Option<PathBuf>,
}

impl Python {
    /// The `chosen` interpreter, or the one in `CHECKBOARD_PYTHON`, or the first usual name that works.
    pub fn find(chosen: Option<&Path>) -> Result<Self> {
        match chosen.map(OsString::from).or_else(|| env::var_os("CHECKBOARD_PYTHON")) {
            Some(name) => Self::probe(&name).with_context(|| {
                format!("{} is not a working Python 3.8 or later; name another with --python", name.display())
            }),
            None => ["python3", "python", "py"].into_iter().find_map(|name| Self::probe(&name.into())).context(
                "found no Python 3.8 or later as python3, python or py; install it from python.org, or name it with --python",
            ),
        }
    }

    /// The same, but a virtual environment beside `file` comes before the usual names. That is where
    /// PyCharm and VS Code put a student's packages.
    pub fn find_for(file: &Path, chosen: Option<&Path>) -> Result<Self> {
        let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
        let is_open = chosen.is_none() && env::var_os("CHECKBOARD_PYTHON").is_none();
        let beside = [".venv", "venv"].map(|name| file.with_file_name(name).join(program));
        let mut beside = beside.into_iter().filter(|program| is_open && program.is_file());
        beside
            .find_map(|program| Self::probe(&program.into()))
            .map_or_else(|| Self::find(chosen), Ok)
    }

    /// Asks for the real executable, because a launcher or shim needs the environment that we clear.
    fn probe(name: &OsString) -> Option<Self> {
        let output =
            windowless(name).args(["-I", "-c", PROBE]).stdin(Stdio::null()).output().ok()?;
        let [executable, prefix, base_prefix, user_base, user_site] =
            serde_json::from_slice(&output.stdout).ok()?;
        Some(Self {
            executable,
            prefixes: [prefix, base_prefix],
            user_base,
            user_site,
            bubblewrap: None,
        })
    }

    /// This Python inside bubblewrap, if that is installed and can run it.
    pub fn sandboxed(&self) -> Option<Self> {
        let bubblewrap = find_program("bwrap").filter(|_| cfg!(target_os = "linux"))?;
        let sandboxed = Self { bubblewrap: Some(bubblewrap), ..self.clone() };
        let scratch = tempfile::tempdir().ok()?;
        let trial = sandboxed.command(scratch.path()).args(["-c", "import ast, resource"]).output();
        trial.is_ok_and(|output| output.status.success()).then_some(sandboxed)
    }

    /// The interpreter, with the user's packages but none of their settings, working in `scratch`.
    pub(super) fn command(&self, scratch: &Path) -> Command {
        let mut command = windowless(self.bubblewrap.as_ref().unwrap_or(&self.executable));
        let home = if self.bubblewrap.is_some() { Path::new("/scratch") } else { scratch };
        command.current_dir(scratch).env_clear();
        command.envs(["HOME", "TMPDIR", "TEMP"].map(|name| (name, home)));
        command.env("PYTHONUSERBASE", &self.user_base);
        // A set has the same order in every run, and a plot needs no display.
        command.envs([("PYTHONHASHSEED", "0"), ("MPLBACKEND", "Agg")]);
        // numpy reserves memory for each of its threads, and Windows cannot start without its root.
        command
            .env("OPENBLAS_NUM_THREADS", "1")
            .envs(env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
        if self.bubblewrap.is_some() {
            command.args([
                "--unshare-all",
                "--die-with-parent",
                "--new-session",
                "--cap-drop",
                "ALL",
            ]);
            // A prefix may be the user's home folder, so only Python's own parts of it are shown.
            let parts = ["bin", "lib", "lib64", "pyvenv.cfg"];
            let own = self.prefixes.iter().flat_map(|prefix| parts.map(|part| prefix.join(part)));
            let mut shown: Vec<PathBuf> =
                SYSTEM_PATHS.map(PathBuf::from).into_iter().chain(own).collect();
            shown.push(self.user_site.clone());
            if !shown.iter().any(|folder| self.executable.starts_with(folder)) {
                shown.push(self.executable.clone());
            }
            for path in shown {
                command.arg("--ro-bind-try").args([&path, &path]);
            }
            command.args(["--proc", "/proc", "--dev", "/dev", "--bind"]).args([scratch, home]);
            command
                .args(["/proc", "/dev", "/"].into_iter().flat_map(|path| ["--remount-ro", path]));
            command.arg("--chdir").args([home, &self.executable]);
        }
        command.args(["-B", "-X", "utf8"]);
        command
    }
}

/// On Windows a program with no console would open one for each Python.
fn windowless(program: impl AsRef<OsStr>) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    command
}
