//! No input breaks the app.

use gridplay_app::{Input, Key, MouseButton, TouchPhase};
use gridplay_core::Rng;
use gridplay_render::Point;
use gridplay_tests::tour::STOPS;
use gridplay_tests::{Player, Rig};

pub fn act(player: &mut Player, rng: &mut Rng) {
    let window = player.list().window;
    let anywhere = Point::new(
        rng.below(window.w as usize + 40) as i32 - 20,
        rng.below(window.h as usize + 40) as i32 - 20,
    );
    let widgets: Vec<_> = player.semantics.buttons().map(|button| button.rect.centre()).collect();
    let point = match rng.choose(&widgets) {
        Some(&widget) if rng.below(2) == 0 => widget,
        _ => anywhere,
    };
    let common =
        [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Enter, Key::Tab, Key::Escape];
    let keys: Vec<_> = if rng.below(2) == 0 { common.into() } else { Key::all().collect() };
    let key = keys[rng.below(keys.len())];
    let button = [MouseButton::Left, MouseButton::Middle, MouseButton::Right][rng.below(3)];
    let phase =
        [TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel][rng.below(4)];
    match rng.below(20) {
        0..5 => player.click_at(MouseButton::Left, point),
        5..10 => player.send([Input::KeyDown(key), Input::KeyUp(key)]),
        10 => player.send([Input::KeyDown(key)]),
        11 => player.send([Input::Press(button, point)]),
        12 => player.send([Input::Release(button, point)]),
        13 => player.send([
            Input::PointerMove(point),
            Input::Wheel { right: 0.5, down: rng.below(9) as f32 - 4.0 },
        ]),
        14 | 15 => player.send([Input::Touch(rng.below(2) as u64, phase, point)]),
        16 => player.send([Input::FocusLost]),
        17 => player.resize(
            [0, 1, 90, 360, 700, 1040, 2500][rng.below(7)],
            [0, 60, 480, 720, 1400][rng.below(5)],
        ),
        _ => player.skip([1, 40, 900, 9000][rng.below(4)]),
    };
}

/// Set `ROUNDS` for a longer search.
#[test]
fn random_input_from_every_screen_leaves_a_sound_frame_and_sound_files() {
    let rounds = std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (seed, (name, go)) in (0..).zip(STOPS.iter().cycle().take(STOPS.len() * rounds)) {
        let (rig, mut rng) = (Rig::default(), Rng::new(seed));
        let mut player = go(&rig);
        println!("seed {seed}, from {name}");
        for step in 0..250 {
            // Building the tree takes most of the time, and buttons seldom move.
            player.app.set_wants_semantics(step % 8 == 0);
            act(&mut player, &mut rng);
            // One frame must finish all that an input starts, or the window would show a stale list.
            let changes = player.changes;
            assert_eq!(
                player.send([]).changes,
                changes,
                "a frame with no input and no time drew anew"
            );
        }
        rig.storage.mend();
        player.send([Input::Close]);
        drop(player);
        let text = rig.home().text();
        assert!(
            !text.contains("damaged") && !text.contains("損毀") && !text.contains("损坏"),
            "{text}"
        );
    }
}
