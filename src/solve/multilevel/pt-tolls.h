/* A smooth stand-in for the largest load: the augmented Lagrangian of "every load is at most Tk".
 *
 * Each group pays a toll on its load, and the tolls average 1. A group's toll is its multiplier
 * plus the stiffness times its load's distance from a common waterline, and never below 0.
 * Multipliers drift towards the tolls, which brings the loads level while the stiffness is still
 * low enough for vertices to move freely. */

#pragma once

#include <math.h>

#include <glib.h>

G_BEGIN_DECLS

/* Even a group with room to spare pays this, so that it does not cut edges for nothing. */
#define PT_BASE_TOLL 0.1

typedef struct
{
  guint n_groups;
  double stiffness;
  double *multiplier;
  double *toll;      /* At the last update, with the base toll. */
  double *free_load; /* The load at which each group's toll starts. */
  guint cheapest;    /* The group with the most room below that. */
} PtTolls;

PtTolls *pt_tolls_new (guint n_groups);
void pt_tolls_free (PtTolls *self);

/* Moves the multipliers a fraction @rate of the way to the tolls at @load, and takes a new
 * @stiffness. O(np). */
void pt_tolls_update (PtTolls *self, const gint64 *load, double stiffness, double rate);

/* Returns: what @group pays more when its @load changes by @change. */
static inline double
pt_tolls_get_charge (const PtTolls *self, guint group, gint64 load, gint64 change)
{
  double before = (double) load - self->free_load[group], after = before + (double) change;

  /* x + |x| is twice the positive part, without a branch. */
  before += fabs (before);
  after += fabs (after);
  return self->stiffness / 8 * (after - before) * (after + before) + PT_BASE_TOLL * (double) change;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtTolls, pt_tolls_free)

G_END_DECLS
