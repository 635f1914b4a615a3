//! A cursor over a binary file, whose faults say where they are. Integers are big-endian.

use crate::Place;
use crate::error::Fault;

#[derive(Clone, Debug)]
pub struct Bytes<'a> {
    rest: &'a [u8],
    offset: usize,
    /// The part of the file that is being read, for the message if it is cut short.
    part: &'static str,
}

impl<'a> Bytes<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { rest: file, offset: 0, part: "header" }
    }

    /// Names what is read from here on.
    pub fn begin(&mut self, part: &'static str) {
        self.part = part;
    }

    /// Splits off the next `length` bytes as a part of their own.
    pub fn section(&mut self, part: &'static str, length: usize) -> Result<Self, Fault> {
        self.begin(part);
        let offset = self.offset;
        Ok(Self { rest: self.take(length)?, offset, part })
    }

    pub fn place(&self) -> Place {
        Place::Byte(self.offset)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[inline]
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        let (taken, rest) = self.rest.split_at_checked(length).ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        self.offset += length;
        Ok(taken)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Fault> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Fault> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_be_bytes)
    }

    /// Takes the bytes up to `end`, and `end` too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let length = self.rest.iter().position(|&byte| byte == end);
        let taken = self.take(length.ok_or_else(|| self.cut_short())?)?;
        self.take(1)?;
        Ok(taken)
    }

    /// Takes a two-byte length, then that many bytes.
    pub fn counted(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// The fault of running out of bytes.
    #[cold]
    pub fn cut_short(&self) -> Fault {
        let end = Place::Byte(self.offset + self.rest.len());
        end.fault(format!("cut short in the {}", self.part))
    }
}
