//! The crates that go into a program: where their files are, and their licences.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::shell::{Run, cargo, files_under, root};

/// A crate from a registry.
pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    version: String,
    licence: String,
}

/// What `programs` depend on when they are built for `target`.
pub fn dependencies(programs: &[&str], target: &str) -> Result<Vec<Package>> {
    let metadata = ["metadata", "--format-version=1", "--filter-platform", target];
    let metadata = cargo(metadata).read()?.replace("\\\\", "/");
    // One field of its JSON is not worth a parser in every first build.
    let manifests = metadata.split("\"manifest_path\":\"").skip(1);
    let folders: Vec<_> =
        manifests.filter_map(|rest| Path::new(rest.split('"').next()?).parent()).collect();
    let mut tree =
        cargo(["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target]);
    let tree = tree.args(programs.iter().flat_map(|name| ["--package", name]));
    let tree = tree.arg("--format={l}|{p}").read()?;
    let lines: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let package = |line: &str| {
        let (licence, package) = line.split_once('|')?;
        let (name, version) = package.split_once(" v")?;
        let folder = folders.iter().find(|folder| folder.ends_with(format!("{name}-{version}")))?;
        let (name, version, licence) = (name.into(), version.into(), licence.into());
        Some(Package { name, version, licence, folder: folder.into() })
    };
    Ok(lines.into_iter().filter_map(package).collect())
}

/// Writes the licences of Gridplay, its fonts and `packages` into a new folder.
pub fn write_licences(packages: &[Package], folder: &Path) -> Result {
    fs::create_dir_all(folder)?;
    let ours = [root().join("LICENSE-APACHE"), root().join("LICENSE-MIT")];
    for file in ours.into_iter().chain(licence_files(&root().join("crates/render/fonts"))?) {
        fs::copy(&file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    let mut notice = String::from("Gridplay is built from these crates.\n\n");
    // Many crates have the very same text, which is given once.
    let mut texts = BTreeMap::<_, BTreeSet<&str>>::new();
    for Package { name, version, licence, folder } in packages {
        writeln!(notice, "{name} {version}: {licence}")?;
        for file in licence_files(folder)? {
            texts.entry(fs::read(file)?).or_default().insert(name);
        }
    }
    for (text, names) in texts {
        let (names, text) = (Vec::from_iter(names).join(", "), String::from_utf8_lossy(&text));
        write!(notice, "\n{}\nFrom {names}:\n\n{text}", "=".repeat(80))?;
    }
    Ok(fs::write(folder.join("DEPENDENCIES.txt"), notice)?)
}

fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_licence = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|word| name.starts_with(word))
    };
    Ok(files_under(folder)?.into_iter().filter(is_licence).collect())
}
