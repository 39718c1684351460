#include "solve/pt-overlap.h"

#include <stdlib.h>

/* Marks the overlap being weighed. */
#define DISPUTED (PT_NONE - 1)

typedef struct
{
  guint32 group, vertex;
} Claim;

static int
compare_claims (const void *first, const void *second)
{
  const Claim *a = first, *b = second;

  return (a->group > b->group) - (a->group < b->group);
}

/* Gives the vertices of @claims, all from one older group, to that group or to @label. */
static void
settle (const PtProblem *problem, guint32 *groups, const Claim *claims, guint count, guint32 label)
{
  gint64 saving = 0; /* For the new group, if it gives them up. */

  for (guint i = 0; i < count; i++)
    groups[claims[i].vertex] = DISPUTED;
  for (guint i = 0; i < count; i++)
    {
      guint32 v = claims[i].vertex;

      saving += problem->vertex_ticks[v];
      for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
        {
          guint32 group = groups[problem->neighbour[arc]];

          if (group != DISPUTED)
            saving += group == label ? -problem->arc_ticks[arc] : problem->arc_ticks[arc];
        }
    }
  for (guint i = 0; i < count; i++)
    groups[claims[i].vertex] = saving >= 0 ? claims[i].group : label;
}

void
pt_overlap_add_group (const PtProblem *problem,
                      guint32 *groups,
                      const guint32 *members,
                      guint n_members,
                      guint32 label)
{
  g_autofree Claim *claims = g_new (Claim, n_members + 1);
  guint n_claims = 0;

  for (guint i = 0; i < n_members; i++)
    {
      if (groups[members[i]] != PT_NONE)
        claims[n_claims++] = (Claim){ groups[members[i]], members[i] };
      groups[members[i]] = label;
    }
  qsort (claims, n_claims, sizeof (Claim), compare_claims);

  for (guint start = 0, end = 0; start < n_claims; start = end)
    {
      while (end < n_claims && claims[end].group == claims[start].group)
        end++;
      settle (problem, groups, claims + start, end - start, label);
    }
}
