#include "app/steps/pt-steps-page.h"

#include "app/steps/pt-step-view.h"
#include "app/widgets/pt-empty-state.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-page.h"
#include "app/widgets/pt-player.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/pages/pt-stepper.h"

struct _PtStepsPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty_state;
  GtkDropDown *method_drop_down;
  GtkWidget *target_box;
  GtkSpinButton *target_spin;
  GtkWidget *groups_box;
  GtkLabel *groups_label;
  GtkSpinButton *groups_spin;
  GtkCheckButton *start_check;
  GtkLabel *idea_label;
  GtkLabel *note_label;
  GtkSpinner *spinner;
  PtStepView *view;
  PtPlayer *player;
  GtkButton *improvement_button;
  GtkButton *chapter_button;

  PtWorkspace *workspace;
  PtStepper *stepper;
  PtMethodList methods;  /* Those in the drop-down. */
  gboolean syncing;      /* The controls are being set from the document. */
  guint followed_groups; /* The np of the question, when the field was last set from it. */
  PtPartition *handed;   /* A result to start from, in place of the split on the canvas. */
  guint awaited_step;    /* That of a scene, until the trace is ready; otherwise 0. */
};

static void pt_steps_page_iface_init (PtPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PtStepsPage,
                               pt_steps_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (PT_TYPE_PAGE, pt_steps_page_iface_init))

static const char *
get_chapter_label (PtMethod method)
{
  if (pt_method_has (method, PT_TRAIT_PUBLISHED))
    return _ ("Next Class");
  if (pt_method_has (method, PT_TRAIT_REFINES))
    return _ ("Next Pass");
  return method == PT_METHOD_MULTILEVEL ? _ ("Next Level") : _ ("Next Part");
}

static PtMethod
get_method (PtStepsPage *self)
{
  return self->methods.items[gtk_drop_down_get_selected (self->method_drop_down)];
}

static void
select_method (PtStepsPage *self, PtMethod method)
{
  for (guint i = 0; i < self->methods.length; i++)
    if (self->methods.items[i] == method)
      gtk_drop_down_set_selected (self->method_drop_down, i);
}

/* Where room is short, the idea gives way to the graph after the first step. */
static void
arrange (PtStepsPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_tight = pt_theme_is_tight (widget);

  gtk_label_set_text (self->groups_label,
                      pt_theme_is_compact (widget) ? "np" : _ ("Processors np"));
  gtk_widget_set_visible (GTK_WIDGET (self->idea_label),
                          !is_tight || pt_player_get_position (self->player) == 0);
}

/* Returns: the curve to judge the method by. Only the searches keep the pins. */
static const PtCurve *
get_curve (PtStepsPage *self)
{
  const PtCurve *unpinned = pt_workspace_get_unpinned_curve (self->workspace);

  if (unpinned != NULL && !pt_method_has (get_method (self), PT_TRAIT_PUBLISHED))
    return unpinned;
  return pt_workspace_get_curve (self->workspace);
}

static void
update_jumps (PtStepsPage *self)
{
  gboolean can_jump = pt_player_get_position (self->player) < pt_player_get_length (self->player);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "steps.next-improvement", can_jump);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "steps.next-chapter", can_jump);
}

/* The curve of a machine says nothing of a run on identical processors. */
static void
show_frame (PtStepsPage *self, const PtFrame *frame)
{
  g_autoptr (PtCurve) none = pt_curve_new ();
  g_autofree char *placement = pt_stepper_dup_placement (self->stepper, get_curve (self));

  pt_step_view_show_frame (self->view, frame,
                           pt_workspace_get_machine (self->workspace) != NULL ? none
                                                                              : get_curve (self),
                           pt_workspace_get_answers_hidden (self->workspace), placement);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "steps.use",
                                 pt_stepper_get_result (self->stepper) != NULL);
}

static void
show_stepper (gpointer owner)
{
  PtStepsPage *self = owner;
  const PtFrame *frame = pt_stepper_get_frame (self->stepper);
  const char *error = pt_stepper_get_error (self->stepper);
  gboolean slow = pt_stepper_is_slow (self->stepper);

  gtk_spinner_set_spinning (self->spinner, slow);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), slow);
  pt_player_set_length (self->player, pt_stepper_get_last_step (self->stepper));
  if (self->awaited_step > 0 && pt_player_get_length (self->player) > 0)
    {
      pt_player_set_position (self->player, self->awaited_step);
      self->awaited_step = 0;
    }
  update_jumps (self);

  if (frame != NULL)
    show_frame (self, frame);
  else if (error != NULL || slow)
    pt_step_view_show_message (self->view, error != NULL ? error : _ ("Working out the steps…"));
}

