#include "app/machine/pt-machine-chooser.h"

#include "app/dialogs/pt-file-export.h"
#include "app/machine/pt-machine-editor.h"
#include "app/widgets/pt-actions.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "model/machine/pt-topology-examples.h"
#include "workspace/machine/pt-workspace-machine.h"

struct _PtMachineChooser
{
  AdwBin parent_instance;

  GtkWidget *preposition, *button;
  GtkLabel *title;
  GMenu *choices;

  PtWorkspace *workspace;
  GSimpleActionGroup *actions;
  PtTopology *own; /* The latest machine that was no example, or NULL. It outlasts the document. */
};

G_DEFINE_FINAL_TYPE (PtMachineChooser, pt_machine_chooser, ADW_TYPE_BIN)

static void
add_choice (PtMachineChooser *self, const char *title, const char *id)
{
  g_autofree char *action = g_strconcat ("machine.choose::", id, NULL);

  g_menu_append (self->choices, title, action);
}

/* The item stays if it can, since it has the focus when it is chosen. */
static void
remember_own (PtMachineChooser *self, const PtTopology *machine, const char *title)
{
  g_autoptr (PtTopology) old = self->own;

  self->own = pt_topology_ref (machine);
  if (old != NULL && old->n_ranks == machine->n_ranks)
    return;
  if (old != NULL)
    g_menu_remove (self->choices, PT_N_MACHINE_EXAMPLES + 1);
  add_choice (self, title, "own");
}

/* Identical processors go without saying in an exercise, and where the bars need the room. */
static void
update_visibility (PtMachineChooser *self)
{
  gtk_widget_set_visible (self->preposition, !pt_theme_is_compact (GTK_WIDGET (self)));
  gtk_widget_set_visible (GTK_WIDGET (self),
                          pt_workspace_get_machine (self->workspace) != NULL ||
                              (pt_workspace_allows (self->workspace, PT_ALLOW_EDIT) &&
                               !pt_theme_is_presenting (GTK_WIDGET (self))));
}

static void
on_workspace_changed (PtMachineChooser *self, PtChange changes)
{
  const PtTopology *machine = pt_workspace_get_machine (self->workspace);
  const PtMachineExample *example;
  g_autofree char *title = NULL;
  const char *id = "identical";

  if (!(changes & PT_CHANGE_MACHINE))
    return;
  title = pt_machine_dup_title (machine);
  example = pt_machine_example_find (machine);
  if (machine != NULL)
    id = example != NULL ? example->id : "own";
  if (machine != NULL && example == NULL)
    remember_own (self, machine, title);

  gtk_label_set_text (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  g_simple_action_set_state (pt_actions_get (self->actions, "choose"), g_variant_new_string (id));
  pt_actions_enable (self->actions, "save", machine != NULL);
  update_visibility (self);
}

static void
on_choose (GSimpleAction *action, GVariant *state, gpointer data)
{
  PtMachineChooser *self = data;
  const char *id = g_variant_get_string (state, NULL);
  g_autoptr (PtTopology) machine = g_str_equal (id, "own") ? pt_topology_ref (self->own) : NULL;

  for (guint i = 0; i < PT_N_MACHINE_EXAMPLES; i++)
    if (g_str_equal (id, pt_machine_examples[i].id))
      machine = pt_machine_examples[i].make ();
  pt_workspace_set_machine (self->workspace, machine, NULL);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PtMachineChooser *self = data;
  g_autoptr (PtTopology) suggested = pt_workspace_suggest_machine (self->workspace);

  pt_machine_editor_show (GTK_WIDGET (self), self->workspace, suggested);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_export_hostfile (self, "machine.hosts",
                      pt_workspace_get_machine (PT_MACHINE_CHOOSER (self)->workspace));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.open-machine", NULL);
}

void
pt_machine_chooser_set_workspace (PtMachineChooser *self, PtWorkspace *workspace)
{
  self->workspace = workspace;
  g_object_bind_property (workspace, "allows-edit", pt_actions_get (self->actions, "choose"),
                          "enabled", G_BINDING_SYNC_CREATE);
  g_object_bind_property (workspace, "allows-edit", pt_actions_get (self->actions, "open"),
                          "enabled", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (update_visibility), self,
                           G_CONNECT_SWAPPED);
  on_workspace_changed (self, PT_CHANGE_MACHINE);
}

static void
pt_machine_chooser_finalize (GObject *object)
{
  PtMachineChooser *self = PT_MACHINE_CHOOSER (object);

  g_object_unref (self->actions);
  g_clear_pointer (&self->own, pt_topology_unref);
  G_OBJECT_CLASS (pt_machine_chooser_parent_class)->finalize (object);
}

static void
pt_machine_chooser_class_init (PtMachineChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pt_machine_chooser_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/machine/pt-machine-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, PtMachineChooser, preposition);
  gtk_widget_class_bind_template_child (widget_class, PtMachineChooser, button);
  gtk_widget_class_bind_template_child (widget_class, PtMachineChooser, title);
  gtk_widget_class_bind_template_child (widget_class, PtMachineChooser, choices);
}

static void
pt_machine_chooser_init (PtMachineChooser *self)
{
  static const GActionEntry entries[] = {
    { "choose", NULL, "s", "'identical'", on_choose },
    { "edit", on_edit },
    { "open", on_open },
    { "save", on_save },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "machine", G_ACTION_GROUP (self->actions));

  add_choice (self, _ ("Identical Processors"), "identical");
  for (guint i = 0; i < PT_N_MACHINE_EXAMPLES; i++)
    add_choice (self, _ (pt_machine_examples[i].title), pt_machine_examples[i].id);
}
