//! Finds the user's Python, and starts it with a bare environment, in a sandbox if there is one.

use std::collections::HashSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::sandbox::{SCRATCH, Sandbox};
use crate::student::HARNESS;

const PROBE: &str = "import json, os, site, sys; assert sys.version_info >= (3, 8); \
    print(json.dumps([os.path.abspath(path) for path in [sys.executable, sys.prefix, \
    sys.base_prefix, site.getuserbase(), site.getusersitepackages()]]))";
/// Compiles the modules that it is sent, and lists those that this Python has.
const PREPARE: &str = "import importlib.util, json, marshal, pkgutil, site, sys; \
    sys.path.append(sys.argv[1]); start = importlib.util.MAGIC_NUMBER + bytes(12); \
    print(json.dumps([[list(start + marshal.dumps(compile(text, name, 'exec'))) \
    for name, text in json.load(sys.stdin.buffer)], \
    [*sys.builtin_module_names, *(module.name for module in pkgutil.iter_modules())]]))";

#[derive(Clone, Debug)]
pub(crate) struct Python {
    executable: PathBuf,
    prefixes: [PathBuf; 2],
    /// Where `pip install --user` puts things, and the folder of packages within it.
    user_base: PathBuf,
    user_site: PathBuf,
    sandbox: Option<Sandbox>,
    /// The modules of the harness, as this Python has compiled them.
    compiled: Option<Arc<[Vec<u8>]>>,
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
            sandbox: None,
            compiled: None,
        })
    }

    /// This Python with the harness compiled once, for the hundreds of processes to come, and the
    /// names that it can import by itself.
    pub fn for_a_class(&self) -> Result<(Self, HashSet<String>)> {
        let prepare = || -> Result<_> {
            let mut command = windowless(&self.executable);
            command.args(["-I", "-c", PREPARE]).arg(&self.user_site);
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            child.stdin.take().context("no pipe")?.write_all(&serde_json::to_vec(HARNESS)?)?;
            Ok(serde_json::from_slice::<(Vec<_>, _)>(&child.wait_with_output()?.stdout)?)
        };
        let (compiled, modules) =
            prepare().with_context(|| format!("cannot use {}", self.executable.display()))?;
        Ok((Self { compiled: Some(compiled.into()), ..self.clone() }, modules))
    }

    /// The name and the contents of each file of the harness.
    pub(super) fn harness(&self) -> impl Iterator<Item = (String, &[u8])> {
        HARNESS.iter().enumerate().map(|(index, (name, text))| {
            match self.compiled.as_ref().and_then(|compiled| compiled.get(index)) {
                Some(compiled) => (format!("{name}.pyc"), &compiled[..]),
                None => (format!("{name}.py"), text.as_bytes()),
            }
        })
    }

    /// This Python inside bubblewrap, or why that cannot be had.
    pub fn sandboxed(&self) -> Result<Self, String> {
        let sandboxed = Self { sandbox: Some(Sandbox::find()?), ..self.clone() };
        let trial = tempfile::tempdir().and_then(|scratch| {
            sandboxed.command(scratch.path()).args(["-c", "import ast, resource"]).output()
        });
        match trial {
            Ok(trial) if trial.status.success() => Ok(sandboxed),
            Ok(trial) => Err(Sandbox::failure_reason(&String::from_utf8_lossy(&trial.stderr))),
            Err(error) => Err(Sandbox::failure_reason(&error.to_string())),
        }
    }

    /// The interpreter, with the user's packages but none of their settings, working in `scratch`.
    pub(super) fn command(&self, scratch: &Path) -> Command {
        let (program, home) = match &self.sandbox {
            Some(sandbox) => (&sandbox.program, Path::new(SCRATCH)),
            None => (&self.executable, scratch),
        };
        let mut command = windowless(program);
        command.current_dir(scratch).env_clear();
        command.envs(["HOME", "TMPDIR", "TEMP"].map(|name| (name, home)));
        command.env("PYTHONUSERBASE", &self.user_base);
        // A set has the same order in every run, and a plot needs no display.
        command.envs([("PYTHONHASHSEED", "0"), ("MPLBACKEND", "Agg")]);
        // numpy reserves memory for each of its threads, and Windows cannot start without its root.
        command
            .env("OPENBLAS_NUM_THREADS", "1")
            .envs(env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
        if let Some(sandbox) = &self.sandbox {
            // A prefix may be the user's home folder, so only Python's own parts of it are shown.
            let parts = ["bin", "lib", "lib64", "pyvenv.cfg"];
            let own = self.prefixes.iter().flat_map(|prefix| parts.map(|part| prefix.join(part)));
            sandbox.confine(
                &mut command,
                &self.executable,
                own.chain([self.user_site.clone()]).collect(),
                scratch,
            );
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
