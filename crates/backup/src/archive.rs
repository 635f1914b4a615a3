//! The container: a zip archive of a manifest and the data folder's files, under their own paths.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use gridplay_session::{Date, UnixTime};
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipFileHeaderRecord,
    ZipSliceArchive,
};
use serde::Deserialize;

use crate::BackupError;
use crate::entry::Entry;
use crate::limits::Size;

/// The ending of a backup's name. It is not `zip`, which Safari unpacks as it downloads.
pub const BACKUP_ENDING: &str = "gridbackup";

const MANIFEST: &str = "gridplay-backup.json";
const MAX_MANIFEST_BYTES: usize = 1 << 20;
const FORMAT: u32 = 1;
/// How a zip archive begins, and where the name of its first file is.
const SIGNATURE: &[u8] = b"PK\x03\x04";
const FIRST_NAME_OFFSET: usize = 30;
const COMPRESSION: Compression = Compression::new(3);

/// A name for a backup that is made on this date.
pub fn backup_file_name(date: Date) -> String {
    format!("gridplay-{date}.{BACKUP_ENDING}")
}

/// Whether a file is meant as a backup, by its name or by its first bytes.
pub fn is_backup(file_name: &str, bytes: &[u8]) -> bool {
    let ending = file_name.rsplit_once('.').map_or("", |(_, ending)| ending);
    let first_name = bytes.get(FIRST_NAME_OFFSET..).unwrap_or_default();
    ending.eq_ignore_ascii_case(BACKUP_ENDING)
        || (bytes.starts_with(SIGNATURE) && first_name.starts_with(MANIFEST.as_bytes()))
}

pub struct ArchiveWriter {
    zip: ZipArchiveWriter<Vec<u8>>,
    made: UtcDateTime,
    size: Size,
}

impl ArchiveWriter {
    pub fn new(now: UnixTime) -> Self {
        let mut writer = Self {
            zip: ZipArchiveWriter::new(Vec::new()),
            made: UtcDateTime::from_unix(now.try_into().unwrap_or(0)),
            size: Size::default(),
        };
        writer.write(MANIFEST, format!("{{\"gridplay\":{FORMAT}}}\n").as_bytes());
        writer
    }

    pub fn add(&mut self, entry: &Entry, bytes: &[u8]) -> Result<(), BackupError> {
        self.write(&entry.path, bytes);
        self.size.check()
    }

    pub fn finish(self) -> Result<Vec<u8>, BackupError> {
        let bytes = self.zip.finish().expect("memory takes any bytes");
        Size { packed_bytes: bytes.len() as u64, ..self.size }.check()?;
        Ok(bytes)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) {
        self.try_write(path, bytes).expect("the path is short, and memory takes any bytes");
        self.size.files += 1;
        self.size.packed_bytes = self.zip.stream_offset();
        self.size.unpacked_bytes += bytes.len() as u64;
    }

    fn try_write(&mut self, path: &str, bytes: &[u8]) -> Result<(), rawzip::Error> {
        let file = self.zip.new_file(path).compression_method(CompressionMethod::DEFLATE);
        let (mut file, checksum) = file.last_modified(self.made).start()?;
        let mut writer = checksum.wrap(DeflateEncoder::new(&mut file, COMPRESSION));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        file.finish(descriptor)?;
        Ok(())
    }
}

/// Where a file is in an archive.
#[derive(Clone, Copy)]
pub struct Place {
    wayfinder: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

impl Place {
    fn of(file: &ZipFileHeaderRecord<'_>) -> Self {
        Self { wayfinder: file.wayfinder(), method: file.compression_method() }
    }

