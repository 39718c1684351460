#include "app/widgets/pt-player.h"

#include <math.h>

#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"
#include "base/pt-number.h"
#include "base/pt-playback.h"

/* After a stalled frame, play goes on from where it was rather than skipping what was missed. */
#define LONGEST_FRAME 0.25
#define FIRST_SPEED 1

static const double speeds[] = { 0.5, 1, 2, 5, 10, 30, 100, 1e3, 1e4, 1e5, 1e6 };

struct _PtPlayer
{
  GtkWidget parent_instance;

  GtkWidget *transport;
  GtkWidget *play_button;
  GtkWidget *extras;
  GtkWidget *scrubber;
  GtkAdjustment *adjustment;
  GtkDropDown *speed_choice;

  GtkWidget *page; /* Where the keys work, or NULL. */
  PtPlayback playback;
  PtPlayback notified; /* What the controls show, and what listeners were last told. */
  gboolean is_moving_scrubber;
  guint tick_id;
  gint64 last_frame;
};

enum
{
  PROP_POSITION = 1,
  PROP_LENGTH,
  PROP_PLAYING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint moved_signal;
static GtkBuildableIface *parent_buildable;

static void buildable_init (GtkBuildableIface *iface);
static gboolean on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data);

G_DEFINE_FINAL_TYPE_WITH_CODE (PtPlayer,
                               pt_player,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
show_position (PtPlayer *self)
{
  const PtPlayback *playback = &self->playback;
  GtkWidget *widget = GTK_WIDGET (self);
  double length = (double) playback->length;

  self->is_moving_scrubber = TRUE;
  gtk_adjustment_configure (self->adjustment, (double) playback->position, 0, length, 1,
                            ceil (length / 10), 0);
  self->is_moving_scrubber = FALSE;

  /* At the start, Play is the one obvious thing to do. */
  pt_widget_set_css_class (self->play_button, "suggested-action",
                           playback->position == 0 && playback->length > 0);

  gtk_widget_set_sensitive (self->scrubber, playback->length > 0);
  gtk_widget_action_set_enabled (widget, "player.toggle", playback->length > 0);
  gtk_widget_action_set_enabled (widget, "player.to-start", playback->position > 0);
  gtk_widget_action_set_enabled (widget, "player.back", playback->position > 0);
  gtk_widget_action_set_enabled (widget, "player.forward", playback->position < playback->length);
  gtk_widget_action_set_enabled (widget, "player.to-end", playback->position < playback->length);
}

static void
show_playing (PtPlayer *self)
{
  gboolean playing = self->playback.playing;

  gtk_button_set_icon_name (GTK_BUTTON (self->play_button),
                            playing ? "pt-pause-symbolic" : "pt-play-symbolic");
  gtk_widget_set_tooltip_text (self->play_button,
                               playing ? _ ("Pause (Space)") : _ ("Play (Space)"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  playing ? _ ("Pause") : _ ("Play"), -1);
}

/* Follows every change of the playback. Listeners may change it again. */
static void
notify_changes (PtPlayer *self)
{
  PtPlayback was = self->notified;
  PtPlayback now = self->notified = self->playback;

  if (now.position != was.position || now.length != was.length)
    show_position (self);
  if (now.playing != was.playing)
    show_playing (self);
  if (pt_playback_is_moving (&now) && self->tick_id == 0)
    {
      self->last_frame = g_get_monotonic_time ();
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }

  if (now.length != was.length)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LENGTH]);
  if (now.playing != was.playing)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  if (now.position != was.position)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
  if (now.position != was.position || now.lag != was.lag)
    g_signal_emit (self, moved_signal, 0);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PtPlayer *self = PT_PLAYER (widget);
  gint64 frame = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) (frame - self->last_frame) / G_USEC_PER_SEC;

  self->last_frame = frame;
  pt_playback_advance (&self->playback, CLAMP (seconds, 0, LONGEST_FRAME));
  notify_changes (self);
  if (pt_playback_is_moving (&self->playback))
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
on_scrubbed (PtPlayer *self)
{
  double value = round (gtk_adjustment_get_value (self->adjustment));

  if (self->is_moving_scrubber)
    return;
  pt_playback_set_playing (&self->playback, FALSE);
  pt_player_set_position (self, value < (double) self->playback.length ? (guint64) value
                                                                       : self->playback.length);
}

