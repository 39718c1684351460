/* Composes the pages, and routes actions to them. */

#include "app/broadcast/pt-broadcast-page.h"
#include "app/compare/pt-compare-page.h"
#include "app/partition/pt-partition-page.h"
#include "app/pt-compat.h"
#include "app/steps/pt-steps-page.h"
#include "app/widgets/pt-actions.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-page.h"
#include "app/widgets/pt-theme.h"
#include "app/window/pt-window-private.h"
#include "workspace/pt-workspace-commands.h"

G_DEFINE_FINAL_TYPE (PtWindow, pt_window, ADW_TYPE_APPLICATION_WINDOW)

static const PtKey keys[] = {
  { "<Control>n", "win.new" },
  { "<Control>g", "win.generate" },
  { "<Control>l", "win.learn" },
  { "<Control>o", "win.open" },
  { "<Control><Shift>o", "win.join" },
  { "<Control>s", "win.save" },
  { "<Control><Shift>s", "win.save-as" },
  { "<Control>e", "win.export-picture" },
  { "<Control>m", "win.add-scene" },
  { "<Control><Shift>m", "win.scenes" },
  { "<Control>w", "window.close" },
  { "<Control>q", "app.quit" },
  { "<Control>y", "win.redo" },
  { "<Control>z", "win.undo" },
  { "<Control><Shift>z", "win.redo" },
  { "<Alt>1", "win.page::partition" },
  { "<Alt>2", "win.page::steps" },
  { "<Alt>3", "win.page::compare" },
  { "<Alt>4", "win.page::broadcast" },
  { "h", "win.hide-answers" },
  { "F1", "win.help" },
  { "<Control>question", "win.shortcuts" },
  { "F11", "win.present" },
  { "Escape", "win.escape" },
  { NULL },
};

/* Returns: (nullable): the page on show. */
static PtPage *
get_page (PtWindow *self)
{
  return (PtPage *) adw_view_stack_get_visible_child (self->stack);
}

static gboolean
can_step_shown (PtWindow *self, gboolean forward)
{
  PtDocument *shown = pt_workspace_get_document (self->workspace);

  return forward ? pt_document_can_redo (shown) : pt_document_can_undo (shown);
}

/* Once a scene on show has no edits of its own left, Undo goes on to those of the list of scenes.
 */
static gboolean
steps_scenes (PtWindow *self, gboolean forward)
{
  return !can_step_shown (self, forward) &&
         pt_document_can_step_scenes (pt_lecture_get_document (self->lecture), forward);
}

static void
update_history (PtWindow *self)
{
  pt_actions_enable (self, "undo", can_step_shown (self, FALSE) || steps_scenes (self, FALSE));
  pt_actions_enable (self, "redo", can_step_shown (self, TRUE) || steps_scenes (self, TRUE));
}

static void
on_stepped (gpointer data, const PtCommand *command, const PtOutcome *outcome)
{
  if (outcome->error != NULL)
    pt_toast (data, "%s", outcome->error->message);
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtWindow *self = data;
  gboolean forward = action == pt_actions_get (self, "redo");

  if (steps_scenes (self, forward))
    (forward ? pt_document_redo : pt_document_undo) (pt_lecture_get_document (self->lecture));
  else
    pt_workspace_run_command (self->workspace,
                              &(PtCommand){ forward ? PT_COMMAND_REDO : PT_COMMAND_UNDO },
                              on_stepped, self);
}

static void
on_escape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtWindow *self = data;
  PtPage *page = get_page (self);

  if (PT_PAGE_GET_IFACE (page)->escape != NULL && PT_PAGE_GET_IFACE (page)->escape (page))
    return;
  if (pt_workspace_is_solving (self->workspace))
    pt_workspace_stop (self->workspace);
  else if (pt_theme_is_presenting (GTK_WIDGET (self)))
    g_action_group_activate_action (G_ACTION_GROUP (self), "present", NULL);
  else
    pt_workspace_select (self->workspace, PT_SELECT_ONLY, NULL, 0);
}

/* The help and the shortcuts are windows without code, each named after its action. */
static void
on_show_text (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *path = g_strdup_printf ("/org/partita/Partita/ui/window/pt-%s.ui",
                                           g_action_get_name (G_ACTION (action)));
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));

  gtk_window_set_transient_for (dialog, self);
  gtk_window_present (dialog);
}

static void
on_hide_answers (GSimpleAction *action, GVariant *state, gpointer data)
{
  PtWindow *self = data;

  pt_workspace_set_answers_hidden (self->workspace, g_variant_get_boolean (state));
}

static void
on_hidden_changed (PtWindow *self)
{
  g_simple_action_set_state (
      pt_actions_get (self, "hide-answers"),
      g_variant_new_boolean (pt_workspace_get_answers_hidden (self->workspace)));
}

/* The stack gives the focus back to the widget that had it, even if that is a field that closed
 * when the page was left. Then it goes to what the field stood on. */
