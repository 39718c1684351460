/* The verdict in words, for a student to read under a headline that gives the answer itself. */

#pragma once

#include "model/pt-answer.h"
#include "solve/pt-argument.h"

G_BEGIN_DECLS

/* What the automatic method knows beyond its answer. */
typedef struct
{
  PtArgument argument; /* Behind the answer's lower bound. */
  gint64 tk_of_fewer;  /* The proven least Tk on one group fewer, or 0. */
  gint64 least_tk_bound;
} PtReasonFacts;

/* Returns: (transfer full): a translated sentence or two on why @answer has its status. @facts
 *   is NULL for a published search. */
char *pt_reason_new (const PtGraph *graph,
                     const PtGoal *goal,
                     const PtAnswer *answer,
                     const PtReasonFacts *facts,
                     gboolean stopped);

/* The same for a published search on @graph's machine. @plain is its answer without the machine,
 * and @placed_tk what its groups take once placed, or -1 if there are none or too many. */
char *pt_reason_new_placed (const PtGraph *graph,
                            const PtGoal *goal,
                            const PtAnswer *plain,
                            gint64 placed_tk);

G_END_DECLS
