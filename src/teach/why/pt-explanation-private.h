/* What the parts of the wording share. Private to this folder. */

#pragma once

#include "teach/why/pt-explanation.h"

G_BEGIN_DECLS

/* Appends a sentence to @text, after a space if there is one before it. */
void pt_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns: (transfer full): "5 × 12 = 60 < 64". The last three are prices, or else times. */
char *pt_multiplication_new (const PtProof *proof, const PtGraph *graph, gint64 each, gint64 total);

/* Returns: the charges of a proof by flows together, rounded up, as loads are whole ticks. */
gint64 pt_sum_all_charges (const PtProof *proof);

/* The three parts of an argument by count, compute or prices. */
void pt_say_prices (GString *text, const PtGraph *graph, const PtProof *proof);
void pt_say_cap (GString *text, const PtGraph *graph, const PtProof *proof);
void pt_say_total (GString *text, const PtGraph *graph, const PtProof *proof);

/* Says the argument of a proof by speeds, by neighbours or on the relaxed machine, or by a search
 * whose cases were counted.
 *
 * Returns: (transfer full) (nullable): its formula. */
char *pt_say_machine_argument (GString *text, const PtGraph *graph, const PtProof *proof);

/* Returns: the work that the ranks of a proof by speeds can do within the limit, as a time. */
double pt_find_capacity (const PtGraph *graph, const PtProof *proof);

G_END_DECLS
