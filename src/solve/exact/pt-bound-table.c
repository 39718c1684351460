/* Problem: share upper and lower bounds among techniques that run on several threads.
 *
 * Method: one entry for each np, written under a mutex. Its Tk and its bound are atomic, so that a
 * search can ask without a lock whether its question is still open.
 *
 * Invariant: in each entry Tk only falls, the bound only rises, and the bound is never above Tk.
 *
 * Soundness: the table scores each offered partition itself, so a heuristic cannot misreport one.
 * Both numbers move in one direction, so a stale read can only make a closed question seem open.
 *
 * Complexity: O(n + m) for an offer, and O(n) for a query. */

#include "solve/exact/pt-bound-table.h"

#define ORBITS_WORK (2 * PT_MEGAWORK)

PtBoundTable *
pt_bound_table_new (const PtProblem *problem,
                    const PtStop *stop,
                    PtCounters *counters,
                    guint n_groups,
                    gint64 limit)
{
  PtBoundTable *self = g_new0 (PtBoundTable, 1);

  self->problem = problem;
  self->stop = stop;
  self->counters = counters;
  self->n_groups = n_groups;
  self->limit = limit;
  self->max_groups = problem->n_vertices;
  g_mutex_init (&self->mutex);
  for (guint k = 0; k <= PT_MAX_EXACT_VERTICES; k++)
    atomic_init (&self->entry[k].tk, G_MAXINT64);
  return self;
}

void
pt_bound_table_free (PtBoundTable *self)
{
  for (guint k = 0; k <= PT_MAX_EXACT_VERTICES; k++)
    {
      g_free (self->entry[k].estimate);
      g_clear_pointer (&self->entry[k].certificate, pt_certificate_unref);
    }
  g_mutex_clear (&self->mutex);
  g_free (self);
}

static PtPartition *
expand (const PtProblem *problem, const guint8 *group)
{
  guint32 wide[PT_MAX_EXACT_VERTICES];

  for (guint v = 0; v < problem->n_vertices; v++)
    wide[v] = group[v];
  return pt_problem_expand (problem, wide);
}

static gint64
find_tk (const PtProblem *problem, const guint8 *group)
{
  gint64 load[PT_MAX_EXACT_VERTICES] = { 0 }, tk = 0;

  for (guint v = 0; v < problem->n_vertices; v++)
    {
      gint64 share = problem->vertex_ticks[v];

      for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
        share += group[problem->neighbour[arc]] != group[v] ? problem->arc_ticks[arc] : 0;
      load[group[v]] += share;
      tk = MAX (tk, load[group[v]]);
    }
  return tk;
}

guint
pt_bound_table_offer (PtBoundTable *self, const guint8 *group)
{
  guint8 number[PT_MAX_EXACT_VERTICES] = { 0 }; /* From 1; 0 for none. */
  gint64 tk = find_tk (self->problem, group);
  guint n = self->problem->n_vertices, n_groups = 0;
  PtBoundTableEntry *entry;

  for (guint v = 0; v < n; v++)
    if (number[group[v]] == 0)
      number[group[v]] = (guint8) ++n_groups;
  for (guint pin = 0; pin < self->problem->n_pins; pin++)
    g_assert (number[group[pin]] == pin + 1);
  entry = &self->entry[n_groups];

  g_mutex_lock (&self->mutex);
  if (tk >= entry->tk)
    {
      g_mutex_unlock (&self->mutex);
      return 0;
    }
  for (guint v = 0; v < n; v++)
    entry->group[v] = number[group[v]] - 1;
  g_assert (tk >= entry->bound);
  entry->tk = tk;
  self->n_changes++;

  if (n_groups ==
      (self->n_groups > 0 ? self->n_groups : pt_bound_table_find_fewest (self, self->limit)))
    {
      g_autoptr (PtPartition) partition = expand (self->problem, entry->group);

      pt_counters_set_best (self->counters, partition, tk);
    }
  g_mutex_unlock (&self->mutex);
  return n_groups;
}

gint64
pt_bound_table_read (PtBoundTable *self, guint n_groups, guint8 *group)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  g_assert (self->entry[n_groups].tk < G_MAXINT64);
  memcpy (group, self->entry[n_groups].group, PT_MAX_EXACT_VERTICES);
  return self->entry[n_groups].tk;
}

PtPartition *
pt_bound_table_dup_partition (PtBoundTable *self, guint n_groups, gint64 *tk)
{
  guint8 group[PT_MAX_EXACT_VERTICES];

  *tk = pt_bound_table_read (self, n_groups, group);
  return expand (self->problem, group);
}

static void
raise_bound (PtBoundTable *self, guint n_groups, PtBound bound, const PtCertificate *certificate)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);
  PtBoundTableEntry *entry = &self->entry[n_groups];

  if (bound.tk <= entry->bound)
    return;
  g_assert (bound.tk <= entry->tk);
  entry->bound = bound.tk;
  entry->argument = bound.argument;
  g_clear_pointer (&entry->certificate, pt_certificate_unref);
  entry->certificate = certificate != NULL ? pt_certificate_ref (certificate) : NULL;
  self->n_changes++;

  if (n_groups == self->n_groups)
    self->counters->tk_bound = bound.tk;
  else if (self->limit >= 0)
    self->counters->n_groups_bound = pt_bound_table_find_fewest_possible (self, self->limit);
}

