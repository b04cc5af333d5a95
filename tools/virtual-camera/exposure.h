/* Exposure controls as a USB webcam has them. While it meters for itself, it refuses a time and
   reports one that it isn't using. */

enum { METERED_TIME = 100 };
static struct { unsigned id; int value, least, most; } controls[] = {
    {V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_APERTURE_PRIORITY, 0, 3},
    {V4L2_CID_EXPOSURE_ABSOLUTE, 156, 3, 2047},
    {V4L2_CID_GAIN, 0, 0, 255},
};
enum { METERING, TIME, GAIN, CONTROLS };

static void log_settings(void) {
    FILE *log = getenv("VCAM_SETTINGS") ? fopen(getenv("VCAM_SETTINGS"), "a") : NULL;
    if (!log) return;
    fprintf(log, "%d %d %d\n", controls[METERING].value, controls[TIME].value, controls[GAIN].value);
    fclose(log);
}

/* Returns an error's number, or 0. */
static int control(unsigned request, void *arg) {
    struct v4l2_control *setting = arg;
    struct v4l2_queryctrl *query = arg;
    int at = 0;
    while (at < CONTROLS && controls[at].id != setting->id) at++;
    if (at == CONTROLS) return EINVAL;
    if (request == VIDIOC_QUERYCTRL) {
        *query = (struct v4l2_queryctrl){.id = query->id, .type = V4L2_CTRL_TYPE_INTEGER,
            .minimum = controls[at].least, .maximum = controls[at].most, .step = 1};
    } else if (request == VIDIOC_G_CTRL) {
        setting->value = controls[at].value;
    } else {
        if (at == TIME && controls[METERING].value != V4L2_EXPOSURE_MANUAL) return EACCES;
        if (setting->value < controls[at].least || setting->value > controls[at].most) return ERANGE;
        static int is_logged;
        if (!is_logged++) log_settings();
        controls[at].value = setting->value;
        log_settings();
    }
    return 0;
}

/* Over the light of the frames as they were given. */
static double light(void) {
    if (controls[METERING].value != V4L2_EXPOSURE_MANUAL) return 1;
    return controls[TIME].value * (1 + controls[GAIN].value / 64.0) / METERED_TIME;
}

/* Multiplies a raw frame's linear light, and its colourfulness. */
static void develop(double light, double colour) {
    if (PIXFMT == V4L2_PIX_FMT_MJPEG || (light == 1 && colour == 1)) return;
    double scale = pow(light, 1 / 2.2);
    unsigned char luma[256], chroma[256], *bytes = (unsigned char *)pixels;
    for (int level = 0; level < 256; level++) {
        luma[level] = lround(fmax(16, fmin(235, 16 + (level - 16) * scale)));
        chroma[level] = lround(fmax(16, fmin(240, 128 + (level - 128) * scale * colour)));
    }
    for (long at = 0; at < SIZE; at++) bytes[at] = ((PLANAR ? at < W * H : at % 2 == 0) ? luma : chroma)[bytes[at]];
}
