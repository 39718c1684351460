/* What the window asks of each of its pages. Every method is optional. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

#define PT_TYPE_PAGE (pt_page_get_type ())
G_DECLARE_INTERFACE (PtPage, pt_page, PT, PAGE, GtkWidget)

struct _PtPageInterface
{
  GTypeInterface parent_iface;

  /* Called once, before the page is shown. The workspace outlives the page. */
  void (*set_workspace) (PtPage *self, PtWorkspace *workspace);

  /* Esc. Returns: whether the page had something to cancel or stop. */
  gboolean (*escape) (PtPage *self);

  /* What Export Picture offers. @stem begins the names of their files: it is the document's name,
   * unless the page sets a static one.
   *
   * Returns: (transfer full) (nullable): at least one PtPicture, or NULL if there is none. */
  GPtrArray *(*list_pictures) (PtPage *self, const char **stem);

  /* Required, and called only on the page on show. The first fills in its part of a new scene. The
   * second follows a scene that the workspace has just taken; see "shown" in pt-lecture.h. */
  void (*capture_scene) (PtPage *self, PtScene *scene);
  void (*show_scene) (PtPage *self, const PtScene *scene, const PtWalkthrough *walkthrough);
};

G_END_DECLS