static void
move_focus_into_view (PtWindow *self)
{
  GtkWidget *widget = gtk_root_get_focus (GTK_ROOT (self));

  if (widget == NULL || gtk_widget_get_mapped (widget) ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  while (!gtk_widget_get_mapped (widget))
    widget = gtk_widget_get_parent (widget);
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* Older GTK would read the pages that are not on show to a screen reader as well. */
static void
on_page_changed (PtWindow *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 PT_PAGE (child) != get_page (self), -1);
  move_focus_into_view (self);
}

static void
connect_pages (PtWindow *self)
{
  g_autoptr (GPropertyAction) action = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      PtPage *page = PT_PAGE (child);

      if (PT_PAGE_GET_IFACE (page)->set_workspace != NULL)
        PT_PAGE_GET_IFACE (page)->set_workspace (page, self->workspace);
    }

  action = g_property_action_new ("page", self->stack, "visible-child-name");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
}

static void
pt_window_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  GTK_WIDGET_CLASS (pt_window_parent_class)
      ->measure (widget, orientation, PT_WINDOW (widget)->asks_true_minimum ? for_size : -1,
                 minimum, natural, minimum_baseline, natural_baseline);
  *minimum = pt_window_limit_minimum (PT_WINDOW (widget), orientation, *minimum);
}

static void
pt_window_dispose (GObject *object)
{
  PtWindow *self = PT_WINDOW (object);

  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_pointer (&self->pending, pt_opening_unref);
  g_clear_object (&self->practice);
  pt_window_dispose_saving (self);
  pt_window_dispose_busy (self);
  pt_window_dispose_exchange (self);
  pt_window_dispose_joining (self);

  /* It would keep the pages alive for longer than their workspace. */
  g_action_map_remove_action (G_ACTION_MAP (self), "page");
  g_object_run_dispose (G_OBJECT (self->lecture));
  g_object_run_dispose (G_OBJECT (self->workspace));
  gtk_widget_dispose_template (GTK_WIDGET (self), PT_TYPE_WINDOW);

  G_OBJECT_CLASS (pt_window_parent_class)->dispose (object);
}

static void
pt_window_finalize (GObject *object)
{
  g_object_unref (PT_WINDOW (object)->course);
  g_object_unref (PT_WINDOW (object)->lecture);
  g_object_unref (PT_WINDOW (object)->workspace);

  G_OBJECT_CLASS (pt_window_parent_class)->finalize (object);
}

static void
show_notices (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_auto (GStrv) notices = g_variant_dup_strv (parameter, NULL);

  pt_notice_bar_show_alone (PT_WINDOW (widget)->notice_bar, notices);
}

static void
pt_window_class_init (PtWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = pt_window_finalize;
  widget_class->measure = pt_window_measure;

  gtk_widget_class_install_action (widget_class, "notices.show", "as", show_notices);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/window/pt-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PtWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, open_menu);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, loader);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, notice_bar);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, slide_export);
  gtk_widget_class_bind_template_child (widget_class, PtWindow, scene_bar);
}

static void
pt_window_init (PtWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", on_step },           { "redo", on_step },
    { "escape", on_escape },       { "help", on_show_text },
    { "shortcuts", on_show_text }, { "hide-answers", NULL, NULL, "false", on_hide_answers },
  };

  self->workspace = pt_workspace_new ();
  self->lecture = pt_lecture_new (self->workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  /* The types that the template names. */
  g_type_ensure (PT_TYPE_LOADER);
  g_type_ensure (PT_TYPE_NOTICE_BAR);
  g_type_ensure (PT_TYPE_SCENE_BAR);
  g_type_ensure (PT_TYPE_SLIDE_EXPORT);
  g_type_ensure (PT_TYPE_PARTITION_PAGE);
  g_type_ensure (PT_TYPE_COMPARE_PAGE);
  g_type_ensure (PT_TYPE_STEPS_PAGE);
  g_type_ensure (PT_TYPE_BROADCAST_PAGE);
  gtk_widget_init_template (GTK_WIDGET (self));

  pt_window_init_busy (self);
  pt_window_init_dialogs (self);
  pt_window_init_opening (self);
  pt_window_init_saving (self);
  pt_window_init_exchange (self);
  pt_window_init_joining (self);
  pt_window_init_learning (self);
  pt_window_init_picture (self);
  pt_window_init_scenes (self);
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
  connect_pages (self);
  pt_window_init_frame (self);

  g_signal_connect_swapped (self->workspace, "notify::can-undo", G_CALLBACK (update_history), self);
  g_signal_connect_swapped (self->workspace, "notify::can-redo", G_CALLBACK (update_history), self);
  g_signal_connect_swapped (self->lecture, "changed", G_CALLBACK (update_history), self);
  update_history (self);
  g_signal_connect_swapped (self->workspace, "notify::answers-hidden",
                            G_CALLBACK (on_hidden_changed), self);
  g_object_bind_property (self->workspace, "allows-reveal", pt_actions_get (self, "hide-answers"),
                          "enabled", G_BINDING_SYNC_CREATE);
  on_page_changed (self);
}

PtWindow *
pt_window_new (GtkApplication *application)
{
  return g_object_new (PT_TYPE_WINDOW, "application", application, NULL);
}
