#include "app/compare/pt-compare-page.h"

#include "app/compare/pt-comparison-view.h"
#include "app/compare/pt-experiment-view.h"
#include "app/widgets/pt-page.h"

struct _PtComparePage
{
  GtkBox parent_instance;

  GtkStack *stack;
  GtkStack *controls_stack;
  PtExperimentView *experiment_view;
  PtComparisonView *comparison_view;
};

static void pt_compare_page_iface_init (PtPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PtComparePage,
                               pt_compare_page,
                               GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (PT_TYPE_PAGE, pt_compare_page_iface_init))

static void
pt_compare_page_set_workspace (PtPage *page, PtWorkspace *workspace)
{
  PtComparePage *self = PT_COMPARE_PAGE (page);

  pt_experiment_view_set_workspace (self->experiment_view, workspace);
  pt_comparison_view_set_workspace (self->comparison_view, workspace);
}

static gboolean
pt_compare_page_escape (PtPage *page)
{
  PtComparePage *self = PT_COMPARE_PAGE (page);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->experiment_view)))
    return pt_experiment_view_stop (self->experiment_view);
  return pt_comparison_view_stop (self->comparison_view);
}

static GPtrArray *
pt_compare_page_list_pictures (PtPage *page, const char **stem)
{
  PtComparePage *self = PT_COMPARE_PAGE (page);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->experiment_view)))
    return pt_comparison_view_list_pictures (self->comparison_view, *stem);
  *stem = "experiment";
  return pt_experiment_view_list_pictures (self->experiment_view);
}

static void
pt_compare_page_capture_scene (PtPage *page, PtScene *scene)
{
  PtComparePage *self = PT_COMPARE_PAGE (page);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->experiment_view)))
    scene->view.view = g_intern_static_string ("experiment");
  else
    pt_comparison_view_capture_scene (self->comparison_view, &scene->view);
}

static void
pt_compare_page_show_scene (PtPage *page, const PtScene *scene, const PtWalkthrough *walkthrough)
{
  PtComparePage *self = PT_COMPARE_PAGE (page);

  gtk_stack_set_visible_child_name (self->stack, pt_scene_shows (scene, "experiment") ? "experiment"
                                                                                      : "methods");
  pt_comparison_view_show_scene (self->comparison_view, &scene->view);
}

static void
pt_compare_page_iface_init (PtPageInterface *iface)
{
  iface->capture_scene = pt_compare_page_capture_scene;
  iface->show_scene = pt_compare_page_show_scene;
  iface->set_workspace = pt_compare_page_set_workspace;
  iface->escape = pt_compare_page_escape;
  iface->list_pictures = pt_compare_page_list_pictures;
}

static void
pt_compare_page_class_init (PtComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PT_TYPE_COMPARISON_VIEW);
  g_type_ensure (PT_TYPE_EXPERIMENT_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/compare/pt-compare-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PtComparePage, stack);
  gtk_widget_class_bind_template_child (widget_class, PtComparePage, controls_stack);
  gtk_widget_class_bind_template_child (widget_class, PtComparePage, experiment_view);
  gtk_widget_class_bind_template_child (widget_class, PtComparePage, comparison_view);
}

static void
pt_compare_page_init (PtComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_stack_add_named (self->controls_stack,
                       pt_comparison_view_get_controls (self->comparison_view), "methods");
  gtk_stack_add_named (self->controls_stack,
                       pt_experiment_view_get_controls (self->experiment_view), "experiment");
  g_object_bind_property (self->stack, "visible-child-name", self->controls_stack,
                          "visible-child-name", G_BINDING_DEFAULT);
}
