#include "teach/homework/marking/pt-feedback.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "base/pt-parallel.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-bars.h"
#include "render/graph/pt-diagram.h"
#include "solve/explain/pt-explain.h"
#include "solve/pt-solve.h"
#include "teach/challenge/pt-judge.h"
#include "teach/challenge/pt-paper-answer.h"
#include "teach/why/pt-why-slide.h"
#include "text/pt-save.h"

/* A4, at 96 pixels to the inch. */
#define PAGE_WIDTH 794.0
#define PAGE_HEIGHT 1123.0
#define MARGIN 56.0
#define TEXT_WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define GAP 14.0
#define MAX_PANEL_HEIGHT 420.0
#define GRAPH_SHARE 0.54

#define PROOF_SECONDS 1.0

typedef struct
{
  const PtHomeworkExercise *exercise;
  const PtResult *result;
  const char *title; /* Of the homework, or NULL. */
  const PtGraph *graph;
} Page;

/* Returns: whether @solution asks for a split, and not for a swap or a proof. */
static gboolean
asks_for_split (const PtContents *solution)
{
  return pt_challenge_kind_is_split (pt_challenge_get_kind (solution->challenge));
}

static gboolean
asks_for_count (const PtContents *solution)
{
  return pt_challenge_kind_has_count (pt_challenge_get_kind (solution->challenge));
}

/* Returns: where the next line may start. */
static double
draw_line (cairo_t *cr, const PtStyle *style, double y, const char *text, PtTextFormat format)
{
  g_autofree char *line = text != NULL ? g_strdelimit (g_strdup (text), "\n\r\t", ' ') : NULL;

  if (line == NULL)
    return y;
  format.anchor = PT_ANCHOR_LEFT | PT_ANCHOR_TOP;
  format.max_width = TEXT_WIDTH;
  format.wrap = !format.bold;
  return y + pt_draw_text (cr, style, (PtPoint){ MARGIN, y }, line, &format).height + GAP / 3;
}

static char *
dup_bottleneck (const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);
  const PtLoad *load = &loads->group[loads->bottleneck];

  return g_strdup_printf (
      _ ("The bottleneck is processor %s: it computes for %s and spends %s on messages, so the "
         "finish time Tk is %s."),
      pt_machine_show_group (graph->machine, loads->bottleneck).text,
      pt_ticks_show (graph, load->compute).text, pt_ticks_show (graph, load->communication).text,
      pt_ticks_show (graph, loads->tk).text);
}

/* Draws the graph in @box, and beside it the bars if there are loads to speak of. */
static void
draw_split (const Page *page,
            cairo_t *cr,
            const PtStyle *style,
            const PtPartition *partition,
            PtRect box)
{
  const PtContents *solution = page->exercise->solution;
  g_autoptr (PtDiagram) diagram =
      pt_diagram_new (&(PtDiagramData){ page->graph, solution->positions, partition }, NULL);
  g_autoptr (PtBars) bars = NULL;
  g_autoptr (PtLoads) loads = NULL;
  double left = GRAPH_SHARE * box.width, width = box.width - left - GAP, height, scale;

  if (!asks_for_split (solution))
    {
      pt_diagram_draw_fitted (diagram, cr, style, box);
      return;
    }
  pt_diagram_draw_fitted (diagram, cr, style, (PtRect){ box.x, box.y, left, box.height });
  loads = pt_loads_new (page->graph, partition);
  bars =
      pt_bars_new (page->graph, partition, loads,
                   asks_for_count (solution) ? -1 : pt_ticks_limit (page->graph, solution->target));
  bars->target = asks_for_count (solution) ? 0 : solution->target;
  height = pt_chart_bars.get_height (bars, style, width);
  scale = MIN (0.85, box.height / height);
  cairo_save (cr);
  cairo_translate (cr, box.x + left + GAP, box.y + (box.height - scale * height) / 2);
  cairo_scale (cr, scale, scale);
  pt_chart_bars.draw (bars, cr, style, (PtRect){ .width = width / scale });
  cairo_restore (cr);
}

