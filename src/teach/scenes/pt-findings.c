#include "teach/scenes/pt-findings.h"

#include "solve/explain/pt-explain.h"
#include "solve/pt-solve.h"

typedef struct
{
  PtFindings *findings;
  const GPtrArray *earlier;
  PtGoal goal;
  GCancellable *cancellable;
} Search;

PtGoal
pt_scene_get_goal (const PtScene *scene)
{
  const PtContents *contents = scene->contents;
  guint most = contents->machine != NULL ? contents->machine->n_ranks : G_MAXUINT;
  gboolean asks_groups =
      contents->challenge == NULL || pt_challenge_kind_has_count (contents->challenge->kind);

  return (PtGoal){
    .n_groups =
        asks_groups ? MIN (contents->target_groups, MIN (contents->graph->n_vertices, most)) : 0,
    .speedup = contents->target,
    .seed = 1,
  };
}

static PtCurve *
solve_curve (const Search *search, const PtGraph *problem)
{
  PtGoal goal = search->goal;

  goal.n_groups = 0;
  return pt_solve_curve (problem, &goal, NULL, NULL, search->cancellable, NULL);
}

/* Returns: (nullable): the last of the earlier scenes that has the same problem and a curve. */
static const PtScene *
find_same_problem (const Search *search)
{
  for (guint i = search->earlier->len; i-- > 0;)
    {
      const PtScene *other = ((const PtFindings *) search->earlier->pdata[i])->scene;

      if (other->contents->challenge == NULL && other->curve != NULL &&
          pt_scene_has_same_problem (search->findings->scene, other))
        return other;
    }
  return NULL;
}

static void
find_curve (const Search *search)
{
  PtScene *scene = search->findings->scene;
  const PtScene *earlier = find_same_problem (search);
  g_autoptr (PtCurve) found = earlier != NULL ? pt_curve_copy (earlier->curve)
                                              : solve_curve (search, search->findings->problem);

  if (scene->curve == NULL)
    scene->curve = g_steal_pointer (&found);
  else if (found != NULL)
    pt_curve_merge_all (scene->curve, found);
}

/* Returns: (nullable): the answer to the question or, unless @n_groups is 0, for that np. */
static PtAnswer *
solve (const Search *search, guint n_groups)
{
  PtScene *scene = search->findings->scene;
  PtGoal goal = search->goal;
  PtAnswer *answer;

  if (n_groups > 0)
    goal.n_groups = n_groups;
  answer = pt_solve (search->findings->problem, &goal, NULL, search->cancellable, NULL);
  if (answer != NULL && answer->status == PT_STATUS_UNKNOWN)
    g_clear_pointer (&answer, pt_answer_free);
  if (answer != NULL && answer->partition != NULL && scene->curve != NULL)
    pt_curve_merge (scene->curve, &(PtCurvePoint){ answer->n_groups, answer->tk, answer->tk_bound,
                                                   answer->partition });
  return answer;
}

static void
find_answer (const Search *search)
{
  PtScene *scene = search->findings->scene;
  const PtScene *earlier = find_same_problem (search);

  if (earlier != NULL && earlier->answer != NULL && earlier->solver == PT_METHOD_AUTOMATIC &&
      earlier->contents->target == scene->contents->target &&
      earlier->contents->target_groups == scene->contents->target_groups)
    scene->answer = pt_answer_copy (earlier->answer, scene->contents->graph->n_vertices);
  else
    scene->answer = solve (search, 0);
}

static void
find_argument (const Search *search)
{
  PtFindings *self = search->findings;
  PtGoal goal = search->goal;
  g_autoptr (PtAnswer) answer = NULL;
  g_autoptr (PtProof) proof = NULL;

  if (self->scene->view.n_groups > 0)
    goal.n_groups = MIN (self->scene->view.n_groups, self->problem->n_vertices);
  if (goal.n_groups > 0)
    goal.speedup = 0;
  answer = solve (search, goal.n_groups);
  if (answer != NULL)
    proof =
        pt_explain_answer (self->problem, &goal, answer, &(PtStop){ search->cancellable }, NULL);
  if (proof != NULL)
    self->walkthrough = pt_walkthrough_new (self->problem, proof, answer->partition);
}