    /// The length of the file, which unpacking holds it to.
    pub fn length(&self) -> u64 {
        self.wayfinder.uncompressed_size_hint()
    }
}

pub struct ArchiveReader(ZipSliceArchive<Vec<u8>>);

impl ArchiveReader {
    /// Checks the manifest and every path and size, and gives the entries in the order of their kinds.
    pub fn open(bytes: Vec<u8>) -> Result<(Self, Vec<(Entry, Place)>), BackupError> {
        if !bytes.starts_with(SIGNATURE) {
            return Err(BackupError::NotABackup);
        }
        let packed_bytes = bytes.len() as u64;
        let no_end = |_| damaged("its end is missing, as after a download that was cut short");
        let reader = Self(ZipArchive::from_slice(bytes).map_err(no_end)?);
        let mut size = Size { files: reader.0.entries_hint(), packed_bytes, unpacked_bytes: 0 };
        size.check()?;
        let mut files = Vec::new();
        for file in reader.0.entries() {
            let file = file.map_err(damaged)?;
            size.unpacked_bytes = size.unpacked_bytes.saturating_add(file.uncompressed_size_hint());
            files.push((file.file_path().as_bytes(), Place::of(&file)));
        }
        if files.len() as u64 != size.files {
            return Err(damaged("its list of files is not whole"));
        }
        reader.check_manifest(&files)?;
        size.check()?;
        let entries = entries_of(&files)?;
        Ok((reader, entries))
    }

    /// The contents of a file, if they have the name, length and checksum that the list gives.
    pub fn unpack(&self, path: &str, place: Place) -> Result<Vec<u8>, BackupError> {
        let in_file = |cause: &dyn Display| damaged(format_args!("{path}: {cause}"));
        let file = self.0.get_entry(place.wayfinder).map_err(|error| in_file(&error))?;
        // No checksum covers a name, but an archive has each name twice.
        if file.local_header().file_path().as_bytes() != path.as_bytes() {
            return Err(in_file(&"it has two names"));
        }
        let contents: Box<dyn Read> = match place.method {
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(file.data())),
            CompressionMethod::STORE => Box::new(file.data()),
            _ => return Err(in_file(&"it is packed by another method than deflate")),
        };
        let mut bytes = Vec::new();
        let mut checked = file.verifying_reader(contents.take(place.length().saturating_add(1)));
        checked.read_to_end(&mut bytes).map_err(|error| in_file(&error))?;
        Ok(bytes)
    }

    fn check_manifest(&self, files: &[(&[u8], Place)]) -> Result<(), BackupError> {
        #[derive(Deserialize)]
        struct Manifest {
            gridplay: u32,
        }
        let manifest = files.iter().find(|(path, _)| *path == MANIFEST.as_bytes());
        let &(_, place) = manifest.ok_or(BackupError::NotABackup)?;
        if place.length() > MAX_MANIFEST_BYTES as u64 {
            return Err(BackupError::file_too_large(MANIFEST, MAX_MANIFEST_BYTES));
        }
        match serde_json::from_slice(&self.unpack(MANIFEST, place)?) {
            Ok(Manifest { gridplay: FORMAT }) => Ok(()),
            Ok(Manifest { gridplay: found }) if found > FORMAT => {
                Err(BackupError::Newer { found, known: FORMAT })
            }
            _ => Err(damaged(format_args!("{MANIFEST} names no format"))),
        }
    }
}

fn entries_of(files: &[(&[u8], Place)]) -> Result<Vec<(Entry, Place)>, BackupError> {
    let mut entries = Vec::new();
    let mut paths = HashSet::new();
    for &(path, place) in files {
        // Other programs that write zip archives list the folders too.
        let is_folder = path.ends_with(b"/") && place.length() == 0;
        if is_folder || path == MANIFEST.as_bytes() {
            continue;
        }
        let entry = str::from_utf8(path).ok().and_then(Entry::at);
        let entry = entry.ok_or_else(|| BackupError::bad_path(path))?;
        if place.length() > entry.max_bytes as u64 {
            return Err(entry.too_large());
        }
        if !paths.insert(path) {
            return Err(damaged(format_args!("it holds {} twice", entry.path)));
        }
        entries.push((entry, place));
    }
    entries.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
    Ok(entries)
}

fn damaged(cause: impl Display) -> BackupError {
    BackupError::Damaged(cause.to_string())
}
