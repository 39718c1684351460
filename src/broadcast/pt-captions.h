/* A broadcast in words. A send is one of a replay's flights, counted from 0 in order of arrival.
 * All text is translated, and new unless it is const. */

#pragma once

#include "broadcast/pt-replay.h"

G_BEGIN_DECLS

/* The number of @send, its two ends and its link. */
char *pt_replay_dup_send (const PtReplay *self, guint send);

/* The sum that gives its time of arrival. @with_share adds how much of the whole broadcast it
 * takes, if that is a large part. */
char *pt_replay_dup_send_working (const PtReplay *self, guint send, gboolean with_share);

/* The same two for @step, which has several sends if they arrive together. Step 0 has none: it gets
 * the question and the idea. */
char *pt_replay_dup_caption (const PtReplay *self, guint step);
char *pt_replay_dup_working (const PtReplay *self, guint step, gboolean with_share);

/* What the links of @level are, in a sentence. */
const char *pt_level_get_meaning (guint level);

/* Two lines for each level: that, and what a send on it costs. */
char *pt_replay_dup_levels (const PtReplay *self);

G_END_DECLS
