#include "workspace/machine/pt-workspace-machine.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/machine/pt-topology-examples.h"
#include "workspace/pt-workspace-commands.h"
#include "workspace/pt-workspace-private.h"

#define USUAL_CORES 4U

const PtTopology *
pt_workspace_get_machine (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return self->graph->machine;
}

guint
pt_workspace_get_most_groups (PtWorkspace *self)
{
  return MAX (pt_machine_get_most_groups (pt_workspace_get_graph (self)), 1);
}

void
pt_workspace_set_machine (PtWorkspace *self, const PtTopology *machine, const guint32 *moved)
{
  const PtTopology *old = pt_workspace_get_machine (self);
  PtCommand command = { PT_COMMAND_SET_MACHINE, moved, moved != NULL ? old->n_ranks : 0,
                        .machine = machine };

  if (!pt_topology_equal (old, machine) && pt_workspace_allows (self, PT_ALLOW_EDIT))
    pt_workspace_run_command (self, &command, NULL, NULL);
}

gboolean
pt_workspace_edit_machine (PtWorkspace *self, const PtTopologyEdit *edit, GError **error)
{
  const PtTopology *old = pt_workspace_get_machine (self);
  g_autofree guint32 *moved = NULL;
  g_autoptr (PtTopology) machine = NULL;

  g_return_val_if_fail (old != NULL, FALSE);

  if (pt_workspace_is_busy (self))
    return pt_refuse (error, _ ("Another change came in between. Try again."));
  moved = g_new (guint32, old->n_ranks);
  machine = pt_topology_edit (old, edit, moved, error);
  if (machine != NULL)
    pt_workspace_set_machine (self, machine, moved);
  return machine != NULL;
}

PtTopology *
pt_workspace_suggest_machine (PtWorkspace *self)
{
  guint n_groups = MAX (self->shown->n_groups, pt_workspace_get_target_groups (self));

  return pt_topology_new_host (CLAMP (n_groups, USUAL_CORES, PT_MAX_RANKS));
}
