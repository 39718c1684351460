/* A graph as TikZ, to be edited by hand and set in the fonts of a paper. */

#pragma once

#include "render/graph/pt-diagram.h"

G_BEGIN_DECLS

#define PT_TIKZ_END "\\end{tikzpicture}\n"

/* Returns: (transfer full): one tikzpicture, no wider than a page, that needs no library. */
char *pt_tikz_write (const PtDiagram *diagram, const PtStyle *style);

/* Defines the colour "group" followed by @number. */
void pt_tikz_append_color (GString *out, guint number, PtColor color);

/* Returns: (transfer full): the tikzpicture @tikz with @heading above it. */
char *pt_tikz_add_heading (const char *tikz, const char *heading);

/* Returns: (transfer full): a translated sentence for each reason why pdfLaTeX may fail on @tikz,
 * which pt_tikz_write() made. */
GStrv pt_tikz_list_warnings (GBytes *tikz);

G_END_DECLS
