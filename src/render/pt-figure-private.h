/* What the two files of the figures share. */

#pragma once

#include "render/charts/pt-bars.h"
#include "render/pt-figure.h"

G_BEGIN_DECLS

/* What the figures of one list share. Reference counted. */
typedef struct
{
  char *title;
  double cost;
  PtDiagram *diagram;
  PtBars *bars; /* Or NULL. */
  PtPlot *plot; /* Or NULL. */
  PtRect view, spy_view, processors_view;
  gboolean is_spy_unordered, withholds_entries, omits_note;
} PtFigureParts;

/* The functions take a PtFigureParts. */
typedef struct
{
  const char *word;
  const char *title; /* Untranslated. */
  PtDrawFunc draw;
  PtPoint size;
  PtWriteFunc write_tikz, write_csv;               /* Or NULL. */
  PtPoint (*measure) (const PtFigureParts *parts); /* If the size depends on what is shown. */
} PtFigureKind;

extern const PtFigureKind pt_figure_kinds[PT_N_FIGURES];

G_END_DECLS
