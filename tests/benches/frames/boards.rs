//! Busy boards to draw.

use gridplay_tests::{Player, Rig};

/// Three rows in four are full of balls, and no two neighbours match.
pub fn lines(side: u32) -> Player {
    let cell = |x, y| if y % 4 == 1 { b'.' } else { b'1' + ((x + 3 * y) % 7) as u8 };
    play("lines hard", side, side, cell)
}

pub fn blocks() -> Player {
    let cell = |x, y| if x == y * 3 % 10 { b'.' } else { b"IJLOSTZ"[(x / 2 + y) as usize % 7] };
    play("blocks practice", 10, 12, cell)
}

/// The left half is open, and a fifth of the cells are mines.
pub fn half_open_mines(width: u32, height: u32) -> Player {
    let is_mine = |x: u32, y: u32| (x * 7 + y * y * 3 + x * y).is_multiple_of(5);
    play("mines custom", width, height, |x, y| {
        let near = |at: u32, side: u32| at.saturating_sub(1)..side.min(at + 2);
        let mines = near(x, width).flat_map(|x| near(y, height).filter(move |&y| is_mine(x, y)));
        match (is_mine(x, y), x < width / 2) {
            (true, _) => b'*',
            (false, true) => b'0' + mines.count() as u8,
            (false, false) => b'.',
        }
    })
}

/// The mines are in the last nine rows of 100, so one click opens all of the 9,100 cells above.
pub fn sparse_mines() -> Player {
    play("mines custom", 100, 100, |x, y| if y > 90 && (x + 2 * y) % 3 == 0 { b'*' } else { b'.' })
}

fn play(game: &str, width: u32, height: u32, cell: impl Fn(u32, u32) -> u8) -> Player {
    let row = |y| (0..width).map(|x| char::from(cell(x, y))).collect::<String>() + "\n";
    Rig::default().play_from(game, &(0..height).map(row).collect::<String>())
}
