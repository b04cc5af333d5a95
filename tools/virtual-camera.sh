#!/usr/bin/env bash
# Run a command where /dev/video0 plays the given pictures or video, in a loop.
#
#   virtual-camera.sh FRAMES_DIR_OR_VIDEO -- COMMAND...
#
# Passes on COMMAND's stdout, stderr and exit code (125: this script failed, 124: timed out).
# A directory's .png/.jpg/.jpeg files play in name order, letterboxed to the camera's size.
#
# VCAM_MODE=vm (default)  Debian's kernel with v4l2loopback in an emulated guest without network.
#     Real V4L2, but slow. The guest's clock counts instructions, so a busy host makes it miss no
#     frame. It sees this machine's files; only its writes under the current directory are kept.
#     No stdin. Of the environment it gets PATH, HOME, LANG, RUST_LOG, RUST_BACKTRACE and the
#     names listed in VCAM_ENV. Nothing is installed or loaded on the host.
# VCAM_MODE=shim          An LD_PRELOAD imitation of a V4L2 driver. Full speed, no kernel involved.
#
# VCAM_FORMAT=mjpeg|yuyv|nv12 (mjpeg)   VCAM_SIZE=WxH (640x480)   VCAM_FPS=N (vm 10, shim 30)
# VCAM_HOLD=N          frames for which each picture of a directory is shown (1)
# VCAM_TIMEOUT=SECS    limit on the run (300)
# VCAM_VIVID=1         vm: add the kernel's test webcam as /dev/video1, its metadata node as /dev/video2
# VCAM_UNPLUG_AFTER=N  shim: the device fails with ENODEV after N frames
# VCAM_STALL_AFTER=N   shim: the device stops delivering after N frames
# VCAM_BREAK_AFTER=N   shim: after N frames, each turns to zeros part of the way through
# VCAM_BUSY_AFTER=N    shim: after N frames, another program has the device (EBUSY)
# VCAM_FORBID_AFTER=N  shim: after N frames, opening the device fails with EACCES
# VCAM_MEND_AFTER=SECS shim: the fault ends this long after it began; no picture is skipped meanwhile
#
# Needs ffmpeg and gcc; vm also needs x86-64 Debian 12, make, cpio, and `apt-get update` once.
set -euo pipefail
shopt -s inherit_errexit nullglob
die() { echo "virtual-camera: $*" >&2; exit 125; }
trap 'die "failed at line $LINENO"' ERR
set -E

[[ $# -ge 3 && $2 == -- ]] || die "usage: ${0##*/} FRAMES_DIR_OR_VIDEO -- COMMAND..."
[[ -e $1 ]] || die "no such file or directory: $1"
source_path=$(realpath -- "$1")
shift 2
mode=${VCAM_MODE:-vm} format=${VCAM_FORMAT:-mjpeg} size=${VCAM_SIZE:-640x480}
hold=${VCAM_HOLD:-1} limit=${VCAM_TIMEOUT:-300}
case $mode in
  vm) fps=${VCAM_FPS:-10} ;;
  shim) fps=${VCAM_FPS:-30} ;;
  *) die "VCAM_MODE must be vm or shim" ;;
esac
case $format in
  mjpeg) fourcc=MJPG encode=(-pix_fmt yuvj422p -c:v mjpeg -huffman default -q:v 3) ;;
  yuyv) fourcc=YUYV encode=(-pix_fmt yuyv422 -c:v rawvideo) ;;
  nv12) fourcc=NV12 encode=(-pix_fmt nv12 -c:v rawvideo) ;;
  *) die "VCAM_FORMAT must be mjpeg, yuyv or nv12" ;;
esac
[[ $size =~ ^([1-9][0-9]*[02468])x([1-9][0-9]*[02468])$ ]] || die "VCAM_SIZE must be WxH, both even"
width=${BASH_REMATCH[1]} height=${BASH_REMATCH[2]}
for n in "$fps" "$hold" "$limit"; do [[ $n =~ ^[1-9][0-9]*$ ]] || die "not a positive number: $n"; done
for tool in ffmpeg gcc; do command -v $tool >/dev/null || die "$tool is not installed"; done

cache=${XDG_CACHE_HOME:-$HOME/.cache}/virtual-camera
mkdir -p "$cache"
run=$(mktemp -d "$cache/run.XXXXXX")
child=
trap '[[ -z $child ]] || kill "$child" 2>/dev/null || true; rm -rf "$run"' EXIT

