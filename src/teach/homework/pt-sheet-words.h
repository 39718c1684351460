/* The sentences of a printed exercise, translated. @graph is the exercise's, with its tasks called
 * as on the sheet. Each result is (transfer full). */

#pragma once

#include "document/pt-contents.h"

G_BEGIN_DECLS

/* @graph with its tasks called as on the sheet: by number, unless all names are short and differ,
 * or are numbers.
 */
PtGraph *pt_sheet_dup_graph (const PtGraph *graph);

/* How to read the picture, and what a load or a cut is. */
char *pt_sheet_dup_rules (const PtContents *handout);

/* The processors with their hosts and speeds, and on a second line the links. */
char *pt_sheet_dup_machine (const PtTopology *machine);

/* How to write an answer, with an example that is none. */
char *pt_sheet_dup_notation (const PtContents *handout, const PtGraph *graph);

/* Returns: (transfer full): the example in that, such as “A B C | D E F”. */
char *pt_sheet_dup_example (const PtContents *handout, const PtGraph *graph);

/* The time and the messages of @vertex, with its name if @graph calls it otherwise. */
char *pt_sheet_dup_task (const PtContents *handout, const PtGraph *graph, guint vertex);

G_END_DECLS
