//! The folder that a program runs in, for one that reads `lift.in` and writes `lift.out`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub struct Folder {
    pub path: PathBuf,
    /// The files that get a copy of the input.
    pub inputs: Vec<String>,
}

impl Folder {
    /// Leaves the input, and nothing from the run before.
    pub fn prepare(&self, input: &str) -> io::Result<()> {
        if self.path.exists() {
            fs::remove_dir_all(&self.path)?;
        }
        fs::create_dir(&self.path)?;
        self.inputs.iter().try_for_each(|name| fs::write(self.path.join(name), input))
    }

    /// The largest file that the program has made, and its size.
    pub fn output(&self) -> Option<(u64, PathBuf)> {
        let is_new =
            |entry: &fs::DirEntry| self.inputs.iter().all(|name| entry.file_name() != **name);
        let sized = |entry: fs::DirEntry| {
            Some((entry.metadata().ok().filter(fs::Metadata::is_file)?.len(), entry.path()))
        };
        fs::read_dir(&self.path).ok()?.flatten().filter(is_new).filter_map(sized).max()
    }
}

/// The quoted names in a source that may be of its input. `lift.in` is always among them, since a
/// macro may put that together.
pub fn input_names(source: &str) -> Vec<String> {
    let is_input = |name: &&str| {
        let is_plain =
            name.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter));
        let lower = name.to_lowercase();
        is_plain
            && name.len() < 100
            && match Path::new(&lower).extension().and_then(|ending| ending.to_str()) {
                Some("in") => true,
                Some("txt" | "dat") => {
                    !["out", "ans", "res"].iter().any(|word| lower.contains(word))
                }
                _ => false,
            }
    };
    let quoted = source.split(['"', '\'']).map(|name| name.trim_start_matches("./"));
    quoted.filter(is_input).take(8).chain(["lift.in"]).map(String::from).collect()
}
