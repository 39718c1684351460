/* Decimal fixed-point arithmetic. The exponent starts at 0, or lower for huge weights, and rises
 * until every weight is whole. A weight that is whole stays whole as it rises, so one pass over the
 * weights is enough: O(n + m).
 *
 * Invariant: the ticks of all vertices and arcs add up to about PT_MAX_TICKS at most. That is below
 * 2^53, so every load is exact both as a gint64 and as a double, and a load times 100 cannot
 * overflow. A limit is found by dividing integers, so a tie with the target is decided exactly. */

#include "model/pt-ticks.h"

#include <float.h>
#include <math.h>

#include "base/pt-i18n.h"

/* A number of so many units has more digits than are shown. */
#define MORE_THAN_SHOWN 1000000000

/* Multiplying or dividing by an exact power of ten rounds once; 1e-3 is not exact. */
typedef struct
{
  long double power;
  gboolean divide;
} Scale;

static Scale
scale_for (int exponent)
{
  return (Scale){ powl (10, ABS (exponent)), exponent < 0 };
}

static double
apply (Scale scale, double value)
{
  return (double) (scale.divide ? value / scale.power : value * scale.power);
}

/* The tolerance allows for the last bit, which a sum such as 0.1 + 0.2 gets wrong. */
static gboolean
is_whole (double ticks)
{
  return fabs (ticks - rint (ticks)) <= 2 * DBL_EPSILON * ticks;
}

/* Raises @exponent until all @weights are whole.
 *
 * Returns: FALSE if even @finest is too coarse. */
static gboolean
refine (const double *weights, gsize n_weights, int finest, int *exponent)
{
  Scale scale = scale_for (*exponent);

  for (gsize i = 0; i < n_weights; i++)
    while (!is_whole (apply (scale, weights[i])) ||
           (weights[i] > 0 && apply (scale, weights[i]) == 0))
      {
        if (*exponent >= finest)
          return FALSE;
        scale = scale_for (++*exponent);
      }
  return TRUE;
}

static gint64 *
to_ticks (const PtGraph *graph, const double *weights, gsize n_weights)
{
  gint64 *ticks = g_new (gint64, n_weights);
  int exponent = graph->tick_exponent;
  Scale scale = scale_for (exponent);

  for (gsize i = 0; i < n_weights; i++)
    ticks[i] = llrint (exponent == 0 ? weights[i] : apply (scale, weights[i])) * graph->tick_parts;
  return ticks;
}

static double
sum (const double *weights, gsize n_weights)
{
  long double total = 0;

  for (gsize i = 0; i < n_weights; i++)
    total += weights[i];
  return (double) total;
}

/* What a machine asks of the ticks. Identical processors ask nothing. */
typedef struct
{
  double total;        /* No load, and no sum of the weights, is larger. */
  gint64 factor_parts; /* With so many parts, a weight times any factor is whole; */
  gint64 parts;        /* and with so many, a weight over any speed too. Past PT_MAX_TICKS, more. */
  guint32 top_speed;
  guint n_levels;
  double startups[PT_MAX_PATH + 1];
} Needs;

static gint64
gcd (gint64 a, gint64 b)
{
  return b == 0 ? a : gcd (b, a % b);
}

static gint64
capped_lcm (gint64 a, gint64 b)
{
  gint64 step = b / MAX (gcd (a, b), 1);

  return (double) a * (double) step > PT_MAX_TICKS ? (gint64) PT_MAX_TICKS + 1 : a * step;
}

static Needs
find_needs (const PtGraph *graph)
{
  const PtTopology *machine = graph->machine;
  Needs needs = { graph->vertex_weight_sum + 2 * graph->edge_weight_sum, 1, 1 };
  guint32 least_speed = PT_HUNDREDTHS, top_factor = PT_HUNDREDTHS;
  double top_startup = 0, n_pairs;

  if (machine == NULL)
    return needs;

  needs.n_levels = machine->n_levels;
  for (guint level = 0; level < machine->n_levels; level++)
    if (pt_topology_has_links (machine, level))
      {
        PtLevelCost cost = machine->link[level];

        needs.factor_parts =
            capped_lcm (needs.factor_parts, PT_HUNDREDTHS / gcd (cost.factor, PT_HUNDREDTHS));
        needs.startups[level] = cost.startup;
        top_factor = MAX (top_factor, cost.factor);
        top_startup = MAX (top_startup, cost.startup);
      }
  needs.parts = needs.factor_parts;
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    {
      guint32 speed = machine->speed[rank];

      needs.parts = capped_lcm (needs.parts, speed / gcd (speed, PT_HUNDREDTHS));
      needs.top_speed = MAX (needs.top_speed, speed);
      least_speed = MIN (least_speed, speed);
    }
  n_pairs = CLAMP ((double) machine->n_ranks * machine->n_ranks, 1, MAX (graph->n_edges, 1));
  needs.total = graph->vertex_weight_sum * PT_HUNDREDTHS / least_speed +
                2 * graph->edge_weight_sum * top_factor / PT_HUNDREDTHS + 2 * n_pairs * top_startup;
  return needs;
}

