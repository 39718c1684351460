#include "app/partition/pt-partition-page.h"

#include "app/learning/pt-challenge-card.h"
#include "app/partition/curve/pt-curve-panel.h"
#include "app/partition/matrix/pt-matrix-view.h"
#include "app/partition/processors/pt-processors-view.h"
#include "app/partition/pt-introduction.h"
#include "app/partition/pt-loads-panel.h"
#include "app/partition/pt-target-panel.h"
#include "app/partition/pt-verdict-panel.h"
#include "app/partition/pt-view-switcher.h"
#include "app/partition/why/pt-why-view.h"
#include "app/pt-compat.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-page.h"
#include "app/widgets/pt-split.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "workspace/learning/pt-quiz.h"
#include "workspace/pt-workspace-pictures.h"

struct _PtPartitionPage
{
  AdwBin parent_instance;

  GtkWidget *title;
  GtkToggleButton *notes_button;
  GtkLabel *notes;
  PtIntroduction *introduction;
  PtViewSwitcher *switcher;
  GtkToggleButton *sidebar_button;
  PtSplit *curve_split;
  PtCanvas *canvas;
  GtkWidget *matrix_split;
  PtMatrixView *matrix;
  PtProcessorsView *processors;
  PtCurvePanel *curve;
  PtChallengeCard *challenge;
  PtTargetPanel *target;
  PtVerdictPanel *verdict;
  PtLoadsPanel *loads;
  GtkStack *stack;
  PtWhyView *why_view;

  PtWorkspace *workspace;
  PtViews *views;
  gboolean was_tight, was_compact;
};

static void pt_partition_page_iface_init (PtPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PtPartitionPage,
                               pt_partition_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PT_TYPE_PAGE, pt_partition_page_iface_init))

/* An example's notes give its answer away, and large text, a small window or the introduction
 * leaves no room for them. Then they stay closed unless the user opens them. */
static void
close_unwanted_notes (PtPartitionPage *self)
{
  gboolean is_tight = gtk_widget_get_visible (GTK_WIDGET (self->introduction)) ||
                      pt_theme_is_compact (GTK_WIDGET (self));

  /* The notes of an exercise are its instructions, which cannot wait. */
  if (pt_workspace_get_hidden_by_user (self->workspace) ||
      (is_tight && pt_workspace_allows (self->workspace, PT_ALLOW_EDIT)) ||
      pt_theme_is_presenting (GTK_WIDGET (self)))
    gtk_toggle_button_set_active (self->notes_button, FALSE);
}

/* In a small window or in large type the curve would leave the graph too little, so it is folded at
 * first, unless a scene has it open. Whoever opens it then wants to read it, and it gets half the
 * height. */
static void
on_theme_changed (PtPartitionPage *self)
{
  gboolean is_tight = pt_theme_is_tight (GTK_WIDGET (self));

  if (is_tight != self->was_tight)
    {
      if (!pt_workspace_shows_scene (self->workspace))
        g_object_set (self->curve, "expanded", !is_tight, NULL);
      g_object_set (self->curve_split, "end-size", is_tight ? 400 : 270, "end-share",
                    is_tight ? 0.48 : 0.33, NULL);
    }
  self->was_tight = is_tight;
  if (pt_theme_is_compact (GTK_WIDGET (self)) != self->was_compact)
    g_object_set (self->views, "beside-graph", self->was_compact, NULL);
  self->was_compact = pt_theme_is_compact (GTK_WIDGET (self));
  gtk_widget_set_visible (self->title, !pt_theme_is_compact (GTK_WIDGET (self)));
  close_unwanted_notes (self);
}

/* Shows the chosen view and gives it the focus, before the one that had it is hidden. */
static void
show_view (PtPartitionPage *self)
{
  GtkWidget *views[] = { GTK_WIDGET (self->canvas), GTK_WIDGET (self->matrix),
                         GTK_WIDGET (self->processors) };
  PtViewKind shown = pt_views_get_shown (self->views);
  gboolean has_graph = shown == PT_VIEW_MATRIX && pt_views_get_beside_graph (self->views);

  gtk_widget_set_visible (self->matrix_split, TRUE);
  gtk_widget_set_visible (views[shown], TRUE);
  if (gtk_widget_get_mapped (views[shown]))
    gtk_widget_grab_focus (views[shown]);
  for (PtViewKind kind = 0; kind < G_N_ELEMENTS (views); kind++)
    gtk_widget_set_visible (views[kind], kind == shown || (kind == PT_VIEW_GRAPH && has_graph));
  gtk_widget_set_visible (self->matrix_split, shown != PT_VIEW_PROCESSORS);
}

