/* A small graph as one HTML file, in which its tasks can be assigned on any device. It needs no
 * network, and holds no split but the one to start from. Its sources are in resources/web. Callable
 * on any thread. */

#pragma once

#include "document/pt-contents.h"

G_BEGIN_DECLS

#define PT_WEB_MAX_VERTICES 200U
#define PT_WEB_MAX_EDGES 1000U
#define PT_WEB_MAX_RANKS 128U

/* Returns: whether @graph, with its machine, fits on a page. If not, @error says why. */
gboolean pt_web_page_check (const PtGraph *graph, GError **error);

/* The page poses the challenge of @contents or, if they have none, their question. That of a
 * homework exercise also gives the answer to hand in. @title serves if they have no title.
 *
 * Returns: (transfer full): the file, or NULL if pt_web_page_check() fails. */
GBytes *pt_web_page_write (const PtContents *contents, const char *title, GError **error);

G_END_DECLS
