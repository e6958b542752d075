/* Small helpers for whole numbers. */
#ifndef PBEM_NUMBERS_H
#define PBEM_NUMBERS_H

/* In place of an index or an id: nobody, nothing, nowhere. */
enum { NONE = -1 };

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
