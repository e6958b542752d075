#include "pbem/files/io/embedded.h"

#include "pbem/core/base/text.h"

#include <string.h>

const struct embedded_file *embedded_find(const char *path)
{
    const struct embedded_file *file = embedded_files;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    return file->path ? file : NULL;
}

const char *embedded_text(const char *path)
{
    const struct embedded_file *file = embedded_find(path);
    return file ? file->text : NULL;
}
