#include "workspace/pages/pt-broadcast-lab.h"

#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "model/machine/pt-topology-examples.h"

struct _PtBroadcastLab
{
  GObject parent_instance;

  PtWorkspace *workspace;
  PtGrid machine; /* As it was last followed. It has no topology if there is none. */
  PtGrid other;
  gboolean shows_machine;
  gboolean skips_idle;
  guint root;
  PtBroadcast algorithm;
  PtCosts costs;
  PtBroadcastResult result;
  PtJob *planning;
};

G_DEFINE_FINAL_TYPE (PtBroadcastLab, pt_broadcast_lab, G_TYPE_OBJECT)

enum
{
  ASKED,
  PLANNED,
  COMPARED,
  NOTICED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

typedef struct
{
  PtTopology *topology;
  guint32 *names; /* As in PtReplay. */
  PtBroadcast algorithm;
  guint root;
  PtCosts costs;

  /* The worker leaves @quick alone once it has set @is_planned. */
  PtBroadcastResult quick;
  gboolean is_planned;
  gboolean is_published;
  PtRivals all;
} Plan;

static void
clear_result (PtBroadcastResult *result)
{
  g_clear_pointer (&result->replay, pt_replay_unref);
  g_clear_pointer (&result->fault, g_free);
  g_clear_pointer (&result->groups, g_free);
}

static void
clear_grid (PtGrid *grid)
{
  g_clear_pointer (&grid->topology, pt_topology_unref);
  g_clear_pointer (&grid->title, g_free);
  g_clear_pointer (&grid->groups, g_free);
}

static void
free_plan (gpointer data)
{
  Plan *plan = data;

  pt_topology_unref (plan->topology);
  g_free (plan->names);
  clear_result (&plan->quick);
  g_free (plan);
}

static void
work_on_plan (gpointer data, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  Plan *plan = data;

  plan->quick.replay = pt_replay_new (plan->topology, plan->algorithm, plan->root, &plan->costs,
                                      cancellable, &error);
  if (plan->quick.replay != NULL)
    plan->quick.replay->names = g_steal_pointer (&plan->names);
  plan->quick.fault = error != NULL ? g_strdup (error->message) : NULL;
  for (PtBroadcast each = 0; each < PT_N_BROADCASTS && !g_cancellable_is_cancelled (cancellable);
       each++)
    {
      if (each == PT_BROADCAST_GREEDY)
        {
          plan->quick.rivals = plan->all;
          g_atomic_int_set (&plan->is_planned, TRUE);
        }
      pt_rivals_time (&plan->all, plan->topology, each, plan->root, &plan->costs, cancellable);
    }
}

/* Usually the whole plan is done before the first poll, and so appears all at once. */
static void
poll_plan (gpointer owner, gpointer data)
{
  PtBroadcastLab *self = owner;
  Plan *plan = data;

  if (plan->is_published || !g_atomic_int_get (&plan->is_planned))
    return;
  clear_result (&self->result);
  self->result = plan->quick;
  plan->quick = (PtBroadcastResult){ 0 };
  plan->is_published = TRUE;
  g_signal_emit (self, signals[PLANNED], 0);
}

static void
finish_plan (gpointer owner, gpointer data)
{
  PtBroadcastLab *self = owner;

  poll_plan (owner, data);
  self->result.rivals = ((Plan *) data)->all;
  g_signal_emit (self, signals[COMPARED], 0);
}

static void
notice_limit (PtBroadcastLab *self, PtBroadcast algorithm)
{
  guint most = pt_broadcast_get_max_ranks (algorithm);
  g_autofree char *text = g_strdup_printf (
      ngettext ("“%s” takes at most %u process", "“%s” takes at most %u processes", most),
      pt_broadcast_get_title (algorithm), most);

  g_signal_emit (self, signals[NOTICED], 0, text);
}

static gboolean
takes_part (PtBroadcastLab *self, guint rank)
{
  return !pt_broadcast_lab_get_skips_idle (self) || self->machine.groups[rank] != PT_NONE;
}

/* On a machine, a rank that is in use stands for the group of its own number. */
static void
leave_out_idle (PtBroadcastLab *self, Plan *plan)
{
  guint n_used = 0;

  for (guint rank = 0; rank < self->machine.topology->n_ranks; rank++)
    if (takes_part (self, rank))
      {
        if (rank == self->root)
          plan->root = n_used;
        plan->quick.groups[n_used++] = rank;
      }
  plan->names = g_memdup2 (plan->quick.groups, n_used * sizeof *plan->names);
  plan->topology = pt_topology_new_subset (self->machine.topology, plan->names, n_used);
}

static void
replan (PtBroadcastLab *self)
{
  static const PtJobKind kind = { work_on_plan, poll_plan, finish_plan, free_plan };
  const PtGrid *grid = pt_broadcast_lab_get_grid (self);
  guint n_ranks = grid->topology->n_ranks;
  Plan *plan = g_new0 (Plan, 1);

  if (self->root >= n_ranks)
    self->root = 0;
  while (!takes_part (self, self->root))
    self->root = (self->root + 1) % n_ranks;

  *plan = (Plan){ .root = self->root, .costs = self->costs };
  plan->quick.groups = g_memdup2 (grid->groups, n_ranks * sizeof *grid->groups);
  if (pt_broadcast_lab_get_skips_idle (self))
    leave_out_idle (self, plan);
  else
    plan->topology = pt_topology_ref (grid->topology);

  if (plan->topology->n_ranks > pt_broadcast_get_max_ranks (self->algorithm))
    {
      notice_limit (self, self->algorithm);
      self->algorithm = PT_BROADCAST_MULTILEVEL;
    }
  plan->algorithm = self->algorithm;
  pt_job_start (&self->planning, &kind, plan, self);
  g_signal_emit (self, signals[ASKED], 0);
}

static void
pt_broadcast_lab_dispose (GObject *object)
{
  PtBroadcastLab *self = PT_BROADCAST_LAB (object);

  pt_job_abandon (&self->planning);
  G_OBJECT_CLASS (pt_broadcast_lab_parent_class)->dispose (object);
}

static void
pt_broadcast_lab_finalize (GObject *object)
{
  PtBroadcastLab *self = PT_BROADCAST_LAB (object);

  clear_grid (&self->machine);
  clear_grid (&self->other);
  clear_result (&self->result);
  G_OBJECT_CLASS (pt_broadcast_lab_parent_class)->finalize (object);
}

static void
pt_broadcast_lab_class_init (PtBroadcastLabClass *klass)
{
  static const struct
  {
    const char *name;
    guint n_strings;
  } kinds[N_SIGNALS] = {
    [ASKED] = { "asked", 0 },
    [PLANNED] = { "planned", 0 },
    [COMPARED] = { "compared", 0 },
    [NOTICED] = { "noticed", 1 },
  };

  G_OBJECT_CLASS (klass)->dispose = pt_broadcast_lab_dispose;
  G_OBJECT_CLASS (klass)->finalize = pt_broadcast_lab_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (kinds[i].name, PT_TYPE_BROADCAST_LAB, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, kinds[i].n_strings, G_TYPE_STRING);
}

static void
pt_broadcast_lab_init (PtBroadcastLab *self)
{
  self->other.topology = pt_topology_new_paper ();
  self->other.title = pt_machine_dup_title (self->other.topology);
  self->algorithm = PT_BROADCAST_MULTILEVEL;
  self->costs = pt_costs_get_default ();
  replan (self);
}

PtBroadcastLab *
pt_broadcast_lab_new (void)
{
  return g_object_new (PT_TYPE_BROADCAST_LAB, NULL);
}

/* Returns: (transfer full) (nullable): the groups of the machine's ranks, unless all are idle. */
static guint32 *
dup_groups (const PtTopology *machine, const PtLoads *loads)
{
  guint32 *groups;

  if (machine == NULL || loads->n_used == 0)
    return NULL;
  groups = g_new (guint32, machine->n_ranks);
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    groups[rank] = rank < loads->n_groups && loads->group[rank].size > 0 ? rank : PT_NONE;
  return groups;
}

static gboolean
has_groups (const PtGrid *grid, const guint32 *groups)
{
  if (grid->groups == NULL || groups == NULL)
    return grid->groups == groups;
  return memcmp (grid->groups, groups, grid->topology->n_ranks * sizeof *groups) == 0;
}

void
pt_broadcast_lab_follow (PtBroadcastLab *self, PtWorkspace *workspace)
{
  const PtTopology *machine = pt_workspace_get_machine (workspace);
  g_autofree guint32 *groups = dup_groups (machine, pt_workspace_get_loads (workspace));
  gboolean is_new = machine != self->machine.topology;

  self->workspace = workspace;
  if (!is_new && has_groups (&self->machine, groups))
    return;

  clear_grid (&self->machine);
  if (machine != NULL)
    self->machine = (PtGrid){ pt_topology_ref (machine), pt_machine_dup_title (machine),
                              g_steal_pointer (&groups) };
  if (is_new)
    self->shows_machine = machine != NULL;
  if (is_new || self->shows_machine)
    replan (self);
}

const PtGrid *
pt_broadcast_lab_get_grid (PtBroadcastLab *self)
{
  return self->shows_machine ? &self->machine : &self->other;
}

gboolean
pt_broadcast_lab_shows_machine (PtBroadcastLab *self)
{
  return self->shows_machine;
}

gboolean
pt_broadcast_lab_get_skips_idle (PtBroadcastLab *self)
{
  return self->skips_idle && self->shows_machine && self->machine.groups != NULL;
}

void
pt_broadcast_lab_set_skips_idle (PtBroadcastLab *self, gboolean skips_idle)
{
  if (skips_idle == self->skips_idle)
    return;
  self->skips_idle = skips_idle;
  replan (self);
}

const PtBroadcastResult *
pt_broadcast_lab_get_result (PtBroadcastLab *self)
{
  return &self->result;
}

guint
pt_broadcast_lab_get_root (PtBroadcastLab *self)
{
  return self->root;
}

void
pt_broadcast_lab_set_root (PtBroadcastLab *self, guint root)
{
  guint n_ranks = pt_broadcast_lab_get_grid (self)->topology->n_ranks;
  guint step = root > self->root ? 1 : n_ranks - 1;

  if (root == self->root || root >= n_ranks)
    return;
  while (!takes_part (self, root))
    root = (root + step) % n_ranks;
  self->root = root;
  replan (self);
}

PtBroadcast
pt_broadcast_lab_get_algorithm (PtBroadcastLab *self)
{
  return self->algorithm;
}

void
pt_broadcast_lab_set_algorithm (PtBroadcastLab *self, PtBroadcast algorithm)
{
  if (algorithm == self->algorithm)
    return;
  self->algorithm = algorithm;
  replan (self);
}

const PtCosts *
pt_broadcast_lab_get_costs (PtBroadcastLab *self)
{
  return &self->costs;
}

void
pt_broadcast_lab_set_costs (PtBroadcastLab *self, const PtCosts *costs)
{
  self->costs = *costs;
  replan (self);
}

/* Takes over all that @grid holds. */
static void
show_other (PtBroadcastLab *self, PtGrid grid)
{
  clear_grid (&self->other);
  self->other = grid;
  self->shows_machine = FALSE;
  self->root = 0;
  replan (self);
}

void
pt_broadcast_lab_show_grid (PtBroadcastLab *self, const PtTopology *topology, const char *title)
{
  show_other (self, (PtGrid){ pt_topology_ref (topology), g_strdup (title) });
}

void
pt_broadcast_lab_capture_scene (PtBroadcastLab *self, PtScene *scene)
{
  scene->grid = self->shows_machine ? NULL : pt_topology_ref (self->other.topology);
  scene->view.skips_idle = pt_broadcast_lab_get_skips_idle (self);
  scene->view.root = self->root;
  scene->view.algorithm = self->algorithm;
  scene->view.costs = self->costs;
}

void
pt_broadcast_lab_show_scene (PtBroadcastLab *self, const PtScene *scene)
{
  self->shows_machine = scene->grid == NULL && self->machine.topology != NULL;
  if (!self->shows_machine)
    {
      clear_grid (&self->other);
      self->other.topology =
          scene->grid != NULL ? pt_topology_ref (scene->grid) : pt_topology_new_paper ();
      self->other.title = pt_machine_dup_title (self->other.topology);
    }
  self->skips_idle = scene->view.skips_idle;
  self->root = scene->view.root;
  self->algorithm = scene->view.algorithm;
  self->costs = scene->view.costs;
  replan (self);
}

/* @root is the root there. On a large graph the document takes the machine later. */
static void
set_machine (PtBroadcastLab *self, const PtTopology *machine, const guint32 *moved, guint root)
{
  const char *notice = self->shows_machine ? _ ("The document’s machine has changed")
                                           : _ ("This grid is now the document’s machine");

  if (pt_topology_equal (machine, self->machine.topology))
    {
      pt_broadcast_lab_show_partition (self);
      return;
    }
  if (moved == NULL)
    g_signal_emit (self, signals[NOTICED], 0, notice);
  self->root = root;
  pt_workspace_set_machine (self->workspace, machine, moved);
}

void
pt_broadcast_lab_choose_grid (PtBroadcastLab *self, const PtTopology *topology, const char *title)
{
  if (self->machine.topology != NULL && pt_workspace_allows (self->workspace, PT_ALLOW_EDIT))
    set_machine (self, topology, NULL, 0);
  else
    pt_broadcast_lab_show_grid (self, topology, title);
}

static void
spread (PtBroadcastLab *self, const PtLoads *loads)
{
  g_autofree guint32 *groups = g_new (guint32, loads->n_groups);
  guint n_ranks = 0;

  for (guint group = 0; group < loads->n_groups && n_ranks < PT_MAX_RANKS; group++)
    if (loads->group[group].size > 0)
      groups[n_ranks++] = group;
  g_return_if_fail (n_ranks > 0);

  show_other (self,
              (PtGrid){ pt_topology_new_spread (n_ranks),
                        g_strdup (_ ("The Partition’s Processors")), g_steal_pointer (&groups) });
}

void
pt_broadcast_lab_show_partition (PtBroadcastLab *self)
{
  if (self->machine.topology == NULL)
    {
      spread (self, pt_workspace_get_loads (self->workspace));
      return;
    }
  self->shows_machine = TRUE;
  replan (self);
}

/* Returns: (nullable): why a picture of @replay cannot be edited. */
static const char *
find_refusal (PtBroadcastLab *self, const PtReplay *replay)
{
  if (!pt_workspace_allows (self->workspace, PT_ALLOW_EDIT))
    return _ ("An exercise keeps its machine");
  return replay->names != NULL ? _ ("Press Edit first, which shows the idle processes too") : NULL;
}

void
pt_broadcast_lab_edit (PtBroadcastLab *self, const PtReplay *replay, const PtTopologyEdit *edit)
{
  const char *refusal = find_refusal (self, replay);
  g_autofree guint32 *moved = g_new (guint32, replay->topology->n_ranks);
  g_autoptr (PtTopology) edited = NULL;
  g_autoptr (GError) error = NULL;

  if (refusal == NULL && replay->topology != pt_broadcast_lab_get_grid (self)->topology)
    return;
  if (refusal == NULL)
    edited = pt_topology_edit (replay->topology, edit, moved, &error);
  if (edited != NULL)
    set_machine (self, edited, self->shows_machine ? moved : NULL,
                 moved[self->root] != PT_NONE ? moved[self->root] : 0);
  else
    g_signal_emit (self, signals[NOTICED], 0, error != NULL ? error->message : refusal);
}
