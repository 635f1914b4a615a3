//! The coach's proofs and guesses, in words and on the board.

use gridplay_coach::Verdict;
use gridplay_coach::mines::{Merit, Method, Pattern, Proof, Reason, Remark};
use gridplay_core::Cell;
use gridplay_core::mines::{Event, Look, Mines};
use gridplay_render::{Rect, Role};

use super::{art, words};
use crate::Language;
use crate::games::Lattice;
use crate::language::percent;
use crate::play::{Sight, Speech};
use crate::ui::{Ui, icons};

pub fn nudge(reason: &Reason, language: Language) -> Option<Speech> {
    let text = match reason {
        Reason::Proved { proof } if proof.step.method == Method::Total => words::LOOK_TOTAL,
        Reason::Proved { .. } => words::LOOK_SAFE,
        Reason::WrongFlag { .. } => words::LOOK_FLAG,
        _ => return None,
    };
    Some(Speech::new(language, words::LOOK, text))
}

pub fn explain(reason: &Reason, language: Language) -> Speech {
    match *reason {
        Reason::FirstCell { .. } => Speech::new(language, words::FIRST, words::FIRST_WHY),
        Reason::Proved { ref proof } => prove(proof, language),
        Reason::WrongFlag { ref proof, .. } => {
            Speech::new(language, words::WRONG_FLAG, prove(proof, language).text)
        }
        Reason::Guess { risk, merit, .. } => {
            let why = match merit {
                Merit::Safest => words::SAFEST,
                Merit::Informative => words::INFORMATIVE,
                Merit::Unavoidable => words::UNAVOIDABLE,
                Merit::BestChance => words::BEST_CHANCE,
            };
            Speech::new(language, words::GUESS, why.with(language, &[&percent(risk)]))
        }
        Reason::Estimate { risk, .. } => Speech::new(
            language,
            words::ESTIMATE,
            words::ESTIMATE_WHY.with(language, &[&percent(risk)]),
        ),
    }
}

fn prove(proof: &Proof, language: Language) -> Speech {
    let (title, text) = match proof.step.method {
        Method::Full | Method::JustEnough => (words::FULL.of(language).into(), words::FULL_WHY),
        Method::Pattern(pattern) => (
            words::PATTERN.with(language, &[&pattern.name()]),
            match pattern {
                Pattern::OneOne => words::ONE_ONE,
                Pattern::OneTwo => words::ONE_TWO,
                Pattern::OneTwoOne => words::ONE_TWO_ONE,
                Pattern::OneTwoTwoOne => words::ONE_TWO_TWO_ONE,
            },
        ),
        Method::Pair => (words::PAIR.of(language).into(), words::PAIR_WHY),
        Method::Several => {
            (words::SEVERAL.with(language, &[&proof.step.numbers.len()]), words::SEVERAL_WHY)
        }
        Method::Total => (words::TOTAL.of(language).into(), words::TOTAL_WHY),
    };
    let text = match proof.lemmas.is_empty() {
        true => text.of(language).into(),
        false => words::AFTER_LEMMAS.with(language, &[&text.of(language)]),
    };
    Speech { title, text }
}

pub fn remark(remark: &Remark, language: Language) -> Speech {
    let say = |title, text: crate::Phrase, risk, other| {
        Speech::new(language, title, text.with(language, &[&percent(risk), &percent(other)]))
    };
    match *remark {
        Remark::FirstCell => Speech::new(language, words::FIRST_CELL, words::FIRST_WHY),
        Remark::Proved => Speech::new(language, words::PROVED, words::PROVED_WHY),
        Remark::ForcedGuess { risk, best_risk, .. } => {
            say(words::FORCED, words::FORCED_WHY, risk, best_risk)
        }
        Remark::NeedlessGuess { risk, .. } => say(words::NEEDLESS, words::NEEDLESS_WHY, risk, 0.0),
        Remark::KnownMine { .. } => Speech::new(language, words::KNOWN_MINE, words::KNOWN_MINE_WHY),
        Remark::Estimate { risk, .. } => say(words::ESTIMATE, words::ESTIMATED_RISK, risk, 0.0),
    }
}

