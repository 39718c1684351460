#include "teach/homework/pt-class-columns.h"

/* The first meanings are those of PtStudentDetail. */
enum
{
  NAME = PT_STUDENT_N_DETAILS,
  PERSON, /* Stands in for the name, if no column is headed as that. */
};

#define OWNERS "student|user|primary|university|campus"

/* A classic exercise follows from the name. So a heading that would lengthen the names of lists
 * that are read today, such as “Middle name”, cannot be added. */
static const PtMeaning meanings[] = {
  [PT_STUDENT_ID] = { "id", NULL,
                      "idnumber|studentid|studentnumber|studentno|id|matrikelnummer|matrikelnr|"
                      "idnummer|numérodidentification|númerodeid|индивидуальныйномер|"
                      "номерзачетнойкнижки|学号|学籍番号" },
  [PT_STUDENT_EMAIL] = { "email", NULL,
                         "email|emailaddress|mail|emailadresse|courriel|адресэлектроннойпочты|"
                         "почта|电子邮件地址|邮箱",
                         OWNERS },
  [PT_STUDENT_SIS_ID] = { "sis", NULL, "sisuserid|sisid" },
  [PT_STUDENT_LOGIN] = { "login", NULL,
                         "sisloginid|loginid|username|login|netid|anmeldename|логин|用户名" },
  [PT_STUDENT_SECTION] = { "section", NULL,
                           "section|group|groups|gruppe|gruppen|groupes|grupos|группа|группы|班级|"
                           "小组" },
  [NAME] = { "name", NULL,
             "name|names|student|students|studentname|fullname|firstname|lastname|givenname|"
             "familyname|surname|vorname|nachname|familienname|vollständigername|prénom|nom|"
             "nomdefamille|nomcomplet|nombre|apellido|apellidos|nombrecompleto|nome|cognome|"
             "sobrenome|voornaam|achternaam|imię|nazwisko|имя|фамилия|отчество|фио|студент|"
             "фамилияимя|фамилияимяотчество|полноеимя|імя|прізвище|піб|姓名|学生|名|姓|名字|姓氏|"
             "全名|"
             "学生姓名|氏名",
             .repeats = TRUE },
  [PERSON] = { "person", NULL,
               "displayname|sortablename|participant|participants|learner|pupil|teilnehmer|"
               "studierende|étudiant|estudiante|alumno|студенты|участник|обучающийся|学员" },
  { NULL },
};

gboolean
pt_class_columns_heads_names (const char *text)
{
  return pt_meaning_rank (&meanings[NAME], text) != PT_NO_MATCH;
}

static gboolean
has_address (const PtRow *row, guint column)
{
  return row != NULL && strchr (pt_row_get (row, column), '@') != NULL;
}

/* Returns: whether more than half of the sample's filled cells in @column, @from a row on, match
 * @pattern. With @distinct, a cell that repeats another does not count. */
static gboolean
mostly_from (const PtTable *table, guint from, guint column, const char *pattern, gboolean distinct)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_filled = 0, n_matched = 0;

  for (guint i = from; i < table->rows->len; i++)
    {
      const char *cell = pt_row_get (pt_table_get (table, i), column);

      n_filled += *cell != '\0';
      n_matched += g_regex_match (regex, cell, 0, NULL) &&
                   (g_hash_table_add (seen, (char *) cell) || !distinct);
    }
  return 2 * n_matched > n_filled;
}

static gboolean
mostly (const PtColumns *columns, guint column, const char *pattern, gboolean distinct)
{
  return mostly_from (columns->table, columns->first_row, column, pattern, distinct);
}

/* Returns: whether the first row has a word where most below it have an address or a long number.
 */
static gboolean
heads_details (const PtColumns *columns)
{
  const PtTable *table = columns->table;
  const PtRow *top = pt_table_get (table, columns->first_row);
  gboolean found = FALSE;

  for (guint c = 0; top != NULL && c < MIN (top->n_used, PT_MAX_COLUMNS); c++)
    {
      if (g_regex_match_simple ("@|\\d{5}", pt_row_get (top, c), 0, 0))
        return FALSE;
      found |=
          *pt_row_get (top, c) != '\0' && (top->n_filled > 1 || table->n_cells == 1) &&
          mostly_from (table, columns->first_row + 1, c, "^[^\\s,;]*(@|\\d{5})[^\\s,;]*$", TRUE);
    }
  return found;
}

static gboolean
holds_names (const PtColumns *columns, guint column)
{
  return pt_columns_is_free (columns, column) && mostly (columns, column, "^[^@\\d]+$", FALSE);
}

static gboolean
holds_words (const PtColumns *columns, guint column)
{
  return pt_columns_is_free (columns, column) && !pt_columns_is_numeric (columns, column) &&
         !has_address (pt_table_get (columns->table, columns->first_row), column);
}

