/* Slurm's topology.conf, and what "scontrol show topology" prints: a tree of switches, with one
 * rank for each node. A block is read as a switch.
 *
 * A printed line is known by its Level. It lists all the nodes below its switch, and it describes a
 * network that works, so what it puts under two switches, as in a fat tree, is no slip: that stays
 * under the first. */

#include "base/pt-i18n.h"
#include "io/machine/pt-topology-file.h"
#include "io/machine/pt-topology-reader.h"

typedef struct _Switch Switch;

struct _Switch
{
  char *name;
  guint line;
  GPtrArray *nodes; /* Of names, as is the next. */
  GPtrArray *switches;
  Switch *parent;
  gboolean is_printed;
  gboolean repeats_nodes; /* Its nodes are those of the switches below it. */
  guint n_children;       /* The switches that have it as their parent. */
};

typedef struct
{
  PtTopologyReader *reader;
  GPtrArray *switches; /* In file order. */
  GHashTable *switch_by_name;
  GHashTable *switch_by_node;
  guint n_nodes; /* Names in all lists of nodes. */
  guint n_links; /* Names in all lists of switches. */
} Network;

static void
free_switch (gpointer data)
{
  Switch *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->switches);
  g_free (self);
}

/* Old releases print "(null)" for an empty list. */
static gboolean
read_names (const PtTopologyReader *reader,
            const char *list,
            guint n_earlier,
            GPtrArray *names,
            GError **error)
{
  guint first = names->len;
  GError *cause = NULL;

  if (g_str_equal (list, "(null)"))
    return TRUE;
  if (!pt_hostlist_expand (reader, list, PT_MAX_RANKS - n_earlier - first, names, error))
    return FALSE;
  for (guint i = first; i < names->len; i++)
    if (!pt_topology_check_name (names->pdata[i], &cause))
      return pt_topology_reader_pass_on (reader, cause, error);
  return TRUE;
}

/* Returns: (nullable): the value of @key on the current line. */
static const char *
find_value (const PtTopologyReader *reader, const char *key)
{
  const char *value = NULL;

  for (guint i = 0; value == NULL && reader->words[i] != NULL; i++)
    value = pt_word_get_value (reader->words[i], key);
  return value;
}

static gboolean
read_word (Network *network, Switch *self, const char *word, GError **error)
{
  static const char *const ignored[] = { "LinkSpeed", "Level", "BlockIndex", "BlockSize" };
  const PtTopologyReader *reader = network->reader;
  const char *name = pt_word_get_value (word, "SwitchName");
  const char *nodes = pt_word_get_value (word, "Nodes");
  const char *switches = pt_word_get_value (word, "Switches");
  GError *cause = NULL;

  if (nodes != NULL)
    return self->repeats_nodes || read_names (reader, nodes, network->n_nodes, self->nodes, error);
  if (switches != NULL)
    return read_names (reader, switches, network->n_links, self->switches, error);
  for (gsize i = 0; i < G_N_ELEMENTS (ignored); i++)
    if (pt_word_get_value (word, ignored[i]) != NULL)
      return TRUE;

  name = name != NULL ? name : pt_word_get_value (word, "BlockName");
  if (name == NULL || self->name != NULL)
    return pt_topology_reader_fail (
        reader, error, _ ("Expected one SwitchName with Nodes, Switches or LinkSpeed, not “%s”"),
        word);
  if (!pt_topology_check_name (name, &cause))
    return pt_topology_reader_pass_on (reader, cause, error);
  self->name = g_strdup (name);
  return TRUE;
}

static gboolean
claim_nodes (Network *network, Switch *self, GError **error)
{
  network->n_nodes += self->nodes->len;
  for (guint i = 0; i < self->nodes->len; i++)
    {
      char *node = g_ptr_array_index (self->nodes, i);
      const Switch *other = g_hash_table_lookup (network->switch_by_node, node);

      if (other == NULL)
        g_hash_table_insert (network->switch_by_node, node, self);
      else if (!self->is_printed || other == self)
        return pt_topology_reader_fail (
            network->reader, error,
            _ ("The node “%s” has two parents: it is already under “%s” on line %u"), node,
            other->name, other->line);
    }
  return TRUE;
}

