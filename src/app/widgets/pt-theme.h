/* The look of drawn widgets, which follows the system's and the window's.
 *
 * "changed" () is emitted when any style may differ, or a window has become compact or roomy. */

#pragma once

#include <gtk/gtk.h>

#include "render/pt-style.h"

G_BEGIN_DECLS

#define PT_TYPE_THEME (pt_theme_get_type ())
G_DECLARE_FINAL_TYPE (PtTheme, pt_theme, PT, THEME, GObject)

PtTheme *pt_theme_get_default (void);

/* Returns: the style to draw @widget in. It is borrowed until "changed". */
const PtStyle *pt_theme_get_style (GtkWidget *widget);

/* A presenting window has the CSS class "presentation", which enlarges labels of class "readable".
 */
void pt_theme_set_presenting (GtkWindow *window, gboolean presenting);
gboolean pt_theme_is_presenting (GtkWidget *widget);

/* A window that is too small for all that a page has, such as one of 640 × 480, has the CSS class
 * "compact". A page then folds its details away. */
void pt_theme_set_compact (GtkWindow *window, gboolean compact);
gboolean pt_theme_is_compact (GtkWidget *widget);

/* Returns: whether either leaves little room for words. */
gboolean pt_theme_is_tight (GtkWidget *widget);

G_END_DECLS
