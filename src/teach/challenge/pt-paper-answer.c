#include "teach/challenge/pt-paper-answer.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-string.h"
#include "model/machine/pt-machine.h"

#define DIGITS "0123456789"
#define BARS "|;/\n"
#define SEPARATORS " #,.()[]{}"
#define IDEOGRAPHIC_COMMA 0x3001U
#define MAX_QUOTED 30
#define MAX_LISTED 8

typedef struct
{
  const PtGraph *graph;
  GStrv names; /* As fold() leaves them. */
  gboolean has_short_names;
  guint32 *groups; /* PT_NONE until the task is named. */
  guint group;     /* The one being read. */
  gboolean is_group_empty;
} Reader;

static void
reader_clear (Reader *self)
{
  g_strfreev (self->names);
  g_free (self->groups);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

/* Returns: (transfer full): @text with plain characters and single spaces. */
static char *
fold (const char *text, gboolean keep_case)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL_COMPOSE);
  GString *folded = g_string_new (NULL);

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == IDEOGRAPHIC_COMMA)
        g_string_append_c (folded, ',');
      else if (c == '\n' || !g_unichar_isspace (c))
        g_string_append_unichar (folded, keep_case ? c : g_unichar_toupper (c));
      else if (folded->len > 0 && folded->str[folded->len - 1] != ' ')
        g_string_append_c (folded, ' ');
    }
  return g_strstrip (g_string_free (folded, FALSE));
}

/* Returns: how many different names there are. */
static guint
fold_names (Reader *self, gboolean keep_case)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  PtText scratch;

  self->has_short_names = TRUE;
  for (guint v = 0; v < self->graph->n_vertices; v++)
    {
      g_free (self->names[v]);
      self->names[v] = fold (pt_graph_get_name (self->graph, v, &scratch), keep_case);
      self->has_short_names &= g_utf8_strlen (self->names[v], -1) == 1 &&
                               g_unichar_isalpha (g_utf8_get_char (self->names[v]));
      g_hash_table_add (seen, self->names[v]);
    }
  return g_hash_table_size (seen);
}

/* Returns: the length of a label such as "P4:" at @at, or 0. */
static gsize
match_label (const char *at, guint64 *number)
{
  const char *digits = at + (*at == 'P' || *at == 'p');
  const char *end = digits + strspn (digits, DIGITS);

  if (end == digits || end[*end == ' '] != ':')
    return 0;
  *number = g_ascii_strtoull (digits, NULL, 10);
  return end - at + (*end == ' ') + 1;
}

/* Returns: the task with the longest name that stands at @at, or PT_NONE. Of namesakes it is the
 * first that has no group yet. */
static guint32
match_name (const Reader *self, const char *at)
{
  guint32 found = PT_NONE;
  gsize longest = 0;

  for (guint v = 0; v < self->graph->n_vertices; v++)
    {
      gsize length = strlen (self->names[v]);

      if (length == 0 || strncmp (at, self->names[v], length) != 0 ||
          (!self->has_short_names && strchr (BARS SEPARATORS, at[length]) == NULL))
        continue;
      if (length > longest || (length == longest && self->groups[found] != PT_NONE))
        {
          found = v;
          longest = length;
        }
    }
  return found;
}

static gboolean
refuse_group (const Reader *self, GError **error)
{
  const PtTopology *machine = self->graph->machine;
  guint n_groups = machine != NULL ? machine->n_ranks : self->graph->n_vertices;

  return pt_refuse (error, _ ("The processors are %s to %s."),
                    pt_machine_show_group (machine, 0).text,
                    pt_machine_show_group (machine, n_groups - 1).text);
}

static gboolean
place (Reader *self, guint vertex, GError **error)
{
  const PtTopology *machine = self->graph->machine;
  PtText scratch;

  if (self->groups[vertex] != PT_NONE)
    return pt_refuse (error, _ ("Task %s is named twice."),
                      pt_graph_get_name (self->graph, vertex, &scratch));
  if (self->group >= (machine != NULL ? machine->n_ranks : self->graph->n_vertices))
    return refuse_group (self, error);
  self->groups[vertex] = self->group;
  self->is_group_empty = FALSE;
  return TRUE;
}

