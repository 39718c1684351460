#include "workspace/pt-workspace-pictures.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-topology-examples.h"
#include "render/pt-panels.h"
#include "workspace/pt-workspace-commands.h"
#include "workspace/pt-workspace-private.h"
#include "workspace/views/pt-views.h"

PtPlot *
pt_workspace_dup_plot (PtWorkspace *self)
{
  const PtGraph *graph = pt_workspace_get_graph (self);
  const PtLoads *loads = pt_workspace_get_loads (self);
  PtDocument *document = pt_workspace_get_document (self);
  guint n_attempts = pt_document_get_n_attempts (document);
  g_autofree PtPlotMark *marks = g_new (PtPlotMark, n_attempts);
  PtPlotData data;

  for (guint i = 0; i < n_attempts; i++)
    {
      const PtLoads *scored = pt_workspace_get_attempt_loads (self, i);

      marks[i] =
          (PtPlotMark){ scored->n_used, scored->tk, pt_document_get_attempt (document, i)->name };
    }

  data = (PtPlotData){
    .graph = graph,
    .limit = pt_workspace_get_shown_limit (self),
    .is_limit_movable = TRUE,
    .curve = pt_workspace_get_curve (self),
    .unpinned = pt_workspace_get_unpinned_curve (self),
    .hidden = pt_workspace_get_answers_hidden (self),
    .answer = pt_workspace_get_answers_hidden (self) ? 0 : pt_workspace_get_target_groups (self),
    .target = pt_workspace_get_target (self),
    .current = { loads->n_used, loads->tk },
    .attempts = marks,
    .n_attempts = n_attempts,
  };
  pt_plot_settings_apply (pt_workspace_get_plot_settings (self), &data);
  return pt_plot_new (&data);
}

/* The splits that can stand side by side. Each number is that of a panel, or PT_NONE. */
typedef struct
{
  PtPanels *panels;
  guint shown;
  guint attempt; /* The latest that is not on show. */
  guint best;
  guint distributions[PT_N_DISTRIBUTIONS];
} Offer;

static gboolean
shows_distribution (PtWorkspace *self, PtDistribution distribution)
{
  const PtPartition *made = self->distributed[distribution];

  return made != NULL && made->n_vertices == self->shown->n_vertices &&
         pt_partition_equal (made, self->shown);
}

static void
offer_attempts (PtWorkspace *self, Offer *offer)
{
  for (guint i = 0; i < pt_document_get_n_attempts (self->document); i++)
    {
      const PtAttempt *attempt = pt_document_get_attempt (self->document, i);
      guint panel = pt_panels_add (offer->panels, attempt->name, attempt->partition);

      *(pt_partition_equal (attempt->partition, self->shown) ? &offer->shown : &offer->attempt) =
          panel;
    }
}

static void
offer_best (PtWorkspace *self, Offer *offer, guint n_groups)
{
  const PtCurvePoint *point = pt_curve_find (pt_workspace_get_curve (self), n_groups);
  g_autoptr (PtPartition) best = NULL;
  gboolean is_shown;

  if (point == NULL)
    return;
  is_shown = self->holds_answer && self->loads->n_used == n_groups && self->loads->tk <= point->tk;
  best = is_shown ? pt_partition_ref (self->shown) : pt_workspace_match (self, point->partition);
  offer->best = pt_panels_add (
      offer->panels, point->tk == point->tk_bound ? _ ("Best possible") : _ ("The solver’s best"),
      best);
  if (is_shown && offer->shown == PT_NONE)
    offer->shown = offer->best;
}

/* While answers are hidden, only a distribution that the user has put on show is offered. */
static void
offer_distributions (PtWorkspace *self, Offer *offer, guint n_groups)
{
  for (PtDistribution each = 0; each < PT_N_DISTRIBUTIONS; each++)
    if (shows_distribution (self, each) && self->loads->n_used == n_groups)
      offer->shown = offer->distributions[each] =
          pt_panels_add (offer->panels, pt_distribution_get_title (each), self->shown);
    else if (!pt_workspace_get_answers_hidden (self))
      offer->distributions[each] = pt_panels_add_distribution (offer->panels, each, n_groups);
    else
      offer->distributions[each] = PT_NONE;
}

/* It starts with the split on show against its likeliest rival, or else strips against blocks.
 *
 * Returns: (transfer full) (nullable): the picture, or NULL if there is only one split. */