static void
on_speed_chosen (PtPlayer *self)
{
  guint chosen = gtk_drop_down_get_selected (self->speed_choice);

  if (chosen < G_N_ELEMENTS (speeds))
    self->playback.speed = speeds[chosen];
}

static void
change_speed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkDropDown *choice = PT_PLAYER (widget)->speed_choice;
  guint next =
      gtk_drop_down_get_selected (choice) + (g_str_equal (action, "player.faster") ? 1 : -1);

  if (next < g_list_model_get_n_items (gtk_drop_down_get_model (choice)))
    gtk_drop_down_set_selected (choice, next);
}

static void
transport (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtPlayer *self = PT_PLAYER (widget);
  PtPlayback *playback = &self->playback;
  GtkWidget *focused = gtk_widget_get_focus_child (self->transport);
  gboolean playing = g_str_equal (action, "player.toggle") && !playback->playing;

  pt_playback_set_playing (playback, playing);
  if (g_str_equal (action, "player.to-start"))
    pt_playback_seek (playback, 0);
  else if (g_str_equal (action, "player.to-end"))
    pt_playback_seek (playback, playback->length);
  else if (!g_str_equal (action, "player.toggle"))
    pt_playback_step (playback, g_str_equal (action, "player.forward"));

  /* The keys need the focus within the page: after a click, and when an end disables its button. */
  if ((self->page != NULL && gtk_widget_get_focus_child (self->page) == NULL) ||
      (focused != NULL && (playback->position == 0 || playback->position == playback->length)))
    gtk_widget_grab_focus (self->play_button);
  notify_changes (self);
}

static void
pt_player_unmap (GtkWidget *widget)
{
  pt_player_set_playing (PT_PLAYER (widget), FALSE);
  GTK_WIDGET_CLASS (pt_player_parent_class)->unmap (widget);
}

static void
pt_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const PtPlayback *playback = &PT_PLAYER (object)->playback;

  if (id == PROP_PLAYING)
    g_value_set_boolean (value, playback->playing);
  else
    g_value_set_uint64 (value, id == PROP_POSITION ? playback->position : playback->length);
}

static void
pt_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PtPlayer *self = PT_PLAYER (object);

  if (id == PROP_PLAYING)
    pt_player_set_playing (self, g_value_get_boolean (value));
  else if (id == PROP_POSITION)
    pt_player_set_position (self, g_value_get_uint64 (value));
  else
    pt_player_set_length (self, g_value_get_uint64 (value));
}

static void
pt_player_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), PT_TYPE_PLAYER);
  G_OBJECT_CLASS (pt_player_parent_class)->dispose (object);
}

