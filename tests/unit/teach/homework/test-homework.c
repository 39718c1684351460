#include "document/pt-document-format.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "solve/pt-solve.h"
#include "support/pt-test-folder.h"
#include "teach/homework/marking/pt-homework-mark.h"
#include "teach/homework/pt-class-list.h"

static PtHomework *
create_classic (guint size, guint32 seed)
{
  g_auto (GStrv) notices = NULL;
  g_autoptr (GArray) students =
      pt_class_list_read ("Student 1\nStudent 2\nStudent 3", &notices, NULL);
  g_autoptr (PtAssignment) assignment = pt_assignment_new (seed);

  assignment->size = size;
  return pt_homework_create (assignment, students, NULL, NULL, NULL, NULL);
}

static void
test_the_key_agrees_with_the_solver (void)
{
  for (guint n = PT_HOMEWORK_MIN_SIZE; n <= PT_HOMEWORK_MAX_SIZE; n++)
    {
      g_autoptr (PtHomework) homework = create_classic (n, n);
      const PtContents *first = pt_homework_get_exercise (homework, 0)->solution;

      for (guint i = 0; i < homework->exercises->len; i++)
        {
          const PtContents *exercise = pt_homework_get_exercise (homework, i)->solution;
          g_autoptr (PtLoads) loads = pt_loads_new (exercise->graph, exercise->partition);
          g_autoptr (PtAnswer) fewest = pt_solve (
              exercise->graph, &(PtGoal){ .speedup = exercise->target }, NULL, NULL, NULL);
          g_autoptr (PtAnswer) least =
              pt_solve (exercise->graph, &(PtGoal){ .n_groups = loads->n_used }, NULL, NULL, NULL);

          g_assert_cmpuint (fewest->n_groups, ==, loads->n_used);
          g_assert_cmpint (least->tk, ==, loads->tk);
          g_assert_cmpuint (loads->n_used, ==, first->partition->n_groups);
          g_assert_cmpuint (exercise->graph->n_edges, ==, first->graph->n_edges);
        }
    }
}

/* Steps to the next partition whose groups are numbered in order of first appearance. */
static gboolean
next_partition (guint32 *groups, guint n)
{
  for (guint v = n - 1; v > 0; v--)
    {
      guint32 highest = 0;

      for (guint u = 0; u < v; u++)
        highest = MAX (highest, groups[u]);
      if (groups[v]++ <= highest)
        return TRUE;
      groups[v] = 0;
    }
  return FALSE;
}

static PtGrade
grade (const PtHomework *homework, const PtPartition *partition)
{
  g_autoptr (PtContents) returned =
      pt_contents_copy (pt_homework_get_exercise (homework, 0)->solution);
  g_autoptr (TestFolder) path = test_folder_new ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GFile) file = g_file_get_child (folder, "answer.partita");
  g_autoptr (PtClassMarks) marks = NULL;

  pt_contents_set_partition (returned, partition);
  g_assert_true (pt_contents_save (returned, file, NULL, NULL));
  marks = pt_homework_mark (homework, folder, NULL, NULL, NULL);
  return ((PtMark *) marks->rows->pdata[0])->grade;
}

static void
test_few_partitions_do_and_each_is_accepted (void)
{
  guint n_ties = 0;

  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (PtHomework) homework = create_classic (7, seed);
      const PtContents *exercise = pt_homework_get_exercise (homework, 0)->solution;
      g_autoptr (PtLoads) best = pt_loads_new (exercise->graph, exercise->partition);
      guint count[PT_GRADE_NOT_RETURNED + 1] = { 0 };
      guint32 groups[7] = { 0 };

      while (next_partition (groups, 7))
        {
          g_autoptr (PtPartition) partition = pt_partition_new (7, groups);
          g_autoptr (PtLoads) loads = pt_loads_new (exercise->graph, partition);
          PtGrade expected = loads->tk == best->tk ? PT_GRADE_OPTIMAL : PT_GRADE_FEWEST;

          if (loads->tk > pt_ticks_limit (exercise->graph, exercise->target))
            continue;
          if (loads->n_used > 3)
            expected = PT_GRADE_TOO_MANY;
          if (count[expected]++ < 6)
            g_assert_cmpint (grade (homework, partition), ==, expected);
        }
      g_assert_cmpuint (count[PT_GRADE_OPTIMAL] + count[PT_GRADE_FEWEST], >=, 4);
      g_assert_cmpuint (count[PT_GRADE_OPTIMAL] + count[PT_GRADE_FEWEST], <=, 6);
      n_ties += count[PT_GRADE_OPTIMAL] > 1;
    }
  g_assert_cmpuint (n_ties, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/homework/key", test_the_key_agrees_with_the_solver);
  g_test_add_func ("/homework/answers", test_few_partitions_do_and_each_is_accepted);
  return g_test_run ();
}
