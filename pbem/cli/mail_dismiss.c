/* The mail on the host's desk: showing it, and `mail dismiss`. */
#include "mail.h"

#include "pbem/files/io/unicode.h"
#include "pbem/host/desk/desk.h"

static void print_one(const json_t *mail)
{
    SCOPED_ARENA(scratch);
    const char *sender = json_text_at(mail, "sender");
    const char *game = json_text_at(mail, "game");
    const char *subject = json_text_at(mail, "subject");
    const char *detail = json_text_at(mail, "detail");
    const char *words = json_text_at(mail, "words");
    printf("%4d  %s%s%s%s%s\n", json_int_at(mail, "id"), json_text_at(mail, "arrived"),
           sender ? ", from " : "", sender ? sender : "", game ? ", in " : "", game ? game : "");
    printf("      %s%s%s\n", fate_in_words(json_text_at(mail, "fate")), detail ? ": " : "",
           detail ? detail : "");
    if (subject && *subject)
        printf("      Subject: %s\n", subject);
    const struct words lines = words_split(&scratch, words ? words : "", '\n');
    EACH (line, lines)
        printf("      | %s\n", *line);
}

void print_unheeded(const json_t *mails)
{
    size_t index;
    const json_t *mail;
    if (json_array_size(mails))
        puts("\nFor you to read; 'pbem mail dismiss NUMBER' takes one off the desk:");
    json_array_foreach (mails, index, mail)
        print_one(mail);
}

static bool is_chosen(const struct invocation *call, const json_t *mail)
{
    bool chosen = flag_set(call, "all");
    int number = 0;
    EACH (word, call->operands)
        chosen |= read_integer(*word, &number) && number == json_int_at(mail, "id");
    return chosen;
}

static bool check_numbers(const struct invocation *call, const json_t *mails, GError **error)
{
    EACH (word, call->operands) {
        int number = 0;
        bool found = false;
        for (size_t i = 0; read_integer(*word, &number) && i < json_array_size(mails); i++)
            found |= json_int_at(json_array_get(mails, i), "id") == number;
        if (!found)
            return fail(error, FAILURE_REFUSED,
                        "there is no mail %s on the desk\nhelp: 'pbem status' lists them",
                        clean_line(call->arena, *word));
    }
    return true;
}

/* Each is printed as it goes, so that none that has just come is dismissed unseen. */
static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    if (flag_set(call, "all") == (call->operands.count > 0))
        return fail(error, FAILURE_USAGE, "give the numbers that 'pbem status' shows, or --all");
    if (!open_referee(call, false, &referee, error))
        return false;
    journal_begin(referee.journal, true);
    const json_t *mails = desk_unheeded(&referee, 0);
    if (!check_numbers(call, mails, error))
        return false;
    json_t *dismissed = json_keep(call->arena, json_array());
    size_t index;
    json_t *mail;
    json_array_foreach (mails, index, mail) {
        if (is_chosen(call, mail)) {
            journal_dismiss(referee.journal, json_int_at(mail, "id"));
            json_array_append(dismissed, mail);
        }
    }
    if (!journal_commit(referee.journal, error))
        return false;
    if (flag_set(call, "json")) {
        print_json(dismissed);
        return true;
    }
    puts(json_array_size(dismissed) ? "Dismissed:" : "No mail is on the desk.");
    json_array_foreach (dismissed, index, mail)
        print_one(mail);
    return true;
}

const struct command command_mail_dismiss = {
    .name = "mail dismiss",
    .operands = "[NUMBER...]",
    .most_operands = ANY_NUMBER,
    .summary = "Take mail that you have read off the desk",
    .example = "pbem mail dismiss --all",
    .uses_journal = true,
    .flags = {{"all", NULL, "all that is there"}, JSON_FLAG},
    .run = run,
};
