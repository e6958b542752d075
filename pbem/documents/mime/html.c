/* HTML mail as the lines that its writer saw.
 *
 * Anyone can send HTML, and Gumbo takes quadratic time or worse on some pages and aborts on others. So it
 * runs in a child process, with limits on time and memory, where the worst page costs one refusal. */
#include "mime.h"

#include <errno.h>
#include <fcntl.h>
#include <gumbo.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pbem/files/io/limits.h"

enum { MOST_MIB = 64, MOST_DEPTH = 2000 };

struct page {
    struct text out;
    int quotes;
    int preformatted;
    bool in_line;
    bool space_owed;
};

static void start_line(struct page *page)
{
    for (int i = 0; i < page->quotes && !page->in_line; i++)
        text_add(&page->out, "> ");
    page->in_line = true;
}

static void end_line(struct page *page)
{
    if (page->in_line)
        text_add(&page->out, "\n");
    page->in_line = page->space_owed = false;
}

static void add_words(struct page *page, const char *text)
{
    for (; *text; text++) {
        if (page->preformatted && *text == '\n') {
            start_line(page);
            end_line(page);
        } else if (!page->preformatted && g_ascii_isspace(*text)) {
            page->space_owed = page->in_line;
        } else {
            start_line(page);
            text_add(&page->out, page->space_owed ? " " : "");
            text_add_bytes(&page->out, text, 1);
            page->space_owed = false;
        }
    }
}

static bool is_among(GumboTag tag, const char *names)
{
    const char *name = gumbo_normalized_tagname(tag);
    for (const char *at = names; *name && (at = strstr(at, name)); at++) {
        if (at[-1] == ' ' && at[strlen(name)] == ' ')
            return true;
    }
    return false;
}

static bool has_style(const GumboElement *element, const char *pattern)
{
    const GumboAttribute *style = gumbo_get_attribute(&element->attributes, "style");
    return style && bytes_fit(pattern, style->value);
}

static void add_node(struct page *page, const GumboNode *node, int depth);

static void add_element(struct page *page, const GumboElement *element, int depth)
{
    const GumboTag tag = element->tag;
    /* What the writer has struck out or cannot see is no order. */
    if (is_among(tag, " head script style title s strike del ") ||
        has_style(element, "display: *none|line-through"))
        return;
    const bool block =
        is_among(tag, " address article blockquote br center dd div dl dt footer h1 h2 h3 h4 h5 h6 "
                      "header hr li ol p pre section table textarea tr ul ");
    const bool keeps_lines = is_among(tag, " pre textarea ") || has_style(element, "white-space: *pre");
    if (tag == GUMBO_TAG_BR)
        start_line(page);
    if (block)
        end_line(page);
    page->quotes += tag == GUMBO_TAG_BLOCKQUOTE;
    page->preformatted += keeps_lines;
    for (unsigned i = 0; i < element->children.length; i++)
        add_node(page, element->children.data[i], depth + 1);
    page->preformatted -= keeps_lines;
    page->quotes -= tag == GUMBO_TAG_BLOCKQUOTE;
    if (block)
        end_line(page);
    if (is_among(tag, " td th "))
        add_words(page, " ");
}

static void add_node(struct page *page, const GumboNode *node, int depth)
{
    if (depth > MOST_DEPTH || page->out.length > (size_t)MOST_MIB / 4 * MIB)
        _exit(1);
    if (node->type == GUMBO_NODE_ELEMENT)
        add_element(page, &node->v.element, depth);
    else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        add_words(page, node->v.text.text);
}

struct allowance {
    struct arena *arena;
    size_t used;
};

static void *take_memory(void *context, size_t size)
{
    struct allowance *allowance = context;
    allowance->used += size;
    if (allowance->used > (size_t)MOST_MIB * MIB)
        _exit(1);
    return arena_alloc(allowance->arena, size);
}

static void keep_memory(void *context, void *memory)
{
    (void)context;
    (void)memory;
}

static _Noreturn void convert(struct arena *arena, const char *html, long microseconds, int output)
{
    signal(SIGPROF, SIG_DFL);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = take_memory;
    options.deallocator = keep_memory;
    options.userdata = &(struct allowance){.arena = arena};
    options.max_errors = 0;
    struct page page = {.out.arena = arena};
    add_node(&page, gumbo_parse_with_options(&options, html, strlen(html))->root, 0);
    end_line(&page);
    FILE *out = fdopen(output, "w");
    _exit(!out || fputs(text_string(&page.out), out) == EOF || fflush(out) != 0);
}

const char *html_to_text(struct arena *arena, const char *html, long *microseconds)
{
    int ends[2];
    if (*microseconds <= 0 || pipe2(ends, O_CLOEXEC) != 0)
        return NULL;
    /* A mail server may have left this ignored, and the child's status would then be lost. */
    signal(SIGCHLD, SIG_DFL);
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        convert(arena, html, *microseconds, ends[1]);
    }
    close(ends[1]);
    struct text text = {.arena = arena};
    char buffer[BUFSIZ];
    for (ssize_t size; (size = read(ends[0], buffer, sizeof buffer)) > 0 || (size < 0 && errno == EINTR);)
        text_add_bytes(&text, buffer, (size_t)MAX(size, 0));
    close(ends[0]);
    int status = 1;
    struct rusage used = {0};
    while (child > 0 && wait4(child, &status, 0, &used) < 0 && errno == EINTR)
        continue;
    timeradd(&used.ru_utime, &used.ru_stime, &used.ru_utime);
    *microseconds -= used.ru_utime.tv_sec * G_USEC_PER_SEC + used.ru_utime.tv_usec;
    return status == 0 ? text_string(&text) : NULL;
}
