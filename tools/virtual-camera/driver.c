/* An imitation of V4L2 drivers, for LD_PRELOAD. A device is a memfd, so mmap needs no imitation.
   One handle streams at a time. */
#include "frames.h"

#include "exposure.h"

enum { BUFFERS = 4, STRIDE = (W * H * 2 + 4095) / 4096 * 4096, MOST_FILES = 1024 };
/* For each file descriptor that is a device, its kind. */
static char kinds[MOST_FILES][16];
static int head, queued;
static long start, next_frame, delivered;
static struct { unsigned index; long frame; } queue[BUFFERS];

static int is_device(int fd) { return fd >= 0 && fd < MOST_FILES && *kinds[fd]; }
static int is(int fd, const char *kind) { return !strcmp(kinds[fd], kind); }
static int fail(int code) { errno = code; return -1; }

static int past(const char *name) {
    static long began;
    if (!getenv(name) || delivered < atol(getenv(name))) return 0;
    if (!began) began = now();
    const char *mend = getenv("VCAM_MEND_AFTER");
    return !mend || now() - began < atol(mend) * 1000000000L;
}
static int is_silent(int fd) { return is(fd, "silent") || is(fd, "idle") || past("VCAM_STALL_AFTER"); }

static struct v4l2_fract interval(void) {
    struct v4l2_fract stated = {1, FPS};
    if (getenv("VCAM_INTERVAL")) sscanf(getenv("VCAM_INTERVAL"), "%u/%u", &stated.numerator, &stated.denominator);
    return stated;
}

