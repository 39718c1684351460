/* partita-cli homework create: sets exercises for a class. What is not given is as in the folder's
 * key, so a late student needs only the longer list. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-goal.h"
#include "cli/pt-cli-interrupt.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "teach/homework/pt-class-list.h"
#include "teach/homework/pt-homework-report.h"

#define KINDS "classic|fewest|best|swap|proof|meet|use"

typedef struct
{
  char *kind, *size, *seed, *sheet;
  char *graph, *speedup, *parts;
  gboolean vary;
  char *title, *instructions;
} Flags;

static void
flags_clear (Flags *flags)
{
  g_free (flags->kind);
  g_free (flags->size);
  g_free (flags->seed);
  g_free (flags->sheet);
  g_free (flags->graph);
  g_free (flags->speedup);
  g_free (flags->parts);
  g_free (flags->title);
  g_free (flags->instructions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static GArray *
load_class (PtCli *cli, const char *path, const char *sheet, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = pt_cli_load (cli, path, error);
  g_auto (GStrv) notices = NULL;
  GArray *students = bytes != NULL
                         ? pt_class_list_load (bytes, name, sheet, &notices, cli->interrupt, error)
                         : NULL;

  for (guint i = 0; students != NULL && notices[i] != NULL; i++)
    g_printerr ("%s: %s\n", name, notices[i]);
  return students;
}

/* Returns: (transfer full): the lecturer's graph, whose target is 0 if nothing gives one. */
static PtContents *
load_source (PtAssignment *assignment,
             PtCli *cli,
             PtCliInput *input,
             const char *path,
             GError **error)
{
  const PtContents *before = assignment->source;
  PtContents *contents;

  if (!pt_cli_input_read (input, cli, path, error))
    return NULL;
  contents = pt_cli_input_dup_contents (input);
  if (before != NULL || input->document == NULL)
    {
      contents->target = before != NULL ? before->target : 0;
      contents->target_groups = before != NULL ? before->target_groups : 0;
    }
  if (input->pins != NULL)
    g_printerr ("%s\n", _ ("Pins are left out of the exercises."));
  if (contents->machine != NULL || before == NULL)
    pt_assignment_set_machine (assignment, contents->machine);
  return contents;
}

/* Without --kind, the lecturer's graph is set with the question that it comes with. */
static gboolean
choose_kind (PtAssignment *assignment, const Flags *flags, const PtContents *source, GError **error)
{
  if (flags->kind != NULL)
    {
      g_autofree char *word = g_ascii_strdown (flags->kind, -1);

      if (!pt_assignment_set_kind_word (assignment, word))
        return pt_cli_refuse (error, _ ("%s takes one of %s, not “%s”"), "--kind", KINDS,
                              flags->kind);
    }
  else if (assignment->is_classic && (source != NULL || assignment->machine != NULL))
    {
      assignment->is_classic = FALSE;
      if (source != NULL && flags->speedup == NULL)
        assignment->kind =
            flags->parts != NULL ? PT_CHALLENGE_BEST : pt_assignment_suggest_kind (source);
    }
  return TRUE;
}

static gboolean
choose_goal (PtAssignment *assignment, const Flags *flags, PtContents *source, GError **error)
{
  gboolean has_count = pt_challenge_kind_has_count (assignment->kind);
  guint64 n_groups = source->target_groups;

  if (flags->size != NULL)
    return pt_cli_refuse (error, _ ("Give either --graph or --size, not both."));
  if (!pt_cli_parse_number ("--speedup", flags->speedup, 1, PT_MAX_TARGET, &source->target,
                            error) ||
      !pt_cli_parse_count ("--parts", flags->parts, 2, PT_HOMEWORK_MAX_VERTICES, &n_groups, error))
    return FALSE;
  if (has_count                               ? flags->speedup != NULL || n_groups == 0
      : assignment->kind == PT_CHALLENGE_SWAP ? flags->speedup != NULL || flags->parts != NULL
                                              : flags->parts != NULL || source->target == 0)
    return pt_cli_refuse (error, _ ("The kinds “best” and “use” take --parts K, “swap” takes no "
                                    "target, and the others take --speedup S."));
  source->target = source->target > 0 ? source->target : PT_DEFAULT_TARGET;
  source->target_groups = (guint) n_groups;
  assignment->varies |= flags->vary;
  return pt_assignment_set_source (assignment, source, error);
}

