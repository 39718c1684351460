/* The figure that `render` is asked for, with the searches that it needs. */

#pragma once

#include "cli/pt-cli-goal.h"
#include "render/pt-figure.h"

G_BEGIN_DECLS

/* The figures of several partitions, and of a proof, follow those of one. */
#define PT_CLI_FIGURE_PAIR PT_N_FIGURES
#define PT_CLI_FIGURE_METHODS (PT_N_FIGURES + 1)
#define PT_CLI_FIGURE_WHY (PT_N_FIGURES + 2)
#define PT_N_CLI_FIGURES (PT_N_FIGURES + 3)
/* As they were typed. */
typedef struct
{
  char *figure, *to, *style, *title, *speedup, *parts, *max_parts, *measure, *scene;
  GStrv partitions, distributions;
  gboolean no_labels, whole, scenes;
} PtCliFigureFlags;

/* What they come to. */
typedef struct
{
  guint figure;
  PtPictureFormat format;
  PtStyle style;
  PtMeasure measure;
  double speedup;             /* Or 0. */
  guint64 parts, most_groups; /* Or 0. */
} PtCliFigureRequest;

/* Returns: (transfer full): the picture, or NULL with @error set. */
PtPicture *pt_cli_render_figure (PtCli *cli,
                                 const PtCliFigureFlags *flags,
                                 const PtCliFigureRequest *request,
                                 PtCliInput *input,
                                 PtCliGoal *options,
                                 GError **error);

G_END_DECLS
