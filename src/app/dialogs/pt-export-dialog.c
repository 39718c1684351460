#include "app/dialogs/pt-export-dialog.h"

#include <string.h>

#include "app/dialogs/pt-file-export.h"
#include "app/dialogs/pt-picture-request.h"
#include "app/pt-compat.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "base/pt-string.h"
#include "text/pt-file.h"

#define MAX_STEM 60 /* Characters of a title in a file's name, which has at most 255 bytes. */
#define PREVIEW_WIDTH 760.0
#define PREVIEW_HEIGHT 440.0
#define PREVIEW_CHARACTERS 6000
#define PICTURE_NAME_CHARACTERS 17

struct _PtExportDialog
{
  AdwWindow parent_instance;

  GtkStack *preview;
  GtkPicture *image;
  GtkLabel *text;
  GtkLabel *warning;
  GtkWidget *picture_list;
  GtkBox *picture_box;
  GtkWidget *sides_box;
  GtkDropDown *left, *right;
  GtkEntry *heading;
  GtkCheckButton *zoomed;
  GtkWidget *format_box;
  GtkWidget *style_box;
  GtkSpinner *spinner;

  GPtrArray *pictures;
  char *stem;
  gboolean is_stale;      /* The preview under way has an earlier heading. */
  gboolean is_filling;    /* The controls are being set, and not by the user. */
  gboolean keeps_heading; /* The user has typed one, which then stays from picture to picture. */
  PtJob *previewing;
  PtJob *checking;
  PtJob *copying;

  /* Each is the place of a toggle button in its box. */
  guint picture;
  guint format;
  guint style;
};

G_DEFINE_FINAL_TYPE (PtExportDialog, pt_export_dialog, ADW_TYPE_WINDOW)

/* In the order of the buttons, as are the formats. */
static const PtStyleFlags styles[] = { PT_STYLE_PRINT, PT_STYLE_LIGHT, PT_STYLE_DARK };

static const PtPicture *
get_picture (PtExportDialog *self)
{
  return g_ptr_array_index (self->pictures, self->picture);
}

/* Returns: (transfer full): the picture with all that the controls say. */
static PtPicture *
dup_chosen_picture (PtExportDialog *self, const PtStyle *style)
{
  const PtPicture *picture = get_picture (self);
  const guint sides[2] = { gtk_drop_down_get_selected (self->left),
                           gtk_drop_down_get_selected (self->right) };
  g_autoptr (PtPicture) pair =
      pt_picture_get_pairing (picture) != NULL ? pt_picture_new_pair (picture, sides) : NULL;

  if (pair != NULL)
    picture = pair;
  if (pt_picture_get_zoomed (picture) != NULL && gtk_check_button_get_active (self->zoomed))
    picture = pt_picture_get_zoomed (picture);
  return pt_picture_new_headed (picture, gtk_editable_get_text (GTK_EDITABLE (self->heading)),
                                style);
}

static PtPictureRequest *
request_new (PtExportDialog *self)
{
  const PtStyle *shown = pt_theme_get_style (GTK_WIDGET (self));
  PtPictureRequest *request = g_new0 (PtPictureRequest, 1);

  request->format = self->format;
  pt_style_init (&request->style, styles[self->style] | (shown->flags & PT_STYLE_NO_LABELS),
                 shown->font, 0);
  request->picture = dup_chosen_picture (self, &request->style);
  return request;
}

static void update (PtExportDialog *self);

static void
show_preview (gpointer owner, gpointer data)
{
  PtExportDialog *self = owner;
  PtPictureRequest *request = data;

  if (request->texture != NULL)
    gtk_picture_set_paintable (self->image, GDK_PAINTABLE (request->texture));
  else
    {
      gsize size;
      const char *content = g_bytes_get_data (request->bytes, &size);
      g_autofree char *start = g_utf8_make_valid (content, (gssize) MIN (size, PREVIEW_CHARACTERS));
      g_autofree char *text = g_strconcat (start, size > PREVIEW_CHARACTERS ? "…" : "", NULL);

      gtk_label_set_text (self->text, text);
    }
  gtk_stack_set_visible_child_name (self->preview, request->texture != NULL ? "image" : "text");
  pt_label_show (self->warning, request->warning);
  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "outdated");
  if (self->is_stale)
    update (self);
}

static GtkWidget *
get_button (GtkWidget *box, guint place)
{
  GtkWidget *button = gtk_widget_get_first_child (box);

  while (place-- > 0)
    button = gtk_widget_get_next_sibling (button);
  return button;
}

static guint
find_active (GtkWidget *box)
{
  guint place = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (box); button != NULL;
       button = gtk_widget_get_next_sibling (button), place++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return place;
  return 0;
}

