#include "model/machine/pt-topology-edit.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/machine/pt-topology-text.h"

guint32
pt_topology_find_host (const PtTopology *self, guint rank)
{
  guint32 host = self->home[rank];

  while (self->clusters[host].level > PT_LEVEL_MACHINE &&
         self->clusters[self->clusters[host].parent].n_children == 1)
    host = self->clusters[host].parent;
  return host;
}

/* The topology that an edit is making. */
typedef struct
{
  const PtTopology *old;
  const PtTopologyEdit *edit;
  PtTopologyBuilder *builder;
  guint *place; /* For each old cluster: the builder's number for where its own ranks go. */
} Draft;

static guint32
get_child (const PtTopology *self, guint parent, guint index)
{
  return self->children[self->clusters[parent].first_child + index].cluster;
}

guint
pt_topology_count_subclusters (const PtTopology *self, guint cluster)
{
  guint count = 0;

  for (guint i = 0; i < self->clusters[cluster].n_children; i++)
    count += get_child (self, cluster, i) != PT_NONE;
  return count;
}

/* Returns: the cluster that has @index others before it in @parent. */
static guint32
find_subcluster (const PtTopology *self, guint parent, guint index)
{
  for (guint i = 0;; i++)
    if (get_child (self, parent, i) != PT_NONE && index-- == 0)
      return get_child (self, parent, i);
}

/* Returns: (transfer full): the set of the names in @parent, which owns them. */
static GHashTable *
collect_names (const PtTopology *self, guint parent)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->clusters[parent].n_children; i++)
    if (get_child (self, parent, i) != PT_NONE)
      g_hash_table_add (names, g_strdup (self->clusters[get_child (self, parent, i)].name));
  return names;
}

/* Names follow the paper: sites are A, B, C and on, and the machines of B are b1, b2 and on.
 *
 * Returns: (transfer full): the name number @index of a machine in @site, or of a site if NULL. */
static char *
dup_name (const char *site, guint index)
{
  if (site == NULL)
    return index < 26 ? g_strdup_printf ("%c", 'A' + index) : g_strdup_printf ("S%u", index + 1);
  return g_strdup_printf (
      "%c%u", g_ascii_isalpha (site[0]) && site[1] == '\0' ? g_ascii_tolower (site[0]) : 'm',
      index + 1);
}

/* Returns: (transfer full): the first such name from @index on that is not @taken. It moves @index
 * past it. */
static char *
dup_free_name (GHashTable *taken, const char *site, guint *index)
{
  for (;;)
    {
      g_autofree char *name = dup_name (site, (*index)++);

      if (!g_hash_table_contains (taken, name))
        return g_steal_pointer (&name);
    }
}

static void
add_ranks (Draft *self, guint place, guint32 speed, guint count)
{
  pt_topology_builder_set_speed (self->builder, speed);
  pt_topology_builder_add_ranks (self->builder, place, count);
}

/* Adds ranks and clusters like those in @cluster, in the builder's @place. If that is a new site,
 * it is called @site, and its machines are named after it. */
static void
copy_contents (Draft *self, guint32 cluster, guint place, const char *site)
{
  const PtTopology *old = self->old;
  guint n_named = 0;

  for (guint i = 0; i < old->clusters[cluster].n_children; i++)
    {
      PtChild child = old->children[old->clusters[cluster].first_child + i];
      g_autofree char *name = NULL;

      if (child.cluster == PT_NONE)
        {
          add_ranks (self, place, old->speed[child.lowest_rank], 1);
          continue;
        }
      name =
          site != NULL ? dup_name (site, n_named++) : g_strdup (old->clusters[child.cluster].name);
      copy_contents (self, child.cluster, pt_topology_builder_enter (self->builder, place, name),
                     NULL);
    }
}

/* Adds @count sites or machines to the target: copies of @model or, if that is PT_NONE, of one
 * machine with one rank. */
