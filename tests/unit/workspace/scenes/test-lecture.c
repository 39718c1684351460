#include "../fixture.h"
#include "base/pt-job.h"
#include "document/pt-document-format.h"
#include "teach/scenes/pt-scene-challenge.h"
#include "teach/scenes/pt-slides.h"
#include "workspace/pt-workspace-pictures.h"
#include "workspace/scenes/pt-lecture.h"

typedef struct
{
  PtWorkspace *workspace;
  PtLecture *lecture;
  PtDocument *document;
} Hall;

static PtVerdictKind
get_verdict (Hall *hall)
{
  g_autoptr (PtVerdict) verdict = pt_verdict_new (hall->workspace);

  return verdict->kind;
}

/* The scenes are Six unsplit, solved, and with dear messages beside the frozen curve. */
static void
set_up (Hall *hall, gconstpointer data)
{
  hall->workspace = workspace_for (graph_six ());
  hall->lecture = pt_lecture_new (hall->workspace);
  hall->document = pt_lecture_get_document (hall->lecture);
  pt_lecture_add (hall->lecture);
  solve (hall->workspace, PT_METHOD_AUTOMATIC);
  pt_lecture_add (hall->lecture);
  pt_workspace_freeze_curve (hall->workspace);
  pt_workspace_set_cost (hall->workspace, 3, FALSE);
  settle (hall->workspace);
  pt_lecture_add (hall->lecture);
  pt_document_mark_saved (hall->document, pt_document_get_revision (hall->document));
}

static void
tear_down (Hall *hall, gconstpointer data)
{
  g_object_run_dispose (G_OBJECT (hall->lecture));
  g_object_run_dispose (G_OBJECT (hall->workspace));
  pt_job_wait_for_all ();
  g_object_unref (hall->lecture);
  g_object_unref (hall->workspace);
}

static void
reopen (Hall *hall)
{
  g_autoptr (GBytes) bytes = pt_contents_write (pt_document_get_contents (hall->document));
  g_autoptr (PtContents) contents = pt_contents_read (bytes, "f", NULL);
  g_autoptr (PtDocument) document = pt_document_new (contents);

  pt_workspace_set_document (hall->workspace, document);
  hall->document = document;
}

static void
prepare (Hall *hall)
{
  while (pt_lecture_is_preparing (hall->lecture))
    g_main_context_iteration (NULL, TRUE);
}

/* The main loop never runs here, so no worker can have helped. */
static void
test_a_scene_shows_at_once (Hall *hall, gconstpointer data)
{
  PtPlotSettings *plot = pt_workspace_get_plot_settings (hall->workspace);

  pt_lecture_show (hall->lecture, 1);
  g_assert_cmpint (get_verdict (hall), ==, PT_VERDICT_FEWEST);
  g_assert_cmpuint (pt_workspace_get_curve (hall->workspace)->points->len, ==, 6);
  g_assert_nonnull (pt_workspace_get_run (hall->workspace)->answer);
  g_assert_cmpuint (pt_plot_settings_get_n_frozen (plot), ==, 0);
  pt_lecture_step (hall->lecture, TRUE);
  g_assert_cmpfloat (pt_workspace_get_cost (hall->workspace), ==, 3);
  g_assert_cmpuint (pt_plot_settings_get_n_frozen (plot), ==, 1);
  g_assert_false (pt_lecture_can_step (hall->lecture, TRUE));
}

static void
test_a_proof_is_found_again (Hall *hall, gconstpointer data)
{
  const PtFrozenCurve *frozen;

  reopen (hall);
  pt_lecture_show (hall->lecture, 1);
  g_assert_cmpuint (pt_workspace_get_curve (hall->workspace)->points->len, ==, 6);
  g_assert_cmpint (get_verdict (hall), ==, PT_VERDICT_BEST_FOUND);
  prepare (hall);
  g_assert_cmpint (get_verdict (hall), ==, PT_VERDICT_FEWEST);

  pt_lecture_step (hall->lecture, TRUE);
  frozen = pt_plot_settings_get_frozen (pt_workspace_get_plot_settings (hall->workspace), 0);
  g_assert_true (pt_frozen_curve_find (frozen, 3)->is_proven);
  pt_lecture_step (hall->lecture, FALSE);
  g_assert_cmpint (get_verdict (hall), ==, PT_VERDICT_FEWEST);
}

static void
test_playing_leaves_the_document (Hall *hall, gconstpointer data)
{
  const PtContents *before = pt_document_get_contents (hall->document);

  pt_lecture_show (hall->lecture, 0);
  assign (hall->workspace, "121212");
  pt_document_remove (pt_workspace_get_document (hall->workspace), (const guint32[]){ 0 }, 1, NULL,
                      0);
  g_assert_true (pt_lecture_is_scene_edited (hall->lecture));
  pt_lecture_step (hall->lecture, TRUE);
  pt_lecture_step (hall->lecture, FALSE);
  g_assert_cmpuint (pt_workspace_get_loads (hall->workspace)->n_used, ==, 1);
  g_assert_false (pt_lecture_is_scene_edited (hall->lecture));

  pt_lecture_leave (hall->lecture);
  g_assert_true (pt_workspace_get_document (hall->workspace) == hall->document);
  g_assert_true (pt_document_get_contents (hall->document) == before);
  g_assert_false (pt_document_is_modified (hall->document));
  g_assert_cmpfloat (pt_workspace_get_cost (hall->workspace), ==, 3);
  g_assert_true (pt_document_can_undo (hall->document));
  g_assert_true (pt_workspace_has_own_work (hall->workspace));
}