# Writes one file per frame, in the camera's pixel format, as $run/frames/0, 1, 2...
encode_frames() {
  local fit="scale=$width:$height:force_original_aspect_ratio=decrease:out_color_matrix=bt601"
  fit+=",pad=$width:$height:-1:-1"
  local ffmpeg=(ffmpeg -nostdin -v error) count=0 file
  mkdir "$run/frames"
  cd "$run/frames"
  if [[ -d $source_path ]]; then
    # One call each, since the pictures may differ in type and size.
    for file in "$source_path"/*; do
      [[ ${file,,} =~ \.(png|jpe?g)$ ]] || continue
      "${ffmpeg[@]}" -i "$file" -vf "$fit" -frames:v 1 "${encode[@]}" -f rawvideo "$count" ||
        die "cannot read $file"
      count=$((count + 1))
    done
  else
    hold=1
    "${ffmpeg[@]}" -i "$source_path" -an -vf "fps=$fps:eof_action=pass,$fit" "${encode[@]}" \
      -f image2 -start_number 0 %d || die "cannot read $source_path"
  fi
  cd "$OLDPWD"
  frames=$(find "$run/frames" -type f | wc -l)
  ((frames > 0)) || die "no frames in $source_path"
}

# One source for both modes: the guest's frame feeder, or with -DSHIM the imitation driver.
write_c_source() {
  cat >"$run/camera.c" <<'C'
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define PIXFMT v4l2_fourcc(FOURCC[0], FOURCC[1], FOURCC[2], FOURCC[3])
#define SIZE (PIXFMT == V4L2_PIX_FMT_NV12 ? W * H * 3 / 2 : W * H * 2)
#define PIX ((struct v4l2_pix_format){.width = W, .height = H, .pixelformat = PIXFMT, \
    .field = V4L2_FIELD_NONE, .sizeimage = SIZE, .colorspace = V4L2_COLORSPACE_SRGB, \
    .bytesperline = PIXFMT == V4L2_PIX_FMT_YUYV ? W * 2 : PIXFMT == V4L2_PIX_FMT_NV12 ? W : 0})
#define PERIOD (1000000000L / FPS)
static char pixels[W * H * 2];

static long now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000L + t.tv_nsec;
}
static void sleep_until(long ns) {
    struct timespec t = {ns / 1000000000L, ns % 1000000000L};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &t, NULL) == EINTR) {}
}
static size_t load(long frame) {
    char path[4200];
    snprintf(path, sizeof path, "%s/frames/%ld", getenv("VCAM_RUN"), frame / HOLD % FRAMES);
    FILE *file = fopen(path, "rb");
    if (!file) { perror(path); _exit(125); }
    size_t length = fread(pixels, 1, SIZE, file);
    fclose(file);
    return length;
}

#ifndef SHIM
int main(void) {
    int fd = open("/dev/video0", O_WRONLY);
    struct v4l2_format format = {.type = V4L2_BUF_TYPE_VIDEO_OUTPUT, .fmt.pix = PIX};
    struct v4l2_streamparm rate = {.type = V4L2_BUF_TYPE_VIDEO_OUTPUT, .parm.output.timeperframe = {1, FPS}};
    if (fd < 0 || ioctl(fd, VIDIOC_S_FMT, &format) || ioctl(fd, VIDIOC_S_PARM, &rate) ||
        write(fd, pixels, load(0)) < 0) { perror("feeder"); return 1; }
    if (fork()) return 0; /* The device can now be opened for capture. */
    for (long frame = 1, start = now();; frame++) {
        size_t length = load(frame);
        sleep_until(start + frame * PERIOD);
        if (write(fd, pixels, length) < 0) { perror("feeder"); return 1; }
    }
}
#else
/* The device is a memfd, so mmap and poll need no imitation. One open handle at a time. */
enum { BUFFERS = 4, STRIDE = (W * H * 2 + 4095) / 4096 * 4096 };
static int camera = -1, head, queued;
static long start, next_frame, delivered;
static struct { unsigned index; long frame; } queue[BUFFERS];

static int past(const char *name) {
    static long began;
    if (!getenv(name) || delivered < atol(getenv(name))) return 0;
    if (!began) began = now();
    const char *mend = getenv("VCAM_MEND_AFTER");
    return !mend || now() - began < atol(mend) * 1000000000L;
}
static int fail(int code) { errno = code; return -1; }

