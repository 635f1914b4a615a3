//! The figures of games as a table for a spreadsheet.

use gridplay_session::State;
use serde_json::Value;

use crate::output::{printable, status_word};

pub const HEADER: &str = "file,player,game,mode,result,time,3bv,3bv_solved,3bv_per_s,efficiency,\
                          clicks,width,height,mines,score,moves\n";

/// A game's line. The time is in seconds, and a figure that its game lacks is empty.
pub fn row(file: &str, State { game, mode, standing, details, .. }: &State) -> String {
    let number = |key| details.get(key).and_then(Value::as_u64);
    let figure = |key| number(key).map(|number| number.to_string()).unwrap_or_default();
    let solved_per = |scale: f64, whole: Option<u64>| {
        let parts = number("solved_bbbv").zip(whole.filter(|&whole| whole > 0));
        let ratio = parts.map(|(solved, whole)| solved as f64 * scale / whole as f64);
        ratio.map(|ratio| format!("{ratio:.3}")).unwrap_or_default()
    };
    let time = standing.time_ms;
    let cells = [
        text(file),
        text(details.get("player").and_then(Value::as_str).unwrap_or_default()),
        format!("{game},{mode},{}", status_word(standing.status)),
        format!("{}.{:03}", time / 1000, time % 1000),
        figure("bbbv"),
        figure("solved_bbbv"),
        solved_per(1000.0, Some(time)),
        solved_per(1.0, number("clicks")),
        ["clicks", "width", "height", "mines"].map(figure).join(","),
        format!("{},{}\n", standing.score, standing.moves),
    ];
    cells.join(",")
}

/// A quoted cell. An apostrophe keeps a spreadsheet from taking it for a formula or a number.
fn text(text: &str) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let start = text.trim_start();
    let is_figure = start.parse::<f64>().is_ok() || !start.contains(char::is_alphabetic);
    let guard = !start.is_empty() && (start.starts_with(FORMULA) || is_figure);
    format!("\"{}{}\"", if guard { "'" } else { "" }, printable(text).replace('"', "\"\""))
}