static void
show_note (PtStepsPage *self, gboolean ignores_pins)
{
  gboolean has_machine = pt_workspace_get_machine (self->workspace) != NULL;
  const char *note = ignores_pins ? _ ("This method ignores pins.") : NULL;

  if (has_machine)
    note = ignores_pins ? _ ("This method knows no machine and no pins.")
                        : _ ("This method knows no machine.");
  pt_label_show (self->note_label, note);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->note_label),
                               has_machine ? _ ("Its steps are on identical processors. After the "
                                                "last, its groups are placed on the machine.")
                                           : NULL);
}

/* Shows the controls that the chosen method has a use for.
 *
 * Returns: the run that they ask for. */
static PtTraceSetup
sync_controls (PtStepsPage *self)
{
  PtDocument *document = pt_workspace_get_document (self->workspace);
  guint asked_groups = pt_workspace_get_target_groups (self->workspace);
  guint n_used = pt_workspace_get_loads (self->workspace)->n_used;
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  PtTraceSetup setup = {
    .method = get_method (self),
    .graph = graph->machine != NULL ? graph->plain : graph,
    .positions = pt_document_get_positions (document),
    .speedup = pt_document_get_target (document),
    .pins = pt_document_get_pins (document),
  };
  gboolean search = pt_method_has (setup.method, PT_TRAIT_PUBLISHED);
  gboolean can_start =
      pt_method_has (setup.method, PT_TRAIT_REFINES) && (n_used > 1 || self->handed != NULL);

  self->syncing = TRUE;
  gtk_spin_button_set_value (self->target_spin, setup.speedup);
  gtk_spin_button_set_range (self->groups_spin, 2, MAX (pt_machine_get_most_groups (graph), 2));
  if (asked_groups > 0 && asked_groups != self->followed_groups)
    gtk_spin_button_set_value (self->groups_spin, asked_groups);
  self->followed_groups = asked_groups;
  self->syncing = FALSE;

  setup.n_groups = (guint) gtk_spin_button_get_value_as_int (self->groups_spin);
  if (can_start && gtk_check_button_get_active (self->start_check))
    setup.start =
        self->handed != NULL ? self->handed : pt_workspace_get_partition (self->workspace);

  gtk_widget_set_visible (self->target_box, search);
  gtk_widget_set_visible (self->groups_box, !search && setup.start == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->start_check), can_start);
  show_note (self, !search && setup.pins != NULL);
  gtk_button_set_label (self->chapter_button, get_chapter_label (setup.method));
  gtk_check_button_set_label (self->start_check, self->handed != NULL ? _ ("Start from that result")
                                                                      : _ ("Start from my split"));
  gtk_label_set_text (self->idea_label, pt_method_get_idea (setup.method));
  return setup;
}