static void
add_subclusters (Draft *self, guint32 model, guint count)
{
  guint32 parent = self->edit->target;
  const char *site = parent != PT_WHOLE_GRID ? self->old->clusters[parent].name : NULL;
  g_autoptr (GHashTable) taken = collect_names (self->old, parent);
  guint index = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = dup_free_name (taken, site, &index);
      g_autofree char *first = site == NULL ? dup_name (name, 0) : NULL;
      guint place = pt_topology_builder_enter (self->builder, self->place[parent], name);

      if (model != PT_NONE)
        copy_contents (self, model, place, site == NULL ? name : NULL);
      else
        add_ranks (self,
                   first != NULL ? pt_topology_builder_enter (self->builder, place, first) : place,
                   PT_HUNDREDTHS, 1);
    }
}

static void
copy_clusters (Draft *self)
{
  const PtTopology *old = self->old;
  const PtTopologyEdit *edit = self->edit;
  gboolean toggles = edit->kind == PT_EDIT_TOGGLE_VENDOR;
  gboolean flattens = toggles && pt_topology_count_subclusters (old, edit->target) > 0;
  guint *place = self->place;

  for (guint c = PT_WHOLE_GRID + 1; c < old->n_clusters; c++)
    {
      const PtCluster *cluster = &old->clusters[c];
      const char *name =
          edit->kind == PT_EDIT_RENAME && c == edit->target ? edit->name : cluster->name;

      if (flattens && c > edit->target &&
          pt_topology_holds (old, edit->target, cluster->lowest_rank))
        place[c] = place[edit->target];
      else
        place[c] = pt_topology_builder_enter (self->builder, place[cluster->parent], name);
    }
  if (toggles && !flattens)
    place[edit->target] = pt_topology_builder_enter (self->builder, place[edit->target], "v");
}

static void
copy_links (const PtTopology *self, PtTopologyBuilder *builder)
{
  for (guint level = 0; level <= PT_MAX_PATH; level++)
    pt_topology_builder_set_link (builder, level, self->link[level]);
}

/* What an edit does to the ranks, worked out once. */
typedef struct
{
  guint first, end; /* The line, for an edit of one. */
  guint32 model;    /* For a new number of subclusters: the last that stays. */
  guint32 after;    /* The rank that new ones follow, or PT_NONE. */
  guint n_copies;   /* How many ranks or subclusters are added. */
  guint64 n_added;  /* And so, how many ranks. */
} Scope;

static guint
find_last_rank (const PtTopology *self, guint32 cluster)
{
  guint rank = self->n_ranks - 1;

  while (!pt_topology_holds (self, cluster, rank))
    rank--;
  return rank;
}

static Scope
find_scope (const PtTopology *self, const PtTopologyEdit *edit)
{
  Scope scope = { .model = PT_NONE, .after = PT_NONE };
  guint count;

  if (edit->kind == PT_EDIT_ADD_RANK || edit->kind == PT_EDIT_ADD_MACHINE)
    {
      scope.after = find_last_rank (self, edit->target);
      scope.n_copies = 1;
    }
  else if (edit->kind == PT_EDIT_SET_SUBCLUSTERS)
    {
      count = pt_topology_count_subclusters (self, edit->target);
      scope.model = find_subcluster (self, edit->target, CLAMP (edit->value, 1, count) - 1);
      scope.after = find_last_rank (self, edit->target);
      scope.n_copies = MAX (edit->value, count) - count;
    }
  else if (edit->kind >= PT_EDIT_SET_CORES)
    {
      count = pt_topology_count_alike (self, edit->target);
      scope.first = edit->target;
      scope.end = edit->target + count;
      scope.after = scope.end - 1;
      if (edit->kind != PT_EDIT_SET_SPEED)
        scope.n_copies = edit->kind == PT_EDIT_ADD_LINE ? count : MAX (edit->value, count) - count;
    }
  scope.n_added =
      (guint64) scope.n_copies * (scope.model != PT_NONE ? self->clusters[scope.model].n_ranks : 1);
  return scope;
}

static gboolean
is_removed (const PtTopology *self, const PtTopologyEdit *edit, const Scope *scope, guint rank)
{
  guint32 child;

  if (edit->kind == PT_EDIT_REMOVE_RANK)
    return rank == edit->target;
  if (edit->kind == PT_EDIT_SET_CORES)
    return rank >= scope->first + edit->value && rank < scope->end;
  if (edit->kind != PT_EDIT_SET_SUBCLUSTERS)
    return edit->kind == PT_EDIT_REMOVE_CLUSTER && pt_topology_holds (self, edit->target, rank);

  child = pt_topology_find_cluster (self, rank, self->clusters[scope->model].level);
  return child != PT_NONE && child > scope->model && self->clusters[child].parent == edit->target;
}

