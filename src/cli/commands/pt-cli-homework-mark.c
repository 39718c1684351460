/* partita-cli homework mark, record and results: from what students hand in to their points. */

#include <errno.h>

#include "base/platform/pt-platform.h"
#include "base/pt-i18n.h"
#include "cli/pt-cli-files.h"
#include "cli/pt-cli-interrupt.h"
#include "cli/pt-cli-output.h"
#include "teach/homework/marking/pt-feedback.h"
#include "teach/homework/marking/pt-marks-report.h"
#include "teach/homework/marking/pt-returns.h"
#include "text/pt-cells.h"
#include "text/pt-decode.h"
#include "text/pt-save.h"

#define LOCK_WAIT (10 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  PtHomework *homework;
  GFile *records_file;
  PtClassMarks *marks;
} Inputs;

static void
inputs_clear (Inputs *self)
{
  g_clear_pointer (&self->homework, pt_homework_free);
  g_clear_object (&self->records_file);
  g_clear_pointer (&self->marks, pt_class_marks_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Inputs, inputs_clear)

static void
print_strays (const GPtrArray *strays)
{
  for (guint i = 0; i < strays->len; i++)
    {
      const PtMark *mark = strays->pdata[i];

      g_printerr ("%s: %s %s\n", mark->file, _ ("It is not clear whose this file is."),
                  mark->reason);
    }
}

/* Loads the key and marks @returned, which may be NULL. All of that is protected from now on. */
static gboolean
load_inputs (PtCli *cli, Inputs *self, const char *returned, GError **error)
{
  g_autoptr (GFile) key = pt_cli_file_new (cli->words[0]);
  g_autoptr (GFile) source = returned != NULL ? pt_cli_file_new (returned) : NULL;
  g_autofree char *inner_key = g_build_filename (cli->words[0], PT_HOMEWORK_KEY_NAME, NULL);

  self->records_file = pt_marks_file_locate (key);
  self->homework = pt_homework_load (key, cli->interrupt, error);
  if (self->homework != NULL)
    self->marks = pt_homework_mark (self->homework, source, NULL, cli->interrupt, error);
  if (self->marks == NULL)
    return FALSE;
  pt_cli_protect (cli, cli->words[0], 0);
  pt_cli_protect (cli, inner_key, 0);
  pt_cli_protect (cli, g_file_peek_path (self->records_file), 0);
  if (returned != NULL)
    pt_cli_protect (cli, returned, PT_RETURNS_MAX_DEPTH + 1);
  return TRUE;
}

/* The table of an earlier run may be replaced, even among the returned files. */
static gboolean
print_report (PtCli *cli, const PtReport *report, const char *output, GError **error)
{
  if (output != NULL)
    pt_cli_unprotect_table (cli, output, report);
  return pt_cli_check_output (cli, output, error) &&
         pt_cli_print_report (cli, report, output, error);
}

static PtExit
run_mark (PtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write the marks as CSV"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (Inputs) inputs = { 0 };
  g_autoptr (PtReport) report = NULL;

  pt_cli_offer_bom (cli);
  if (!pt_cli_parse (cli, entries, 2, 2, error) ||
      !load_inputs (cli, &inputs, cli->words[1], error))
    return PT_EXIT_BAD_INPUT;
  print_strays (inputs.marks->unclaimed);
  report = pt_marks_report_new (inputs.marks);
  return print_report (cli, report, output, error) ? PT_EXIT_DONE : PT_EXIT_BAD_INPUT;
}

static gboolean
add_edit (GPtrArray *edits,
          const PtHomework *homework,
          PtRecordField field,
          guint index,
          const char *text,
          GError **error)
{
  PtRecordEdit *edit =
      text != NULL ? pt_record_edit_new (homework, field, index, text, error) : NULL;

  if (edit != NULL)
    g_ptr_array_add (edits, edit);
  return edit != NULL || text == NULL;
}

static gboolean
parse_rule (GPtrArray *edits, const PtHomework *homework, const char *rule, GError **error)
{
  g_auto (GStrv) items = g_strsplit (rule != NULL ? rule : "", ",", -1);

  for (GStrv item = items; *item != NULL; item++)
    {
      g_auto (GStrv) sides = g_strsplit (*item, "=", 2);
      guint32 index =
          g_strv_length (sides) == 2 ? pt_rule_find_case (g_strstrip (*sides)) : PT_NONE;

      if (index == PT_NONE)
        return pt_cli_refuse (error,
                              _ ("--rule takes verdicts and their points, such as "
                                 "optimal=10,untouched=0.5. To list the verdicts, leave it out."));
      if (!add_edit (edits, homework, PT_RECORD_RULE, index, sides[1], error))
        return FALSE;
    }
  return TRUE;
}

/* @texts has one for each PtRecordField, or NULL. */
static gboolean
parse_student (PtCli *cli,
               GPtrArray *edits,
               const PtHomework *homework,
               char *const *texts,
               GError **error)
{
  g_autoptr (PtOwners) owners = pt_owners_new (homework);
  gboolean has_field =
      texts[PT_RECORD_POINTS] || texts[PT_RECORD_COMMENT] || texts[PT_RECORD_ANSWER];
  guint32 student;

  if (has_field != (cli->words[1] != NULL))
    return pt_cli_refuse (error,
                          _ ("Give a student together with --points, --comment or --answer."));
  if (!has_field)
    return TRUE;
  student = pt_owners_look_up (owners, cli->words[1], error);
  for (PtRecordField field = PT_RECORD_POINTS; field <= PT_RECORD_ANSWER; field++)
    if (student == PT_NONE || !add_edit (edits, homework, field, student, texts[field], error))
      return FALSE;
  return TRUE;
}

static gboolean
gather_lines (PtCli *cli, GPtrArray *edits, const Inputs *inputs, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = pt_cli_load (cli, path, error);
  g_autoptr (PtDecoded) list = bytes != NULL ? pt_decode (bytes, name, NULL, error) : NULL;
  g_autoptr (PtMarksFile) records =
      list ? pt_marks_file_load (inputs->records_file, edits, error) : NULL;
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);

  if (records == NULL)
    return FALSE;
  g_ptr_array_extend_and_steal (
      edits, pt_marks_file_gather_lines (records, inputs->homework, list->text, notices));
  for (guint i = 0; i < notices->len; i++)
    g_printerr ("%s: %s\n", name, (const char *) notices->pdata[i]);
  return TRUE;
}

