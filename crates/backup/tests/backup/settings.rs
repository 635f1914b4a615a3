//! A restore fills in the settings that have not been chosen.

use crate::device::Device;

/// The settings after a restore, and whether it says that it left them out.
fn merged(here: Option<&str>, backup: &str) -> (String, bool) {
    let (old, new) = (Device::default(), Device::default());
    old.storage.put("settings.toml", backup);
    if let Some(here) = here {
        new.storage.put("settings.toml", here);
    }
    let restored = new.restore(&old.back_up());
    (new.files().remove("settings.toml").unwrap_or_default(), restored.left_settings)
}

#[test]
fn a_new_device_gets_the_file_with_its_comments_but_not_the_size_of_the_window() {
    let backup = "# Mine\n[Window]\nwidth = 390\n[look]\ntheme = 'light' # by day\n";
    assert_eq!(merged(None, backup), (backup.replace("width = 390\n", ""), false));
}

#[test]
fn what_is_chosen_here_stands_in_any_letter_case() {
    let here = "general = { volume = 5 }\n[Look]\nTHEME = 'dark' # always\n";
    let backup = "[look]\ntheme = 'light'\nscale = 150\n[general]\nlanguage = 'en' # mine\n[blocks]\ndas = 90\n";
    let expected = "general = { volume = 5 , language = 'en' }\n[Look]\nTHEME = 'dark' # always\nscale = 150\n\n[blocks]\ndas = 90\n";
    assert_eq!(merged(Some(here), backup), (expected.into(), false));
}

#[test]
fn keys_are_not_mixed_with_those_chosen_here() {
    let here = "[blocks_keys]\nhold = 'A'\n";
    let gamepad = "[gamepad]\nhint = 'North'\n";
    let backup = format!("[blocks_keys]\nleft = 'A'\n[keys]\nhint = 'A'\n{gamepad}");
    assert_eq!(merged(Some(here), &backup).0, format!("{here}\n{gamepad}"));
}

#[test]
fn a_file_that_is_not_toml_is_neither_changed_nor_taken() {
    assert_eq!(merged(Some("[look"), "[look]\nscale = 150"), ("[look".into(), true));
    assert_eq!(merged(None, "[look"), (String::new(), true));
}
