//! The button under each game on the home screen, which says what there is to learn next.

use gridplay_parts::Part;
use gridplay_render::{Rect, Role};
use gridplay_ui::language::grouped;
use gridplay_ui::{Align, Button, Language, Phrase, Style, Ui};

use crate::context::{Activity, Context, Entry, words::LEARN};
use crate::preferences::remembered;

gridplay_ui::phrases! {
    FIRST_LESSON = "First lesson" | "第一课" | "第一課";
    NEW_HERE = "New? Start here" | "新手从这里开始" | "新手從這裡開始";
    LESSON_OF = "Lesson {0} of {1}" | "第 {0} 课，共 {1} 课" | "第 {0} 課，共 {1} 課";
    TO_RETRY = "{0} {0:mistake/mistakes} to retry" | "{0} 道错题待重做" | "{0} 道錯題待重做";
    RATED = "Puzzles · {0}" | "谜题 · {0}" | "謎題 · {0}";
}

/// What a button says beside its name.
struct Status {
    text: String,
    tone: Role,
    /// The share of the lessons that are done.
    progress: f32,
}

/// Shows the button. In a small `rect` it has only its name.
pub fn show(ui: &mut Ui, context: &mut Context, mut rect: Rect, entry: &Entry) {
    let is_new = is_new_to(ui, context, entry);
    let learn = Button::new(LEARN);
    let opens_overview = if rect.w < ui.px(if is_new { 240 } else { 170 }) {
        ui.button(rect, learn)
    } else if is_new {
        let beside = rect.take_right(ui.px(80), ui.px(6));
        let status =
            Status { text: NEW_HERE.of(ui.language).into(), tone: Role::Accent, progress: 0.0 };
        if with_status(ui, rect, FIRST_LESSON, &status) {
            context.learn(entry, Activity::Lesson(0));
        }
        ui.button(beside, learn)
    } else {
        let status = status(ui.language, context, entry);
        with_status(ui, rect, LEARN, &status)
    };
    if opens_overview {
        context.learn(entry, Activity::Overview);
    }
}

/// Shows a button with a status under its name or beside it, and says whether it was pressed.
fn with_status(ui: &mut Ui, rect: Rect, name: Phrase, status: &Status) -> bool {
    let (is_pressed, is_hovered) = ui.custom_button(rect, ui.px(10), Button::new(name));
    ui.surface(rect, ui.px(10), if is_hovered { Role::Hover } else { Role::Well });
    let mut inside = rect.inset_by(ui.px(14), 0);
    let (text, style) = (status.text.as_str(), Style::QUIET.sized(13).colored(status.tone));
    if rect.h < ui.px(46) {
        let width = ui.undescribed(|ui| ui.label(inside, name, Style::BODY));
        inside.cut_left(width + ui.px(10));
        if ui.width_of(text, style) <= inside.w {
            ui.label(inside, text, style.aligned(Align::Right));
        }
        return is_pressed;
    }
    let mut lines = inside.centred(inside.w, ui.px(38));
    let mut first = lines.cut_top(ui.px(20));
    if status.progress > 0.0 {
        ui.meter(
            first.cut_right(ui.px(64)).centred(ui.px(64), ui.px(6)),
            status.progress,
            Role::Good,
        );
    }
    ui.undescribed(|ui| ui.label(first, name, Style::BODY));
    ui.label(lines, text, style.may_be_cut());
    is_pressed
}

/// Whether the player has neither played the game nor taken any of its lessons.
pub fn is_new_to(ui: &Ui, context: &mut Context, entry: &Entry) -> bool {
    let game = entry.info.name;
    if !entry.has_puzzles() || remembered::has_seen_prompts(&ui.settings, game) {
        return false;
    }
    // The web page cannot read the journal yet. Only a first visit stays here for long.
    if !Part::Screens.is_loaded() {
        return true;
    }
    let (lessons, learner) = (entry.game.lessons(), context.learner(game));
    if lessons.is_empty() {
        return false;
    }
    learner.rating().puzzles() == 0 && !lessons.iter().any(|one| learner.has_finished(one.id))
}

fn status(language: Language, context: &mut Context, entry: &Entry) -> Status {
    // The first frame must not wait for a long journal, nor the web page for the lessons.
    if !context.can_read_results || !Part::Screens.is_loaded() {
        return Status { text: String::new(), tone: Role::Quiet, progress: 0.0 };
    }
    let now = context.unix_time;
    let (lessons, learner) = (entry.game.lessons(), context.learner(entry.info.name));
    let done = lessons.iter().filter(|lesson| learner.has_finished(lesson.id)).count();
    let next = lessons.iter().position(|lesson| !learner.has_finished(lesson.id));
    let (due, rating) = (learner.mistakes().due(now).len(), learner.rating());
    let (text, tone) = match next {
        _ if due > 0 => (TO_RETRY.with(language, &[&due]), Role::Accent),
        // A player who has done more puzzles than lessons cares more for the rating.
        Some(next) if rating.puzzles() <= done => {
            (LESSON_OF.with(language, &[&(next + 1), &lessons.len()]), Role::Quiet)
        }
        _ => (RATED.with(language, &[&grouped(rating.points().max(0) as u64)]), Role::Quiet),
    };
    Status { text, tone, progress: done as f32 / lessons.len().max(1) as f32 }
}
