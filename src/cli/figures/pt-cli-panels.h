/* The figures of `render` that show several partitions. */

#pragma once

#include "cli/pt-cli-goal.h"
#include "render/pt-figure.h"

G_BEGIN_DECLS

/* What the flags ask for. Each list may be NULL. */
typedef struct
{
  GStrv partitions;    /* Paths. */
  GStrv distributions; /* Words that pt_cli_parse_distribution() accepts. */
  gboolean has_parts;  /* The goal's np is the user's, and no default. */
} PtCliSplits;

/* Says on standard error how the distribution @word was made. @title receives its name.
 *
 * Returns: (transfer full): the partition. */
PtPartition *pt_cli_distribute (const char *word,
                                const PtDiagramData *diagram,
                                guint n_groups,
                                const char **title);

/* Files come first, then distributions, and the solver's best stands beside a lone one. These last
 * two take their np from the files, unless the user has given it.
 *
 * Returns: (transfer full): the picture, or NULL with @error set. */
PtPicture *pt_cli_draw_pair (PtCli *cli,
                             const PtCliSplits *splits,
                             PtCliInput *input,
                             PtCliGoal *options,
                             const PtFigureData *data,
                             GError **error);

/* The same for the rows of `compare`, followed by the distributions. */
PtPicture *pt_cli_draw_methods (PtCli *cli,
                                const PtCliSplits *splits,
                                PtCliInput *input,
                                PtCliGoal *options,
                                const PtFigureData *data,
                                GError **error);

G_END_DECLS
