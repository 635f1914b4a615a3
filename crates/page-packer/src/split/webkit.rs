//! Makes a fault of WebKit on x86-64 Linux rare.
//!
//! After each call, the code from WebKitGTK 2.50's first compiler puts the stack pointer back in two
//! steps. A signal between them overwrites the caller's frame, and WebKit sends a signal whenever it
//! has compiled a function. A function with a vector among its locals is compiled at its first call,
//! while the caller waits, so most of the signals come when they can do no harm.

use wasm_encoder::{Encode, ValType};
use wasmparser::{BinaryReader, FunctionBody};

use crate::Result;

/// A function's body with one more local, an unused vector. It comes last, so no index changes.
pub fn with_vector_local(body: &[u8]) -> Result<Vec<u8>> {
    let function = FunctionBody::new(BinaryReader::new(body, 0));
    let locals = function.get_locals_reader()?;
    let locals_start = locals.original_position() as usize;
    let code_start = function.get_operators_reader()?.original_position() as usize;
    let mut marked = Vec::new();
    (locals.get_count() + 1).encode(&mut marked);
    marked.extend(&body[locals_start..code_start]);
    1u32.encode(&mut marked);
    ValType::V128.encode(&mut marked);
    marked.extend(&body[code_start..]);
    Ok(marked)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::Function;

    use super::*;

    fn body(locals: &[(u32, ValType)]) -> Vec<u8> {
        let mut function = Function::new(locals.iter().copied());
        function.instructions().local_get(0).end();
        function.into_raw_body()
    }

    #[test]
    fn the_vector_follows_the_other_locals() {
        let vector = (1, ValType::V128);
        for locals in [&[][..], &[(200, ValType::I32), (1, ValType::F32)]] {
            let expected = body(&[locals, &[vector]].concat());
            assert_eq!(with_vector_local(&body(locals)).unwrap(), expected);
        }
    }
}
