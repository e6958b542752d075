/* PNG and JPEG files, read to their last pixel so that damage shows. */
#include "pbem/files/io/scan.h"

#include <jerror.h>
#include <jpeglib.h>
#include <libexif/exif-data.h>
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

/* Of a file that is cut short or corrupt libjpeg only warns, and fills the rest with grey. It also
 * warns of slips in a header that cost no pixel, such as the scan parameters that some phones write. */
static void heed_warning(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM &&
        code != JWRN_NOT_SEQUENTIAL)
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

/* How a viewer shows the stored pixels: rows and columns may change places, and then either be reversed. */
struct turning {
    bool swapped;
    bool right_to_left;
    bool bottom_to_top;
};

/* 0 for none. The library is not to mend a malformed tag, which viewers pass over. */
static int orientation_in(const struct jpeg_marker_struct *marker)
{
    ExifData *exif = exif_data_new();
    if (!exif)
        return 0;
    exif_data_unset_option(exif, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(exif, marker->data, marker->data_length);
    const ExifEntry *tag = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const bool sound = tag && tag->format == EXIF_FORMAT_SHORT && tag->size >= sizeof(ExifShort);
    const int orientation = sound ? exif_get_short(tag->data, exif_data_get_byte_order(exif)) : 0;
    exif_data_unref(exif);
    return orientation;
}

/* A camera may store a picture on its side, with an Exif tag that has viewers turn it. An author reads off
 * the pixels of the picture as it is shown. */
static struct turning turning_of(const struct jpeg_marker_struct *marker)
{
    static const struct turning by_orientation[] = {
        [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true},
        [5] = {true, false, false}, [6] = {true, true, false}, [7] = {true, true, true},
        [8] = {true, false, true},
    };
    int orientation = 0;
    for (; marker && !orientation; marker = marker->next)
        orientation = orientation_in(marker);
    return by_orientation[orientation < COUNT_OF(by_orientation) ? orientation : 0];
}

static void put_row(const struct raster *image, struct turning turning, int row, const uint32_t *pixels)
{
    for (int column = 0; column < (turning.swapped ? image->height : image->width); column++) {
        const int x = turning.swapped ? row : column;
        const int y = turning.swapped ? column : row;
        const size_t across = (size_t)(turning.right_to_left ? image->width - 1 - x : x);
        const size_t down = (size_t)(turning.bottom_to_top ? image->height - 1 - y : y);
        image->pixels[down * (size_t)image->width + across] = pixels[column];
    }
}

static const char *read_jpeg(struct arena *arena, struct jpeg_decompress_struct *jpeg, struct raster *image)
{
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->num_components == 4)
        return "it is in printers' colours (CMYK), so save it again as RGB";
    const struct turning turning = turning_of(jpeg->marker_list);
    const char *problem = turning.swapped ? make_room(arena, image, jpeg->image_height, jpeg->image_width)
                                          : make_room(arena, image, jpeg->image_width, jpeg->image_height);
    if (problem)
        return problem;
    uint32_t *pixels = ARENA_ARRAY(arena, uint32_t, jpeg->image_width);
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        const int row = (int)jpeg->output_scanline;
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)pixels}, 1);
        put_row(image, turning, row, pixels);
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
