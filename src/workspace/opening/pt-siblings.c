#include "workspace/opening/pt-siblings.h"

#include "io/join/pt-file-stem.h"
#include "text/pt-file.h"

/* An offer must not hold up the graph for long. */
#define MAX_ENTRIES 20000
#define MAX_CANDIDATES 6

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Returns: (transfer full): the sorted names of the files in @folder that may go with @name. */
static GPtrArray *
list_candidates (GFile *folder, const char *name, GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) entries =
      g_file_enumerate_children (folder, "standard::name,standard::type", 0, cancellable, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  GFileInfo *info;

  for (guint i = 0;
       entries != NULL && i < MAX_ENTRIES && names->len < MAX_CANDIDATES &&
       g_file_enumerator_iterate (entries, &info, NULL, cancellable, NULL) && info != NULL;
       i++)
    {
      const char *other = g_file_info_get_name (info);

      if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR && !g_str_equal (other, name) &&
          pt_file_stems_match (other, name) && pt_file_name_may_be_joined (other))
        g_ptr_array_add (names, g_strdup (other));
    }
  g_ptr_array_sort (names, compare_names);
  return names;
}

typedef struct
{
  PtJoin *join;
  guint wanted; /* A bit for each kind that has not been found yet. */
  GPtrArray *found;
  GCancellable *cancellable;
} Search;

static void
try_file (Search *self, GFile *file, gboolean is_graph)
{
  g_autofree char *name = pt_file_dup_name (file);
  g_autoptr (GBytes) bytes = pt_file_load (file, name, self->cancellable, NULL);
  PtJoinKind kind = PT_JOIN_NONE;

  if (bytes != NULL)
    kind = is_graph ? pt_join_detect_sheet (bytes, name)
                    : pt_join_detect (bytes, name, self->join->graph);
  if ((self->wanted & 1U << kind) &&
      pt_join_read (self->join, kind, bytes, name, self->cancellable, NULL))
    {
      g_ptr_array_add (self->found, g_object_ref (file));
      self->wanted &= ~(1U << kind);
    }
}

static void
try_folder (Search *self, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GPtrArray) names = NULL;

  if (folder == NULL)
    return;
  if (pt_file_name_is_workbook (name))
    try_file (self, file, TRUE);
  names = list_candidates (folder, name, self->cancellable);
  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) sibling = g_file_get_child (folder, names->pdata[i]);

      try_file (self, sibling, FALSE);
    }
}

char *
pt_siblings_find (GFile *file,
                  const PtContents *contents,
                  GPtrArray *waiting,
                  GPtrArray *found,
                  GCancellable *cancellable)
{
  g_autoptr (PtJoin) join = NULL;
  Search self = { .wanted = ~(1U << PT_JOIN_NONE), .found = found, .cancellable = cancellable };
  g_autofree char *description = NULL;

  if (contents->graph->n_vertices == 0)
    return NULL;
  self.join = join = pt_join_new (contents->graph, NULL);
  join->machine = contents->machine;
  for (guint i = 0; i < waiting->len; i++)
    try_file (&self, waiting->pdata[i], FALSE);

  self.wanted &= ~(1U << PT_JOIN_PARTITION);
  if (contents->positions != NULL)
    self.wanted &= ~(1U << PT_JOIN_POSITIONS);
  if (file != NULL)
    try_folder (&self, file);

  description = pt_join_describe (join);
  if (*description != '\0')
    return g_steal_pointer (&description);
  g_ptr_array_set_size (found, 0);
  return NULL;
}