/* The lock makes commands that run at once take turns.
 *
 * Returns: (transfer full): what @file holds after @edits, or NULL. */
static PtMarksFile *
save_edits (GFile *file, const GPtrArray *edits, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autoptr (PtMarksFile) records = NULL;
  g_autoptr (GBytes) bytes = NULL;
  PtFolderLock *lock;

  while ((lock = pt_platform_lock_folder (folder)) == NULL && errno == EWOULDBLOCK)
    g_usleep (LOCK_WAIT);
  records = pt_marks_file_load (file, edits, error);
  bytes = records != NULL && edits->len > 0 ? pt_marks_file_write (records) : NULL;
  if (bytes != NULL && !pt_file_save (file, bytes, NULL, error))
    g_clear_pointer (&records, pt_marks_file_free);
  g_clear_pointer (&lock, pt_platform_unlock_folder);
  return g_steal_pointer (&records);
}

/* Shows the students whom @edits are about or, if there are none, the rule. */
static gboolean
print_recorded (PtCli *cli,
                const Inputs *inputs,
                const PtMarksFile *records,
                const GPtrArray *edits)
{
  g_autoptr (PtReport) report = pt_recorded_report_new (inputs->homework, records, edits);

  if (pt_report_get_n_rows (report) == 0)
    {
      pt_report_unref (report);
      report = pt_rule_report_new (records);
    }
  return pt_cli_print_report (cli, report, NULL, NULL);
}

