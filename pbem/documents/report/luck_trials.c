/* The statistics behind a verdict on luck. */
#include "pbem/documents/report/luck.h"

#include <math.h>

enum { MOST_SINGLE_FACES = 12, MOST_BANDS = 10 };

static const double NEGLIGIBLE = 1e-32;
/* Two sums of the same probabilities may differ in their last digits. */
static const double SAME_WITHIN = 1 + 1e-9;

/* The Poisson-binomial distribution, a die at a time. Leaving its far ends alone keeps a long game quick. */
static double *hit_distribution(struct arena *arena, const double *chances, int dice)
{
    double *mass = ARENA_ARRAY(arena, double, dice + 1);
    int low = 0;
    int high = 0;
    mass[0] = 1;
    for (int die = 0; die < dice; die++) {
        for (int hits = ++high; hits > low; hits--)
            mass[hits] = mass[hits] * (1 - chances[die]) + mass[hits - 1] * chances[die];
        mass[low] *= 1 - chances[die];
        while (mass[low] < NEGLIGIBLE)
            mass[low++] = 0;
        while (mass[high] < NEGLIGIBLE)
            mass[high--] = 0;
    }
    return mass;
}

/* Summed from the far end, so that a small tail keeps its digits. */
static double *upper_tails(struct arena *arena, const double *mass, int last)
{
    double *tails = ARENA_ARRAY(arena, double, last + 2);
    for (int i = last; i >= 0; i--)
        tails[i] = fmin(tails[i + 1] + mass[i], 1);
    return tails;
}

struct hit_trial luck_of_hits(struct arena *arena, const double *chances, int dice, int hits)
{
    SCOPED_ARENA(scratch);
    const double *mass = hit_distribution(&scratch, chances, dice);
    const double *at_least = upper_tails(&scratch, mass, dice);
    struct hit_trial result = {.at_least = at_least[hits]};
    for (int die = 0; die < dice; die++)
        result.expected += chances[die];
    double at_most = 0;
    for (int count = 0; count <= dice; count++) {
        at_most = fmin(at_most + mass[count], 1);
        const double p = fmin(2 * fmin(at_most, at_least[count]), 1);
        if (mass[count] > 0)
            *LIST_ADD(arena, result.trial.possibilities) = (struct possibility){mass[count], p};
        if (count == hits) {
            result.at_most = at_most;
            result.trial.p = p;
        }
    }
    return result;
}

/* Dice that are being shared out among the bands, the largest count first. */
struct sharing {
    int dice;  /* left to share */
    int bands; /* left empty */
    int last;  /* the count that was given last */
    int run;   /* how many bands in a row got it */
    int squares;
    double chance; /* of the counts so far, in any order of the bands */
};

/* With equal bands, Pearson's statistic rises with the sum of the squared counts, and the order of the counts
 * does not matter. So the multinomial distribution is summed over the partitions of the dice. */
static void share_out(struct sharing so_far, const double *factorials, double *mass_of_squares)
{
    if (so_far.dice == 0) {
        mass_of_squares[so_far.squares] += so_far.chance;
        return;
    }
    const int most = so_far.last < so_far.dice ? so_far.last : so_far.dice;
    for (int count = most; (long)count * so_far.bands >= so_far.dice; count--) {
        const int run = count == so_far.last ? so_far.run + 1 : 1;
        share_out((struct sharing){so_far.dice - count, so_far.bands - 1, count, run,
                                   so_far.squares + count * count,
                                   so_far.chance * so_far.bands / (run * factorials[count])},
                  factorials, mass_of_squares);
    }
}

static struct luck_trial exact_faces(struct arena *arena, int dice, int bands, int squares)
{
    SCOPED_ARENA(scratch);
    double factorials[MOST_EXACT_DICE + 1] = {1};
    for (int n = 1; n <= dice; n++)
        factorials[n] = factorials[n - 1] * n;
    double *mass = ARENA_ARRAY(&scratch, double, dice *dice + 1);
    share_out((struct sharing){dice, bands, .last = dice, .chance = factorials[dice] / pow(bands, dice)},
              factorials, mass);
    const double *tails = upper_tails(&scratch, mass, dice * dice);
    struct luck_trial trial = {.p = tails[squares]};
    for (int sum = 0; sum <= dice * dice; sum++) {
        if (mass[sum] > 0)
            *LIST_ADD(arena, trial.possibilities) = (struct possibility){mass[sum], tails[sum]};
    }
    return trial;
}

/* Builds up from one or two degrees of freedom, two at a time. */
static double chi_square_tail(double statistic, int freedom)
{
    if (statistic <= 0)
        return 1;
    const double x = statistic / 2;
    double tail = freedom % 2 ? erfc(sqrt(x)) : exp(-x);
    for (int reached = 2 - freedom % 2; reached < freedom; reached += 2)
        tail += exp(reached / 2.0 * log(x) - x - lgamma(reached / 2.0 + 1));
    return fmin(tail, 1);
}

struct luck_trial luck_of_faces(struct arena *arena, const int *counts, int bands)
{
    int dice = 0;
    double squares = 0;
    for (int band = 0; band < bands; band++) {
        dice += counts[band];
        squares += (double)counts[band] * counts[band];
    }
    if (dice <= MOST_EXACT_DICE)
        return exact_faces(arena, dice, bands, (int)squares);
    return (struct luck_trial){.p = chi_square_tail(squares * bands / dice - dice, bands - 1)};
}

/* A test of a few dice can give only a few p-values, so it reaches `p` less often than `p` says, or never. */
static double chance_of_reaching(const struct luck_trial *trial, double p)
{
    if (!trial->possibilities.count)
        return p;
    double chance = 0;
    EACH (possibility, trial->possibilities) {
        if (possibility->p <= p * SAME_WITHIN)
            chance += possibility->chance;
    }
    return fmin(chance, 1);
}

/* Šidák's correction, with each trial counted for what it could have given. */
double luck_of_all(const struct luck_trial *trials, int count)
{
    double smallest = 1;
    for (int i = 0; i < count; i++)
        smallest = fmin(smallest, trials[i].p);
    double any = count ? 0 : 1;
    for (int i = 0; i < count; i++)
        any += (1 - any) * chance_of_reaching(&trials[i], smallest);
    return any;
}

int luck_bands(int sides)
{
    for (int bands = MOST_BANDS; sides > MOST_SINGLE_FACES && bands > 1; bands--) {
        if (sides % bands == 0)
            return bands;
    }
    return sides;
}
