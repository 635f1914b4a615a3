//! A snapshot of every screen, and what must hold of all of them.

use std::collections::{BTreeMap, BTreeSet};

use accesskit::Role::{Grid, GridCell};
use gridplay_app::{Input, Language};
use gridplay_raster::Canvas;
use gridplay_render::{Command, DrawList, HanStyle, Rect, Rgb, Role, Theme, Typesetter};
use gridplay_tests::tour::STOPS;
use gridplay_tests::{Player, Rig};

const SIZES: [(i32, i32); 7] =
    [(360, 480), (390, 844), (640, 480), (844, 480), (1040, 720), (1080, 1920), (3840, 2160)];

fn tour() -> impl Iterator<Item = (&'static str, Player)> {
    STOPS.iter().map(|&(name, go)| (name, go(&Rig::default())))
}

/// Each command that paints, with the part of it that its clips leave.
fn painted(list: &DrawList) -> Vec<(&Command, Rect)> {
    let (mut clips, mut painted) = (vec![list.window.inset(-1000)], Vec::new());
    for command in &list.commands {
        let clip = *clips.last().expect("no more unclips than clips");
        match command {
            Command::Clip(rect) => clips.push(clip.intersection(*rect)),
            Command::Unclip => clips.truncate(clips.len() - 1),
            _ => {
                painted.extend(command.bounds().map(|bounds| (command, bounds.intersection(clip))));
            }
        }
    }
    assert_eq!(clips.len(), 1, "a clip is left open");
    painted.retain(|(_, shown)| !shown.is_empty());
    painted
}

#[test]
fn each_screen_matches_its_snapshot() {
    for (name, player) in tour() {
        // What a game's first snapshot shows is folded in its others.
        let bulk = ["cells", "picture", "balls", "stack", "path", "plot", "qr-code"];
        let usual = ["toolbar", "score", "next", "awards", "hold", "figures", "progress"];
        let folded = if name.contains('_') { [&bulk[..], &usual].concat() } else { bulk.into() };
        insta::assert_snapshot!(name, player.list().dump(&folded));
    }
}

#[test]
fn everything_fits_in_every_language_and_size() {
    let mut faults = BTreeSet::new();
    for (name, mut player) in tour() {
        for (language, (width, height)) in
            Language::ALL.into_iter().flat_map(|language| SIZES.map(|size| (language, size)))
        {
            player.app.set_language(language);
            let list = player.resize(width, height).list().clone();
            let place = format!("{name} in {} at {width}x{height}", language.tag());
            faults.extend(
                player.app.overflows().iter().map(|text| format!("{place}: {text:?} is cut short")),
            );
            let outside =
                painted(&list).into_iter().filter(|&(_, shown)| !list.window.encloses(shown));
            faults
                .extend(outside.map(|(_, shown)| format!("{place}: {shown:?} leaves the window")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn what_the_coach_says_fits_the_smallest_window() {
    let mut faults = BTreeSet::new();
    for game in ["lines hard", "blocks dig", "mines expert deal=safe"] {
        let mut player = Rig::default().play(game);
        player.resize(360, 480).wait(2000).keys("h");
        for _ in 0..40 {
            player.keys("h");
            for language in Language::ALL {
                player.app.set_language(language);
                faults.extend(player.send([]).app.overflows().iter().cloned());
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_text_has_a_contrast_of_four_and_a_half() {
    let (mut faults, mut canvas, mut checked) = (BTreeSet::new(), Canvas::default(), 0);
    for (name, player) in tour() {
        for theme in [Theme::DARK, Theme::LIGHT, Theme::HIGH_CONTRAST] {
            let mut ground = DrawList { theme, ..player.list().clone() };
            ground.commands.retain(|command| !matches!(command, Command::Text { .. }));
            canvas.paint(&ground);
            let painted = painted(player.list());
            for (index, &(command, shown)) in painted.iter().enumerate() {
                let Command::Text { color, run, .. } = command else { continue };
                let centre = shown.centre();
                let covers = |(later, rect): &(&Command, Rect)| {
                    matches!(later, Command::Rect { outline: None, .. }) && rect.contains(centre)
                };
                // Faded text is on a disabled button, or on its way out.
                if color.alpha < u8::MAX || painted[index..].iter().any(covers) {
                    continue;
                }
                let behind =
                    Rgb(canvas.pixels()[(centre.y * ground.window.w + centre.x) as usize]
                        & 0xffffff);
                let contrast = theme.rgb(color.role).contrast(behind);
                checked += 1;
                if contrast < 4.5 {
                    faults.insert(format!(
                        "{name} on {}: {:?} has {contrast:.1}",
                        theme.rgb(Role::Background),
                        run.text()
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty() && checked > 1000, "{checked} texts: {faults:#?}");
}

#[test]
fn a_screen_that_is_left_alone_asks_for_no_frames() {
    // A room has no pause, and keeps trying to reach its server.
    for (name, mut player) in tour().filter(|(name, _)| !name.starts_with("room_")) {
        // Losing the focus pauses any clock. A selected ball then stops breathing, too.
        player.send([gridplay_app::Input::FocusLost]).skip(30_000).wait(3000);
        let changes = player.changes;
        assert_eq!(player.skip(1000).changes, changes, "{name} changes by itself");
        // A save that fails is tried again each second.
        assert!(player.next_frame.is_none() || name.starts_with("not_saved"), "{name} never rests");
    }
}

#[test]
fn tab_reaches_every_button_and_shows_where_it_is() {
    for (name, mut player) in
        tour().filter(|(name, _)| !["settings_binding", "open"].contains(name))
    {
        let buttons = player.semantics.buttons().filter(|button| !button.rect.is_empty());
        let mut unreached: BTreeMap<_, _> =
            buttons.map(|button| (button.id, button.name().to_owned())).collect();
        let mut visited = BTreeSet::new();
        loop {
            let focused = player.keys("Tab").semantics.focused().clone();
            let is_board = matches!(focused.node.role(), Grid | GridCell | accesskit::Role::Canvas);
            assert!(player.group("focus").is_some() || is_board, "{name}: no ring on {focused:?}");
            unreached.remove(&focused.id);
            if !visited.insert(focused.id) {
                break;
            }
        }
        assert!(unreached.is_empty(), "{name}: {:?}", unreached.values());
    }
}

#[test]
fn the_embedded_fonts_have_every_letter_of_every_phrase() {
    let mut typesetter = Typesetter::new(HanStyle::Simplified);
    let crates = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let mut folders =
        ["ui", "scenes", "files", "app"].map(|name| crates.join(name).join("src")).to_vec();
    let mut letters = BTreeSet::new();
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                letters.extend(std::fs::read_to_string(path).unwrap().chars());
            }
        }
    }
    assert!(letters.contains(&'雷'));
    typesetter.line(&letters.into_iter().collect::<String>());
    assert_eq!(typesetter.take_missing(), BTreeSet::new(), "run `cargo xtask fonts`");
}

#[test]
fn enter_plays_the_card_under_the_pointer() {
    let mut player = Rig::default().home();
    let last_card = player.widget("Modes").centre();
    player.send([Input::PointerMove(last_card)]).keys("Enter").sees("MINES LEFT");
}
