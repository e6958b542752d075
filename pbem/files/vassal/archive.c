/* The zip files that hold modules and games. Entries are only ever read into memory, by name. */
#include "reading.h"

#include <zip.h>

#include "pbem/files/io/encoding.h"
#include "pbem/files/io/limits.h"

struct vassal_archive {
    zip_t *zip;
};

bool is_archive(struct bytes file)
{
    return bytes_start_with(file, "PK", 2);
}

static void discard(void *zip)
{
    zip_discard(zip);
}

struct vassal_archive *open_archive(struct arena *arena, struct bytes file, GError **error)
{
    zip_error_t problem;
    zip_error_init(&problem);
    zip_source_t *source = zip_source_buffer_create(file.data, file.size, 0, &problem);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &problem) : NULL;
    if (!zip && zip_error_code_zip(&problem) == ZIP_ER_NOZIP)
        fail(error, FAILURE_REFUSED, "it is cut off: the end of its zip archive is missing");
    else if (!zip)
        fail(error, FAILURE_REFUSED, "its zip archive is damaged (%s)", zip_error_strerror(&problem));
    zip_error_fini(&problem);
    if (!zip) {
        zip_source_free(source);
        return NULL;
    }
    struct vassal_archive *archive = ARENA_NEW(arena, struct vassal_archive);
    archive->zip = arena_adopt(arena, zip, discard);
    if (zip_get_num_entries(zip, 0) <= VASSAL_ENTRIES)
        return archive;
    fail(error, FAILURE_REFUSED, "it has too many entries: the limit is %d", VASSAL_ENTRIES);
    return NULL;
}

bool archive_has(const struct vassal_archive *archive, const char *name)
{
    return archive && zip_name_locate(archive->zip, name, 0) >= 0;
}

static void close_entry(void *entry)
{
    zip_fclose(entry);
}

/* It asks for a byte more than the entry claims to have, so that libzip reaches the checksum. */
bool read_from_archive(struct arena *arena, const struct vassal_archive *archive, const char *name,
                       int most_mib, struct bytes *content, GError **error)
{
    SCOPED_ARENA(scratch);
    zip_stat_t status;
    zip_file_t *entry =
        zip_stat(archive->zip, name, 0, &status) == 0 ? zip_fopen(archive->zip, name, 0) : NULL;
    if (!entry)
        return fail(error, FAILURE_REFUSED, "its %s cannot be unpacked (%s)", name,
                    zip_strerror(archive->zip));
    arena_adopt(&scratch, entry, close_entry);
    if (status.size > (zip_uint64_t)most_mib * MIB)
        return fail(error, FAILURE_REFUSED, "its %s is too large: the limit is %d MiB, unpacked", name,
                    most_mib);
    char *data = arena_adopt(arena, g_malloc(status.size + 1), g_free);
    const zip_int64_t size = zip_fread(entry, data, status.size + 1);
    if (size != (zip_int64_t)status.size || zip_fread(entry, data + size, 1) != 0)
        return fail(error, FAILURE_REFUSED, "its %s is damaged (%s)", name,
                    zip_error_code_zip(zip_file_get_error(entry)) ? zip_file_strerror(entry)
                                                                  : "it is not of its stated size");
    data[size] = '\0';
    *content = (struct bytes){data, (size_t)size};
    return true;
}
