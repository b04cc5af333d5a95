//! The detector's weights. They are a third of the page's download, so there they are packed to compress well: rounded,
//! and with their high bytes apart from their low ones.

#[cfg(any(test, target_family = "wasm"))]
mod packing;

macro_rules! weights {
    ($name:ident, $file:literal) => {
        pub fn $name() -> Vec<u8> {
            const EXACT: &[u8] = include_bytes!(concat!("../../../../models/detection/", $file));
            #[cfg(not(target_family = "wasm"))]
            return EXACT.to_vec();
            #[cfg(target_family = "wasm")]
            {
                #[allow(long_running_const_eval, reason = "it goes once through the file")]
                static PACKED: [u8; EXACT.len()] = {
                    let mut packed = [0; EXACT.len()];
                    packing::pack(EXACT, &mut packed);
                    packed
                };
                packing::unpack(&PACKED)
            }
        }
    };
}

weights!(finder, "finder.net");
weights!(verifier, "verifier.net");
