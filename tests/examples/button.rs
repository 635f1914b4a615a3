//! Prints where a new player's home screen shows a button, so that CI knows where to click.
//!
//! `button LABEL WIDTH HEIGHT` prints `[x, y]`.

use std::env;
use std::error::Error;

use gridplay_render::Point;
use gridplay_tests::Rig;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, label, width, height] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("expected LABEL WIDTH HEIGHT".into());
    };
    let mut player = Rig::with_settings("").home();
    let Point { x, y } = player.resize(width.parse()?, height.parse()?).widget(label).centre();
    println!("{:?}", [x, y]);
    Ok(())
}