/* Returns: a speed for a line after that of @rank, which will not merge with either neighbour. */
static guint32
choose_other_speed (const PtTopology *self, guint rank)
{
  guint32 speed = self->speed[rank] > 1 ? self->speed[rank] / 2 : PT_HUNDREDTHS;

  while (speed == self->speed[rank] ||
         (rank + 1 < self->n_ranks && speed == self->speed[rank + 1] &&
          self->home[rank] == self->home[rank + 1]))
    speed++;
  return speed;
}

static void
add_new_ranks (Draft *self, const Scope *scope)
{
  const PtTopology *old = self->old;
  PtTopologyEditKind kind = self->edit->kind;
  guint32 home = kind == PT_EDIT_ADD_RANK ? self->edit->target : old->home[scope->after];

  if (kind == PT_EDIT_ADD_MACHINE || kind == PT_EDIT_SET_SUBCLUSTERS)
    add_subclusters (self, scope->model, scope->n_copies);
  else
    add_ranks (self, self->place[home],
               kind == PT_EDIT_ADD_LINE ? choose_other_speed (old, scope->after)
                                        : old->speed[scope->after],
               scope->n_copies);
}

static void
copy_ranks (Draft *self, const Scope *scope, guint32 *new_rank)
{
  const PtTopology *old = self->old;
  const PtTopologyEdit *edit = self->edit;

  for (guint rank = 0; rank < old->n_ranks; rank++)
    {
      gboolean is_set =
          edit->kind == PT_EDIT_SET_SPEED && rank >= scope->first && rank < scope->end;

      new_rank[rank] = PT_NONE;
      if (!is_removed (old, edit, scope, rank))
        {
          new_rank[rank] = pt_topology_builder_get_n_ranks (self->builder);
          add_ranks (self, self->place[old->home[rank]], is_set ? edit->value : old->speed[rank],
                     1);
        }
      if (rank == scope->after)
        add_new_ranks (self, scope);
    }
}

static gboolean
check_rename (const PtTopology *self, const PtTopologyEdit *edit, GError **error)
{
  const PtCluster *cluster = &self->clusters[edit->target];
  g_autoptr (GHashTable) taken = collect_names (self, cluster->parent);

  if (g_str_equal (edit->name, cluster->name) || !g_hash_table_contains (taken, edit->name))
    return pt_topology_check_name (edit->name, error);
  return pt_refuse (error, _ ("The name “%s” is taken"), edit->name);
}

PtTopology *
pt_topology_edit (const PtTopology *self,
                  const PtTopologyEdit *edit,
                  guint32 *new_rank,
                  GError **error)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  g_autofree guint *place = g_new0 (guint, self->n_clusters);
  Draft draft = { self, edit, builder, place };
  Scope scope = find_scope (self, edit);

  if (edit->kind == PT_EDIT_RENAME && !check_rename (self, edit, error))
    return NULL;
  if (self->n_ranks + scope.n_added > PT_MAX_RANKS)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                   _ ("There are too many processes: the limit is %u"), PT_MAX_RANKS);
      return NULL;
    }

  copy_clusters (&draft);
  copy_ranks (&draft, &scope, new_rank);
  copy_links (self, builder);
  if (edit->kind == PT_EDIT_SET_LINK)
    pt_topology_builder_set_link (builder, edit->target, edit->link);

  if (pt_topology_builder_get_n_ranks (builder) > 0)
    return pt_topology_builder_end (builder);
  pt_refuse (error, _ ("A grid needs at least one process"));
  return NULL;
}

PtTopology *
pt_topology_new_subset (const PtTopology *self, const guint32 *ranks, guint n_ranks)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  g_autofree guint *place = g_new0 (guint, self->n_clusters);
  Draft draft = { self, &(PtTopologyEdit){ PT_EDIT_REMOVE_RANK }, builder, place };

  copy_clusters (&draft);
  for (guint i = 0; i < n_ranks; i++)
    add_ranks (&draft, place[self->home[ranks[i]]], self->speed[ranks[i]], 1);
  copy_links (self, builder);
  return pt_topology_builder_end (builder);
}
