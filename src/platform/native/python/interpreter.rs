//! Finds the user's Python, and starts it with a bare environment, in a sandbox if there is one.

use std::collections::HashSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tempfile::TempDir;

use super::nobody;
use super::sandbox::{self, Sandbox};
use crate::student::HARNESS;

/// A script that checks Python's version, and prints its [`Installation`].
const PROBE: &str = "import json, os, site, sys; assert sys.version_info >= (3, 8); \
    print(json.dumps([os.path.abspath(path) for path in [sys.executable, sys.prefix, \
    sys.base_prefix, site.getuserbase(), site.getusersitepackages()]]))";
/// A script that compiles the modules that it is sent, and prints a [`Preparation`].
const PREPARE: &str = "import importlib.util, json, marshal, pkgutil, site, sys; \
    sys.path.append(sys.argv[1]); start = importlib.util.MAGIC_NUMBER + bytes(12); \
    print(json.dumps([[list(start + marshal.dumps(compile(text, name, 'exec'))) \
    for name, text in json.load(sys.stdin.buffer)], \
    [*sys.builtin_module_names, *(module.name for module in pkgutil.iter_modules())]]))";

/// The paths of one Python, in the order in which [`PROBE`] prints them.
#[derive(Clone, Debug, Deserialize)]
struct Installation {
    executable: PathBuf,
    prefix: PathBuf,
    /// This differs from `prefix` in a virtual environment.
    base_prefix: PathBuf,
    /// The folder that `pip install --user` installs into.
    user_base: PathBuf,
    /// The folder of packages within `user_base`.
    user_site: PathBuf,
}

impl Installation {
    /// Returns the paths that Python needs to see in a sandbox.
    fn needed_paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        // A prefix may be the user's home folder, so only Python's own parts of it are shown.
        for prefix in [&self.prefix, &self.base_prefix] {
            for part in ["bin", "lib", "lib64", "pyvenv.cfg"] {
                paths.push(prefix.join(part));
            }
        }
        paths.push(self.user_site.clone());
        paths
    }
}

/// What [`PREPARE`] prints, in that order.
#[derive(Deserialize)]
struct Preparation {
    compiled_harness: Vec<Vec<u8>>,
    importable_modules: HashSet<String>,
}

/// The reason why there is no Python to run. `Display` words it for the command line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FindPythonError {
    /// The program that the user has named does not work.
    #[error("{} is not a working Python 3.8 or later; name another with --python", .0.display())]
    NotWorking(OsString),
    #[error(
        "found no Python 3.8 or later as python3, python or py; install it from python.org, \
         or name it with --python"
    )]
    NotInstalled,
}

impl FindPythonError {
    /// Words the error for the window, where no flag can be passed.
    pub fn in_window(&self) -> String {
        match self {
            Self::NotWorking(program) => format!(
                "{} is not a working Python 3.8 or later; correct the command, shortcut or \
                 CHECKBOARD_PYTHON variable that names it, then start Checkboard again",
                program.display()
            ),
            // A running program does not see the PATH that an installer has changed.
            Self::NotInstalled => "it needs Python 3.8 or later, and none was found; install \
                                   Python from python.org, then start Checkboard again"
                .into(),
        }
    }
}

/// A Python interpreter that is known to work.
#[derive(Clone, Debug)]
pub(crate) struct Python {
    installation: Installation,
    sandbox: Option<Sandbox>,
    /// The modules of [`HARNESS`] in the same order, as this Python has compiled them.
    compiled_harness: Option<Arc<[Vec<u8>]>>,
    /// The folder in which each process gets its scratch folder.
    scratch_parent: PathBuf,
    pub(super) runs_as_nobody: bool,
}

impl Python {
    /// Returns the `chosen` interpreter, or the one in `CHECKBOARD_PYTHON`, or else the first of the
    /// usual names that works.
    pub fn find(chosen: Option<&Path>) -> Result<Self, FindPythonError> {
        if let Some(program) = requested_program(chosen) {
            return Self::probe(&program).ok_or(FindPythonError::NotWorking(program));
        }
        let found = ["python3", "python", "py"].into_iter().find_map(Self::probe);
        found.ok_or(FindPythonError::NotInstalled)
    }

    /// Works like [`Self::find`], but tries a virtual environment beside `file` before the usual
    /// names. That is where PyCharm and VS Code put a student's packages.
    pub fn find_for(file: &Path, chosen: Option<&Path>) -> Result<Self, FindPythonError> {
        if requested_program(chosen).is_none()
            && let Some(python) = Self::find_in_environment_beside(file)
        {
            return Ok(python);
        }
        Self::find(chosen)
    }

    fn find_in_environment_beside(file: &Path) -> Option<Self> {
        let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
        [".venv", "venv"]
            .into_iter()
            .map(|environment| file.with_file_name(environment).join(program))
            .filter(|program| program.is_file())
            .find_map(Self::probe)
    }

    /// Runs `program` to find its real executable. A launcher or a shim would not work later, since
    /// it needs the environment variables that [`Self::command`] clears.
    fn probe(program: impl AsRef<OsStr>) -> Option<Self> {
        let mut command = windowless_command(program);
        let output = command.args(["-I", "-c", PROBE]).stdin(Stdio::null()).output().ok()?;
        let installation = serde_json::from_slice(&output.stdout).ok()?;
        Some(Self {
            installation,
            sandbox: None,
            compiled_harness: None,
            scratch_parent: env::temp_dir(),
            runs_as_nobody: false,
        })
    }