void
pt_bound_table_raise_bound (PtBoundTable *self, guint n_groups, PtBound bound)
{
  raise_bound (self, n_groups, bound, NULL);
}

void
pt_bound_table_add_certificate (PtBoundTable *self,
                                const PtCertificate *certificate,
                                PtArgument argument)
{
  g_assert (certificate->is_checked && certificate->most_groups <= self->problem->n_vertices);
  for (guint k = certificate->fewest_groups; k <= certificate->most_groups; k++)
    raise_bound (self, k, (PtBound){ certificate->limit + 1, argument }, certificate);
}

PtCertificate *
pt_bound_table_dup_certificate (PtBoundTable *self, guint n_groups, gint64 *bound)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);
  const PtBoundTableEntry *entry = &self->entry[n_groups];

  *bound = entry->bound;
  return entry->certificate != NULL ? pt_certificate_ref (entry->certificate) : NULL;
}

void
pt_bound_table_refute (PtBoundTable *self, const PtQuestion *question, PtArgument argument)
{
  for (guint k = question->exactly ? question->n_groups : 1; k <= question->n_groups; k++)
    pt_bound_table_raise_bound (self, k, (PtBound){ question->limit + 1, argument });
}

void
pt_bound_table_add_prices (PtBoundTable *self, const PtPrices *prices, gint64 limit)
{
  gint64 too_few = MIN ((prices->sum - 1) / prices->cap, self->problem->n_vertices);
  PtQuestion question = { (guint) too_few, limit, FALSE };

  g_assert (prices->sum == pt_set_sum (pt_set_below (self->problem->n_vertices), prices->price));
  g_mutex_lock (&self->mutex);
  if (limit == self->limit &&
      (self->prices.cap == 0 || too_few > (self->prices.sum - 1) / self->prices.cap))
    self->prices = *prices;
  g_mutex_unlock (&self->mutex);
  pt_bound_table_refute (self, &question, PT_ARGUMENT_PRICES);
}

void
pt_bound_table_set_estimate (PtBoundTable *self, guint n_groups, const PtPrices *prices)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  g_free (self->entry[n_groups].estimate);
  self->entry[n_groups].estimate = g_memdup2 (prices, sizeof *prices);
}

gboolean
pt_bound_table_find_estimate (PtBoundTable *self, guint n_groups, PtPrices *prices)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  for (guint distance = 0; 2 * distance < n_groups; distance++)
    {
      const PtPrices *above =
          self->entry[MIN (n_groups + distance, PT_MAX_EXACT_VERTICES)].estimate;
      const PtPrices *found = above != NULL ? above : self->entry[n_groups - distance].estimate;

      if (found != NULL)
        {
          *prices = *found;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
pt_bound_table_is_open (const PtBoundTable *self, const PtQuestion *question)
{
  gboolean possible = FALSE;

  for (guint k = question->exactly ? question->n_groups : 1; k <= question->n_groups; k++)
    {
      if (self->entry[k].tk <= question->limit)
        return FALSE;
      possible |= self->entry[k].bound <= question->limit;
    }
  return possible && !pt_stop_is_due (self->stop);
}

guint
pt_bound_table_find_fewest (const PtBoundTable *self, gint64 limit)
{
  for (guint k = 1; k <= self->problem->n_vertices; k++)
    if (self->entry[k].tk <= limit)
      return k;
  return 0;
}

guint
pt_bound_table_find_fewest_possible (const PtBoundTable *self, gint64 limit)
{
  guint k = 1;

  while (k < self->problem->n_vertices && self->entry[k].bound > limit)
    k++;
  return k;
}

PtQuestion
pt_bound_table_get_question (const PtBoundTable *self, guint n_groups)
{
  if (n_groups > 0)
    return (PtQuestion){ n_groups, self->entry[n_groups].tk - 1, TRUE };
  n_groups = MAX (pt_bound_table_find_fewest (self, self->limit), 1) - 1;
  return (PtQuestion){ MIN (n_groups, self->max_groups), self->limit, FALSE };
}

const PtOrbits *
pt_bound_table_get_orbits (PtBoundTable *self)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  if (!self->has_orbits)
    pt_orbits_find (&self->orbits, self->problem, NULL, ORBITS_WORK);
  self->has_orbits = TRUE;
  return &self->orbits;
}

gboolean
pt_bound_table_reserve (PtBoundTable *self, gsize n_bytes)
{
  if (atomic_fetch_add (&self->n_bytes, n_bytes) + n_bytes <= PT_MEMORY_BUDGET)
    return TRUE;
  pt_bound_table_release (self, n_bytes);
  return FALSE;
}

void
pt_bound_table_release (PtBoundTable *self, gsize n_bytes)
{
  g_assert (self->n_bytes >= n_bytes);
  self->n_bytes -= n_bytes;
}