/* Where the numbers of the processors mean nothing, it takes the student's colours. */
static PtPartition *
dup_best (const Page *page)
{
  const PtContents *solution = page->exercise->solution;
  const PtPartition *answer = page->result->mark->answer;

  if (answer != NULL && solution->machine == NULL && asks_for_split (solution))
    return pt_partition_match (solution->partition, answer);
  return pt_partition_ref (solution->partition);
}

static void
draw_panel (const Page *page,
            cairo_t *cr,
            const PtStyle *style,
            gboolean is_best,
            double y,
            double bottom)
{
  const PtContents *solution = page->exercise->solution;
  g_autoptr (PtPartition) partition =
      is_best ? dup_best (page) : pt_partition_ref (page->result->mark->answer);
  g_autofree char *words = NULL;

  if (asks_for_split (solution))
    words = dup_bottleneck (page->graph, partition);
  else if (is_best)
    words = pt_solution_dup_reason (page->exercise->best, solution);
  else if (solution->challenge->kind == PT_CHALLENGE_PROOF)
    words = pt_paper_answer_write_group (page->graph, partition, 1);
  y = draw_line (cr, style, y + GAP, is_best ? _ ("A best answer") : _ ("Your answer"),
                 (PtTextFormat){ 17, TRUE });
  y = draw_line (cr, style, y, words, (PtTextFormat){ 0 });
  if (bottom - y > 4 * GAP)
    draw_split (page, cr, style, partition, (PtRect){ MARGIN, y, TEXT_WIDTH, bottom - y });
}

/* The lecturer's reason may name whose file was copied. */
static const char *
get_reason (const PtResult *result)
{
  if (result->mark->grade == PT_GRADE_WRONG_VARIANT)
    return _ ("What you handed in is not your exercise.");
  if (result->flags & PT_MARK_UNTOUCHED)
    return _ ("The exercise came back as it was handed out.");
  if (result->mark->answer == NULL && result->flags & PT_MARK_BY_HAND)
    return NULL;
  return result->mark->grade != PT_GRADE_NOT_RETURNED ? result->mark->reason : NULL;
}

static char *
dup_headline (const PtResult *result)
{
  gboolean is_by_hand = result->mark->answer == NULL && result->flags & PT_MARK_BY_HAND;
  const char *verdict = is_by_hand ? NULL : pt_grade_get_title (result->mark->grade);
  g_autofree char *points =
      g_strdup_printf (_ ("Points: %s"), pt_number_show (result->points).text);

  return isnan (result->points) ? g_strdup (verdict) : g_strjoin (" · ", points, verdict, NULL);
}

static void
draw_page (cairo_t *cr, const PtStyle *style, double width, double height, gpointer data)
{
  const Page *page = data;
  const PtContents *solution = page->exercise->solution;
  g_autofree char *variant =
      g_strdup_printf (_ ("Homework on graph partitioning, variant %s"), solution->variant);
  g_autofree char *headline = dup_headline (page->result);
  guint n_panels = page->result->mark->answer != NULL ? 2 : 1;
  double y = MARGIN, step;

  y = draw_line (cr, style, y, solution->student, (PtTextFormat){ 22, TRUE });
  y = draw_line (cr, style, y, page->title != NULL ? page->title : variant,
                 (PtTextFormat){ .color = style->dim });
  y = draw_line (cr, style, y + GAP / 2, headline, (PtTextFormat){ 17, TRUE });
  y = draw_line (cr, style, y, get_reason (page->result), (PtTextFormat){ 0 });
  if (page->result->comment != NULL)
    {
      y = draw_line (cr, style, y + GAP / 2, _ ("Comment"), (PtTextFormat){ .bold = TRUE });
      y = draw_line (cr, style, y, page->result->comment, (PtTextFormat){ 0 });
    }

  step = MIN (MAX_PANEL_HEIGHT, (PAGE_HEIGHT - MARGIN - y) / n_panels);
  for (guint i = 0; i < n_panels; i++)
    draw_panel (page, cr, style, i == n_panels - 1, y + i * step, y + (i + 1) * step);
}

