//! The coach's reasons and remarks, in words.

use std::fmt::Display;

use gridplay_coach::Verdict;
use gridplay_coach::lines::{Harm, Merit, Reason, Remark, UnfinishedLine};
use gridplay_core::Cell;
use gridplay_core::lines::{Award, Colour, LINE, Lines};
use gridplay_ui::settings::colours;
use gridplay_ui::{Phrase, TextOptions};

use super::words;
use crate::Explanation;
use crate::common_words::{cell_list, cell_name};

/// Why a hint is good.
pub fn explain(reason: &Reason, options: TextOptions<'_>) -> Explanation {
    let mut writer = Writer::new(options);
    let subject = writer.subject(reason.award, words::USING_AWARD, words::THIS_MOVE);
    writer.reason(&subject, reason)
}

/// What a review found in a move.
pub fn remark(verdict: &Verdict<Lines>, options: TextOptions<'_>) -> Explanation {
    let mut writer = Writer::new(options);
    let better_award = verdict.better.as_ref().and_then(|better| better.reason.award);
    let better = writer.subject(better_award, words::USING_AWARD, words::BETTER_MOVE);
    let yours = writer.fill(words::YOUR_MOVE, &[]);
    let title = match &verdict.remark {
        Remark::Sound(reason) => {
            let subject = writer.subject(reason.award, words::YOUR_AWARD, words::YOUR_MOVE);
            return writer.reason(&subject, reason);
        }
        Remark::Harmful { harm, missed } => {
            let title = writer.harm(&yours, harm);
            if let Some(missed) = missed {
                writer.merit(&better, missed);
            }
            title
        }
        Remark::Missed { missed, instead } => {
            writer.merit(&better, missed);
            match instead {
                Some(instead) => {
                    writer.describe(&yours, instead);
                    writer.drawback(instead);
                }
                None => writer.consequence(missed),
            }
            writer.missed_title(missed, instead.as_ref(), better_award)
        }
        Remark::OneOfTwo { equalled, missed } => {
            writer.merit(&better, equalled);
            writer.merit(words::IT_ALSO.of(options.language), missed);
            let is_order = matches!(missed, Merit::SetsUpClear(_)) && better_award.is_none();
            writer.fill(if is_order { words::MISSED_ORDER } else { words::MISSED_SECOND_JOB }, &[])
        }
        Remark::Unexplained => {
            writer.say(words::UNEXPLAINED, &[]);
            writer.fill(words::DID_LESS, &[])
        }
    };
    writer.finish(title)
}

/// Gathers the sentences of one explanation.
struct Writer<'a> {
    options: TextOptions<'a>,
    text: Vec<String>,
    places: Vec<String>,
}

impl<'a> Writer<'a> {
    fn new(options: TextOptions<'a>) -> Self {
        Self { options, text: Vec::new(), places: Vec::new() }
    }

    fn finish(&self, title: String) -> Explanation {
        let join = |sentences: &[String]| {
            let joined = |all: String, next: String| self.fill(words::SENTENCES, &[&all, &next]);
            sentences.iter().cloned().reduce(joined).unwrap_or_default()
        };
        Explanation {
            title,
            text: join(&self.text),
            places: join(&self.places),
            ..Explanation::default()
        }
    }

    fn reason(&mut self, subject: &str, reason: &Reason) -> Explanation {
        match (&reason.main, &reason.also) {
            (None, _) => self.say(words::QUIET, &[&subject]),
            (Some(main), None) => {
                self.merit(subject, main);
                self.consequence(main);
            }
            (Some(main), Some(also)) => {
                self.merit(subject, main);
                self.merit(words::IT_ALSO.of(self.options.language), also);
            }
        }
        let title = match reason.award {
            Some(Award::Bomb) => self.fill(words::DO_BOMB, &[]),
            Some(star) => self.fill(words::DO_PLACE, &[&self.award(star)]),
            None => self.fill(advice_title(reason), &[]),
        };
        self.finish(title)
    }

    /// Says what a move does, and where.
    fn merit(&mut self, subject: &str, merit: &Merit) {
        self.describe(subject, merit);
        match merit {
            Merit::Clears { lines, .. } => {
                for (first, last) in lines.iter().filter_map(|line| line.first().zip(line.last())) {
                    self.places
                        .push(self.fill(words::LINE_PLACE, &[&self.cell(first), &self.cell(last)]));
                }
            }
            Merit::Bombs(cells) | Merit::OpensArea(cells) => self.place_cells(cells),
            _ => {}
        }
        for line in merit.lines() {
            self.place_line(line);
            if let [from, .., to] = &line.path[..]
                && (line.can_be_finished() || matches!(merit, Merit::OpensPath(_)))
            {
                self.places.push(self.fill(words::PATH_PLACE, &[&self.cell(from), &self.cell(to)]));
            }
        }
    }

