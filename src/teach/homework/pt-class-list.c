#include "teach/homework/pt-class-list.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-string.h"
#include "teach/homework/pt-class-columns.h"
#include "text/pt-cells.h"
#include "text/workbook/pt-workbook.h"

#define MAX_LIST_SIZE ((gsize) 16 << 20)
#define MAX_NAME_LENGTH 200 /* In characters. */
#define MAX_ROW_NOTICES 5

#define WORD "[^\\s,;|<>()\\[\\]\":]"
#define ADDRESS "(?:mailto:)?(?<!" WORD ")(" WORD "+@" WORD "+)"
#define NUMBER "(?<![\\w-])([A-Za-z]{0,4}\\d{5,}[A-Za-z]?)(?![\\w-])"
#define IN_BRACKETS(pattern) "[<(\\[]?" pattern "[>)\\]]?"

/* The rows that Canvas adds to a gradebook. */
#define CANVAS_ROWS "pointspossible|studenttest|teststudent"

typedef struct
{
  GArray *students;
  GStrvBuilder *notices;
  guint n_skipped;
  GHashTable *seen; /* Each student's name, with the id and the address. */
  GRegex *address, *number, *separator, *padding, *letter;
} Class;

static void
take_notice (Class *self, char *taken)
{
  g_autofree char *notice = taken;

  g_strv_builder_add (self->notices, notice);
}

static void
note_skipped (Class *self, char *taken)
{
  if (self->n_skipped++ < MAX_ROW_NOTICES)
    take_notice (self, taken);
  else
    g_free (taken);
}

static gboolean
has_room (const Class *self)
{
  return self->students->len <= PT_MAX_STUDENTS;
}

/* Returns: (transfer full): @text, with each run of spaces and control characters as one space; or
 * NULL if it is blank. */
static char *
dup_tidy (const char *text)
{
  g_autoptr (GString) name = g_string_new (NULL);
  guint length = 0;

  for (const char *at = text; *at != '\0' && length < MAX_NAME_LENGTH; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (!g_unichar_isspace (letter) && !g_unichar_iscntrl (letter))
        g_string_append_unichar (name, letter);
      else if (name->len > 0 && name->str[name->len - 1] != ' ')
        g_string_append_c (name, ' ');
      length++;
    }
  return name->len > 0 ? g_strchomp (g_strdup (name->str)) : NULL;
}

static void
replace (char **text, const GRegex *regex, const char *replacement)
{
  g_autofree char *old = *text;

  *text = g_regex_replace_literal (regex, old, -1, 0, replacement, 0, NULL);
}

/* Takes what @regex finds out of @text, and makes the first of that the @detail, if there is none.
 */
static gboolean
move_detail (char **text, const GRegex *regex, char **detail)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, *text, 0, &match))
    return FALSE;
  if (*detail == NULL)
    *detail = g_match_info_fetch (match, 1);
  replace (text, regex, " ");
  return TRUE;
}

/* Returns: (transfer full) (nullable): the name in @text. An address or a student number beside it
 * goes to @student's details. A number by itself is all the name that there is. */
static char *
extract_name (Class *self, const char *text, PtStudent *student)
{
  g_autofree char *rest = pt_string_dup_start (text, 1000);
  gboolean moved = move_detail (&rest, self->address, &student->details[PT_STUDENT_EMAIL]);

  if (moved || strpbrk (g_strstrip (rest), " \t,;|(") != NULL)
    moved |= move_detail (&rest, self->number, &student->details[PT_STUDENT_ID]);
  if (moved)
    {
      replace (&rest, self->separator, " ");
      replace (&rest, self->padding, "");
    }
  g_strstrip (rest);
  for (guint d = 0; d < PT_STUDENT_SECTION; d++)
    if (g_strcmp0 (rest, student->details[d]) == 0)
      return NULL;
  return dup_tidy (rest);
}

