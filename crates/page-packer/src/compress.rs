//! Compressed copies of the page's files, for a server to send in their place.

use std::path::Path;
use std::{fs, thread};

use brotli::enc::BrotliEncoderParams;
use libdeflater::{CompressionLvl, Compressor};

use crate::Result;
use crate::site::file_names;

/// Writes `NAME.br` and `NAME.gz` beside each file that is directly in one of `folders`.
pub fn write_copies(folders: &[&Path]) -> Result {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for folder in folders {
            for name in file_names(folder)? {
                threads.push(scope.spawn(move || write_copies_of(&folder.join(name))));
            }
        }
        threads.into_iter().try_for_each(|thread| thread.join().expect("a compressor panicked"))
    })
}

fn write_copies_of(file: &Path) -> Result {
    let bytes = fs::read(file)?;
    fs::write(file.with_added_extension("br"), brotli(&bytes)?)?;
    Ok(fs::write(file.with_added_extension("gz"), gzip(&bytes)?)?)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let settings =
        BrotliEncoderParams { quality: 11, size_hint: bytes.len(), ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}