static void
refresh (PtStepsPage *self)
{
  PtTraceSetup setup;

  if (self->syncing || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (pt_empty_state_update (self->empty_state, self->workspace))
    {
      gtk_stack_set_visible_child_name (self->stack, "empty");
      pt_stepper_pause (self->stepper);
      return;
    }
  gtk_stack_set_visible_child_name (self->stack, "steps");

  setup = sync_controls (self);
  if (pt_stepper_set_setup (self->stepper, &setup))
    {
      pt_player_set_playing (self->player, FALSE);
      pt_step_view_set_setup (self->view, &setup);

      /* The last step needs the best split on as many processors. */
      if (pt_method_has (setup.method, PT_TRAIT_HEURISTIC) && setup.start == NULL)
        pt_workspace_set_curve_focus (self->workspace, setup.n_groups, setup.n_groups);
    }
  arrange (self);
  show_stepper (self);
}

/* Left in the switcher or the list of methods, the focus would keep the player's keys from it. */
static void
refresh_and_focus (PtStepsPage *self)
{
  refresh (self);
  pt_focus_at_next_frame (GTK_WIDGET (self->view));
}

/* Forgets a result that was handed on, and that the method was to start from it. */
static void
drop_handed (PtStepsPage *self)
{
  if (self->handed == NULL)
    return;
  g_clear_pointer (&self->handed, pt_partition_unref);
  gtk_check_button_set_active (self->start_check, FALSE);
}

static void
on_method_chosen (PtStepsPage *self)
{
  if (!self->syncing)
    drop_handed (self);
  refresh_and_focus (self);
}

static void
on_workspace_changed (PtStepsPage *self, PtChange changes)
{
  if (changes & PT_CHANGE_DOCUMENT)
    self->awaited_step = 0;
  if (changes & PT_CHANGE_PROBLEM)
    drop_handed (self);
  if (changes & (PT_CHANGE_PROBLEM | PT_CHANGE_POSITIONS | PT_CHANGE_TARGET | PT_CHANGE_PINS |
                 PT_CHANGE_PARTITION))
    refresh (self);
}

static void
on_answers_changed (PtStepsPage *self)
{
  /* Its first steps would show the result that is to be hidden. */
  if (pt_workspace_get_answers_hidden (self->workspace))
    drop_handed (self);
  refresh (self);
}

static void
on_target_changed (PtStepsPage *self)
{
  if (!self->syncing)
    pt_workspace_set_target (self->workspace, gtk_spin_button_get_value (self->target_spin), FALSE);
}

static void
on_position_changed (PtStepsPage *self)
{
  pt_stepper_go_to (self->stepper, (guint) pt_player_get_position (self->player));
  update_jumps (self);
  arrange (self);
}

static void
on_jump (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtStepsPage *self = PT_STEPS_PAGE (widget);
  PtLandmark landmark =
      g_str_equal (action, "steps.next-chapter") ? PT_LANDMARK_CHAPTER : PT_LANDMARK_IMPROVEMENT;

  pt_player_set_playing (self->player, FALSE);
  pt_player_set_position (self->player,
                          pt_stepper_find_next (self->stepper, landmark,
                                                (guint) pt_player_get_position (self->player)));
}

/* Returns: (transfer full) (nullable): the split with which the method has ended. */
static PtPartition *
dup_result (PtStepsPage *self)
{
  const PtFrame *frame = pt_stepper_get_frame (self->stepper);

  if (frame == NULL || !frame->concluded || frame->partition == NULL)
    return NULL;
  return pt_partition_ref (frame->partition);
}

static void
on_use (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtStepsPage *self = PT_STEPS_PAGE (widget);
  const PtPartition *shown = pt_stepper_get_result (self->stepper);
  g_autoptr (PtPartition) result = shown != NULL ? pt_partition_ref (shown) : NULL;

  if (result == NULL)
    return;
  pt_workspace_show_answer (self->workspace, result);
  gtk_widget_activate_action (widget, "win.page", "s", "partition");
}

static void
on_refine (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtStepsPage *self = PT_STEPS_PAGE (widget);
  PtPartition *result = dup_result (self);

  if (result == NULL)
    return;
  g_clear_pointer (&self->handed, pt_partition_unref);
  self->handed = result;

  self->syncing = TRUE;
  gtk_check_button_set_active (self->start_check, TRUE);
  select_method (self, PT_METHOD_KERNIGHAN_LIN);
  self->syncing = FALSE;
  refresh_and_focus (self);
}

static void
pt_steps_page_set_workspace (PtPage *page, PtWorkspace *workspace)
{
  PtStepsPage *self = PT_STEPS_PAGE (page);

  self->workspace = workspace;
  self->stepper = pt_stepper_new (workspace, show_stepper, self);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::curve", G_CALLBACK (on_answers_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::answers-hidden", G_CALLBACK (on_answers_changed),
                           self, G_CONNECT_SWAPPED);
}

static gboolean
pt_steps_page_escape (PtPage *page)
{
  PtPlayer *player = PT_STEPS_PAGE (page)->player;
  gboolean was_playing = pt_player_get_playing (player);

  pt_player_set_playing (player, FALSE);
  return was_playing;
}

static GPtrArray *
pt_steps_page_list_pictures (PtPage *page, const char **stem)
{
  PtStepsPage *self = PT_STEPS_PAGE (page);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    return NULL;
  pt_player_set_playing (self->player, FALSE);
  return pt_step_view_list_pictures (self->view);
}

