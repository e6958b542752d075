/* Preloaded into pbem, this counts the calls that change the disk, and spoils one of them.
 *
 *   FAULT_TRACE  a file that gets a line for each call: its name, its path, and whether it was spoilt
 *   FAULT_AT     the call to spoil, from 1
 *   FAULT_KIND   kill  the process dies there, halfway through if it is a write
 *                full  that call and each later one that needs room fails with ENOSPC
 *                io    that call alone fails with EIO
 *   FAULT_PATH   a call on a path with this text in it aborts, in the process and in those that it starts
 *   FAULT_NFS    every file system says that it is NFS */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

static long calls;

/* A sendmail command is not under test. */
__attribute__((constructor)) static void spare_children(void)
{
    if (!getenv("FAULT_PATH") && !getenv("FAULT_NFS"))
        unsetenv("LD_PRELOAD");
}

static bool kind_is(const char *kind)
{
    const char *chosen = getenv("FAULT_KIND");
    return chosen && strcmp(chosen, kind) == 0;
}

static long fault_at(void)
{
    const char *at = getenv("FAULT_AT");
    return at ? strtol(at, NULL, 10) : LONG_MAX;
}

static void trace(const char *call, const char *path, bool spoilt)
{
    const char *file = getenv("FAULT_TRACE");
    const int descriptor = file ? open(file, O_WRONLY | O_APPEND | O_CREAT, 0600) : -1;
    if (descriptor < 0)
        abort();
    dprintf(descriptor, "%s\t%s\t%s\n", call, path, spoilt ? "spoilt" : "done");
    close(descriptor);
}

static bool spoils_path(const char *call, const char *path)
{
    const bool disk_is_full = kind_is("full") && calls >= fault_at() && strcmp(call, "unlink") != 0;
    const bool spoilt = ++calls == fault_at() || disk_is_full;
    const char *fatal = getenv("FAULT_PATH");
    trace(call, path, spoilt);
    if (fatal && strstr(path, fatal))
        abort();
    return spoilt;
}

/* Pipes and sockets are not the disk. */
static bool spoils(const char *call, int descriptor)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
        return false;
    char name[PATH_MAX];
    char path[PATH_MAX] = "";
    snprintf(name, sizeof name, "/proc/self/fd/%d", descriptor);
    return spoils_path(call, readlink(name, path, sizeof path - 1) > 0 ? path : name);
}

static int fault(void)
{
    if (kind_is("kill"))
        raise(SIGKILL);
    errno = kind_is("full") ? ENOSPC : EIO;
    return -1;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved. */

ssize_t write(int descriptor, const void *bytes, size_t size)
{
    if (!spoils("write", descriptor))
        return REAL(write)(descriptor, bytes, size);
    if (kind_is("kill"))
        REAL(write)(descriptor, bytes, size / 2);
    return fault();
}

ssize_t pwrite64(int descriptor, const void *bytes, size_t size, off64_t offset)
{
    if (!spoils("write", descriptor))
        return REAL(pwrite64)(descriptor, bytes, size, offset);
    if (kind_is("kill"))
        REAL(pwrite64)(descriptor, bytes, size / 2, offset);
    return fault();
}

ssize_t pwrite(int descriptor, const void *bytes, size_t size, off_t offset)
{
    return pwrite64(descriptor, bytes, size, offset);
}

int fsync(int descriptor)
{
    return spoils("sync", descriptor) ? fault() : REAL(fsync)(descriptor);
}

int fdatasync(int descriptor)
{
    return spoils("sync", descriptor) ? fault() : REAL(fdatasync)(descriptor);
}

int ftruncate64(int descriptor, off64_t size)
{
    return spoils("truncate", descriptor) ? fault() : REAL(ftruncate64)(descriptor, size);
}

int ftruncate(int descriptor, off_t size)
{
    return ftruncate64(descriptor, size);
}

int rename(const char *from, const char *to)
{
    return spoils_path("rename", to) ? fault() : REAL(rename)(from, to);
}

int renameat2(int from_folder, const char *from, int to_folder, const char *to, unsigned flags)
{
    return spoils_path("rename", to) ? fault() : REAL(renameat2)(from_folder, from, to_folder, to, flags);
}

int link(const char *from, const char *to)
{
    return spoils_path("link", to) ? fault() : REAL(link)(from, to);
}

int unlink(const char *path)
{
    return spoils_path("unlink", path) ? fault() : REAL(unlink)(path);
}

/* Making a folder that is there changes nothing. */
int mkdir(const char *path, mode_t mode)
{
    return access(path, F_OK) != 0 && spoils_path("mkdir", path) ? fault() : REAL(mkdir)(path, mode);
}

int statfs(const char *path, struct statfs *system)
{
    const int status = REAL(statfs)(path, system);
    if (getenv("FAULT_NFS"))
        system->f_type = NFS_SUPER_MAGIC;
    return status;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