    /// Says what a move does.
    fn describe(&mut self, subject: &str, merit: &Merit) {
        let count = |count: usize| count.to_string();
        let (phrase, object) = match merit {
            Merit::Clears { count: lined, extras, .. } if !extras.is_empty() => {
                (words::CLEARS_COLOUR, count(lined + extras.len()))
            }
            Merit::Clears { count: lined, lines, .. } if lines.len() > 1 => {
                (words::CLEARS_CROSSING, count(*lined))
            }
            Merit::Clears { count: lined, .. } => (words::CLEARS, count(*lined)),
            Merit::Bombs(cells) => (words::BOMBS, count(cells.len())),
            Merit::SetsUpClear(line) => {
                (words::SETS_UP_CLEAR, self.balls(line.cells.len(), line.colour))
            }
            Merit::Builds(line) if line.balls >= LINE && line.missing() == 1 => {
                (words::BUILDS_AROUND_GAP, self.balls_of(line))
            }
            Merit::Builds(line) => (words::BUILDS, self.balls_of(line)),
            Merit::BuildsTwo([one, other]) => {
                return self.say(words::BUILDS_TWO, &[&subject, &one.balls, &other.balls]);
            }
            Merit::UsesComing { line, landing: Some(_) } => {
                (words::USES_LANDING, self.balls_of(line))
            }
            Merit::UsesComing { line, .. } => (words::USES_COLOUR, self.balls_of(line)),
            Merit::Unblocks(line) if line.blockers.is_empty() => {
                (words::UNBLOCKS, self.balls_of(line))
            }
            Merit::Unblocks(line) => (words::UNBLOCKS_PARTLY, self.balls_of(line)),
            Merit::OpensPath(line) => (words::OPENS_PATH, self.balls_of(line)),
            Merit::OpensArea(cells) => (words::OPENS_AREA, count(cells.len())),
        };
        self.say(phrase, &[&subject, &object]);
    }

    /// Says what a merit leads to, or what it still lacks.
    fn consequence(&mut self, merit: &Merit) {
        match merit {
            Merit::Clears { earns: Some(award), .. } => {
                self.say(words::EARNS, &[&self.award(*award)]);
            }
            Merit::Builds(line) | Merit::Unblocks(line) | Merit::OpensPath(line)
                if line.can_be_finished() =>
            {
                self.say(words::CAN_FINISH, &[&line.cells.len()]);
            }
            _ => self.drawback(merit),
        }
    }

    /// Says what keeps a merit's line from growing, if anything does.
    fn drawback(&mut self, merit: &Merit) {
        match merit {
            Merit::Builds(line) if !line.blockers.is_empty() => self.say(words::STILL_BLOCKED, &[]),
            Merit::Builds(line) | Merit::Unblocks(line) if line.is_out_of_reach() => {
                self.say(words::OUT_OF_REACH, &[]);
            }
            _ => {}
        }
    }

    /// Says what harm a move does, and where, and gives the title for it.
    fn harm(&mut self, subject: &str, harm: &Harm) -> String {
        let (title, phrase, line) = match harm {
            Harm::Breaks(line) => (words::BROKE_LINE, words::BREAKS, line),
            Harm::Blocks(line) => (words::BLOCKED_LINE, words::BLOCKS, line),
            Harm::ClosesPath(line) => (words::CLOSED_PATH, words::CLOSES_PATH, line),
            Harm::CutsOff(cells) => {
                self.say(words::CUTS_OFF, &[&subject, &cells.len()]);
                self.place_cells(cells);
                return self.fill(words::CUT_OFF, &[]);
            }
            Harm::Spends(award) => {
                self.say(words::SPENDS, &[&self.award(*award)]);
                return self.fill(words::SPENT_AWARD, &[&self.award(*award)]);
            }
        };
        self.say(phrase, &[&subject, &self.balls_of(line)]);
        self.place_line(line);
        self.fill(title, &[])
    }

