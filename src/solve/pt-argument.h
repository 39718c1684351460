/* What a lower bound rests on. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  PT_ARGUMENT_NONE,
  PT_ARGUMENT_PINS,    /* Each pin needs a group. */
  PT_ARGUMENT_WORK,    /* T1 / np */
  PT_ARGUMENT_CUTS,    /* Sharing the work cuts some edges. */
  PT_ARGUMENT_SIZE,    /* Groups of the sizes needed cut too many edges. */
  PT_ARGUMENT_MIN_CUT, /* Some vertex has no lighter group. */
  PT_ARGUMENT_SEARCH,  /* Branch and bound ran to its end. */
  PT_ARGUMENT_PRICES,  /* The prices add up to more than the groups can hold. */
  PT_ARGUMENT_COVER,   /* No exact cover exists among the groups within the gap. */

  /* Those of the PtCertificate of the same name. */
  PT_ARGUMENT_LARGEST_GROUP,
  PT_ARGUMENT_FLOWS,
  PT_ARGUMENT_PIECES,

  /* On a machine. */
  PT_ARGUMENT_RELAXED,  /* Not even with the top speed and the cheapest links. */
  PT_ARGUMENT_CLUSTERS, /* Not even if each host or site were one processor. */
  PT_ARGUMENT_RANKS,    /* It would take more ranks than there are. */
} PtArgument;

/* Returns: on a machine, what rules out some np by @so_far and the next by @next. */
static inline PtArgument
pt_argument_join (PtArgument so_far, PtArgument next)
{
  return so_far == PT_ARGUMENT_SEARCH || (so_far == PT_ARGUMENT_RELAXED && next == PT_ARGUMENT_WORK)
             ? so_far
             : next;
}

/* No partition into some given number of groups has a Tk below @tk. */
typedef struct
{
  gint64 tk;
  PtArgument argument;
} PtBound;

/* Returns: the higher of the two, and on a tie @plainer. */
static inline PtBound
pt_bound_max (PtBound plainer, PtBound other)
{
  return other.tk > plainer.tk ? other : plainer;
}

static inline gint64
pt_divide_up (gint64 total, gint64 n_parts)
{
  return (total + n_parts - 1) / n_parts;
}

static inline gint64
pt_gcd (gint64 a, gint64 b)
{
  return b == 0 ? a : pt_gcd (b, a % b);
}

G_END_DECLS
