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
# VCAM_FORMAT=mjpeg|yuyv|nv12|yu12 (mjpeg)   VCAM_SIZE=WxH (640x480)   VCAM_FPS=N (vm 10, shim 30)
# VCAM_HOLD=N          frames for which each picture of a directory is shown (1)
# VCAM_TIMEOUT=SECS    limit on the run (300)
# VCAM_VIVID=1         vm: add the kernel's test webcam as /dev/video1, its metadata node as /dev/video2
# VCAM_UNPLUG_AFTER=N  shim: the device fails with ENODEV after N frames
# VCAM_STALL_AFTER=N   shim: the device stops delivering after N frames
# VCAM_BREAK_AFTER=N   shim: after N frames, each turns to zeros part of the way through
# VCAM_BUSY_AFTER=N    shim: after N frames, another program has the device (EBUSY)
# VCAM_FORBID_AFTER=N  shim: after N frames, opening the device fails with EACCES
# VCAM_MEND_AFTER=SECS shim: the fault ends this long after it began; no picture is skipped meanwhile
# VCAM_LIVE=FILE      shim: every frame is this file instead, in the camera's format. Replace it by renaming
# VCAM_INTERVAL=N/D    shim: the seconds between frames as the driver states them (1/FPS)
# VCAM_SETTINGS=FILE   shim: gets a line "METERING TIME GAIN" before the first change of exposure, and after each
# VCAM_DEVICES="KIND..." shim: /dev/video0, 1 and so on (webcam). The faults above befall all of them.
#     webcam    plays the frames. Unless they are MJPEG, it has exposure controls that act on them
#     fixed     the same without controls
#     infrared  the same, named "HP IR Camera"
#     grey      plays them without colour (not MJPEG)
#     black     has its shutter closed (not MJPEG)
#     silent    never sends a frame
#     idle      a v4l2loopback that nothing feeds, which offers every size and interval
#     sensor    a raw node that only libcamera can use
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
sources=$(dirname "$(realpath -- "$0")")/virtual-camera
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
  yu12) fourcc=YU12 encode=(-pix_fmt yuv420p -c:v rawvideo) ;;
  *) die "VCAM_FORMAT must be mjpeg, yuyv, nv12 or yu12" ;;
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

compile() {
  gcc -O2 -Wall -U_FORTIFY_SOURCE -DW="$width" -DH="$height" -DFPS="$fps" -DHOLD="$hold" \
    -DFRAMES="$frames" -DFOURCC="\"$fourcc\"" "$@"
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
  compile "$sources/feeder.c" -static -o "$run/feeder"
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
  local status=0 count=0
  compile "$sources/driver.c" -shared -fPIC -o "$run/shim.so" -ldl -lm
  mkdir "$run/dev"
  for kind in ${VCAM_DEVICES:-webcam}; do
    [[ $kind =~ ^(webcam|fixed|black|silent|grey|infrared|idle|sensor)$ ]] || die "no such kind of device: $kind"
    echo "$kind" >"$run/dev/video$((count++))"
  done
  timeout --foreground "$limit" env VCAM_RUN="$run" LD_PRELOAD="$run/shim.so" "$@" <&0 &
  child=$!
  wait "$child" || status=$?
  child=
  exit "$status"
}

encode_frames
if [[ $mode == vm ]]; then run_in_vm "$@"; else run_with_shim "$@"; fi
