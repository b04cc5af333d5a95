#!/usr/bin/env bash
# Remakes docs/images/journey.gif from renders. Needs ffmpeg.
set -euo pipefail
cd "$(dirname "$0")/.."
frames=$(mktemp)
trap 'rm -f "$frames"' EXIT
cargo run --locked --example animation >"$frames"
# The renders' sensor noise would make every frame new to a GIF.
filter='fps=7.5,hqdn3d=0:0:12:12,split[a][b];[a]palettegen=96:stats_mode=diff[p];[b][p]paletteuse=dither=none:diff_mode=rectangle'
ffmpeg -nostdin -v error -y -f rawvideo -pix_fmt rgb24 -video_size 800x450 -framerate 15 -i "$frames" \
  -filter_complex "$filter" docs/images/journey.gif