static void
on_beside_graph_changed (PtPartitionPage *self)
{
  if (pt_views_get_shown (self->views) == PT_VIEW_MATRIX)
    show_view (self);
}

static void
show_notes (PtPartitionPage *self, gboolean is_new_document)
{
  const char *notes = pt_document_get_notes (pt_workspace_get_own_document (self->workspace));

  if (!is_new_document &&
      g_str_equal (gtk_label_get_text (self->notes), notes != NULL ? notes : ""))
    return;
  gtk_label_set_text (self->notes, notes != NULL ? notes : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notes_button), notes != NULL);
  gtk_toggle_button_set_active (self->notes_button, notes != NULL);
  if (is_new_document)
    close_unwanted_notes (self);
}

static void
show_part (PtPartitionPage *self, gpointer widget, PtParts part, gboolean is_wanted)
{
  gtk_widget_set_visible (widget, is_wanted && !pt_workspace_hides (self->workspace, part));
}

/* A challenge shows only what bears on it, and the curve once that is no longer hidden. */
static void
on_quiz_changed (PtPartitionPage *self, PtQuiz *quiz)
{
  gboolean is_free = pt_quiz_get_state (quiz) == PT_QUIZ_NONE;
  gboolean has_curve =
      pt_quiz_is_finished (quiz) && (pt_quiz_is_of_kind (quiz, PT_CHALLENGE_FEWEST) ||
                                     pt_quiz_is_of_kind (quiz, PT_CHALLENGE_BEST));

  show_part (self, self->target, PT_PART_QUESTION, is_free);
  show_part (self, self->verdict, PT_PART_VERDICT, is_free);
  show_part (self, self->loads, PT_PART_BARS, !pt_quiz_takes_picks (quiz));
  show_part (self, self->curve, PT_PART_CURVE, is_free || has_curve);
  if (!is_free && !pt_quiz_is_finished (quiz))
    gtk_toggle_button_set_active (self->sidebar_button, TRUE);
}

static void
on_workspace_changed (PtPartitionPage *self, PtChange changes)
{
  if (changes & PT_CHANGE_STRUCTURE)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.keep",
                                   pt_workspace_get_graph (self->workspace)->n_vertices > 0);
  if (changes & PT_CHANGE_SCENES)
    show_notes (self, (changes & PT_CHANGE_DOCUMENT) != 0);
  if (changes & PT_CHANGE_DOCUMENT)
    {
      if (pt_workspace_get_graph (self->workspace)->n_vertices == 0 &&
          !gtk_widget_get_visible (GTK_WIDGET (self->canvas)))
        pt_views_set_shown (self->views, PT_VIEW_GRAPH);
      show_view (self);
      on_quiz_changed (self, pt_workspace_get_quiz (self->workspace));
      if (gtk_widget_get_visible (GTK_WIDGET (self->canvas)))
        gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
    }
}

static void
keep_attempt (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtPartitionPage *self = PT_PARTITION_PAGE (widget);
  const PtAttempt *attempt = pt_workspace_keep_attempt (self->workspace);

  /* A toast would cover the new point on the curve, so it is the second choice. */
  if (gtk_widget_get_visible (GTK_WIDGET (self->canvas)))
    pt_canvas_say (self->canvas, FALSE, _ ("Kept as “%s”"), attempt->name);
  else
    pt_toast (widget, _ ("Kept as “%s”"), attempt->name);
}

static PtWhy *
get_why (PtPartitionPage *self)
{
  return pt_why_view_get_why (self->why_view);
}

static void
ask_why (GtkWidget *widget, const char *action, GVariant *n_groups)
{
  PtPartitionPage *self = PT_PARTITION_PAGE (widget);

  if (pt_fields_commit (widget))
    pt_why_ask (get_why (self), g_variant_get_uint32 (n_groups));
}