/* Returns: (transfer full) (nullable): the slide of why no answer is better than the key's, if the
 * exercise asks for the fewest or the best. */
static PtPicture *
explain (const PtContents *solution, GCancellable *cancellable)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (solution);
  PtGoal goal = { .speedup = solution->target, .time_limit = PROOF_SECONDS, .n_threads = 1 };
  PtStop stop = { cancellable };
  g_autoptr (PtAnswer) answer = NULL;
  g_autoptr (PtProof) proof = NULL;
  g_autoptr (PtWalkthrough) walkthrough = NULL;

  if (solution->positions == NULL ||
      pt_challenge_get_kind (solution->challenge) > PT_CHALLENGE_BEST)
    return NULL;
  if (asks_for_count (solution))
    goal.n_groups = solution->target_groups;
  answer = pt_solve (graph, &goal, NULL, cancellable, NULL);
  if (answer == NULL || answer->partition == NULL)
    return NULL;
  stop.deadline = g_get_monotonic_time () + (gint64) (PROOF_SECONDS * G_USEC_PER_SEC);
  proof = pt_explain_answer (graph, &goal, answer, &stop, NULL);
  if (proof == NULL)
    return NULL;
  walkthrough = pt_walkthrough_new (graph, proof, answer->partition);
  return pt_why_slide_new (walkthrough, PT_ALL_STEPS, solution->positions, solution->cost);
}

typedef struct
{
  const PtHomework *homework;
  const GPtrArray *results;
  GFile *folder;
  PtPicture *first_why; /* It serves all who have the first student's question. */
  PtCounters *counters;
  GCancellable *cancellable;
} Batch;

static PtPicture *
dup_why (const Batch *batch, const PtContents *solution)
{
  const PtContents *first = pt_homework_get_exercise (batch->homework, 0)->solution;

  if (!pt_graph_equal (first->graph, solution->graph) || first->target != solution->target)
    return explain (solution, batch->cancellable);
  return batch->first_why != NULL ? pt_picture_ref (batch->first_why) : NULL;
}

static gboolean
save_one (guint index, gpointer data, GError **error)
{
  const Batch *batch = data;
  const PtHomeworkExercise *exercise = pt_homework_get_exercise (batch->homework, index);
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (exercise->solution);
  Page page = { exercise, batch->results->pdata[index], batch->homework->assignment->title, graph };
  g_autoptr (PtPicture) first =
      pt_picture_new (exercise->solution->student, PAGE_WIDTH, PAGE_HEIGHT, draw_page, &page, NULL);
  g_autoptr (PtPicture) why = dup_why (batch, exercise->solution);
  g_autoptr (PtPdf) pdf = pt_pdf_new (exercise->solution->student);
  g_autofree char *name = g_strconcat (exercise->stem, PT_FEEDBACK_SUFFIX, NULL);
  g_autoptr (GFile) file = g_file_get_child (batch->folder, name);
  g_autoptr (GBytes) bytes = NULL;
  PtStyle style;

  pt_style_init (&style, PT_STYLE_PRINT, NULL, 0);
  pt_pdf_add (pdf, first, &style);
  if (why != NULL)
    pt_pdf_add (pdf, why, &style);
  bytes = pt_pdf_finish (pdf, error);
  if (batch->counters != NULL)
    batch->counters->examined++;
  return bytes != NULL && pt_file_save (file, bytes, batch->cancellable, error);
}

gboolean
pt_feedback_save (const PtHomework *homework,
                  const GPtrArray *results,
                  GFile *folder,
                  PtCounters *counters,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (PtPicture) why = NULL;
  Batch batch = { homework, results, folder, NULL, counters, cancellable };

  if (g_file_query_file_type (folder, 0, cancellable) != G_FILE_TYPE_DIRECTORY &&
      !g_file_make_directory_with_parents (folder, cancellable, error))
    return FALSE;
  if (counters != NULL)
    counters->total = results->len;
  if (results->len > 0)
    why = explain (pt_homework_get_exercise (homework, 0)->solution, cancellable);
  batch.first_why = why;
  return pt_parallel_for (results->len, save_one, &batch, cancellable, error);
}
