/* Generate and Homework. */

#include "app/dialogs/pt-generate-dialog.h"
#include "app/homework/pt-homework-dialog.h"
#include "app/window/pt-window-private.h"

static void
on_generate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_generate_dialog_show (self);
}

static void
on_homework (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_homework_dialog_show (self, PT_WINDOW (self)->workspace);
}

void
pt_window_init_dialogs (PtWindow *self)
{
  static const GActionEntry actions[] = { { "generate", on_generate },
                                          { "homework", on_homework } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
