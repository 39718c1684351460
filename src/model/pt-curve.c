#include "model/pt-curve.h"

static void
clear_point (gpointer data)
{
  PtCurvePoint *point = data;

  pt_partition_unref (point->partition);
  g_clear_pointer (&point->certificate, pt_certificate_unref);
}

static PtCertificate *
dup_certificate (const PtCurvePoint *point)
{
  return point->certificate != NULL ? pt_certificate_ref (point->certificate) : NULL;
}

PtCurve *
pt_curve_new (void)
{
  PtCurve *self = g_new0 (PtCurve, 1);

  self->points = g_array_new (FALSE, FALSE, sizeof (PtCurvePoint));
  g_array_set_clear_func (self->points, clear_point);
  self->least_tk = -1;
  return self;
}

PtCurve *
pt_curve_copy (const PtCurve *self)
{
  PtCurve *copy = pt_curve_new ();

  for (guint i = 0; i < self->points->len; i++)
    pt_curve_merge (copy, pt_curve_get_point (self, i));
  copy->least_tk = self->least_tk;
  copy->least_tk_bound = self->least_tk_bound;
  copy->seconds = self->seconds;
  return copy;
}

void
pt_curve_free (PtCurve *self)
{
  g_array_unref (self->points);
  g_free (self);
}

/* Returns: the index of the first point with at least @n_groups groups. */
static guint
find_place (const PtCurve *self, guint n_groups)
{
  guint low = 0, high = self->points->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (pt_curve_get_point (self, middle)->n_groups < n_groups)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

void
pt_curve_merge (PtCurve *self, const PtCurvePoint *point)
{
  PtCurvePoint *known = (PtCurvePoint *) pt_curve_find (self, point->n_groups);

  g_return_if_fail (point->n_groups > 0 && point->partition != NULL);
  g_return_if_fail (point->tk_bound <= point->tk);

  if (self->least_tk < 0 || point->tk < self->least_tk)
    self->least_tk = point->tk;

  if (known == NULL)
    {
      PtCurvePoint fresh = *point;

      fresh.partition = pt_partition_ref (point->partition);
      fresh.certificate = dup_certificate (point);
      g_array_insert_val (self->points, find_place (self, point->n_groups), fresh);
      return;
    }

  if (point->tk_bound > known->tk_bound)
    {
      PtCertificate *certificate = dup_certificate (point);

      g_clear_pointer (&known->certificate, pt_certificate_unref);
      known->certificate = certificate;
      known->tk_bound = point->tk_bound;
    }
  if (point->tk < known->tk)
    {
      pt_partition_unref (known->partition);
      known->partition = pt_partition_ref (point->partition);
      known->tk = point->tk;
    }
}

void
pt_curve_merge_all (PtCurve *self, const PtCurve *other)
{
  for (guint i = 0; i < other->points->len; i++)
    pt_curve_merge (self, pt_curve_get_point (other, i));
  if (other->least_tk >= 0)
    self->least_tk = self->least_tk < 0 ? other->least_tk : MIN (self->least_tk, other->least_tk);
  self->least_tk_bound = MAX (self->least_tk_bound, other->least_tk_bound);
}

const PtCurvePoint *
pt_curve_find (const PtCurve *self, guint n_groups)
{
  guint place = find_place (self, n_groups);

  if (place == self->points->len || pt_curve_get_point (self, place)->n_groups != n_groups)
    return NULL;
  return pt_curve_get_point (self, place);
}

const PtCurvePoint *
pt_curve_find_within (const PtCurve *self, gint64 limit)
{
  for (guint i = 0; i < self->points->len; i++)
    if (pt_curve_get_point (self, i)->tk <= limit)
      return pt_curve_get_point (self, i);
  return NULL;
}