/* The v4l crate makes its ioctls through syscall(), so replacing ioctl() alone catches nothing. */
long syscall(long number, ...) {
    static long (*real)(long, ...);
    long a[6];
    va_list args;
    va_start(args, number);
    for (int i = 0; i < 6; i++) a[i] = va_arg(args, long);
    va_end(args);
    if (number == SYS_ioctl && camera >= 0 && (int)a[0] == camera) return ioctl(camera, a[1], a[2]);
    if (!real) real = dlsym(RTLD_NEXT, "syscall");
    return real(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

int open(const char *path, int flags, ...) {
    if (!strcmp(path, "/dev/video0")) {
        if (past("VCAM_UNPLUG_AFTER")) return fail(ENOENT);
        if (past("VCAM_FORBID_AFTER")) return fail(EACCES);
        queued = 0;
        camera = memfd_create("video0", MFD_CLOEXEC);
        return ftruncate(camera, (long)BUFFERS * STRIDE) ? -1 : camera;
    }
    if (!strncmp(path, "/dev/video", 10)) return fail(ENOENT); /* Hide any real camera. */
    va_list args;
    va_start(args, flags);
    int mode = va_arg(args, int);
    va_end(args);
    return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
int open64(const char *, int, ...) __attribute__((alias("open")));
int close(int fd) {
    if (fd == camera) camera = -1;
    return syscall(SYS_close, fd);
}
DIR *opendir(const char *path) { /* Cameras are listed by reading /dev. */
    char fake[4200];
    snprintf(fake, sizeof fake, "%s/dev", getenv("VCAM_RUN"));
    return ((DIR *(*)(const char *))dlsym(RTLD_NEXT, "opendir"))(strcmp(path, "/dev") ? path : fake);
}
int ioctl(int fd, unsigned long request, ...) {
    va_list args;
    va_start(args, request);
    void *arg = va_arg(args, void *);
    va_end(args);
    if (fd < 0 || fd != camera) return syscall(SYS_ioctl, fd, request, arg);
    if (past("VCAM_UNPLUG_AFTER")) return fail(ENODEV);
    int claims = (unsigned)request == VIDIOC_S_FMT || (unsigned)request == VIDIOC_REQBUFS;
    if (claims && past("VCAM_BUSY_AFTER")) return fail(EBUSY);
    struct v4l2_buffer *buffer = arg;
    switch ((unsigned)request) {
    case VIDIOC_QUERYCAP: {
        unsigned caps = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
        *(struct v4l2_capability *)arg = (struct v4l2_capability){.driver = "shim",
            .card = "Virtual camera", .capabilities = caps | V4L2_CAP_DEVICE_CAPS, .device_caps = caps};
        return 0;
    }
    case VIDIOC_ENUM_FMT: {
        struct v4l2_fmtdesc *item = arg;
        item->pixelformat = PIXFMT;
        return item->index ? fail(EINVAL) : 0;
    }
    case VIDIOC_ENUM_FRAMESIZES: {
        struct v4l2_frmsizeenum *item = arg;
        item->type = V4L2_FRMSIZE_TYPE_DISCRETE;
        item->discrete = (struct v4l2_frmsize_discrete){W, H};
        return item->index || item->pixel_format != PIXFMT ? fail(EINVAL) : 0;
    }
    case VIDIOC_ENUM_FRAMEINTERVALS: {
        struct v4l2_frmivalenum *item = arg;
        item->type = V4L2_FRMIVAL_TYPE_DISCRETE;
        item->discrete = (struct v4l2_fract){1, FPS};
        return item->index ? fail(EINVAL) : 0;
    }
    case VIDIOC_G_FMT: case VIDIOC_S_FMT: case VIDIOC_TRY_FMT:
        ((struct v4l2_format *)arg)->fmt.pix = PIX;
        return 0;
    case VIDIOC_G_PARM: case VIDIOC_S_PARM:
        ((struct v4l2_streamparm *)arg)->parm.capture =
            (struct v4l2_captureparm){.capability = V4L2_CAP_TIMEPERFRAME, .timeperframe = {1, FPS}};
        return 0;
    case VIDIOC_REQBUFS: {
        struct v4l2_requestbuffers *wanted = arg;
        if (wanted->count > BUFFERS) wanted->count = BUFFERS;
        return 0;
    }
    case VIDIOC_QUERYBUF:
        buffer->length = SIZE;
        buffer->m.offset = buffer->index * STRIDE;
        return buffer->index < BUFFERS ? 0 : fail(EINVAL);
    case VIDIOC_QBUF: { /* As in a driver, a buffer gets the next frame exposed, however late it is read. */
        if (queued == BUFFERS || buffer->index >= BUFFERS) return fail(EINVAL);
        if (!start) start = now();
        long current = (now() - start) / PERIOD;
        if (next_frame < current) next_frame = current;
        int tail = (head + queued++) % BUFFERS;
        queue[tail].index = buffer->index;
        queue[tail].frame = next_frame++;
        return 0;
    }
    case VIDIOC_DQBUF: {
        if (!queued) return fail(EINVAL);
        while (past("VCAM_STALL_AFTER")) sleep_until(now() + PERIOD);
        long frame = queue[head].frame, ready = start + (frame + 1) * PERIOD;
        buffer->index = queue[head].index;
        buffer->sequence = frame;
        buffer->bytesused = load(getenv("VCAM_MEND_AFTER") ? delivered : frame);
        if (past("VCAM_BREAK_AFTER")) {
            if (PIXFMT == V4L2_PIX_FMT_MJPEG) buffer->bytesused /= 2; /* An earlier frame's end stays behind. */
            memset(pixels + buffer->bytesused / 2, 0, (buffer->bytesused + 1) / 2);
        }
        buffer->timestamp = (struct timeval){ready / 1000000000L, ready % 1000000000L / 1000};
        head = (head + 1) % BUFFERS, queued--, delivered++;
        sleep_until(ready);
        return pwrite(fd, pixels, buffer->bytesused, (long)buffer->index * STRIDE) < 0 ? -1 : 0;
    }
    case VIDIOC_STREAMOFF: queued = 0; return 0;
    case VIDIOC_STREAMON: return 0;
    default: return fail(EINVAL); /* No controls. */
    }
}
#endif
C
}
compile() {
  gcc -O2 -Wall -U_FORTIFY_SOURCE -DW="$width" -DH="$height" -DFPS="$fps" -DHOLD="$hold" \
    -DFRAMES="$frames" -DFOURCC="\"$fourcc\"" "$run/camera.c" "$@"
}

# Unpacks (never installs) QEMU, a kernel and BusyBox, and builds the guest's initramfs.
build_guest() {
  local release qemu root=$run/guest/root image=$run/initramfs
  release=$(apt-cache depends linux-image-amd64 | sed -n 's/.*Depends: linux-image-//p')
  [[ $release == 6.1.* ]] || die "needs Debian 12's package lists: run apt-get update"
  # Whatever QEMU needs that is not installed already.
  qemu=$(apt-get -s --no-install-recommends install qemu-system-x86 | awk '/^Inst /{print $2}')
  mkdir -p "$run/debs" "$root" "$image/bin"
  # shellcheck disable=SC2086
  (cd "$run/debs" && apt-get download $qemu qemu-system-x86 qemu-system-data seabios busybox-static \
    "linux-image-$release" "linux-headers-$release" "linux-headers-${release%-amd64}-common" \
    linux-kbuild-6.1 v4l2loopback-dkms)
  for deb in "$run"/debs/*.deb; do dpkg-deb -x "$deb" "$root"; done

  local headers=$root/usr/src/linux-headers-$release modules=$root/lib/modules/$release
  local loopback=("$root"/usr/src/v4l2loopback-*)
  echo "include ${headers%-amd64}-common/Makefile" >"$headers/Makefile"
  make -C "$headers" M="${loopback[0]}" CONFIG_DEBUG_INFO_BTF_MODULES= modules
  cp "${loopback[0]}/v4l2loopback.ko" "$modules/kernel/"
  "$root/bin/busybox" depmod -b "$root" "$release"
  for name in virtio_pci virtio_console 9pnet_virtio 9p overlay v4l2loopback vivid; do
    for file in $(grep "/$name.ko:" "$modules/modules.dep" | tr -d :); do
      install -D "$modules/$file" "$image/lib/modules/$release/$file"
    done
  done
  "$root/bin/busybox" depmod -b "$image" "$release"
  cp "$root/bin/busybox" "$image/bin/"
  cat >"$image/init" <<'INIT'
#!/bin/busybox sh
/bin/busybox --install -s /bin
trap 'poweroff -f' EXIT
set -e
mkdir -p /dev /proc /sys /host /job /scratch /new
mount -t devtmpfs dev /dev; mount -t proc proc /proc; mount -t sysfs sys /sys
modprobe -a virtio_pci virtio_console 9pnet_virtio 9p overlay
modprobe v4l2loopback video_nr=0 exclusive_caps=1 max_buffers=4 card_label=Virtual
share() { mount -t 9p -o "trans=virtio,version=9p2000.L,msize=512000,$3" "$1" "$2"; }
share host /host ro,cache=loose
share job /job rw
mount -t tmpfs scratch /scratch; mkdir /scratch/upper /scratch/work
mount -t overlay -o lowerdir=/host,upperdir=/scratch/upper,workdir=/scratch/work root /new
for dir in dev proc sys; do mount --bind /$dir /new/$dir; done
mount -t tmpfs run /new/run
ln -s /proc/self/fd /dev/fd; mkdir -p /dev/shm; ifconfig lo up
share cwd "/new$(cat /job/cwd)" rw,cache=mmap
[ ! -e /job/vivid ] || modprobe vivid node_types=0x20001 num_inputs=1 input_types=0 vid_cap_nr=1 meta_cap_nr=2
port() { echo /dev/$(basename "$(dirname "$(grep -lx "$1" /sys/class/virtio-ports/*/name)")"); }
VCAM_RUN=/job /job/feeder
status=0
chroot /new /bin/bash -c "$(cat /job/command)" </dev/null >"$(port out)" 2>"$(port err)" || status=$?
sync; echo $status >/job/status
INIT
  chmod +x "$image/init"
  (cd "$image" && find . | cpio --quiet -o -H newc) >"$run/guest/initramfs"
  mv "$root/boot/vmlinuz-$release" "$run/guest/kernel"
  rm -rf "$root/lib/modules" "$root/usr/src"
  mv -T "$run/guest" "$guest"
}