static gboolean
is_repeat (Class *self, const PtStudent *student)
{
  const char *id = student->details[PT_STUDENT_ID], *email = student->details[PT_STUDENT_EMAIL];

  return (id != NULL || email != NULL) &&
         !g_hash_table_add (self->seen, g_strjoin ("\n", student->name != NULL ? student->name : "",
                                                   id != NULL ? id : "", email, NULL));
}

/* Takes over @student, who has only details so far. */
static void
add_student (Class *self, PtStudent *student, const char *name, const char *former_name, guint line)
{
  const char *login = student->details[PT_STUDENT_LOGIN];
  gboolean is_anyone;

  student->name = extract_name (self, name, student);
  student->former_name = dup_tidy (former_name);
  if (g_strcmp0 (student->name, student->former_name) == 0)
    g_clear_pointer (&student->former_name, g_free);
  if (student->details[PT_STUDENT_EMAIL] == NULL && login != NULL && strchr (login, '@') != NULL)
    student->details[PT_STUDENT_EMAIL] = g_strdup (login);

  is_anyone = student->name != NULL;
  for (guint d = 0; d < PT_STUDENT_SECTION; d++)
    is_anyone |= student->details[d] != NULL;
  if (is_anyone && !is_repeat (self, student))
    {
      g_array_append_val (self->students, *student);
      return;
    }
  if (is_anyone)
    note_skipped (self, g_strdup_printf (_ ("Line %u repeats a student, and was skipped."), line));
  pt_student_clear (student);
}

/* Adds the student on a @line of a list, unless it is a heading that has strayed among them. */
static void
add_line (Class *self, const char *text, guint line)
{
  if (!pt_class_columns_heads_names (text) || strchr (text, '@') != NULL)
    add_student (self, &(PtStudent){ 0 }, text, text, line);
  else
    note_skipped (self, g_strdup_printf (_ ("Line %u is a heading, and was skipped."), line));
}

/* A comma is part of the name here, which a spreadsheet may have put in quotes. */
static void
read_lines (Class *self, const char *text)
{
  for (PtScanner scanner = { text }; has_room (self) && pt_scanner_next_line (&scanner, "");)
    {
      g_autofree char *copy = g_strndup (scanner.at, strcspn (scanner.at, "\n"));
      char *line = g_strstrip (copy);
      char *closing = line[0] == '"' ? strchr (line + 1, '"') : NULL;

      if (closing != NULL && closing[1] == '\0')
        {
          *closing = '\0';
          line++;
        }
      add_line (self, line, scanner.line);
    }
}

/* A sheet without headings gives what its rows would if they were pasted. */
static void
read_whole_rows (Class *self, const PtTable *table)
{
  g_autoptr (PtRow) row = pt_row_new ();

  for (PtScanner scanner = { table->text };
       has_room (self) && pt_row_read (row, &scanner, table->separator);)
    {
      g_autoptr (GString) name = g_string_new (NULL);

      for (guint c = row->first_filled; c < row->n_used; c++)
        g_string_append_printf (name, "%s ", pt_row_get (row, c));
      add_line (self, name->str, row->line);
    }
}

/* Returns: (transfer full): the cells of @row that are @chosen, with spaces between them. */
static char *
join_cells (const PtRow *row, const gboolean *chosen)
{
  GString *text = g_string_new (NULL);

  for (guint c = 0; row != NULL && c < MIN (row->n_cells, PT_MAX_COLUMNS); c++)
    if (chosen[c])
      g_string_append_printf (text, "%s ", pt_row_get (row, c));
  return g_strchomp (g_string_free (text, FALSE));
}

/* In any language, the row of points has no ID, and the test student has no SIS User ID and a
 * digest for a login. */
