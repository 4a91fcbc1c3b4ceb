/* Preloaded, it makes every disk one that has no hard links, as FAT has none. */
#include <errno.h>
#include <unistd.h>

int link(const char *from, const char *to)
{
    (void)from, (void)to;
    errno = EPERM;
    return -1;
}