static gboolean
choose_question (PtAssignment *assignment,
                 PtCli *cli,
                 PtCliInput *input,
                 const Flags *flags,
                 GError **error)
{
  g_autoptr (PtContents) source = NULL;

  if (flags->graph != NULL)
    source = load_source (assignment, cli, input, flags->graph, error);
  else if (assignment->source != NULL)
    source = pt_contents_copy (assignment->source);
  if (flags->graph != NULL ? source == NULL : !pt_cli_input_read_machine (input, cli, NULL, error))
    return FALSE;
  if (input->machine != NULL)
    pt_assignment_set_machine (assignment, input->machine);

  if (!choose_kind (assignment, flags, source, error))
    return FALSE;
  if (source != NULL)
    return choose_goal (assignment, flags, source, error);
  return (flags->speedup == NULL && flags->parts == NULL && !flags->vary) ||
         pt_cli_refuse (error, _ ("--speedup, --parts and --vary need --graph."));
}

/* Returns: (transfer full): what the flags ask for, and for the rest what @earlier has. */
static PtAssignment *
choose_assignment (PtCli *cli,
                   PtCliInput *input,
                   const Flags *flags,
                   const PtHomework *earlier,
                   GError **error)
{
  g_autoptr (PtAssignment) assignment = earlier != NULL ? pt_assignment_copy (earlier->assignment)
                                                        : pt_assignment_new (g_random_int ());
  guint64 size = assignment->size, seed = assignment->seed;

  if (!pt_cli_parse_count ("--size", flags->size, PT_HOMEWORK_MIN_SIZE, PT_HOMEWORK_MAX_SIZE, &size,
                           error) ||
      !pt_cli_parse_count ("--seed", flags->seed, 0, G_MAXUINT32, &seed, error) ||
      !choose_question (assignment, cli, input, flags, error))
    return NULL;
  assignment->size = (guint) size;
  assignment->seed = (guint32) seed;
  pt_assignment_set_words (assignment, flags->title != NULL ? flags->title : assignment->title,
                           flags->instructions != NULL ? flags->instructions
                                                       : assignment->instructions);
  return g_steal_pointer (&assignment);
}

static void
print_exercises_json (const PtHomework *homework)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();
  g_autoptr (PtReport) report = pt_exercises_report_new (homework);

  pt_json_add_int (json, "seed", homework->assignment->seed);
  pt_json_add_string (json, "kind", pt_assignment_get_kind_word (homework->assignment));
  pt_json_add_string (json, "sheets", PT_HOMEWORK_SHEETS_NAME);
  pt_report_write_json (report, json, "rows");
  pt_cli_json_print (json);
}

static void
print_exercises (const PtHomework *homework, const char *path)
{
  g_autoptr (PtReport) report = pt_exercises_report_new (homework);
  g_autofree char *folder = g_filename_display_name (path);
  g_autofree char *exercises = g_build_filename (folder, PT_HOMEWORK_HANDOUTS_NAME, NULL);
  g_autofree char *pages = g_build_filename (folder, PT_HOMEWORK_PAGES_NAME, NULL);
  g_autofree char *sheets = g_build_filename (folder, PT_HOMEWORK_SHEETS_NAME, NULL);
  g_autofree char *key = g_build_filename (folder, PT_HOMEWORK_KEY_NAME, NULL);

  pt_cli_print_table (report);
  g_print (
      _ ("\nHand out the files in %s or %s, or print %s. Keep %s and the seed, %u, to yourself.\n"),
      exercises, pages, sheets, key, homework->assignment->seed);
}

/* No input may be among the files to be written, but for the key's own table as the class list. */
static gboolean
check_folder (PtCli *cli, const PtHomework *homework, gboolean has_key, GError **error)
{
  g_autofree char *table = g_build_filename (cli->words[1], PT_HOMEWORK_TABLE_NAME, NULL);
  g_auto (GStrv) paths = pt_homework_dup_paths (homework);

  if (has_key)
    pt_cli_unprotect (cli, table);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (cli->words[1], paths[i], NULL);

      if (!pt_cli_check_output (cli, path, error))
        return FALSE;
    }
  return TRUE;
}

