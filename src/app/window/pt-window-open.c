/* How a window comes by its document. A file is read first, so a bad one disturbs nothing. */

#include "app/broadcast/pt-broadcast-page.h"
#include "app/pt-compat.h"
#include "app/pt-settings.h"
#include "app/window/pt-example-gallery.h"
#include "app/window/pt-examples.h"
#include "app/window/pt-window-private.h"
#include "base/pt-i18n.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/scenes/pt-workspace-scene.h"

/* An example or an imported file is never saved over. */
static void
adopt_origin (PtWindow *self, PtOpening *opening)
{
  GFile *origin = opening->lost != NULL ? opening->lost->origin : opening->file;
  const char *title = opening->opened->contents->title;

  if (opening->example != NULL)
    origin = NULL;

  if (origin != NULL)
    pt_window_name_after (self, origin);
  else
    pt_window_set_name (self, title != NULL ? title : _ ("Untitled"));

  if (opening->lost != NULL)
    pt_saver_recover (self->saver, g_steal_pointer (&opening->lost));
  else
    pt_saver_reset (self->saver, opening->opened->import == NULL ? origin : NULL, opening->etag);
}

/* Returns: whether the document is only a machine, which waits for a graph like that of @opening.
 */
static gboolean
inherits_machine (PtWindow *self, const PtOpening *opening)
{
  PtDocument *document = pt_workspace_get_own_document (self->workspace);
  const PtContents *contents = opening->opened->contents;

  if (pt_document_get_machine (document) == NULL ||
      pt_document_get_graph (document)->n_vertices > 0 || pt_document_get_n_scenes (document) > 0 ||
      pt_document_get_notes (document) != NULL)
    return FALSE;
  return (opening->file == NULL || opening->is_import) && contents->graph->n_vertices > 0 &&
         contents->machine == NULL && contents->variant == NULL && contents->challenge == NULL &&
         contents->scenes == NULL;
}

static void
install_pending (gpointer data)
{
  PtWindow *self = data;
  g_autoptr (PtOpening) opening = g_steal_pointer (&self->pending);
  g_autoptr (PtDocument) document = NULL;
  gboolean is_recovered = opening != NULL && opening->lost != NULL;
  PtContents *contents;

  if (opening == NULL)
    return;

  contents = opening->opened->contents;
  if (opening->example != NULL)
    {
      const PtExample *example = pt_example_find (opening->example);

      g_free (contents->title);
      g_free (contents->notes);
      contents->title = g_strdup (_ (example->title));
      contents->notes = g_strdup (_ (example->notes));
    }
  if (opening->speedup >= 1 && contents->variant == NULL && contents->challenge == NULL)
    {
      contents->target = opening->speedup;
      contents->target_groups = 0;
    }

  if (inherits_machine (self, opening))
    pt_contents_set_machine (contents, pt_workspace_get_machine (self->workspace), NULL);

  document = pt_document_new (contents);
  pt_workspace_set_document (self->workspace, document);
  adopt_origin (self, opening);
  pt_window_note_import (self, opening);
  pt_window_report_opened (self, opening);

  if (opening->example == NULL ||
      g_str_equal (adw_view_stack_get_visible_child_name (self->stack), "broadcast"))
    adw_view_stack_set_visible_child_name (self->stack, "partition");
  if (!is_recovered && opening->speedup < 1 && pt_window_start_lecture (self))
    return;
  if (opening->speedup >= 1 && contents->partition->n_groups > 1)
    pt_workspace_solve (self->workspace, PT_METHOD_AUTOMATIC);
  else if (!is_recovered)
    pt_workspace_solve_opened (self->workspace);
}

static void
open_others (PtWindow *self, const PtOpening *opening)
{
  for (guint i = 0; i < opening->others->len; i++)
    {
      PtWindow *window = pt_window_new (gtk_window_get_application (GTK_WINDOW (self)));

      pt_window_load (window, opening->others->pdata[i]);
      gtk_window_present (GTK_WINDOW (window));
    }
}

/* The Broadcast page can show a grid that is not the document's. One that is recovered is unsaved
 * work, so it goes into the document. */
static void
take_machine (PtWindow *self, const PtOpening *opening)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->stack);

  if (PT_IS_BROADCAST_PAGE (page) && opening->lost == NULL)
    pt_broadcast_page_choose_grid (PT_BROADCAST_PAGE (page), opening->machine,
                                   opening->machine_name);
  else if (pt_workspace_allows (self->workspace, PT_ALLOW_EDIT))
    {
      pt_workspace_set_machine (self->workspace, opening->machine, NULL);
      pt_toast (GTK_WIDGET (self), _ ("The machine is now that of “%s”"), opening->machine_name);
    }
  else
    pt_toast (GTK_WIDGET (self), "%s", _ ("An exercise keeps its machine"));

  if (opening->lost != NULL)
    {
      pt_saver_flush_all ();
      pt_lost_work_discard (opening->lost);
      adw_view_stack_set_visible_child_name (self->stack, "broadcast");
    }
}

