#include "app/widgets/pt-theme.h"

#include <adwaita.h>

#include "app/pt-settings.h"

/* GNOME's usual 11 points, at 96 dots an inch. */
#define USUAL_TEXT_SIZE (11 * 96 / 72.0)

struct _PtTheme
{
  GObject parent_instance;

  PtStyle usual;
  PtStyle presenting;
};

G_DEFINE_FINAL_TYPE (PtTheme, pt_theme, G_TYPE_OBJECT)

static guint changed_signal;

/* Pictures follow the system's text only upwards: that is the "large text" setting. */
static double
get_text_size (const PangoFontDescription *font, int scaled_dpi)
{
  double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  if (!pango_font_description_get_size_is_absolute (font))
    size *= (scaled_dpi > 0 ? scaled_dpi / 1024.0 : 96) / 72;
  return PT_TEXT_SIZE * MAX (size / USUAL_TEXT_SIZE, 1);
}

static void
update (PtTheme *self)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  g_autoptr (PangoFontDescription) font = NULL;
  g_autofree char *font_name = NULL;
  PtStyleFlags flags = PT_STYLE_LIGHT;
  const char *family;
  int scaled_dpi = 0;

  if (adw_style_manager_get_dark (manager))
    flags |= PT_STYLE_DARK;
  if (adw_style_manager_get_high_contrast (manager))
    flags |= PT_STYLE_HIGH_CONTRAST;
  if (pt_settings_get () != NULL && !g_settings_get_boolean (pt_settings_get (), "show-labels"))
    flags |= PT_STYLE_NO_LABELS;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &font_name, "gtk-xft-dpi",
                &scaled_dpi, NULL);
  font = pango_font_description_from_string (font_name != NULL ? font_name : "");
  family = pango_font_description_get_family (font);

  pt_style_init (&self->usual, flags, family, get_text_size (font, scaled_dpi));
  pt_style_init (&self->presenting, flags | PT_STYLE_PRESENTATION, family, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
pt_theme_class_init (PtThemeClass *klass)
{
  changed_signal = g_signal_new ("changed", PT_TYPE_THEME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
follow (PtTheme *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
pt_theme_init (PtTheme *self)
{
  follow (self, adw_style_manager_get_default (), "notify::dark");
  follow (self, adw_style_manager_get_default (), "notify::high-contrast");
  follow (self, gtk_settings_get_default (), "notify::gtk-font-name");
  follow (self, gtk_settings_get_default (), "notify::gtk-xft-dpi");
  if (pt_settings_get () != NULL)
    follow (self, pt_settings_get (), "changed::show-labels");
  update (self);
}

PtTheme *
pt_theme_get_default (void)
{
  static PtTheme *theme;

  if (theme == NULL)
    theme = g_object_new (PT_TYPE_THEME, NULL);
  return theme;
}

const PtStyle *
pt_theme_get_style (GtkWidget *widget)
{
  PtTheme *self = pt_theme_get_default ();

  return pt_theme_is_presenting (widget) ? &self->presenting : &self->usual;
}

static gboolean
window_has_class (GtkWidget *widget, const char *name)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_widget_has_css_class (GTK_WIDGET (root), name);
}

static void
set_window_class (GtkWindow *window, const char *name, gboolean wanted)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  if (wanted == window_has_class (GTK_WIDGET (window), name))
    return;
  if (wanted)
    gtk_widget_add_css_class (GTK_WIDGET (window), name);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (window), name);
  g_signal_emit (pt_theme_get_default (), changed_signal, 0);
}

void
pt_theme_set_presenting (GtkWindow *window, gboolean presenting)
{
  set_window_class (window, "presentation", presenting);
}

gboolean
pt_theme_is_presenting (GtkWidget *widget)
{
  return window_has_class (widget, "presentation");
}

void
pt_theme_set_compact (GtkWindow *window, gboolean compact)
{
  set_window_class (window, "compact", compact);
}

gboolean
pt_theme_is_compact (GtkWidget *widget)
{
  return window_has_class (widget, "compact");
}

gboolean
pt_theme_is_tight (GtkWidget *widget)
{
  return pt_theme_is_compact (widget) || pt_theme_is_presenting (widget);
}
