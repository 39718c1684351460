/* An answer as people write it: "A B C | D E F".
 *
 * A bar, a semicolon, a slash or a new line begins the next processor, and so does a label such as
 * "P4:". On a machine the first is rank 0, and an empty place skips a rank. Spaces, commas and
 * brackets separate names, which may hold any of these themselves: the longest name that fits is
 * taken. Case is ignored unless it tells two tasks apart, and one-letter names may run together. */

#pragma once

#include "model/pt-partition.h"

G_BEGIN_DECLS

/* Errors name the task that is missing, repeated or unknown.
 *
 * Returns: (transfer full): the partition that @text spells, or NULL. */
PtPartition *pt_paper_answer_read (const PtGraph *graph, const char *text, GError **error);

/* For an answer that only picks some tasks.
 *
 * Returns: (transfer full): group 1 for those that @text names and 0 for the rest, or NULL. */
PtPartition *pt_paper_answer_read_picks (const PtGraph *graph, const char *text, GError **error);

/* Returns: (transfer full): text that reads back as the same groups of tasks, on the same ranks. */
char *pt_paper_answer_write (const PtGraph *graph, const PtPartition *partition);

/* Returns: (transfer full): the names of the tasks in @group. */
char *pt_paper_answer_write_group (const PtGraph *graph, const PtPartition *partition, guint group);

G_END_DECLS
