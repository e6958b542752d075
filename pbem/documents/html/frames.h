/* The replay page's frames: one for each entry, with only what changed in the viewer's view. */
#ifndef PBEM_REPORT_FRAMES_H
#define PBEM_REPORT_FRAMES_H

#include "pbem/documents/map/picture.h"
#include "pbem/documents/report/report.h"

struct frames;

struct frames *frames_start(struct arena *arena, struct atlas *atlas);
/* `told` is the narrated entry that left the match as it stands. */
void frames_add(struct frames *frames, const json_t *told, const struct stand_in *stand_in);
/* The frames so far, as the items of a JSON list. */
struct bytes frames_text(const struct frames *frames);

/* Adds JSON with no < in it, so that nothing in it can end its <script> element or open a comment. */
void add_script_data(GString *out, const json_t *data);

#endif