static PtPicture *
make_pair (PtWorkspace *self, const PtFigureData *data)
{
  g_autoptr (PtPanels) panels = pt_panels_new (data);
  guint n_groups = pt_workspace_choose_groups (self);
  Offer offer = { panels, PT_NONE, PT_NONE, PT_NONE };
  guint strips, blocks;

  offer_attempts (self, &offer);
  offer_best (self, &offer, n_groups);
  offer_distributions (self, &offer, n_groups);
  if (offer.shown == PT_NONE)
    offer.shown = pt_panels_add (panels, _ ("This split"), self->shown);
  if (pt_panels_count (panels) < 2)
    return NULL;

  strips = offer.distributions[PT_DISTRIBUTION_STRIPS];
  blocks = offer.distributions[PT_DISTRIBUTION_BLOCKS];
  if (offer.attempt != PT_NONE)
    return pt_panels_dup_pair (panels, offer.attempt, offer.shown);
  if (strips == PT_NONE || blocks == PT_NONE)
    return pt_panels_dup_pair (panels, 0, 1);
  if (offer.shown == offer.distributions[PT_DISTRIBUTION_CYCLIC])
    return pt_panels_dup_pair (panels, offer.shown, blocks);
  if (offer.shown == strips || offer.shown == blocks || offer.shown == offer.best)
    return pt_panels_dup_pair (panels, strips, blocks);
  return pt_panels_dup_pair (panels, offer.shown, offer.best != PT_NONE ? offer.best : blocks);
}

/* A view that is out of sight gives its whole picture, however it was left. */
static void
follow_views (PtWorkspace *self, PtRect view, PtFigureData *data)
{
  PtViews *views = pt_workspace_get_views (self);
  PtViewKind shown = pt_views_get_shown (views);
  const PtRect *range = pt_views_get_matrix_range (views);

  if (shown == PT_VIEW_PROCESSORS)
    {
      data->on_screen = PT_FIGURE_PROCESSORS;
      data->processors_view = view;
    }
  else if (shown == PT_VIEW_GRAPH || pt_views_get_beside_graph (views))
    data->view = view;

  if (shown == PT_VIEW_MATRIX)
    {
      data->on_screen = pt_views_get_beside_graph (views) ? PT_FIGURE_SLIDE : PT_FIGURE_SPY;
      data->spy_view = range != NULL ? *range : (PtRect){ 0 };
      data->is_spy_unordered = !pt_views_get_by_group (views);
    }
}

GPtrArray *
pt_workspace_list_pictures (PtWorkspace *self, const char *title, PtRect view)
{
  PtDocument *document = pt_workspace_get_document (self);
  PtDiagramData diagram = {
    .graph = pt_workspace_get_graph (self),
    .positions = pt_document_get_positions (document),
    .partition = pt_workspace_get_partition (self),
    .pins = pt_document_get_pins (document),
  };
  double cost = pt_workspace_get_cost (self);
  g_autoptr (PtPlot) plot = NULL;
  PtFigureData data;
  GPtrArray *pictures;
  PtPicture *pair;

  if (diagram.graph->n_vertices == 0 || diagram.positions == NULL)
    return NULL;

  plot = pt_workspace_dup_plot (self);
  data = (PtFigureData){ title, diagram, *pt_plot_get_data (plot), &cost };
  data.withholds_entries = !pt_workspace_allows (self, PT_ALLOW_EXPORT);
  follow_views (self, view, &data);
  pictures = pt_figure_list (&data);
  pair = make_pair (self, &data);
  if (pair != NULL)
    g_ptr_array_insert (pictures, PT_FIGURE_SLIDE + 1, pair);
  return pictures;
}

gboolean
pt_workspace_can_freeze_curve (PtWorkspace *self)
{
  return pt_workspace_get_curve (self)->points->len > 1;
}

const PtFrozenCurve *
pt_workspace_freeze_curve (PtWorkspace *self)
{
  PtPlotSettings *settings = pt_workspace_get_plot_settings (self);
  const PtGraph *graph = pt_workspace_get_graph (self);
  double cost = pt_workspace_get_cost (self);
  /* Translators: the name that a frozen curve has until the user renames it. */
  g_autofree char *name = g_strdup_printf (
      ngettext ("%u task, messages ×%s", "%u tasks, messages ×%s", graph->n_vertices),
      graph->n_vertices, pt_number_show (cost).text);
  g_autofree char *machine = graph->machine != NULL ? pt_machine_dup_title (graph->machine) : NULL;
  g_autofree char *full_name = g_strjoin (" · ", name, machine, NULL);

  g_return_val_if_fail (pt_workspace_can_freeze_curve (self), NULL);

  pt_plot_settings_add_frozen (
      settings, pt_frozen_curve_new (full_name, cost, graph, pt_workspace_get_curve (self)));
  return pt_plot_settings_get_frozen (settings, pt_plot_settings_get_n_frozen (settings) - 1);
}

PtContents *
pt_workspace_dup_contents (PtWorkspace *self)
{
  PtContents *contents = pt_contents_copy (pt_document_get_contents (self->document));

  pt_contents_set_partition (contents, self->shown);
  while (contents->attempts->len > 0)
    pt_contents_remove_attempt (contents, contents->attempts->len - 1);
  g_clear_pointer (&contents->scenes, g_ptr_array_unref);
  return contents;
}
