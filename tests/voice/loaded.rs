//! A voice that stays loaded: it is started once, and works ahead of what is heard.

use std::env;
use std::fs;

use cubesight::internals::desktop::speaker::{Speaker, Voice};
use cubesight::internals::session::Chime;

use crate::shop::{Shop, wait_for};
use crate::support::Run;
use crate::{SOLVE, add_program};

/// Has the calling test go on in a process of its own, whose environment names a shop. False outside it.
fn is_in_a_shop() -> bool {
    if env::var_os("PIPER_LOG").is_some() {
        return true;
    }
    let (shop, test) = (Shop::with_voice(), std::thread::current().name().unwrap().to_owned());
    let run = Run::of(shop.command(env::current_exe().unwrap()).args(["--exact", &test]), b"");
    assert!(run.code == 0 && run.stdout.contains("1 passed"), "{}", run.stdout);
    false
}

fn log() -> String {
    fs::read_to_string(env::var_os("PIPER_LOG").unwrap()).unwrap()
}

fn say(speaker: &Speaker, text: &str) -> Option<String> {
    speaker.say(text);
    speaker.wait();
    speaker.take_failure().map(|failure| failure.to_string())
}

#[test]
fn a_solution_is_recorded_by_one_process_while_its_first_sentence_is_still_playing() {
    let shop = Shop::with_voice();
    // It plays only once the last sentence has been recorded, and the silence that tries it at once.
    let player =
        "PATH=/usr/bin:/bin; [ $(wc -c <\"$2\") -lt 3000 ] || until grep -q solved log; do sleep 0.01; done";
    add_program(&shop.home, "aplay", player);
    let run = shop.run(&[&SOLVE[..], &["--speak", "--speech-rate", "300"]].concat());
    assert_eq!(run.code, 0, "{run:?}");
    assert!(shop.log().matches("loads").count() == 1 && shop.log().contains("at 0.5: "), "{}", shop.log());
}

#[test]
fn a_prepared_sentence_is_recorded_unheard_and_only_once() {
    if is_in_a_shop() {
        let speaker = Speaker::new(Voice::choose(None, None), true, None);
        speaker.prepare(["Left. Right!", "Up."]);
        speaker.interrupt();
        wait_for(|| log().contains("Up."));
        assert!(!log().contains("played") && !speaker.is_busy());
        assert_eq!(say(&speaker, "Right! Left."), None);
        assert_eq!(["loads", "Left.", "Right!", "played"].map(|it| log().matches(it).count()), [1, 1, 1, 2]);
    }
}

#[test]
fn switched_off_it_loads_no_voice_and_still_chimes() {
    if is_in_a_shop() {
        let speaker = Speaker::switchable(Voice::choose(None, None), false, None);
        assert_eq!(speaker.voice_name().to_string(), "Piper en_US-ljspeech-medium");
        speaker.chime(Chime::Taken);
        assert_eq!((say(&speaker, "One."), log()), (None, "played\n".to_owned()));
        speaker.switch_speech(true);
        say(&speaker, "Two.");
        speaker.switch_speech(false);
        say(&speaker, "Three.");
        assert_eq!(["One", "Two", "Three"].map(|it| log().contains(it)), [false, true, false]);
    }
}

#[test]
fn a_voice_that_crashes_is_named_and_started_again() {
    if is_in_a_shop() {
        let speaker = Speaker::new(Voice::choose(None, None), true, None);
        assert!(say(&speaker, "Now crash.").unwrap().contains("out of breath"));
        assert_eq!(say(&speaker, "Again."), None);
        assert!(log().matches("loads").count() == 2 && log().ends_with("Again.\nplayed\n"), "{}", log());
    }
}

#[test]
fn a_missing_sound_device_is_told_before_the_voice_has_made_a_sound() {
    if is_in_a_shop() {
        fs::write("bin/aplay", "#!/bin/sh\necho no card >&2; exit 1").unwrap();
        let speaker = Speaker::new(Voice::choose(None, None), true, None);
        assert!(say(&speaker, "Now hang on.").unwrap().contains("no working sound device (no card)"));
    }
}

#[test]
fn a_sound_server_is_given_silence_from_before_the_first_word_to_the_end() {
    let shop = Shop::with_voice();
    let player = "PATH=/usr/bin:/bin; if [ $(wc -c <\"$1\") -gt 500000 ]; then echo $$ >awake; exec sleep 20; fi\n\
                  [ $(wc -c <\"$1\") -lt 3000 ] || { kill -0 $(cat awake) && echo heard >>log; }";
    add_program(&shop.home, "paplay", player);
    assert_eq!(shop.run(&["check", "--scramble", "R", "--speak"]).code, 0);
    assert!(shop.log().ends_with("heard\n"), "{}", shop.log());
    let silence = fs::read_to_string(shop.home.path("awake")).unwrap();
    assert!(!fs::exists(format!("/proc/{}", silence.trim())).unwrap());
}
