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