/* Many unlike speeds can need more parts than there is room for. Compute times are then rounded
 * down, which keeps equal loads equal. It keeps unequal ones unequal too while a tick is below
 * their least difference, which is 1 / (100 s s') of the undivided tick for speeds of s and s'
 * hundredths. */
static void
choose_parts (PtGraph *graph, const Needs *needs)
{
  double room = PT_MAX_TICKS / MAX (apply (scale_for (graph->tick_exponent), needs->total), 1);

  graph->tick_parts = needs->parts;
  if (needs->parts == needs->factor_parts || (double) needs->parts <= room)
    return;
  graph->tick_parts = MAX ((gint64) room / needs->factor_parts, 1) * needs->factor_parts;
  graph->rounded |=
      graph->tick_parts < (gint64) PT_HUNDREDTHS * needs->top_speed * needs->top_speed;
}

void
pt_ticks_assign (PtGraph *graph)
{
  gsize n_arcs = 2 * (gsize) graph->n_edges;
  Needs needs;
  double total;
  int finest, exponent;

  graph->vertex_weight_sum = sum (graph->vertex_weight, graph->n_vertices);
  graph->edge_weight_sum = sum (graph->arc_weight, n_arcs) / 2;
  needs = find_needs (graph);
  total = needs.total * (double) needs.factor_parts;

  finest = total > 0 ? (int) floor (log10 (PT_MAX_TICKS) - log10 (total)) : 0;
  exponent = MIN (0, finest);
  graph->weights_rounded = !refine (graph->vertex_weight, graph->n_vertices, finest, &exponent) ||
                           !refine (graph->arc_weight, n_arcs, finest, &exponent) ||
                           !refine (needs.startups, needs.n_levels, finest, &exponent);
  graph->rounded = graph->weights_rounded;
  graph->tick_exponent = exponent;
  choose_parts (graph, &needs);
  graph->vertex_ticks = to_ticks (graph, graph->vertex_weight, graph->n_vertices);
  graph->arc_ticks = to_ticks (graph, graph->arc_weight, n_arcs);
  graph->startup_ticks = to_ticks (graph, needs.startups, needs.n_levels);

  graph->serial_ticks = 0;
  for (guint v = 0; v < graph->n_vertices; v++)
    graph->serial_ticks += graph->vertex_ticks[v];
  g_assert (graph->serial_ticks < (gint64) 1 << DBL_MANT_DIG);
  if (!graph->rounded)
    graph->vertex_weight_sum = pt_ticks_to_time (graph, graph->serial_ticks);
}

double
pt_ticks_to_time (const PtGraph *graph, gint64 ticks)
{
  return apply (scale_for (-graph->tick_exponent), (double) ticks / (double) graph->tick_parts);
}

PtText
pt_ticks_show (const PtGraph *graph, gint64 ticks)
{
  return pt_number_show (pt_ticks_to_time (graph, ticks));
}

char *
pt_ticks_describe_rounding (const PtGraph *graph)
{
  g_return_val_if_fail (graph->rounded, NULL);

  if (graph->weights_rounded)
    return g_strdup_printf (_ ("The weights were first rounded to multiples of %s."),
                            pt_ticks_show (graph, graph->tick_parts).text);
  return g_strdup_printf (_ ("Compute times on this machine were rounded down to multiples of %s."),
                          pt_ticks_show (graph, 1).text);
}

/* Shows @units times ten to the @exponent, never rounded up. */
static PtText
show_rounded_down (gint64 units, int exponent)
{
  Scale scale = scale_for (exponent);
  double exact = apply (scale, (double) units), shown = 0;

  for (gint64 step = 1;; step *= 10)
    {
      PtText out = pt_number_show (apply (scale, (double) (units - units % step)));

      if (!pt_number_parse (out.text, -1, TRUE, &shown) || shown <= exact)
        return out;
    }
}

