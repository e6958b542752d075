#include "cli.h"

#include <assert.h>

#include "pbem/documents/odds/odds.h"
#include "pbem/documents/odds/simulate.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/host/referee/reports.h"

static bool judge_file(const struct invocation *call, struct referee *referee, struct verdict *verdict,
                       GError **error)
{
    const char *path = operand(call, 0);
    struct bytes bytes;
    if (!referee_open(referee, call->journal_path, false, error) ||
        !read_file(call->arena, path, "an order file", ORDER_FILE_MIB, &bytes, error))
        return false;
    referee->discreet = !flag_set(call, "peek");
    const char *text = decode_text(call->diagnostics, input_name(path), bytes);
    if (!(text ? referee_submit(referee, text, &(struct attachments){0}, true, verdict, error)
               : fail_with_diagnostics(error))) {
        peek_at_refusal(call, referee, verdict);
        return false;
    }
    if (verdict->blocks.count > 1)
        return fail(error, FAILURE_REFUSED, "%s has orders for several games; give one at a time",
                    input_name(path));
    assert(verdict->blocks.items);
    return !verdict->blocks.items[0].repeated ||
           fail(error, FAILURE_REFUSED, "these orders have been played already, as entry %d",
                verdict->blocks.items[0].entry);
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee = referee_for(call);
    struct verdict verdict = {0};
    struct odds_question question = {.trials = USUAL_TRIALS,
                                     .seed = flag_seed(call),
                                     .threads = MIN((int)g_get_num_processors(), MAX_THREADS),
                                     .progress = progress_show};
    if (!flag_number(call, "trials", 1, 999999999, &question.trials, error) ||
        !flag_number(call, "threads", 1, MAX_THREADS, &question.threads, error) ||
        !judge_file(call, &referee, &verdict, error))
        return false;
    const struct accepted *block = verdict.blocks.items;
    if (!may_see_secrets(call, &referee, &block->hosted, block->seat, error))
        return false;
    question.judgement = &block->judgement;
    question.seat = block->seat;
    progress_start();
    const json_t *data = odds_data(call->arena, &question);
    progress_end();
    const struct renderer renderer = referee_renderer(&referee, &block->hosted);
    if (flag_set(call, "json"))
        print_json(data);
    else
        fputs(report_text(&renderer, "odds.txt", data), stdout);
    return true;
}

const struct command command_odds = {
    .name = "odds",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Give the chances of what these orders would set off",
    .example = "pbem odds turn3.txt",
    .uses_journal = true,
    .flags = {{"trials", "N", "how many; 20000 by default"},
              {"seed", "N", "the same seed gives the same figures"},
              {"threads", "N", "one for each core by default"},
              PEEK_FLAG,
              JSON_FLAG},
    .run = run,
};
