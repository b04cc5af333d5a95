## What the core says on the web page

page-method = { $method ->
       *[two-phase] Quick: about 20 moves
        [optimal] Fewest moves found in 10 seconds
        [beginner] Beginner: layer by layer
        [cfop] CFOP: as speedcubers do
        [thistlethwaite] Classic: Thistlethwaite's phases
        [kertesz] Classic: Kertesz's layers
        [eight-step] Classic: eight steps
        [three-sequence] Classic: three sequences
    }
page-face = The { $centre } face: { $colours }
page-face-unseen = A face that I have not seen yet
page-blank = blank
page-other-tab = This cube has been carried on with in another tab.
page-pasted = The text
page-not-text = { $name } is not text that I can read. Choose photos or a video of your cube, or save the text as UTF-8.
page-not-toml = { $name } is empty or larger than { $most } KiB, so it holds neither colours nor settings. Choose another file.
page-link-damaged = This link is damaged, or was cut short. Ask for it again, or scan the cube. { $cause }
page-link-moves-unfit = The link's moves don't solve this cube, so I will work out new ones.
page-profile-opened = These colours are used from the next scan on.
page-settings-opened = These settings are now in use.
page-lessons-opened = Lessons now go on from this record.
page-sequences-opened = These sequences are right, and are used from the next lesson on.
page-nothing-to-save = There is nothing to save yet.
page-input-unreadable = That could not be read ({ $cause }). Try it again, or reload the page.
