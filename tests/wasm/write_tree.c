/* write_tree NAME: prints a built-in scenario's tree for play.c, which has no YAML reader.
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
    const char *text = count == 2 ? scenario_built_in_text(arguments[1]) : NULL;
    const struct node *root = text ? yaml_read(&arena, text, &(struct diagnostics){.arena = &arena}) : NULL;
    if (!root) {
        fputs("usage: write_tree BUILT-IN-SCENARIO\n", stderr);
        return 2;
    }
    write_node(root);
    return 0;
}
