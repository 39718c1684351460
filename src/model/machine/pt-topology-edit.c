#include "model/machine/pt-topology-edit.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/machine/pt-topology-builder.h"

gboolean
pt_topology_has_subcluster (const PtTopology *self, guint cluster)
{
  const PtCluster *parent = &self->clusters[cluster];

  for (guint i = 0; i < parent->n_children; i++)
    if (self->children[parent->first_child + i].cluster != PT_NONE)
      return TRUE;
  return FALSE;
}

/* Returns: the cluster called @name in @parent, or PT_NONE. */
static guint32
find_child (const PtTopology *self, guint parent, const char *name)
{
  const PtChild *children = self->children + self->clusters[parent].first_child;

  for (guint i = 0; i < self->clusters[parent].n_children; i++)
    if (children[i].cluster != PT_NONE &&
        g_str_equal (self->clusters[children[i].cluster].name, name))
      return children[i].cluster;
  return PT_NONE;
}

/* Names follow the paper: sites are A, B, C and on, and the machines of B are b1, b2 and on.
 *
 * Returns: (transfer full): the first name that is free in @parent, a site if @site is NULL. */
static char *
dup_free_name (const PtTopology *self, guint32 parent, const char *site)
{
  gboolean is_letter = site != NULL && g_ascii_isalpha (site[0]) && site[1] == '\0';

  for (guint i = 0;; i++)
    {
      g_autofree char *name = NULL;

      if (site != NULL)
        name = g_strdup_printf ("%c%u", is_letter ? g_ascii_tolower (site[0]) : 'm', i + 1);
      else
        name = i < 26 ? g_strdup_printf ("%c", 'A' + i) : g_strdup_printf ("S%u", i + 1);
      if (parent == PT_NONE || find_child (self, parent, name) == PT_NONE)
        return g_steal_pointer (&name);
    }
}

/* Returns: the builder's number for a new machine in @parent, which it knows as @draft. */
static guint
enter_machine (const PtTopology *self, guint parent, PtTopologyBuilder *builder, guint draft)
{
  gboolean is_new_site = parent == PT_WHOLE_GRID;
  g_autofree char *site =
      is_new_site ? dup_free_name (self, parent, NULL) : g_strdup (self->clusters[parent].name);
  g_autofree char *machine = dup_free_name (self, is_new_site ? PT_NONE : parent, site);

  if (is_new_site)
    draft = pt_topology_builder_enter (builder, draft, site);
  return pt_topology_builder_enter (builder, draft, machine);
}

/* Returns: (transfer full): for each cluster, where in @builder its own ranks go. */
static guint *
copy_clusters (const PtTopology *self, const PtTopologyEdit *edit, PtTopologyBuilder *builder)
{
  gboolean toggles = edit->kind == PT_EDIT_TOGGLE_VENDOR;
  gboolean flattens = toggles && pt_topology_has_subcluster (self, edit->target);
  guint *drafts = g_new0 (guint, self->n_clusters);

  for (guint c = PT_WHOLE_GRID + 1; c < self->n_clusters; c++)
    {
      const PtCluster *cluster = &self->clusters[c];
      const char *name =
          edit->kind == PT_EDIT_RENAME && c == edit->target ? edit->name : cluster->name;

      if (flattens && c > edit->target &&
          pt_topology_holds (self, edit->target, cluster->lowest_rank))
        drafts[c] = drafts[edit->target];
      else
        drafts[c] = pt_topology_builder_enter (builder, drafts[cluster->parent], name);
    }
  if (toggles && !flattens)
    drafts[edit->target] = pt_topology_builder_enter (builder, drafts[edit->target], "v");
  return drafts;
}

static gboolean
is_removed (const PtTopology *self, const PtTopologyEdit *edit, guint rank)
{
  if (edit->kind == PT_EDIT_REMOVE_RANK)
    return rank == edit->target;
  return edit->kind == PT_EDIT_REMOVE_CLUSTER && pt_topology_holds (self, edit->target, rank);
}

/* Returns: the rank that a new one follows, or PT_NONE if @edit adds none. */
static guint32
find_predecessor (const PtTopology *self, const PtTopologyEdit *edit)
{
  guint rank = self->n_ranks - 1;

  if (edit->kind != PT_EDIT_ADD_RANK && edit->kind != PT_EDIT_ADD_MACHINE)
    return PT_NONE;
  while (!pt_topology_holds (self, edit->target, rank))
    rank--;
  return rank;
}

static gboolean
check_rename (const PtTopology *self, const PtTopologyEdit *edit, GError **error)
{
  guint32 namesake = find_child (self, self->clusters[edit->target].parent, edit->name);

  if (namesake == PT_NONE || namesake == edit->target)
    return pt_topology_check_name (edit->name, error);
  g_set_error (error, PT_ERROR, PT_ERROR_INVALID, _ ("The name “%s” is taken"), edit->name);
  return FALSE;
}

PtTopology *
pt_topology_edit (const PtTopology *self, const PtTopologyEdit *edit, guint *root, GError **error)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint32 predecessor = find_predecessor (self, edit);
  g_autofree guint *drafts = NULL;
  guint new_root = 0;
  guint n_ranks;

  if (edit->kind == PT_EDIT_RENAME && !check_rename (self, edit, error))
    return NULL;

  drafts = copy_clusters (self, edit, builder);
  for (guint rank = 0; rank < self->n_ranks; rank++)
    {
      if (is_removed (self, edit, rank))
        continue;
      if (rank == *root)
        new_root = pt_topology_builder_get_n_ranks (builder);
      pt_topology_builder_add_ranks (builder, drafts[self->home[rank]], 1);
      if (rank == predecessor)
        pt_topology_builder_add_ranks (
            builder,
            edit->kind == PT_EDIT_ADD_RANK
                ? drafts[edit->target]
                : enter_machine (self, edit->target, builder, drafts[edit->target]),
            1);
    }

  n_ranks = pt_topology_builder_get_n_ranks (builder);
  if (n_ranks == 0)
    g_set_error_literal (error, PT_ERROR, PT_ERROR_INVALID,
                         _ ("A grid needs at least one process"));
  else if (n_ranks > PT_MAX_RANKS)
    g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                 _ ("There are too many processes: the limit is %u"), PT_MAX_RANKS);
  else
    {
      *root = new_root;
      return pt_topology_builder_end (builder);
    }
  return NULL;
}
