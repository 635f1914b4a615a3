//! The files that tie one version of the page together.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::Result;
use crate::split::Parts;

/// Writes the program's parts, and `parts.js`, which lists them.
pub fn write_parts(page: &Path, parts: &Parts) -> Result {
    let mut list = Vec::new();
    for (part, bytes) in &parts.files {
        // Patches end in `.wasm` too, because hosts choose by the ending what they compress.
        let file = format!("{part:?}.wasm").to_lowercase();
        list.push(json!({ "name": part, "file": file, "bytes": bytes.len() }));
        fs::write(page.join("build").join(file), bytes)?;
    }
    let (list, address) = (json!(list), parts.end_of_constants);
    let script =
        format!("export const PARTS = {list};\nexport const END_OF_CONSTANTS = {address};\n");
    Ok(fs::write(page.join("build/parts.js"), script)?)
}

/// Puts a hash of the folder `build` into its name, so that no address ever gives a file of another
/// version, and has `index.html` ask for its scripts all at once. Gives the new name.
pub fn name_build(page: &Path) -> Result<String> {
    let folder = page.join("build");
    let (mut hash, mut links) = (Sha256::new(), String::from(FIRST_LINKS));
    for name in file_names(&folder)? {
        hash.update(&name);
        hash.update(Sha256::digest(fs::read(folder.join(&name))?));
        if name.ends_with(".js") && !LOADED_OTHERWISE.contains(&name.as_str()) {
            // At a low priority they let the program pass them in the queue for a connection.
            let link = r#"link rel="modulepreload" fetchpriority="low""#;
            write!(links, "\n    <{link} href=\"build/{name}\" />")?;
        }
    }
    let digits: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let build = format!("build-{digits}");
    fs::rename(folder, page.join(&build))?;
    let index = fill(page, "index.html", "<!-- A release has more links here. -->", &links)?;
    fs::write(page.join("index.html"), index.replace("\"build/", &format!("\"{build}/")))?;
    Ok(build)
}

/// What `download.js` needs before it can ask for the program, and what installs the page.
const FIRST_LINKS: &str = r#"<link rel="modulepreload" href="build/parts.js" />
    <link rel="modulepreload" href="build/patch.js" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icons/apple-touch.png" />"#;

const LOADED_OTHERWISE: [&str; 5] = ["download.js", "gl.js", "parts.js", "patch.js", "worker.js"];

/// Tells the service worker which files make up this version.
pub fn write_service_worker(page: &Path, build: &str) -> Result {
    let mut paths = vec!["manifest.webmanifest".to_owned()];
    for folder in [build, "icons"] {
        paths.extend(file_names(&page.join(folder))?.iter().map(|name| format!("{folder}/{name}")));
    }
    let mut files = BTreeMap::new();
    for path in paths {
        let hash = BASE64_STANDARD.encode(Sha256::digest(fs::read(page.join(&path))?));
        files.insert(path, format!("sha256-{hash}"));
    }
    let index = fill(page, "index.html", "<html", "<html data-stored")?;
    let release = json!({ "build": build, "index": index, "files": files });
    let line = format!("const RELEASE = {release};");
    let script = fill(page, "service-worker.js", "const RELEASE = null;", &line)?;
    Ok(fs::write(page.join("service-worker.js"), script)?)
}

/// A file of the page, with `text` in place of `blank`.
fn fill(page: &Path, name: &str, blank: &str, text: &str) -> Result<String> {
    let template = fs::read_to_string(page.join(name))?;
    let (before, after) = template.split_once(blank).ok_or(format!("{name} lacks `{blank}`"))?;
    Ok([before, text, after].concat())
}

/// The files directly in a folder, in order.
pub fn file_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            names.push(entry.file_name().display().to_string());
        }
    }
    names.sort();
    Ok(names)
}
