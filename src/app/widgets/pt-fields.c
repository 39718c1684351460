#include "app/widgets/pt-fields.h"

#include "app/pt-compat.h"
#include "base/pt-number.h"

/* The letter e belongs to numbers, as in 1e6. */
static gboolean
on_spin_key_pressed (GtkEventControllerKey *keys,
                     guint keyval,
                     guint keycode,
                     GdkModifierType state,
                     GtkWidget *spin)
{
  gunichar letter = g_unichar_tolower (gdk_keyval_to_unicode (keyval));

  if (!g_unichar_isalpha (letter) || letter == 'e' || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  for (GtkWidget *widget = gtk_widget_get_parent (spin); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (gtk_event_controller_key_forward (keys, widget))
      break;
  return GDK_EVENT_STOP;
}

static void
pass_letters_on (GtkWidget *spin)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_spin_key_pressed), spin);
  gtk_widget_add_controller (spin, keys);
}

/* It is the button that takes the focus, so its name is the one that a screen reader says. */
static void
name_button (GtkWidget *drop_down)
{
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (drop_down)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down, NULL, -1);
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_SPIN_BUTTON (widget))
    pass_letters_on (widget);
  else if (GTK_IS_DROP_DOWN (widget))
    name_button (widget);
  return G_SOURCE_CONTINUE;
}

void
pt_fields_init (void)
{
  pt_add_signal_hook (GTK_TYPE_WIDGET, "realize", on_realize);
}

gboolean
pt_fields_commit (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *field = GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : NULL;

  if (GTK_IS_SPIN_BUTTON (field))
    gtk_spin_button_update (GTK_SPIN_BUTTON (field));
  else if (GTK_IS_ENTRY (field))
    g_signal_emit_by_name (field, "activate");
  return field == NULL || !gtk_widget_has_css_class (field, "error");
}

typedef struct
{
  GtkEditable *field;
  char *text;
} Selected;

static gboolean
select_again (gpointer data)
{
  g_autofree Selected *selected = data;
  g_autoptr (GtkEditable) field = selected->field;
  g_autofree char *text = selected->text;

  if (gtk_widget_get_mapped (GTK_WIDGET (field)) &&
      g_str_equal (gtk_editable_get_text (field), text))
    gtk_editable_select_region (field, 0, -1);
  return G_SOURCE_REMOVE;
}

/* On X11, if the old text gave up the primary selection in the same millisecond, GTK takes the news
 * of that for another program's claim, and unselects the new text. So it is selected once more. */
void
pt_fields_select_all (GtkEditable *field)
{
  Selected *selected = g_new (Selected, 1);

  *selected = (Selected){ g_object_ref (field), g_strdup (gtk_editable_get_text (field)) };
  gtk_editable_select_region (field, 0, -1);
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, select_again, selected, NULL);
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", 10,
                                         "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
bind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
pt_fields_let_shrink (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}

static int
on_input (GtkSpinButton *field, double *value)
{
  if (!pt_number_parse_weight (gtk_editable_get_text (GTK_EDITABLE (field)), value, NULL))
    *value = gtk_spin_button_get_value (field);
  return TRUE;
}

void
pt_fields_read_any_locale (GtkSpinButton *field)
{
  g_signal_connect (field, "input", G_CALLBACK (on_input), NULL);
}

static gboolean
take_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

void
pt_focus_at_next_frame (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, take_focus, NULL, NULL);
}

void
pt_widget_set_css_class (gpointer widget, const char *name, gboolean is_set)
{
  (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

void
pt_label_show (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  gtk_label_set_text (label, text != NULL ? text : "");
}
