//! The coach's reasons on the board: the moves, and the lines and cells that they are about.

use gridplay_coach::lines::{Harm, Merit, Remark};
use gridplay_coach::{Advice, Verdict};
use gridplay_core::Cell;
use gridplay_core::lines::{Action, Award, Ball, Board, Event, Lines};
use gridplay_render::Role;
use gridplay_ui::Ui;

use crate::SceneView;
use crate::board::{BoardGrid, describe_moves, label_moves};
use crate::games::lines::art;

/// Marks the advised move, and in a review the one that was made.
pub fn draw(ui: &mut Ui, grid: &BoardGrid, view: &SceneView<'_, Lines>) {
    let board = view.game.board();
    ui.group("advice", grid.bounds(), |ui| match (view.marks.review, view.marks.advice) {
        (Some((verdict, events)), better) => draw_review(ui, grid, board, verdict, events, better),
        (None, Some(advice)) => {
            for merit in advice.reason.main.iter().chain(&advice.reason.also) {
                light_merit(ui, grid, merit);
            }
            draw_advised(ui, grid, board, advice, Role::Accent);
        }
        (None, None) => {}
    });
}

fn draw_review(
    ui: &mut Ui,
    grid: &BoardGrid,
    board: &Board,
    verdict: &Verdict<Lines>,
    events: &[Event],
    better: Option<&Advice<Lines>>,
) {
    match &verdict.remark {
        Remark::Sound(reason) => {
            for merit in reason.main.iter().chain(&reason.also) {
                light_merit(ui, grid, merit);
            }
        }
        Remark::Harmful { harm, .. } => light_harm(ui, grid, harm),
        Remark::OneOfTwo { equalled, .. } => light_merit(ui, grid, equalled),
        Remark::Missed { .. } | Remark::Unexplained => {}
    }
    if let Some(missed) = verdict.remark.missed() {
        light_merit(ui, grid, missed);
    }
    let (path, award) = match events.first() {
        Some(Event::Moved { path, .. }) => (path.as_slice(), None),
        Some(Event::Placed { at, ball }) => {
            let award = if *ball == Ball::Super { Award::Super } else { Award::Star };
            (std::slice::from_ref(at), Some(award))
        }
        Some(Event::Bombed { at, .. }) => (std::slice::from_ref(at), Some(Award::Bomb)),
        _ => return,
    };
    let colour = if verdict.grade.is_fault() { Role::Bad } else { Role::Quiet };
    draw_move(ui, grid, board, path, award, colour);
    if let Some(better) = better {
        draw_advised(ui, grid, board, better, Role::Good);
    }
    let end = |path: &[Cell]| path.last().map(|&cell| grid.rect(cell));
    let better_path = better.map_or(&[][..], |better| &better.insight.path);
    describe_moves(ui, grid.bounds(), path, better_path);
    label_moves(ui, grid.bounds(), end(path), end(better_path), verdict.grade);
}

fn draw_advised(
    ui: &mut Ui,
    grid: &BoardGrid,
    board: &Board,
    advice: &Advice<Lines>,
    colour: Role,
) {
    if let Some(&Action::Move { from, .. }) = advice.actions.first()
        && let Some(ball) = board.get(from)
    {
        ui.shape(grid.rect(from).scaled(1.2), &art::GLOW, art::tint(ball).faded(0.7));
    }
    draw_move(ui, grid, board, &advice.insight.path, advice.reason.award, colour);
}

/// Rings the cell where a move starts, and shows a faint ball or award where it ends.
fn draw_move(
    ui: &mut Ui,
    grid: &BoardGrid,
    board: &Board,
    path: &[Cell],
    award: Option<Award>,
    colour: Role,
) {
    let (Some(&from), Some(&to)) = (path.first(), path.last()) else { return };
    if let Some(award) = award {
        art::award(ui, grid.rect(to), award, 0.65);
    } else if let Some(ball) = board.get(from) {
        art::ball(ui, grid.rect(to), ball, 1.0, 0.45);
    }
    art::trail(ui, grid, path, colour.into());
    ui.outline(grid.rect(from), grid.radius(), grid.stroke(), colour);
}

fn light_merit(ui: &mut Ui, grid: &BoardGrid, merit: &Merit) {
    match merit {
        Merit::Clears { lines, extras, .. } => {
            for cells in lines.iter().chain([extras]) {
                light(ui, grid, cells, Role::Good);
            }
        }
        Merit::Bombs(cells) => light(ui, grid, cells, Role::Primary),
        Merit::OpensArea(cells) => light(ui, grid, cells, Role::Good),
        _ => {}
    }
    for line in merit.lines() {
        light(ui, grid, &line.cells, Role::Hue(line.colour.index() as u8));
        // Any other path would only be a third trail among the two moves.
        if matches!(merit, Merit::OpensPath(_) | Merit::SetsUpClear(_)) {
            art::trail(ui, grid, &line.path, Role::Quiet.faded(0.55));
        }
    }
}

fn light_harm(ui: &mut Ui, grid: &BoardGrid, harm: &Harm) {
    match harm {
        Harm::Breaks(line) | Harm::Blocks(line) | Harm::ClosesPath(line) => {
            light(ui, grid, &line.cells, Role::Bad);
        }
        Harm::CutsOff(cells) => light(ui, grid, cells, Role::Bad),
        Harm::Spends(_) => {}
    }
}

/// Tints and outlines cells.
pub fn light(ui: &mut Ui, grid: &BoardGrid, cells: &[Cell], colour: Role) {
    for &cell in cells {
        ui.fill(grid.rect(cell), grid.radius(), colour.faded(0.18));
        ui.outline(grid.rect(cell), grid.radius(), grid.stroke() / 2, colour.faded(0.7));
    }
}