static gboolean
refuse_word (const char *at, GError **error)
{
  g_autofree char *word = g_strndup (at, strcspn (at, BARS SEPARATORS));
  g_autofree char *start = pt_string_dup_start (word, MAX_QUOTED);

  return pt_refuse (error, _ ("There is no task “%s”."), start);
}

static gboolean
read_groups (Reader *self, const char *at, GError **error)
{
  gboolean has_ranks = self->graph->machine != NULL;

  while (*at != '\0')
    {
      guint32 vertex = match_name (self, at);
      guint64 number;
      gsize length = match_label (at, &number);

      if (vertex != PT_NONE && strlen (self->names[vertex]) >= length)
        {
          if (!place (self, vertex, error))
            return FALSE;
          length = strlen (self->names[vertex]);
        }
      else if (length > 0)
        self->group = (guint) MIN (number - !has_ranks, PT_MAX_RANKS);
      else if (strchr (BARS, *at) != NULL)
        {
          self->group += !self->is_group_empty || (has_ranks && *at != '\n');
          self->is_group_empty = TRUE;
        }
      else if (strchr (SEPARATORS, *at) == NULL)
        return refuse_word (at, error);
      at += MAX (length, 1);
    }
  return TRUE;
}

static gboolean
read_text (Reader *self, const PtGraph *graph, const char *text, GError **error)
{
  g_autofree char *folded = NULL;
  gboolean keep_case;

  *self = (Reader){ graph, g_new0 (char *, graph->n_vertices + 1), .is_group_empty = TRUE };
  self->groups = g_new (guint32, graph->n_vertices);
  for (guint v = 0; v < graph->n_vertices; v++)
    self->groups[v] = PT_NONE;
  keep_case = fold_names (self, FALSE) < graph->n_vertices;
  if (keep_case)
    fold_names (self, TRUE);
  folded = fold (text, keep_case);
  return read_groups (self, folded, error);
}

PtPartition *
pt_paper_answer_read (const PtGraph *graph, const char *text, GError **error)
{
  g_autoptr (GString) missing = g_string_new (NULL);
  g_auto (Reader) reader = { 0 };
  guint n_missing = 0;
  PtText scratch;

  if (!read_text (&reader, graph, text, error))
    return NULL;
  for (guint v = 0; v < graph->n_vertices; v++)
    if (reader.groups[v] == PT_NONE && n_missing++ <= MAX_LISTED)
      g_string_append_printf (missing, "%s%s", n_missing > 1 ? ", " : "",
                              n_missing > MAX_LISTED ? "…"
                                                     : pt_graph_get_name (graph, v, &scratch));
  if (n_missing == 0)
    return pt_partition_new (graph->n_vertices, reader.groups);
  pt_refuse (error, _ ("Not on any processor: %s."), missing->str);
  return NULL;
}

PtPartition *
pt_paper_answer_read_picks (const PtGraph *graph, const char *text, GError **error)
{
  g_auto (Reader) reader = { 0 };

  if (!read_text (&reader, graph->plain != NULL ? graph->plain : graph, text, error))
    return NULL;
  for (guint v = 0; v < graph->n_vertices; v++)
    reader.groups[v] = reader.groups[v] != PT_NONE;
  return pt_partition_new (graph->n_vertices, reader.groups);
}

char *
pt_paper_answer_write_group (const PtGraph *graph, const PtPartition *partition, guint group)
{
  GString *text = g_string_new (NULL);
  const char *separator = " ";
  PtText scratch;

  for (guint v = 0; v < graph->n_vertices; v++)
    if (strchr (pt_graph_get_name (graph, v, &scratch), ' ') != NULL)
      separator = ", ";
  for (guint v = 0; v < graph->n_vertices; v++)
    if (partition->group[v] == group)
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                              pt_graph_get_name (graph, v, &scratch));
  return g_string_free (text, FALSE);
}

char *
pt_paper_answer_write (const PtGraph *graph, const PtPartition *partition)
{
  GString *text = g_string_new (NULL);

  for (guint g = 0; g < partition->n_groups; g++)
    {
      g_autofree char *names = pt_paper_answer_write_group (graph, partition, g);

      if (*names == '\0')
        continue;
      g_string_append (text, text->len > 0 ? " | " : "");
      if (graph->machine != NULL)
        g_string_append_printf (text, "%s: ", pt_machine_show_group (graph->machine, g).text);
      g_string_append (text, names);
    }
  return g_string_free (text, FALSE);
}
