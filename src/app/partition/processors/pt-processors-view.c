#include "app/partition/processors/pt-processors-view.h"

#include "app/widgets/graph/pt-footer.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/graph/pt-zoom-buttons.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "render/processors/pt-processors.h"
#include "workspace/views/pt-view-words.h"
#include "workspace/views/pt-views.h"

/* Placing more processors than this takes longer than a frame. */
#define MAX_QUICK_GROUPS 64

struct _PtProcessorsView
{
  AdwBin parent_instance;

  PtGraphView *view;
  GtkLabel *status;

  PtWorkspace *workspace;
  PtViews *views;
  PtJob *job;
  guint32 focus;        /* The group that the keyboard is on, or PT_NONE. */
  gboolean by_keyboard; /* It has moved since the pointer last did, and so is what to speak of. */
};

G_DEFINE_FINAL_TYPE (PtProcessorsView, pt_processors_view, ADW_TYPE_BIN)

/* The view's vertices stand for groups. These two pass PT_NONE through. */

static guint32
to_group (PtProcessorsView *self, guint32 vertex)
{
  const PtDiagram *diagram = pt_graph_view_get_diagram (self->view);

  return vertex != PT_NONE ? pt_diagram_get_data (diagram)->partition->group[vertex] : PT_NONE;
}

static guint32
to_vertex (PtProcessorsView *self, guint32 group)
{
  const PtDiagram *diagram = pt_graph_view_get_diagram (self->view);

  return diagram != NULL && group != PT_NONE ? pt_processors_find (diagram, group) : PT_NONE;
}

static char *
dup_status (PtProcessorsView *self)
{
  PtHit hover = pt_graph_view_get_hover (self->view);
  guint32 group = to_group (self, hover.vertex), other = to_group (self, hover.other);
  guint n_used = pt_workspace_get_loads (self->workspace)->n_used;

  if (n_used == 0)
    return g_strdup (_ ("There are no tasks yet"));
  if (pt_graph_view_get_diagram (self->view) == NULL)
    return g_strdup (_ ("Working…"));
  if ((group == PT_NONE || self->by_keyboard) && to_vertex (self, self->focus) != PT_NONE)
    group = other = self->focus;
  if (group != PT_NONE)
    return pt_describe_block (self->workspace, group, other != PT_NONE ? other : group);
  return g_strdup (n_used == 1
                       ? _ ("All tasks are on one processor, so no message is paid for")
                       : _ ("A circle is a processor and its load; a line adds up their messages"));
}

