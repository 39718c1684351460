/* "link level=1 factor=5 startup=2", which may stand anywhere in either kind of file. */

#include "base/pt-i18n.h"
#include "io/machine/pt-topology-reader.h"

enum
{
  LEVEL,
  FACTOR,
  STARTUP,
  N_KEYS,
};

static const char *const keys[N_KEYS] = { "level", "factor", "startup" };

static guint
find_key (const char *word)
{
  guint key = 0;

  if (pt_word_get_value (word, "start-up") != NULL || pt_word_get_value (word, "start_up") != NULL)
    return STARTUP;
  while (key < N_KEYS && pt_word_get_value (word, keys[key]) == NULL)
    key++;
  return key;
}

/* A host may be called "link", but has none of these keys. */
gboolean
pt_link_line_detect (const PtTopologyReader *reader)
{
  if (g_ascii_strcasecmp (reader->words[0], "link") != 0)
    return FALSE;
  for (guint i = 1; reader->words[i] != NULL; i++)
    if (find_key (reader->words[i]) < N_KEYS)
      return TRUE;
  return FALSE;
}

gboolean
pt_link_line_fail_word (const PtTopologyReader *reader, const char *word, GError **error)
{
  return pt_topology_reader_fail (
      reader, error, _ ("Expected “level=”, “factor=” or “startup=” after “link”, not “%s”"), word);
}

static gboolean
find_values (const PtTopologyReader *reader, const char **values, GError **error)
{
  for (guint i = 1; reader->words[i] != NULL; i++)
    {
      const char *word = reader->words[i];
      guint key = find_key (word);

      if (key == N_KEYS)
        return pt_link_line_fail_word (reader, word, error);
      if (values[key] != NULL)
        return pt_topology_reader_fail (reader, error, _ ("“%s” is given twice"), keys[key]);
      values[key] = strchr (word, '=') + 1;
    }
  return values[LEVEL] != NULL ||
         pt_topology_reader_fail (
             reader, error, _ ("A link needs a level, such as “level=1” for those between hosts"));
}

gboolean
pt_link_line_read (PtTopologyReader *reader, GError **error)
{
  const char *values[N_KEYS] = { NULL };
  PtLevelCost cost = { PT_HUNDREDTHS, 0 };
  GError *cause = NULL;
  guint level;

  if (!find_values (reader, values, error))
    return FALSE;
  if (!pt_topology_parse_level (values[LEVEL], &level, &cause) ||
      (values[FACTOR] != NULL &&
       !pt_topology_parse_factor (values[FACTOR], &cost.factor, &cause)) ||
      (values[STARTUP] != NULL &&
       !pt_topology_parse_startup (values[STARTUP], &cost.startup, &cause)))
    return pt_topology_reader_pass_on (reader, cause, error);
  if (reader->link_lines[level] != 0)
    return pt_topology_reader_fail (reader, error, _ ("The link of level %u is already on line %u"),
                                    level, reader->link_lines[level]);

  reader->link_lines[level] = reader->line;
  pt_topology_builder_set_link (reader->builder, level, cost);
  return TRUE;
}
