/* Keeps labels and counters off each other: a record of which parts of a sheet are taken. */
#ifndef PBEM_MAP_CROWD_H
#define PBEM_MAP_CROWD_H

#include "canvas.h"

struct crowd;

struct crowd *crowd_new(struct arena *arena, struct rect bounds);
/* Nothing may cover this from now on. */
void crowd_take(struct crowd *crowd, struct rect rect);
/* These may be covered, but it is better not to. */
void crowd_shun(struct crowd *crowd, struct rect rect);
void crowd_shun_line(struct crowd *crowd, struct xy from, struct xy to);
/* Whether it lies within the bounds, on nothing that is taken. */
bool crowd_has_room(const struct crowd *crowd, struct rect rect);

struct wish {
    struct rect beside;
    struct xy size;
    double bearing; /* the side that it would best be on */
    double reach;   /* the widest gap that will do */
    bool heavy;     /* it hides what it covers, as words do not */
    bool on_top;    /* it would best be centred on `beside` */
};

struct spot_offer {
    struct rect rect;
    double cost; /* roughly the gap; INFINITY if there is no room */
};

/* The best room, which is not yet taken. */
struct spot_offer crowd_offer(const struct crowd *crowd, const struct wish *wish);

#endif