/* Why takes the place of all else. The stack remembers where the focus was. */
static void
on_why_changed (PtPartitionPage *self)
{
  GtkWidget *view = GTK_WIDGET (self->why_view);
  gboolean is_open = pt_why_is_open (get_why (self));

  gtk_stack_set_visible_child (self->stack, is_open ? view : gtk_widget_get_prev_sibling (view));
}

static void
add_toggle (GSimpleActionGroup *group, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
}

static void
add_toggles (PtPartitionPage *self)
{
  g_autoptr (GSimpleActionGroup) show = g_simple_action_group_new ();

  add_toggle (show, "curve", self->curve, "expanded");
  add_toggle (show, "sidebar", self->sidebar_button, "active");
  add_toggle (show, "by-group", self->views, "by-group");
  add_toggle (show, "beside-graph", self->views, "beside-graph");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "show", G_ACTION_GROUP (show));
}

static void
set_workspace (PtPage *page, PtWorkspace *workspace)
{
  PtPartitionPage *self = PT_PARTITION_PAGE (page);

  self->workspace = workspace;
  self->views = pt_workspace_get_views (workspace);
  add_toggles (self);
  pt_view_switcher_set_views (self->switcher, self->views);
  pt_introduction_set_workspace (self->introduction, workspace);
  pt_canvas_set_workspace (self->canvas, workspace);
  pt_matrix_view_set_workspace (self->matrix, workspace);
  pt_processors_view_set_workspace (self->processors, workspace);
  pt_curve_panel_set_workspace (self->curve, workspace);
  pt_challenge_card_set_workspace (self->challenge, workspace);
  g_signal_connect_object (pt_workspace_get_quiz (workspace), "changed",
                           G_CALLBACK (on_quiz_changed), self, G_CONNECT_SWAPPED);
  pt_target_panel_set_workspace (self->target, workspace);
  pt_verdict_panel_set_workspace (self->verdict, workspace);
  pt_loads_panel_connect (self->loads, workspace, self->canvas);
  pt_why_view_set_workspace (self->why_view, workspace);
  g_signal_connect_object (get_why (self), "changed", G_CALLBACK (on_why_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::hidden-by-user", G_CALLBACK (close_unwanted_notes),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::shown", G_CALLBACK (show_view), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::beside-graph",
                           G_CALLBACK (on_beside_graph_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (on_theme_changed), self,
                           G_CONNECT_SWAPPED);
  on_workspace_changed (self, PT_CHANGE_ALL);
}

static gboolean
escape (PtPage *page)
{
  PtPartitionPage *self = PT_PARTITION_PAGE (page);

  if (!pt_why_is_open (get_why (self)))
    return pt_canvas_escape (self->canvas);
  pt_why_close (get_why (self));
  return TRUE;
}

static GPtrArray *
list_pictures (PtPage *page, const char **stem)
{
  PtPartitionPage *self = PT_PARTITION_PAGE (page);
  GPtrArray *slides = pt_why_list_pictures (get_why (self));

  if (slides != NULL)
    return slides;
  return pt_workspace_list_pictures (self->workspace, *stem,
                                     gtk_widget_get_mapped (GTK_WIDGET (self->processors))
                                         ? pt_processors_view_get_zoomed_part (self->processors)
                                         : pt_canvas_get_zoomed_part (self->canvas));
}

static void
capture_scene (PtPage *page, PtScene *scene)
{
  PtPartitionPage *self = PT_PARTITION_PAGE (page);
  PtSceneView *view = &scene->view;

  pt_canvas_capture_scene (self->canvas, view);
  if (pt_views_get_shown (self->views) == PT_VIEW_PROCESSORS)
    view->zoom = pt_processors_view_get_zoomed_part (self->processors);
  if (pt_views_get_shown (self->views) == PT_VIEW_MATRIX &&
      pt_matrix_view_is_zoomed (self->matrix) && pt_views_get_matrix_range (self->views) != NULL)
    view->matrix_zoom = *pt_views_get_matrix_range (self->views);
  view->has_sidebar = gtk_toggle_button_get_active (self->sidebar_button);
  view->are_notes_open = gtk_toggle_button_get_active (self->notes_button);
  g_object_get (self->curve, "expanded", &view->is_curve_open, NULL);
  if (pt_why_is_open (get_why (self)))
    {
      view->view = g_intern_static_string ("why");
      view->n_groups = pt_why_get_n_groups (get_why (self));
      view->step = pt_why_get_step (get_why (self));
    }
}

static void
show_scene (PtPage *page, const PtScene *scene, const PtWalkthrough *walkthrough)
{
  PtPartitionPage *self = PT_PARTITION_PAGE (page);
  const PtSceneView *view = &scene->view;
  const PtParts side = PT_PART_QUESTION | PT_PART_VERDICT | PT_PART_BARS;

  if (pt_scene_shows (scene, "processors"))
    pt_processors_view_fit_part (self->processors, view->zoom);
  else
    pt_canvas_show_scene (self->canvas, view);
  if (view->matrix_zoom.width > 0)
    pt_matrix_view_fit_range (self->matrix, view->matrix_zoom);
  if (pt_theme_is_compact (GTK_WIDGET (self)))
    g_object_set (self->views, "beside-graph", FALSE, NULL);
  gtk_toggle_button_set_active (self->sidebar_button,
                                scene->contents->challenge != NULL ||
                                    (view->has_sidebar && (view->hidden & side) != side));
  gtk_toggle_button_set_active (self->notes_button,
                                view->are_notes_open &&
                                    gtk_widget_get_visible (GTK_WIDGET (self->notes_button)));
  g_object_set (self->curve, "expanded", view->is_curve_open, NULL);
  if (pt_scene_shows (scene, "why"))
    pt_why_resume (get_why (self), view->n_groups, view->step, walkthrough);
}

static void
pt_partition_page_iface_init (PtPageInterface *iface)
{
  iface->capture_scene = capture_scene;
  iface->show_scene = show_scene;
  iface->set_workspace = set_workspace;
  iface->escape = escape;
  iface->list_pictures = list_pictures;
}

static void
pt_partition_page_class_init (PtPartitionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "page.keep", NULL, keep_attempt);
  gtk_widget_class_install_action (widget_class, "page.why", "u", ask_why);

  g_type_ensure (PT_TYPE_CANVAS);
  g_type_ensure (PT_TYPE_CHALLENGE_CARD);
  g_type_ensure (PT_TYPE_CURVE_PANEL);
  g_type_ensure (PT_TYPE_INTRODUCTION);
  g_type_ensure (PT_TYPE_LOADS_PANEL);
  g_type_ensure (PT_TYPE_MATRIX_VIEW);
  g_type_ensure (PT_TYPE_PROCESSORS_VIEW);
  g_type_ensure (PT_TYPE_SPLIT);
  g_type_ensure (PT_TYPE_TARGET_PANEL);
  g_type_ensure (PT_TYPE_VERDICT_PANEL);
  g_type_ensure (PT_TYPE_VIEW_SWITCHER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/pt-partition-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, title);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, notes_button);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, notes);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, introduction);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, curve_split);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, matrix_split);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, matrix);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, processors);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, curve);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, challenge);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, target);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, PtPartitionPage, loads);
}

static void
add_why_view (PtPartitionPage *self)
{
  g_autoptr (GtkWidget) content = g_object_ref (adw_bin_get_child (ADW_BIN (self)));

  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->why_view = g_object_new (PT_TYPE_WHY_VIEW, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
  gtk_stack_add_child (self->stack, content);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->why_view));
}

static void
pt_partition_page_init (PtPartitionPage *self)
{
  static const PtKey keys[] = {
    { "<Control>b", "page.keep" },        { "c", "show.curve" },
    { "w", "page.why(uint32 0)" },        { "F9", "show.sidebar" },
    { "s", "canvas.distribute::strips" }, { "b", "canvas.distribute::blocks" },
    { "y", "canvas.distribute::cyclic" }, { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_widget_insert_action_group (GTK_WIDGET (self), "canvas",
                                  pt_canvas_get_actions (self->canvas));
  pt_keys_install (adw_bin_get_child (ADW_BIN (self)), GTK_SHORTCUT_SCOPE_MANAGED, keys);
  add_why_view (self);
  g_object_bind_property (self->curve, "expanded", self->curve_split, "folded",
                          G_BINDING_INVERT_BOOLEAN);
}
