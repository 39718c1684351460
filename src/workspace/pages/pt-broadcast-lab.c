#include "workspace/pages/pt-broadcast-lab.h"

#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "io/machine/pt-topology-file.h"
#include "model/machine/pt-topology-examples.h"
#include "text/pt-file.h"

/* A grid that is to take the place of the present one. */
typedef struct
{
  PtTopology *topology;
  char *title;
  guint32 *groups;
  PtLostWork *lost; /* If it was recovered. */
} Choice;

struct _PtBroadcastLab
{
  GObject parent_instance;

  PtGridEditor *editor;
  PtBroadcast algorithm;
  PtCosts costs;
  PtBroadcastResult result;

  PtJob *planning;
  PtJob *opening;

  PtSaver *saver;
  guint origin;  /* Of the grid that the saver keeps. */
  Choice choice; /* It waits here while the user is asked about unsaved edits. */
};

G_DEFINE_FINAL_TYPE (PtBroadcastLab, pt_broadcast_lab, G_TYPE_OBJECT)

enum
{
  ASKED,
  PLANNED,
  COMPARED,
  NOTICED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

typedef struct
{
  PtTopology *topology;
  PtBroadcast algorithm;
  guint root;
  PtCosts costs;

  /* The worker leaves @quick alone once it has set @is_planned. */
  PtBroadcastResult quick;
  gboolean is_planned;
  gboolean is_published;
  PtRivals all;
} Plan;

typedef struct
{
  GFile *file;
  char *name;
  PtLostWork *lost; /* If the file is its copy. */
  PtTopology *topology;
  GError *error;
} Opening;

static void
clear_result (PtBroadcastResult *result)
{
  g_clear_pointer (&result->replay, pt_replay_unref);
  g_clear_pointer (&result->fault, g_free);
  g_clear_pointer (&result->groups, g_free);
}

static void
clear_choice (Choice *choice)
{
  g_clear_pointer (&choice->topology, pt_topology_unref);
  g_clear_pointer (&choice->title, g_free);
  g_clear_pointer (&choice->groups, g_free);
  g_clear_pointer (&choice->lost, pt_lost_work_free);
}

static void
free_plan (gpointer data)
{
  Plan *plan = data;

  pt_topology_unref (plan->topology);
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

static void
replan (PtBroadcastLab *self)
{
  static const PtJobKind kind = { work_on_plan, poll_plan, finish_plan, free_plan };
  const PtGrid *grid = self->editor->grid;
  Plan *plan = g_new0 (Plan, 1);

  if (grid->topology->n_ranks > pt_broadcast_get_max_ranks (self->algorithm))
    {
      notice_limit (self, self->algorithm);
      self->algorithm = PT_BROADCAST_MULTILEVEL;
    }
  *plan = (Plan){ pt_topology_ref (grid->topology), self->algorithm, grid->root, self->costs };
  plan->quick.groups = g_memdup2 (grid->groups, grid->topology->n_ranks * sizeof *grid->groups);
  pt_job_start (&self->planning, &kind, plan, self);

  if (grid->origin != self->origin)
    pt_saver_reset (self->saver, NULL, NULL);
  self->origin = grid->origin;
  pt_saver_update (self->saver);
  g_signal_emit (self, signals[ASKED], 0);
}

static gboolean
is_modified (gpointer self, gboolean has_file)
{
  const PtGridEditor *editor = PT_BROADCAST_LAB (self)->editor;

  return has_file ? editor->grid->topology != editor->saved : pt_grid_editor_is_modified (editor);
}

static GBytes *
encode (gconstpointer topology, const char *name, GError **error)
{
  char *text = pt_topology_to_hostfile (topology);

  return g_bytes_new_take (text, strlen (text));
}

static PtSnapshot *
take_snapshot (gpointer self)
{
  return pt_snapshot_new (pt_topology_ref (PT_BROADCAST_LAB (self)->editor->grid->topology), encode,
                          (GDestroyNotify) pt_topology_unref);
}

static void
mark_saved (gpointer self, const PtSnapshot *snapshot, GFile *file)
{
  g_autofree char *name = pt_file_dup_name (file);

  pt_grid_editor_mark_saved (PT_BROADCAST_LAB (self)->editor, snapshot->data, name);
}

static void
pt_broadcast_lab_dispose (GObject *object)
{
  PtBroadcastLab *self = PT_BROADCAST_LAB (object);

  pt_job_abandon (&self->planning);
  pt_job_abandon (&self->opening);
  g_object_run_dispose (G_OBJECT (self->saver));
  G_OBJECT_CLASS (pt_broadcast_lab_parent_class)->dispose (object);
}

static void
pt_broadcast_lab_finalize (GObject *object)
{
  PtBroadcastLab *self = PT_BROADCAST_LAB (object);

  g_object_unref (self->saver);
  pt_grid_editor_free (self->editor);
  clear_result (&self->result);
  clear_choice (&self->choice);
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
    [ASKED] = { "asked", 0 },     [PLANNED] = { "planned", 0 }, [COMPARED] = { "compared", 0 },
    [NOTICED] = { "noticed", 1 }, [FAILED] = { "failed", 2 },
  };

  G_OBJECT_CLASS (klass)->dispose = pt_broadcast_lab_dispose;
  G_OBJECT_CLASS (klass)->finalize = pt_broadcast_lab_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] =
        g_signal_new (kinds[i].name, PT_TYPE_BROADCAST_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, kinds[i].n_strings, G_TYPE_STRING, G_TYPE_STRING);
}

