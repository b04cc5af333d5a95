//! CFOP's last layer: the 57 cases of OLL under their usual numbers and nicknames, and the 21 of PLL.

use super::macros::{Job, Macro};

const fn oll(
    name: &'static str,
    nickname: &'static str,
    notation: &'static str,
    shape: &'static str,
) -> Macro {
    Macro::new(name, notation, shape).called(nickname).doing(Job::TopFace)
}

const DOT: &str = "cfop-oll-dot";
const LINE: &str = "cfop-oll-line";
const HOOK: &str = "cfop-oll-hook";
const CROSS: &str = "cfop-oll-cross";

const EDGES: &str = "cfop-pll-edges";
const ADJACENT: &str = "cfop-pll-adjacent";
const DIAGONAL: &str = "cfop-pll-diagonal";

pub static OLL: [Macro; 57] = [
    oll("OLL-1", "Runway", "(R U2) (R2 F R F') (U2 R' F R F')", DOT),
    oll("OLL-2", "Zamboni", "F (R U R' U') F' f (R U R' U') f'", DOT),
    oll("OLL-3", "Anti-Mouse", "f (R U R' U') f' U' F (R U R' U') F'", DOT),
    oll("OLL-4", "Mouse", "f (R U R' U') f' U F (R U R' U') F'", DOT),
    oll("OLL-5", "Left Square", "(r' U2) (R U R' U r)", HOOK),
    oll("OLL-6", "Right Square", "(r U2) (R' U' R U' r')", HOOK),
    oll("OLL-7", "Lightning", "(r U R' U) (R U2 r')", HOOK),
    oll("OLL-8", "Reverse Lightning", "(r' U' R U') (R' U2 r)", HOOK),
    oll("OLL-9", "Kite", "(R U R' U') (R' F R2 U) (R' U' F')", HOOK),
    oll("OLL-10", "Anti-Kite", "(R U R' U) (R' F R F') (R U2 R')", HOOK),
    oll("OLL-11", "Downstairs", "(r U R' U) (R' F R F') (R U2 r')", HOOK),
    oll("OLL-12", "Upstairs", "F (R U R' U') F' U F (R U R' U') F'", HOOK),
    oll("OLL-13", "Gun", "(F U R U') (R2 F' R U) (R U' R')", LINE),
    oll("OLL-14", "Anti-Gun", "(R' F R U) (R' F' R) (F U' F')", LINE),
    oll("OLL-15", "Squeegee", "(r' U' r) (R' U' R U) (r' U r)", LINE),
    oll("OLL-16", "Anti-Squeegee", "(r U r') (R U R' U') (r U' r')", LINE),
    oll("OLL-17", "Slash", "(R U R' U) (R' F R F') U2 (R' F R F')", DOT),
    oll("OLL-18", "Crown", "(r U R' U) (R U2 r2) (U' R U' R') (U2 r)", DOT),
    oll("OLL-19", "Bunny", "(r' R U) (R U R' U') (r R2 F R F')", DOT),
    oll("OLL-20", "Checkers", "(r U R' U') (M2 U) (R U' R' U') M'", DOT),
    oll("OLL-21", "H", "(R U2 R' U') (R U R' U') (R U' R')", CROSS),
    oll("OLL-22", "Pi", "(R U2) (R2 U' R2 U') (R2 U2 R)", CROSS),
    oll("OLL-23", "Headlights", "(R2 D') (R U2 R' D) (R U2 R)", CROSS),
    oll("OLL-24", "Chameleon", "(r U R' U') (r' F R F')", CROSS),
    oll("OLL-25", "Bowtie", "F' (r U R' U') (r' F R)", CROSS),
    oll("OLL-26", "Anti-Sune", "(R U2 R') (U' R U' R')", CROSS),
    oll("OLL-27", "Sune", "(R U R' U) (R U2 R')", CROSS),
    oll("OLL-28", "Stealth", "(r U R' U') M (U R U' R')", HOOK),
    oll("OLL-29", "Spotted Chameleon", "(R U R' U') (R U' R') (F' U' F) (R U R')", HOOK),
    oll("OLL-30", "Anti-Spotted Chameleon", "(F R' F) (R2 U' R' U') (R U R' F2)", HOOK),
    oll("OLL-31", "Couch", "(R' U' F) (U R U' R') (F' R)", HOOK),
    oll("OLL-32", "Anti-Couch", "(L U F') (U' L' U L) (F L')", HOOK),
    oll("OLL-33", "Key", "(R U R' U') (R' F R F')", LINE),
    oll("OLL-34", "City", "(R U R2 U') (R' F R U) (R U' F')", LINE),
    oll("OLL-35", "Fish Salad", "(R U2) (R2 F R F') (R U2 R')", HOOK),
    oll("OLL-36", "Wario", "(L' U' L U') (L' U L U) (L F' L' F)", HOOK),
    oll("OLL-37", "Mounted Fish", "(F R' F' R) (U R U' R')", HOOK),
    oll("OLL-38", "Mario", "(R U R' U) (R U' R' U') (R' F R F')", HOOK),
    oll("OLL-39", "Fung", "(L F') (L' U' L U) (F U' L')", LINE),
    oll("OLL-40", "Anti-Fung", "(R' F) (R U R' U') (F' U R)", LINE),
    oll("OLL-41", "Awkward Fish", "(R U R' U) (R U2 R') F (R U R' U') F'", HOOK),
    oll("OLL-42", "Lefty Awkward Fish", "(R' U' R U') (R' U2 R) F (R U R' U') F'", HOOK),
    oll("OLL-43", "Anti-P", "F' (U' L' U L) F", HOOK),
    oll("OLL-44", "P", "F (U R U' R') F'", HOOK),
    oll("OLL-45", "T", "F (R U R' U') F'", LINE),
    oll("OLL-46", "Seein' Headlights", "(R' U') (R' F R F') (U R)", LINE),
    oll("OLL-47", "Anti-Breakneck", "F' (L' U' L U) (L' U' L U) F", HOOK),
    oll("OLL-48", "Breakneck", "F (R U R' U') (R U R' U') F'", HOOK),
    oll("OLL-49", "Right Back Squeezy", "(r U') (r2 U r2 U) (r2 U' r)", HOOK),
    oll("OLL-50", "Right Front Squeezy", "(r' U) (r2 U' r2 U') (r2 U r')", HOOK),
    oll("OLL-51", "Bottlecap", "F (U R U' R') (U R U' R') F'", LINE),
    oll("OLL-52", "Rice Cooker", "(R U R' U) (R U') (B U' B' R')", LINE),
    oll("OLL-53", "Frying Pan", "(r' U' R U') (R' U R U') (R' U2 r)", HOOK),
    oll("OLL-54", "Anti-Frying Pan", "(r U R' U) (R U' R' U) (R U2 r')", HOOK),
    oll("OLL-55", "Highway", "(R' F R U) (R U' R2 F') (R2 U' R' U) (R U R')", LINE),
    oll("OLL-56", "Streetlights", "(r U r') (U R U' R') (U R U' R') (r U' r')", LINE),
    oll("OLL-57", "Mummy", "(R U R' U') M' (U R U' r')", LINE),
];

