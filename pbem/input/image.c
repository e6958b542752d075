/* PNG and JPEG files, read to their last pixel so that damage shows. */
#include "pbem/scan.h"

#include <jerror.h>
#include <jpeglib.h>
#include <png.h>
#include <setjmp.h>
#include <string.h>

static const char *make_room(struct arena *arena, struct raster *image, uint32_t width, uint32_t height)
{
    enum { MILLION = 1000000 };
    if (width > IMAGE_MOST_SIDE || height > IMAGE_MOST_SIDE ||
        (uint64_t)width * height > (uint64_t)IMAGE_MOST_MEGAPIXELS * MILLION)
        return arena_format(arena, "it has %u by %u pixels, and the limit is %d a side and %d million in all",
                            width, height, IMAGE_MOST_SIDE, IMAGE_MOST_MEGAPIXELS);
    *image = (struct raster){(int)width, (int)height, ARENA_ARRAY(arena, uint32_t, (size_t)width * height)};
    return NULL;
}

/* The libraries write the bytes R, G, B and A into each pixel. */
static void pack_pixels(const struct raster *image)
{
    enum { FULL = 255 };
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        const unsigned char *bytes = (const unsigned char *)&image->pixels[i];
        uint32_t pixel = FULL;
        for (int colour = 0; colour < 3; colour++)
            pixel = pixel << 8U | (uint32_t)(FULL - (FULL - bytes[colour]) * bytes[3] / FULL);
        image->pixels[i] = pixel;
    }
}

static const char *decode_png(struct arena *arena, struct bytes bytes, struct raster *image)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    const char *problem = NULL;
    if (png_image_begin_read_from_memory(&png, bytes.data, bytes.size)) {
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        problem = make_room(arena, image, png.width, png.height);
        if (!problem)
            png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    }
    if (PNG_IMAGE_FAILED(png))
        problem = arena_format(arena, "it is a damaged PNG file (%s)", png.message);
    png_image_free(&png);
    return problem;
}

struct jpeg_reading {
    struct jpeg_error_mgr errors; /* first, so that libjpeg's pointer to it leads here */
    struct jpeg_progress_mgr progress;
    struct jpeg_decompress_struct jpeg;
    jmp_buf escape;
    char message[JMSG_LENGTH_MAX];
};

static void give_up(j_common_ptr jpeg)
{
    struct jpeg_reading *reading = (struct jpeg_reading *)jpeg->err;
    jpeg->err->format_message(jpeg, reading->message);
    longjmp(reading->escape, 1);
}

/* Of a file that is cut short or corrupt libjpeg only warns, and fills the rest with grey. */
static void heed_warning(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM)
        give_up(jpeg);
}

/* Each pass of a progressive file goes over the whole image, and a sound one has about ten. */
static void limit_passes(j_common_ptr jpeg)
{
    enum { MOST_PASSES = 100 };
    struct jpeg_reading *reading = (struct jpeg_reading *)jpeg->err;
    if (reading->jpeg.input_scan_number <= MOST_PASSES)
        return;
    g_strlcpy(reading->message, "too many passes", sizeof reading->message);
    longjmp(reading->escape, 1);
}

static size_t exif_number(const unsigned char *tiff, size_t at, size_t size)
{
    size_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8U | tiff[at + (tiff[0] == 'M' ? i : size - 1 - i)];
    return number;
}

/* A camera may store a picture on its side, with an Exif tag that has viewers turn it. The pixels that an
 * author reads off would then not be the file's. */
static bool is_stored_turned(const struct jpeg_marker_struct *marker)
{
    enum { PREFIX = 6, TIFF_HEADER = 8, TAG_SIZE = 12, ORIENTATION = 0x112, UPRIGHT = 1 };
    if (marker->data_length < PREFIX + TIFF_HEADER || memcmp(marker->data, "Exif\0", PREFIX) != 0)
        return false;
    const unsigned char *tiff = marker->data + PREFIX;
    const size_t size = marker->data_length - PREFIX;
    const size_t list = exif_number(tiff, 4, 4);
    size_t tags = list < size - 2 ? exif_number(tiff, list, 2) : 0;
    for (size_t at = list + 2; tags > 0 && at + TAG_SIZE <= size; at += TAG_SIZE, tags--) {
        if (exif_number(tiff, at, 2) == ORIENTATION)
            return exif_number(tiff, at + 8, 2) > UPRIGHT;
    }
    return false;
}

static const char *read_jpeg(struct arena *arena, struct jpeg_decompress_struct *jpeg, struct raster *image)
{
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->num_components == 4)
        return "it is in printers' colours (CMYK), so save it again as RGB";
    for (const struct jpeg_marker_struct *marker = jpeg->marker_list; marker; marker = marker->next) {
        if (is_stored_turned(marker))
            return "it is stored turned or mirrored, as cameras do, so save it again from an image editor";
    }
    const char *problem = make_room(arena, image, jpeg->image_width, jpeg->image_height);
    if (problem)
        return problem;
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = (JSAMPROW)&image->pixels[(size_t)jpeg->output_scanline * jpeg->output_width];
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    return NULL;
}

static const char *decode_jpeg(struct arena *arena, struct bytes bytes, struct raster *image)
{
    struct jpeg_reading *const reading = ARENA_NEW(arena, struct jpeg_reading);
    reading->jpeg.err = jpeg_std_error(&reading->errors);
    reading->errors.error_exit = give_up;
    reading->errors.emit_message = heed_warning;
    reading->progress.progress_monitor = limit_passes;
    if (setjmp(reading->escape)) {
        jpeg_destroy_decompress(&reading->jpeg);
        return arena_format(arena, "it is a damaged JPEG file (%s)", reading->message);
    }
    jpeg_create_decompress(&reading->jpeg);
    reading->jpeg.progress = &reading->progress;
    jpeg_mem_src(&reading->jpeg, (const unsigned char *)bytes.data, bytes.size);
    const char *problem = read_jpeg(arena, &reading->jpeg, image);
    jpeg_destroy_decompress(&reading->jpeg);
    return problem;
}

const char *image_decode(struct arena *arena, struct bytes bytes, struct raster *image)
{
    const char *problem = "it is neither a PNG nor a JPEG file";
    if (g_str_has_prefix(bytes.data, "\x89PNG"))
        problem = decode_png(arena, bytes, image);
    else if (g_str_has_prefix(bytes.data, "\xFF\xD8"))
        problem = decode_jpeg(arena, bytes, image);
    if (problem)
        *image = (struct raster){0};
    else
        pack_pixels(image);
    return problem;
}
