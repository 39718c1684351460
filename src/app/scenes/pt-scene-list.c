/* Row i always shows scene i. So rows never move, and the focus and the scroll survive any edit. */

#include "app/scenes/pt-scene-list.h"

#include "app/scenes/pt-scene-form.h"
#include "app/scenes/pt-thumbnails.h"
#include "app/widgets/pt-keys.h"

struct _PtSceneList
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkListBox *rows;
  PtSceneForm *form;

  PtLecture *lecture;
  PtDocument *document;
  PtThumbnails *thumbnails;
  guint n_rows;
  guint selected;
};

G_DEFINE_FINAL_TYPE (PtSceneList, pt_scene_list, ADW_TYPE_WINDOW)

static guint
get_index (GtkWidget *row)
{
  return (guint) gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
}

static GtkListBoxRow *
get_row (PtSceneList *self, guint index)
{
  return gtk_list_box_get_row_at_index (self->rows, (int) index);
}

/* A new row can be scrolled to only once it has been laid out. */
static gboolean
reveal (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (PT_SCENE_LIST (widget)->rows));
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_compute_bounds (row, gtk_widget_get_parent (row), &bounds))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (PT_SCENE_LIST (widget)->rows),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

static void
choose (PtSceneList *self, guint index)
{
  if (self->n_rows == 0)
    return;
  gtk_list_box_select_row (self->rows, get_row (self, MIN (index, self->n_rows - 1)));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->rows)));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal, NULL, NULL);
}

static void
move (PtSceneList *self, guint from, guint to)
{
  pt_document_move_scene (self->document, from, to);
  choose (self, to);
}

static GdkContentProvider *
on_drag_prepared (GtkWidget *row, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (row);

  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return gdk_content_provider_new_typed (GTK_TYPE_LIST_BOX_ROW, row);
}

static gboolean
on_dropped (GtkWidget *row, const GValue *value)
{
  GtkWidget *dragged = g_value_get_object (value);

  if (gtk_widget_get_parent (dragged) != gtk_widget_get_parent (row))
    return FALSE;
  move (PT_SCENE_LIST (gtk_widget_get_root (row)), get_index (dragged), get_index (row));
  return TRUE;
}

static GtkWidget *
new_row (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *frame = g_object_new (
      GTK_TYPE_OVERLAY, "width-request", PT_THUMBNAIL_WIDTH, "height-request", PT_THUMBNAIL_HEIGHT,
      "valign", GTK_ALIGN_CENTER, "css-classes", (const char *[]){ "frame", NULL }, NULL);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_LIST_BOX_ROW, GDK_ACTION_MOVE);

  gtk_overlay_add_overlay (
      GTK_OVERLAY (frame),
      g_object_new (GTK_TYPE_PICTURE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), frame);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", 8, "max-width-chars", 8, "hexpand", TRUE, NULL));

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepared), row);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_dropped), row);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
  return row;
}

static void
fill_rows (gpointer data)
{
  PtSceneList *self = data;

  for (guint i = 0; i < self->n_rows; i++)
    {
      const PtScene *scene = pt_document_get_scene (self->document, i);
      GtkWidget *frame =
          gtk_widget_get_first_child (gtk_list_box_row_get_child (get_row (self, i)));
      g_autofree char *title = *scene->name != '\0' ? g_strdup_printf ("%u. %s", i + 1, scene->name)
                                                    : pt_scene_dup_title (scene, i);

      gtk_picture_set_paintable (GTK_PICTURE (gtk_widget_get_first_child (frame)),
                                 pt_thumbnails_get (self->thumbnails, scene));
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (frame)), title);
      gtk_accessible_update_property (GTK_ACCESSIBLE (get_row (self, i)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    }
}

static void
show_selected (PtSceneList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "scenes.up", self->selected > 0);
  gtk_widget_action_set_enabled (widget, "scenes.down", self->selected + 1 < self->n_rows);
  gtk_widget_action_set_enabled (widget, "scenes.delete", self->n_rows > 0);
  gtk_widget_action_set_enabled (widget, "scenes.add", pt_document_can_add_scene (self->document));
  gtk_widget_action_set_enabled (widget, "scenes.export", self->n_rows > 0);
  if (self->n_rows > 0)
    pt_scene_form_show (self->form, self->document, self->selected);
}

static void
update_history (PtSceneList *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scenes.undo",
                                 pt_document_can_step_scenes (self->document, FALSE));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scenes.redo",
                                 pt_document_can_step_scenes (self->document, TRUE));
}