static void
pt_player_class_init (PtPlayerClass *klass)
{
  static const char *const moves[] = { "player.to-start", "player.back", "player.toggle",
                                       "player.forward", "player.to-end" };
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pt_player_get_property;
  object_class->set_property = pt_player_set_property;
  object_class->dispose = pt_player_dispose;
  widget_class->unmap = pt_player_unmap;

  properties[PROP_POSITION] =
      g_param_spec_uint64 ("position", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_LENGTH] = g_param_spec_uint64 ("length", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  moved_signal = g_signal_new ("moved", PT_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_install_action (widget_class, moves[i], NULL, transport);
  gtk_widget_class_install_action (widget_class, "player.faster", NULL, change_speed);
  gtk_widget_class_install_action (widget_class, "player.slower", NULL, change_speed);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/widgets/pt-player.ui");
  gtk_widget_class_bind_template_child (widget_class, PtPlayer, transport);
  gtk_widget_class_bind_template_child (widget_class, PtPlayer, play_button);
  gtk_widget_class_bind_template_child (widget_class, PtPlayer, extras);
  gtk_widget_class_bind_template_child (widget_class, PtPlayer, scrubber);
  gtk_widget_class_bind_template_child (widget_class, PtPlayer, adjustment);
  gtk_widget_class_bind_template_child (widget_class, PtPlayer, speed_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
pt_player_init (PtPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pt_player_set_top_speed (self, G_MAXDOUBLE);
  show_position (self);
}

/* The player's own template passes through here too, before its children are bound. */
static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  PtPlayer *self = PT_PLAYER (buildable);

  if (self->extras != NULL && GTK_IS_WIDGET (child))
    {
      gtk_box_append (GTK_BOX (self->extras), GTK_WIDGET (child));
      gtk_widget_set_visible (self->extras, TRUE);
    }
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

guint64
pt_player_get_length (PtPlayer *self)
{
  g_return_val_if_fail (PT_IS_PLAYER (self), 0);

  return self->playback.length;
}

void
pt_player_set_length (PtPlayer *self, guint64 length)
{
  g_return_if_fail (PT_IS_PLAYER (self));

  pt_playback_set_length (&self->playback, length);
  notify_changes (self);
}

guint64
pt_player_get_position (PtPlayer *self)
{
  g_return_val_if_fail (PT_IS_PLAYER (self), 0);

  return self->playback.position;
}

void
pt_player_set_position (PtPlayer *self, guint64 position)
{
  g_return_if_fail (PT_IS_PLAYER (self));

  pt_playback_seek (&self->playback, position);
  notify_changes (self);
}

double
pt_player_get_smooth_position (PtPlayer *self)
{
  gboolean is_animated;

  g_return_val_if_fail (PT_IS_PLAYER (self), 0);

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &is_animated,
                NULL);
  return (double) self->playback.position - (is_animated ? self->playback.lag : 0);
}

gboolean
pt_player_get_playing (PtPlayer *self)
{
  g_return_val_if_fail (PT_IS_PLAYER (self), FALSE);

  return self->playback.playing;
}

void
pt_player_set_playing (PtPlayer *self, gboolean playing)
{
  g_return_if_fail (PT_IS_PLAYER (self));

  pt_playback_set_playing (&self->playback, playing);
  notify_changes (self);
}

void
pt_player_set_top_speed (PtPlayer *self, double steps_per_second)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  g_return_if_fail (PT_IS_PLAYER (self));

  for (gsize i = 0;
       i < G_N_ELEMENTS (speeds) && (i <= FIRST_SPEED || speeds[i] <= steps_per_second); i++)
    /* Translators: so many steps a second. */
    gtk_string_list_take (labels, g_strdup_printf (_ ("%s/s"), pt_number_show (speeds[i]).text));
  gtk_drop_down_set_model (self->speed_choice, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->speed_choice, FIRST_SPEED);
}

/* Actions are looked up from a widget towards the window, so the page cannot name the player's. */
static gboolean
on_page_key (GtkWidget *page, GVariant *action, gpointer player)
{
  return gtk_widget_get_mapped (player) &&
         gtk_widget_activate_action (player, g_variant_get_string (action, NULL), NULL);
}

void
pt_player_add_shortcuts (PtPlayer *self, GtkWidget *page)
{
  static const PtKey keys[] = {
    { "space", "player.toggle" },
    { "Left|KP_Left", "player.back" },
    { "Right|KP_Right", "player.forward" },
    { "Home|KP_Home", "player.to-start" },
    { "End|KP_End", "player.to-end" },
    { "plus|equal|KP_Add", "player.faster" },
    { "minus|KP_Subtract", "player.slower" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  g_return_if_fail (PT_IS_PLAYER (self));

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_auto (GStrv) names = g_strsplit (keys[i].accelerator, "|", -1);

      for (guint k = 0; names[k] != NULL; k++)
        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (controller),
            gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (names[k]),
                                             gtk_callback_action_new (on_page_key, self, NULL), "s",
                                             keys[i].action));
    }
  self->page = page;
  gtk_widget_add_controller (page, controller);
}
