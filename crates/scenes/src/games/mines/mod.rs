//! The scene of Mines.

mod about;
mod advice;
mod announcements;
mod art;
mod board;
mod help;
mod input;
mod learning;
mod panels;
mod progress;
mod ripple;
mod viewport;
mod words;

use gridplay_coach::mines::Theme;
use gridplay_coach::{Advice, Slip, Verdict};
use gridplay_core::mines::{Event, Look, Mines, Mouse};
use gridplay_core::{Cell, Game, Standing};
use gridplay_render::Rect;
use gridplay_ui::language::percent;
use gridplay_ui::{Language, Phrase, Sound, TextOptions, Ui};

use crate::board::{BoardGrid, Cursor};
use crate::{
    About, BoardInput, Explanation, Feedback, HelpPage, Learning, Scene, SceneInput, SceneLayout,
    SceneView, ThemeWords, Timing, common_words,
};
use input::Touch;
use panels::Layout;
use ripple::Ripple;
use viewport::Viewport;

/// Mines on the screen.
#[derive(Default)]
pub struct MinesScene {
    viewport: Viewport,
    cursor: Cursor,
    buttons: Mouse,
    hovered: Option<Cell>,
    touch: Option<Touch>,

    ripple: Option<Ripple>,
    /// The cells that were last brought into view: the coach's, or the one to start at.
    marked: [Option<Cell>; 2],
    /// The space that it was last drawn in. A new one may have hidden those cells.
    area: Rect,
    /// A move that has yet to be brought into view, if it was made outside it.
    last_click: Option<Cell>,
}

impl Scene for MinesScene {
    type Game = Mines;

    const ABOUT: &'static About = &about::ABOUT;
    const LEARNING: Option<Learning<Mines>> = Some(learning::LEARNING);

    fn input(&mut self, input: BoardInput, player: &mut SceneInput<'_, Mines>) {
        self.take_input(input, player);
    }

    fn observe(&mut self, events: &[Event], game: &Mines, feedback: &mut Feedback) {
        let size = game.size();
        for event in events {
            feedback.announce(|language| announcements::event(event, game, language));
            match *event {
                Event::Opened { origin, ref cells } => {
                    let spread = cells.len().ilog2() as u8;
                    feedback.sound(if spread > 3 {
                        Sound::Clear(spread - 4)
                    } else {
                        Sound::Select
                    });
                    self.ripple =
                        Some(Ripple::new(size, origin, cells.iter().copied(), feedback.now));
                    self.last_click = Some(origin);
                }
                Event::Flagged(_) | Event::Questioned(_) | Event::Unflagged(_) => {
                    feedback.sound(Sound::Flag);
                }
                Event::Exploded(ref fatal) => {
                    let mines = size.cells().filter(|&cell| game.looks()[cell] == Look::Mine);
                    self.last_click = fatal.first().copied();
                    self.ripple = self
                        .last_click
                        .map(|origin| Ripple::new(size, origin, mines, feedback.now));
                }
                Event::Won => {}
            }
        }
    }

    fn stop_animations(&mut self) {
        self.ripple = None;
        self.buttons = Mouse::default();
    }

    fn cancel_input(&mut self) -> bool {
        self.buttons = Mouse::default();
        self.touch = None;
        self.viewport.cancel_input();
        false
    }

