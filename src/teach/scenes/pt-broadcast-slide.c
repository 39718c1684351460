#include "teach/scenes/pt-broadcast-slide.h"

#include "broadcast/pt-captions.h"
#include "model/machine/pt-topology-edit.h"
#include "model/machine/pt-topology-examples.h"
#include "render/broadcast/pt-grid-picture.h"
#include "render/broadcast/pt-rival-bars.h"
#include "render/broadcast/pt-timeline.h"

typedef struct
{
  PtSlide *slide;
  const PtScene *scene;
  const PtLoads *loads;
  gboolean hides_answers;
  GCancellable *cancellable;
} Source;

static void
add_replay (const Source *source, PtReplay *replay, guint32 *groups)
{
  guint step = MIN (source->scene->view.step, replay->n_steps);
  PtBroadcastDiagram diagram = {
    .replay = replay,
    .groups = groups,
    .position = step,
    .shape = pt_scene_shows (source->scene, "tree") ? PT_GRID_TREE : PT_GRID_BOXES,
    .is_stretched = !source->scene->view.is_to_scale,
    .is_hidden = source->hides_answers,
  };

  pt_slide_take_text (source->slide,
                      g_strdup (pt_broadcast_get_title (replay->schedule->algorithm)));
  pt_slide_take_text (source->slide, pt_replay_dup_caption (replay, step));
  pt_slide_take_text (source->slide, pt_replay_dup_working (replay, step, !diagram.is_hidden));
  pt_slide_add (source->slide, PT_SLIDE_MAIN,
                pt_broadcast_diagram_dup_picture (&diagram, &pt_chart_grid));
  pt_slide_add (source->slide, PT_SLIDE_SIDE,
                pt_broadcast_diagram_dup_picture (&diagram, &pt_chart_timeline));
  if (diagram.is_hidden || !source->scene->view.has_sidebar)
    return;
  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    pt_rivals_time (&diagram.rivals, replay->topology, each, replay->schedule->root, &replay->costs,
                    source->cancellable);
  pt_slide_add_scaled (source->slide, PT_SLIDE_SIDE,
                       pt_broadcast_diagram_dup_picture (&diagram, &pt_chart_rivals));
}

/* @groups are as in PtBroadcastDiagram, and @names as in PtReplay. */
static gboolean
add_grid (const Source *source,
          const PtTopology *grid,
          guint root,
          guint32 *groups,
          const guint32 *names)
{
  const PtSceneView *view = &source->scene->view;
  gboolean fits = grid->n_ranks <= pt_broadcast_get_max_ranks (view->algorithm);
  g_autoptr (PtReplay) replay =
      pt_replay_new (grid, fits ? view->algorithm : PT_BROADCAST_MULTILEVEL,
                     root < grid->n_ranks ? root : 0, &view->costs, source->cancellable, NULL);

  if (replay == NULL)
    return FALSE;
  replay->names = g_memdup2 (names, grid->n_ranks * sizeof *names);
  add_replay (source, replay, groups);
  return TRUE;
}

static gboolean
add_machine (const Source *source, const PtTopology *machine)
{
  const PtLoads *loads = source->loads;
  gboolean skips_idle = source->scene->view.skips_idle && loads->n_used > 0;
  g_autofree guint32 *groups = g_new (guint32, machine->n_ranks);
  g_autoptr (PtTopology) used = NULL;
  guint n_ranks = 0, root = 0;

  for (guint rank = 0; rank < machine->n_ranks; rank++)
    {
      gboolean is_used = rank < loads->n_groups && loads->group[rank].size > 0;

      if (rank == source->scene->view.root)
        root = n_ranks;
      if (is_used || !skips_idle)
        groups[n_ranks++] = is_used ? rank : PT_NONE;
    }
  if (!skips_idle)
    return add_grid (source, machine, root, groups, NULL);
  used = pt_topology_new_subset (machine, groups, n_ranks);
  return add_grid (source, used, root, groups, groups);
}

gboolean
pt_slide_add_broadcast (PtSlide *slide,
                        const PtScene *scene,
                        const PtLoads *loads,
                        gboolean hides_answers,
                        GCancellable *cancellable)
{
  const Source source = { slide, scene, loads, hides_answers, cancellable };
  g_autoptr (PtTopology) paper = pt_topology_new_paper ();

  if (scene->grid == NULL && scene->contents->machine != NULL)
    return add_machine (&source, scene->contents->machine);
  return add_grid (&source, scene->grid != NULL ? scene->grid : paper, scene->view.root, NULL,
                   NULL);
}
