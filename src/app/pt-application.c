/* The command line, and what is common to all windows. */

#include "app/pt-application.h"

#include "app/pt-compat.h"
#include "app/pt-settings.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-popovers.h"
#include "app/window/pt-recovery-prompt.h"
#include "app/window/pt-window.h"
#include "base/pt-i18n.h"
#include "pt-config.h"

#define EXIT_BAD_USAGE 2

struct _PtApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (PtApplication, pt_application, ADW_TYPE_APPLICATION)

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  pt_show_about (gtk_application_get_active_window (application));
}

/* Each window asks about its own unsaved work, and the last to close ends the program. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
apply_color_scheme (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "color-scheme");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (name, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (name, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
pt_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", on_about }, { "quit", on_quit } };
  GSettings *settings;

  G_APPLICATION_CLASS (pt_application_parent_class)->startup (application);

  pt_i18n_bind_library ("gtk40");
  pt_i18n_bind_library ("libadwaita");
  pt_compat_init ();
  pt_fields_init ();
  pt_popovers_init ();
  g_set_application_name ("Partita");
  gtk_window_set_default_icon_name (PT_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);

  settings = pt_settings_get ();
  if (settings != NULL)
    {
      g_autoptr (GAction) scheme = g_settings_create_action (settings, "color-scheme");
      g_autoptr (GAction) labels = g_settings_create_action (settings, "show-labels");

      g_action_map_add_action (G_ACTION_MAP (application), scheme);
      g_action_map_add_action (G_ACTION_MAP (application), labels);
      g_signal_connect (settings, "changed::color-scheme", G_CALLBACK (apply_color_scheme), NULL);
      apply_color_scheme (settings);
    }
}

/* Returns: FALSE if --speedup was given, and is no speedup. */
static gboolean
read_speedup (GVariantDict *options, double *speedup)
{
  const char *text = NULL;

  return !g_variant_dict_lookup (options, "speedup", "&s", &text) ||
         (pt_number_parse (text, -1, TRUE, speedup) && *speedup >= 1);
}

static int
pt_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  double speedup = 0;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("partita %s\n", PT_VERSION);
      return 0;
    }
  if (!read_speedup (options, &speedup))
    {
      g_printerr ("%s\n", _ ("--speedup takes a number of at least 1"));
      return EXIT_BAD_USAGE;
    }
  return -1;
}

static int
pt_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **paths = NULL;
  g_autoptr (PtOpening) opening = pt_opening_new (NULL);
  PtWindow *window;
  double speedup = 0;

  read_speedup (options, &speedup);
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths);

  /* Reading tells which files are further graphs, and those get windows of their own. */
  window = pt_window_new (GTK_APPLICATION (application));
  opening->speedup = speedup;
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    g_ptr_array_add (opening->files,
                     g_application_command_line_create_file_for_arg (command_line, paths[i]));
  if (opening->files->len > 0)
    pt_window_load (window, opening);
  else
    pt_window_open_example (window, "six", speedup);
  gtk_window_present (GTK_WINDOW (window));
  pt_recovery_prompt_show (window, paths == NULL);
  return 0;
}

static void
pt_application_class_init (PtApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = pt_application_startup;
  application_class->handle_local_options = pt_application_handle_local_options;
  application_class->command_line = pt_application_command_line;
}

static void
pt_application_init (PtApplication *self)
{
  static const GOptionEntry entries[] = {
    { "speedup", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Solve at once for this target"), "S" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), entries);
}

PtApplication *
pt_application_new (void)
{
  return g_object_new (PT_TYPE_APPLICATION, "application-id", PT_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
