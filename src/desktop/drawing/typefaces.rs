//! Which font has a letter: one of ours, or failing that the system's.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontRef, GlyphId, PxScale};

use crate::words::Language;

/// Regular and bold.
type Family = [FontRef<'static>; 2];

fn family(files: [&'static [u8]; 2]) -> Family {
    files.map(|file| FontRef::try_from_slice(file).expect("the built-in font is sound"))
}

static LATIN_AND_CYRILLIC: LazyLock<Family> =
    LazyLock::new(|| family([dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]));

/// These have only the signs of their catalogues: see `fonts/README.md`.
static JAPANESE: LazyLock<Family> = LazyLock::new(|| {
    family([include_bytes!("../../../fonts/ja-regular.otf"), include_bytes!("../../../fonts/ja-bold.otf")])
});
static CHINESE: LazyLock<Family> = LazyLock::new(|| {
    family([include_bytes!("../../../fonts/zh-regular.otf"), include_bytes!("../../../fonts/zh-bold.otf")])
});

#[derive(Clone, Copy)]
pub struct Glyph {
    pub font: &'static FontRef<'static>,
    pub id: GlyphId,
}

impl Glyph {
    /// A letter that no font has becomes a question mark.
    pub fn of(letter: char, bold: bool) -> Glyph {
        let missing =
            || Glyph::within(&LATIN_AND_CYRILLIC[usize::from(bold)], '?').expect("it has all of ASCII");
        Glyph::built_in(letter, bold, Language::current())
            .or_else(|| Glyph::of_the_system(letter))
            .unwrap_or_else(missing)
    }

    pub fn built_in(letter: char, bold: bool, language: &Language) -> Option<Glyph> {
        // The two draw the same character differently.
        let [own, other] = if language.code == "zh" { [&CHINESE, &JAPANESE] } else { [&JAPANESE, &CHINESE] };
        [&LATIN_AND_CYRILLIC, own, other]
            .into_iter()
            .find_map(|family| Glyph::within(&family[usize::from(bold)], letter))
    }

    fn within(font: &'static FontRef<'static>, letter: char) -> Option<Glyph> {
        Some(Glyph { font, id: font.glyph_id(letter) }).filter(|glyph| glyph.id != GlyphId(0))
    }

    /// For a name that a person has given, and for a language in another script.
    fn of_the_system(letter: char) -> Option<Glyph> {
        static KNOWN: LazyLock<Mutex<HashMap<char, Option<Glyph>>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(&letter) {
            let in_a_loaded_font =
                known.values().flatten().find_map(|other| Glyph::within(other.font, letter));
            known.insert(letter, in_a_loaded_font.or_else(|| Glyph::within(load_font_with(letter)?, letter)));
        }
        known[&letter]
    }

    /// A size is the height of a line of our first font. Others have more or less room round their letters.
    pub fn scale(self, size: f32) -> PxScale {
        let line = |font: &FontRef| font.height_unscaled() / font.units_per_em().unwrap_or(1000.0);
        PxScale::from(size * line(self.font) / line(&LATIN_AND_CYRILLIC[0]))
    }
}

/// It is kept for as long as the program runs.
fn load_font_with(letter: char) -> Option<&'static FontRef<'static>> {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        fonts
    });
    let load = |file: &[u8], index: u32| {
        let font = FontRef::try_from_slice_and_index(file, index).ok()?;
        // A font of coloured pictures has no outlines.
        font.outline(Some(font.glyph_id(letter)).filter(|&id| id != GlyphId(0))?)?;
        Some(&*Box::leak(Box::new(FontRef::try_from_slice_and_index(file.to_vec().leak(), index).ok()?)))
    };
    let plain = SYSTEM
        .faces()
        .filter(|face| face.style == fontdb::Style::Normal && face.weight <= fontdb::Weight::MEDIUM);
    plain.into_iter().find_map(|face| SYSTEM.with_face_data(face.id, load)?)
}
