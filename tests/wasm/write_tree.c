/* write_tree NAME: prints a built-in scenario's tree for play.c, which reads neither YAML nor CSV.
 * A node is its kind, line, number of children, key and text, each ended by a NUL, and then its children. */
#include <stdio.h>

#include "pbem/files/scenario/load.h"

static void write_node(const struct node *node)
{
    printf("%d%c%d%c%d%c", (int)node->kind, 0, node->span.line, 0, node->children.count, 0);
    printf("%s%c%s%c", node->key ? node->key : "", 0, node->text ? node->text : "", 0);
    EACH (child, node->children)
        write_node(child);
}

int main(int count, char **arguments)
{
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    const struct scenario *scenario =
        count == 2 ? scenario_open(&arena, arguments[1], &diagnostics, NULL) : NULL;
    if (!scenario) {
        fputs("usage: write_tree BUILT-IN-SCENARIO\n", stderr);
        return 2;
    }
    write_node(scenario_tree_of(&arena, scenario));
    return 0;
}
