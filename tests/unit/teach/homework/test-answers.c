#include "base/pt-random.h"
#include "model/machine/pt-machine.h"
#include "model/pt-graph-builder.h"
#include "support/pt-test-machines.h"
#include "teach/challenge/pt-paper-answer.h"
#include "teach/homework/marking/pt-answer-line.h"

#define LINE "PT-BCDFGHJK-1122-3312-3KV"

/* Knows every variant but those that begin with V, which is the hardest case for the check. */
static guint
count_digits (const char *variant, gpointer data)
{
  return *variant != 'V' ? GPOINTER_TO_UINT (data) : 0;
}

/* Returns: (transfer full): each answer in @text, written anew, or "slip". */
static char *
find (const char *text, guint n_digits)
{
  g_autoptr (GArray) answers =
      pt_answer_lines_find (text, 9, count_digits, GUINT_TO_POINTER (n_digits));
  GString *found = g_string_new (NULL);

  for (guint i = 0; i < answers->len; i++)
    {
      const PtAnswerLine *answer = &g_array_index (answers, PtAnswerLine, i);
      g_autofree char *line = NULL;

      if (answer->digits != NULL)
        line = pt_answer_line_write (answer->variant, answer->digits->data, answer->digits->len);
      g_string_append_printf (found, "%s%s", i > 0 ? " " : "", line != NULL ? line : "slip");
    }
  return g_string_free (found, FALSE);
}

static void
test_lines_are_found_as_people_type_them (void)
{
  static const char *const cases[][2] = {
    { LINE, LINE },
    { "pt bcdf ghjk 1122 3312 3kv thanks", LINE },
    { "Ptbcdfghjk112233123ku.", LINE },
    { "РТ–ВСDFGНJК–Il22–ЗЗ12–3КV", LINE },
    { "答案ＰＴ－８ＣＤＦ６ＨＪＫ－１１２２－３３１２－３ＫＶ。", LINE },
    { "PT-BCDFGHJK-1122-\n3312-3KV", LINE },
    { "BCDFGHJK-1122-3312-3KV", LINE },
    { "PT-BCDFGHJK-1122-3312-3\n" LINE, "slip " LINE },
    { "PT-BCDFGHJK-1122-3312-3 " LINE, "slip " LINE },
    { "PT-BCDFGHJK-11222-3312-3KV", "slip" },
    { "PT-VCDFGHJK-1122-3312-3KV", "slip" },
    { "Variant BCDFGHJK is mine, in 12 pt font-size. A script strengthens it.", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = find (cases[i][0], 9);

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

/* A slip may be mended, as 8 for B is, but it never gives another answer. */
static void
check_slip (const char *typed, const char *line, guint n_digits)
{
  g_autofree char *found = find (typed, n_digits);

  if (!g_str_equal (found, line))
    g_assert_cmpstr (found, ==, "slip");
}

static void
test_every_slip_is_caught (void)
{
  PtRandom random = { 1 };

  for (guint n = 2; n <= 40; n++)
    {
      char variant[PT_VARIANT_LENGTH + 1] = "";
      g_autofree char *line = NULL;
      guint8 digits[40];

      for (guint i = 0; i < PT_VARIANT_LENGTH; i++)
        variant[i] = PT_VARIANT_LETTERS[pt_random_next (&random) % 16];
      for (guint i = 0; i < n; i++)
        digits[i] = pt_random_next (&random) % PT_LINE_BASE;
      line = pt_answer_line_write (variant, digits, n);
      for (gsize i = strlen ("PT-"); line[i] != '\0'; i++)
        {
          g_autofree char *typed = g_strdup (line);
          gsize next = i + 1 + (line[i + 1] == '-');

          for (typed[i] = '0'; typed[i] <= 'Z' && line[i] != '-'; typed[i]++)
            if (g_ascii_isalnum (typed[i]))
              check_slip (typed, line, n);
          if (line[next] == '\0')
            continue;
          typed[i] = line[next];
          typed[next] = line[i];
          check_slip (typed, line, n);
        }
    }
}

static void
test_paper_answers (void)
{
  static const struct
  {
    const char *names;
    gboolean on_machine;
    const char *text, *outcome;
  } cases[] = {
    { "A,B,C,D", FALSE, "a c|b,d", "A C | B D" },
    { "A,B,C,D", FALSE, "| {A, C} || (BD) |", "A C | B D" },
    { "A,B,C,D", FALSE, "2: A\n1 : B C D", "B C D | A" },
    { "A,B,C,D", FALSE, "A | C", "Not on any processor: B, D." },
    { "A,B,C,D", FALSE, "A B | b C D", "Task B is named twice." },
    { "A,B,C,D", FALSE, "A B | C D Q", "There is no task “Q”." },
    { "A,B,C,D", FALSE, "0: A B C D", "The processors are 1 to 4." },
    { "A,B,C,D", TRUE, "A B || C D", "P0: A B | P2: C D" },
    { "A,B,C,D", TRUE, "p3: A B P0: C | D", "P0: C | P1: D | P3: A B" },
    { "A,B,C,D", TRUE, "P4: A B C D", "The processors are P0 to P3." },
    { "Read,Read file,I/O,Ёж", FALSE, "read  FILE ёж/i/o read", "Read file, Ёж | Read, I/O" },
    { "a,A,b", FALSE, "A | a b", "A | a b" },
    { "1,2,12", FALSE, "1: 12 2: 1 2", "12 | 1 2" },
  };
  g_autoptr (PtTopology) machine = machine_of_speeds ((const guint32[]){ 1, 2, 3, 4 }, 4);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
      g_auto (GStrv) names = g_strsplit (cases[i].names, ",", -1);
      g_autoptr (PtGraph) plain = NULL, graph = NULL;
      g_autoptr (PtPartition) partition = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *outcome = NULL;

      for (guint v = 0; names[v] != NULL; v++)
        pt_graph_builder_add_vertex (builder, names[v], 1);
      plain = pt_graph_builder_end (builder);
      graph = pt_graph_new_on_machine (plain, cases[i].on_machine ? machine : NULL);
      partition = pt_paper_answer_read (graph, cases[i].text, &error);
      outcome = partition ? pt_paper_answer_write (graph, partition) : g_strdup (error->message);
      g_assert_cmpstr (outcome, ==, cases[i].outcome);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/lines", test_lines_are_found_as_people_type_them);
  g_test_add_func ("/answers/slips", test_every_slip_is_caught);
  g_test_add_func ("/answers/paper", test_paper_answers);
  return g_test_run ();
}
