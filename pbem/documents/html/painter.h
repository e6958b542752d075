/* What the replay page and the order page share: one painter of maps, and a policy that lets only it run. */
#ifndef PBEM_HTML_PAINTER_H
#define PBEM_HTML_PAINTER_H

#include "pbem/documents/map/picture.h"
#include "pbem/documents/report/report.h"

/* The sizes and colours that templates/page/game.js calls GAME. `board` is from picture_board. */
json_t *painter_data(struct arena *arena, const struct atlas *atlas, const struct scenario *scenario,
                     const struct picture *board);
/* Templates, up to a NULL. Scripts and styles are full of braces, so they are copied in and not rendered. */
const char *joined_files(const struct renderer *renderer, const char *const *names);
/* As a Content-Security-Policy names a script. */
const char *hash_for_policy(struct arena *arena, const char *script);

#endif
