#include "solve/multilevel/pt-tolls.h"

#define MOST_STEPS 30

PtTolls *
pt_tolls_new (guint n_groups)
{
  PtTolls *self = g_new0 (PtTolls, 1);

  self->n_groups = n_groups;
  self->multiplier = g_new (double, n_groups);
  self->toll = g_new (double, n_groups);
  self->free_load = g_new (double, n_groups);
  for (guint g = 0; g < n_groups; g++)
    self->multiplier[g] = 1;
  return self;
}

void
pt_tolls_free (PtTolls *self)
{
  g_free (self->multiplier);
  g_free (self->toll);
  g_free (self->free_load);
  g_free (self);
}

/* Finds the waterline at which the tolls average 1 by Michelot's method: solve as if every group
 * paid, drop those that would pay less than nothing, and repeat. */
static double
find_waterline (const PtTolls *self, const gint64 *load)
{
  double softness = 1 / self->stiffness, waterline = -G_MAXDOUBLE;
  guint n_paying = 0;

  for (guint step = 0; step < MOST_STEPS; step++)
    {
      double sum = 0;
      guint n = 0;

      for (guint g = 0; g < self->n_groups; g++)
        {
          double height = (double) load[g] + self->multiplier[g] * softness;

          sum += height > waterline ? height : 0;
          n += height > waterline;
        }
      if (n == n_paying || n == 0)
        break;
      n_paying = n;
      waterline = (sum - self->n_groups * softness) / n;
    }
  return waterline;
}

void
pt_tolls_update (PtTolls *self, const gint64 *load, double stiffness, double rate)
{
  double waterline, most_room = -G_MAXDOUBLE;

  self->stiffness = stiffness;
  waterline = find_waterline (self, load);
  for (guint g = 0; g < self->n_groups; g++)
    {
      double room;

      self->free_load[g] = waterline - self->multiplier[g] / stiffness;
      room = self->free_load[g] - (double) load[g];
      self->multiplier[g] += rate * (MAX (-room * stiffness, 0) - self->multiplier[g]);
      self->toll[g] = PT_BASE_TOLL + MAX (-room * stiffness, 0);
      if (room > most_room)
        {
          most_room = room;
          self->cheapest = g;
        }
    }
}