    fn timing(game: &Mines) -> Timing {
        if game.is_timing() { Timing::Timed } else { Timing::Untimed }
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, view: &SceneView<'_, Mines>) -> SceneLayout {
        let layout = Layout::new(ui, area, view);
        self.viewport.place(ui, layout.slots.board.inset(layout.margin), view.game.size());
        let start = if view.game.open_count() == 0 { view.game.start_cell() } else { None };
        let marked =
            match (advice::cells_to_show(&view.marks), learning::frame_corners(view.marks.attempt))
            {
                ([None, None], Some(corners)) => corners.map(Some),
                ([None, None], None) => [start, None],
                (cells, _) => cells,
            };
        let last_click = self.last_click.take();
        if (marked != self.marked || area != self.area) && marked != [None, None] {
            self.viewport.reveal_all(ui, &Vec::from_iter(marked.into_iter().flatten()));
        } else if let Some(cell) = last_click
            // The player's own click is in view, and the board must not move under their next.
            && !(view.is_live() && self.viewport.shows(cell))
        {
            self.viewport.reveal(cell);
        }
        self.marked = marked;
        self.area = area;
        ui.group("board", layout.slots.board, |ui| {
            ui.recess(layout.slots.board);
            let slack = if self.viewport.is_partial() { 0 } else { layout.margin };
            ui.clip(self.viewport.view.inset(-slack), |ui| self.draw_board(ui, view));
            self.draw_scroll_bars(ui, layout.margin);
        });
        self.describe_board(ui, view);
        if layout.has_panels(view) {
            layout.draw(ui, view);
            if !layout.zoom.is_empty() {
                self.zoom_buttons(ui, layout.zoom);
            }
        }
        if let Some(touch) = self.touch
            && !touch.is_long
        {
            ui.wake_at(touch.long_at);
        }
        SceneLayout { instruction: start.map(|_| words::PROMPT_START), ..layout.slots }
    }

    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Mines>) {
        const MOST_CELLS: i32 = 32;
        let Some(game) = game else { return help::sketch(ui, rect, &help::POSTER) };
        let pitch = BoardGrid::fit(rect, game.size()).pitch.max(rect.w / MOST_CELLS);
        let grid = BoardGrid::centred(rect, game.size(), pitch);
        for cell in grid.cells_in(rect).filter(|&cell| rect.encloses(grid.rect(cell))) {
            // The clock has stopped, so the picture must give nothing to think about.
            let look = match game.looks()[cell] {
                Look::Open(_) if game.is_timing() => Look::Open(0),
                look => look,
            };
            art::cell(ui, grid.rect(cell), look);
        }
    }

    fn explain(advice: &Advice<Mines>, options: TextOptions<'_>) -> Explanation {
        advice::explain(&advice.reason, options)
    }

    fn remark(verdict: &Verdict<Mines>, options: TextOptions<'_>) -> Explanation {
        advice::remark(verdict, options)
    }

    fn theme_words(theme: Theme) -> ThemeWords {
        advice::theme_words(theme)
    }

    fn slip(slip: &Slip<Mines>, _: Option<&Verdict<Mines>>, options: TextOptions<'_>) -> String {
        advice::slip(slip, options.language)
    }

    fn figures(game: &Mines, standing: Standing) -> Vec<(Phrase, String)> {
        let details = game.details();
        let solved = f64::from(details.solved_bbbv);
        let bbbv = match details.bbbv.filter(|&all| all != details.solved_bbbv) {
            Some(all) => format!("{solved}/{all}"),
            None => solved.to_string(),
        };
        let rate = match standing.time_ms {
            0 => "–".into(),
            time => format!("{:.2}", solved * 1000.0 / time as f64),
        };
        vec![
            (common_words::TIME, panels::time(standing.time_ms, 2)),
            (Phrase::name("3BV"), bbbv),
            (Phrase::name("3BV/s"), rate),
            (words::EFFICIENCY, percent(solved / details.clicks.max(1) as f64)),
        ]
    }

    fn prompt(game: &Mines, options: TextOptions<'_>) -> Option<String> {
        let first = match (game.start_cell(), game.layout()) {
            (Some(_), _) => words::PROMPT_START,
            (None, Some(_)) => words::PROMPT_NUMBERS,
            (None, None) => words::PROMPT_OPEN,
        };
        let (flag, chord) = if options.uses_touch {
            (words::PROMPT_FLAG_TOUCH, words::PROMPT_CHORD_TOUCH)
        } else {
            (words::PROMPT_FLAG, words::PROMPT_CHORD)
        };
        let prompts = [first, words::PROMPT_NUMBERS, flag, chord];
        let step = if game.open_count() == 0 { 0 } else { game.standing().moves.div_ceil(2) };
        prompts.get(step as usize).map(|prompt| prompt.of(options.language).into())
    }

    fn help(game: &Mines, language: Language) -> HelpPage {
        HelpPage { topics: help::topics(game, language), controls: about::ABOUT.controls.to_vec() }
    }
}