/* Marks the first one or two columns that pass @test.
 *
 * Returns: whether there is any. */
static gboolean
mark_first (const PtColumns *columns, gboolean (*test) (const PtColumns *, guint), gboolean *marks)
{
  for (guint c = 0; c + 1 < PT_MAX_COLUMNS; c++)
    if (test (columns, c))
      {
        marks[c] = TRUE;
        marks[c + 1] = test (columns, c + 1);
        return TRUE;
      }
  return FALSE;
}

/* Such as “Student 1”, but no login. */
static gboolean
holds_phrases (const PtColumns *columns, guint column)
{
  return holds_words (columns, column) && mostly (columns, column, "\\pL ", FALSE);
}

/* A given name may have a heading that we know, and the family name before the address one that we
 * do not. */
static void
complete_names (PtClassColumns *self, const PtColumns *columns, guint first)
{
  guint other = first > 0 ? first - 1 : 1;

  if (first < 2 && holds_names (columns, other) &&
      pt_columns_get_meaning (columns, 2) != &meanings[NAME] &&
      mostly (columns, 2, "[@\\d]", TRUE) && mostly (columns, first, "^\\pL+$", FALSE) &&
      mostly (columns, other, ".", TRUE))
    self->is_name[other] = self->guessed_name = TRUE;
}

static void
find_names (PtClassColumns *self, const PtColumns *columns)
{
  guint meaning = pt_columns_find (columns, NAME) != PT_NO_COLUMN ? NAME : PERSON;

  if (pt_columns_find (columns, meaning) != PT_NO_COLUMN)
    {
      for (guint c = 0; c < PT_MAX_COLUMNS; c++)
        self->is_name[c] = self->was_name[c] =
            pt_columns_get_meaning (columns, c) == &meanings[meaning];
      complete_names (self, columns, pt_columns_find (columns, meaning));
      return;
    }
  if (!mark_first (columns, holds_words, self->was_name))
    self->was_name[MIN (columns->table->margin, PT_MAX_COLUMNS - 1)] = TRUE;
  self->guessed_name = mark_first (columns, holds_names, self->is_name) ||
                       mark_first (columns, holds_phrases, self->is_name);
}

static void
claim (PtColumns *columns, guint column, PtStudentDetail detail)
{
  if (pt_columns_is_free (columns, column) && pt_columns_find (columns, detail) == PT_NO_COLUMN)
    pt_columns_assign (columns, column, detail);
}

/* In every language, Canvas's gradebook has ID, SIS User ID, SIS Login ID and Section in that
 * order. Not every teacher is shown the second, and Integration ID may stand before the last. */
static gboolean
find_canvas_columns (PtColumns *columns)
{
  guint first = PT_NO_COLUMN, last = 0;

  for (guint c = 2; c < 6; c++)
    if (g_regex_match_simple ("(?<![A-Z])SIS(?![A-Z])", pt_columns_get_heading (columns, c), 0, 0))
      {
        first = MIN (first, c);
        last = c;
      }
  if (first == PT_NO_COLUMN)
    return FALSE;
  claim (columns, first - 1, PT_STUDENT_ID);
  claim (columns, last, PT_STUDENT_LOGIN);
  claim (columns, first, PT_STUDENT_SIS_ID);
  claim (columns, last + 1 + (strstr (pt_columns_get_heading (columns, last + 1), "ID") != NULL),
         PT_STUDENT_SECTION);
  return TRUE;
}

static void
find_details (PtClassColumns *self, PtColumns *columns)
{
  for (guint c = 0; c < MIN (columns->n_columns, PT_MAX_COLUMNS); c++)
    if (!self->is_name[c] && mostly (columns, c, "^\\S+@\\S+$", TRUE))
      claim (columns, c, PT_STUDENT_EMAIL);
    else if (!self->is_name[c] && mostly (columns, c, "^\\w*\\d{4}\\w*$", TRUE))
      claim (columns, c, PT_STUDENT_ID);
  for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
    self->details[d] = pt_columns_find (columns, d);
}

PtColumns *
pt_class_columns_find (PtClassColumns *self, const PtTable *table)
{
  g_autoptr (PtColumns) columns = pt_columns_new (table, meanings, NULL);

  if (columns->header == NULL && heads_details (columns))
    {
      pt_columns_free (columns);
      columns = pt_columns_new (table, meanings, &(PtCorrections){ PT_HEADER_YES });
    }
  if (!columns->header_is_known && (columns->header == NULL || columns->header->n_filled == 1))
    return NULL;

  *self = (PtClassColumns){ .is_canvas = find_canvas_columns (columns) };
  find_names (self, columns);
  find_details (self, columns);
  columns->has_short_records = TRUE;
  return g_steal_pointer (&columns);
}
