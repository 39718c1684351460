#include "app/pt-compat.h"

#include "base/platform/pt-platform.h"
#include "base/pt-i18n.h"
#include "pt-config.h"

#define BINDING_KEY "pt-expanded-binding"
#define FOLDER_KEY "pt-chooser-folder"

/* Older GTK moves the focus into a closed expander, whose child is then in no window. */
static void
keep_focus_out_while_closed (GtkExpander *expander)
{
  GObject *child = G_OBJECT (gtk_expander_get_child (expander));

  if (child != NULL && g_object_get_data (child, BINDING_KEY) == NULL)
    g_object_set_data (
        child, BINDING_KEY,
        g_object_bind_property (expander, "expanded", child, "can-focus", G_BINDING_SYNC_CREATE));
}

static gboolean
on_widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_EXPANDER (widget))
    keep_focus_out_while_closed (GTK_EXPANDER (widget));

  /* Older GTK names a button with a mnemonic twice, by its text and its label: "_Later Later". */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)) &&
      gtk_button_get_label (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  return TRUE;
}

void
pt_add_signal_hook (GType type, const char *signal, GSignalEmissionHook hook)
{
  /* The signals of a class exist once it has been initialised. */
  g_type_class_unref (g_type_class_ref (type));
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

void
pt_compat_init (void)
{
  pt_add_signal_hook (GTK_TYPE_WIDGET, "map", on_widget_mapped);
}

/* A pending question, which must not keep its widget alive. */
typedef struct
{
  GtkWidget *widget;
  GCallback callback;
} Reply;

static Reply *
reply_new (GtkWidget *widget, GCallback callback)
{
  Reply *reply = g_new0 (Reply, 1);

  g_set_weak_pointer (&reply->widget, widget);
  reply->callback = callback;
  return reply;
}

static void
reply_free (gpointer data, GClosure *closure)
{
  Reply *reply = data;

  g_clear_weak_pointer (&reply->widget);
  g_free (reply);
}

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
on_chooser_response (GtkNativeDialog *chooser, int response, Reply *reply)
{
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
  if (file != NULL && reply->widget != NULL)
    ((PtChosenFunc) reply->callback) (reply->widget, file);
  g_object_unref (chooser);
}

void
pt_offer_to_save_beside (GtkWindow *window, GFile *file)
{
  g_object_set_data_full (G_OBJECT (window), FOLDER_KEY, g_file_get_parent (file), g_object_unref);
}

static GFile *
find_folder (GtkWindow *window)
{
  GFile *folder = NULL;

  for (; window != NULL && folder == NULL; window = gtk_window_get_transient_for (window))
    folder = g_object_get_data (G_OBJECT (window), FOLDER_KEY);
  return folder;
}

void
pt_choose_file (GtkWidget *widget,
                PtChooseKind kind,
                const char *title,
                const char *name,
                PtChosenFunc on_chosen)
{
  static const GtkFileChooserAction actions[] = {
    [PT_CHOOSE_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [PT_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [PT_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, get_window (widget), actions[kind], NULL, NULL);
  GFile *folder = find_folder (get_window (widget));

  if (kind == PT_CHOOSE_SAVE && folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  if (name != NULL)
    {
      g_autofree char *safe =
          g_strdelimit (g_strdup (name), pt_platform_get_name_delimiters (), '-');

      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), safe);
    }
  g_signal_connect_data (chooser, "response", G_CALLBACK (on_chooser_response),
                         reply_new (widget, G_CALLBACK (on_chosen)), reply_free, 0);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
on_message_response (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  /* Closing the window from the callback would close the dialog, which would answer again. */
  g_autoptr (GtkWidget) widget = reply->widget != NULL ? g_object_ref (reply->widget) : NULL;

  /* The dialog may outlive that window, and GTK would leave it pointing at the freed parent. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  g_clear_weak_pointer (&reply->widget);
  if (widget != NULL && reply->callback != NULL)
    ((PtAnsweredFunc) reply->callback) (widget, response);
}

void
pt_ask (GtkWidget *widget,
        const char *heading,
        const char *body,
        const PtResponse *responses,
        PtAnsweredFunc on_answered)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (widget), heading, valid));

  for (const PtResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, response->label);
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
      if (response->appearance != ADW_RESPONSE_DESTRUCTIVE)
        adw_message_dialog_set_default_response (dialog, response->id);
    }
  adw_message_dialog_set_close_response (dialog, responses[0].id);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_message_response),
                         reply_new (widget, G_CALLBACK (on_answered)), reply_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
pt_alert (GtkWidget *widget, const char *heading, const char *body)
{
  const PtResponse responses[] = { { "close", _ ("_Close") }, { NULL } };

  pt_ask (widget, heading, body, responses, NULL);
}

void
pt_toast (GtkWidget *widget, const char *format, ...)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *text = NULL;
  g_autofree char *markup = NULL;
  va_list args;

  if (overlay == NULL && ADW_IS_APPLICATION_WINDOW (widget))
    overlay = adw_application_window_get_content (ADW_APPLICATION_WINDOW (widget));
  g_return_if_fail (ADW_IS_TOAST_OVERLAY (overlay));

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  markup = g_markup_escape_text (text, -1);

  /* Toasts queue up, and in a class only the latest matters. */
  if (g_object_get_data (G_OBJECT (overlay), "latest") != NULL)
    adw_toast_dismiss (g_object_get_data (G_OBJECT (overlay), "latest"));
  g_object_set_data_full (G_OBJECT (overlay), "latest", adw_toast_new (markup), g_object_unref);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay),
                               g_object_ref (g_object_get_data (G_OBJECT (overlay), "latest")));
}

/* Some Wayland compositors offer only to move. GTK still chooses to copy wherever it may. */
GtkDropTarget *
pt_file_drop_target_new (GType type)
{
  return gtk_drop_target_new (type, GDK_ACTION_COPY | GDK_ACTION_MOVE);
}

void
pt_replay_event (GdkEvent *event)
{
  gdk_display_put_event (gdk_event_get_display (event), event);
}

void
pt_show_about (GtkWindow *parent)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, "Partita");
  adw_about_window_set_application_icon (about, PT_APP_ID);
  adw_about_window_set_version (about, PT_VERSION);
  adw_about_window_set_developer_name (about, _ ("The Partita authors"));
  adw_about_window_set_license_type (about, GTK_LICENSE_MIT_X11);
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  adw_about_window_set_comments (
      about, _ ("Finds the fewest processors that reach a speedup, and shows how."));
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
}