static gboolean
is_added_by_canvas (const PtClassColumns *found, const PtRow *row, const char *name)
{
  const char *login = pt_row_get (row, found->details[PT_STUDENT_LOGIN]);
  gboolean has_details = FALSE;

  for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
    has_details |= *pt_row_get (row, found->details[d]) != '\0';
  if (pt_heading_is (name, CANVAS_ROWS))
    return found->is_canvas || found->details[PT_STUDENT_SECTION] != PT_NO_COLUMN;
  return found->is_canvas && *pt_row_get (row, found->details[PT_STUDENT_SIS_ID]) == '\0' &&
         ((!has_details && row->n_cells > 1) ||
          (strlen (login) >= 6 && login[strspn (login, "0123456789abcdef")] == '\0' &&
           (strlen (login) >= 32 ||
            g_regex_match_simple ("test|тест|测试", name, G_REGEX_CASELESS, 0))));
}

/* Canvas's row of points has no ID, so pandas saves the whole column as 51200.0 and the like. */
static char *
dup_detail (const char *cell)
{
  gsize n_digits = strspn (cell, "0123456789");

  return n_digits > 0 && g_str_equal (cell + n_digits, ".0") ? g_strndup (cell, n_digits)
                                                             : dup_tidy (cell);
}

static void
add_record (Class *self, const PtClassColumns *found, const PtRow *row)
{
  g_autofree char *name = join_cells (row, found->is_name);
  g_autofree char *former_name = join_cells (row, found->was_name);
  PtStudent student = { 0 };

  if (is_added_by_canvas (found, row, name))
    {
      note_skipped (self,
                    g_strdup_printf (_ ("Line %u is no student, and was skipped."), row->line));
      return;
    }
  for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
    if (g_regex_match (self->letter, pt_row_get (row, found->details[d]), 0, NULL))
      student.details[d] = dup_detail (pt_row_get (row, found->details[d]));
  add_student (self, &student, g_regex_match (self->letter, name, 0, NULL) ? name : "", former_name,
               row->line);
}

static void
read_records (Class *self, PtColumns *columns, const PtClassColumns *found)
{
  PtScanner scanner = pt_columns_start (columns);
  g_autofree char *headings = join_cells (columns->header, found->is_name);
  g_auto (GStrv) notices = NULL;

  if (found->guessed_name)
    take_notice (self, g_strdup_printf (_ ("The names were taken from “%s”."),
                                        pt_word_show (pt_word (headings)).text));
  while (has_room (self) && pt_columns_read_row (columns, &scanner))
    add_record (self, found, columns->row);
  notices = pt_columns_dup_notices (columns);
  g_strv_builder_addv (self->notices, (const char **) notices);
}

/* Spaces are part of names, and never separate cells. */
static PtTable *
sample_table (const char *text, char separator)
{
  g_autoptr (PtTable) table = pt_table_new (text, separator);

  return table->separator != ' ' ? g_steal_pointer (&table) : pt_table_new (text, '\t');
}

/* A mail program copies its recipients as one line. */
static char *
split_recipients (const char *text)
{
  g_autoptr (GRegex) between = g_regex_new ("@[^\\s,;]+\\K[,;] *(?=[^@]{1,200}@)", 0, 0, NULL);
  g_autofree char *line = g_strstrip (g_strdup (text));

  return strchr (line, '\n') == NULL ? g_regex_replace_literal (between, line, -1, 0, "\n", 0, NULL)
                                     : g_strdup (text);
}

static void
read_students (Class *self, const PtDecoded *list)
{
  /* An exercise follows from the name, so one name must have one spelling. */
  g_autofree char *composed = g_utf8_normalize (list->text, -1, G_NORMALIZE_NFC);
  g_autofree char *text = split_recipients (composed);
  g_autoptr (PtTable) table = sample_table (text, list->separator);
  PtClassColumns found;
  g_autoptr (PtColumns) columns = pt_class_columns_find (&found, table);

  if (columns != NULL)
    read_records (self, columns, &found);
  else if (list->separator != 0)
    read_whole_rows (self, table);
  else
    read_lines (self, text);
}