/* The v4l crate makes its ioctls through syscall(), so replacing ioctl() alone catches nothing. */
long syscall(long number, ...) {
    static long (*real)(long, ...);
    long a[6];
    va_list args;
    va_start(args, number);
    for (int i = 0; i < 6; i++) a[i] = va_arg(args, long);
    va_end(args);
    if (number == SYS_ioctl && is_device(a[0])) return ioctl(a[0], a[1], a[2]);
    if (!real) real = dlsym(RTLD_NEXT, "syscall");
    return real(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

/* Any real camera is hidden. */
static int open_device(const char *path) {
    char fake[4200], kind[16] = "";
    snprintf(fake, sizeof fake, "%s%s", getenv("VCAM_RUN"), path);
    FILE *file = fopen(fake, "r");
    if (!file) return -1;
    int is_read = fscanf(file, "%15s", kind) == 1;
    fclose(file);
    if (!is_read || past("VCAM_UNPLUG_AFTER")) return fail(ENOENT);
    if (past("VCAM_FORBID_AFTER")) return fail(EACCES);
    int fd = memfd_create("video", MFD_CLOEXEC);
    if (fd < 0 || fd >= MOST_FILES || ftruncate(fd, (long)BUFFERS * STRIDE)) return -1;
    strcpy(kinds[fd], kind);
    return fd;
}

int open(const char *path, int flags, ...) {
    if (!strncmp(path, "/dev/video", 10)) return open_device(path);
    va_list args;
    va_start(args, flags);
    int mode = va_arg(args, int);
    va_end(args);
    return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
int open64(const char *, int, ...) __attribute__((alias("open")));

int close(int fd) {
    if (is_device(fd)) *kinds[fd] = 0;
    return syscall(SYS_close, fd);
}

DIR *opendir(const char *path) { /* Cameras are listed by reading /dev. */
    char fake[4200];
    snprintf(fake, sizeof fake, "%s/dev", getenv("VCAM_RUN"));
    return ((DIR *(*)(const char *))dlsym(RTLD_NEXT, "opendir"))(strcmp(path, "/dev") ? path : fake);
}

static long ready_at(void) { return start + (queue[head].frame + 1) * PERIOD; }

static int poll_device(int fd, int milliseconds) {
    for (long end = now() + milliseconds * 1000000L; milliseconds < 0 || now() < end;) {
        if (!queued || past("VCAM_UNPLUG_AFTER") || (!is_silent(fd) && now() >= ready_at())) return 1;
        sleep_until(is_silent(fd) ? now() + PERIOD : milliseconds >= 0 && end < ready_at() ? end : ready_at());
    }
    return 0;
}

/* The C library declares the files as write-only, which they are not. */
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
int poll(struct pollfd *files, nfds_t count, int milliseconds) {
    if (count != 1 || !is_device(files->fd))
        return ((int (*)(struct pollfd *, nfds_t, int))dlsym(RTLD_NEXT, "poll"))(files, count, milliseconds);
    files->revents = poll_device(files->fd, milliseconds) ? POLLIN : 0;
    return files->revents != 0;
}

static int dequeue(int fd, struct v4l2_buffer *buffer) {
    if (!queued) return fail(EINVAL);
    if (is_silent(fd)) return fail(EAGAIN);
    long frame = queue[head].frame, ready = ready_at();
    buffer->index = queue[head].index;
    buffer->sequence = frame;
    buffer->bytesused = load(getenv("VCAM_MEND_AFTER") ? delivered : frame);
    develop(is(fd, "black") ? 0 : light(), !is(fd, "grey"));
    if (past("VCAM_BREAK_AFTER")) {
        if (PIXFMT == V4L2_PIX_FMT_MJPEG) buffer->bytesused /= 2; /* An earlier frame's end stays behind. */
        memset(pixels + buffer->bytesused / 2, 0, (buffer->bytesused + 1) / 2);
    }
    buffer->timestamp = (struct timeval){ready / 1000000000L, ready % 1000000000L / 1000};
    head = (head + 1) % BUFFERS, queued--, delivered++;
    sleep_until(ready);
    return pwrite(fd, pixels, buffer->bytesused, (long)buffer->index * STRIDE) < 0 ? -1 : 0;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list args;
    va_start(args, request);
    void *arg = va_arg(args, void *);
    va_end(args);
    if (!is_device(fd)) return syscall(SYS_ioctl, fd, request, arg);
    if (past("VCAM_UNPLUG_AFTER")) return fail(ENODEV);
    int claims = (unsigned)request == VIDIOC_S_FMT || (unsigned)request == VIDIOC_REQBUFS;
    if (claims && past("VCAM_BUSY_AFTER")) return fail(EBUSY);
    struct v4l2_buffer *buffer = arg;
    switch ((unsigned)request) {
    case VIDIOC_QUERYCAP: {
        unsigned caps = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING | (is(fd, "sensor") ? V4L2_CAP_IO_MC : 0);
        struct v4l2_capability *about = arg;
        *about = (struct v4l2_capability){.driver = "shim", .capabilities = caps | V4L2_CAP_DEVICE_CAPS,
            .device_caps = caps};
        const char *name = is(fd, "webcam") ? "Virtual camera" : is(fd, "infrared") ? "HP IR Camera" : kinds[fd];
        strcpy((char *)about->card, name);
        return 0;
    }
    case VIDIOC_ENUM_FMT: {
        struct v4l2_fmtdesc *item = arg;
        item->pixelformat = PIXFMT;
        return item->index ? fail(EINVAL) : 0;
    }
    case VIDIOC_ENUM_FRAMESIZES: {
        struct v4l2_frmsizeenum *item = arg;
        item->type = is(fd, "idle") ? V4L2_FRMSIZE_TYPE_CONTINUOUS : V4L2_FRMSIZE_TYPE_DISCRETE;
        if (is(fd, "idle")) item->stepwise = (struct v4l2_frmsize_stepwise){2, 8192, 1, 1, 8192, 1};
        else item->discrete = (struct v4l2_frmsize_discrete){W, H};
        return item->index || item->pixel_format != PIXFMT ? fail(EINVAL) : 0;
    }
    case VIDIOC_ENUM_FRAMEINTERVALS: {
        struct v4l2_frmivalenum *item = arg;
        item->type = is(fd, "idle") ? V4L2_FRMIVAL_TYPE_CONTINUOUS : V4L2_FRMIVAL_TYPE_DISCRETE;
        if (is(fd, "idle")) item->stepwise = (struct v4l2_frmival_stepwise){{1, 1000}, {-1u, 1}, {1, 1}};
        else item->discrete = interval();
        return item->index ? fail(EINVAL) : 0;
    }
    case VIDIOC_G_FMT: case VIDIOC_S_FMT: case VIDIOC_TRY_FMT:
        ((struct v4l2_format *)arg)->fmt.pix = PIX;
        return 0;
    case VIDIOC_G_PARM: case VIDIOC_S_PARM:
        ((struct v4l2_streamparm *)arg)->parm.capture =
            (struct v4l2_captureparm){.capability = V4L2_CAP_TIMEPERFRAME, .timeperframe = interval()};
        return 0;
    case VIDIOC_QUERYCTRL: case VIDIOC_G_CTRL: case VIDIOC_S_CTRL: {
        int error = is(fd, "webcam") && PIXFMT != V4L2_PIX_FMT_MJPEG ? control(request, arg) : EINVAL;
        return error ? fail(error) : 0;
    }
    case VIDIOC_REQBUFS: {
        struct v4l2_requestbuffers *wanted = arg;
        if (wanted->count > BUFFERS) wanted->count = BUFFERS;
        queued = 0;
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
    case VIDIOC_DQBUF: return dequeue(fd, buffer);
    case VIDIOC_STREAMOFF: queued = 0; return 0;
    case VIDIOC_STREAMON: return is(fd, "sensor") ? fail(EPIPE) : 0;
    default: return fail(EINVAL);
    }
}
