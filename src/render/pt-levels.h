/* How the levels of a machine's links look and read, in a broadcast and in a partition alike. */

#pragma once

#include "render/pt-draw.h"

G_BEGIN_DECLS

/* Levels differ in colour, and also in the width and dashes of their lines. The slowest is the
 * strongest, and none has the colour of one of the first processors. */
PtColor pt_level_get_color (const PtStyle *style, guint level);
void pt_level_set_stroke (cairo_t *cr, const PtStyle *style, guint level, double weight);

/* Returns: whether @machine, which may be NULL, has links of more than one level. Only then do a
 * partition's messages take the colours of their levels. */
gboolean pt_levels_differ (const PtTopology *machine);

/* Returns: (transfer full): the name of @level with its costs, as in "Inside a site ×5". */
char *pt_level_dup_costs (const PtTopology *machine, guint level);

/* Returns: (transfer full): what the time of a message of @weight becomes between two ranks, as a
 * sentence. */
char *pt_link_dup_sentence (const PtTopology *machine, guint a, guint b, double weight);

/* Returns: (transfer full): the host of @rank and, unless it is 1, its speed. */
char *pt_rank_dup_heading (const PtTopology *machine, guint rank);

/* Returns: (transfer full): one line that states @machine, for the foot of a picture. */
char *pt_machine_dup_note (const PtTopology *machine);

G_END_DECLS