static void
update (PtExportDialog *self)
{
  static const PtJobKind previewing = { pt_picture_request_preview, NULL, show_preview,
                                        pt_picture_request_free };
  const PtPicture *picture;
  PtPictureRequest *request;

  if (self->pictures == NULL || self->is_filling)
    return;
  self->format = find_active (self->format_box);
  self->style = find_active (self->style_box);
  picture = get_picture (self);

  if (!pt_picture_supports (picture, self->format))
    {
      /* This comes back here. */
      gtk_toggle_button_set_active (
          GTK_TOGGLE_BUTTON (get_button (self->format_box, PT_PICTURE_PDF)), TRUE);
      return;
    }
  for (PtPictureFormat format = 0; format < PT_PICTURE_N_FORMATS; format++)
    gtk_widget_set_sensitive (get_button (self->format_box, format),
                              pt_picture_supports (picture, format));
  gtk_widget_set_sensitive (self->style_box, !pt_picture_format_is_text (self->format));
  gtk_widget_set_sensitive (GTK_WIDGET (self->heading), self->format != PT_PICTURE_CSV);
  gtk_widget_set_visible (GTK_WIDGET (self->zoomed), pt_picture_get_zoomed (picture) != NULL &&
                                                         !pt_picture_format_is_text (self->format));

  self->is_stale = FALSE;
  request = request_new (self);
  picture = request->picture;
  request->resolution = gtk_widget_get_scale_factor (GTK_WIDGET (self)) * 1.5 *
                        MIN (PREVIEW_WIDTH / pt_picture_get_width (picture),
                             PREVIEW_HEIGHT / pt_picture_get_height (picture));
  pt_job_start (&self->previewing, &previewing, request, self);
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "outdated");
}

static void
on_toggled (PtExportDialog *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    update (self);
}

static void
on_heading_changed (PtExportDialog *self)
{
  self->keeps_heading |= !self->is_filling;

  /* A drawing cannot be stopped, so each key must not start another. */
  self->is_stale = self->previewing != NULL;
  if (!self->is_stale)
    update (self);
}

static void
fill_sides (PtExportDialog *self, const PtPicturePairing *pairing)
{
  GtkDropDown *sides[] = { self->left, self->right };
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *const *) pairing->names);

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      gtk_drop_down_set_model (sides[i], G_LIST_MODEL (names));
      gtk_drop_down_set_selected (sides[i], pairing->sides[i]);
    }
}

static void
on_picture_toggled (PtExportDialog *self, GtkToggleButton *button)
{
  const PtPicturePairing *pairing;
  const char *heading;

  if (self->pictures == NULL || !gtk_toggle_button_get_active (button))
    return;
  self->picture = find_active (GTK_WIDGET (self->picture_box));
  pairing = pt_picture_get_pairing (get_picture (self));
  heading = pt_picture_get_heading (get_picture (self));

  self->is_filling = TRUE;
  if (!self->keeps_heading)
    gtk_editable_set_text (GTK_EDITABLE (self->heading), heading != NULL ? heading : "");
  if (pairing != NULL && gtk_drop_down_get_model (self->left) == NULL)
    fill_sides (self, pairing);
  gtk_widget_set_visible (self->sides_box, pairing != NULL);
  self->is_filling = FALSE;
  update (self);
}

static void
set_busy (PtExportDialog *self, gboolean busy)
{
  gtk_spinner_set_spinning (self->spinner, busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save", !busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.copy", !busy);
}

static void
on_export_failed (GtkWindow *dialog)
{
  set_busy (PT_EXPORT_DIALOG (dialog), FALSE);
}

static void
export_as (PtExportDialog *self, GFile *file, PtPictureFormat format)
{
  PtPictureRequest *request = request_new (self);

  request->format = format;
  pt_export_from_dialog (
      GTK_WINDOW (self), file,
      pt_snapshot_new (request, pt_picture_request_encode_file, pt_picture_request_free),
      on_export_failed);
}

static void
on_tikz_checked (gpointer owner, gpointer data)
{
  const PtPictureRequest *request = data;
  g_autofree char *name = pt_file_dup_name (request->file);

  if (request->warning != NULL)
    pt_alert (GTK_WIDGET (gtk_window_get_transient_for (owner)), name, request->warning);
  export_as (owner, request->file, request->format);
}