run_in_vm() {
  guest=$cache/guest-$(declare -f build_guest | cksum | cut -d' ' -f1)
  exec 9>"$cache/lock"
  flock 9
  if [[ ! -d $guest ]]; then
    echo "virtual-camera: preparing the guest, once (log: $cache/build.log)" >&2
    (build_guest) >"$cache/build.log" 2>&1
  fi
  exec 9>&-
  compile -static -o "$run/feeder"
  pwd -P >"$run/cwd"
  [[ -z ${VCAM_VIVID:-} ]] || touch "$run/vivid"
  for name in PATH HOME LANG RUST_LOG RUST_BACKTRACE ${VCAM_ENV:-}; do
    [[ ! -v $name ]] || printf 'export %s=%q\n' "$name" "${!name}"
  done >"$run/command"
  { printf 'cd %q && exec' "$(pwd -P)"; printf ' %q' "$@"; } >>"$run/command"

  local root=$guest/root status=0 share=security_model=none,multidevs=remap
  mkfifo "$run/out" "$run/err"
  cat "$run/out" &
  cat "$run/err" >&2 &
  exec 7>"$run/out" 8>"$run/err" # Held so that the readers end even if QEMU never starts.
  LD_LIBRARY_PATH=$root/usr/lib/x86_64-linux-gnu:$root/lib/x86_64-linux-gnu \
    QEMU_MODULE_DIR=$root/usr/lib/x86_64-linux-gnu/qemu \
    timeout "$limit" "$root/usr/bin/qemu-system-x86_64" -L "$root/usr/share/qemu" -L "$root/usr/share/seabios" \
    -accel tcg -icount shift=1 -cpu Nehalem -m 1536 -nodefaults -nic none -display none -no-reboot \
    -kernel "$guest/kernel" -initrd "$guest/initramfs" \
    -append "console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests" -serial "file:$run/console" \
    -virtfs "local,path=/,mount_tag=host,readonly=on,$share" \
    -virtfs "local,path=${PWD//,/,,},mount_tag=cwd,$share" \
    -virtfs "local,path=$run,mount_tag=job,$share" -device virtio-serial-pci \
    -chardev "file,id=out,path=$run/out" -device virtserialport,chardev=out,name=out \
    -chardev "file,id=err,path=$run/err" -device virtserialport,chardev=err,name=err \
    </dev/null 2>"$run/qemu.log" &
  child=$!
  wait "$child" || status=$?
  child=
  exec 7>&- 8>&-
  wait
  ((status != 124)) || exit 124
  [[ -s $run/status ]] || { tail -n 20 "$run/qemu.log" "$run/console" >&2 || true; die "the guest failed"; }
  exit "$(<"$run/status")"
}

run_with_shim() {
  local status=0
  compile -DSHIM -shared -fPIC -o "$run/shim.so" -ldl
  mkdir "$run/dev"
  touch "$run/dev/video0"
  timeout --foreground "$limit" env VCAM_RUN="$run" LD_PRELOAD="$run/shim.so" "$@" <&0 &
  child=$!
  wait "$child" || status=$?
  child=
  exit "$status"
}

encode_frames
write_c_source
if [[ $mode == vm ]]; then run_in_vm "$@"; else run_with_shim "$@"; fi