static void
pt_steps_page_capture_scene (PtPage *page, PtScene *scene)
{
  PtStepsPage *self = PT_STEPS_PAGE (page);
  PtTraceSetup setup;

  scene->view.method = get_method (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    return;
  setup = sync_controls (self);
  scene->view.n_groups = setup.n_groups;
  scene->view.step = MAX ((guint) pt_player_get_position (self->player), self->awaited_step);
  if (setup.start != NULL)
    scene->start = pt_partition_ref (setup.start);
}

static void
pt_steps_page_show_scene (PtPage *page, const PtScene *scene, const PtWalkthrough *walkthrough)
{
  PtStepsPage *self = PT_STEPS_PAGE (page);
  guint n_groups = scene->view.n_groups > 0 ? scene->view.n_groups
                                            : pt_workspace_get_loads (self->workspace)->n_used;

  self->syncing = TRUE;
  select_method (self, scene->view.method);
  gtk_spin_button_set_range (self->groups_spin, 2, MAX (n_groups, 2));
  gtk_spin_button_set_value (self->groups_spin, n_groups);
  self->followed_groups = pt_workspace_get_target_groups (self->workspace);
  if (scene->start != NULL &&
      !pt_partition_equal (scene->start, pt_workspace_get_partition (self->workspace)) &&
      !pt_workspace_get_answers_hidden (self->workspace))
    self->handed = pt_partition_ref (scene->start);
  gtk_check_button_set_active (self->start_check, scene->start != NULL);
  self->syncing = FALSE;

  pt_player_set_playing (self->player, FALSE);
  refresh (self);
  pt_player_set_position (self->player, scene->view.step);
  self->awaited_step = pt_player_get_length (self->player) == 0 ? scene->view.step : 0;
}

static void
pt_steps_page_iface_init (PtPageInterface *iface)
{
  iface->capture_scene = pt_steps_page_capture_scene;
  iface->show_scene = pt_steps_page_show_scene;
  iface->set_workspace = pt_steps_page_set_workspace;
  iface->escape = pt_steps_page_escape;
  iface->list_pictures = pt_steps_page_list_pictures;
}

static void
pt_steps_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pt_steps_page_parent_class)->map (widget);
  refresh_and_focus (PT_STEPS_PAGE (widget));
}

static void
pt_steps_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pt_steps_page_parent_class)->unmap (widget);
  pt_stepper_pause (PT_STEPS_PAGE (widget)->stepper);
}

static void
pt_steps_page_finalize (GObject *object)
{
  g_clear_pointer (&PT_STEPS_PAGE (object)->stepper, pt_stepper_free);
  g_clear_pointer (&PT_STEPS_PAGE (object)->handed, pt_partition_unref);

  G_OBJECT_CLASS (pt_steps_page_parent_class)->finalize (object);
}

static void
pt_steps_page_class_init (PtStepsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pt_steps_page_finalize;
  widget_class->map = pt_steps_page_map;
  widget_class->unmap = pt_steps_page_unmap;

  gtk_widget_class_install_action (widget_class, "steps.next-improvement", NULL, on_jump);
  gtk_widget_class_install_action (widget_class, "steps.next-chapter", NULL, on_jump);
  gtk_widget_class_install_action (widget_class, "steps.use", NULL, on_use);
  gtk_widget_class_install_action (widget_class, "steps.refine", NULL, on_refine);

  g_type_ensure (PT_TYPE_PLAYER);
  g_type_ensure (PT_TYPE_STEP_VIEW);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/steps/pt-steps-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, empty_state);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, method_drop_down);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, target_box);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, target_spin);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, groups_box);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, groups_label);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, groups_spin);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, start_check);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, idea_label);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, note_label);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, view);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, player);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, improvement_button);
  gtk_widget_class_bind_template_child (widget_class, PtStepsPage, chapter_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_method_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_target_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
}

static void
let_shrink (GtkButton *button)
{
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_END);
}

static void
pt_steps_page_init (PtStepsPage *self)
{
  static const PtKey keys[] = {
    { "i", "steps.next-improvement" },
    { "c", "steps.next-chapter" },
    { NULL },
  };
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->methods = pt_method_list (PT_TRAIT_TRACEABLE);
  for (guint i = 0; i < self->methods.length; i++)
    gtk_string_list_append (titles, pt_method_get_title (self->methods.items[i]));
  gtk_drop_down_set_model (self->method_drop_down, G_LIST_MODEL (titles));
  let_shrink (self->improvement_button);
  let_shrink (self->chapter_button);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (arrange), self,
                           G_CONNECT_SWAPPED);

  pt_player_add_shortcuts (self->player, GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys);
}