/* For TikZ that was chosen by a typed name, so that no preview has shown its warnings. */
static void
check_and_export_tikz (PtExportDialog *self, GFile *file)
{
  static const PtJobKind checking = { pt_picture_request_preview, NULL, on_tikz_checked,
                                      pt_picture_request_free };
  PtPictureRequest *request = request_new (self);

  request->format = PT_PICTURE_TIKZ;
  request->file = g_object_ref (file);
  pt_job_start (&self->checking, &checking, request, self);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  PtExportDialog *self = PT_EXPORT_DIALOG (widget);
  g_autofree char *name = pt_file_dup_name (file);
  PtPictureFormat format;

  /* Whoever types "graph.svg" wants SVG, whichever button is down. */
  if (strchr (name, '.') == NULL || !pt_picture_format_from_name (name, &format, NULL))
    format = self->format;
  set_busy (self, TRUE);
  if (format == PT_PICTURE_TIKZ && self->format != PT_PICTURE_TIKZ)
    check_and_export_tikz (self, file);
  else
    export_as (self, file, format);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtExportDialog *self = PT_EXPORT_DIALOG (widget);
  g_autofree char *title = g_utf8_strdown (pt_picture_get_title (get_picture (self)), -1);
  const char *typed =
      self->keeps_heading ? gtk_editable_get_text (GTK_EDITABLE (self->heading)) : "";
  g_autofree char *stem = *typed != '\0'
                              ? pt_string_dup_start (typed, MAX_STEM)
                              : g_strjoin ("-", self->stem, g_strdelimit (title, " ", '-'), NULL);
  g_autofree char *name =
      g_strjoin (".", stem, pt_picture_format_get_extension (self->format), NULL);

  pt_choose_file (widget, PT_CHOOSE_SAVE, _ ("Export Picture"), name, on_file_chosen);
}

static void
on_copy_ready (gpointer owner, gpointer data)
{
  const PtPictureRequest *request = data;
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (owner));
  g_autoptr (GdkContentProvider) content = NULL;

  set_busy (owner, FALSE);
  if (request->error != NULL)
    {
      pt_alert (owner, _ ("Could Not Export"), request->error->message);
      return;
    }
  content = pt_picture_request_dup_content (data);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  pt_toast (window, _ ("Copied to the clipboard"));
  gtk_window_close (owner);
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const PtJobKind copying = { pt_picture_request_prepare_copy, NULL, on_copy_ready,
                                     pt_picture_request_free };
  PtExportDialog *self = PT_EXPORT_DIALOG (widget);

  set_busy (self, TRUE);
  pt_job_start (&self->copying, &copying, request_new (self), self);
}

static void
pt_export_dialog_dispose (GObject *object)
{
  PtExportDialog *self = PT_EXPORT_DIALOG (object);

  pt_job_abandon (&self->previewing);
  pt_job_abandon (&self->checking);
  pt_job_abandon (&self->copying);
  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_clear_pointer (&self->stem, g_free);
  G_OBJECT_CLASS (pt_export_dialog_parent_class)->dispose (object);
}

static void
pt_export_dialog_class_init (PtExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_export_dialog_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/dialogs/pt-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, image);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, warning);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, picture_list);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, sides_box);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, left);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, right);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, zoomed);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, picture_box);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, format_box);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, style_box);
  gtk_widget_class_bind_template_child (widget_class, PtExportDialog, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_heading_changed);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_install_action (widget_class, "export.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, on_copy);
}

static void
pt_export_dialog_init (PtExportDialog *self)
{
  static const PtKey keys[] = {
    { "Escape", "window.close" },
    { "<Control>s", "export.save" },
    { "<Control>c", "export.copy" },
    { 0 },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->heading, PT_MAX_HEADING);
  pt_fields_let_shrink (self->left);
  pt_fields_let_shrink (self->right);
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
}

static GtkWidget *
add_picture_button (PtExportDialog *self, const char *title)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "has-frame", FALSE, "group",
                    gtk_widget_get_first_child (GTK_WIDGET (self->picture_box)), NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "xalign", 0.0F,
                "width-chars", PICTURE_NAME_CHARACTERS, "max-width-chars", PICTURE_NAME_CHARACTERS,
                NULL);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_picture_toggled), self);
  gtk_box_append (self->picture_box, button);
  return button;
}

void
pt_export_dialog_show (GtkWidget *widget, GPtrArray *pictures, const char *stem)
{
  PtExportDialog *self;
  GtkWidget *chosen = NULL;

  g_return_if_fail (pictures->len > 0);

  self = g_object_new (PT_TYPE_EXPORT_DIALOG, "transient-for", gtk_widget_get_root (widget), NULL);
  self->pictures = g_ptr_array_ref (pictures);
  self->stem = g_strdup (stem);
  for (guint i = 0; i < pictures->len; i++)
    {
      GtkWidget *button = add_picture_button (self, pt_picture_get_title (pictures->pdata[i]));

      if (i == 0 || pt_picture_is_on_screen (pictures->pdata[i]))
        chosen = button;
    }
  gtk_widget_set_visible (self->picture_list, pictures->len > 1);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chosen), TRUE);

  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
  gtk_window_present (GTK_WINDOW (self));
}
