/* Every dialog can be as small as a screen of 640 × 480. */

#include "support/ui/pt-ui-pages.h"

#define WIDTH 640
#define HEIGHT 480

/* Checks the dialog that is opening, and closes it. */
static void
assert_dialog_fits (void)
{
  GtkWidget *dialog;
  int width, height;

  ui_wait_for_windows (2);
  ui_wait_for_jobs ();
  dialog = ui_windows ()[0];
  gtk_widget_measure (dialog, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (dialog, GTK_ORIENTATION_VERTICAL, MAX (width, WIDTH), &height, NULL, NULL,
                      NULL);
  if (width > WIDTH || height > HEIGHT)
    g_error ("“%s” needs %d × %d", ui_name (dialog), width, height);
  ui_keys ("Escape");
  ui_wait_for_windows (1);
}

static void
check_dialogs (const char *language)
{
  static const char *const actions[] = {
    "win.generate",         "win.import-options", "win.export-graph",
    "win.export-partition", "win.export-picture", "win.homework",
  };

  g_setenv ("LANGUAGE", language, TRUE);
  ui_write (ui_format ("%s/partita/recovery/lost/grid.hosts", g_get_user_state_dir ()), "a\n");
  ui_start (ui_write ("six.csv", UI_SIX));
  assert_dialog_fits ();
  ui_window ("six");

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      ui_action (actions[i]);
      assert_dialog_fits ();
    }
  ui_keys ("alt+4");
  gtk_widget_activate_action (gtk_root_get_focus (GTK_ROOT (ui_windows ()[0])), "broadcast.edit",
                              NULL);
  assert_dialog_fits ();
  ui_keys ("ctrl+z");
  ui_wait_for_jobs ();
  ui_action ("win.export-picture");
  assert_dialog_fits ();

  ui_keys ("alt+1 ctrl+n v 4 Return ctrl+w");
  assert_dialog_fits ();
}

UI_TEST (in_english) { check_dialogs ("en"); }

UI_TEST (in_russian) { check_dialogs ("ru"); }

UI_TEST (in_chinese) { check_dialogs ("zh_CN"); }
