/* Mail as it arrives: MIME, HTML, bounces, quotations and receipts. */
#include "harness.h"

#include <string.h>

#include "pbem/documents/mime/incoming.h"
#include "pbem/files/reply/blocks.h"
#include "pbem/files/reply/reply_text.h"
#include "pbem/history/transcript/receipt.h"

static bool has_block(const char *text)
{
    return strstr(text, "BEGIN ORDERS") != NULL;
}

static void read_text(struct arena *arena, const struct mail_text *part)
{
    struct diagnostics diagnostics = {.arena = arena};
    struct receipts receipts = {0};
    require_text(part->text);
    diagnostics_enter(&diagnostics, part->name, part->text);
    blocks_find(part->text, &diagnostics);
    receipts_find(part->text, &receipts, &diagnostics);
    EACH (receipt, receipts)
        receipt_is_signed(receipt);
    require_text(diagnostics_print(&diagnostics, false));
}

static bool run(struct arena *arena, struct bytes input)
{
    is_mime_mail(input);
    const struct incoming mail = incoming_read(arena, input, has_block);
    const char *const shown[] = {mail.subject, mail.sender, mail.message_id, mail.automatic, mail.bounce};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        require_text(shown[i] ? shown[i] : "");
        REQUIRE(!shown[i] || !strpbrk(shown[i], "\r\n"), "this is not one line: %s", shown[i]);
    }
    EACH (part, mail.texts)
        read_text(arena, part);
    struct diagnostics ignored = {.arena = arena};
    const struct reply_part body = {.name = "mail", .text = mail.html_body ? mail.html_body : mail.body};
    require_text(reply_remarks(reply_read(mail.subject, &body, 1, &ignored), NULL, NULL));
    return mail.sender && !mail.fault;
}

static void sow(struct arena *arena, struct words *seeds)
{
    sow_files(arena, seeds, "tests/fuzz/inputs/mail/*.eml");
    const struct practice *practice = staged_game(arena, "belgium-1914", 1);
    const struct receipt receipt = receipt_issue(arena, practice->match, 0, &practice->secret_key);
    struct words texts = {0};
    words_add(arena, &texts, receipt_print(arena, &receipt));
    sow_files(arena, &texts, "samples/moves/0[1-4]*.txt");
    EACH (text, texts)
        words_add(arena, seeds, arena_format(arena, "From: german@example.org\n\n%s\n", *text));
}

const struct harness mail_harness = {"mail", run, sow};