static void
note_the_rest (Class *self)
{
  guint n_nameless = 0, n_more = self->n_skipped - MIN (self->n_skipped, MAX_ROW_NOTICES);

  for (guint i = 0; i < self->students->len; i++)
    n_nameless += g_array_index (self->students, PtStudent, i).name == NULL;
  if (n_more > 0)
    take_notice (self, g_strdup_printf (ngettext ("%u more line was skipped.",
                                                  "%u more lines were skipped.", n_more),
                                        n_more));
  if (n_nameless > 0)
    g_strv_builder_add (self->notices,
                        _ ("Students without a name get a number; key.csv says who has which."));
}

static GArray *
read_class (const PtDecoded *list, GStrv *notices, GError **error)
{
  g_autoptr (GArray) students = pt_students_new ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRegex) address = g_regex_new (IN_BRACKETS (ADDRESS), 0, 0, NULL);
  g_autoptr (GRegex) number = g_regex_new (IN_BRACKETS (NUMBER), 0, 0, NULL);
  g_autoptr (GRegex) separator = g_regex_new ("[\";|]|,(?! +\\pL)", 0, 0, NULL);
  g_autoptr (GRegex) padding = g_regex_new ("^[\\s,:–-]+|[\\s,:–-]+$", 0, 0, NULL);
  g_autoptr (GRegex) letter = g_regex_new ("[\\pL\\pN]", 0, 0, NULL);
  Class class = { students, builder, 0, seen, address, number, separator, padding, letter };

  if (list->notice != NULL)
    g_strv_builder_add (builder, list->notice);
  read_students (&class, list);
  note_the_rest (&class);
  *notices = g_strv_builder_end (builder);

  if (students->len == 0)
    pt_refuse (error, _ ("The class list has no names"));
  else if (students->len > PT_MAX_STUDENTS)
    g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE, _ ("The class list has more than %u names"),
                 PT_MAX_STUDENTS);
  else
    return g_steal_pointer (&students);
  return NULL;
}

GArray *
pt_class_list_read (const char *text, GStrv *notices, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (PtDecoded) list = pt_decode (bytes, "", "UTF-8", error);

  return list != NULL ? read_class (list, notices, error) : NULL;
}

GArray *
pt_class_list_load (GBytes *bytes,
                    const char *name,
                    const char *sheet,
                    GStrv *notices,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (PtDecoded) list = pt_decode_table (bytes, name, NULL, sheet, cancellable, error);
  GArray *students;

  if (list == NULL)
    return NULL;
  if (list->length > MAX_LIST_SIZE)
    {
      pt_error_at (error, PT_ERROR_TOO_LARGE, name, 0, _ ("this is too long for a class list"));
      return NULL;
    }
  students = read_class (list, notices, error);
  g_prefix_error (error, "%s: ", name);
  pt_decoded_explain (list, error);
  return students;
}

/* In a table, a cell is quoted only if it could be misread. */
static void
append_cell (GString *text, const char *cell, gboolean in_table)
{
  if (cell != NULL && in_table && (strchr (cell, '"') != NULL || strchr ("#%", *cell) != NULL))
    pt_cells_append_quoted (text, cell);
  else if (cell != NULL)
    g_string_append (text, cell);
}

char *
pt_class_list_write (const GArray *students)
{
  static const PtStudent header = { "Name", { "ID", "E-mail", "SIS ID", "Login", "Section" } };
  GString *text = g_string_new (NULL);
  guint used = 0;

  for (guint i = 0; i < students->len; i++)
    for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
      used |= (guint) (g_array_index (students, PtStudent, i).details[d] != NULL) << d;
  for (guint row = used == 0; row <= students->len; row++)
    {
      const PtStudent *student = row == 0 ? &header : &g_array_index (students, PtStudent, row - 1);

      append_cell (text, student->name, used != 0);
      for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
        if (used & 1U << d)
          append_cell (g_string_append_c (text, '\t'), student->details[d], TRUE);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
