#include "workspace/scenes/pt-workspace-scene.h"

#include "teach/scenes/pt-findings.h"
#include "workspace/pt-workspace-private.h"

PtDocument *
pt_workspace_get_own_document (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return self->own_document;
}

gboolean
pt_workspace_shows_scene (PtWorkspace *self)
{
  return self->document != self->own_document;
}

gboolean
pt_workspace_hides (PtWorkspace *self, PtParts part)
{
  return (self->hidden_parts & part) != 0;
}

gint64
pt_workspace_get_shown_limit (PtWorkspace *self)
{
  return pt_workspace_hides (self, PT_PART_LIMIT) ? -1 : pt_workspace_get_limit (self);
}

static const char *
get_word (gpointer object, const char *property)
{
  g_autofree char *word = NULL;

  g_object_get (object, property, &word, NULL);
  return g_intern_string (word);
}

static void
capture_view (PtWorkspace *self, PtSceneView *view)
{
  PtPlotRange range = pt_plot_settings_get_range (self->plot_settings);

  view->hidden = self->hidden_parts | (self->hidden ? PT_PART_ANSWERS : 0);
  view->view = get_word (self->views, "shown");
  view->is_by_group = pt_views_get_by_group (self->views);
  view->is_beside_graph = pt_views_get_beside_graph (self->views);
  view->measure = get_word (self->plot_settings, "measure");
  view->range[0] = range.first;
  view->range[1] = range.last;
}

static void
capture_results (PtWorkspace *self, PtScene *scene)
{
  const PtRun *run = self->run;

  scene->curve = pt_curve_copy (pt_live_curve_get (pt_workspace_get_live_curve (self)));
  for (guint i = 0; i < pt_plot_settings_get_n_frozen (self->plot_settings); i++)
    g_ptr_array_add (scene->frozen,
                     pt_frozen_curve_copy (pt_plot_settings_get_frozen (self->plot_settings, i)));

  scene->view.is_solved =
      run != NULL && run->goal.n_groups == pt_workspace_get_target_groups (self);
  if (scene->view.is_solved && self->run_job == NULL && run->answer != NULL && !run->stopped)
    {
      scene->answer = pt_answer_copy (run->answer, self->graph->n_vertices);
      scene->solver = run->goal.method;
    }
}

PtScene *
pt_workspace_dup_scene (PtWorkspace *self)
{
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (self->document));
  PtScene *scene;

  if (self->preview != NULL)
    pt_contents_set_partition (contents, self->preview);
  scene = pt_scene_new (contents);
  scene->view.is_answer = self->holds_answer || self->preview != NULL;
  capture_view (self, &scene->view);
  if (!pt_document_is_locked (self->document))
    capture_results (self, scene);
  return scene;
}

void
pt_workspace_take_results (PtWorkspace *self, const PtScene *scene)
{
  if (pt_document_is_locked (self->document))
    return;
  if (scene->curve != NULL)
    pt_curve_merge_all (pt_live_curve_get (pt_workspace_get_live_curve (self)), scene->curve);
  if (scene->answer != NULL && self->run == NULL)
    {
      PtGoal goal = pt_scene_get_goal (scene);

      goal.pins = pt_document_get_pins (self->document);
      goal.method = scene->solver;
      self->run = pt_run_new (self->graph, &goal);
      self->run->answer = pt_answer_copy (scene->answer, self->graph->n_vertices);
      self->run->is_first = TRUE;
    }
  if (scene->frozen->len == pt_plot_settings_get_n_frozen (self->plot_settings))
    pt_plot_settings_set_frozen (self->plot_settings, scene->frozen);
  self->curve_changed = self->run_changed = TRUE;
  pt_workspace_notify (self);
}

static void
show_view (PtWorkspace *self, const PtScene *scene)
{
  const PtSceneView *view = &scene->view;

  g_object_set (self->views, "by-group", view->is_by_group, "beside-graph", view->is_beside_graph,
                NULL);
  pt_views_set_shown (self->views, pt_scene_shows (scene, "matrix")       ? PT_VIEW_MATRIX
                                   : pt_scene_shows (scene, "processors") ? PT_VIEW_PROCESSORS
                                                                          : PT_VIEW_GRAPH);
  g_object_set (self->plot_settings, "measure", view->measure, NULL);
  pt_plot_settings_set_frozen (self->plot_settings, scene->frozen);
  pt_plot_settings_set_range (self->plot_settings, (PtPlotRange){ view->range[0], view->range[1] });
}

static void
show (PtWorkspace *self, PtDocument *document, const PtScene *scene)
{
  self->has_shown_scene = TRUE;
  self->hidden = (scene->view.hidden & PT_PART_ANSWERS) != 0;
  self->hidden_parts = scene->view.hidden & ~PT_PART_ANSWERS;
  pt_workspace_mark_answer (self, scene->contents->partition, scene->view.is_answer);
  pt_workspace_show_document (self, document);
  show_view (self, scene);
  pt_workspace_take_results (self, scene);
}

void
pt_workspace_show_scene (PtWorkspace *self, const PtScene *scene)
{
  g_autoptr (PtDocument) document = pt_document_new (scene->contents);

  g_return_if_fail (!pt_document_is_exercise (self->own_document));

  show (self, document, scene);
}

void
pt_workspace_show_own_document (PtWorkspace *self, const PtScene *scene)
{
  show (self, self->own_document, scene);
}