static PtExit
run_record (PtCli *cli, GError **error)
{
  g_autofree char *rule = NULL;
  g_autofree char *points = NULL;
  g_autofree char *comment = NULL;
  g_autofree char *answer = NULL;
  g_autofree char *lines = NULL;
  const GOptionEntry entries[] = {
    { "answer", 0, 0, G_OPTION_ARG_FILENAME, &answer,
      N_ ("The student’s answer from paper, such as “A B C | D E F”, or their one line"),
      N_ ("TEXT") },
    { "points", 0, 0, G_OPTION_ARG_FILENAME, &points,
      N_ ("The student’s points, whatever the rule gives"), "N" },
    { "comment", 0, 0, G_OPTION_ARG_FILENAME, &comment, N_ ("A comment for the student"),
      N_ ("TEXT") },
    { "lines", 0, 0, G_OPTION_ARG_FILENAME, &lines,
      N_ ("Record the one-line answers of any students in this text"), N_ ("FILE") },
    { "rule", 0, 0, G_OPTION_ARG_FILENAME, &rule,
      N_ ("The points for some verdicts, such as optimal=10,untouched=0.5"), N_ ("LIST") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GPtrArray) edits =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pt_record_edit_unref);
  g_autoptr (PtMarksFile) records = NULL;
  g_auto (Inputs) inputs = { 0 };

  if (pt_cli_parse (cli, entries, 1, 2, error) && load_inputs (cli, &inputs, NULL, error) &&
      parse_rule (edits, inputs.homework, rule, error) &&
      parse_student (cli, edits, inputs.homework, (char *const[]){ rule, points, comment, answer },
                     error) &&
      (lines == NULL || gather_lines (cli, edits, &inputs, lines, error)))
    records = save_edits (inputs.records_file, edits, error);
  return records != NULL && print_recorded (cli, &inputs, records, edits) ? PT_EXIT_DONE
                                                                          : PT_EXIT_BAD_INPUT;
}

static gboolean
save_feedback (PtCli *cli,
               const Inputs *inputs,
               const GPtrArray *results,
               const char *path,
               GError **error)
{
  g_autoptr (GFile) folder = pt_cli_file_new (path);

  pt_cli_catch_interrupt (cli);
  return pt_feedback_save (inputs->homework, results, folder, NULL, cli->interrupt, error);
}

static PtExit
run_results (PtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *canvas = NULL;
  g_autofree char *feedback = NULL;
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write the table as CSV, which Moodle imports"), N_ ("FILE") },
    { "canvas", 0, 0, G_OPTION_ARG_FILENAME, &canvas, N_ ("Write the CSV that Canvas imports"),
      N_ ("FILE") },
    { "feedback", 0, 0, G_OPTION_ARG_FILENAME, &feedback,
      N_ ("Write a PDF for each student into this folder"), N_ ("FOLDER") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (Inputs) inputs = { 0 };
  g_autoptr (PtMarksFile) records = NULL;
  g_autoptr (GPtrArray) results = NULL, strays = NULL;
  g_autoptr (PtReport) report = NULL;
  g_autoptr (GBytes) csv = NULL;

  pt_cli_offer_bom (cli);
  if (pt_cli_parse (cli, entries, 1, 2, error) && load_inputs (cli, &inputs, cli->words[1], error))
    records = pt_marks_file_load (inputs.records_file, NULL, error);
  if (records == NULL)
    return PT_EXIT_BAD_INPUT;
  strays = pt_class_marks_list_strays (inputs.marks);
  print_strays (strays);
  results = pt_results_new (inputs.homework, inputs.marks, records);
  report = pt_gradebook_report_new (inputs.homework, results);
  csv = pt_cells_add_bom (pt_gradebook_write_canvas (inputs.homework, results, records), cli->bom);
  return (canvas == NULL || pt_cli_save (cli, canvas, csv, error)) &&
                 (g_strcmp0 (canvas, "-") == 0 || print_report (cli, report, output, error)) &&
                 (feedback == NULL || save_feedback (cli, &inputs, results, feedback, error))
             ? PT_EXIT_DONE
             : PT_EXIT_BAD_INPUT;
}

const PtCliCommand pt_command_homework_mark = {
  .name = "homework mark",
  .operands = N_ ("KEY RETURNED"),
  .summary = N_ ("Give a verdict on each file in a folder or a ZIP archive"),
  .example = "week5/key.json download.zip --output marks.csv",
  .run = run_mark,
};

const PtCliCommand pt_command_homework_record = {
  .name = "homework record",
  .operands = N_ ("KEY [STUDENT]"),
  .summary = N_ ("Save an answer, points, a comment or the rule beside the key"),
  .example = "week5 'Ada Quill' --answer 'A B C | D E F' --comment 'On paper'\n"
             "  partita-cli homework record week5 --rule optimal=5,fewest-processors=4",
  .run = run_record,
};

const PtCliCommand pt_command_homework_results = {
  .name = "homework results",
  .operands = N_ ("KEY [RETURNED]"),
  .summary = N_ ("Give each student’s points, for a gradebook, and their feedback"),
  .example = "week5 download.zip --output points.csv --feedback week5/feedback",
  .run = run_results,
};