/* Returns: (nullable): @curve under the name of @frozen, if it has the same points. */
static PtFrozenCurve *
match_frozen (const PtFrozenCurve *frozen, const PtGraph *problem, const PtCurve *curve)
{
  g_autoptr (PtCurve) same = pt_curve_new ();

  if (curve == NULL || problem->serial_ticks != frozen->serial_ticks)
    return NULL;
  for (guint i = 0; i < frozen->points->len; i++)
    {
      const PtFrozenPoint *claimed = pt_frozen_curve_get_point (frozen, i);
      const PtCurvePoint *point = pt_curve_find (curve, claimed->n_groups);

      if (point == NULL || point->tk != claimed->tk_ticks)
        return NULL;
      pt_curve_merge (same, point);
    }
  return pt_frozen_curve_new (frozen->name, frozen->cost, problem, same);
}

/* A frozen curve does not know its graph. It is looked for among the earlier scenes, and then as
 * this one's at its own cost of messages. If it is neither, it stays unproven. */
static PtFrozenCurve *
prove_frozen (const Search *search, const PtFrozenCurve *frozen)
{
  g_autoptr (PtContents) contents = pt_contents_copy (search->findings->scene->contents);
  g_autoptr (PtGraph) problem = NULL;
  g_autoptr (PtCurve) curve = NULL;
  PtFrozenCurve *proven = NULL;

  for (guint i = 0; i < search->earlier->len && proven == NULL; i++)
    {
      const PtFindings *other = search->earlier->pdata[i];

      if (other->scene->contents->cost == frozen->cost)
        proven = match_frozen (frozen, other->problem, other->scene->curve);
    }
  if (proven != NULL)
    return proven;

  contents->cost = frozen->cost;
  problem = pt_contents_dup_problem (contents);
  if (problem->serial_ticks == frozen->serial_ticks)
    curve = solve_curve (search, problem);
  proven = match_frozen (frozen, problem, curve);
  return proven != NULL ? proven : pt_frozen_curve_copy (frozen);
}

static void
prove_frozen_curves (const Search *search)
{
  PtScene *scene = search->findings->scene;
  g_autoptr (GPtrArray) claimed = scene->frozen;

  scene->frozen = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_frozen_curve_free);
  for (guint i = 0; i < claimed->len; i++)
    g_ptr_array_add (scene->frozen, prove_frozen (search, claimed->pdata[i]));
}

PtFindings *
pt_findings_new (const PtScene *scene,
                 const GPtrArray *earlier,
                 double seconds,
                 GCancellable *cancellable)
{
  PtFindings *self = g_atomic_rc_box_new0 (PtFindings);
  g_autofree guint32 *pins = pt_contents_dup_pins (scene->contents);
  Search search = { self, earlier, pt_scene_get_goal (scene), cancellable };

  self->scene = pt_scene_copy (scene);
  self->problem = pt_contents_dup_problem (scene->contents);
  if (scene->contents->challenge != NULL || self->problem->serial_ticks == 0)
    return self;

  search.goal.pins = pins;
  search.goal.time_limit = seconds;
  search.goal.n_threads = 1;
  find_curve (&search);
  if (scene->view.is_solved && scene->answer == NULL)
    find_answer (&search);
  if (pt_scene_shows (scene, "why") && !(scene->view.hidden & PT_PART_ANSWERS))
    find_argument (&search);
  if (scene->is_read)
    prove_frozen_curves (&search);
  return self;
}

PtFindings *
pt_findings_ref (const PtFindings *self)
{
  return g_atomic_rc_box_acquire ((PtFindings *) self);
}

static void
clear_findings (gpointer data)
{
  PtFindings *self = data;

  pt_scene_unref (self->scene);
  pt_graph_unref (self->problem);
  g_clear_pointer (&self->walkthrough, pt_walkthrough_unref);
}

void
pt_findings_unref (PtFindings *self)
{
  g_atomic_rc_box_release_full (self, clear_findings);
}

GPtrArray *
pt_findings_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pt_findings_unref);
}
