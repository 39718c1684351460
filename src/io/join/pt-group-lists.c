/* A partition as a list of vertices for each group: “[{0, 1}, {2, 3}]” as networkx gives it, or a
 * line such as “P1: load, fft”. The evidence is that every vertex is named, and none twice. */

#include "io/join/pt-records.h"
#include "model/machine/pt-ranks.h"

#define MARKS "[]{}()\n"

/* Gives @group to the vertices that @list names, after any label. Spaces set names apart only where
 * nothing else does. Returns: how many there are, or -1 if one is unknown or has a group. */
static int
take_list (char *list, GHashTable *vertices, guint32 *groups, guint32 group)
{
  char *start = strchr (list, ':') != NULL ? strchr (list, ':') + 1 : list;
  g_auto (GStrv) names =
      g_strsplit_set (start, strpbrk (start, ",;\t'\"") != NULL ? ",;\t'\"" : " ", -1);
  int count = 0;

  for (GStrv name = names; *name != NULL; name++)
    {
      guint vertex = GPOINTER_TO_UINT (g_hash_table_lookup (vertices, g_strstrip (*name)));

      if (**name == '\0' || (vertex == 0 && g_str_equal (*name, "frozenset")))
        continue;
      if (vertex == 0 || groups[vertex - 1] != PT_NONE)
        return -1;
      groups[vertex - 1] = group;
      count++;
    }
  return count;
}

/* @starts gets, for each list, where its label or else the list itself starts in @text. */
static PtPartition *
read_lists (const char *text, const PtGraph *graph, GPtrArray *starts)
{
  const char *label = NULL;
  g_autoptr (GHashTable) vertices = pt_name_table_new (g_free, NULL);
  g_autofree guint32 *groups = g_new (guint32, graph->n_vertices);
  guint n_groups = 0, n_named = 0;
  PtText scratch;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      groups[v] = PT_NONE;
      g_hash_table_insert (vertices, g_strdup (pt_graph_get_name (graph, v, &scratch)),
                           GUINT_TO_POINTER (v + 1));
    }
  for (const char *at = text, *marks = MARKS; *at != '\0';)
    {
      gsize length = strcspn (at, marks);
      g_autofree char *list = g_strndup (at, length);
      int count = take_list (list, vertices, groups, n_groups);

      if (count < 0)
        return NULL;
      if (strchr (list, ':') != NULL)
        label = at;
      if (count > 0)
        g_ptr_array_add (starts, (char *) (label != NULL ? g_steal_pointer (&label) : at));
      n_groups += count > 0;
      n_named += (guint) count;
      at += length;
      marks = strchr ("[{(", *at) != NULL ? "[]{}()" : MARKS; /* In brackets a list may wrap. */
      at += *at != '\0';
    }
  return n_named == graph->n_vertices && n_groups > 1 && n_groups < n_named
             ? pt_partition_new (graph->n_vertices, groups)
             : NULL;
}

PtPartition *
pt_group_lists_dup_partition (const char *text, const PtGraph *graph)
{
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();

  return read_lists (text, graph, starts);
}

/* “P4:” and “rank 4:” name rank 4, as “5:” and “group 5:” do. A list with no label goes by its
 * @place. */
static gboolean
find_rank (const char *start, guint place, const PtTopology *machine, guint32 *rank, GError **error)
{
  gsize length = strcspn (start, ":" MARKS);
  g_autofree char *label = g_ascii_strdown (start, (gssize) length);
  const char *word = g_strstrip (g_strdelimit (label, ",;'\"", ' '));

  if (start[length] != ':')
    return pt_rank_parse (pt_number_write (place).text, 0, machine, rank, error);
  return pt_rank_parse (strrchr (word, ' ') != NULL ? strrchr (word, ' ') + 1 : word,
                        g_str_has_prefix (word, "rank") ? 0 : 1, machine, rank, error);
}

PtPartition *
pt_group_lists_dup_mapping (PtRecords *self, const PtJoin *join)
{
  const char *text = self->decoded->text;
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();
  g_autoptr (PtPartition) lists = read_lists (text, join->graph, starts);
  g_autofree guint32 *ranks = g_new (guint32, starts->len + 1);
  g_autoptr (GError) cause = NULL;

  if (lists == NULL)
    return NULL;
  for (guint i = 0; i < starts->len; i++)
    if (!find_rank (starts->pdata[i], i, join->machine, &ranks[i], &cause))
      {
        guint line = 1;

        for (; text < (const char *) starts->pdata[i]; text++)
          line += *text == '\n';
        g_clear_error (&self->failure);
        pt_reader_fail_at (self->reader, PT_ERROR_INVALID, line, "%s", cause->message);
        return NULL;
      }
  for (guint v = 0; v < lists->n_vertices; v++)
    lists->group[v] = ranks[lists->group[v]];
  return pt_partition_new (lists->n_vertices, lists->group);
}