pub static PLL: [Macro; 21] = [
    Macro::new("Aa-perm", "(l' U R') D2 (R U' R') D2 (R2 x')", ADJACENT),
    Macro::new("Ab-perm", "(l' R') D2 (R U R') D2 (R U' R x')", ADJACENT),
    Macro::new("E-perm", "(l U' R' D) (R U R' D') (R U R' D) (R U' R' D' x)", DIAGONAL),
    Macro::new("F-perm", "(R' U' F') (R U R' U') (R' F R2 U') (R' U' R U) (R' U R)", ADJACENT),
    Macro::new("Ga-perm", "(R2 U R' U) (R' U' R U') (R2 U' D) (R' U R D')", ADJACENT),
    Macro::new("Gb-perm", "(R' U' R) (U D' R2) (U R' U R) (U' R U' R2 D)", ADJACENT),
    Macro::new("Gc-perm", "(R2 U' R U') (R U R' U) (R2 U D') (R U' R' D)", ADJACENT),
    Macro::new("Gd-perm", "(R U R') (U' D R2) (U' R U' R') (U R' U R2 D')", ADJACENT),
    Macro::new("H-perm", "(M2 U M2) U2 (M2 U M2)", EDGES),
    Macro::new("Ja-perm", "(R' U L' U2) (R U' R' U2) (R L)", ADJACENT),
    Macro::new("Jb-perm", "(R U R' F') (R U R' U') (R' F R2 U' R')", ADJACENT),
    Macro::new("Na-perm", "(R U R' U) (R U R' F') (R U R' U') (R' F R2 U') (R' U2 R U' R')", DIAGONAL),
    Macro::new("Nb-perm", "(R' U R U') (R' F' U' F) (R U R' F) (R' F' R U' R)", DIAGONAL),
    Macro::new("Ra-perm", "(R U' R' U') (R U R D) (R' U' R D') (R' U2 R')", ADJACENT),
    Macro::new("Rb-perm", "(R2 F R U) (R U' R' F') (R U2 R' U2 R)", ADJACENT),
    Macro::new("T-perm", "(R U R' U') (R' F R2 U') (R' U' R U) (R' F')", ADJACENT),
    Macro::new("Ua-perm", "(R U' R U) (R U R U') (R' U' R2)", EDGES),
    Macro::new("Ub-perm", "(R2 U R U) (R' U' R' U') (R' U R')", EDGES),
    Macro::new("V-perm", "(R' U R' U') (R D' R' D) (R' U D') (R2 U' R2 D R2)", DIAGONAL),
    Macro::new("Y-perm", "(F R U' R') (U' R U R' F') (R U R' U') (R' F R F')", DIAGONAL),
    Macro::new("Z-perm", "(M2 U M2 U) (M' U2) (M2 U2 M')", EDGES),
];
