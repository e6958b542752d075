#include "pbem/files/io/embedded.h"

#include "pbem/core/base/text.h"

const char *embedded_text(const char *path)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (same_text(file->path, path))
            return file->text;
    }
    return NULL;
}
