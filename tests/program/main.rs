//! The real binary, run as a user runs it.

mod commands;
mod grade;
#[cfg(target_os = "linux")]
mod screenshots;
#[cfg(target_os = "linux")]
mod student;
mod watch;
mod window;
#[cfg(target_os = "linux")]
mod xvfb;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }

    #[track_caller]
    fn is_refused_with(&self, cause: &str) {
        assert_eq!((self.status, self.stderr.lines().count()), (2, 1), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}

/// The program in `folder`, with no display.
fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkboard"));
    command.args(args.split_whitespace()).current_dir(folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("XDG_DATA_HOME", folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

fn run_in(folder: &Path, args: &str, input: &str) -> Run {
    finish(&mut command(folder, args), input)
}

fn run(args: &str, input: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

#[derive(PartialEq)]
struct Image {
    size: [usize; 2],
    rgb: Vec<u8>,
}

impl Image {
    /// Only an opaque PNG will do.
    fn open(path: &Path) -> Self {
        let file = std::io::BufReader::new(std::fs::File::open(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgb).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgb);
        Self { size: [info.width as usize, info.height as usize], rgb }
    }

    fn at(&self, [x, y]: [f64; 2]) -> [u8; 3] {
        self.rgb.as_chunks().0[y as usize * self.size[0] + x as usize]
    }

    fn count(&self, test: impl Fn([u8; 3]) -> bool) -> usize {
        self.rgb.as_chunks().0.iter().filter(|&&pixel| test(pixel)).count()
    }
}

fn is_red([r, g, b]: [u8; 3]) -> bool {
    r > 190 && g < 60 && b < 60
}
