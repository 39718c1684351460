/* Connects the lecture to the pages, the scene bar and the window's actions. */

#include "app/pt-compat.h"
#include "app/scenes/pt-notes-dialog.h"
#include "app/scenes/pt-scene-list.h"
#include "app/widgets/pt-actions.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-page.h"
#include "app/widgets/pt-theme.h"
#include "app/window/pt-examples.h"
#include "app/window/pt-window-private.h"
#include "base/pt-i18n.h"

static void
on_capture (PtWindow *self, PtScene *scene)
{
  PtPage *page = PT_PAGE (adw_view_stack_get_visible_child (self->stack));

  scene->view.page = g_intern_string (adw_view_stack_get_visible_child_name (self->stack));
  PT_PAGE_GET_IFACE (page)->capture_scene (page, scene);
}

static void
on_shown (PtWindow *self, const PtScene *scene, const PtWalkthrough *walkthrough)
{
  PtPage *page = PT_PAGE (adw_view_stack_get_child_by_name (self->stack, scene->view.page));

  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (page));
  PT_PAGE_GET_IFACE (page)->show_scene (page, scene, walkthrough);
}

/* A lesson that comes with the program cannot be edited, so it never has to be saved. */
static void
update_actions (PtWindow *self)
{
  PtDocument *document = pt_lecture_get_document (self->lecture);
  gboolean is_lesson = pt_course_get_lesson (self->course) != PT_NONE;
  gboolean is_playing = pt_lecture_get_position (self->lecture) != PT_NONE;
  gboolean has_scenes = pt_document_get_n_scenes (document) > 0;
  gboolean can_add = pt_document_can_add_scene (document);

  pt_actions_enable (self, "add-scene", can_add && !is_lesson);
  pt_actions_enable (self, "scenes", (can_add || has_scenes) && !is_lesson);
  pt_actions_enable (self, "title-and-notes", (can_add || has_scenes) && !is_lesson);
  pt_actions_enable (self, "after-lesson", is_lesson);
  pt_actions_enable (self, "export-slides", has_scenes);
  pt_actions_enable (self, "next-scene", pt_lecture_can_step (self->lecture, TRUE));
  pt_actions_enable (self, "previous-scene", pt_lecture_can_step (self->lecture, FALSE));
  pt_actions_enable (self, "update-scene", is_playing && !is_lesson);
  pt_actions_enable (self, "leave-scenes", is_playing);
  pt_scene_bar_set_lesson (self->scene_bar, pt_course_get_lesson (self->course));
}

static void
on_saved (PtWindow *self)
{
  pt_course_release (self->course);
  update_actions (self);
}

static void
step (PtWindow *self, gboolean forward)
{
  if (!pt_lecture_can_step (self->lecture, forward) || !pt_fields_commit (GTK_WIDGET (self)))
    return;
  if (pt_scene_bar_has_focus (self->scene_bar))
    pt_scene_bar_hold_focus (self->scene_bar);
  pt_lecture_step (self->lecture, forward);
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  step (self, g_str_equal (g_action_get_name (G_ACTION (action)), "next-scene"));
}

/* Elsewhere these keys belong to the graph, the matrix and Why. */
static gboolean
on_key_pressed (PtWindow *self, guint key, guint code, GdkModifierType state)
{
  gboolean forward = key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down;

  if ((!forward && key != GDK_KEY_Page_Up && key != GDK_KEY_KP_Page_Up) ||
      (state & gtk_accelerator_get_default_mod_mask ()) ||
      !gtk_widget_get_visible (GTK_WIDGET (self->scene_bar)) ||
      !(pt_theme_is_presenting (GTK_WIDGET (self)) || pt_scene_bar_has_focus (self->scene_bar)))
    return GDK_EVENT_PROPAGATE;
  step (self, forward);
  return GDK_EVENT_STOP;
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pt_fields_commit (self))
    pt_lecture_add (PT_WINDOW (self)->lecture);
}

static void
on_update (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtWindow *self = data;

  if (pt_fields_commit (data))
    pt_lecture_update (self->lecture, pt_lecture_get_position (self->lecture));
}

static void
on_leave (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pt_course_get_lesson (PT_WINDOW (self)->course) != PT_NONE)
    pt_window_open_example (self, pt_examples[0].id, 0);
  else
    pt_lecture_leave (PT_WINDOW (self)->lecture);
}

static void
on_list (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pt_fields_commit (self))
    pt_scene_list_show (self, PT_WINDOW (self)->lecture);
}

static void
on_notes (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_notes_dialog_show (self, pt_lecture_get_document (PT_WINDOW (self)->lecture));
}

static void
on_slides_file_chosen (GtkWidget *widget, GFile *file)
{
  PtWindow *self = PT_WINDOW (widget);

  if (pt_document_get_n_scenes (pt_lecture_get_document (self->lecture)) > 0)
    pt_slide_export_start (self->slide_export, self->lecture, file);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = g_strconcat (PT_WINDOW (self)->name, ".pdf", NULL);

  pt_choose_file (self, PT_CHOOSE_SAVE, _ ("Export Slides"), name, on_slides_file_chosen);
}

gboolean
pt_window_start_lecture (PtWindow *self)
{
  if (!pt_lecture_can_step (self->lecture, TRUE))
    return FALSE;
  pt_lecture_show (self->lecture, pt_course_get_opening_scene (self->course));
  pt_scene_bar_hold_focus (self->scene_bar);
  return TRUE;
}

void
pt_window_init_scenes (PtWindow *self)
{
  static const GActionEntry actions[] = {
    { "add-scene", on_add },   { "update-scene", on_update },   { "leave-scenes", on_leave },
    { "next-scene", on_step }, { "previous-scene", on_step },   { "export-slides", on_export },
    { "scenes", on_list },     { "title-and-notes", on_notes },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  pt_scene_bar_set_lecture (self->scene_bar, self->lecture);
  g_signal_connect_swapped (self->lecture, "capture", G_CALLBACK (on_capture), self);
  g_signal_connect_swapped (self->lecture, "shown", G_CALLBACK (on_shown), self);
  g_signal_connect_swapped (self->lecture, "changed", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (self->saver, "saved", G_CALLBACK (on_saved), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  update_actions (self);
}
