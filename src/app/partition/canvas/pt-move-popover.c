#include "app/partition/canvas/pt-move-popover.h"

#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "render/pt-draw.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/views/pt-move-list.h"

struct _PtMovePopover
{
  GtkPopover parent_instance;

  GtkLabel *title;
  GtkListBox *list;
  GtkButton *pin_button;

  int swatch_size;
  PtWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (PtMovePopover, pt_move_popover, GTK_TYPE_POPOVER)

static guint chosen_signal;

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer group)
{
  PtMovePopover *self =
      PT_MOVE_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (area), PT_TYPE_MOVE_POPOVER));

  pt_draw_swatch (cr, pt_theme_get_style (GTK_WIDGET (area)),
                  (PtRect){ 0, (height - self->swatch_size) / 2.0, width, self->swatch_size },
                  pt_workspace_get_machine (self->workspace), GPOINTER_TO_UINT (group));
}

static int
get_swatch_width (PtMovePopover *self)
{
  const PtTopology *machine = pt_workspace_get_machine (self->workspace);
  gsize length =
      machine != NULL ? strlen (pt_machine_show_group (machine, machine->n_ranks - 1).text) : 1;

  return self->swatch_size * (int) (length + 2) / 3;
}

static void
add_row (PtMovePopover *self, guint group, const char *name, const char *outcome, const char *tone)
{
  g_autofree char *spoken = g_strdup_printf ("%s: %s", name, outcome);
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", get_swatch_width (self),
                                    "content-height", self->swatch_size, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "hexpand", TRUE, "xalign", 0.0, NULL);
  GtkWidget *value = gtk_label_new (outcome);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (group),
                                  NULL);
  gtk_widget_set_css_classes (value, (const char *[]){ "numeric", tone, NULL });
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), value);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  g_object_set_data (G_OBJECT (row), "group", GUINT_TO_POINTER (group));
  gtk_list_box_append (self->list, row);
}

static void
add_move (PtMovePopover *self, PtWorkspace *workspace, guint group, gint64 tk, gboolean stays)
{
  const PtLoads *loads = pt_workspace_get_loads (workspace);
  g_autofree char *name = pt_move_dup_target_name (workspace, group);
  PtText time = pt_ticks_show (pt_workspace_get_graph (workspace), tk);
  g_autofree char *outcome = NULL;

  if (stays)
    outcome = g_strdup_printf (_ ("now %s"), time.text);
  else
    outcome = g_strdup_printf (_ ("finish time %s %s"), time.text,
                               tk < loads->tk ? "↓" : (tk > loads->tk ? "↑" : "="));
  add_row (self, group, name, outcome, stays ? "dim-label" : (tk < loads->tk ? "success" : NULL));
}

/* @home is the group that all of @vertices are in, or PT_NONE. */
static void
list_moves (PtMovePopover *self, PtWorkspace *workspace, const GArray *vertices, guint32 home)
{
  g_autoptr (GArray) moves = pt_move_list_new (workspace, vertices, home);

  for (guint i = 0; i < moves->len; i++)
    {
      const PtMove *move = &g_array_index (moves, PtMove, i);

      add_move (self, workspace, move->group, move->tk, move->group == home);
    }
}

static void
fill (PtMovePopover *self, PtWorkspace *workspace)
{
  const GArray *selected = pt_workspace_get_selection (workspace)->vertices;
  const PtPartition *partition = pt_workspace_get_partition (workspace);
  g_autoptr (GArray) movable = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree char *title = NULL;
  guint32 home = PT_NONE;
  PtText scratch;

  for (guint i = 0; i < selected->len; i++)
    {
      guint32 v = g_array_index (selected, guint32, i);

      if (pt_document_is_pinned (pt_workspace_get_document (workspace), v))
        continue;
      home = movable->len == 0 || home == partition->group[v] ? partition->group[v] : PT_NONE;
      g_array_append_val (movable, v);
    }

  if (movable->len == 0)
    title = g_strdup (_ ("Pinned"));
  else if (movable->len == 1)
    title = g_strdup_printf (_ ("Move task %s to"),
                             pt_graph_get_name (pt_workspace_get_graph (workspace),
                                                g_array_index (movable, guint32, 0), &scratch));
  else
    title = g_strdup_printf (ngettext ("Move %u task to", "Move %u tasks to", movable->len),
                             movable->len);
  gtk_label_set_text (self->title, title);
  gtk_button_set_label (self->pin_button, movable->len == 0 ? _ ("Unpin") : _ ("Pin"));
  if (movable->len > 0)
    list_moves (self, workspace, movable, home);
}

static void
on_row_activated (PtMovePopover *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, chosen_signal, 0,
                 GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "group")));
}

/* The keyboard starts on the moves, not on the button above them. */
static void
pt_move_popover_show (GtkWidget *widget)
{
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (PT_MOVE_POPOVER (widget)->list, 0);

  GTK_WIDGET_CLASS (pt_move_popover_parent_class)->show (widget);
  if (first != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (first));
}

static void
pt_move_popover_class_init (PtMovePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = pt_move_popover_show;

  chosen_signal = g_signal_new ("chosen", PT_TYPE_MOVE_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/canvas/pt-move-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, PtMovePopover, title);
  gtk_widget_class_bind_template_child (widget_class, PtMovePopover, list);
  gtk_widget_class_bind_template_child (widget_class, PtMovePopover, pin_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
pt_move_popover_init (PtMovePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pt_move_popover_new (PtWorkspace *workspace, const PtStyle *style)
{
  PtMovePopover *self = g_object_new (PT_TYPE_MOVE_POPOVER, NULL);

  self->swatch_size = (int) (22 * style->scale);
  self->workspace = workspace;
  fill (self, workspace);
  return GTK_WIDGET (self);
}
