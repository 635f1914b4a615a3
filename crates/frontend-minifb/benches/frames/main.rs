//! What a frame costs at 1920x1080, from input to pixels in memory.

mod direct;
mod stand;

use std::time::Duration;

use direct::Direct;
use gridplay_app::{Button, Input, Key, Start};
use gridplay_bench::{percentile, row, sample, typical, wanted};
use gridplay_render::Point;
use stand::{Cost, Stand, click, tap};

fn main() {
    if wanted("screens") {
        screen("Home", Stand::new(Start::Home));
        screen("Lines, 60 balls", lines(9));
        screen("Blocks, 12 rows", blocks());
        screen("Mines, expert", expert_mines());
    }
    if wanted("damage") {
        damage();
    }
    if wanted("large") {
        large_lines();
        large_mines();
    }
}

fn screen(name: &str, mut stand: Stand) {
    let nudge = |n| stand.step(1, [Input::PointerMove(Point::new(n % 2, 1079))]).list;
    let list = percentile((0..501).map(nudge).collect(), 50);
    row(&format!("{name}: build the draw list"), ms(list), "0.1 ms");

    let (list, canvas) = (stand.app.draw_list(), &mut stand.canvas);
    let ours = typical(sample(5, 30), || {
        canvas.invalidate();
        canvas.paint(list)
    });
    let mut direct = Direct::new(list);
    let theirs = typical(sample(1, 3), || direct.draw(list));
    let ratio = theirs.div_duration_f64(ours);
    let figures = format!("{}, 1/{ratio:.1} of {}", ms(ours), ms(theirs));
    row(&format!("{name}: compose all, beside tiny-skia"), figures, "2 ms, 1/6");
}

fn damage() {
    let compose = |costs: Vec<Cost>| spread(costs.iter().filter_map(|cost| cost.pixels).collect());
    let mut stand = lines(9);
    stand.settle();
    let frames = (0..600).filter_map(|_| stand.step(16, []).pixels).count();
    row("Lines, still for 600 frames: composed", frames, "0");
    stand.step(16, click(first_cell(&stand, 9)));
    stand.settle();
    row("Lines, one ball breathes: compose", compose(frames_of(&mut stand, |_| [])), "0.5 ms");
    let shift = |n| tap(if n % 4 < 2 { Key::Left } else { Key::Right });
    row("Blocks, one piece moves: compose", compose(frames_of(&mut blocks(), shift)), "0.5 ms");
}

fn large_lines() {
    let mut stand = lines(20);
    let board = stand.group("cells");
    stand.step(16, click(first_cell(&stand, 20)));
    let costs = (0..120).map(|n| {
        stand.canvas.invalidate();
        stand.step(16, [Input::PointerMove(board.origin() + Point::new(n * 7, n * 5))])
    });
    whole("Lines 20x20, 300 balls, all repainted", costs.collect());
}

fn large_mines() {
    // The mines are in the last nine rows, and the first click opens the 9,100 cells above them.
    let mut stand = Stand::game(
        "mines",
        "custom",
        &grid(100, 100, |x, y| if y > 90 && (x + 2 * y) % 3 == 0 { '*' } else { '.' }),
    );
    let middle = stand.group("cells").centre();
    let zoom = |down| [Input::PointerMove(middle), Input::Wheel { right: 0.0, down }];
    stand.step(16, zoom(20.0));
    stand.settle();
    let mut opening = vec![stand.step(16, click(middle))];
    opening.extend(frames_of(&mut stand, |_| []));
    whole("Mines 100x100, all in view, opens 9,100 cells", opening);
    whole(
        "Mines 100x100, zooms",
        frames_of(&mut stand, |n| zoom(if n % 20 < 10 { -1.0 } else { 1.0 })),
    );
    stand.step(16, zoom(-4.0).into_iter().chain([Input::Press(Button::Left, middle)]));
    let drag = |n: i32| [Input::PointerMove(middle - Point::new(60 + 3 * n, 4 * n))];
    whole("Mines 100x100, pans", frames_of(&mut stand, drag));
}

/// Two seconds of frames.
fn frames_of<I: IntoIterator<Item = Input>>(
    stand: &mut Stand,
    inputs: impl Fn(i32) -> I,
) -> Vec<Cost> {
    (0..120).map(|n| stand.step(16, inputs(n))).collect()
}

fn whole(what: &str, costs: Vec<Cost>) {
    row(
        what,
        spread(costs.iter().filter_map(|cost| Some(cost.list + cost.pixels?)).collect()),
        "4 ms",
    );
}

fn spread(times: Vec<Duration>) -> String {
    assert!(times.len() >= 10, "only {} frames changed", times.len());
    format!("{}, worst {}", ms(percentile(times.clone(), 50)), ms(percentile(times, 100)))
}

fn ms(time: Duration) -> String {
    format!("{:.3} ms", time.as_secs_f64() * 1000.0)
}

/// Three cells in four hold a ball, and no two neighbours match.
fn lines(side: u32) -> Stand {
    let ball = |x, y| char::from(b'1' + ((x + 3 * y) % 7) as u8);
    Stand::game(
        "lines",
        "classic",
        &grid(side, side, |x, y| if y % 4 == 1 { '.' } else { ball(x, y) }),
    )
}

fn blocks() -> Stand {
    let tile =
        |x, y| if x == y * 3 % 10 { '.' } else { char::from(b"IJLOSTZ"[(x / 2 + y) as usize % 7]) };
    Stand::game("blocks", "practice", &grid(10, 12, tile))
}

/// Half of it is open.
fn expert_mines() -> Stand {
    let is_mine = |x: u32, y: u32| (x * 7 + y * y * 3 + x * y).is_multiple_of(5);
    let cell = |x: u32, y: u32| {
        let near = |at: u32, side: u32| at.saturating_sub(1)..side.min(at + 2);
        let around = near(x, 30).flat_map(|x| near(y, 16).filter(move |&y| is_mine(x, y)));
        match (is_mine(x, y), x < 15) {
            (true, _) => '*',
            (false, true) => char::from(b'0' + around.count() as u8),
            (false, false) => '.',
        }
    };
    Stand::game("mines", "expert", &grid(30, 16, cell))
}

fn grid(width: u32, height: u32, cell: impl Fn(u32, u32) -> char) -> String {
    (0..height)
        .flat_map(|y| (0..width).map(|x| cell(x, y)).chain(['\n']).collect::<Vec<_>>())
        .collect()
}

fn first_cell(stand: &Stand, side: i32) -> Point {
    let board = stand.group("cells");
    board.origin() + Point::new(board.w / side / 2, board.h / side / 2)
}