static void
refresh (PtSceneList *self)
{
  guint count = pt_document_get_n_scenes (self->document);
  guint selected = MIN (self->selected, MAX (count, 1) - 1);

  for (; self->n_rows < count; self->n_rows++)
    gtk_list_box_append (self->rows, new_row ());
  while (self->n_rows > count)
    gtk_list_box_remove (self->rows, GTK_WIDGET (get_row (self, --self->n_rows)));
  self->selected = selected;
  gtk_list_box_select_row (self->rows, get_row (self, selected));
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "scenes" : "empty");
  fill_rows (self);
  show_selected (self);
  update_history (self);
}

static void
on_document_changed (PtSceneList *self, PtChange changes)
{
  if (changes & PT_CHANGE_SCENES)
    refresh (self);
}

/* Another document can arrive from the command line. */
static void
on_lecture_changed (PtSceneList *self)
{
  if (self->document != pt_lecture_get_document (self->lecture))
    gtk_window_close (GTK_WINDOW (self));
}

static void
on_row_selected (PtSceneList *self, GtkWidget *row)
{
  if (row == NULL || get_index (row) == self->selected ||
      get_index (row) >= pt_document_get_n_scenes (self->document))
    return;
  self->selected = get_index (row);
  show_selected (self);
}

static void
on_row_activated (PtSceneList *self)
{
  pt_lecture_show (self->lecture, self->selected);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtSceneList *self = PT_SCENE_LIST (widget);
  const char *verb = strchr (action, '.') + 1;

  if (g_str_equal (verb, "up"))
    move (self, self->selected, self->selected - 1);
  else if (g_str_equal (verb, "down"))
    move (self, self->selected, self->selected + 1);
  else if (g_str_equal (verb, "add"))
    choose (self, pt_lecture_add (self->lecture));
  else if (g_str_equal (verb, "update"))
    pt_lecture_update (self->lecture, self->selected);
  else if (g_str_equal (verb, "undo"))
    pt_document_undo (self->document);
  else if (g_str_equal (verb, "redo"))
    pt_document_redo (self->document);
  else
    {
      pt_document_remove_scene (self->document, self->selected);
      choose (self, self->selected);
    }
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  gtk_window_close (GTK_WINDOW (widget));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.export-slides", NULL);
}

static void
pt_scene_list_dispose (GObject *object)
{
  PtSceneList *self = PT_SCENE_LIST (object);

  if (self->document != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->rows, self);
      g_signal_handlers_disconnect_by_data (self->document, self);
      g_signal_handlers_disconnect_by_data (self->lecture, self);
    }
  g_clear_pointer (&self->thumbnails, pt_thumbnails_free);
  g_clear_object (&self->document);
  g_clear_object (&self->lecture);

  G_OBJECT_CLASS (pt_scene_list_parent_class)->dispose (object);
}

static void
pt_scene_list_class_init (PtSceneListClass *klass)
{
  static const char *const actions[] = { "scenes.up",     "scenes.down", "scenes.add",
                                         "scenes.update", "scenes.undo", "scenes.redo",
                                         "scenes.delete" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_scene_list_dispose;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_install_action (widget_class, "scenes.export", NULL, on_export);

  g_type_ensure (PT_TYPE_SCENE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/scenes/pt-scene-list.ui");
  gtk_widget_class_bind_template_child (widget_class, PtSceneList, stack);
  gtk_widget_class_bind_template_child (widget_class, PtSceneList, rows);
  gtk_widget_class_bind_template_child (widget_class, PtSceneList, form);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
pt_scene_list_init (PtSceneList *self)
{
  static const PtKey keys[] = {
    { "Escape", "window.close" },    { "<Control>m", "scenes.add" },
    { "<Control>z", "scenes.undo" }, { "<Control><Shift>z", "scenes.redo" },
    { "<Control>y", "scenes.redo" }, { "<Alt>Up", "scenes.up" },
    { "<Alt>Down", "scenes.down" },  { NULL },
  };
  static const PtKey row_keys[] = { { "Delete", "scenes.delete" }, { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
  pt_keys_install (GTK_WIDGET (self->rows), GTK_SHORTCUT_SCOPE_LOCAL, row_keys);
}

void
pt_scene_list_show (GtkWindow *parent, PtLecture *lecture)
{
  PtSceneList *self = g_object_new (PT_TYPE_SCENE_LIST, "transient-for", parent, NULL);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (820, gtk_widget_get_width (GTK_WIDGET (parent)) - 20),
                               MIN (640, gtk_widget_get_height (GTK_WIDGET (parent)) - 20));
  self->lecture = g_object_ref (lecture);
  self->document = g_object_ref (pt_lecture_get_document (lecture));
  self->thumbnails = pt_thumbnails_new (lecture, GTK_WIDGET (self), fill_rows);
  self->selected = pt_lecture_get_position (lecture);
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (self->document, "notify", G_CALLBACK (update_history), self);
  g_signal_connect_swapped (lecture, "changed", G_CALLBACK (on_lecture_changed), self);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
  choose (self, self->selected);
}
