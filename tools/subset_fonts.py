#!/usr/bin/env python3
"""Cut the window's Japanese and Chinese fonts down to the signs of their catalogues.

    tools/subset_fonts.py [FOLDER]

FOLDER holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc, as Debian's fonts-noto-cjk
installs them. Needs `pip install fonttools`.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

ROOT = Path(__file__).resolve().parent.parent
FAMILIES = {"ja": "Noto Sans CJK JP", "zh": "Noto Sans CJK SC"}

# Owners name colours with these too.
KANA = "".join(map(chr, range(0x3041, 0x30FF)))
EXTRA = {"ja": KANA + "黒紫桃茶灰水金銀紺", "zh": "黑紫粉棕灰青金银浅深"}


def main() -> None:
    folder = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/fonts/opentype/noto")
    for code, family in FAMILIES.items():
        text = (ROOT / "locales" / f"{code}.ftl").read_text("utf-8") + EXTRA[code]
        for weight in "Regular", "Bold":
            fonts = TTCollection(folder / f"NotoSansCJK-{weight}.ttc", lazy=True)
            font = next(f for f in fonts if f["name"].getDebugName(1) == family)
            font.recalcTimestamp = False
            options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"])
            subsetter = subset.Subsetter(options)
            subsetter.populate(text="".join(s for s in text if not s.isascii()))
            subsetter.subset(font)
            font.save(ROOT / "fonts" / f"{code}-{weight.lower()}.otf")


if __name__ == "__main__":
    main()
