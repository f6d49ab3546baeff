//! The scripts of `checkboard-autograder.zip`, in a scratch copy of Gradescope's folders.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use super::*;

struct Autograder(tempfile::TempDir);

impl Autograder {
    /// Unpacks the zip and sets it up, as Gradescope does.
    fn new() -> Self {
        let autograder = Self(tempfile::tempdir().unwrap());
        let zip = fs::File::open(artefact("checkboard-autograder.zip")).unwrap();
        zip::ZipArchive::new(zip).unwrap().extract(autograder.path("source")).unwrap();
        fs::copy(autograder.path("source/run_autograder"), autograder.path("run_autograder"))
            .unwrap();
        for folder in ["submission", "results", "bin"] {
            fs::create_dir(autograder.path(folder)).unwrap();
        }
        // Gradescope's containers have no bubblewrap, so the script gets only the tools it uses.
        for tool in ["bash", "dirname", "mkdir", "chmod", "rm"] {
            symlink(Path::new("/usr/bin").join(tool), autograder.path("bin").join(tool)).unwrap();
        }
        fs::set_permissions(autograder.path(""), fs::Permissions::from_mode(0o755)).unwrap();
        assert_succeeds(Command::new("bash").arg(autograder.path("source/setup.sh")));
        autograder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns the exit status and the results.
    fn grade(&self, code: &str) -> (i32, Value) {
        fs::write(self.path("submission/queens.py"), code).unwrap();
        let (status, _) =
            outcome(Command::new(self.path("run_autograder")).env("PATH", self.path("bin")));
        let results = fs::read(self.path("results/results.json")).unwrap();
        (status, serde_json::from_slice(&results).unwrap())
    }
}

#[test]
fn a_submission_is_marked_by_the_rubric_in_the_zip() {
    let autograder = Autograder::new();
    let (status, results) = autograder.grade(STARTER);
    assert_eq!((status, &results["score"]), (0, &10.0.into()), "{results}");

    let without_rising = STARTER.replace("(1, -1), ", "");
    assert_eq!(autograder.grade(&without_rising).1["score"], 8.5);
    fs::write(autograder.path("source/mine.toml"), "[weights]\nrising_diagonals = 35\nany_n = 0")
        .unwrap();
    let (status, results) = autograder.grade(&without_rising);
    assert_eq!((status, &results["score"]), (0, &6.5.into()));

    fs::write(autograder.path("source/mine.toml"), "slip = much").unwrap();
    let (status, results) = autograder.grade(STARTER);
    assert!(status == 2 && results["score"].is_null(), "{results}");
}

#[test]
fn a_students_code_cannot_write_the_results() {
    let autograder = Autograder::new();
    let is_root = autograder.path("results").metadata().unwrap().uid() == 0;
    let results_path = autograder.path("results/results.json");
    let (_, results) = autograder.grade(&format!(
        "def check_board(board):\n    open({results_path:?}, 'w').write(str(board))"
    ));
    assert_eq!(results["score"], 0.0);
    // Only root can run code as another user, and on Gradescope it always is root.
    assert_eq!(
        results["output"].as_str().unwrap().contains("PermissionError"),
        is_root,
        "{results}"
    );
}

#[test]
fn the_program_needs_no_newer_c_library_than_ubuntu_22_04_has() {
    let program = fs::read(Autograder::new().path("source/checkboard")).unwrap();
    let text = String::from_utf8_lossy(&program);
    let versions = text
        .split("GLIBC_2.")
        .skip(1)
        .filter_map(|rest| rest.split(['\0', '.']).next()?.parse::<u32>().ok());
    assert!((1..=35).contains(&versions.max().unwrap()));
}