static char *
describe_progress (gpointer data)
{
  return g_strdup_printf ("%s %.0f%%", _ ("Making the exercises…"),
                          100 * pt_homework_get_progress (data));
}

static PtHomework *
create (PtCli *cli, PtCliInput *input, const Flags *flags, GError **error)
{
  g_autoptr (GFile) folder = pt_cli_file_new (cli->words[1]);
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (PtHomework) earlier = NULL, homework = NULL;
  g_autoptr (PtAssignment) assignment = NULL;
  g_autoptr (GArray) students = NULL;
  PtCliProgress *progress;
  gboolean saved;

  if (pt_homework_recall (folder, &earlier, NULL, error))
    assignment = choose_assignment (cli, input, flags, earlier, error);
  students = assignment != NULL ? load_class (cli, cli->words[0], flags->sheet, error) : NULL;
  if (students == NULL)
    return NULL;

  pt_cli_catch_interrupt (cli);
  progress = pt_cli_progress_new (describe_progress, counters);
  homework = pt_homework_create (assignment, students, earlier, counters, cli->interrupt, error);
  saved = homework != NULL && check_folder (cli, homework, earlier != NULL, error) &&
          pt_homework_save (homework, folder, cli->bom, counters, cli->interrupt, error);
  pt_cli_progress_free (progress);
  return saved ? g_steal_pointer (&homework) : NULL;
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_auto (Flags) flags = { 0 };
  /* File names, because GOption would refuse other text that the locale cannot encode. */
  const GOptionEntry entries[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &flags.kind,
      N_ ("What is asked (default: as in the folder’s key, or classic)"), KINDS },
    { "size", 0, 0, G_OPTION_ARG_STRING, &flags.size,
      N_ ("The tasks in a generated exercise, from 6 to 16 (default: as in the folder’s key, or "
          "9)"),
      "N" },
    { "graph", 0, 0, G_OPTION_ARG_FILENAME, &flags.graph,
      N_ ("Set this graph, in place of generated ones"), N_ ("FILE") },
    { "vary", 0, 0, G_OPTION_ARG_NONE, &flags.vary,
      N_ ("Give each student other times on that graph"), NULL },
    { "speedup", 0, 0, G_OPTION_ARG_STRING, &flags.speedup,
      N_ ("The target for that graph (default: the document’s)"), "S" },
    { "parts", 0, 0, G_OPTION_ARG_STRING, &flags.parts,
      N_ ("The number of processors for that graph (default: the document’s)"), "K" },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &flags.title, N_ ("The title of each exercise"),
      N_ ("TEXT") },
    { "instructions", 0, 0, G_OPTION_ARG_FILENAME, &flags.instructions,
      N_ ("Your own words, shown with the goal"), N_ ("TEXT") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &flags.seed,
      N_ ("The same seed gives the same exercises (default: as in the folder’s key, or a "
          "random seed)"),
      "N" },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &flags.sheet,
      N_ ("The sheet of the class list, by name or number"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autoptr (PtHomework) homework = NULL;
  g_autofree char *warning = NULL;

  pt_cli_offer_bom (cli);
  if (pt_cli_parse (cli, entries, 2, 2, error))
    homework = create (cli, input, &flags, error);
  if (homework == NULL)
    return PT_EXIT_BAD_INPUT;

  if (cli->json)
    print_exercises_json (homework);
  else
    print_exercises (homework, cli->words[1]);
  warning = pt_homework_dup_copying_warning (homework);
  if (warning != NULL)
    g_printerr ("%s\n", warning);
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_homework_create = {
  .name = "homework create",
  .operands = N_ ("CLASS_LIST FOLDER"),
  .summary = N_ ("Set an exercise for each student"),
  .example = "class.csv week5 --kind fewest --size 12\n"
             "  partita-cli homework create class.csv week6 --graph mesh.csv --parts 4 --vary",
  .run = run,
};
