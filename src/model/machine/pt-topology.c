#include "model/machine/pt-topology.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/machine/pt-topology-text.h"

#define MAX_NAME 255

PtTopology *
pt_topology_ref (const PtTopology *self)
{
  return g_atomic_rc_box_acquire ((PtTopology *) self);
}

static void
clear_topology (gpointer data)
{
  PtTopology *self = data;

  for (guint c = 0; c < self->n_clusters; c++)
    g_free (self->clusters[c].name);
  g_free (self->clusters);
  g_free (self->children);
  g_free (self->home);
  g_free (self->speed);
}

void
pt_topology_unref (PtTopology *self)
{
  g_atomic_rc_box_release_full (self, clear_topology);
}

gboolean
pt_topology_equal (const PtTopology *a, const PtTopology *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  if (a->n_ranks != b->n_ranks || a->n_clusters != b->n_clusters ||
      memcmp (a->home, b->home, a->n_ranks * sizeof *a->home) != 0 ||
      memcmp (a->speed, b->speed, a->n_ranks * sizeof *a->speed) != 0)
    return FALSE;
  for (guint c = 0; c < a->n_clusters; c++)
    if (a->clusters[c].parent != b->clusters[c].parent ||
        !g_str_equal (a->clusters[c].name, b->clusters[c].name))
      return FALSE;
  for (guint level = 0; level <= PT_MAX_PATH; level++)
    if (a->link[level].factor != b->link[level].factor ||
        a->link[level].startup != b->link[level].startup)
      return FALSE;
  return TRUE;
}

gboolean
pt_topology_has_links (const PtTopology *self, guint level)
{
  if (level < self->n_levels)
    for (guint c = self->first_cluster[level]; c < self->first_cluster[level + 1]; c++)
      if (self->clusters[c].n_children > 1)
        return TRUE;
  return FALSE;
}

gboolean
pt_topology_is_plain (const PtTopology *self)
{
  for (guint rank = 0; rank < self->n_ranks; rank++)
    if (self->speed[rank] != PT_HUNDREDTHS)
      return FALSE;
  for (guint level = 0; level < self->n_levels; level++)
    if (!pt_level_cost_is_default (self->link[level]) && pt_topology_has_links (self, level))
      return FALSE;
  return TRUE;
}

guint32
pt_topology_find_cluster (const PtTopology *self, guint rank, guint level)
{
  guint32 cluster = self->home[rank];

  if (self->clusters[cluster].level < level)
    return PT_NONE;
  while (self->clusters[cluster].level > level)
    cluster = self->clusters[cluster].parent;
  return cluster;
}

guint32
pt_topology_get_color (const PtTopology *self, guint rank, guint level)
{
  guint32 cluster = pt_topology_find_cluster (self, rank, level);

  return cluster == PT_NONE ? PT_NONE : cluster - self->first_cluster[level];
}

guint
pt_topology_get_link_level (const PtTopology *self, guint a, guint b)
{
  guint32 first = self->home[a];
  guint32 second = self->home[b];

  /* Clusters are in order of level, so the later of two is never above the other. */
  while (first != second)
    if (first > second)
      first = self->clusters[first].parent;
    else
      second = self->clusters[second].parent;
  return self->clusters[first].level;
}

char *
pt_topology_dup_path (const PtTopology *self, guint cluster)
{
  char *parts[PT_MAX_PATH + 1] = { NULL };

  for (guint32 c = cluster; c != PT_WHOLE_GRID; c = self->clusters[c].parent)
    parts[self->clusters[c].level - 1] = self->clusters[c].name;
  return g_strjoinv ("/", parts);
}

gboolean
pt_topology_check_root (const PtTopology *self, guint64 rank, GError **error)
{
  if (rank < self->n_ranks)
    return TRUE;

  return pt_refuse (error, _ ("The root %s is out of range: the ranks are 0 to %u"),
                    pt_number_show ((double) rank).text, self->n_ranks - 1);
}

gboolean
pt_topology_check_name (const char *name, GError **error)
{
  static const char reserved[] = "/\\#=,;@\"[]^*";

  if (*name == '\0' || strlen (name) > MAX_NAME)
    return pt_refuse (error, "%s",
                      *name == '\0' ? _ ("A name is missing") : _ ("A name is too long"));
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
        pt_refuse (error, _ ("A name cannot contain spaces or control characters"));
      else if (strchr (reserved, *p) != NULL ||
               (c == ':' && strchr (name, ':') == strrchr (name, ':')))
        pt_refuse (error, _ ("The name “%s” cannot contain “%c”"), name, *p);
      else
        continue;
      return FALSE;
    }
  return TRUE;
}

const char *
pt_level_get_name (guint level)
{
  static const char *const names[] = {
    /* Translators: the links of a computing grid, slowest first. */
    N_ ("Wide area"),  N_ ("Inside a site"), N_ ("Inside a machine"),
    N_ ("Vendor MPI"), N_ ("Deeper"),
  };

  return _ (names[MIN (level, G_N_ELEMENTS (names) - 1)]);
}
