/* Runs in the guest, and writes the frames to v4l2loopback. */
#include "frames.h"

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
