/* What the pure core has in place of GLib's MIN, MAX and CLAMP. */
#ifndef PBEM_NUMBERS_H
#define PBEM_NUMBERS_H

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamped(int number, int least, int most)
{
    return number < least ? least : lesser(number, most);
}

#endif
