#include "pbem/documents/odds/pool.h"

#include <assert.h>
#include <glib.h>

struct worker {
    const struct pool *pool;
    gint *next;
    int number;
    GThread *thread;
};

static void *work(void *context)
{
    const struct worker *worker = context;
    const struct pool *pool = worker->pool;
    for (int first; (first = g_atomic_int_add(worker->next, pool->batch)) < pool->jobs;) {
        const int end = MIN(first + pool->batch, pool->jobs);
        pool->work(pool->context, worker->number, first, end);
        if (worker->number == 0 && pool->progress && !pool->progress(end, pool->jobs))
            g_atomic_int_set(worker->next, pool->jobs);
    }
    return NULL;
}

/* A thread that cannot be started only leaves more for the others. */
void pool_run(const struct pool *pool)
{
    assert(pool->threads >= 1 && pool->threads <= MAX_THREADS);
    struct worker workers[MAX_THREADS] = {0};
    gint next = 0;
    for (int i = 1; i < pool->threads; i++) {
        workers[i] = (struct worker){pool, &next, i, NULL};
        workers[i].thread = g_thread_try_new("pbem", work, &workers[i], NULL);
    }
    work(&(struct worker){pool, &next, 0, NULL});
    for (int i = 1; i < pool->threads; i++) {
        if (workers[i].thread)
            g_thread_join(workers[i].thread);
    }
}

struct errand {
    numbered_job *job;
    void *context;
};

static void run_errands(void *context, int thread, int first, int end)
{
    (void)thread;
    const struct errand *errand = context;
    for (int number = first; number < end; number++)
        errand->job(errand->context, number);
}

static void share(const struct crew *crew, int count, numbered_job *job, void *context)
{
    pool_run(&(struct pool){count, 1, CLAMP(count, 1, crew->threads), run_errands,
                            &(struct errand){job, context}, NULL});
}

struct crew pool_crew(int threads)
{
    return (struct crew){share, threads ? threads : MIN((int)g_get_num_processors(), MAX_THREADS)};
}