static void
update_status (PtProcessorsView *self)
{
  g_autofree char *text = dup_status (self);

  gtk_label_set_text (self->status, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* Marks the processors of the selected tasks, and the lines that hold the selected messages. */
static void
mark_selection (PtProcessorsView *self)
{
  const PtSelection *selection = pt_workspace_get_selection (self->workspace);
  const PtPartition *partition = pt_workspace_get_partition (self->workspace);
  g_autofree guint8 *is_listed = g_new0 (guint8, partition->n_groups);
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (guint32));
  PtDiagramEdge edge = { PT_NONE, PT_NONE };

  for (guint i = 0; i < selection->vertices->len; i++)
    {
      guint32 group = partition->group[pt_selection_get_vertices (selection)[i]];
      guint32 vertex = is_listed[group] ? PT_NONE : to_vertex (self, group);

      is_listed[group] = TRUE;
      if (vertex != PT_NONE)
        g_array_append_val (vertices, vertex);
    }
  if (selection->edge.u != PT_NONE)
    edge = (PtDiagramEdge){ to_vertex (self, partition->group[selection->edge.u]),
                            to_vertex (self, partition->group[selection->edge.v]) };
  if (edge.u != PT_NONE && edge.u == edge.v)
    g_array_append_val (vertices, edge.u);
  pt_graph_view_set_selection (self->view, (guint32 *) vertices->data, vertices->len, &edge,
                               edge.u != edge.v);
}

static void
mark_bars (PtProcessorsView *self)
{
  guint32 pointed = to_vertex (self, pt_views_get_pointed (self->views).group);
  gboolean is_own = pt_graph_view_get_hover (self->view).kind != PT_HIT_NOTHING;

  pt_graph_view_set_lit (self->view, &pointed, pointed != PT_NONE && !is_own, NULL, 0);
}

static void
update_marks (PtProcessorsView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  mark_selection (self);
  mark_bars (self);
  pt_graph_view_set_lit_group (self->view, pt_views_get_selected_group (self->views));
  pt_graph_view_set_focus_vertex (self->view, to_vertex (self, self->focus));
  update_status (self);
}

static void
show_diagram (PtProcessorsView *self, const PtDiagram *diagram)
{
  pt_graph_view_set_data (self->view, diagram != NULL ? pt_diagram_get_data (diagram) : NULL);
  if (pt_graph_view_is_fitted (self->view))
    pt_graph_view_fit (self->view);
  update_marks (self);
}

typedef struct
{
  PtDiagramData tasks;
  PtDiagram *diagram;
} Contraction;

static void
contract (gpointer data, GCancellable *cancellable)
{
  Contraction *work = data;

  work->diagram = pt_processors_diagram_new (&work->tasks);
}

static void
on_contracted (gpointer self, gpointer data)
{
  show_diagram (self, ((Contraction *) data)->diagram);
}

static void
contraction_free (gpointer data)
{
  Contraction *work = data;

  pt_graph_unref ((PtGraph *) work->tasks.graph);
  g_bytes_unref (work->tasks.positions);
  pt_partition_unref ((PtPartition *) work->tasks.partition);
  g_clear_pointer (&work->diagram, pt_diagram_unref);
  g_free (work);
}

static void
update_diagram (PtProcessorsView *self)
{
  static const PtJobKind kind = { contract, NULL, on_contracted, contraction_free };
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  const PtPartition *partition = pt_workspace_get_partition (self->workspace);
  GBytes *positions = pt_document_get_positions (pt_workspace_get_document (self->workspace));
  Contraction *work;

  pt_job_abandon (&self->job);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || graph->n_vertices == 0 || positions == NULL)
    {
      show_diagram (self, NULL);
      return;
    }

  work = g_new0 (Contraction, 1);
  work->tasks = (PtDiagramData){ pt_graph_ref (graph), g_bytes_ref (positions),
                                 pt_partition_ref (partition) };
  if (graph->n_vertices + graph->n_edges > PT_MAX_QUICK_VIEW ||
      partition->n_groups > MAX_QUICK_GROUPS)
    {
      pt_job_start (&self->job, &kind, work, self);
      update_status (self);
      return;
    }
  contract (work, NULL);
  on_contracted (self, work);
  contraction_free (work);
}

static void
on_workspace_changed (PtProcessorsView *self, PtChange changes)
{
  if (!(changes & (PT_CHANGE_LOADS | PT_CHANGE_POSITIONS)))
    return;

  if (changes & PT_CHANGE_DOCUMENT)
    {
      self->focus = PT_NONE;
      pt_graph_view_fit (self->view);
    }
  /* Otherwise the old picture stays until the new one is ready. */
  if ((changes & PT_CHANGE_DOCUMENT) || pt_workspace_get_answers_hidden (self->workspace))
    pt_graph_view_set_data (self->view, NULL);
  update_diagram (self);
}

static void
on_hover_changed (PtProcessorsView *self)
{
  PtHit hover = pt_graph_view_get_hover (self->view);

  self->by_keyboard = FALSE;
  pt_views_point (self->views, (PtPointed){ PT_NONE, PT_NONE,
                                            pt_hit_is_vertex (hover) ? to_group (self, hover.vertex)
                                                                     : PT_NONE });
  update_status (self);
}

static void
on_pressed (PtProcessorsView *self, int n_presses, double x, double y)
{
  PtHit hit = pt_graph_view_hit (self->view, (PtPoint){ x, y });

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (hit.kind == PT_HIT_EDGE || pt_graph_view_is_panning (self->view))
    return;
  self->focus = to_group (self, hit.vertex);
  pt_views_toggle_group (self->views, self->focus);
}

