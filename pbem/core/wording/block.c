#include "pbem/core/orders/wording.h"

struct orders block_read(const struct block *block, const struct game *game, int seat,
                         struct diagnostics *diagnostics)
{
    return block_parse(block, game->position.scenario, seat, diagnostics);
}