    fn missed_title(
        &self,
        missed: &Merit,
        instead: Option<&Merit>,
        award: Option<Award>,
    ) -> String {
        if let Some(award) = award {
            return self.fill(words::MISSED_AWARD, &[&self.award(award)]);
        }
        let title = match missed {
            Merit::Clears { .. } if matches!(instead, Some(Merit::Clears { .. })) => {
                words::MISSED_LARGER_CLEAR
            }
            Merit::Clears { .. } | Merit::Bombs(_) => words::MISSED_CLEAR,
            Merit::SetsUpClear(_) => words::MISSED_ORDER,
            Merit::Builds(_) => words::MISSED_BUILD,
            Merit::BuildsTwo(_) => words::MISSED_BUILD_TWO,
            Merit::UsesComing { .. } => words::MISSED_COMING,
            Merit::Unblocks(line) if line.balls >= 3 && line.blockers.is_empty() => {
                return self.fill(words::WERE_WAITING, &[&self.balls_of(line)]);
            }
            Merit::Unblocks(_) => words::MISSED_UNBLOCK,
            Merit::OpensPath(_) => words::MISSED_PATH,
            Merit::OpensArea(_) => words::MISSED_AREA,
        };
        self.fill(title, &[])
    }

    fn place_line(&mut self, line: &UnfinishedLine) {
        if let [first, .., last] = &line.cells[..] {
            let colour = self.colour(line.colour);
            let (first, last) = (self.cell(first), self.cell(last));
            self.places.push(self.fill(words::COLOURED_LINE_PLACE, &[&colour, &first, &last]));
        }
    }

    fn place_cells(&mut self, cells: &[Cell]) {
        self.places.push(self.fill(words::CELLS_PLACE, &[&cell_list(cells, self.options)]));
    }

    fn cell(&self, cell: &Cell) -> String {
        cell_name(*cell, self.options)
    }

    /// What a sentence calls a move: by its award if it uses one.
    fn subject(&self, award: Option<Award>, with_award: Phrase, without: Phrase) -> String {
        match award {
            Some(award) => self.fill(with_award, &[&self.award(award)]),
            None => self.fill(without, &[]),
        }
    }

    fn balls_of(&self, line: &UnfinishedLine) -> String {
        self.balls(line.balls, line.colour)
    }

    fn balls(&self, count: usize, colour: Colour) -> String {
        self.fill(words::BALLS_OF_A_COLOUR, &[&count, &self.colour(colour)])
    }

    /// A colour's name, unless the player has changed how it looks.
    fn colour(&self, colour: Colour) -> &'static str {
        use words::{BLUE, GREEN, LIGHT_BLUE, ORANGE, PURPLE, RED, YELLOW};
        const NAMES: [Phrase; 7] = [RED, ORANGE, YELLOW, GREEN, LIGHT_BLUE, BLUE, PURPLE];
        let setting = &colours::BALLS[colour.index()];
        let is_default = self.options.settings.get(setting) == setting.default;
        let name = if is_default { NAMES[colour.index()] } else { words::MATCHING };
        name.of(self.options.language)
    }

    fn award(&self, award: Award) -> &'static str {
        let name = match award {
            Award::Star => words::STAR,
            Award::Super => words::SUPER,
            Award::Bomb => words::BOMB,
        };
        name.of(self.options.language)
    }

    fn say(&mut self, phrase: Phrase, arguments: &[&dyn Display]) {
        self.text.push(self.fill(phrase, arguments));
    }

    fn fill(&self, phrase: Phrase, arguments: &[&dyn Display]) -> String {
        phrase.with(self.options.language, arguments)
    }
}

fn advice_title(reason: &Reason) -> Phrase {
    match &reason.main {
        Some(Merit::Clears { .. }) if matches!(reason.also, Some(Merit::SetsUpClear(_))) => {
            words::DO_SET_UP
        }
        Some(Merit::Clears { .. }) => words::DO_CLEAR,
        Some(Merit::Bombs(_)) => words::DO_BOMB,
        Some(Merit::SetsUpClear(_)) => words::DO_SET_UP,
        Some(Merit::Builds(_)) => words::DO_BUILD,
        Some(Merit::BuildsTwo(_)) => words::DO_BUILD_TWO,
        Some(Merit::UsesComing { .. }) => words::DO_USE_COMING,
        Some(Merit::Unblocks(_)) => words::DO_UNBLOCK,
        Some(Merit::OpensPath(_)) => words::DO_OPEN_PATH,
        Some(Merit::OpensArea(_)) => words::DO_OPEN_AREA,
        None => words::DO_QUIET,
    }
}
