/* The frames that virtual-camera.sh has encoded, and their clock. It defines W, H, FPS, HOLD, FRAMES and FOURCC. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <math.h>
#include <poll.h>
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
#define PLANAR (PIXFMT == V4L2_PIX_FMT_NV12 || PIXFMT == V4L2_PIX_FMT_YUV420)
#define SIZE (PLANAR ? W * H * 3 / 2 : W * H * 2)
#define PIX ((struct v4l2_pix_format){.width = W, .height = H, .pixelformat = PIXFMT, \
    .field = V4L2_FIELD_NONE, .sizeimage = SIZE, .colorspace = V4L2_COLORSPACE_SRGB, \
    .bytesperline = PIXFMT == V4L2_PIX_FMT_YUYV ? W * 2 : PLANAR ? W : 0})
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
    FILE *file = fopen(getenv("VCAM_LIVE") ? getenv("VCAM_LIVE") : path, "rb");
    if (!file) { perror(path); _exit(125); }
    size_t length = fread(pixels, 1, SIZE, file);
    fclose(file);
    return length;
}