pub fn draw(ui: &mut Ui, lattice: &Lattice, sight: &Sight<'_, Mines>) {
    ui.group("advice", lattice.bounds(), |ui| {
        match sight.advice.map(|advice| &advice.reason) {
            Some(Reason::Proved { proof } | Reason::WrongFlag { proof, .. }) if sight.is_nudge => {
                draw_area(ui, lattice, proof);
            }
            Some(Reason::Proved { proof } | Reason::WrongFlag { proof, .. }) => {
                draw_proof(ui, lattice, sight.game, proof);
            }
            Some(&Reason::FirstCell { cell }) => art::safe(ui, lattice.rect(cell)),
            Some(&(Reason::Guess { cell, risk, .. } | Reason::Estimate { cell, risk })) => {
                art::cell(ui, lattice.rect(cell), Look::Closed);
                art::odds(ui, lattice.rect(cell), risk);
                ring(ui, lattice, lattice.rect(cell), Role::Accent, 1.0);
            }
            None => {}
        }
        if let Some((verdict, events)) = sight.review {
            draw_played(ui, lattice, verdict, events);
        }
    });
}

/// Frames the numbers and their neighbours, which does not give away the cell.
fn draw_area(ui: &mut Ui, lattice: &Lattice, proof: &Proof) {
    let step = &proof.step;
    let cells = if step.numbers.is_empty() { &step.safe } else { &step.numbers };
    if let Some(area) = cells.iter().map(|&cell| lattice.rect(cell)).reduce(Rect::union) {
        let area = area.inset(-lattice.pitch).intersection(lattice.bounds());
        ui.fill(area, lattice.radius(), Role::Primary.faded(0.12));
        ring(ui, lattice, area, Role::Accent, 1.0);
    }
}

fn draw_proof(ui: &mut Ui, lattice: &Lattice, game: &Mines, proof: &Proof) {
    let is_flagged = |cell: Cell| game.looks().get(cell) == Some(&Look::Flag);
    for (step, opacity) in proof.lemmas.iter().map(|lemma| (lemma, 0.5)).chain([(&proof.step, 1.0)])
    {
        for &cell in step.mines.iter().filter(|&&cell| !is_flagged(cell)) {
            art::doomed(ui, lattice.rect(cell), 0.5 + opacity / 2.0);
        }
        step.numbers
            .iter()
            .for_each(|&cell| ring(ui, lattice, lattice.rect(cell), Role::Accent, opacity));
    }
    for &cell in &proof.step.safe {
        let look = if is_flagged(cell) { Look::WrongFlag } else { Look::Closed };
        if look == Look::Closed {
            art::safe(ui, lattice.rect(cell));
        } else {
            art::cell(ui, lattice.rect(cell), look);
        }
    }
}

fn draw_played(ui: &mut Ui, lattice: &Lattice, verdict: &Verdict<Mines>, events: &[Event]) {
    let clicked = events.iter().find_map(|event| {
        if let Event::Opened { origin, .. } = *event { Some(origin) } else { None }
    });
    let (cell, color) = match verdict.remark {
        Remark::FirstCell | Remark::Proved => (clicked, Role::Good),
        Remark::ForcedGuess { cell, risk, .. } | Remark::Estimate { cell, risk } => {
            art::odds(ui, lattice.rect(cell), risk);
            (Some(cell), Role::Text)
        }
        Remark::NeedlessGuess { cell, safe, .. } => {
            art::safe(ui, lattice.rect(safe));
            (Some(cell), Role::Bad)
        }
        Remark::KnownMine { cell } => (Some(cell), Role::Bad),
    };
    if let Some(rect) = cell.map(|cell| lattice.rect(cell)) {
        ring(ui, lattice, rect, color, 1.0);
        if color == Role::Bad {
            ui.shape(rect.scaled(0.8), &icons::CROSS, Role::Text);
        }
    }
}

fn ring(ui: &mut Ui, lattice: &Lattice, rect: Rect, color: Role, opacity: f32) {
    ui.outline(rect, lattice.radius(), lattice.stroke(), color.faded(opacity));
}
