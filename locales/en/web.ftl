## The first screen

web-title = cubesight: solve your Rubik's cube
web-description = Show your Rubik's cube to the camera, and be talked through solving it.
web-headline = Solve your Rubik's cube, one turn at a time
web-private = It all happens on this device. No picture ever leaves it.
web-step-show = Show each side to the camera
web-step-check = Check the colours
web-step-turn = Follow the arrows and the voice
web-scan = Scan my cube
web-scan-new = Scan another cube
web-carry-on = Carry on
web-carry-on-earlier = Carry on with an earlier cube
web-timer = Time my solves
web-other-ways = No camera? Lessons? More options

## Every screen

web-home = Back to the start
web-menu = More
web-close = Close
web-dismiss = Dismiss this message
web-key = Key: { $key }
web-try-again = Try again
web-cancel = Cancel

## The cube

web-net = Your cube, unfolded
web-palette = Colours
web-solid = Your cube, as you hold it
web-way = How to turn the whole cube
web-camera-far = The camera is behind it
web-camera-near = The camera is on your side
web-cure-before = Now
web-cure-after = Make it so
web-on-top = on top
web-facing-you = facing you
web-progress = Moves done
web-clock = The clock

## The camera

web-camera-waiting = Waiting for the camera
web-camera-starting = Allow the camera if you are asked.
web-switch-camera = Switch camera
web-use-photos = Use photos
web-paint = Paint it
web-without-camera = Go on without the camera
web-watch = Watch my turns with the camera
web-camera-refused = The camera is blocked for this page. Allow it in the settings beside the page's address, then try again.
web-camera-missing = No camera was found. Plug one in, or go on without.
web-camera-busy = The camera could not be started. Close any other app or tab that uses it, then try again.
web-camera-unplugged = The camera has stopped. Plug it in again. Nothing is lost.
web-camera-insecure = Browsers allow the camera only on pages whose address begins with https. Open that address, or go on without.
web-camera-silent = The camera gives no picture. Open its cover, or choose another.

## Photos, videos and files

web-reading = Reading your pictures
web-unsure = I'm not sure of this cube yet
web-add-photos = Add photos
web-use-camera = Use the camera
web-learn-colours = Learn these colours
web-no-answer = None of these
web-photo-unreadable = { $name } is damaged, or not a picture that this browser can open. Use a JPEG or a PNG.
web-photo-heic = This browser can't open { $name }. Save it as a JPEG, or open this page in Safari.
web-photo-huge = { $name } has more than { $most } megapixels. Use a smaller copy.
web-video-unreadable = { $name } is damaged, or not a video that this browser can play. Use photos, or an MP4.
web-video-long = { $name } is longer than { $most } minutes. Trim it to where the cube is shown.
web-file-huge = { $name } is larger than { $most } MiB, and is no photo or video. Choose another file.
web-file-unreadable = { $name } could not be opened. If it is a folder, choose the photos in it.
web-too-many-files = That is more than { $most } files. Six photos are enough, one of each side.

## The menu

web-this-cube = This cube
web-share = Copy a link to this cube
web-link = Link
web-link-copied = The link is copied.
web-link-to-copy = Here is the link to copy.
web-ways-in = Give me a cube
web-photos = Choose photos or a video
web-photos-note = One photo of each side, in any order.
web-paint-cube = Paint its colours by hand
web-paste = Type or paste a cube
web-paste-how = The colours of its six faces, a scramble, or a link
web-paste-read = Read it
web-calibrate = Teach me unusual colours
web-calibrate-how = Show me each side of your cube, and I will remember its colours.
web-calibrate-names = What do you call its six colours? You can leave this empty.
web-calibrate-all-or-none = Name all six colours, or none.
web-calibrate-start = Start the camera
web-colour-number = Colour { $number }
web-learn = Learn to solve it yourself
web-learn-how = I explain each stage on your own cube. Then you try it, and get a hint whenever you ask.
web-lesson = What to learn
web-pupil = Who is learning? You can leave this empty.
web-learn-this = Learn on this cube
web-learn-scan = Scan a cube to learn on
web-drill = Drill
web-drill-note = Try the case that you miss most.
web-save-lessons = Save what I have learnt
web-settings = Settings
web-language = Language
web-method = How to solve it
web-camera = Camera
web-camera-front = The one that faces me
web-camera-rear = The one on the back
web-speak = Speak aloud
web-voice = Voice
web-voice-any = One on this device
web-voice-is-online = { $name } (online: its maker gets the sentences)
web-rate = Speed of the voice
web-rate-slow = Slow
web-rate-usual = Usual
web-rate-fast = Fast
web-rate-own = { $rate } words a minute
web-letters = Letters on the colours
web-files = Save and open
web-open = Open a file
web-open-note = A cube, a place, colours, settings or your own sequences, also from the cubesight program. Or times from csTimer or Twisty Timer.
web-save-cube = Save this cube
web-save-place = Save my place
web-save-profile = Save my cube's colours
web-save-times = Save my times
web-save-settings = Save the settings
web-forget-colours = Forget my cube's colours
web-forget-all = Forget everything
web-forget-sure = Forget your unfinished cubes, times, colours and settings on this device?

## Trouble

web-no-voice = This browser has no English voice, so follow the screen.
web-only-online = This browser has only online voices for English. To use one, choose it in the settings.
web-voice-blocked = The browser wants a tap before it speaks.
web-hear = Speak
web-storage-failed = This browser's storage is full or blocked, so a reload would lose your place. You can go on, and save it as a file under More.
web-crashed = Something went wrong, and I had to start again. Your cube is kept.
web-old-browser = This page needs JavaScript and a browser from 2024 or later. Update yours, or open the page in another.
web-unloaded = Part of the page did not load. Check your connection.
