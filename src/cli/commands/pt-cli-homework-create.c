/* partita-cli homework create: sets exercises for a class. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-files.h"
#include "cli/pt-cli-interrupt.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "document/pt-document-format.h"
#include "teach/homework/pt-homework-report.h"

static GStrv
load_class (PtCli *cli, const char *path, const char *sheet, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = pt_cli_load (cli, path, error);
  g_auto (GStrv) notices = NULL;
  GStrv students =
      bytes != NULL ? pt_homework_load_class (bytes, name, sheet, &notices, cli->interrupt, error)
                    : NULL;

  for (guint i = 0; students != NULL && notices[i] != NULL; i++)
    g_printerr ("%s: %s\n", name, notices[i]);
  return students;
}

static void
print_exercises_json (const PtHomework *homework)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();
  g_autoptr (PtReport) report = pt_exercises_report_new (homework);

  pt_json_add_int (json, "seed", homework->seed);
  pt_report_write_json (report, json, "rows");
  pt_cli_json_print (json);
}

static void
print_exercises (const PtHomework *homework, const char *path)
{
  g_autoptr (PtReport) report = pt_exercises_report_new (homework);
  g_autofree char *folder = g_filename_display_name (path);
  g_autofree char *exercises = g_build_filename (folder, PT_HOMEWORK_HANDOUTS_NAME, NULL);
  g_autofree char *key = g_build_filename (folder, PT_HOMEWORK_KEY_NAME, NULL);

  pt_cli_print_table (report);
  g_print (_ ("\nHand out the files in %s. Keep %s and the seed, %u, to yourself.\n"), exercises,
           key, homework->seed);
}

static gboolean
check_in_folder (PtCli *cli, const char *name, const char *suffix, GError **error)
{
  g_autofree char *path = g_strconcat (cli->words[1], "/", name, suffix, NULL);

  return pt_cli_check_output (cli, path, error);
}

/* The class list must be none of the files to be written, unless it is the key's own table. */
static gboolean
check_folder (PtCli *cli, const PtHomework *homework, GError **error)
{
  g_autofree char *table = g_build_filename (cli->words[1], PT_HOMEWORK_TABLE_NAME, NULL);
  g_autoptr (PtReport) report = pt_exercises_report_new (homework);

  pt_cli_unprotect_table (cli, table, report);
  for (guint i = 0; i < homework->exercises->len; i++)
    {
      g_autofree char *stem = g_build_filename (PT_HOMEWORK_HANDOUTS_NAME,
                                                pt_homework_get_exercise (homework, i)->stem, NULL);

      if (!check_in_folder (cli, stem, PT_DOCUMENT_SUFFIX, error) ||
          !check_in_folder (cli, stem, ".pdf", error))
        return FALSE;
    }
  return pt_cli_check_output (cli, table, error) &&
         check_in_folder (cli, PT_HOMEWORK_KEY_NAME, "", error);
}

static gboolean
create (PtCli *cli, const char *size_text, const char *seed_text, const char *sheet, GError **error)
{
  g_autoptr (GFile) folder = pt_cli_file_new (cli->words[1]);
  g_autoptr (PtHomework) homework = NULL;
  g_auto (GStrv) students = NULL;
  guint usual_size = PT_HOMEWORK_DEFAULT_SIZE;
  guint32 usual_seed = g_random_int ();
  guint64 size, seed;

  pt_homework_recall (folder, &usual_size, &usual_seed);
  size = usual_size;
  seed = usual_seed;
  if (!pt_cli_parse_count ("--size", size_text, PT_HOMEWORK_MIN_SIZE, PT_HOMEWORK_MAX_SIZE, &size,
                           error) ||
      !pt_cli_parse_count ("--seed", seed_text, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  students = load_class (cli, cli->words[0], sheet, error);
  if (students == NULL)
    return FALSE;
  pt_cli_catch_interrupt (cli);
  homework = pt_homework_create ((const char *const *) students, (guint) size, (guint32) seed, NULL,
                                 cli->interrupt, error);
  if (homework == NULL || !pt_homework_join (homework, folder, error) ||
      !check_folder (cli, homework, error) ||
      !pt_homework_save (homework, folder, cli->bom, NULL, cli->interrupt, error))
    return FALSE;

  if (cli->json)
    print_exercises_json (homework);
  else
    print_exercises (homework, cli->words[1]);
  return TRUE;
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *sheet = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size,
      N_ ("The tasks in each exercise, from 6 to 16 (default: as in the folder’s key, or 9)"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed,
      N_ ("The same seed gives the same exercises (default: as in the folder’s key, or a "
          "random one)"),
      "N" },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &sheet,
      N_ ("The sheet of a workbook, by name or number"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  pt_cli_offer_bom (cli);
  return pt_cli_parse (cli, entries, 2, 2, error) && create (cli, size, seed, sheet, error)
             ? PT_EXIT_DONE
             : PT_EXIT_BAD_INPUT;
}

const PtCliCommand pt_command_homework_create = {
  .name = "homework create",
  .operands = N_ ("CLASS_LIST FOLDER"),
  .summary = N_ ("Set each student an exercise"),
  .example = "class.txt week5 --size 9",
  .run = run,
};