/* A long division of ticks by a positive number. So far it has come to @units times ten to the
 * @exponent, in the unit of the graph's weights. */
typedef struct
{
  __int128 divisor, rest;
  gint64 units;
  int exponent;
} Division;

static Division
start_division (const PtGraph *graph, __int128 ticks, __int128 divisor)
{
  divisor *= graph->tick_parts;
  return (Division){ divisor, ticks % divisor, (gint64) (ticks / divisor), -graph->tick_exponent };
}

static void
add_digit (Division *self)
{
  self->units = 10 * self->units + (gint64) (10 * self->rest / self->divisor);
  self->rest = 10 * self->rest % self->divisor;
  self->exponent--;
}

PtText
pt_ticks_show_bound (const PtGraph *graph, gint64 ticks)
{
  Division time = start_division (graph, ticks, 1);

  while (time.rest != 0 && time.units < MORE_THAN_SHOWN)
    add_digit (&time);
  return show_rounded_down (time.units, time.exponent);
}

typedef struct
{
  __int128 numerator, denominator;
} Fraction;

/* Returns: T1 / @speedup in ticks. */
static Fraction
divide_by_speedup (const PtGraph *graph, double speedup)
{
  Fraction none = { 0, 1 }, quotient = { graph->serial_ticks, 0 };
  gboolean in_fraction = FALSE;
  PtText decimal;

  g_return_val_if_fail (speedup >= 1, none);

  /* From here on the text would have an exponent, and no graph has that many ticks. */
  if (speedup >= PT_MAX_TICKS)
    return none;

  decimal = pt_number_write (speedup);
  for (const char *c = decimal.text; *c != '\0'; c++)
    if (*c == '.')
      in_fraction = TRUE;
    else
      {
        quotient.denominator = quotient.denominator * 10 + (*c - '0');
        quotient.numerator *= in_fraction ? 10 : 1;
      }
  quotient.denominator = MAX (quotient.denominator, 1);
  return quotient;
}

/* A load at a speed of s hundredths is a multiple of 1 / (100 s) of the undivided tick, and no two
 * such multiples are rounded down to the same tick (see choose_parts()).
 *
 * Returns: 1 or 0 if a load that is over or at @limit is rounded down to the same tick as @limit,
 *   and otherwise -1. */
static int
compare_rounded_load (const PtGraph *graph, Fraction limit)
{
  __int128 ticks = limit.numerator / limit.denominator, rest = limit.numerator % limit.denominator;
  gint64 parts = graph->tick_parts;

  if (graph->machine == NULL || graph->rounded)
    return -1;
  for (guint rank = 0; rank < graph->machine->n_ranks; rank++)
    if (parts * PT_HUNDREDTHS % graph->machine->speed[rank] != 0)
      {
        gint64 steps = (gint64) PT_HUNDREDTHS * graph->machine->speed[rank];
        __int128 to_next = (parts - ticks * steps % parts) % parts; /* In 1 / steps of a tick. */

        if (to_next < steps && to_next * limit.denominator >= rest * steps)
          return to_next * limit.denominator > rest * steps;
      }
  return -1;
}

gint64
pt_ticks_limit (const PtGraph *graph, double speedup)
{
  Fraction quotient = divide_by_speedup (graph, speedup);

  return (gint64) (quotient.numerator / quotient.denominator) -
         (compare_rounded_load (graph, quotient) > 0);
}

PtText
pt_ticks_show_limit (const PtGraph *graph, double speedup)
{
  Fraction quotient = divide_by_speedup (graph, speedup);
  gint64 limit = (gint64) (quotient.numerator / quotient.denominator);
  Division time = start_division (graph, quotient.numerator, quotient.denominator);
  Division load = start_division (graph, limit, 1);

  /* A load of 10⅔ that ties with the limit must look the same as it. */
  if ((graph->tick_parts > 1 && quotient.numerator % quotient.denominator == 0) ||
      compare_rounded_load (graph, quotient) == 0)
    return pt_ticks_show (graph, limit);

  /* Digits are added until it is no less than the largest load within it. */
  for (guint i = 0;
       i < 2 || (time.units == load.units && load.rest != 0 && time.units < MORE_THAN_SHOWN); i++)
    {
      add_digit (&time);
      add_digit (&load);
    }
  return show_rounded_down (time.units, time.exponent);
}
