/* The JSON that a page's script reads. resources/web/exercise.js gives its types. */

#pragma once

#include "document/pt-contents.h"
#include "text/pt-json-writer.h"

G_BEGIN_DECLS

/* Returns: (transfer full): the exercise of @contents, which have a challenge and positions. */
GBytes *pt_web_data_write (const PtContents *contents);

/* Adds the page's translated words. @machine may be NULL. */
void pt_web_words_write (PtJsonWriter *out, const PtTopology *machine);

G_END_DECLS
