//! What comes with an installation: `doctor`, completions, man pages and the Debian package.

#![cfg(all(feature = "live", target_os = "linux"))]

mod support;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use cubesight::internals::desktop::programs;
use support::{BINARY, Home, Run, project};

/// The level and the message of each check on `topic`.
fn checks(run: &Run, topic: &str) -> String {
    let answer = run.json();
    let on_topic = answer["checks"].as_array().unwrap().iter().filter(|check| check["topic"] == topic);
    on_topic
        .map(|check| {
            format!("{}: {}\n", check["level"].as_str().unwrap(), check["message"].as_str().unwrap())
        })
        .collect()
}

#[test]
fn on_a_bare_machine_doctor_gives_a_remedy_for_each_thing_missing() {
    let home = Home::new();
    let topics = ["voice", "sound", "photos", "video", "display", "tables", "profiles"];
    let run = Run::of(
        home.command(BINARY).args(["doctor", "--json"]).args(topics).env("PATH", home.path("none")),
        b"",
    );
    assert_eq!(run.code, 0);
    let expected = [
        ("problem", "install espeak-ng"),
        ("problem", "install alsa-utils"),
        ("note", "install libheif"),
        ("note", "install ffmpeg"),
        ("note", "in the terminal"),
        ("note", "cubesight tables build"),
        ("ok", "cubesight calibrate"),
    ];
    for (topic, (level, remedy)) in topics.into_iter().zip(expected) {
        let found = checks(&run, topic);
        assert!(found.starts_with(level) && found.contains(remedy), "{topic}: {found}");
    }
}

#[test]
fn doctor_tries_the_voice_and_names_a_damaged_profile() {
    let home = Home::new();
    fs::create_dir_all(home.path("config/cubesight/profiles")).unwrap();
    fs::write(home.path("config/cubesight/profiles/desk.toml"), "{").unwrap();
    let run = home.run(&["doctor", "voice", "profiles", "--json"]);
    assert!(checks(&run, "voice").starts_with("ok"), "{run:?}");
    assert!(checks(&run, "profiles").starts_with("problem") && run.stdout.contains("desk"), "{run:?}");
    let run = home.run(&["doctor", "voice", "--json", "--speech-command", "false {wav}"]);
    assert!(checks(&run, "voice").starts_with("problem"), "{run:?}");
}

#[test]
fn the_headers_that_clang_lacks_are_installed_before_the_build() {
    let home = Home::new();
    let clang = "[ $1 = -v ] && echo 'Selected GCC installation: /usr/bin/../lib/gcc/x86_64-linux-gnu/12' >&2
                 grep -qs -e -12-dev installed";
    let stand_ins = [
        ("clang", clang),
        ("apt-get", "echo \"$@\" >>installed"),
        ("dpkg-query", "false"),
        ("sudo", "\"$@\""),
    ];
    for (name, script) in stand_ins {
        fs::write(home.path(name), format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(home.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut script = home.command(project("tools/install-cxx-headers.sh"));
    script.env("PATH", format!("{}:/usr/bin:/bin", home.path("").display()));
    assert_eq!([(); 2].map(|()| Run::of(&mut script, b"").code), [0, 0]);
    assert_eq!(fs::read_to_string(home.path("installed")).unwrap().matches("libstdc++-12-dev").count(), 1);
}

#[test]
fn look_names_a_face_in_words_for_the_eye_and_the_ear() {
    let (home, photo) = (Home::new(), project("samples/scrambled/1.jpg"));
    let flags = ["--plain", "--speak", "--speech-command", "sh -c 'cat >>heard'"];
    let run = Run::of(home.command(BINARY).arg("look").arg(photo).args(flags), b"");
    let face = run.stdout.lines().nth(1).unwrap();
    assert!(face.starts_with("Top row") && run.stdout.lines().count() == 2, "{run:?}");
    assert!(fs::read_to_string(home.path("heard")).unwrap().contains(face));
}

#[test]
fn bash_completes_commands_flags_and_values() {
    let home = Home::new();
    fs::write(home.path("script"), home.run(&["completions", "bash"]).stdout).unwrap();
    let complete = r#"source ./script; COMP_WORDS=(cubesight "$@"); COMP_CWORD=$#
                      _cubesight cubesight "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}""#;
    let cases: [(&[&str], &str); 3] = [
        (&["doc"], "doctor\n"),
        (&["solve", "--au"], "--audio\n"),
        (&["solve", "--method", "ke"], "kertesz\n"),
    ];
    for (typed, completed) in cases {
        assert_eq!(
            Run::of(home.command("bash").args(["-c", complete, "bash"]).args(typed), b"").stdout,
            completed
        );
    }
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let run = Home::new().run(&["completions", shell]);
        assert!(run.code == 0 && run.stdout.contains("no-window"), "{shell}: {run:?}");
    }
}

#[test]
fn every_command_has_a_man_page_with_examples() {
    let home = Home::new();
    assert_eq!(home.run(&["man", "--folder", "pages"]).code, 0);
    let help = home.run(&["--help"]).stdout;
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let commands: Vec<&str> = names.filter(|name| *name != "help").collect();
    assert!(commands.contains(&"scan"), "{help}");
    for command in commands {
        let page = fs::read_to_string(home.path(&format!("pages/cubesight-{command}.1"))).unwrap();
        assert!(page.contains(".SH EXAMPLES"), "{command}");
        assert_eq!(home.run(&["man", command]).stdout, page);
    }
    assert_eq!(home.run(&["man", "juggle", "--json"]).fault_kinds(), ["input"]);
}

#[test]
fn the_debian_package_holds_a_program_that_scans_away_from_the_checkout() {
    if programs::find("dpkg-shlibdeps").is_none() {
        return testkit::data::skip("dpkg-dev is not installed");
    }
    let home = Home::new();
    let mut pack = Command::new(project("packaging/make-deb.sh"));
    let packed = Run::of(pack.arg(BINARY).arg(home.path("out")).env("DPKG_DEB_COMPRESSOR_TYPE", "none"), b"");
    assert_eq!(packed.code, 0, "{packed:?}");
    let deb = fs::read_dir(home.path("out")).unwrap().next().unwrap().unwrap().path();
    let depends = Run::of(home.command("dpkg-deb").arg("--field").arg(&deb).arg("Depends"), b"").stdout;
    assert!(depends.contains("libopencv-imgproc") && !depends.contains("-dev"), "{depends}");

    Run::of(home.command("dpkg-deb").arg("--extract").arg(&deb).arg("."), b"");
    for file in [
        "man/man1/cubesight.1.gz",
        "bash-completion/completions/cubesight",
        "doc/cubesight/copyright",
        "applications/cubesight.desktop",
    ] {
        assert!(home.path("usr/share").join(file).metadata().unwrap().len() > 0, "{file}");
    }
    let mut scan = home.command(home.path("usr/bin/cubesight"));
    assert_eq!(Run::of(scan.args(["scan", "usr/share/doc/cubesight/samples/scrambled"]), b"").code, 0);
}
