#include "app/scenes/pt-scene-bar.h"

#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "workspace/learning/pt-lessons.h"

/* A page takes the focus one frame after it is mapped. */
#define HELD_FRAMES 2

struct _PtSceneBar
{
  AdwBin parent_instance;

  GtkWidget *previous_button;
  GtkLabel *position;
  GtkLabel *caption;
  GtkWidget *tools;
  GtkWidget *update_button;
  GtkWidget *list_button;
  GtkWidget *leave_button;
  GtkButton *onward_button;

  PtLecture *lecture;
  guint lesson;
  GtkWidget *focus; /* Where the focus is being held. */
  guint frames_left;
};

G_DEFINE_FINAL_TYPE (PtSceneBar, pt_scene_bar, ADW_TYPE_BIN)

static void
show_caption (PtSceneBar *self, const char *name, const char *caption)
{
  g_autofree char *text = g_strconcat (name, *name && *caption ? "  " : "", caption, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = (guint) strlen (name);
  pango_attr_list_insert (attributes, bold);
  gtk_label_set_text (self->caption, g_strdelimit (text, "\n\r", ' '));
  gtk_label_set_attributes (self->caption, attributes);
}

static gboolean
on_query_tooltip (GtkLabel *caption, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (caption));
  return pango_layout_is_ellipsized (gtk_label_get_layout (caption));
}

/* In a lesson the way on is spelled out, unless a challenge's card will offer it. It is plain on
 * a page that has steps of its own to go through first. */
static void
show_way_on (PtSceneBar *self, const PtScene *scene)
{
  gboolean is_last = !pt_lecture_can_step (self->lecture, TRUE);
  gboolean has_steps =
      scene != NULL && (!pt_scene_is_on (scene, "partition") || pt_scene_shows (scene, "why"));
  const char *after =
      pt_lesson_leads_to_another (self->lesson) ? _ ("Next Lesson") : _ ("Try a Puzzle");

  gtk_widget_set_visible (GTK_WIDGET (self->onward_button), self->lesson != PT_NONE &&
                                                                scene != NULL &&
                                                                scene->contents->challenge == NULL);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->onward_button),
      (const char *[]){ "text-button", has_steps ? NULL : "suggested-action", NULL });
  gtk_button_set_label (self->onward_button, is_last ? after : _ ("Continue"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->onward_button),
                                  is_last ? "win.after-lesson" : "win.next-scene");
}

static void
refresh (PtSceneBar *self)
{
  PtDocument *document = pt_lecture_get_document (self->lecture);
  guint count = pt_document_get_n_scenes (document);
  guint position = pt_lecture_get_position (self->lecture);
  const PtScene *scene = position < count ? pt_document_get_scene (document, position) : NULL;
  g_autofree char *where = NULL;

  if (scene != NULL)
    /* Translators: which scene is on show, and how many there are. */
    where = g_strdup_printf (C_ ("scenes", "%u of %u"), position + 1, count);
  else
    where = g_strdup_printf (ngettext ("%u scene", "%u scenes", count), count);
  gtk_label_set_text (self->position, where);
  show_caption (self, scene != NULL ? scene->name : "",
                scene != NULL ? scene->caption
                              : _ ("This is the document itself. Ctrl+M adds it as a scene."));

  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  gtk_widget_set_visible (self->previous_button, scene != NULL);
  gtk_widget_set_visible (self->tools, !pt_theme_is_presenting (GTK_WIDGET (self)));
  gtk_widget_set_visible (self->list_button, self->lesson == PT_NONE);
  gtk_widget_set_visible (self->leave_button, scene != NULL);
  gtk_widget_set_tooltip_text (self->leave_button,
                               self->lesson != PT_NONE
                                   ? _ ("Learn, in the main menu, remembers your place")
                                   : _ ("Go back to the document itself"));
  show_way_on (self, scene);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->tools),
                                  self->lesson != PT_NONE && pt_theme_is_compact (GTK_WIDGET (self))
                                      ? GTK_ORIENTATION_VERTICAL
                                      : GTK_ORIENTATION_HORIZONTAL);

  /* Whoever works on a challenge is answering it, and not editing it. */
  gtk_widget_set_visible (self->update_button, scene != NULL && self->lesson == PT_NONE &&
                                                   scene->contents->challenge == NULL &&
                                                   pt_lecture_is_scene_edited (self->lecture));
}

void
pt_scene_bar_set_lecture (PtSceneBar *self, PtLecture *lecture)
{
  self->lecture = lecture;
  g_signal_connect_object (lecture, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}

void
pt_scene_bar_set_lesson (PtSceneBar *self, guint lesson)
{
  self->lesson = lesson;
  pt_widget_set_css_class (self, "lesson", lesson != PT_NONE);
  refresh (self);
}

/* Returns: (nullable): the bar or the widget in it that has the focus. */
static GtkWidget *
find_focus (PtSceneBar *self)
{
  GtkWidget *bar = GTK_WIDGET (self), *focus = gtk_root_get_focus (gtk_widget_get_root (bar));

  return focus == bar || (focus != NULL && gtk_widget_is_ancestor (focus, bar)) ? focus : NULL;
}

gboolean
pt_scene_bar_has_focus (PtSceneBar *self)
{
  return self->frames_left > 0 || find_focus (self) != NULL;
}

static gboolean
restore_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PtSceneBar *self = PT_SCENE_BAR (widget);

  if (!gtk_widget_get_mapped (self->focus) || !gtk_widget_grab_focus (self->focus))
    gtk_widget_grab_focus (widget);
  return --self->frames_left > 0;
}

void
pt_scene_bar_hold_focus (PtSceneBar *self)
{
  if (self->frames_left == 0)
    {
      self->focus = find_focus (self) != NULL ? find_focus (self) : GTK_WIDGET (self);
      gtk_widget_add_tick_callback (GTK_WIDGET (self), restore_focus, NULL, NULL);
    }
  self->frames_left = HELD_FRAMES;
}

static void
on_pressed (GtkWidget *self)
{
  gtk_widget_grab_focus (self);
}

static void
pt_scene_bar_class_init (PtSceneBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/scenes/pt-scene-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, position);
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, caption);
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, tools);
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, update_button);
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, list_button);
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, leave_button);
  gtk_widget_class_bind_template_child (widget_class, PtSceneBar, onward_button);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
pt_scene_bar_init (PtSceneBar *self)
{
  self->lesson = PT_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
