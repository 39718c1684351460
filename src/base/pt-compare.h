/* Ascending orders, for sorting and searching arrays. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

static inline int
pt_compare_doubles (const void *first, const void *second)
{
  const double *a = first, *b = second;

  return (*a > *b) - (*a < *b);
}

static inline int
pt_compare_vertices (const void *first, const void *second)
{
  const guint32 *a = first, *b = second;

  return (*a > *b) - (*a < *b);
}

static inline int
pt_compare_ticks (const void *first, const void *second)
{
  const gint64 *a = first, *b = second;

  return (*a > *b) - (*a < *b);
}

/* Of indices into @ticks. */
static inline int
pt_compare_by_ticks (const void *first, const void *second, void *ticks)
{
  const gint64 *of = ticks;

  return pt_compare_ticks (&of[*(const guint32 *) first], &of[*(const guint32 *) second]);
}

G_END_DECLS
