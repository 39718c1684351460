/* Learn: the lessons, and the puzzles of practice. */

#include "app/learning/pt-learn-dialog.h"
#include "app/pt-settings.h"
#include "app/window/pt-window-private.h"

static void
on_learn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_learn_dialog_show (self, PT_WINDOW (self)->course, PT_WINDOW (self)->practice);
}

static void
on_tour (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_course_start (PT_WINDOW (self)->course, PT_TOUR);
}

/* The tour leads to the first level of practice, and the last lesson to the last. */
static void
on_after_lesson (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtWindow *self = data;
  guint lesson = pt_course_get_lesson (self->course);

  if (pt_lesson_leads_to_another (lesson))
    pt_course_start (self->course, lesson + 1);
  else
    pt_practice_start (
        self->practice,
        pt_practice_get_present (self->practice, lesson == PT_TOUR ? 0 : PT_N_PRACTICE_LEVELS - 1));
}

static void
on_next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_practice_next (PT_WINDOW (self)->practice);
}

static gboolean
load_progress (GValue *value, GVariant *progress, gpointer unused)
{
  g_value_set_variant (value, progress);
  return TRUE;
}

static GVariant *
store_progress (const GValue *value, const GVariantType *type, gpointer unused)
{
  return g_value_dup_variant (value);
}

static void
remember_progress (gpointer object, const char *key)
{
  if (pt_settings_get () != NULL)
    g_settings_bind_with_mapping (pt_settings_get (), key, object, "progress",
                                  G_SETTINGS_BIND_DEFAULT, load_progress, store_progress, NULL,
                                  NULL);
}

void
pt_window_init_learning (PtWindow *self)
{
  static const GActionEntry actions[] = {
    { "learn", on_learn },
    { "tour", on_tour },
    { "after-lesson", on_after_lesson },
    { "next-puzzle", on_next_puzzle },
  };

  self->course = pt_course_new (self->lecture);
  self->practice = pt_practice_new (self->workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_object_bind_property (self->practice, "active",
                          g_action_map_lookup_action (G_ACTION_MAP (self), "next-puzzle"),
                          "enabled", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->practice, "ready", G_CALLBACK (pt_window_open_contents), self);
  g_signal_connect_swapped (self->course, "ready", G_CALLBACK (pt_window_open_contents), self);
  remember_progress (self->practice, "practice-progress");
  remember_progress (self->course, "lesson-progress");
}