static void
test_the_scene_on_show_follows_edits (Hall *hall, gconstpointer data)
{
  pt_lecture_show (hall->lecture, 0);
  assign (hall->workspace, "111222");
  pt_document_move_scene (hall->document, 0, 1);
  g_assert_cmpuint (pt_lecture_get_position (hall->lecture), ==, 1);
  g_assert_true (pt_lecture_is_scene_edited (hall->lecture));

  pt_lecture_update (hall->lecture, 1);
  g_assert_false (pt_lecture_is_scene_edited (hall->lecture));
  g_assert_cmpuint (pt_document_get_scene (hall->document, 1)->contents->partition->n_groups, ==,
                    2);
  pt_document_undo (hall->document);
  g_assert_cmpuint (pt_workspace_get_loads (hall->workspace)->n_used, ==, 1);

  g_assert_cmpuint (pt_lecture_add (hall->lecture), ==, 2);
  g_assert_cmpuint (pt_lecture_get_position (hall->lecture), ==, 2);
  while (pt_document_get_n_scenes (hall->document) > 0)
    pt_document_remove_scene (hall->document, 0);
  g_assert_false (pt_workspace_shows_scene (hall->workspace));
}

static void
test_hidden_answers_stay_hidden (Hall *hall, gconstpointer data)
{
  pt_lecture_show (hall->lecture, 1);
  pt_workspace_set_answers_hidden (hall->workspace, TRUE);
  pt_lecture_update (hall->lecture, 1);
  reopen (hall);
  pt_lecture_show (hall->lecture, 1);
  prepare (hall);
  g_assert_cmpuint (pt_workspace_get_loads (hall->workspace)->n_used, ==, 1);
  g_assert_cmpuint (pt_workspace_get_curve (hall->workspace)->points->len, ==, 0);
  g_assert_null (pt_workspace_get_run (hall->workspace));
  pt_workspace_set_answers_hidden (hall->workspace, FALSE);
  g_assert_cmpint (get_verdict (hall), ==, PT_VERDICT_FEWEST);

  pt_lecture_leave (hall->lecture);
  pt_workspace_set_answers_hidden (hall->workspace, TRUE);
  pt_lecture_show (hall->lecture, 0);
  pt_lecture_leave (hall->lecture);
  g_assert_true (pt_workspace_get_answers_hidden (hall->workspace));
}

static void
test_a_challenge_starts_blank (Hall *hall, gconstpointer data)
{
  const PtScene *solved = pt_document_get_scene (hall->document, 1);
  g_autoptr (PtScene) posed = pt_scene_dup_posed (solved, PT_CHALLENGE_BEST, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (pt_scene_dup_posed (solved, PT_CHALLENGE_SWAP, NULL, &error));
  g_assert_nonnull (error);

  pt_document_replace_scene (hall->document, 1, posed);
  pt_lecture_show (hall->lecture, 1);
  prepare (hall);
  g_assert_cmpuint (pt_workspace_get_target_groups (hall->workspace), ==, 3);
  g_assert_cmpuint (pt_workspace_get_loads (hall->workspace)->n_used, ==, 1);
  g_assert_cmpuint (pt_workspace_get_curve (hall->workspace)->points->len, ==, 0);
  g_assert_false (pt_workspace_allows (hall->workspace, PT_ALLOW_SOLVE));
  pt_lecture_step (hall->lecture, TRUE);
  g_assert_true (pt_workspace_allows (hall->workspace, PT_ALLOW_SOLVE));
}

static void
test_slides_can_be_stopped (Hall *hall, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  PtStyle style;

  pt_style_init (&style, PT_STYLE_PRINT, NULL, 0);
  g_cancellable_cancel (cancellable);
  g_assert_null (pt_slides_encode (pt_document_get_contents (hall->document), &style, NULL,
                                   cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
add (const char *path, void (*test) (Hall *hall, gconstpointer data))
{
  g_test_add (path, Hall, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/lecture/at-once", test_a_scene_shows_at_once);
  add ("/lecture/proof-found-again", test_a_proof_is_found_again);
  add ("/lecture/leaves-the-document", test_playing_leaves_the_document);
  add ("/lecture/follows-edits", test_the_scene_on_show_follows_edits);
  add ("/lecture/hidden", test_hidden_answers_stay_hidden);
  add ("/lecture/challenge", test_a_challenge_starts_blank);
  add ("/lecture/stopped-slides", test_slides_can_be_stopped);
  return g_test_run ();
}
