//! The difference between two versions of the program, as `web/patch.js` applies it.
//!
//! A patch is the number of its edits, then the edits, then all the bytes that they insert. An
//! edit is three numbers: how many bytes of the old file to keep, how many to drop after those,
//! and how many to insert there. Each number takes four bytes, the lowest first.

#[derive(Default)]
struct Edit {
    keep: usize,
    drop: usize,
    insert: usize,
}

/// The patch between two files that are cut into as many pieces.
pub fn between(old: &[Vec<u8>], new: &[Vec<u8>]) -> Vec<u8> {
    let (mut edits, mut edit, mut inserted) = (Vec::new(), Edit::default(), Vec::new());
    for (old, new) in old.iter().zip(new) {
        if old != new {
            edit.drop += old.len();
            edit.insert += new.len();
            inserted.extend_from_slice(new);
        } else if !old.is_empty() {
            if edit.drop + edit.insert > 0 {
                edits.push(std::mem::take(&mut edit));
            }
            edit.keep += old.len();
        }
    }
    edits.push(edit);
    let numbers = edits.iter().flat_map(|edit| [edit.keep, edit.drop, edit.insert]);
    let numbers = [edits.len()].into_iter().chain(numbers);
    numbers.flat_map(|number| (number as u32).to_le_bytes()).chain(inserted).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn changes_next_to_each_other_are_one_edit() {
        let pieces = |texts: [&str; 6]| texts.map(Vec::from);
        let old = pieces(["ab", "?", "", "", "cde", "?"]);
        let new = pieces(["ab", "XX", "", "Y", "cde", "Z"]);
        let numbers = [2, 2, 1, 3, 3, 1, 1].map(u32::to_le_bytes).concat();
        assert_eq!(super::between(&old, &new), [&numbers[..], b"XXYZ"].concat());
    }
}
