/* The whole graph in small, beside a part of it that is magnified. */

#pragma once

#include "render/graph/pt-diagram.h"

G_BEGIN_DECLS

/* Draws in @box what @viewport shows, and in a corner the whole graph with a frame round that. */
void pt_inset_draw (const PtDiagram *diagram,
                    cairo_t *cr,
                    const PtStyle *style,
                    PtRect box,
                    const PtViewport *viewport);

G_END_DECLS
