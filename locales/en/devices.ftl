## Photos and videos

folder-too-many = The folder { $folder } holds more than { $photo_limit } photos. Put those of the cube in a folder of their own.
folder-no-photos = The folder { $folder } holds no photos. Name the folder that has them directly in it, or name a video itself.
photo-is-folder = { $path } is a folder. Name the photos in it.
photo-empty = { $path } is empty. Copy or download the photo again.
photo-heic = { $path } is a HEIC or AVIF photo.
photo-needs-converter = Reading HEIC and AVIF needs the heif-convert program. { $system ->
        [windows] Put it on PATH, or export such photos as JPEG.
       *[other] Install it with `{ $install }`, or export such photos as JPEG.
    }
photo-heic-no-codec = { $path } can't be read, as this heif-convert lacks its codec. Export it as JPEG, or install the codec: libheif-plugin-libde265 and libheif-plugin-dav1d on Debian and Ubuntu, libheif-freeworld on Fedora.
photo-other-format = { $path } is in { $format } format, which cubesight can't read. Save it as JPEG or PNG.
photo-piped = { $path } is a pipe, and only a photo can be read from one. Save the video or the scan, and give a file.
photo-is-video = { $path } is a video, not a photo.
    .command-line = Give it to `cubesight scan`.
photo-no-picture = { $path } is not a picture. Give photos as JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF or BMP files.
photo-too-many-bytes = { $path } is larger than the limit of { $most } MB. { photo-save-smaller }
photo-too-many-pixels = { $path } has { $width }x{ $height } pixels, and the limit is { $most } megapixels. { photo-save-smaller }
photo-too-much-memory = { $path } would take too much memory to decode. { photo-save-smaller }
photo-cut-off = { $path } is cut off: the end of the picture is missing. Copy or download it again.
photo-undecodable = { $path } is damaged, or of a rare kind ({ $error }). Copy it again, or save it anew from a picture viewer.
photo-colourless = { $path } is a black-and-white picture. Use a colour photo.
photo-save-smaller = Save a smaller copy: 2,000 pixels across is plenty.
video-needs-ffmpeg = Reading a video needs the ffmpeg program. Install it with `{ $install }`.
video-ffmpeg-broken = The ffmpeg program can't be started: { $error }. Install it again.
video-codec-missing = { $path } can't be read, as this ffmpeg lacks the { $codec } codec. Install a full ffmpeg, on Fedora the one from RPM Fusion, or give photos.
video-too-large = { $path } has frames larger than 8K, which is the limit. Save a smaller copy.
video-piped = { $path } is no file, and a video can't be read from it. Save the video, and give a file.
video-cut-off = { $path } is cut off: the end of the video is missing. Copy or record it again.
video-no-pictures = { $path } has no pictures in it. Give a video of the cube.
video-unreadable = { $path } can't be read as a video ({ $reason }). Copy it again, or save it as MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = { $name } sends { $mode }.
camera-in-use = Camera { $name } is in use.
camera-allow = Allow the camera in the dialog that macOS has opened.
camera-colourless = Its picture has no colour, as from an infrared camera, so it can't read a cube.
    .command-line = Choose another with --camera, or scan from photos.
camera-dark = Its picture is dark: open its cover, or add light.
camera-burnt = Its picture is burnt out: turn it away from the light.
camera-blurred = Its picture is blurred: clean the lens, or turn its focus.
camera-mode = { $width }x{ $height } { $pixel_format } at { $rate } frames a second
camera-crashes = The camera failed: its driver gave an unexpected error. Unplug it and plug it in again.
    .command-line = Or choose another with --camera.
camera-none = No camera was found. Plug one in. Without one, scan photos with `cubesight scan FOLDER`, and leave out `--watch` elsewhere.
camera-bare-sensor = The only camera is a bare sensor, such as Intel's IPU6, whose pictures only libcamera can get. Plug in a USB webcam. Without one, scan photos with `cubesight scan FOLDER`, and leave out `--watch` elsewhere.
camera-no-such = There is no camera "{ $asked }".
    .command-line = Give --camera one of these: { $cameras }.
camera-several = Several cameras fit "{ $asked }".
    .command-line = Give --camera one of these numbers: { $cameras }.
camera-forbidden = You are not allowed to use the camera. { $system ->
        [macos] Allow your terminal under System Settings > Privacy & Security > Camera.
        [windows] Let desktop apps use it under Settings > Privacy & security > Camera.
       *[linux] Join the video group with `sudo usermod -aG video $USER`, then log in again.
    }
camera-busy = The camera is busy: another program is using it. Close that program, such as a video call or a browser tab.
camera-unplugged = The camera was unplugged. Plug it in again.
camera-stalled = The camera has stalled: it sends no pictures. Is its lid or cover closed, or its privacy switch on? If not, unplug it and plug it in again.
camera-covered = The camera sees only black. Is its lid or cover closed? If not, turn on a light.
camera-broken = The camera sends broken pictures. Plug it straight into the computer, with no hub, or try another cable.
camera-no-mode = The camera offers no colour pictures in MJPEG, YUYV, NV12 or YU12.
    .command-line = Choose another with --camera, or scan from photos.
camera-failed = The camera failed ({ $text }). Unplug it and plug it in again, or choose another with --camera.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level }: { $message }
doctor-topic = { $topic ->
       *[camera] Camera
        [display] Display
        [voice] Voice
        [sound] Sound
        [photos] Photos
        [video] Video
        [profiles] Profiles
        [tables] Tables
    }
doctor-level = { $level ->
       *[ok] ok
        [note] note
        [problem] problem
    }
doctor-sound = Sound can be played.
doctor-photos = HEIC and AVIF photos are read with { $converter }.
doctor-video = Videos are read with { $ffmpeg }.
doctor-window = A window can be opened.
doctor-display-broken = The display can't be opened. Check { $variable }, or on Debian and Ubuntu run `sudo apt install { $packages }`.
doctor-no-display = There is no display, so scans run in the terminal. For the window, start from a desktop.
doctor-voice = { $name } speaks.
doctor-natural-voice = `cubesight voice install` sets up a more natural voice.
doctor-voice-untried = { $name } is there. It writes no file, so it was not tried, and --audio won't work.
doctor-profile = "{ $name }" is in { $path }.
doctor-no-profile = None is saved, and most cubes need none. For unusual colours, run `cubesight calibrate`.
doctor-table = The large { $method } table ({ $size }) is { $place }.
