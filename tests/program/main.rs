//! Tests of the real binary, run as a user runs it.

mod commands;
mod grade;
mod grade_by_hand;
mod grade_safely;
mod own_search;
#[cfg(target_os = "linux")]
mod screenshots;
#[cfg(target_os = "linux")]
mod student;
mod watch;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod xvfb;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// How one run of the program ended.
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

    /// Asserts that the program gave no answer, with one line that contains `cause`.
    #[track_caller]
    fn is_refused_with(&self, cause: &str) {
        assert_eq!(self.status, 2, "{}", self.stderr);
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}

/// Returns a command that runs the program in `folder`, with no display.
fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkboard"));
    command.args(args.split_whitespace()).current_dir(folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("XDG_DATA_HOME", folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `command` to its end, with `input` on its standard input.
fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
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
    /// Reads a PNG, which must be opaque.
    fn open(path: &Path) -> Self {
        let file = std::io::BufReader::new(std::fs::File::open(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgb).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgb);
        Self { size: [info.width as usize, info.height as usize], rgb }
    }

    fn pixels(&self) -> &[[u8; 3]] {
        let (pixels, _) = self.rgb.as_chunks();
        pixels
    }

    fn at(&self, [x, y]: [f64; 2]) -> [u8; 3] {
        let [width, _] = self.size;
        self.pixels()[y as usize * width + x as usize]
    }

    /// Counts the pixels that pass `test`.
    fn count(&self, test: impl Fn([u8; 3]) -> bool) -> usize {
        self.pixels().iter().filter(|&&pixel| test(pixel)).count()
    }
}

fn svg_has_text(svg: &str, text: &str) -> bool {
    let document = roxmltree::Document::parse(svg).unwrap();
    document.descendants().any(|node| node.text() == Some(text))
}

fn is_red([r, g, b]: [u8; 3]) -> bool {
    r > 190 && g < 60 && b < 60
}