static gboolean
read_switch (Network *network, GError **error)
{
  const PtTopologyReader *reader = network->reader;
  const char *level = find_value (reader, "Level");
  const Switch *other;
  Switch *self;

  if (find_value (reader, "BlockSizes") != NULL || find_value (reader, "AggregatedBlock") != NULL)
    return TRUE;

  self = g_new0 (Switch, 1);
  self->is_printed = level != NULL || find_value (reader, "BlockIndex") != NULL;
  self->repeats_nodes = level != NULL && !g_str_equal (level, "0");
  self->line = reader->line;
  self->nodes = g_ptr_array_new_with_free_func (g_free);
  self->switches = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (network->switches, self);
  for (guint i = 0; reader->words[i] != NULL; i++)
    if (!read_word (network, self, reader->words[i], error))
      return FALSE;

  if (self->name == NULL)
    return pt_topology_reader_fail (reader, error, _ ("The line has no SwitchName"));
  if (self->nodes->len + self->switches->len == 0 && !self->is_printed)
    return pt_topology_reader_fail (
        reader, error, _ ("The switch “%s” has neither Nodes nor Switches"), self->name);
  other = g_hash_table_lookup (network->switch_by_name, self->name);
  if (other != NULL)
    return pt_topology_reader_fail (reader, error, _ ("The switch “%s” is already on line %u"),
                                    self->name, other->line);
  g_hash_table_insert (network->switch_by_name, self->name, self);
  network->n_links += self->switches->len;
  return claim_nodes (network, self, error);
}

/* A switch may be named before its own line, so they are linked once all are read. No link closes
 * a cycle or makes a chain of more than PT_MAX_PATH above its lower end, which bounds the walk. */
static gboolean
link_children (Network *network, Switch *self, GError **error)
{
  PtTopologyReader *reader = network->reader;

  reader->line = self->line;
  for (guint i = 0; i < self->switches->len; i++)
    {
      const char *name = g_ptr_array_index (self->switches, i);
      Switch *child = g_hash_table_lookup (network->switch_by_name, name);
      guint depth = 0;

      if (self->is_printed && child != NULL && child->parent != NULL)
        continue;
      if (child == NULL)
        return pt_topology_reader_fail (reader, error, _ ("No line describes the switch “%s”"),
                                        name);
      for (const Switch *above = self; above != NULL; above = above->parent)
        if (above == child)
          return pt_topology_reader_fail (
              reader, error, _ ("The switches form a cycle: “%s” is under itself"), name);
        else if (++depth > PT_MAX_PATH)
          return pt_topology_reader_fail_too_deep (reader, error);
      if (child->parent != NULL)
        return pt_topology_reader_fail (
            reader, error,
            _ ("The switch “%s” has two parents: it is already under “%s” on line %u"), name,
            child->parent->name, child->parent->line);
      child->parent = self;
      self->n_children++;
    }
  return TRUE;
}

/* Returns: (nullable): the single top switch over other switches, which is no part of any path. */
static const Switch *
find_wide_area (const Network *network)
{
  const Switch *top = NULL;

  for (guint s = 0; s < network->switches->len; s++)
    {
      const Switch *self = g_ptr_array_index (network->switches, s);

      if (self->parent != NULL || self->nodes->len + self->n_children == 0)
        continue;
      if (top != NULL || self->n_children == 0)
        return NULL;
      top = self;
    }
  return top;
}

static gboolean
add_nodes (Network *network, const Switch *self, const Switch *wide_area, GError **error)
{
  PtTopologyBuilder *builder = network->reader->builder;
  const Switch *path[PT_MAX_PATH - 1];
  guint cluster = PT_WHOLE_GRID;
  guint depth = 0;

  network->reader->line = self->line;
  for (const Switch *above = self; above != NULL && above != wide_area; above = above->parent)
    {
      if (depth == G_N_ELEMENTS (path))
        return pt_topology_reader_fail_too_deep (network->reader, error);
      path[depth++] = above;
    }
  while (depth > 0)
    cluster = pt_topology_builder_enter (builder, cluster, path[--depth]->name);

  for (guint i = 0; i < self->nodes->len; i++)
    if (g_hash_table_lookup (network->switch_by_node, self->nodes->pdata[i]) == self)
      pt_topology_builder_add_ranks (
          builder, pt_topology_builder_enter (builder, cluster, g_ptr_array_index (self->nodes, i)),
          1);
  return TRUE;
}

gboolean
pt_slurm_read (PtTopologyReader *reader, GError **error)
{
  g_autoptr (GPtrArray) switches = g_ptr_array_new_with_free_func (free_switch);
  g_autoptr (GHashTable) switch_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) switch_by_node = g_hash_table_new (g_str_hash, g_str_equal);
  Network network = { reader, switches, switch_by_name, switch_by_node };
  const Switch *wide_area;

  while (reader->words != NULL)
    if (!read_switch (&network, error) || !pt_topology_reader_next (reader, error))
      return FALSE;
  for (guint s = 0; s < switches->len; s++)
    if (!link_children (&network, g_ptr_array_index (switches, s), error))
      return FALSE;

  wide_area = find_wide_area (&network);
  for (guint s = 0; s < switches->len; s++)
    if (!add_nodes (&network, g_ptr_array_index (switches, s), wide_area, error))
      return FALSE;
  return TRUE;
}