/* Returns: the vertex that @key leads to from @from, or PT_NONE if it is no key for moving. */
static guint32
follow_key (const PtDiagramData *data, guint32 from, guint key)
{
  const PtPoint *points = g_bytes_get_data (data->positions, NULL);
  PtPoint direction = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  guint n = data->graph->n_vertices;
  guint32 next;

  if (key == GDK_KEY_Home || key == GDK_KEY_End)
    return key == GDK_KEY_Home ? 0 : n - 1;
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    return from == PT_NONE ? 0 : (from + (key == GDK_KEY_Page_Down ? 1 : n - 1)) % n;
  if (direction.x == 0 && direction.y == 0)
    return PT_NONE;
  if (from == PT_NONE)
    return 0;
  next = pt_find_vertex_towards (points, n, from, direction);
  return next != PT_NONE ? next : from;
}

static gboolean
on_key_pressed (PtProcessorsView *self, guint key, guint code, GdkModifierType state)
{
  const PtDiagram *diagram = pt_graph_view_get_diagram (self->view);
  guint32 vertex = to_vertex (self, self->focus);

  if (diagram == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (vertex != PT_NONE && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    {
      pt_views_toggle_group (self->views, self->focus);
      return GDK_EVENT_STOP;
    }

  vertex = follow_key (pt_diagram_get_data (diagram), vertex, key);
  if (vertex == PT_NONE)
    return GDK_EVENT_PROPAGATE;
  self->focus = to_group (self, vertex);
  pt_graph_view_reveal (self->view, vertex);
  self->by_keyboard = TRUE;
  update_marks (self);
  return GDK_EVENT_STOP;
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *own = g_strconcat ("view", strchr (action, '.'), NULL);

  gtk_widget_activate_action (GTK_WIDGET (PT_PROCESSORS_VIEW (widget)->view), own, NULL);
}

PtRect
pt_processors_view_get_zoomed_part (PtProcessorsView *self)
{
  return pt_graph_view_get_zoomed_part (self->view);
}

void
pt_processors_view_fit_part (PtProcessorsView *self, PtRect part)
{
  pt_graph_view_fit_part (self->view, part);
}

void
pt_processors_view_set_workspace (PtProcessorsView *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_PROCESSORS_VIEW (self));

  self->workspace = workspace;
  self->views = pt_workspace_get_views (workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::selection", G_CALLBACK (update_marks), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::selected-group", G_CALLBACK (update_marks), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "pointed", G_CALLBACK (mark_bars), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "traffic-changed", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update_diagram), NULL);
}

static gboolean
pt_processors_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PT_PROCESSORS_VIEW (widget)->view));
}

static void
pt_processors_view_dispose (GObject *object)
{
  pt_job_abandon (&PT_PROCESSORS_VIEW (object)->job);
  gtk_widget_dispose_template (GTK_WIDGET (object), PT_TYPE_PROCESSORS_VIEW);

  G_OBJECT_CLASS (pt_processors_view_parent_class)->dispose (object);
}

static void
pt_processors_view_class_init (PtProcessorsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_processors_view_dispose;
  widget_class->grab_focus = pt_processors_view_grab_focus;

  gtk_widget_class_install_action (widget_class, "processors.zoom-in", NULL, zoom);
  gtk_widget_class_install_action (widget_class, "processors.zoom-out", NULL, zoom);
  gtk_widget_class_install_action (widget_class, "processors.fit", NULL, zoom);

  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  g_type_ensure (PT_TYPE_FOOTER);
  g_type_ensure (PT_TYPE_ZOOM_BUTTONS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/processors/pt-processors-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtProcessorsView, view);
  gtk_widget_class_bind_template_child (widget_class, PtProcessorsView, status);
  gtk_widget_class_bind_template_callback (widget_class, on_hover_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
pt_processors_view_init (PtProcessorsView *self)
{
  self->focus = PT_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install_zoom (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, "processors");
}