static void
on_loaded (PtWindow *self, PtOpening *opening)
{
  open_others (self, opening);
  if (opening->machine_error != NULL)
    pt_alert (GTK_WIDGET (self), _ ("Could Not Open the Grid"), opening->machine_error->message);
  if (opening->opened == NULL && opening->file == NULL)
    {
      if (opening->machine != NULL)
        take_machine (self, opening);
      if (opening->join != NULL || opening->error != NULL)
        pt_window_join (self, opening);
      return;
    }
  if (opening->has_choices)
    {
      pt_window_offer_choices (self, opening);
      return;
    }
  if (opening->opened == NULL)
    {
      pt_window_refuse (self, opening);
      return;
    }

  g_clear_pointer (&self->pending, pt_opening_unref);
  self->pending = pt_opening_ref (opening);
  if (inherits_machine (self, opening))
    install_pending (self);
  else
    pt_saver_confirm_unsaved (self->saver, install_pending, self);
}

void
pt_window_load (PtWindow *self, PtOpening *opening)
{
  pt_loader_start (self->loader, opening);
}

void
pt_window_open_files (PtWindow *self, PtOpening *opening)
{
  const PtOpening *loading = pt_loader_get_opening (self->loader);

  if (loading != NULL && loading->options == NULL && loading->example == NULL &&
      loading->lost == NULL && !loading->only_joins)
    pt_files_append (opening->interrupted, loading->files);
  pt_window_prepare_join (self, opening);
  pt_window_load (self, opening);
}

void
pt_window_open (PtWindow *self, GFile *file)
{
  g_autoptr (PtOpening) opening = pt_opening_new (file);

  pt_window_open_files (self, opening);
}

void
pt_window_open_contents (PtWindow *self, const PtContents *contents)
{
  g_autoptr (PtOpening) opening = pt_opening_new (NULL);

  opening->opened = g_new0 (PtOpened, 1);
  opening->opened->contents = pt_contents_copy (contents);
  pt_loader_cancel (self->loader);
  on_loaded (self, opening);
}

void
pt_window_open_example (PtWindow *self, const char *id, double speedup)
{
  const PtExample *example = pt_example_find (id);
  g_autoptr (GFile) file = NULL;
  g_autoptr (PtOpening) opening = NULL;

  g_return_if_fail (example != NULL);

  file = pt_example_dup_file (example);
  opening = pt_opening_new (file);
  opening->example = example->id;
  opening->speedup = speedup;
  pt_window_load (self, opening);
}

void
pt_window_recover (PtWindow *self, PtLostWork *lost)
{
  g_autoptr (PtOpening) opening = pt_opening_new (lost->copy);

  opening->lost = lost;
  opening->only_machine = lost->kind == PT_WORK_GRID;
  pt_window_load (self, opening);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (PtContents) empty = pt_contents_new (NULL, NULL);

  pt_window_open_contents (self, empty);
}

static void
on_chosen (GtkWidget *widget, GFile *file)
{
  pt_window_open (PT_WINDOW (widget), file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_choose_file (self, PT_CHOOSE_OPEN, _ ("Open a Graph"), NULL, on_chosen);
}

static void
on_machine_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (PtOpening) opening = pt_opening_new (file);

  opening->only_machine = TRUE;
  pt_window_load (PT_WINDOW (widget), opening);
}

static void
on_open_machine (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_choose_file (self, PT_CHOOSE_OPEN, _ ("Open a Hostfile or Slurm’s topology.conf"), NULL,
                  on_machine_chosen);
}

static void
on_open_recent (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  pt_window_open (self, file);
}

static void
on_example (GSimpleAction *action, GVariant *id, gpointer self)
{
  pt_window_open_example (self, g_variant_get_string (id, NULL), 0);
}

static void
on_examples (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_menu_button_popup (PT_WINDOW (self)->open_button);
}

/* The gallery is made when the menu first opens, to spare the start of the window. */
static void
add_gallery (GtkMenuButton *button, gpointer open_menu)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  if (g_object_get_data (open_menu, "has-gallery") != NULL)
    return;
  g_object_set_data (open_menu, "has-gallery", open_menu);
  g_menu_item_set_attribute (item, "custom", "s", "gallery");
  g_menu_append_item (section, item);
  g_menu_append_section (open_menu, _ ("Examples"), G_MENU_MODEL (section));
  gtk_popover_menu_add_child (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                              pt_example_gallery_new (), "gallery");
}

static gboolean
on_drop (PtWindow *self, const GValue *value)
{
  g_autoptr (PtOpening) opening = pt_opening_new (NULL);

  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (opening->files, g_object_ref (link->data));
  opening->only_machine = PT_IS_BROADCAST_PAGE (adw_view_stack_get_visible_child (self->stack));
  if (opening->files->len > 0)
    pt_window_open_files (self, opening);
  return opening->files->len > 0;
}

void
pt_window_init_opening (PtWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", on_new },
    { "open", on_open },
    { "open-machine", on_open_machine },
    { "open-recent", on_open_recent, "s" },
    { "example", on_example, "s" },
    { "examples", on_examples },
  };
  g_autoptr (GMenuModel) recent = pt_settings_new_recent_menu ();
  GtkDropTarget *drop = pt_file_drop_target_new (GDK_TYPE_FILE_LIST);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_menu_append_section (self->open_menu, _ ("Recent"), recent);
  gtk_menu_button_set_create_popup_func (self->open_button, add_gallery, self->open_menu, NULL);
  gtk_widget_set_halign (GTK_WIDGET (gtk_menu_button_get_popover (self->open_button)),
                         GTK_ALIGN_START);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_swapped (self->loader, "loaded", G_CALLBACK (on_loaded), self);
}