static void
pt_broadcast_lab_init (PtBroadcastLab *self)
{
  static const PtSaverSource source = { PT_WORK_GRID, is_modified, take_snapshot, mark_saved };
  g_autoptr (PtTopology) paper = pt_topology_new_paper ();

  self->saver = pt_saver_new (&source, self);
  self->editor = pt_grid_editor_new (paper, _ ("Wang and Su’s Example"));
  self->algorithm = PT_BROADCAST_MULTILEVEL;
  self->costs = pt_costs_get_default ();
  replan (self);
}

PtBroadcastLab *
pt_broadcast_lab_new (void)
{
  return g_object_new (PT_TYPE_BROADCAST_LAB, NULL);
}

const PtGridEditor *
pt_broadcast_lab_get_editor (PtBroadcastLab *self)
{
  return self->editor;
}

const PtBroadcastResult *
pt_broadcast_lab_get_result (PtBroadcastLab *self)
{
  return &self->result;
}

void
pt_broadcast_lab_set_root (PtBroadcastLab *self, guint root)
{
  PtGrid *grid = self->editor->grid;

  if (root == grid->root || root >= grid->topology->n_ranks)
    return;
  grid->root = root;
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

static void
take_choice (gpointer data)
{
  PtBroadcastLab *self = data;
  Choice *choice = &self->choice;

  pt_grid_editor_replace (self->editor, choice->topology, choice->title, choice->groups);
  self->editor->grid->is_edited = choice->lost != NULL;
  replan (self);
  if (choice->lost != NULL)
    pt_saver_recover (self->saver, g_steal_pointer (&choice->lost));
  clear_choice (choice);
}

/* Takes over all that @choice holds. */
static void
choose (PtBroadcastLab *self, Choice choice)
{
  pt_job_abandon (&self->opening);
  clear_choice (&self->choice);
  self->choice = choice;
  pt_saver_confirm_unsaved (self->saver, take_choice, self);
}

void
pt_broadcast_lab_show_paper (PtBroadcastLab *self)
{
  choose (self, (Choice){ pt_topology_new_paper (), g_strdup (_ ("Wang and Su’s Example")) });
}

void
pt_broadcast_lab_show_eight_sites (PtBroadcastLab *self)
{
  choose (self, (Choice){ pt_topology_new_eight_sites (), g_strdup (_ ("Eight Sites")) });
}

void
pt_broadcast_lab_spread (PtBroadcastLab *self, const PtLoads *loads)
{
  g_autofree guint32 *groups = g_new (guint32, loads->n_groups);
  guint n_ranks = 0;

  for (guint group = 0; group < loads->n_groups && n_ranks < PT_MAX_RANKS; group++)
    if (loads->group[group].size > 0)
      groups[n_ranks++] = group;
  g_return_if_fail (n_ranks > 0);

  choose (self, (Choice){ pt_topology_new_spread (n_ranks),
                          g_strdup (_ ("The Partition’s Processors")), g_steal_pointer (&groups) });
}

void
pt_broadcast_lab_edit (PtBroadcastLab *self, const PtTopology *topology, const PtTopologyEdit *edit)
{
  g_autoptr (GError) error = NULL;

  if (topology != self->editor->grid->topology)
    return;
  if (pt_grid_editor_apply (self->editor, edit, &error))
    replan (self);
  else
    g_signal_emit (self, signals[NOTICED], 0, error->message);
}

static void
undo (gpointer self)
{
  pt_undo_undo (PT_BROADCAST_LAB (self)->editor->undo);
  replan (self);
}

/* An edit may have come while the saver checked its file. */
static void
redo (gpointer self)
{
  PtUndo *history = PT_BROADCAST_LAB (self)->editor->undo;

  if (pt_undo_can_redo (history))
    pt_undo_redo (history);
  replan (self);
}

void
pt_broadcast_lab_step (PtBroadcastLab *self, gboolean forward)
{
  void (*step) (gpointer self) = forward ? redo : undo;

  if (pt_grid_editor_step_leaves_grid (self->editor, forward))
    pt_saver_confirm_unsaved (self->saver, step, self);
  else
    step (self);
}

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->file);
  g_free (opening->name);
  g_clear_pointer (&opening->lost, pt_lost_work_free);
  g_clear_pointer (&opening->topology, pt_topology_unref);
  g_clear_error (&opening->error);
  g_free (opening);
}

static void
read_grid (gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;

  opening->topology = pt_topology_load (opening->file, opening->name, cancellable, &opening->error);
}

static void
finish_opening (gpointer owner, gpointer data)
{
  PtBroadcastLab *self = owner;
  Opening *opening = data;

  if (opening->error != NULL)
    {
      g_signal_emit (self, signals[FAILED], 0, _ ("Could Not Open the Grid"),
                     opening->error->message);
      return;
    }
  choose (self, (Choice){ g_steal_pointer (&opening->topology), g_steal_pointer (&opening->name),
                          NULL, g_steal_pointer (&opening->lost) });
}

static void
start_opening (PtBroadcastLab *self, GFile *file, PtLostWork *lost)
{
  static const PtJobKind kind = { read_grid, NULL, finish_opening, free_opening };
  GFile *named = lost != NULL && lost->origin != NULL ? lost->origin : file;
  Opening *opening = g_new (Opening, 1);

  *opening = (Opening){ g_object_ref (file), pt_file_dup_name (named), lost };
  pt_job_start (&self->opening, &kind, opening, self);
}

void
pt_broadcast_lab_open (PtBroadcastLab *self, GFile *file)
{
  start_opening (self, file, NULL);
}

void
pt_broadcast_lab_recover (PtBroadcastLab *self, PtLostWork *lost)
{
  start_opening (self, lost->copy, lost);
}

PtSaver *
pt_broadcast_lab_get_saver (PtBroadcastLab *self)
{
  return self->saver;
}
