//! The screen that stands in for another while the web page downloads that one's code.

use gridplay_parts::{Download, Part, Progress};
use gridplay_render::{Rect, Role};
use gridplay_ui::{Language, Style, Ui};

use super::{Context, Navigation, Screen};

gridplay_ui::phrases! {
    ONE_MOMENT = "One moment" | "请稍候" | "請稍候";
    LOADING = "Loading… {0}%" | "正在加载… {0}%" | "正在載入… {0}%";
    LOADING_COACH = "The coach is on its way… {0}%" | "正在加载教练… {0}%" | "正在載入教練… {0}%";
    OFFLINE = "No connection. Loading will go on when it is back."
        | "没有网络连接。恢复后会继续加载。" | "沒有網路連線。恢復後會繼續載入。";
    OUTDATED = "There is a new version. Reload the page for this; your games are saved."
        | "已有新版本。请刷新页面后使用此功能，对局已保存。" | "已有新版本。請重新整理頁面後使用此功能，對局已儲存。";
}

/// Makes the screen. If it cannot, it tells the player why.
type Open = Box<dyn FnOnce(&Ui, &mut Context) -> Option<Box<dyn Screen>>>;

pub struct Waiting {
    part: Part,
    open: Option<Open>,
}

impl Waiting {
    /// A screen that gives way to what `open` makes, once `part` is loaded.
    pub fn until(
        part: Part,
        open: impl FnOnce(&Ui, &mut Context) -> Option<Box<dyn Screen>> + 'static,
    ) -> Box<dyn Screen> {
        Box::new(Self { part, open: Some(Box::new(open)) })
    }
}

impl Screen for Waiting {
    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, ONE_MOMENT, 420);
        let mut middle = area.centred(area.w, ui.px(110)).inset_by(ui.px(16), 0);
        if let Some(percent) = percent(self.part) {
            ui.meter(
                middle.take_top(ui.px(8), ui.px(14)),
                f32::from(percent) / 100.0,
                Role::Accent,
            );
        }
        let text = waiting_text(self.part, ui.language).unwrap_or_default();
        ui.paragraph(middle, text, Style::BODY.centred());
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        if self.part.is_loaded()
            && let Some(open) = self.open.take()
        {
            let screen = open(ui, context);
            context.navigation = Some(screen.map_or(Navigation::Back, Navigation::Awaited));
        }
    }
}

/// What to tell a player who waits for a part, unless it is loaded.
pub fn waiting_text(part: Part, language: Language) -> Option<String> {
    if part.is_loaded() {
        return None;
    }
    // A screen reader speaks each change.
    let rounded = |percent: u8| percent / 10 * 10;
    Some(match (Download::current().progress, part) {
        (Progress::Coming { coach, .. }, Part::Coach) => {
            LOADING_COACH.with(language, &[&rounded(coach)])
        }
        (Progress::Coming { screens, .. }, _) => LOADING.with(language, &[&rounded(screens)]),
        (Progress::Offline, _) => OFFLINE.of(language).into(),
        (Progress::Outdated, _) => OUTDATED.of(language).into(),
    })
}

fn percent(part: Part) -> Option<u8> {
    let Progress::Coming { screens, coach } = Download::current().progress else { return None };
    Some(if part == Part::Coach { coach } else { screens })
}