    /// Compiles the harness once, for the hundreds of processes that a class needs.
    ///
    /// Returns a Python that uses the compiled harness, and the modules that it can import by itself.
    pub fn prepare_for_class(&self) -> Result<(Self, HashSet<String>)> {
        let executable = self.installation.executable.display();
        let preparation = self.prepare().with_context(|| format!("cannot use {executable}"))?;
        let compiled_harness = Some(preparation.compiled_harness.into());
        Ok((Self { compiled_harness, ..self.clone() }, preparation.importable_modules))
    }

    fn prepare(&self) -> Result<Preparation> {
        let mut child = self
            .trusted_command()
            .args(["-c", PREPARE])
            .arg(&self.installation.user_site)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut stdin = child.stdin.take().context("no pipe")?;
        stdin.write_all(&serde_json::to_vec(HARNESS)?)?;
        // The script reads until its input is closed.
        drop(stdin);
        let output = child.wait_with_output()?;
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    /// Returns a command for a script of Checkboard's own, which needs no sandbox.
    pub(super) fn trusted_command(&self) -> Command {
        let mut command = windowless_command(&self.installation.executable);
        command.arg("-I");
        command
    }

    /// Returns this Python with all its scratch folders in one place.
    pub fn with_scratch_in(self, folder: &Path) -> Self {
        Self { scratch_parent: folder.into(), ..self }
    }

    pub(super) fn new_scratch_folder(&self) -> std::io::Result<TempDir> {
        TempDir::with_prefix_in("checkboard-", &self.scratch_parent)
    }

    /// Returns the name and the contents of each file of the harness.
    pub(super) fn harness_files(&self) -> impl Iterator<Item = (String, &[u8])> {
        let compiled = self.compiled_harness.as_deref().unwrap_or_default();
        HARNESS.iter().enumerate().map(|(index, (name, source))| match compiled.get(index) {
            Some(bytecode) => (format!("{name}.pyc"), bytecode.as_slice()),
            None => (format!("{name}.py"), source.as_bytes()),
        })
    }

    /// Returns this Python inside bubblewrap, or the reason why that does not work here.
    pub fn sandboxed(&self) -> Result<Self, String> {
        let sandboxed = Self { sandbox: Some(Sandbox::find()?), ..self.clone() };
        match sandboxed.trial_run() {
            Ok(output) if output.status.success() => Ok(sandboxed),
            Ok(output) => Err(sandbox::failure_reason(&String::from_utf8_lossy(&output.stderr))),
            Err(error) => Err(sandbox::failure_reason(&error.to_string())),
        }
    }

    /// Returns this Python as the user `nobody`, or `None` if only the root user could do that.
    pub fn as_nobody(&self) -> Result<Option<Self>> {
        if !nobody::is_available() {
            return Ok(None);
        }
        let unprivileged = Self { runs_as_nobody: true, ..self.clone() };
        ensure!(
            unprivileged.trial_run().is_ok_and(|output| output.status.success()),
            "the user nobody cannot run {} in {}; name a Python that all may use with --python",
            self.installation.executable.display(),
            self.scratch_parent.display()
        );
        Ok(Some(unprivileged))
    }

    fn trial_run(&self) -> std::io::Result<Output> {
        let scratch = self.new_scratch_folder()?;
        self.command(scratch.path()).args(["-c", "import ast, resource"]).output()
    }

    /// Returns a command that starts the interpreter in `scratch`, with the user's packages but none
    /// of their settings.
    pub(super) fn command(&self, scratch: &Path) -> Command {
        let executable = &self.installation.executable;
        let mut command = match &self.sandbox {
            Some(sandbox) => {
                let mut command = self.bare_command(&sandbox.program, Path::new(sandbox::SCRATCH));
                sandbox.confine(
                    &mut command,
                    executable,
                    self.installation.needed_paths(),
                    scratch,
                );
                command
            }
            None => self.bare_command(executable, scratch),
        };
        if self.runs_as_nobody {
            nobody::run_as_nobody(&mut command);
        }
        command.current_dir(scratch).args(["-B", "-X", "utf8"]);
        command
    }

    /// Returns a command for `program` with only the environment variables that Python needs.
    fn bare_command(&self, program: &Path, home: &Path) -> Command {
        let mut command = windowless_command(program);
        command.env_clear();
        // On Windows, Python finds the home folder by USERPROFILE alone.
        for name in ["HOME", "USERPROFILE", "TMPDIR", "TEMP"] {
            command.env(name, home);
        }
        command.env("PYTHONUSERBASE", &self.installation.user_base);
        // A set has the same order in every run.
        command.env("PYTHONHASHSEED", "0");
        // A plot needs no display.
        command.env("MPLBACKEND", "Agg");
        // numpy reserves memory for each of its threads.
        command.env("OPENBLAS_NUM_THREADS", "1");
        // On Windows, Python cannot start without the system's root.
        if let Some(root) = env::var_os("SYSTEMROOT") {
            command.env("SYSTEMROOT", root);
        }
        command
    }
}

/// Returns the interpreter that the user has named, by `--python` or by `CHECKBOARD_PYTHON`.
fn requested_program(chosen: Option<&Path>) -> Option<OsString> {
    chosen.map(OsString::from).or_else(|| env::var_os("CHECKBOARD_PYTHON"))
}

/// Returns a command that opens no console. A program that has none would open one for each Python.
#[cfg(windows)]
fn windowless_command(program: impl AsRef<OsStr>) -> Command {
    use std::os::windows::process::CommandExt;

    let mut command = Command::new(program);
    command.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
    command
}

#[cfg(not(windows))]
fn windowless_command(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_command_line_offers_a_flag_for_a_missing_python() {
        let error = FindPythonError::NotInstalled;
        assert!(error.to_string().ends_with("or name it with --python"));
        assert!(error.in_window().contains("install Python from python.org"));
        assert!(!error.in_window().contains("--"));
    }
}
