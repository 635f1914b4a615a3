//! The home screen: a card for each game, and today's dailies.

use gridplay_render::Rect;
use gridplay_ui::{Button, Language, Phrase, Scroll, Style, Ui};

use super::backup::warn_of_clearing;
use super::deleted_games::DeletedGames;
use super::friends::{FRIENDS, FriendsScreen};
use super::home_card::Card;
use super::open::OpenScreen;
use super::progress::Progress;
use super::replays::Replays;
use super::saved_games::SavedGames;
use super::today::TodayPanel;
use super::{SettingsScreen, words};
use crate::context::{Context, Screen, words as common_words};

/// The least height of a card that has its picture at the side, in units.
const LEAST_CARD_HEIGHT: i32 = 148;

/// A button's label, and how it opens its screen.
type Offer = (Phrase, fn(&mut Context));

/// These are at the top in a window of any shape.
const MAIN_OFFERS: &[Offer] = &[
    (FRIENDS, |context| context.push(FriendsScreen::default())),
    (words::PROGRESS, |context| context.push(Progress::default())),
    (common_words::SETTINGS, |context| context.push(SettingsScreen::default())),
];

#[derive(Default)]
pub struct Home {
    cards: Vec<Card>,
    today: TodayPanel,
    set_aside: usize,
    has_deleted: bool,
    scroll: Scroll,
}

impl Screen for Home {
    fn lists_stored_games(&self) -> bool {
        true
    }

    fn read_stored_games(&mut self, ui: &Ui, context: &mut Context) {
        self.cards.clear();
        self.set_aside = 0;
        for entry in context.games {
            let latest = entry.game.latest_save(&mut context.library, context.unix_time);
            if latest.is_some() {
                context.ask_to_keep_storage();
            }
            let (save, others) = latest.unzip();
            self.set_aside += others.unwrap_or(0);
            self.cards.push(Card::new(entry, save, &ui.settings));
        }
        self.has_deleted = !context.library.deleted().is_empty();
        self.today = TodayPanel::read(context);
    }

    fn results_changed(&mut self, context: &Context) {
        for card in &mut self.cards {
            card.find_best(&context.results);
        }
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        warn_of_clearing(ui, context, &mut area);
        if area.w >= ui.px(620) && area.w > area.h {
            self.draw_wide(ui, context, area);
        } else {
            self.draw_tall(ui, context, area);
        }
    }
}

impl Home {
    /// The cards stand side by side.
    fn draw_wide(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        let is_roomy = area.h >= ui.px(640) && area.w >= ui.px(900);
        let gap = if is_roomy { ui.px(18) } else { ui.gap() };
        let area = if is_roomy { area.inset_by(ui.px(48), ui.px(34)) } else { area.inset(gap) };
        let mut area = area.centred(area.w.min(ui.px(1200)), area.h.min(ui.px(760)));
        let offers = [&self.other_offers(), MAIN_OFFERS].concat();
        let header = area.take_top(ui.px(if is_roomy { 56 } else { 38 }), gap);
        self.header(ui, context, header, &offers);
        let height = if is_roomy { TodayPanel::FULL_HEIGHT } else { TodayPanel::ROW_HEIGHT };
        let today = area.take_bottom(ui.px(height), gap);
        let places = area.columns(self.cards.len(), gap);
        for (index, (card, rect)) in self.cards.iter().zip(places).enumerate() {
            card.show(ui, context, rect, area, index == 0);
        }
        self.today.show(ui, context, today);
    }

    /// The cards lie one over another, in a column that scrolls if it must.
    fn draw_tall(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        let gap = ui.gap();
        let area = area.inset(gap);
        let most_height = ui.px(if ui.is_narrow() { 800 } else { 1000 });
        let mut area = area.centred(area.w.min(ui.px(760)), area.h.min(most_height));
        self.header(ui, context, area.take_top(ui.button_height(), gap), MAIN_OFFERS);
        let today_height = ui.px(TodayPanel::STACKED_HEIGHT);
        let for_cards = area.h - today_height - ui.button_height() - gap;
        let height = for_cards / self.cards.len().max(1) as i32 - gap;
        let height = height.max(ui.px(LEAST_CARD_HEIGHT));
        let mut scroll = self.scroll;
        ui.scroll(&mut scroll, area, |ui, column| {
            let cards = Rect { h: (height + gap) * self.cards.len() as i32, ..*column };
            for (index, card) in self.cards.iter().enumerate() {
                card.show(ui, context, column.take_top(height, gap), cards, index == 0);
            }
            self.today.show(ui, context, column.take_top(today_height, gap));
            self.buttons(ui, context, column.cut_top(ui.button_height()), &self.other_offers());
        });
        self.scroll = scroll;
    }

    fn header(&self, ui: &mut Ui, context: &mut Context, mut row: Rect, offers: &[Offer]) {
        ui.group("header", row, |ui| {
            let size = if row.h > ui.button_height() { 38 } else { 28 };
            let name = row.take_left((row.w * 28 / 100).min(ui.px(size * 9 / 2)), ui.px(8));
            ui.live_region("title", name, |ui| ui.label(name, "Gridplay", Style::BODY.sized(size)));
            let buttons = row.cut_right(ui.px(112) * offers.len() as i32);
            self.buttons(ui, context, buttons.centred(buttons.w, ui.button_height()), offers);
        });
    }

    /// The ways to games that have no card.
    fn other_offers(&self) -> Vec<Offer> {
        let mut offers: Vec<Offer> = Vec::new();
        if self.set_aside > 0 {
            offers.push((words::SET_ASIDE_COUNT, |context| context.push(SavedGames::default())));
        } else if self.has_deleted {
            // Set aside leads there too, while it has games.
            offers.push((words::DELETED, |context| context.push(DeletedGames::default())));
        }
        offers.push((words::OPEN, |context| context.push(OpenScreen::default())));
        offers.push((words::REPLAYS, |context| context.push(Replays::default())));
        offers
    }

    fn buttons(&self, ui: &mut Ui, context: &mut Context, row: Rect, offers: &[Offer]) {
        for (&(label, open), rect) in offers.iter().zip(row.columns(offers.len(), ui.px(6))) {
            // Only the label of Set aside has a place for the number.
            let button = Button::new(label.with(ui.language, &[&self.set_aside]));
            if ui.button(rect, button.id(label.of(Language::English))) {
                open(context);
            }
        }
    }
}
